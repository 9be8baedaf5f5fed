"""What the window needs from a kind of puzzle. Code outside a kind's own folder uses nothing more."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from operator import attrgetter
from textwrap import wrap
from typing import Any, ClassVar, Generic, NamedTuple

from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.core.budget import Budget
from ...engine.core.grid import MAX_SIDE, Cell, Cells, Mask
from ...engine.core.messages import format_cell, tr, tr_count, tr_later
from ...engine.core.outcome import Outcome
from ...engine.core.puzzle import Entry, Puzzle
from ...engine.editing.frame import Frame, reframed
from ...engine.text.moves import cells_of_pairs, format_pairs, words_of
from ..widgets.controls import vbox
from ..widgets.theme import Colours
from .scene import BoardPainter, P, Scene, View
from .show import Show
from .tools import Tool


@dataclass(frozen=True, eq=False)
class Rule:
    """A rule of the puzzle that the user picks from a list."""

    label: str
    choices: Mapping[str, str]
    of: Callable[[Any], str]
    applied: Callable[[Any, str], Puzzle]
    offered: tuple[str, ...] = ()  # choices to offer when an imported board does not state this rule
    picture: Callable[[str], QIcon] | None = None

    @classmethod
    def of_field(cls, label: str, field: str, choices: Mapping[str, str]) -> "Rule":
        return cls(label, choices, attrgetter(field), lambda puzzle, choice: replace(puzzle, **{field: choice}))

    def describe(self, puzzle: Puzzle) -> str:
        return tr("{rule}: {choice}", rule=tr(self.label), choice=tr(self.choices[self.of(puzzle)]))


@dataclass(frozen=True, eq=False)
class Count:
    """A number of the puzzle that the user types."""

    label: str
    least: int
    most: int
    of: Callable[[Any], int]
    applied: Callable[[Any, int], Puzzle]


ROWS = Count(tr_later("Rows"), 1, MAX_SIDE, attrgetter("rows"), lambda old, n: reframed(old, Frame(0, 0, n, old.cols)))
COLUMNS = Count(
    tr_later("Columns"), 1, MAX_SIDE, attrgetter("cols"), lambda old, n: reframed(old, Frame(0, 0, old.rows, n))
)


class Controls(NamedTuple):
    """The fields and tools that Edit offers for one board, and those that it keeps under "More rules"."""

    fields: tuple[Rule | Count, ...]
    tools: tuple[Tool[Any], ...]
    more_fields: tuple[Rule | Count, ...] = ()
    more_tools: tuple[Tool[Any], ...] = ()


class Illustration(NamedTuple):
    """A small board with a caption."""

    caption: str
    scene: Scene[Any]


Change = Callable[[str, Callable[[Any], Puzzle]], None]  # makes an edit of this name


class RulesPanel(QFrame):
    """A kind's own fields, for the rules that do not fit a list of choices."""

    def show_puzzle(self, puzzle: Any) -> None: ...


@dataclass(frozen=True)
class KindCommand(Generic[P]):
    """An edit in the menu that only this kind has."""

    label: str
    shortcut: str
    change: Callable[[P, Mask, Budget], P]  # runs on a worker, given the selection or else the whole board


@dataclass(frozen=True, eq=False)
class Details:
    """More about a solved puzzle: facts as (label, value), and its tied optimal solutions."""

    facts: tuple[tuple[str, str], ...] = ()
    optima: tuple[Cells, ...] = ()
    more_optima: bool = False


