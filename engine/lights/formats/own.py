"""A problem's own format for the lights.

A case is a line of its sizes and of the rules that differ, its rows, and then any target and wiring of its own.
Where no board has a flip, a case is one row of lights and a list of switches.
"""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from ...core.budget import Budget
from ...core.grid import MAX_SIDE, Cell, Grid, cell_array, codes_of_lines
from ...core.messages import GridwrightError, tr, tr_later
from ...core.puzzle import Entry
from ...text.errors import Fault
from ...text.input_text import Passage
from ...text.lines import LineSyntax, Parsed, read_grid
from ...text.syntax import Counts
from ..puzzle import LETTERS, LightsPuzzle
from ..rules import MOST_FAR_CELLS, Edges, Goal, Rules, Shape
from ..shapes import switchboard
from .counts import lights_counts
from .own_limits import HEXAGONS, TARGET, CaseParts, OwnLimits, Rows, Wires, Wiring, case_parts, traits

__all__ = ["format_parts", "traits"]

_EXPECTED = tr_later("Expected a number from {least} to {most}, but found {found}.")
_NUMBER = re.compile(rb"[ \n]*+([0-9]{1,9})(?![^ \n])")


def format_parts(models: tuple[LightsPuzzle, ...]) -> tuple[str, OwnLimits, LineSyntax]:
    limits = OwnLimits(models=models, set_by_setter=True)
    rows, cols = max(model.rows for model in models), max(model.cols for model in models)
    least = (rows, cols) if limits.frame and not limits.is_list else (1, 1)
    any_size = not (limits.frame or limits.is_list)
    limits = replace(limits, rows=range(least[0], rows + 1), cols=range(least[1], cols + 1), any_size=any_size)
    return "Lights Out", limits, OwnSyntax(limits)


@dataclass
class _Reader:
    """A place in the input that moves on as things are read."""

    passage: Passage
    offset: int

    def number(self, least: int, most: int) -> int:
        found = _NUMBER.match(self.passage.text, self.offset, self.passage.stop)
        if not found or not least <= int(found[1]) <= most:
            raise self.passage.unexpected(self.offset, _EXPECTED, least=least, most=most)
        self.offset = found.end()
        return int(found[1])

    def choice(self, count: int) -> int:
        """The index of a rule's value. A case names it from 1, unless there is only one."""
        return self.number(1, count) - 1 if count > 1 else 0

    def rows(self, rows: int, cols: int, alphabet: str) -> Rows:
        start, self.offset = self.offset, read_grid(self.passage, self.offset, rows, cols, alphabet)
        cells = self.passage.text[start : self.offset].translate(None, b" \n").decode()
        return tuple(cells[first : first + cols] for first in range(0, len(cells), cols))


