"""Whatever is done to a sound input, reading it gives puzzles or an error that is meant for the user."""

import contextlib
import functools
import io
import json
import random
import zipfile
from pathlib import Path

import numpy as np
import pytest

from gridwright.engine import Budget, GridwrightError
from gridwright.engine.document.saved_file import read_contents, write_document
from gridwright.engine.importing.sets import ReadOptions, find_in_data, read_set
from gridwright.engine.reading import input_text, readings
from gridwright.engine.registry import FORMATS, text_format_for
from gridwright.engine.screenshot.finding import read_picture
from gridwright.engine.screenshot.picture import FORMATS as PICTURE_FORMATS
from gridwright.engine.screenshot.picture import load_picture
from gridwright.engine.text.candidates import Choices
from gridwright.engine.text.tables.rows import Area
from support.formats import sample, sample_path
from support.screenshots.scenes import tiles
from support.spellings import SPELLINGS

DATA = Path(__file__).parents[1] / "data"
PIECES = [
    *"\n\n\t ,;|/:=+-_#\"'[](){}.@H^<\\\0\x1a0129xA²①十亮→é\u200b",
    *("\n\n", "\r", "99999999999", "9" * 5000, "-1", "2000", "```", "->", "Output: 3\n", "Sample Input\n", "Row 1"),
    *("states: 3\n", "shape: hexagons\n", "shape: ring\n", "goal: on\n", "name: ", "target: 1/0\n", "3x3\n"),
    *("press: 1 1 = 1 2 +2\n", "cell: 1 1 = A\n", "flips: 1/1\n", "exit: 1 1\n", ",A,B\n", "|---|\n"),
]
VALUES = [None, True, -1, 0, 1, 3, 10**30, 1.5, float("inf"), "", "x", "\ud800", "../x", [], [[]], [1, 2], {}, [None]]


def spoilt(data, rng):
    """The bytes with a few pieces lost, repeated, moved or added."""
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        start = rng.choice([0, rng.randrange(len(data) + 1), data.rfind(b"\n", 0, rng.randrange(len(data) + 1)) + 1])
        stop = start + rng.choice([0, 0, 1, 1, 2, 8, 40, len(data)])
        elsewhere = data[rng.randrange(len(data) + 1) :][: rng.randrange(30)]
        added = rng.choice([rng.choice(PIECES).encode()] * 4 + [b"", data[start:stop] * 2, elsewhere, rng.randbytes(1)])
        data = data[:start] + added + data[stop:]
    return data


def spoilt_json(value, rng):
    """A copy in which one value, at any depth, is another or is missing."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        is_text = isinstance(value, str) and rng.random() < 0.6
        return spoilt(value.encode(errors="replace"), rng).decode(errors="replace") if is_text else rng.choice(VALUES)
    copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = spoilt_json(value[key], rng)
    return copy


def spoilt_text(rng):
    if rng.random() < 0.4:
        return spoilt(sample(rng.choice(list(FORMATS))).encode(), rng)
    rows, cols = rng.randint(1, 4), rng.randint(1, 4)
    board = [[rng.randrange(2) for _ in range(cols)] for _ in range(rows)]
    return spoilt(rng.choice(list(SPELLINGS.values()))(board).encode(), rng)


def read_text(data, rng):
    """As the window does, with choices that its preview offers."""
    input = input_text(data)
    found = readings(input, rng.choice([None] * 60 + list(FORMATS)))
    if (table := found[0].table) and table.rows:
        row, col = rng.randrange(len(table.rows)), rng.randrange(3)
        area = Area(range(row, row + rng.randint(1, 4)), range(col, col + rng.randint(1, 4)))
        picks = {key: 1 - doubt.taken for key, doubt in found[0].doubts.items()}
        found += readings(input, "lights-text", rng.choice([Choices(area=area), Choices(picks=picks), Choices("x")]))
    for entry in (entry for reading in found for entry in reading.cases or ()):
        text_format_for(entry.puzzle).syntax.spell(entry, 1)
    if found[0].error:
        raise found[0].error


@functools.cache
def documents():
    return [json.loads(path.read_bytes()) for path in sorted(DATA.rglob("*.gridwright")) if path.stem != "unsaved"]


def spoilt_document(rng):
    fields = rng.choice(documents())
    data = json.dumps(spoilt_json(fields, rng)).encode()
    return spoilt(data, rng) if rng.random() < 0.1 else data


def read_document(data, rng):
    puzzles, problem = read_contents(data)
    assert list(puzzles[:50]) == list(read_contents(write_document(puzzles, problem)).puzzles[:50])


def spoilt_set(rng):
    path = sample_path(rng.choice(["poj1324", "hdu4592", "poj1222", "lights-text", "switches"]))
    members = {"1.in": path.read_bytes(), "1.out": path.with_suffix(".ans").read_bytes()}
    members |= {"in/2.txt": members["1.in"], "out/2.txt": members["1.out"], "problem.yaml": b"name: A\n"}
    return zipped(members, rng)


def zipped(members, rng):
    """A zip in which a name, a member or the zip itself is spoilt."""
    victim, kind = rng.choice(list(members)), rng.choice(["name", "member", "member", "zip"])
    with zipfile.ZipFile(file := io.BytesIO(), "w", rng.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])) as archive:
        for name, data in members.items():
            data = spoilt(data, rng) if (name, kind) == (victim, "member") else data
            name = spoilt(name.encode(), rng).decode(errors="replace") if (name, kind) == (victim, "name") else name
            archive.writestr(zipfile.ZipInfo(name), data, archive.compression)
    return scratched(file.getvalue(), rng) if kind == "zip" else file.getvalue()


def scratched(data, rng):
    """The bytes with a few of them changed in place, which leaves a binary file's offsets as they are."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        data[rng.randrange(min(len(data), rng.choice([60, 300, len(data)]))) * rng.choice([1, -1])] = rng.randrange(256)
    return bytes(data)


def read_zip(data, rng):
    read_set(find_in_data(data), ReadOptions(), Budget(1))


def spoilt_picture(rng):
    levels = [[rng.randrange(3) for _ in range(rng.choice([3, 5]))]] * rng.randint(1, 2)
    image = tiles(np.array([rng.sample(row, len(row)) for row in levels * 3]), ["#333", "#fc0", "#a33"])
    image = image.resize([rng.choice([1, 17, 18, 40, 90, 150]) for _ in range(2)])
    kind = rng.choice(PICTURE_FORMATS)
    image.convert(rng.choice(["RGB", "L"] + ["P", "1"] * (kind != "JPEG"))).save(file := io.BytesIO(), kind)
    return rng.choice([spoilt, scratched, scratched])(file.getvalue(), rng)


def read_screenshot(data, rng):
    read_picture(load_picture(data))


@pytest.mark.parametrize(
    ("make", "read", "count"),
    [
        (spoilt_text, read_text, 500),
        (spoilt_document, read_document, 60),
        (spoilt_set, read_zip, 40),
        (spoilt_picture, read_screenshot, 15),
    ],
    ids=["texts", "documents", "sets", "pictures"],
)
def test_spoilt_input_is_read_or_refused(make, read, count):
    accepted = 0
    for rng in map(random.Random, range(count)):
        with contextlib.suppress(GridwrightError):
            read(make(rng), rng)
            accepted += 1
    assert 0 < accepted < count