class Kind(ABC, Generic[P]):
    """A new kind sets the first five attributes and writes the abstract methods. Texts are marked with `tr_later`."""

    id: ClassVar[str]
    title: ClassVar[str]
    new_label: ClassVar[str]  # of the menu item that adds a puzzle
    rules_text: ClassVar[str]
    tools: tuple[Tool[P], ...]

    new_shortcut: ClassVar[str] = ""
    letters: ClassVar[str] = "01_"  # a letter for each cell code
    use_marks_label: ClassVar[str] = ""  # of the offer to turn imported marks into this kind; none if empty
    mark_meaning: ClassVar[str] = ""  # says what the marked symbol becomes, for a kind that makes that offer
    idle_mark_label: ClassVar[str] = ""  # in the overlay's legend, for a mark that changes nothing; none if empty
    lesson_label: ClassVar[str] = ""  # no lesson is offered if it is empty
    how_to_start: ClassVar[str] = ""  # where a blank board is not yet a puzzle
    play_help: ClassVar[str] = tr_later("Click a cell, or move with the arrow keys and press Space. H gives a hint.")
    proven: ClassVar[str] = tr_later("Proven fewest")
    unsolvable: ClassVar[str] = tr_later("No solution")
    pace: ClassVar[float] = 2  # moves a second
    rules: ClassVar[tuple[Rule, ...]] = ()
    commands: tuple[KindCommand[P], ...] = ()

    @abstractmethod
    def blank(self) -> P: ...

    @abstractmethod
    def painter(self, scene: Scene[P], colours: Colours) -> BoardPainter: ...

    def starts(self) -> list[tuple[Entry, P]]:
        """The samples to choose a new puzzle from, each with the board that it gives. With none, it is `blank`."""
        return []

    def controls(self, puzzle: P) -> Controls:
        return Controls((ROWS, COLUMNS, *self.rules), self.tools)

    def count(self, moves: int) -> str:
        return tr_count("{n:,} move", "{n:,} moves", moves)

    def details(self, puzzle: P, outcome: Outcome, budget: Budget) -> Details:
        """More facts for the answer panel. It runs on a worker, for any outcome but an unsolvable one."""
        return Details()

    def has_lesson(self, puzzle: P) -> bool:
        return bool(self.lesson_label)

    def lesson(self, puzzle: P, outcome: Outcome, budget: Budget) -> Show:
        """How the answer is found, where `has_lesson` says so. It runs on a worker."""
        return Show.of(Scene(puzzle, outcome.solution))

    def format_moves(self, puzzle: P, moves: Cells) -> str:
        return format_pairs(moves)

    def spell_moves(self, puzzle: P, moves: Cells) -> str:
        """The moves as one paragraph for an answer key. A line may break at each plain space."""
        return " ".join(wrap(self.format_moves(puzzle, moves), 5))

    def read_moves(self, puzzle: P, text: str) -> Cells:
        return cells_of_pairs(words_of(text))

    def describe_move(self, puzzle: P, moves: Cells, index: int) -> str:
        return format_cell(tuple(moves[index].tolist()))

    def describe_cell(self, puzzle: P, cell: Cell) -> str:
        return tr("Row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)

    def rule_sentences(self, puzzle: P) -> list[str]:
        """All that a player must be told about this board."""
        return [tr(self.rules_text), *(rule.describe(puzzle) for rule in self.rules)]

    def rule_pictures(self, puzzle: P) -> list[Illustration]:
        """Pictures of the rules that are hard to put in words."""
        return []

    def has_more_rules(self, puzzle: P) -> bool:
        """Whether the puzzle has rules beyond its kind's usual ones."""
        return False

    def more_rules(self, change: Change, tools: QWidget) -> RulesPanel:
        """The panel under "More rules". `tools` offers the tools that are not on the bar."""
        panel = RulesPanel()
        panel.setLayout(vbox(tools))
        return panel

    def paint_reach(self, painter: QPainter, view: View, puzzle: P, cell: Cell, colours: Colours) -> None:
        """Show what a move on this cell changes, where the rules do not make that plain."""

    def tool_to_start(self, puzzle: P) -> Tool[P] | None:
        """The tool that draws what is missing."""
        return None

    def handle_at(self, puzzle: P, cell: Cell, chosen: Tool[P]) -> Tool[P] | None:
        """The tool that a drag from this cell uses in place of the chosen one, as when it grabs the snake."""
        return None

    def steer(self, position: P, direction: Cell) -> Cell | None:
        """The move that an arrow key makes in play; None where the key moves the cursor."""
        return None
