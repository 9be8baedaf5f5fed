"""What the window shows: one puzzle in one mode, with its answer. Panels read this and call it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoGroup

from ...engine.core.grid import Cell, cell_array
from ...engine.core.messages import GridwrightError
from ...engine.core.outcome import Status
from ...engine.core.puzzle import Entry, Puzzle
from ..board.scene import Scene
from ..kind import Kind
from ..kinds import kind_of
from ..settings import Settings
from .answers import Answer, Briefs, Solver
from .attempt import Attempt
from .document import Document
from .jobs import Job, Worker
from .playback import Playback


class Mode(Enum):
    EDIT = auto()
    PLAY = auto()
    WATCH = auto()


class Workbench(QObject):
    changed = Signal()  # the puzzle, the mode, the answer or the scene
    told = Signal(str)  # a passing message, such as why an edit was refused

    def __init__(self, document: Document, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.settings = settings
        self.mode = Mode.EDIT
        self.puzzle = document.entry.puzzle
        self.visiting = False  # the puzzle shown is not one of the document's
        self.scene: Scene[Any] = Scene(self.puzzle)
        self.optimum = 0  # which of the tied solutions is shown
        self.illustrated = False
        self.tasks = Worker(self)
        self.playback = Playback(settings, self)
        self.solver = Solver(settings, self)
        self.briefs = Briefs(self.solver, self)
        self.attempt = Attempt(self.puzzle, settings, self)
        self.history = QUndoGroup(self)
        self.history.addStack(document.history)
        self.history.addStack(self.attempt.history)
        self.history.setActiveStack(document.history)
        self._illustrator = Worker(self)
        self._illustrating: Job | None = None
        self._illustration: tuple[Scene[Any], Scene[Any]] | None = None  # plain, illustrated
        document.changed.connect(self.leave_visit)
        document.deleting.connect(self._leave_play)
        settings.changed.connect(self._follow_setting)
        self.solver.changed.connect(self._compose)
        self.attempt.moved.connect(self._animate_move)
        self.attempt.changed.connect(self._compose)

    @property
    def kind(self) -> Kind[Any]:
        return kind_of(self.puzzle)

    @property
    def answer(self) -> Answer:
        answer = self.solver.answer
        return answer if answer and answer.puzzle == self.puzzle else Answer(self.puzzle)

    def start(self) -> None:
        """Called once the window is up, since the first solve loads numba."""
        if self.solver.answer is None:
            self.solver.solve(self.puzzle)

    def visit(self, puzzle: Puzzle) -> None:
        """Show a puzzle from outside the document. Editing it adds it; any change to the document ends the visit."""
        self.set_mode(Mode.WATCH)
        self.visiting = True
        self._show(puzzle)

    def leave_visit(self) -> None:
        self.visiting = False
        self._show(self.document.entry.puzzle)

    def _leave_play(self) -> None:
        """In play, Undo takes back moves, and a deletion would look final."""
        if self.mode is Mode.PLAY:
            self.set_mode(Mode.EDIT)

    @property
    def conceals_solution(self) -> bool:
        return self.mode is Mode.PLAY or (self.mode is Mode.EDIT and not self.settings.show_solution)

    def _show(self, puzzle: Puzzle) -> None:
        if puzzle == self.puzzle:
            self.changed.emit()
            return
        self.illustrated &= puzzle.kind == self.puzzle.kind
        self.puzzle, self.optimum = puzzle, 0
        if self.mode is Mode.PLAY and puzzle.missing():
            self.set_mode(Mode.EDIT)
        elif self.mode is Mode.PLAY:
            self.attempt.begin(puzzle)
        self.solver.solve(puzzle)

    def set_mode(self, mode: Mode) -> None:
        if mode is Mode.PLAY and (missing := self.puzzle.missing()):
            self.told.emit(missing)
        elif mode is not self.mode:
            self.mode = mode
            self.history.setActiveStack(self.attempt.history if mode is Mode.PLAY else self.document.history)
            if mode is Mode.PLAY:
                self.attempt.begin(self.puzzle)
            else:
                self.attempt.pause()
                self.playback.seek(0)
        self._compose()

    def edit(self, text: str, change: Callable[[], Puzzle], stroke: object = None) -> None:
        """Replace the puzzle with the result of `change`, or say why that cannot be."""
        try:
            puzzle = change()
        except GridwrightError as error:
            self.told.emit(str(error))
            self.changed.emit()  # so that controls go back to the values in force
            return
        if self.mode is not Mode.EDIT:
            self.set_mode(Mode.EDIT)
        if not self.visiting:
            self.document.edit(text, puzzle, stroke)
        elif puzzle != self.puzzle:
            self.document.insert(text, [Entry(puzzle)])

    def play_move(self, cell: Cell) -> None:
        try:
            self.attempt.move(cell)
        except GridwrightError as error:
            self.told.emit(str(error))

    def watch(self) -> Playback:
        """The playback, ready to be moved."""
        if self.mode is not Mode.WATCH and self.answer.outcome and self.answer.outcome.moves:
            self.set_mode(Mode.WATCH)
        return self.playback

    def choose_optimum(self, index: int) -> None:
        self.optimum = index % max(1, len(self.answer.study.optima))
        self._compose()

    def set_illustrated(self, illustrated: bool) -> None:
        self.illustrated = illustrated
        self._compose()

    def _follow_setting(self, name: str) -> None:
        if name == "show_solution":
            self._compose()
        elif name.startswith("search_") and self.answer.status is Status.UNDECIDED:
            self.solver.solve(self.puzzle)

    def solved_scene(self) -> Scene[Any]:
        answer = self.answer
        moves = answer.outcome.solution if answer.outcome else None
        if 0 < self.optimum < len(answer.study.optima):
            moves = answer.study.optima[self.optimum]
        return Scene(self.puzzle, moves, reason=answer.reason)

    def _compose(self) -> None:
        if self.mode is Mode.PLAY:
            # The reason stays on the board, so that a player can try to beat it.
            self._set_scene(replace(self.scene, reason=self.answer.reason, hint=self.attempt.hint))
            return
        scene = self.solved_scene()
        if self.illustrated and self.answer.outcome:
            scene = replace(self._illustration_of(scene), reason=scene.reason)
        if self.conceals_solution:
            scene = replace(scene, guided=False, reason=None)
        self._set_scene(scene)

    def _illustration_of(self, plain: Scene[Any]) -> Scene[Any]:
        """The plain scene stands in while the illustration is being made."""
        if self._illustration is None or not self._illustration[0].plays_like(plain):
            self._illustration = (plain, plain)
            if self._illustrating:
                self._illustrating.abandon()
            kind = self.kind
            self._illustrating = self._illustrator.submit(
                lambda job: (plain, kind.illustrate(plain, job.budget)),
                self._take_illustration,
                self._refuse_illustration,
                self.settings.budget(2),
            )
        return self._illustration[1]

    def _take_illustration(self, illustration: tuple[Scene[Any], Scene[Any]]) -> None:
        self._illustration = illustration
        self._compose()

    def _refuse_illustration(self, error: GridwrightError) -> None:
        self._illustration = None
        self.told.emit(str(error))
        self.set_illustrated(False)

    def _set_scene(self, scene: Scene[Any]) -> None:
        before, self.scene = self.scene, scene
        if not scene.plays_like(before):
            self.playback.load(scene.length, self.kind.pace)
        self.changed.emit()

    def _animate_move(self) -> None:
        if last := self.attempt.last_move:
            self._set_scene(Scene(last[0], cell_array([last[1]]), guided=False))
            self.playback.step_by(1)
        else:
            self._set_scene(Scene(self.attempt.position, guided=False))
