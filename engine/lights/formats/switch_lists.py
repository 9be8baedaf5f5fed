"""Formats that list switches and their lights, with no picture: `switches`, `machines` and `usaco-lights`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import cast

from ...core.grid import Cell, cell_list
from ...core.messages import GridwrightError, tr, tr_later
from ...core.puzzle import Entry
from ...text.errors import Fault, located
from ...text.input_text import Passage
from ...text.lines import LineSyntax, Parsed, lines_of, read_number
from ...text.plain_text import KeyLines, chosen, name_in, spell_name, unusual
from ...text.quoting import quoted
from ...text.syntax import Cases
from ...text.tidying import NARROW, ZERO_WIDTH
from ...text.titles import Keys
from ..puzzle import LightsPuzzle
from ..rules import CLASSIC, MOST_FAR_CELLS, Goal, new_name
from ..shapes import check_switchboard_size, switchboard
from ..wires import switches_of
from ..words import labels
from .rule_lines import add_step, describe_states, listed_twice_note, not_a_state, read_states_and_flips, with_step

_AS_TYPED = NARROW | dict.fromkeys(map(ord, ZERO_WIDTH), "") | {ord("、"): ",", ord("−"): "-"}
_KEYS = Keys(("name", "states", "goal", "display"))
_SETTING = re.compile(rb"([A-Za-z]++) *+: *+([^\n]*+)")
_PARAGRAPH = re.compile(rb"(?:[A-Za-z]++ *+:[^\n]*+[ \n]*+)*+(?:[^ \n][^\n]*+\n? *+)*+")
_FIRST_LINE = re.compile(rb"(?:[A-Za-z]++ *+:[^\n]*+[ \n]*+)*+([^\n]{0,4000})")
_EXPECTED_LINE = tr_later('Expected a light such as "A = 1" or a switch such as "lever -> A, B", but found {found}.')
_ARROW = re.compile(r"(?<!-)-+>|=>|→")
_LIGHT = re.compile(r"([^=]*[^= ]) *= *(\S.*)")
_STEPPED = re.compile(r"(.*[^ ]) *([+-]) *([0-9]{1,4})")
_MACHINE = re.compile(r"\[ *([.#]+) *\]((?:[ ,]*\([0-9, ]*\))*+)[ ,]*(\{[0-9, ]*\})?")


def _typed_line(passage: Passage, offset: int) -> str:
    """The line with its brackets and commas, which the other readers do without."""
    return " ".join(passage.input.written_line(offset).translate(_AS_TYPED).split())


class _SwitchList:
    """One puzzle of the format `switches`, as far as it has been read. Lights and switches are numbered together."""

    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.settings: KeyLines = {}
        self.repeats: list[int] = []  # the lines that list a light twice
        self._numbers: dict[str, int] = {}
        self._levels: dict[int, int] = {}
        self._switches: dict[int, dict[int, int]] = {}
        lines = []
        for offset in lines_of(Passage(passage.input, start, end), start):
            setting = _SETTING.match(passage.text, offset, end)
            if setting and (setting[1].lower() == b"name" or not re.search(rb"[=>\xe2]", setting[2])):
                self._add_setting(setting)
            else:
                lines.append((offset, _ARROW.split(_typed_line(passage, offset))))
        self._rules, self._goal = read_states_and_flips(self.settings), chosen(self.settings, "goal", Goal.OFF)
        for offset, parts in lines:
            with located(offset):
                self._declare(parts)
        self._lights = _by_any_case({name: number for name, number in self._numbers.items() if number in self._levels})
        for offset, (name, *lights) in lines:
            with located(offset):
                if lights and self._wire(name.strip(), lights[0].strip(" .")):
                    self.repeats.append(offset)
        if not self._levels:
            raise Fault(start, tr('A puzzle needs a light, such as "A = 1".'))

    def _add_setting(self, setting: re.Match[bytes]) -> None:
        if (key := setting[1].decode().lower()) not in _KEYS.names:
            raise Fault(setting.start(), _KEYS.refusal(key))
        if key in self.settings:
            raise Fault(setting.start(), tr("There is a line for {cell} already.", cell=quoted(key)))
        self.settings[key] = setting.start(2), setting[2]

    def _number(self, name: str) -> int:
        number = self._numbers.setdefault(new_name(name, set()), len(self._numbers))
        check_switchboard_size(len(self._numbers))
        return number

    def _declare(self, parts: list[str]) -> None:
        if len(parts) == 2 and parts[0].strip():
            name, known, value = parts[0].strip(), self._switches, {}
        elif len(parts) == 1 and (light := _LIGHT.fullmatch(parts[0])):
            name, known, value = light[1], self._levels, self._level(light[2].rstrip(",;"))
        else:
            raise GridwrightError(tr(_EXPECTED_LINE, found=quoted("->".join(parts))))
        if (number := self._number(name)) in known:
            raise GridwrightError(tr("There is a line for {cell} already.", cell=quoted(name)))
        cast(dict[int, object], known)[number] = value

    def _level(self, word: str) -> int:
        states = self._rules.states
        levels = {"off": 0, "on": states - 1} | {str(level): level for level in range(states)}
        if word.lower() not in levels:
            raise GridwrightError(not_a_state(word, states))
        return levels[word.lower()]

    def _light_and_step(self, item: str) -> tuple[str, int] | None:
        if item in self._lights or item.lower() in self._lights:
            return item, 1
        stepped = _STEPPED.fullmatch(item)
        is_known = stepped and (stepped[1] in self._lights or stepped[1].lower() in self._lights)
        return (stepped[1], int(stepped[2] + stepped[3])) if stepped and is_known else None

    def _listed(self, text: str) -> Iterator[tuple[str, int]]:
        for item in filter(None, map(str.strip, re.split("[,;]", text))):
            whole, spaced = self._light_and_step(item), list(map(self._light_and_step, re.split(" (?![+-])", item)))
            if not (whole or all(spaced) or text.lower() == "none"):
                template = tr_later(
                    'No light is named {name}. Each needs a line such as "A = 0", and an empty line ends a puzzle.'
                )
                raise GridwrightError(tr(template, name=quoted(item)))
            yield from filter(None, [whole] if whole else spaced)

    def _wire(self, switch: str, text: str) -> bool:
        """Wire a switch to the lights in the text, and return whether one is listed twice."""
        steps, listed = self._switches[self._numbers[switch]], list(self._listed(text))
        for name, step in listed:
            add_step(steps, self._lights[name if name in self._lights else name.lower()], step, f'"{name}"')
        return len(steps) < len(listed)

    def puzzle(self) -> LightsPuzzle:
        levels = [self._levels.get(number) for number in self._numbers.values()]
        return replace(switchboard(levels, self._switches, list(self._numbers), self._rules), goal=self._goal)


def _by_any_case(numbers: dict[str, int]) -> dict[str, int]:
    """The names, and also in lower case if that merges none."""
    lower = {name.lower(): number for name, number in numbers.items()}
    return lower | numbers if len(lower) == len(numbers) else numbers


class Switches(LineSyntax):
    alphabet = "="
    opening = (
        rb"(?:\w+ ?:.*\n)*(?:[^=\n:]+= ?\w+\n)*[^=\n:]+(?:->|=>|\xe2\x86\x92)|(?:\w+ ?:.*\n)*(?:[^=\n:]+= ?\d\n){4}"
    )
    telltale = rb"->|=>|\xe2\x86\x92"
    separator = "\n"

    def claims(self, text: bytes, offset: int) -> bool:
        line = rb" *(?:(?:name|states|goal|display) *:|[^\n]*(?:->|=>|\xe2\x86\x92|= *(?:\d+|on|off) *(?:\n|\Z)))"
        return bool(re.match(line, text[offset : offset + 200], re.IGNORECASE))

    def _end(self, passage: Passage, offset: int) -> int:
        return cast(re.Match[bytes], _PARAGRAPH.match(passage.text, offset, passage.stop)).end()

    def parse(self, passage: Passage, offset: int) -> Parsed:
        # Every text is tried as a list, so one that begins otherwise is refused before all its lines are split.
        first = cast(re.Match[bytes], _FIRST_LINE.match(passage.text, offset, passage.stop))
        if first[1] and not re.search(rb"[=>\xe2]", first[0]):
            raise Fault(first.start(1), tr(_EXPECTED_LINE, found=quoted(first[1])))
        end = self._end(passage, offset)
        listed = _SwitchList(passage, offset, end)
        return end, lambda: Entry(listed.puzzle(), name_in(passage, listed.settings))

    def read(self, passage: Passage) -> Cases:
        cases = super().read(passage)
        lists = (_SwitchList(passage, start, self._end(passage, start)) for start in cases.starts.tolist())
        repeats = (offset for listed in lists for offset in listed.repeats)
        cases.notes += (listed_twice_note(passage.input.line_at(offset)) for offset in islice(repeats, 1))
        return cases

    def cuts(self, passage: Passage, offset: int, declared: int | None) -> list[int] | None:
        starts = []
        while offset < passage.stop:
            starts.append(offset)
            offset = passage.skip_space(self._end(passage, offset))
        return starts

    def spell(self, entry: Entry, number: int) -> str:
        puzzle = cast(LightsPuzzle, entry.puzzle)
        names, levels = _plain_names(puzzle), puzzle.lit.levels()
        settings = {"name": spell_name(entry.name)} if entry.name else {}
        settings |= describe_states(puzzle.rules) | unusual(goal=(puzzle.goal, Goal.OFF))
        lines = [f"{key}: {value}" for key, value in settings.items()]
        lines += (f"{names[cell]} = {levels[cell]}" for cell in cell_list(puzzle.lights()))
        for switch, steps in switches_of(puzzle).items():
            listed = ", ".join(with_step(names[light], step) for light, step in steps.items())
            lines.append(f"{names[switch]} -> {listed or 'none'}")
        return "\n".join([*lines, ""])


def _plain_names(puzzle: LightsPuzzle) -> dict[Cell, str]:
    """A name for each cell that reads back as that cell: its own where that holds for all, or else its place."""
    places = {(row, col): f"r{row + 1}c{col + 1}" for row, col in cell_list(~puzzle.holes.mask())}
    names = places | labels(puzzle)
    is_plain = all(re.fullmatch(r"\w+(?: \w+)*", name) and name == name.translate(_AS_TYPED) for name in names.values())
    return names if is_plain and len({"none", *map(str.lower, names.values())}) > len(names) else places


class Machines(LineSyntax):
    """A line of Advent of Code 2025, day 10."""

    alphabet = ".#"
    opening = rb"[.#]+ [\d ]*\{"
    telltale = rb"\{"

    def claims(self, text: bytes, offset: int) -> bool:
        return bool(re.match(rb" +[.#]+ +[\d{]", text[offset : offset + MOST_FAR_CELLS]))

    def parse(self, passage: Passage, offset: int) -> Parsed:
        # Finding the line as it was typed indexes the whole text, which a judge's file must not pay for.
        word = passage.word(offset)
        line = _typed_line(passage, offset) if word.startswith((b".", b"#")) else word.decode(errors="replace")
        machine = _MACHINE.match(line)
        if not machine or machine.end() < len(line) or not (machine[2] or machine[3]):
            text = tr_later("Expected a machine such as [.##.] (3) (1,3) {{3,5,4,7}}, but found {found}.")
            raise Fault(offset, tr(text, found=quoted(line[machine.end() :] or line if machine else line)))
        picture = [mark == "#" for mark in machine[1]]
        buttons = [re.findall("[0-9]+", button) for button in re.findall(r"\(.*?\)", machine[2])]
        with located(offset):
            check_switchboard_size(len(picture) + len(buttons))
        if beyond := next((word for button in buttons for word in button if int(word[:9]) >= len(picture)), None):
            text = tr_later("There is no light {found}. The lights are numbered from 0 to {most}.")
            raise Fault(offset, tr(text, found=beyond[:9], most=len(picture) - 1))
        return passage.line_end(offset), lambda: Entry(_machine(picture, buttons))

    def cuts(self, passage: Passage, offset: int, declared: int | None) -> list[int] | None:
        return lines_of(passage, offset)

    def spell(self, entry: Entry, number: int) -> str:
        puzzle = cast(LightsPuzzle, entry.puzzle)
        numbers = {cell: str(number) for number, cell in enumerate(cell_list(puzzle.lights()))}
        picture = "".join(".#"[need] for need in puzzle.need()[puzzle.lights()].tolist())
        buttons = (
            f"({','.join(numbers[light] for light in steps)})" for steps in switches_of(puzzle).values() if steps
        )
        return " ".join([f"[{picture}]", *buttons, "{" + ",".join("0" * len(picture)) + "}\n"])


def _machine(picture: list[bool], buttons: list[list[str]]) -> LightsPuzzle:
    wires = {number: dict.fromkeys(map(int, button), 1) for number, button in enumerate(buttons, len(picture))}
    wanted = switchboard([*picture, *[None] * len(buttons)], wires, (), CLASSIC)
    return wanted.cleared().with_rules(target=wanted.lit)


class EdgeList(LineSyntax):
    """USACO's *Lights*: the counts of nodes and of edges, and then the edges."""

    single = True
    opening = rb"(?:[2-9]|[1-9]\d+) \d+\n(?:[1-9]\d* [1-9]\d*\n){2}"

    def parse(self, passage: Passage, offset: int) -> Parsed:
        # With one number there it is a count of cases, and with three it is a snake's board.
        if len(passage.text[offset : min(passage.line_end(offset), offset + 40)].split()) in (1, 3):
            raise passage.unexpected(
                offset, tr_later("Expected the numbers of lights and of edges, but found {found}.")
            )
        expected = tr_later("Expected the number of lights, from 1 to {most}, but found {found}.")
        offset, nodes = read_number(passage, offset, MOST_FAR_CELLS, expected)
        expected = tr_later("Expected the number of edges, from 1 to {most}, but found {found}.")
        offset, count = read_number(passage, offset, nodes * (nodes - 1) // 2, expected)
        joined = {node: {node: 1} for node in range(nodes)}
        expected = tr_later("Expected a light from 1 to {most}, but found {found}.")
        for _ in range(count):
            middle, first = read_number(passage, offset, nodes, expected)
            offset, second = read_number(passage, middle, nodes, expected)
            if first == second:
                raise Fault(middle, tr("An edge joins two different lights, but both are {n}.", n=first))
            joined[first - 1][second - 1] = joined[second - 1][first - 1] = 1
        names = [str(node + 1) for node in range(nodes)]
        return offset, lambda: Entry(replace(switchboard([0] * nodes, joined, names, CLASSIC), goal=Goal.ON))

    def spell(self, entry: Entry, number: int) -> str:
        puzzle = cast(LightsPuzzle, entry.puzzle)
        cells, names = cell_list(puzzle.lights()), dict(puzzle.rules.names)
        numbers = {str(number): number for number in range(1, len(cells) + 1)}
        is_numbered = set(map(names.get, cells)) == numbers.keys()
        nodes = {cell: numbers[names[cell]] if is_numbered else number for number, cell in enumerate(cells, 1)}
        wires = ((nodes[own], nodes[light]) for own, steps in switches_of(puzzle).items() for light in steps)
        edges = sorted((first, second) for first, second in wires if first < second)
        return "".join(f"{first} {second}\n" for first, second in [(len(cells), len(edges)), *edges])
