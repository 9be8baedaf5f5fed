import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.screenshot.cells import read_grid
from gridwright.engine.screenshot.finding import read_picture
from gridwright.engine.screenshot.picture import MAX_PIXELS, load_picture
from support.screenshots.held_out import HELD_OUT
from support.screenshots.scenes import gridless, saved, screenshot, tiles
from support.screenshots.scoring import RIGHT, dragged, lattice_of, levels_of, public_pictures, verdict
from support.screenshots.styles import STYLES
from support.screenshots.traps import TRAPS, trapped

BOARD = np.array([[1, 0, 0, 1, 1], [0, 1, 0, 0, 0], [1, 1, 1, 0, 1], [0, 0, 1, 0, 0]], bool)


def flat(**options):
    return screenshot(STYLES["flat"], 0, **{"board": BOARD, "scene": "bare", "wear": "png", **options})


def test_ten_public_pictures_are_read_with_no_help_and_none_is_misread_in_silence(shared):
    verdicts = [verdict(data, board) for _, data, board in public_pictures(shared)]
    assert sum(each in RIGHT for each in verdicts) >= 10
    assert set(verdicts) <= {*RIGHT, "warned"}


def test_nine_styles_in_ten_are_read_with_no_help_and_the_others_from_dragged_corners():
    shots = [screenshot(style, 0, BOARD, "window", "png") for style in STYLES.values()]
    missed = [shot for shot in shots if verdict(shot.data, BOARD) not in RIGHT]
    assert len(missed) <= 0.1 * len(shots)
    assert {verdict(shot.data, BOARD, dragged(shot, 0)) for shot in (*missed, *shots[::5])} == {"right"}


@pytest.mark.parametrize("scene", ["bare", "web", "phone", "desktop"])
@pytest.mark.parametrize("wear", ["scaled jpeg", "gif"])
def test_what_is_around_the_board_and_how_it_was_saved_do_not_matter(scene, wear):
    assert verdict(flat(scene=scene, wear=wear).data, BOARD) == "right"


@pytest.mark.parametrize("kind", ["blank", "photo", "noise", "text", "shapes", "bars"])
def test_a_picture_with_no_grid_is_refused(kind):
    assert not read_picture(load_picture(gridless(kind, 0))).readings


@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_does_not_spoil_the_reading(trap):
    shots = [trapped(trap, STYLES[name], 1, "png") for name in ("faint dark", "table")]
    assert {verdict(shot.data, shot.board) for shot in shots} <= RIGHT


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("spaced-plates", "11111/10111/11111/11101/11111"),
        ("dark-last-column", "01010/10110/00100/00000/10000"),
        ("pixel-art", "110/011/100"),
    ],
)
def test_gaps_hairlines_and_large_pixels_leave_no_doubt(name, rows):
    assert (
        verdict((Path(__file__).parents[2] / f"data/screenshots/{name}.png").read_bytes(), levels_of(rows)) == "right"
    )


@pytest.mark.parametrize("rows", ["00000/00000/10101/00000/00000", "10101/00000/10101/00000/10101", "0100/0110/0000"])
def test_dark_cells_are_not_taken_for_gaps(rows):
    assert verdict(flat(board=levels_of(rows) > 0).data, levels_of(rows)) == "right"


def painted(rows, colours):
    return np.asarray(tiles(levels_of(rows), colours))


def offered(found):
    return ["/".join("".join(map(str, row)) for row in reading.levels) for reading in found.readings]


def test_both_of_two_boards_are_offered():
    found = read_picture(painted("0109110/1119000/0019101", ["#444", "#fc0"]))
    assert offered(found) == ["010/111/001", "110/000/101"]
    assert "several boards" in found.doubt


def test_shades_of_two_states_are_told_from_three_states_and_the_other_count_is_offered():
    rows = "0120/2011/1202/0021"
    shades, colours = (read_picture(painted(rows, ["#333", middle, "#ff8"])) for middle in ("#555", "#a33"))
    assert offered(shades) == ["0010/1000/0101/0010", rows]
    assert offered(colours)[0] == rows and colours.readings[1].states == 2
    assert "uncertain" in shades.doubt and "uncertain" in colours.doubt


def test_a_wrong_grid_is_called_uncertain():
    styles = STYLES | HELD_OUT
    traps = trapped("dark edge", styles["red and green"], 101), trapped("marks", styles["brackets"], 101)
    for shot in (screenshot(styles["rainbow"], 104), *traps):
        assert verdict(shot.data, shot.board) != "silent"


def test_a_grid_of_icons_is_uncertain():
    assert "uncertain" in read_picture(load_picture(gridless("desktop", 0))).doubt


def test_a_board_seen_at_a_slant_is_read_from_its_corners():
    upright = Image.open(io.BytesIO(flat().data))
    to_upright = np.array([[1.5, 0.2, -120], [-0.1, 1.6, -60], [0.0004, 0.0003, 1]])
    slanted = upright.transform((900, 900), Image.Transform.PERSPECTIVE, to_upright.ravel()[:8].tolist())
    corners = np.column_stack([flat().corners, np.ones(4)]) @ np.linalg.inv(to_upright).T
    assert verdict(saved(slanted), BOARD, lattice_of(corners[:, :2] / corners[:, 2:], BOARD.shape)) == "right"


def test_cells_off_the_picture_are_uncertain():
    shot = flat()
    shifted = shot.corners + np.array([shot.corners[1, 0] / 5, 0])
    [reading] = read_grid(load_picture(shot.data), lattice_of(shifted, BOARD.shape))
    assert reading.uncertain.all(axis=0).tolist() == [False] * 4 + [True]
    assert np.array_equal(reading.levels[:, :4], BOARD[:, 1:])


@pytest.mark.parametrize(
    ("kind", "mode"), [("BMP", "RGB"), ("WEBP", "RGBA"), ("TIFF", "CMYK"), ("PNG", "LA"), ("PNG", "P"), ("JPEG", "L")]
)
def test_every_kind_of_file_gives_the_same_board(kind, mode):
    assert verdict(saved(Image.open(io.BytesIO(flat().data)).convert(mode), kind), BOARD) == "right"


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    lying = Image.open(io.BytesIO(flat().data)).transpose(Image.Transpose.ROTATE_90)
    assert verdict(saved(lying, "JPEG", exif=exif), BOARD) == "right"


def test_a_picture_past_the_limit_is_refused_by_its_header():
    data = flat().data
    header = b"IHDR" + struct.pack(">II", 10_000, MAX_PIXELS // 10_000 + 1) + data[24:29]
    with pytest.raises(GridwrightError, match="40 million pixels"):
        load_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_picture_cut_short_is_called_damaged():
    with pytest.raises(GridwrightError, match="damaged"):
        load_picture(flat().data[:300])
