"""The menus."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from ...engine.core.messages import tr
from ...engine.core.puzzle import Puzzle
from ..board.kind import Kind
from ..files.clipboard import Clipboard
from ..files.commands import FileCommands
from ..files.examples import Gallery, StartChooser
from ..generate import GenerateDialog, HarderDialog
from ..kinds import KINDS
from ..modes.switch import Modes
from ..panels.puzzle_list import PuzzleListView
from ..widgets.actions import escape_menu_text, fill_menu, make_action
from ..widgets.dialogs import run_dialog
from ..workspace.workspace import Workspace
from .areas import ProblemArea, SidePanel
from .dialogs import HelpDialog, SettingsDialog
from .export import Exporter

_ZOOM = 1.4


@dataclass
class Menus:
    window: QMainWindow
    workspace: Workspace
    modes: Modes
    files: FileCommands
    puzzles: PuzzleListView
    side: SidePanel
    problem: ProblemArea
    exporter: Exporter
    present: QAction

    def __post_init__(self) -> None:
        clipboard = Clipboard(self.workspace, self.modes, self.files, self.puzzles.spans)
        new_puzzles = [
            self._action(tr(kind.new_label), partial(self._new_puzzle, kind), kind.new_shortcut)
            for kind in KINDS.values()
        ]
        generate = self._action(tr("&Generate…"), self._generate, "Ctrl+G")
        self.problem.tests_requested.connect(generate.trigger)
        self.modes.watch.commands.handout_requested.connect(partial(self.exporter.open, "handout"))
        copy = self._action(tr("&Copy"), clipboard.copy, "Ctrl+C")
        paste = self._action(tr("&Paste"), clipboard.paste, "Ctrl+V")
        examples = self._action(tr("E&xamples…"), lambda: run_dialog(Gallery(self.window, self.files.add_example)))
        adding = [
            self._action(tr("Add Fi&les…"), self.files.choose_and_add),
            self._action(tr("Add a Fol&der…"), partial(self.files.choose_and_add, folder=True)),
        ]
        self.add_menu = self._menu("", *new_puzzles, None, generate, examples, paste, None, *adding)
        bar = self.window.menuBar()
        for menu in (
            self._file(examples, adding),
            self._edit(copy, paste),
            self._view(),
            self._puzzle(new_puzzles, generate),
        ):
            bar.addMenu(menu)
        of_list = self._menu("", copy, paste, None, *self.puzzles.actions(), None, *new_puzzles)
        viewport = self.puzzles.viewport()
        self.puzzles.customContextMenuRequested.connect(lambda place: of_list.popup(viewport.mapToGlobal(place)))
        bar.addMenu(self._judge())
        rules = self._action(tr("&Rules and Shortcuts"), lambda: run_dialog(HelpDialog(self.window)), "F1")
        bar.addMenu(self._menu(tr("&Help"), rules))

    def _action(self, text: str, handler: Callable[[], object], keys: str = "") -> QAction:
        return make_action(self.window, text, handler, keys)

    def _menu(self, title: str, *items: QAction | QMenu | None) -> QMenu:
        return fill_menu(QMenu(title, self.window), *items)

    def _submenu(self, title: str, *items: QAction | None) -> QMenu:
        """A menu that is hidden while none of its items can be used."""
        menu, actions = self._menu(title, *items), list(filter(None, items))

        def refresh() -> None:
            menu.menuAction().setVisible(any(action.isEnabled() for action in actions))

        for action in actions:
            action.enabledChanged.connect(refresh)
        refresh()
        return menu

    def _generate(self) -> None:
        run_dialog(GenerateDialog(self.window, self.workspace, self.modes))

    def _new_puzzle(self, kind: Kind[Any]) -> None:
        if starts := kind.starts():
            run_dialog(StartChooser(self.window, tr("New Puzzle"), starts, self._add_puzzle))
        else:
            self._add_puzzle(kind.blank())

    def _add_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzles.add(puzzle)
        self.modes.canvas.setFocus()

    def _file(self, examples: QAction, adding: list[QAction]) -> QMenu:
        files, action = self.files, self._action
        recent = self._menu(tr("Open &Recent"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        settings = action(
            tr("Se&ttings…"), lambda: run_dialog(SettingsDialog(self.window, self.workspace.settings)), "Ctrl+,"
        )
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        leave = action(tr("&Quit"), QApplication.closeAllWindows, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return self._menu(
            tr("&File"),
            action(tr("&New"), files.new, "Ctrl+N"),
            action(tr("&Open…"), files.choose_and_open, "Ctrl+O"),
            action(tr("Open a &Folder…"), partial(files.choose_and_open, folder=True)),
            recent,
            examples,
            *adding,
            None,
            action(tr("&Save"), files.save, "Ctrl+S"),
            action(tr("Save &As…"), files.save_as, "Ctrl+Shift+S"),
            None,
            self.exporter.action,
            self.exporter.again,
            None,
            settings,
            leave,
        )

    def _judge(self) -> QMenu:
        action, side = self._action, self.side
        return self._menu(
            tr("&Judge"),
            action(tr("&Check My Program…"), lambda: side.check.set_up(), "Ctrl+K"),
            action(tr("&Run It on This Board"), lambda: side.check.run_on_board(), "Ctrl+Shift+K"),
            None,
            action(tr("Set a &Problem"), self.problem.toggle, "Ctrl+J"),
        )

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.workspace.settings.recent_files():
            menu.addAction(make_action(menu, escape_menu_text(str(path)), partial(self.files.open, path)))
        if menu.isEmpty():
            menu.addAction(tr("No recent files")).setEnabled(False)

    def _edit(self, copy: QAction, paste: QAction) -> QMenu:
        edit = self.modes.edit
        commands, rows, columns = edit.commands, edit.lines.of_rows, edit.lines.of_columns
        turns = commands.rotate_right, commands.rotate_left, commands.mirror, commands.flip
        of_selection = commands.deselect, commands.pick_up, commands.stamp, commands.crop
        shared = (
            *(edit.clipboard.cut, copy, paste, None),
            commands.select_all,
            self._submenu(tr("&Selection"), *of_selection),
            None,
            self._submenu(tr("Rotate and &Mirror"), *turns),
            self._submenu(tr("R&ows and Columns"), *rows, None, *columns),
            self._submenu(tr("&Fill"), *commands.fills, None, commands.scramble),
            commands.invert,
            commands.clear,
            *commands.of_kinds,
        )
        popups = {None: self._menu("", *shared), 0: self._menu("", *rows), 1: self._menu("", *columns)}
        edit.menu_requested.connect(lambda place, axis: popups[axis].popup(place))
        tools = self._submenu(tr("Too&l"), *edit.tools.menu_items())
        return self._menu(
            tr("&Edit"), self.modes.undo, self.modes.redo, None, *shared, None, tools, edit.tools.symmetry_menu
        )

    def _view(self) -> QMenu:
        canvas, settings = self.modes.canvas, self.workspace.settings
        action = partial(make_action, self.window, settles=False)
        solution = action(tr("Show the &Solution While Editing"), self._toggle_solution, "Ctrl+L")
        solution.setCheckable(True)
        menu = self._menu(
            tr("&View"),
            *self.modes.choices.values(),
            None,
            action(tr("Zoom &In"), partial(canvas.zoom, _ZOOM), "Ctrl+=; Ctrl++"),
            action(tr("Zoom &Out"), partial(canvas.zoom, 1 / _ZOOM), "Ctrl+-"),
            action(tr("&Fit the Board"), canvas.fit, "Ctrl+0"),
            None,
            solution,
            self.modes.edit.overlay.toggle,
            None,
            self.modes.watch.camera.follow,
            self.modes.watch.commands.teach,
            self.present,
        )
        menu.aboutToShow.connect(lambda: solution.setChecked(settings.show_solution))
        return menu

    def _toggle_solution(self) -> None:
        self.workspace.settings.show_solution = not self.workspace.settings.show_solution

    def _puzzle(self, new_puzzles: list[QAction], generate: QAction) -> QMenu:
        puzzles, action, watch = self.puzzles, self._action, self.modes.watch.commands
        delete = action(tr("Dele&te"), puzzles.delete, "Del; Backspace")
        delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # on the board, the key erases a cell
        of_list = [
            action(tr("&Duplicate"), puzzles.duplicate, "Ctrl+D"),
            action(tr("Re&name"), puzzles.rename, "F2"),
            action(tr("Move &Up"), partial(puzzles.shift, down=False), "Alt+Up"),
            action(tr("Move Do&wn"), partial(puzzles.shift, down=True), "Alt+Down"),
            delete,
        ]
        puzzles.add_row_actions(of_list)
        harder = action(
            tr("Make It &Harder…"),
            lambda: run_dialog(HarderDialog(self.window, self.workspace)),
            "Ctrl+Shift+H",
        )
        self.modes.edit.commands.add(harder)
        return self._menu(
            tr("&Puzzle"),
            *new_puzzles,
            generate,
            harder,
            action(tr("Sort &by Difficulty"), puzzles.sort_by_difficulty),
            None,
            *of_list,
            None,
            action(tr("Previous Puzzle"), partial(puzzles.step, -1), "Ctrl+PgUp"),
            action(tr("Next Puzzle"), partial(puzzles.step, 1), "Ctrl+PgDown"),
            None,
            self._submenu(tr("&Solution"), watch.copy, watch.paste, None, watch.keep, watch.play_on),
            self.modes.play.hint,
            self.modes.play.restart,
        )