@dataclass(eq=False)
class OwnSyntax(LineSyntax):
    limits: OwnLimits
    counted = True
    opening = rb"\d+\n\d+( \d+)*\n"

    def counts(self, entries: Sequence[Entry], budget: Budget) -> Counts:
        return lights_counts(entries, budget)

    def spell(self, entry: Entry, number: int) -> str:
        limits = self.limits
        case = case_parts(cast(LightsPuzzle, entry.puzzle), limits.is_list)
        header = [len(case.rows), len(case.rows[0])][limits.is_one_row :]
        header += [case.states] * (len(limits.states) > 1)
        header += [limits.presses.index(case.press) + 1] * (len(limits.presses) > 1)
        header += [limits.goals.index(case.goal) + 1] * (len(limits.goals) > 1)
        lines = [" ".join(map(str, header)), *case.rows, *(() if limits.target else case.target)]
        if limits.is_wiring_given:
            lines += [str(len(case.wiring)), *(self._spell_set(*each) for each in case.wiring)]
        return "\n".join([*lines, ""])

    def _spell_set(self, own: Cell, wires: Wires) -> str:
        is_list = self.limits.is_list
        numbers = [len(wires)] if is_list else [own[0] + 1, own[1] + 1, len(wires)]
        for cell, step in wires:
            numbers += [place + 1 for place in cell[is_list:]] + [step] * self.limits.has_steps
        return " ".join(map(str, numbers))

    def parse(self, passage: Passage, offset: int) -> Parsed:
        limits, reader = self.limits, _Reader(passage, offset)
        rows = 1 if limits.is_one_row else reader.number(1, MAX_SIDE)
        cols = reader.number(1, MOST_FAR_CELLS if limits.is_list else MAX_SIDE)
        states = reader.number(limits.states[0], limits.states[-1]) if len(limits.states) > 1 else limits.states[0]
        press = limits.presses[reader.choice(len(limits.presses))]
        goal = limits.goals[reader.choice(len(limits.goals))]
        alphabet = string.digits[:states] + limits.marks
        board = reader.rows(rows, cols, alphabet)
        target = limits.target or (reader.rows(rows, cols, alphabet) if goal == TARGET else ())
        wiring = self._read_wiring(reader, rows, cols, states) if limits.is_wiring_given else limits.wiring
        case = CaseParts(states, press, goal, board, target, wiring)
        if limits.frame and case.frame != limits.frame:
            raise Fault(passage.skip_space(offset), tr("Expected the board that the statement shows."))
        if target and case._replace(rows=target).frame != case.frame:
            raise Fault(passage.skip_space(offset), tr("Expected the target to have the board's holes and buttons."))
        try:
            entry = Entry(self._puzzle(case))
        except GridwrightError as error:
            raise Fault(passage.skip_space(offset), str(error)) from None
        return reader.offset, lambda: entry

    def _read_wiring(self, reader: _Reader, rows: int, cols: int, states: int) -> Wiring:
        is_list = self.limits.is_list

        def cell() -> Cell:
            return 0 if is_list else reader.number(1, rows) - 1, reader.number(1, cols) - 1

        def wires() -> Wires:
            count = reader.number(0, rows * cols)
            return tuple((cell(), reader.number(1, states - 1) if self.limits.has_steps else 1) for _ in range(count))

        count = reader.number(0, MOST_FAR_CELLS if is_list else rows * cols)
        return tuple(((0, number) if is_list else cell(), wires()) for number in range(count))

    def _puzzle(self, case: CaseParts) -> LightsPuzzle:
        """The case on a model's board where one is like it, so that it keeps that one's shape, names and look."""
        limits = self.limits
        models = cast(tuple[LightsPuzzle, ...], limits.models)
        like = (case.states, case.press, case.frame, case.wiring)
        alike = (
            model
            for model, its in zip(models, limits.cases, strict=True)
            if (its.states, its.press, its.frame, its.wiring) == like
        )
        if (blank := next(alike, None)) or not limits.is_list:
            blank = blank or _drawn_board(case, models[0].rules)
            lights = np.argwhere(blank.lights())
        else:
            blank = _listed_board(case, models[0].rules)
            lights = cell_array(cell for cell, _ in sorted(blank.rules.names, key=lambda named: int(named[1])))

        def states(rows: Rows) -> Grid:
            levels = np.zeros((blank.rows, blank.cols), np.uint8)
            levels[*lights.T] = np.frombuffer("".join(rows).encode().translate(None, b"_+"), np.uint8) - ord("0")
            return Grid.of_levels(levels)

        rules = replace(blank.rules, target=states(case.target) if case.target else None)
        return replace(blank, lit=states(case.rows), goal=Goal.OFF if case.target else Goal(case.goal), rules=rules)


def _drawn_board(case: CaseParts, usual: Rules) -> LightsPuzzle:
    is_hexagons = case.press.flip == HEXAGONS
    is_ring = usual.shape is Shape.RING and case.press.wrapped and len(case.rows) == 1
    rules = Rules(
        case.states,
        "cross" if is_hexagons else case.press.flip,
        {own: [cell for cell, _ in wires] for own, wires in case.wiring},
        shape=Shape.HEXAGONS if is_hexagons else Shape.RING if is_ring else Shape.GRID,
        steps={(own, cell): step for own, wires in case.wiring for cell, step in wires},
        look=usual.look,
    )
    edges = Edges.WRAPPED if case.press.wrapped else Edges.FLAT
    return LightsPuzzle.of_codes(codes_of_lines(case.rows, LETTERS), Goal.OFF, edges, rules)


def _listed_board(case: CaseParts, usual: Rules) -> LightsPuzzle:
    """Levers and doors if the models have buttons. Otherwise each switch is the light of its number.

    The lights are named by their numbers, since a graph is arranged in another order.
    """
    lights, switches = len(case.rows[0]), len(case.wiring)
    first = lights if usual.buttons and lights + switches <= MOST_FAR_CELLS else 0
    things = [0] * lights + [None] * (first + switches - lights)
    sets = {first + own: {light: step for (_, light), step in wires} for (_, own), wires in case.wiring}
    return switchboard(things, sets, [str(light + 1) for light in range(lights)], Rules(case.states, look=usual.look))
