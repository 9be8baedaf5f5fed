"""Say what was assumed about puzzles that have just come in, with a button for each other way to take them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from ...engine.core.messages import sentences, tr
from ...engine.core.puzzle import Puzzle
from ...engine.document.puzzle_list import PuzzleList
from ..kinds import KINDS, as_kind, kind_of
from ..widgets.banner import Banner
from ..workspace.document import Document
from .importer import Imported

_MOST_CHANGED = 2000


class Announcer(QObject):
    def __init__(self, document: Document, banner: Banner) -> None:
        super().__init__(banner)
        self._document, self._banner = document, banner
        self._puzzles: PuzzleList | None = None
        self._legend: tuple[str, ...] = ()
        document.changed.connect(self._follow_document)

    def announce(self, imported: Imported, rows: range) -> None:
        if imported.is_bare:
            self._offer(imported.notes, rows)
            self._legend = imported.legend
            self._banner.show_legend(self._legend)
        else:
            self._banner.say(imported.notes)

    def _offer(self, notes: str, rows: range) -> None:
        self._puzzles = self._document.puzzles
        first = self._puzzles[rows.start].puzzle
        rules = [rule for rule in kind_of(first).rules if rule.offered]
        changes: dict[str, Callable[[Any], Any]] = {
            tr(rule.choices[choice]): lambda puzzle, rule=rule, choice=choice: rule.applied(puzzle, choice)
            for rule in rules
            for choice in rule.offered
            if choice != rule.of(first)
        }
        if rules and not kind_of(first).has_more_rules(first):
            others = (kind for kind in KINDS.values() if kind.id != first.kind)
            changes |= {tr(kind.from_marks): partial(as_kind, kind.id) for kind in others}
        offers = {name: partial(self._accept, name, rows, change) for name, change in changes.items()}
        assumed = [tr("{rule} (assumed).", rule=rule.spelled(first)) for rule in rules]
        self._banner.say(sentences(notes, *assumed), offers if len(rows) <= _MOST_CHANGED else None)

    def _accept(self, name: str, rows: range, change: Callable[[Any], Puzzle]) -> None:
        self._document.change_rows(name, rows, change)
        self._banner.say(tr("The picture's colours:") if self._legend else "")
        self._banner.show_legend(self._legend)

    def _follow_document(self) -> None:
        if self._puzzles is not None and self._puzzles is not self._document.puzzles:
            self._puzzles = None
            self._banner.withdraw_offers()
