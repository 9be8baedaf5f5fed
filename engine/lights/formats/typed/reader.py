"""The candidate that reads a text as a table. Its boards are written out in the text format, which checks the rules."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import cast

from ....core.grid import MAX_SIDE
from ....core.messages import tr, tr_count
from ....text.candidates import UNASKED, Candidate, Choices, Doubt, Doubts, Fit, Reading, UnclearSymbols
from ....text.errors import Fault, ReadError
from ....text.format import CaseFile, Format
from ....text.input_text import InputText, Passage
from ....text.lines import wrong_width
from ....text.passages import PassageFinder, left_out_notes
from ....text.plain_text import PlainText
from ....text.quoting import quoted
from ....text.tables.parsing import table_rows
from ....text.tables.rows import BLANK, MISSING, NOTHING, SOMETHING, Area, Row, Table, has_words, is_value
from ....text.titles import Keys
from ...puzzle import LETTERS
from .boards import Board, BoardFinder, numbers_on
from .rectangles import Rectangle, folded, has_typed_states, is_staggered, join_spaced_rows, rectangles_of, symbols_of
from .symbols import Legend

# What a format's reader takes for a space, in full width too, on a line that is no title or setting.
_PUNCTUATION = re.compile(rb"(?m)^(?![^\n]*[A-Za-z]{3})[^:\n]*?(?:[\t,;\[(]|\xef\xbc[\x88\x8c\x9b\xbb]|\xe3\x80\x81)")
_NESTED = re.compile(rb"[\[({]\s*[\[({]")
_RULE_LINE = re.compile(rb"(?im)^ *(?:states|goal|edges|flips|target) *:")
_SPACED_NUMBERS = re.compile(rb"(?m)^ *\d+ +\d")
_LONGEST_DOUBTED = 1 << 18  # bytes; a longer file that begins as a judge's is one


def typed_candidate(format: Format, input: InputText, choices: Choices, best: Candidate) -> Candidate | None:
    """The text read as a table, unless the `best` of the formats leaves no room for that."""
    if choices == UNASKED and not _is_worth_trying(format, input, best):
        return None
    tries = (
        _TypedText(format, input, lines, choices) for lines in _sections(input, cast(PlainText, format.syntax).keys)
    )
    typed = next((each for each in tries if each.rectangles or each.error), None)
    return typed and typed.candidate(best)


def _sections(input: InputText, keys: Keys) -> Iterator[dict[int, str]]:
    """The lines of each section, by number. Rules that stand above a code fence belong to the board in it."""
    lines, sections = input.written_lines, PassageFinder(input).sections()
    above = enumerate(lines[: max((section.start for section in sections), default=0)], 1)
    rules = {at: text for at, text in above if text.lower().startswith(keys.names) and keys.may_state_rule(text)}
    for section in sections:
        yield {at: rules[at] for at in rules if at < section.start} | {at: lines[at - 1] for at in section}


def _has_punctuation(input: InputText) -> bool:
    return any(mark in input.written for mark in b"\t,;[(\xef\xe3") and bool(_PUNCTUATION.search(input.written))


def _is_worth_trying(format: Format, input: InputText, best: Candidate) -> bool:
    if best.format.is_judge and best.fit >= Fit.LAID_OUT and len(input.text) > _LONGEST_DOUBTED:
        return False
    if best.fit < Fit.SOUND or _has_punctuation(input):
        return True
    if best.format.is_judge:
        return bool(_RULE_LINE.search(input.clean))
    cases = best.reading().cases if best.is_sound else None
    if not cases or cases.format is not format or len(cases) > MAX_SIDE:
        return False
    first = cases[0].puzzle  # its rows may be a square's, or those of all the cases may
    return first.rows == 1 or (1 < len(cases) <= first.cols and first.rows < first.cols)


class _TypedText:
    """One section of a text, as a table with boards in it."""

    def __init__(self, format: Format, input: InputText, lines: dict[int, str], choices: Choices) -> None:
        self._format, self._syntax, self._input = format, cast(PlainText, format.syntax), input
        self._choices, self._doubts = choices, Doubts(choices)
        self._rows: list[Row] = []
        self._notes: list[str] = []
        self._legend: Legend | None = None
        self._cases: CaseFile | None = None
        self._states = 2  # as stated
        self.rectangles: list[Rectangle] = []
        self.error: ReadError | None = None
        try:
            self._rows = table_rows(lines, self._syntax.keys)
            stated = [row.text.strip() for row in self._rows if row.is_setting and row.key == "states"]
            stated = [choices.settings["states"]] if "states" in choices.settings else stated
            self._states = max((int(text) for text in stated if text in set("23456789")), default=2)
            self.rectangles = [self._chosen(choices.area)] if choices.area else self._found(lines)
            self._cases = self._read_rectangles() if self.rectangles else None
        except ReadError as error:
            self._keep_earliest(error)

    def _keep_earliest(self, error: ReadError) -> None:
        """A fault on a line comes before a question about the whole."""
        if not self.error or (error.line and error.line < (self.error.line or error.line + 1)):
            self.error = error
            error.excerpt = self._input.excerpt(self._input.line_start(error.line)) if error.line else ""

    def _chosen(self, area: Area) -> Rectangle:
        rows = [row for row in self._rows[area.rows.start : area.rows.stop] if row.cells]
        if not rows:
            raise ReadError(tr("There is no cell in the chosen rectangle."))
        above = (row for row in self._rows[: area.rows.start] if row.is_setting)
        settings = {row.text if row.key in self._syntax.repeated else row.key: row for row in above}
        cells = [[row.cells[col] if col < len(row.cells) else MISSING for col in area.cols] for row in rows]
        return Rectangle(Board(rows, list(settings.values())), cells, area.cols.start)

    def _found(self, lines: dict[int, str]) -> list[Rectangle]:
        finder = BoardFinder(self._rows, self._syntax, self._states, self._doubts)
        rectangles = rectangles_of(finder.boards, self._states, self._doubts)
        symbols = symbols_of(rectangles)
        cells = sum(len(row) for each in rectangles for row in each.cells)
        if not cells or (cells == len(symbols) and not all(map(is_value, symbols)) and not self._choices.mark):
            return []  # any two words would make a row
        sizes = rectangles[0].board.sizes
        if len(sizes) > 1 and not sizes[0].key and numbers_on(sizes[0]) == [len(rectangles)]:
            del sizes[0]  # a count of boards
        is_likelier_one = bool(sizes or self._choices.mark) or not symbols <= {*LETTERS, BLANK}
        rectangles = join_spaced_rows(rectangles, is_likelier_one, self._doubts)
        used = {row.line for each in rectangles for row in each.board.rows}
        # Labels need no note, unless they could have been cells.
        numeric = (row for board in finder.boards for row in board.rows if "".join(row.cells).isdigit())
        headings = {row.line for row in numeric} - used
        known = {row.line for row in self._rows}
        dropped = {at: text for at, text in enumerate(self._input.written_lines, 1) if at not in known and text.strip()}
        self._notes = left_out_notes(self._input, {*finder.left_out, *headings, *dropped.keys() - lines.keys()})
        if line := next((at for at, text in dropped.items() if self._syntax.keys.may_state_rule(text)), None):
            self._doubts["rule"] = Doubt(tr("Line {line} was left out, though it may state a rule.", line=line))
        return rectangles

    def _read_rectangles(self) -> CaseFile:
        for rectangle in self.rectangles:
            self._fill_short_rows(rectangle)
        counted = Counter(chain.from_iterable(row for each in self.rectangles for row in each.cells))
        has_settings = any(each.board.settings for each in self.rectangles)
        self._legend = legend = Legend(counted, self._states, has_settings, self._choices, self._doubts)
        if legend.question:
            rows = (pair for each in self.rectangles for pair in zip(each.board.rows, each.cells, strict=True))
            line = next(row.line for row, cells in rows if legend.stray in cells) if legend.stray else None
            self._keep_earliest(UnclearSymbols(legend.question, legend.order, line))
        if legend.lit in counted and legend.lit not in (BLANK, "1"):
            self._notes.append(tr("{symbol} was read as lit.", symbol=quoted(legend.lit)))
        if BLANK in counted and BLANK not in self._choices.meanings:
            self._note_blanks(is_doubtful=len(NOTHING.intersection(counted)) > 1)
        given = dict(self._choices.settings)
        if legend.states > self._states or self._shares_states(legend):
            given["states"] = str(legend.states)
        lines = [line for rectangle in self.rectangles for line in self._written(rectangle, legend, given)]
        text = InputText("".join(f"{text}\n" for _, text in lines).encode())
        passage = Passage(text, 0, len(text.clean))
        try:
            cases = self._syntax.read(passage)
        except Fault as fault:
            raise ReadError(fault.reason, lines[text.line_at(fault.offset) - 1][0]) from None
        notes = self._notes + cases.notes
        return CaseFile(self._format, cases, text.text, notes, [], self._syntax.assumes_rules(passage))

    def _shares_states(self, legend: Legend) -> bool:
        """Whether a line of states that only the first board has is meant for all of them."""
        first, *others = self.rectangles
        is_stated_again = any(row.key == "states" for each in others for row in each.board.settings)
        if self._states == 2 or not (others and has_typed_states(first)) or is_stated_again or self._choices.settings:
            return False
        text = tr("Only the first board has a line of states.")
        options = tr("2 states for the others"), tr("{n} states for all", n=self._states)
        is_needed = any(legend.letters[symbol] in "2345678" for symbol in symbols_of(others))
        return bool(self._doubts.pick("shared", text, options, is_needed))

    def _fill_short_rows(self, rectangle: Rectangle) -> None:
        widths = Counter(map(len, rectangle.cells))
        if max(rectangle.shape) > MAX_SIDE and rectangle.shape[0] > 1:
            reason = tr("The board has a side longer than the limit of {most} cells.", most=MAX_SIDE)
            raise ReadError(reason, rectangle.board.rows[0].line)
        if len(widths) > 1 and not is_staggered(rectangle.board):
            usual = max(widths, key=lambda width: (widths[width], width))
            odd = next(at for at, row in enumerate(rectangle.cells) if len(row) != usual)
            self._keep_earliest(
                ReadError(wrong_width(usual, len(rectangle.cells[odd])), rectangle.board.rows[odd].line)
            )
            rectangle.cells = [row + [MISSING] * (max(widths) - len(row)) for row in rectangle.cells]

    def _note_blanks(self, is_doubtful: bool) -> None:
        """A stray separator or empty line changes a sheet's shape, so that is said too."""
        note = tr_count(
            "Blank cells were read as dark, which gives a board of {rows} × {cols}.",
            "Blank cells were read as dark, which gives {n:,} boards, the first of {rows} × {cols}.",
            len(self.rectangles),
            rows=self.rectangles[0].shape[0],
            cols=self.rectangles[0].shape[1],
        )
        if is_doubtful:
            self._doubts["blanks"] = Doubt(note)
        else:
            self._notes.append(note)

    def _written(self, rectangle: Rectangle, legend: Legend, given: dict[str, str]) -> list[tuple[int, str]]:
        """The board's lines in the text format, each after the number of the line that it came from."""
        board = rectangle.board
        lines = [(row.line, f"{row.key}:{row.text}") for row in board.settings if row.key not in given]
        lines += [(board.rows[0].line, f"{key}: {value}") for key, value in given.items()]
        for at, cells in enumerate(folded(rectangle, self._doubts)):
            row, letters = board.rows[min(at, len(board.rows) - 1)], map(legend.letters.__getitem__, cells)
            indent = row.text[: len(row.text) - len(row.text.lstrip())]
            lines.append((row.line, indent + " ".join(letters) if is_staggered(board) else "".join(letters)))
        return [*lines, (board.rows[-1].line, "")]

    def candidate(self, best: Candidate) -> Candidate:
        input, faulty = self._input, self.error and self.error.line
        explained = len(input.clean)
        if faulty:  # a format that fails on the same line knows the case too, so it comes first
            first = next((row.line for row in self._rows if row.is_setting or row.cells), faulty)
            explained = input.line_start(faulty) - input.line_start(first) - 1
        return Candidate(self._format, self._fit(best, not faulty), explained, not faulty, self._reading)

    def _fit(self, best: Candidate, is_sound: bool) -> Fit:
        if self._is_shaped(best, is_sound):
            return Fit.SHAPED
        symbols = symbols_of(self.rectangles) - SOMETHING - NOTHING
        has_numbers = self._states == 2 and any(map(str.isdigit, symbols))
        if best.format.is_judge and best.fit >= Fit.BEGUN and (has_numbers or (not is_sound and best.fit > Fit.BEGUN)):
            return Fit.BEGUN
        return Fit.TYPED if is_sound else Fit.LAID_OUT

    def _is_shaped(self, best: Candidate, is_sound: bool) -> bool:
        """Whether the table must come before even a format that reads the text."""
        if self._choices != UNASKED and (is_sound or not self._choices.mark):
            return True
        first = next((row for row in self._rows if row.is_item or (row.cells and not has_words(row.text))), Row(0))
        is_nested = (first.is_item or not self._rows) and bool(_NESTED.search(self._input.written))
        has_blanks = BLANK in symbols_of(self.rectangles)
        if not best.is_sound:
            return is_nested
        if best.format is self._format and not _has_punctuation(self._input):  # it can only add a doubt
            return bool(self._doubts and self._cases) and list(self._cases or ()) == list(best.reading().cases or ())
        if not best.format.is_judge:
            has_items = any(row.is_item and not row.key for row in self._rows)
            return best.format is self._format and (is_sound or is_nested or has_blanks or has_items)
        boards = [each.board for each in self.rectangles]
        if any(row.key != "name" for board in boards for row in board.settings) and self._cases and not self.error:
            has_digits = symbols_of(self.rectangles) <= {*LETTERS, BLANK}
            return has_digits and list(self._cases) != list(best.reading().cases or ())
        has_lists = (
            first.is_item and len(self.rectangles) == 1 and bool(re.search(rb"[\])] *,? *[\[(]", self._input.written))
        )
        # Where spaces part the numbers, a comma or a tab at the end of a line makes no blank cell.
        is_sheet = has_blanks and not _SPACED_NUMBERS.search(self._input.written)
        return not any(board.sizes for board in boards) and (is_nested or (is_sound and (is_sheet or has_lists)))

    def _reading(self) -> Reading:
        places, areas = {row: place for place, row in enumerate(self._rows)}, []
        for each in self.rectangles:
            rows = range(places[each.board.rows[0]], places[each.board.rows[-1]] + 1)
            areas.append(Area(rows, range(each.left, each.left + each.shape[1])))
        letters, states = (self._legend.letters, self._legend.states) if self._legend else ({}, self._states)
        return Reading(self._cases, self.error, self._doubts, Table(self._rows, areas, letters, states))
