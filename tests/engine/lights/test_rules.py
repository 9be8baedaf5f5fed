import dataclasses
import json
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import pytest

from gridwright.engine import Rules, answer, read, write
from gridwright.engine.core.budget import Budget
from gridwright.engine.core.grid import Grid, Symmetry
from gridwright.engine.core.messages import GridwrightError
from gridwright.engine.core.puzzle import Entry
from gridwright.engine.document.puzzle_list import PuzzleList
from gridwright.engine.document.saved_file import read_document, write_document
from gridwright.engine.editing.clip import Clip, inverted
from gridwright.engine.editing.frame import Frame, reframed, with_lines, without_lines
from gridwright.engine.judge.checker import compare_pasted
from gridwright.engine.judge.report import Verdict
from gridwright.engine.lights.formats.presses import read_presses
from gridwright.engine.lights.lesson import can_chase
from gridwright.engine.lights.puzzle import LightsPuzzle
from gridwright.engine.puzzle_sets import harder, playable, scrambled
from gridwright.engine.registry import FORMATS
from gridwright.engine.text.errors import ReadError
from support import any_lights_oracle as oracle

PANEL = "goal: on\npress: 1 1 = none\npress: 2 2 = 1 1, 1 2\n10\n++\n"
OTHERS = {
    "another number of states": Rules(3),
    "another shape of flip": Rules(flips="x"),
    "wires or locked cells": Rules(presses={(0, 0): []}),
    "buttons with no light": Rules(buttons=Grid.empty(4, 4).with_cells([(0, 0)], True)),
    "a target picture": Rules(target=Grid.empty(4, 4)),
    "not a grid of squares": Rules(shape="hexagons"),
    "step by other than 1": Rules(presses={(0, 0): [(0, 0)]}, steps={((0, 0), (0, 0)): -1}),
}


def one(text):
    (entry,) = read(text)
    return entry.puzzle


def test_any_rules_come_back_from_text_and_from_a_document():
    rng = Random(3)
    entries = [Entry(oracle.random_puzzle(rng)) for _ in range(300)]
    assert list(read(write(entries, "lights-text"))) == entries
    assert all(list(read(write([entry], "lights-text"))) == [entry] for entry in entries)
    assert list(read_document(write_document(PuzzleList(entries)))) == entries


def test_every_rule_is_refused_by_name_where_it_cannot_be_held():
    assert len(OTHERS) == sum(bool(field.metadata) for field in dataclasses.fields(Rules))
    for name, rules in OTHERS.items():
        entries = [Entry(LightsPuzzle(Grid.empty(4, 4), rules=rules))]
        for format in (each for each in FORMATS.values() if each.is_judge and each.limits.kind == "lights"):
            for refuse in (partial(write, beyond_limits=True), answer):
                with pytest.raises(GridwrightError, match=name):
                    refuse(entries, format.id)
        assert not can_chase(entries[0].puzzle)


@pytest.mark.parametrize(
    "text",
    [
        "states: 3\n0 1 2\n1 2 0\n2 0 1",
        "States：3\r\n0,1,2\r\n1,2,0\r\n2,0,1\r\n",
        "states: 3\n0\t1\t2\n1\t2\t0\n2\t0\t1",
        "My board\nstates: 3\n\n[[0, 1, 2],\n [1, 2, 0],\n [2, 0, 1]]",
    ],
)
def test_more_states_are_read_as_people_type_them(text):
    assert one(text) == LightsPuzzle(Grid.of_levels([[0, 1, 2], [1, 2, 0], [2, 0, 1]]), rules=Rules(3))


