"""A problem's own format: what it takes, how it is spelled, and that its packages reopen."""

import json
from pathlib import Path
from random import Random

import pytest

from gridwright.engine.core.budget import Budget
from gridwright.engine.core.limits import Bounds
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.importing.sets import ReadOptions, find_in_data, read_set
from gridwright.engine.lights.rules import Shape
from gridwright.engine.lights.shapes import blank
from gridwright.engine.own_format import models_from_json, models_of, own_format
from gridwright.engine.packaging.build import TARGETS
from gridwright.engine.reading import read_strictly
from gridwright.engine.registry import maker_for
from gridwright.engine.text.errors import ReadError
from support import any_lights_oracle, snake_oracle
from support.boards import board
from support.own_boards import NAMES, boards
from support.packages import packaged

STORED = json.loads((Path(__file__).parents[1] / "data" / "own-formats-1.json").read_text())


def format_of(name):
    return own_format(models_of(boards(name)))


@pytest.mark.parametrize("name", STORED)
def test_stored_models_keep_their_format(name):
    models = models_from_json(STORED[name]["models"])
    format, text = own_format(models), STORED[name]["text"]
    assert format.write(list(map(Entry, models))) == text
    assert tuple(entry.puzzle for entry in read_strictly(text.encode(), format)) == models


@pytest.mark.parametrize("name", NAMES)
def test_generated_tests_fit_and_read_back_with_the_same_answers(name):
    format, rng = format_of(name), Random(3)
    entries = [Entry(maker_for(format.limits).random_case(rng)) for _ in range(30)]
    back = read_strictly(format.write(entries).encode(), format)
    assert format.answer(back).text == format.answer(entries).text
    assert len({entry.puzzle for entry in entries}) > 10


@pytest.mark.parametrize("name", ["classic", "one target", "hexagons", "rings", "one list", "snakes of both tails"])
def test_the_output_is_a_count_or_minus_one_a_line(name):
    fewest = snake_oracle.fewest_moves if "snake" in name else any_lights_oracle.fewest_presses
    counts = (-1 if (count := fewest(puzzle)) is None else count for puzzle in boards(name))
    assert format_of(name).answer(list(map(Entry, boards(name)))).text == "".join(f"{count}\n" for count in counts)


def test_a_few_models_make_a_format_that_takes_any_mix():
    rng = Random(4)
    pools = [[maker_for(format_of(name).limits).random_case(rng) for _ in range(12)] for name in NAMES]
    for _ in range(40):
        puzzles = [puzzle for pool in rng.sample(pools, rng.randint(1, 3)) for puzzle in pool[: rng.randint(1, 12)]]
        format = own_format(models_of(puzzles))
        assert all(bool(format.misfits(Entry(each))) == (each.kind != puzzles[0].kind) for each in puzzles)
    many = [maker_for(format_of("classic").bounded(Bounds(9, 9), None).limits).random_case(rng) for _ in range(300)]
    assert len(models_of(many)) < 10


@pytest.mark.parametrize(
    ("name", "other", "words"),
    [
        ("classic", "four states on a torus", "another number of states"),
        ("classic", "hexagons", "another shape of flip"),
        ("classic", "one target", "another goal"),
        ("one list", "lists", "other wiring"),
        ("lists", "classic", "only switches"),
        ("snakes", "snakes on the corner", "lies on the exit"),
    ],
)
def test_a_rule_that_the_statement_lacks_is_named(name, other, words):
    assert words in " ".join(misfit.text for misfit in format_of(name).misfits(Entry(boards(other)[0])))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("one target", "1\n2 3\n001\n100\n", "the board that the statement shows"),
        ("rings", "1\n3\n013\n", "0 1 2"),
        ("lists", "1\n2 2 1\n10\n1\n1 3 1\n", "from 1 to 2"),
        ("snakes of both tails", "1\n1 2 1 1 3\n.H\n", "the tail's rule"),
    ],
)
def test_a_fault_is_named(name, text, words):
    with pytest.raises(ReadError, match=words):
        read_strictly(text.encode(), format_of(name))


@pytest.mark.parametrize("target", TARGETS)
def test_a_package_reopens_with_its_rules(target, monkeypatch):
    monkeypatch.setattr("gridwright.engine.packaging.solution.first_failure", lambda *_: None)  # test_programs runs it
    for name in ("every rule", "one list", "snakes of both tails"):
        package = packaged(list(map(Entry, boards(name))), format_of(name), target, cases_per_file=1)
        tests = read_set(find_in_data(package.data), ReadOptions(), Budget())
        assert [entry.puzzle for entry in tests.puzzles] == boards(name)
        assert (tests.problem.judges_format, tests.notes, tests.differences) == (format_of(name), [], [])


def test_generated_hexagons_keep_their_outline_and_every_board_has_a_light():
    rng = Random(1)
    hexagons = maker_for(own_format((blank(Shape.HEXAGONS),)).bounded(Bounds(7, 7), None).limits)
    made = [entry.puzzle for entry in hexagons.edge_cases(rng, Budget())]
    holes = {(each.rows, each.holes.count()) for each in made if each.rows == each.cols}
    assert holes == {(1, 0), (2, 0), (3, 2), (4, 0), (5, 6), (6, 0), (7, 12)}
    cornered = maker_for(own_format((board("_1 11"),)).limits)
    assert all(maker.random_case(rng).lights().any() for maker in (hexagons, cornered) for _ in range(100))
