"""Judge a reading against the true board."""

import numpy as np

from gridwright.engine.core.grid import Grid
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.screenshot.cells import read_cells
from gridwright.engine.screenshot.finding import find_lattice
from gridwright.engine.screenshot.lattice import Lattice
from gridwright.engine.screenshot.picture import load_picture


def lattice_of(corners, shape):
    return Lattice(tuple(map(tuple, np.asarray(corners, float).tolist())), *shape)


def dragged(shot, seed, slip=0.1):
    """The true lattice, with each corner off by up to this share of a cell."""
    cell = (shot.corners[2] - shot.corners[0]) / shot.board.shape[::-1]
    return lattice_of(shot.corners + cell * np.random.default_rng(seed).uniform(-slip, slip, (4, 2)), shot.board.shape)


def verdict(data, board, lattice=None):
    """One of: right, swapped, marked (every wrong cell is uncertain), silent, wrong size and refused."""
    pixels = load_picture(data)
    try:
        reading = read_cells(pixels, lattice or find_lattice(pixels))
    except GridwrightError:
        return "refused"
    if reading.lit.shape != board.shape:
        return "wrong size"
    wrong = reading.lit != board
    if not wrong.any():
        return "right"
    if wrong.all():
        return "swapped"
    return "marked" if reading.uncertain[wrong].all() or reading.uncertain[~wrong].all() else "silent"


def public_pictures(shared):
    """(name, data, board) of each; the boards are model-labelled."""
    folder = shared / "inputs/pictures"
    for line in (folder / "sources.tsv").read_text().splitlines()[1:]:
        name, *_, rows = line.split("\t")
        yield name, (folder / name).read_bytes(), Grid.from_lines(rows.split("/"), "1", "01").mask()
