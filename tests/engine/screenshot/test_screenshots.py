import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.screenshot.cells import read_cells
from gridwright.engine.screenshot.finding import find_lattice
from gridwright.engine.screenshot.picture import MAX_PIXELS, load_picture
from support.screenshots.scenes import gridless, saved, screenshot
from support.screenshots.scoring import dragged, lattice_of, public_pictures, verdict
from support.screenshots.styles import STYLES

BOARD = np.array([[1, 0, 0, 1, 1], [0, 1, 0, 0, 0], [1, 1, 1, 0, 1], [0, 0, 1, 0, 0]], bool)


def flat(**options):
    return screenshot(STYLES["flat"], 0, **{"board": BOARD, "scene": "bare", "wear": "png", **options})


def test_nine_public_pictures_are_read_with_no_help_and_none_is_misread_in_silence(shared):
    verdicts = [verdict(data, board) for _, data, board in public_pictures(shared)]
    assert verdicts.count("right") >= 9
    assert set(verdicts) <= {"right", "marked"}


def test_nine_styles_in_ten_are_read_with_no_help_and_the_others_from_dragged_corners():
    shots = [screenshot(style, 0, BOARD, "window", "png") for style in STYLES.values()]
    missed = [shot for shot in shots if verdict(shot.data, BOARD) != "right"]
    assert len(missed) <= 0.1 * len(shots)
    assert {verdict(shot.data, BOARD, dragged(shot, 0)) for shot in (*missed, *shots[::5])} == {"right"}


@pytest.mark.parametrize("scene", ["bare", "web", "phone", "desktop"])
@pytest.mark.parametrize("wear", ["scaled jpeg", "gif"])
def test_what_is_around_the_board_and_how_it_was_saved_do_not_matter(scene, wear):
    assert verdict(flat(scene=scene, wear=wear).data, BOARD) == "right"


@pytest.mark.parametrize("kind", ["blank", "photo", "noise", "text", "shapes", "bars"])
def test_a_picture_with_no_grid_is_refused(kind):
    with pytest.raises(GridwrightError, match="No grid"):
        find_lattice(load_picture(gridless(kind, 0)))


def test_a_board_seen_at_a_slant_is_read_from_its_corners():
    upright = Image.open(io.BytesIO(flat().data))
    to_upright = np.array([[1.5, 0.2, -120], [-0.1, 1.6, -60], [0.0004, 0.0003, 1]])
    slanted = upright.transform((900, 900), Image.Transform.PERSPECTIVE, to_upright.ravel()[:8].tolist())
    corners = np.column_stack([flat().corners, np.ones(4)]) @ np.linalg.inv(to_upright).T
    assert verdict(saved(slanted), BOARD, lattice_of(corners[:, :2] / corners[:, 2:], BOARD.shape)) == "right"


def test_cells_off_the_picture_are_uncertain():
    shot = flat()
    shifted = shot.corners + np.array([shot.corners[1, 0] / 5, 0])
    reading = read_cells(load_picture(shot.data), lattice_of(shifted, BOARD.shape))
    assert reading.uncertain.all(axis=0).tolist() == [False] * 4 + [True]
    assert np.array_equal(reading.lit[:, :4], BOARD[:, 1:])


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
