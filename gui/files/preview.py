"""The one dialog for text that is in doubt: the text or its table, beside the board that it gives."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QActionGroup, QTextCursor
from PySide6.QtWidgets import QComboBox, QGridLayout, QStackedWidget, QWidget

from ...engine.core.messages import sentences, tr, tr_count
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.reading import readings
from ...engine.registry import TYPED_FORMAT
from ...engine.text.candidates import Choices, Reading, UnclearSymbols
from ...engine.text.format import CaseFile
from ...engine.text.input_text import InputText
from ...engine.text.quoting import printable, quoted
from ...engine.text.tables.rows import BLANK, MISSING, Table
from ..board.kind import Rule
from ..kinds import KINDS, as_kind, kind_of
from ..widgets.controls import (
    Item,
    button,
    combo,
    excerpt,
    hbox,
    label,
    panel,
    segments,
    show_text,
    spin,
    text_view,
    vbox,
)
from ..widgets.dialogs import Dialog
from ..workspace.choosers import format_name
from ..workspace.previews import BoardPreview
from ..workspace.tasks import Tasks
from .preview_table import TableView

MOST_CHANGED = 2000  # puzzles whose rule or kind may be changed at once
_MOST_SYMBOLS, _SYMBOLS_ACROSS = 12, 3


def needs_preview(found: Sequence[Reading]) -> bool:
    """Whether the text is in doubt, and there is something to show or choose."""
    return any(map(_can_show, found)) and bool(len(found) > 1 or found[0].error or found[0].doubts)


def _can_show(reading: Reading) -> bool:
    return bool(reading.cases or (reading.table and any(row.cells for row in reading.table.rows)))


class ImportPreview(Dialog):
    """With `is_one_of_many` it offers only what can hold for the other files of a set too."""

    def __init__(
        self, parent: QWidget, tasks: Tasks, input: InputText, found: Sequence[Reading], is_one_of_many: bool = False
    ) -> None:
        super().__init__(parent, tr("Check the Reading"))
        self._tasks, self._input, self._is_one_of_many = tasks, input, is_one_of_many
        self._readings = list(filter(_can_show, found))
        self._choices, self._kind = Choices(), TYPED_FORMAT.limits.kind
        self._rules: dict[str, tuple[Rule, str]] = {}
        self._change: Callable[[], None] = self._refresh
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._change())
        self._format = combo((_name(reading), at) for at, reading in enumerate(self._readings))
        self._format.setAccessibleName(tr("Format"))
        self._format.currentIndexChanged.connect(self._refresh)
        self._text = text_view(tr("Text"), excerpt(input.written[: 1 << 18].decode(errors="ignore")))
        self._source = QStackedWidget()
        self._source.addWidget(self._text)
        self._table = next((TableView(reading.table) for reading in self._readings if reading.table), None)
        if self._table:
            self._source.addWidget(self._table)
            if is_one_of_many:
                self._table.setSelectionMode(TableView.SelectionMode.NoSelection)
            self._table.area_chosen.connect(lambda area: self._choose(area=area, picks={}))
        self._board = BoardPreview(KINDS[self._kind].blank(), 300)
        room = self._board.sizePolicy()
        room.setRetainSizeWhenHidden(True)
        self._board.setSizePolicy(room)
        self._message = label(role="strong", wrap=True)
        self._hint, self._about = label(role="muted"), label(role="muted")
        self._fields = panel(vbox())
        self._below = vbox(self._fields)
        sides = hbox(vbox(self._source, self._hint), vbox(self._board, self._about), spacing=16)
        for side in range(2):
            sides.setStretch(side, 1)
        self._source.setMinimumSize(300, 200)
        self._open = self.lay_out(vbox(self._message, self._format), sides, self._below, accept=tr("Open"))
        self._format.setVisible(len(self._readings) > 1)
        self.resize(800, 620)
        self._refresh()

    @property
    def reading(self) -> Reading:
        return self._readings[self._format.currentIndex()]

    def choices(self) -> Choices:
        """With the meanings that are shown, whether the user set them or left them."""
        table = self.reading.table
        return replace(self._choices, **_as_choices(table)) if table else Choices()

    def entries(self, cases: CaseFile) -> Sequence[Entry]:
        """The reading's cases, under the chosen rules."""
        is_changed = self._rules or (self.reading.table and self._kind != cases.format.limits.kind)
        return [replace(entry, puzzle=self._as_chosen(entry.puzzle)) for entry in cases] if is_changed else cases

    def _as_chosen(self, puzzle: Puzzle) -> Puzzle:
        for rule, choice in self._rules.values():
            puzzle = rule.applied(puzzle, choice) if self._takes_rules() else puzzle
        return as_kind(self._kind, puzzle) if self.reading.table else puzzle

    def _takes_rules(self) -> bool:
        """A judge's rules are fixed."""
        cases = self.reading.cases
        return bool(cases and cases.format is TYPED_FORMAT and len(cases) <= MOST_CHANGED and not self._is_one_of_many)

    def _choose(self, **changes: Any) -> None:
        choices = replace(self._choices, **changes)
        found = self._tasks.attempt(tr("Reading…"), lambda _job: readings(self._input, TYPED_FORMAT.id, choices))
        # With no choice made, the table need not win, and then the first reading of it stands.
        if table_reading := next((reading for reading in found or () if reading.table), None):
            self._choices, self._readings[self._format.currentIndex()] = choices, table_reading
        self._refresh()

    def _refresh(self) -> None:
        reading = self.reading
        cases, table, error = reading.cases, reading.table, reading.error
        self._source.setCurrentWidget(self._table if table and self._table else self._text)
        if table and self._table:
            self._table.show_table(table, error.line if error and not _is_guess(reading) else None)
        elif error and error.line:
            self._text.setTextCursor(cursor := QTextCursor(self._text.document().findBlockByNumber(error.line - 1)))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            self._text.setTextCursor(cursor)
        self._hint.setText(tr("Drag over the cells that are the board.") if table and not self._is_one_of_many else "")
        show_text(self._message, self._question(), "strong" if cases else "bad")
        self._open.setEnabled(bool(cases))
        self._open.setText(tr("Open the Other Cases") if cases and cases.skipped else tr("Open"))
        self._board.setVisible(bool(cases))
        self._about.setText("")
        if cases:
            self._board.show_puzzle(first := self._as_chosen(cases[0].puzzle))
            size = tr_count(
                "{rows} × {cols}",
                "{n:,} puzzles, the first of {rows} × {cols}",
                len(cases),
                rows=first.rows,
                cols=first.cols,
            )
            self._about.setText(f"{tr(cases.format.title)} · {size}" if cases.format.is_judge else size)
        self._show_fields([*self._doubt_fields(), *(self._symbol_fields(table) if table else ()), *self._rule_fields()])

    def _question(self) -> str:
        reading = self.reading
        doubts = [doubt.text for doubt in reading.doubts.values() if not doubt.options]
        if reading.error:
            guess = tr("The number of states is a guess. Check what each symbol means.")
            return sentences(guess if _is_guess(reading) else str(reading.error), *doubts)
        if len(self._readings) > 1 and not any(each.error for each in self._readings):
            return tr("This input fits several formats, and they read it differently. Which is it?")
        return sentences(*doubts) or tr("Is this the board that you meant?")

    def _show_fields(self, items: list[Item]) -> None:
        """Replace the fields, and keep the keyboard on the one that it was on."""
        focused = self.focusWidget()
        name = focused.accessibleName() if focused and self._fields.isAncestorOf(focused) else ""
        self._fields.hide()
        self._fields.deleteLater()
        self._fields = panel(vbox(*items, spacing=10))
        self._below.addWidget(self._fields)
        self._fields.show()
        for widget in self._fields.findChildren(QWidget) if name else ():
            if widget.accessibleName() == name:
                widget.setFocus()

    def _later(self, change: Callable[[], None]) -> None:
        """A field is replaced by what it changes, so it must finish its own event first."""
        self._change = change
        self._timer.start()

    def done(self, result: int) -> None:
        """A change that still waits is made before the board is opened, and never after the dialog has gone."""
        if self._timer.isActive():
            self._timer.stop()
            if result:
                self._change()
        if not result or self._open.isEnabled():
            super().done(result)

    def _one_of(self, names: Sequence[str], taken: int, pick: Callable[[int], None]) -> QWidget:
        group = QActionGroup(self)
        for at, name in enumerate(names):
            action = QAction(name[:1].upper() + name[1:], group, checkable=True, checked=at == taken)
            action.triggered.connect(lambda _checked, at=at: self._later(partial(pick, at)))
        group.setParent(frame := segments(group.actions()))
        return frame

    def _doubt_fields(self) -> list[Item]:
        def pick(key: str, option: int) -> None:
            self._choose(picks={**self._choices.picks, key: option})

        return [
            hbox(self._one_of(doubt.options, doubt.taken, partial(pick, key)), label(doubt.text), None, spacing=12)
            for key, doubt in self.reading.doubts.items()
            if doubt.options
        ]

    def _symbol_fields(self, table: Table) -> list[Item]:
        def mean(meanings: dict[str, str], states: int = table.states) -> None:
            self._later(partial(self._choose, **_as_choices(table._replace(meanings=meanings, states=states))))

        def set_states(states: int) -> None:
            top = str(states - 1)
            mean(
                {symbol: min(letter, top) if letter.isdigit() else letter for symbol, letter in table.meanings.items()},
                states,
            )

        def swap() -> None:
            mean({symbol: {"0": "1", "1": "0"}.get(letter, letter) for symbol, letter in table.meanings.items()})

        if not table.meanings:
            return []
        if self._kind != TYPED_FORMAT.limits.kind:
            marks = ", ".join(quoted(symbol) for symbol, letter in table.meanings.items() if letter == "1")
            meaning = tr(KINDS[self._kind].mark_meaning, symbol=marks) if marks else tr("Every cell is empty.")
            return [hbox(label(meaning), button(tr("Swap"), swap), None, spacing=12)]
        grid = QGridLayout()
        for at, (symbol, letter) in enumerate(islice(sorted(table.meanings.items()), _MOST_SYMBOLS)):
            name = {BLANK: tr("Blank"), MISSING: tr("Missing")}.get(symbol) or printable(symbol[:12])
            box = _meaning_box(name, letter, table.states)
            box.currentIndexChanged.connect(
                lambda _at, box=box, symbol=symbol: mean({**table.meanings, symbol: box.currentData()})
            )
            row, col = divmod(at, _SYMBOLS_ACROSS)
            grid.addWidget(label(name, "strong"), row, 3 * col)
            grid.addWidget(box, row, 3 * col + 1)
            grid.setColumnMinimumWidth(3 * col + 2, 8)
        states = spin(2, 9, table.states)
        states.setAccessibleName(tr("States"))
        states.valueChanged.connect(set_states)
        swapping = [button(tr("Swap"), swap)] if table.states == 2 else []
        return [hbox(grid, *swapping, None, label(tr("States"), "muted"), states)]

    def _rule_fields(self) -> list[Item]:
        def set_rule(rule: Rule, at: int) -> None:
            self._rules[rule.label] = rule, rule.offered[at]
            self._refresh()

        def set_kind(box: QComboBox) -> None:
            self._kind = box.currentData()
            self._refresh()

        if not self._takes_rules():
            return []
        first, items = self._board.puzzle, []
        for rule in (rule for rule in kind_of(first).rules if rule.offered and rule.of(first) in rule.offered):
            names = [tr(rule.choices[choice]) for choice in rule.offered]
            taken = rule.offered.index(rule.of(first))
            items += [label(tr(rule.label), "muted"), self._one_of(names, taken, partial(set_rule, rule))]
        items.append(None)
        if self.reading.table and not kind_of(first).has_more_rules(first):
            kinds = combo(
                ((tr(kind.use_marks_label), kind.id) for kind in KINDS.values() if kind.use_marks_label), self._kind
            )
            kinds.setAccessibleName(tr("Puzzle"))
            kinds.currentIndexChanged.connect(lambda: self._later(partial(set_kind, kinds)))
            items.append(kinds)
        return [hbox(*items, spacing=12)]


def _is_guess(reading: Reading) -> bool:
    """Whether the board has more symbols than it should, and was given the states for them."""
    return bool(isinstance(reading.error, UnclearSymbols) and reading.cases and reading.error.line)


def _name(reading: Reading) -> str:
    return format_name(reading.cases.format) if reading.cases and not reading.table else tr("A table of cells")


def _as_choices(table: Table) -> dict[str, Any]:
    return {"meanings": dict(table.meanings), "settings": {"states": str(table.states)}}


def _meaning_box(name: str, letter: str, states: int) -> QComboBox:
    levels = [tr("Unlit"), tr("Lit")] if states == 2 else [tr("State {n}", n=state) for state in range(states)]
    box = combo([*zip(levels, "012345678", strict=False), (tr("Hole"), "_"), (tr("Button"), "+")], letter)
    box.setAccessibleName(tr("Meaning of {symbol}", symbol=name))
    return box
