"""The lines of the text formats that state rules beyond the classic ones."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ...core.grid import HOLE_CODE, Cell, Codes, Grid, codes_of_lines, mask_lines
from ...core.messages import GridwrightError, format_cell, tr, tr_later
from ...text.errors import Fault, located
from ...text.input_text import Passage
from ...text.plain_text import KeyLines, chosen, read_name, spell_name
from ...text.quoting import quoted
from ..puzzle import BUTTON_CODE, LETTERS, LightsPuzzle
from ..rules import CLASSIC, Edges, Goal, Look, Rules, Shape, Wire, check_step, new_name

T = TypeVar("T")

_CELL = rb"(\d{1,4}) +(\d{1,4})"
_LIGHT = re.compile(_CELL + rb"(?: *(\+|-|\xe2\x88\x92) *(\d{1,4}))?")  # the third sign is a typeset minus
_PRESS = re.compile(rb"%s *= *(?:none|(?P<lights>%s(?: +%s)*+)) *" % (_CELL, *[_LIGHT.pattern] * 2), re.IGNORECASE)
_PRESS_LINE = re.compile(rb"^ *press *:[^=\n]*=(.*)", re.IGNORECASE | re.MULTILINE)
_NAMING = re.compile(_CELL + rb" *=")
_OTHER_SPELLINGS = {
    rb"hex(?:es|agon|agonal)?": b"hexagons",
    rb"squares?|rectangle": b"grid",
    rb"circle": b"ring",
    rb"colou?rs?": b"colours",
}


def _respelled(settings: KeyLines, key: str) -> KeyLines:
    offset, value = settings.get(key, (0, b""))
    usual = (usual for other, usual in _OTHER_SPELLINGS.items() if re.fullmatch(other, value.strip().lower()))
    return {key: (offset, next(usual, value))} if key in settings else {}


def read_shape(settings: KeyLines) -> Shape:
    return chosen(_respelled(settings, "shape"), "shape", Shape.GRID)


def read_states_and_flips(settings: KeyLines, rows: int = 1, cols: int = 1) -> Rules:
    """The rules that name no cell, for a board of this size."""
    rules = Rules(look=chosen(_respelled(settings, "display"), "display", Look.DIGITS))
    for key in ("states", "flips"):
        if key in settings:
            offset, text = settings[key][0], settings[key][1].decode().strip().lower()
            flips = re.sub(r" +", "-" if text[:1].isalpha() else "", text)
            with located(offset):
                value = flips if key == "flips" else int(text) if re.fullmatch("[0-9]{1,4}", text) else text
                rules = replace(rules, **{key: value})
                rules.check_size(rows, cols)
    return rules


def not_a_state(found: str, states: int) -> str:
    return tr(
        'Expected a state below {states}, but found {found}. A line such as "states: {more}" allows more.',
        states=states,
        found=quoted(found),
        more=int(found) + 1 if found in set("2345678") else 3,
    )


def read_rules(passage: Passage, settings: KeyLines, board: Codes, lengths: Sequence[int]) -> Rules:
    """The rules for a board as it is written. Its rows have these lengths, and are padded with holes."""
    rules = read_states_and_flips(settings, *board.shape)
    presses, steps = _presses([value for key, value in settings.items() if key.startswith("press")], lengths)
    target = _target(settings, board, lengths, rules.states) if "target" in settings else None
    names = _names(passage, [value for key, value in settings.items() if key.startswith("cell")], lengths)
    return replace(rules, presses=presses, target=target, shape=read_shape(settings), steps=steps, names=names)


def _cell_on_board(found: re.Match[bytes], offset: int, lengths: Sequence[int]) -> Cell:
    row, col = cell = int(found[1]) - 1, int(found[2]) - 1
    if not (0 <= row < len(lengths) and 0 <= col < lengths[row]):
        raise Fault(offset, tr("{cell} is off the board.", cell=format_cell(cell)))
    return cell


def _presses(lines: list[tuple[int, bytes]], lengths: Sequence[int]) -> tuple[dict[Cell, list[Cell]], dict[Wire, int]]:
    presses: dict[Cell, list[Cell]] = {}
    steps: dict[Wire, int] = {}
    for offset, text in lines:
        if not (line := _PRESS.fullmatch(text)):
            template = tr_later('Expected a row and a column, "=", and more such pairs or "none", but found {found}.')
            raise Fault(offset, tr(template, found=quoted(text)))
        own, lights = _cell_on_board(line, offset, lengths), {}
        for found in _LIGHT.finditer(line["lights"] or b""):
            light = _cell_on_board(found, offset, lengths)
            step = int(found[4] or 1) * (1 if found[3] in (None, b"+") else -1)
            with located(offset):
                add_step(lights, light, step, format_cell(light))
        if own in presses:
            raise Fault(offset, tr("There is a line for {cell} already.", cell=format_cell(own)))
        presses[own] = list(lights)
        steps |= {(own, light): step for light, step in lights.items() if step != 1}
    return presses, steps


def add_step(steps: dict[T, int], light: T, step: int, name: str) -> None:
    """List a light of a switch. It may be listed again, but only with the same step."""
    check_step(step)
    if steps.setdefault(light, step) != step:
        raise GridwrightError(tr("{light} is listed twice, with different steps.", light=name))


def listed_twice_note(line: int) -> str:
    return tr("Line {line} lists a light twice. It changes once.", line=line)


def press_notes(passage: Passage) -> list[str]:
    """A note for the first line of presses that lists a light twice."""
    if passage.text.find(b"=", passage.start, passage.stop) >= 0:
        for line in _PRESS_LINE.finditer(passage.text, passage.text.rfind(b"\n", 0, passage.start) + 1, passage.stop):
            lights = [(int(found[1]), int(found[2])) for found in _LIGHT.finditer(line[1])]
            if len(set(lights)) < len(lights):
                return [listed_twice_note(passage.input.line_at(line.end()))]
    return []


def _names(passage: Passage, lines: list[tuple[int, bytes]], lengths: Sequence[int]) -> dict[Cell, str]:
    names: dict[Cell, str] = {}
    taken: set[str] = set()
    for offset, text in lines:
        if not (line := _NAMING.match(text)):
            raise Fault(
                offset, tr('Expected a row and a column, "=", and a name, but found {found}.', found=quoted(text))
            )
        if (cell := _cell_on_board(line, offset, lengths)) in names:
            raise Fault(offset, tr("There is a line for {cell} already.", cell=format_cell(cell)))
        with located(offset):
            names[cell] = new_name(
                read_name(re.split("[=＝]", passage.input.written_line(offset), maxsplit=1)[1]), taken
            )
    return names


def _target(settings: KeyLines, board: Codes, lengths: Sequence[int], states: int) -> Grid:
    offset, text = settings["target"]
    if "goal" in settings:
        raise Fault(offset, tr("A puzzle has a goal or a target, not both."))
    lines = text.decode().replace(" ", "").split("/")
    if list(map(len, lines)) != list(lengths):
        template = tr_later('Expected a target of {rows} × {cols}, with "/" between its rows, but found {found}.')
        raise Fault(offset, tr(template, rows=board.shape[0], cols=board.shape[1], found=quoted(text)))
    with located(offset):
        codes = codes_of_lines([line.ljust(board.shape[1], "_") for line in lines], LETTERS)
        for code in (HOLE_CODE, BUTTON_CODE):
            if len(unlike := np.argwhere((codes == code) != (board == code))):
                raise GridwrightError(
                    tr(
                        "The target and the board differ in a hole or button at {cell}.",
                        cell=format_cell(tuple(unlike[0])),
                    )
                )
        return LightsPuzzle.of_codes(codes, Goal.OFF, Edges.FLAT, Rules(states)).lit


def describe_states(rules: Rules) -> dict[str, str]:
    lines = {"states": str(rules.states)} if rules.states != CLASSIC.states else {}
    return lines if rules.look is CLASSIC.look else lines | {"display": rules.look.value}


def describe_rules(puzzle: LightsPuzzle) -> dict[str, str]:
    rules, steps = puzzle.rules, dict(puzzle.rules.steps)
    lines = ({} if rules.shape is CLASSIC.shape else {"shape": rules.shape.value}) | describe_states(rules)
    if rules.flips != CLASSIC.flips or (rules.buttons and rules.shape is CLASSIC.shape):
        lines["flips"] = rules.flips
    if rules.target:
        lines["target"] = "/".join(mask_lines(puzzle.with_lit(rules.target.levels()).codes(), LETTERS))
    for place, (cell, name) in enumerate(rules.names):
        lines[f"cell {place}"] = f"{_spell(cell)} = {spell_name(name)}"
    for place, (own, cells) in enumerate(rules.presses):
        lights = (with_step(_spell(cell), steps.get((own, cell), 1)) for cell in cells)
        lines[f"press {place}"] = f"{_spell(own)} = {', '.join(lights) or 'none'}"
    return lines


def _spell(cell: Cell) -> str:
    return f"{cell[0] + 1} {cell[1] + 1}"


def with_step(light: str, step: int) -> str:
    return light if step == 1 else f"{light} {step:+}"