def test_rules_are_read_as_people_type_them():
    assert one("flips: Row and Column\n10\n01").rules == Rules(flips="row-and-column")
    assert one("flips: 00000 / 00100 / 01110 / 00100 / 00000\n10\n01") == one("10\n01")
    assert one("flips: x\n.x\nxx") == one("flips: x\n01\n11")
    assert one("goal: on\npress: (1,1)=None\npress: (2, 2) = (1, 1), (1, 2)\n1 0\n+ +") == one(PANEL)
    assert one("++\n10").rules.buttons == Grid.of([[1, 1], [0, 0]])
    assert one("0+0\n+++\n0+0") == one("010\n111\n010")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("012\n120\n201", 1, "states: 3"),
        ("states: 3\n012\n130", 3, 'below 3, but found "3"'),
        ("states: 10\n01\n10", 1, "2 to 9 states"),
        ("flips: plus\n01\n10", 1, "cross, x, square"),
        ("flips: 11/11\n01\n10", 1, "odd sides"),
        ("press: 1 1 = 1 2 2\n01\n10", 1, "more such pairs"),
        ("press: 1 1 = 3 1\n01\n10", 1, "(3, 1) is off the board"),
        ("press: 0 1 = 1 1\n01\n10", 1, "(0, 1) is off the board"),
        ("press: 1 1 = none\npress: 1 1 = 1 1\n01\n10", 2, "line for (1, 1) already"),
        ("goal: on\ntarget: 11/11\n01\n10", 2, "not both"),
        ("target: 11/1\n01\n10", 1, "target of 2 × 2"),
        ("target: 11/1_\n01\n10", 1, "hole or button at (2, 2)"),
        ("target: 12/11\n01\n10", 1, "(1, 2) is too high"),
        ("flips: row-and-column\n" + ("0" * 51 + "\n") * 50, 1, "2,500 cells at most"),
        ("states: 3\n" + ("0" * 201 + "\n") * 200, 1, "40,000 cells at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_rule_is_named_with_its_line(text, line, words):
    with pytest.raises(ReadError) as caught:
        read(text)
    assert caught.value.line == line and words in str(caught.value)


def test_a_game_id_holds_any_matrix():
    puzzle = one("2x1:e,8")  # the first press flips both cells, and the second only the first
    assert (puzzle.rules.presses, puzzle.solve().solution.tolist()) == ((((0, 1), ((0, 0),)),), [[0, 1]])
    rng = Random(4)
    for puzzle in (oracle.random_puzzle(rng, states=2) for _ in range(300)):
        if not FORMATS["tatham-flip"].misfits(Entry(puzzle)):
            again = one(text := write([Entry(puzzle)], "tatham-flip"))
            assert again.solve().moves == oracle.fewest_presses(puzzle) and write([Entry(again)], "tatham-flip") == text


@pytest.mark.parametrize(
    ("format", "text"),
    [("lights-text", "10\n\nstates: 3\n12\n\n1+\n\n11\n"), ("tatham-flip", "2x1:f,8\n2x1:e,8\n2x1:f,c\n")],
)
def test_cases_that_version_1_skipped_still_do_not_count(format, text):
    text += f"\n{text.split()[0]}\n" * 2001
    fields = {"format": "gridwright", "version": 1, "sources": [{"format": format, "text": text}]}
    puzzles = read_document(json.dumps(fields | {"puzzles": [{"source": 1, "first": 2, "last": 2003}]}).encode())
    saved = write_document(puzzles)
    assert b'"sources"' in saved
    assert puzzles[0].puzzle == read_document(saved)[0].puzzle == LightsPuzzle(Grid.of([[1, 1]]))


def test_the_presses_of_poj_2965_may_come_in_any_order():
    entries = read("-+--\n----\n----\n-+--\n")

    def verdict(output):
        return compare_pasted(FORMATS["poj2965"], entries, output, Budget()).verdict

    assert verdict("6\r\n4 4\r\n1 1\r\n1 3\r\n4 1\r\n1 4\r\n4 3\r\n") is Verdict.ACCEPTED
    assert verdict("6\n4 4\n1 1\n1 3\n4 1\n1 4\n4 4\n") is Verdict.WRONG_ANSWER


def test_turning_and_moving_a_board_takes_its_rules_along():
    rng = Random(5)
    for puzzle in (oracle.random_puzzle(rng, shape="grid") for _ in range(100)):
        assert {puzzle.transformed(each).solve().count for each in Symmetry} == {puzzle.solve().count}
        wider = reframed(puzzle, Frame(-1, -2, puzzle.rows + 1, puzzle.cols + 2))
        assert without_lines(without_lines(wider, 0, np.arange(wider.rows) < 1), 1, np.arange(wider.cols) < 2) == puzzle
        assert inverted(puzzle, np.ones((puzzle.rows, puzzle.cols), bool)) == puzzle.inverted()
    assert with_lines(one(PANEL), 1, 1).rules.presses == (((0, 0), ()), ((1, 2), ((0, 0), (0, 2))))
    panel, button = one("target: 10/0+\npress: 2 2 = 1 1\n00\n0+"), np.array([[0, 0], [0, 1]], bool)
    assert Clip.of(panel, button).moved(panel, button, (0, 1)) == one("target: 1+/00\npress: 1 2 = 1 1\n0+\n00")


def test_boards_are_scrambled_generated_and_hardened_under_any_rules():
    rng = Random(6)
    for puzzle in (oracle.random_puzzle(rng, 300) for _ in range(8)):
        hard = harder(puzzle, 1, Budget())
        for made in (scrambled(puzzle, 1, Budget()), hard):
            assert replace(made, lit=puzzle.lit) == puzzle and oracle.fewest_presses(made) is not None
        assert hard.solve().count >= puzzle.solve().count
    three = one("states: 3\n0000\n0000\n0000\n0000")
    assert harder(three, 1, Budget()).solve().count > 14
    easy, hard = (playable("lights", 5, 5, level, 1, 1, Budget(), three)[0].puzzle for level in ("easy", "hard"))
    assert easy.rules == three.rules and 0 < easy.solve().count < hard.solve().count


def test_presses_may_be_pasted_as_a_grid_of_counts():
    puzzle = one("states: 3\n000\n000")
    assert read_presses(puzzle, "0 2 0\n1 0 0").tolist() == [[0, 1], [0, 1], [1, 0]]
    assert read_presses(puzzle, "1 2\n1 2\n2 1").tolist() == [[0, 1], [0, 1], [1, 0]]
    assert read_presses(one("states: 3\n00\n00"), "1 2\n2 2").tolist() == [[0, 1], [1, 1]]
