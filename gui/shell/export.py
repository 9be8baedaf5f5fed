"""The Export dialog, with a page for each kind of export, and repeating the last export."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QPushButton, QToolButton, QWidget

from ...engine.core.messages import tr, tr_later
from ...engine.document.puzzle_list import PuzzleList
from ..judge.text_page import TextPage
from ..modes.switch import Modes
from ..widgets.actions import escape_menu_text, exclusive, make_action, set_action_text
from ..widgets.controls import button, combo, form, hbox, panel, segments, vbox
from ..widgets.dialogs import Banner, Dialog, run_dialog
from ..workspace.choosers import may_write, path_to_overwrite
from ..workspace.document import Origin, digest_of, digest_on_disk
from ..workspace.export_page import Choices, ExportPage
from ..workspace.workspace import Workspace

_KINDS = {
    "text": tr_later("Judge text"),
    "package": tr_later("Package"),
    "picture": tr_later("Picture"),
    "animation": tr_later("Animation"),
    "worksheet": tr_later("Worksheet"),
    "handout": tr_later("Handout"),
    "page": tr_later("Web page"),
}


def _new_page(kind: str, workspace: Workspace, modes: Modes) -> ExportPage:
    """Each page is imported on first use, since Pillow and the packages are slow to import."""
    match kind:
        case "package":
            from ..judge.package_page import PackagePage

            return PackagePage(workspace)
        case "picture" | "animation":
            from ..share.picture_page import PicturePage

            return PicturePage(workspace, modes, is_moving=kind == "animation")
        case "worksheet":
            from ..share.worksheet import WorksheetPage

            return WorksheetPage(workspace)
        case "handout":
            from ..share.handout import HandoutPage

            return HandoutPage(workspace, modes.timeline.show)
        case "page":
            from ..share.web_page import WebPage

            return WebPage(workspace)
    return TextPage(workspace)


@dataclass(frozen=True)
class LastExport:
    kind: str
    scope: str = ""
    choices: Choices = field(default_factory=dict)
    command: str = ""  # the label of what was done in place of saving
    files: tuple[Origin, ...] = ()  # the one that the user named comes first


class ExportDialog(Dialog):
    exported = Signal(LastExport, str)  # with its notes
    problem_requested = Signal()

    def __init__(
        self, parent: QWidget, workspace: Workspace, modes: Modes, selected: list[range], last: LastExport | None
    ) -> None:
        super().__init__(parent, tr("Export"))
        self._workspace, self._modes, self._last = workspace, modes, last
        self._pages: dict[str, ExportPage] = {}
        self._kind = ""
        self._buttons: list[QPushButton] = []
        self._puzzles, current = workspace.document.puzzles, workspace.document.row
        if workspace.is_unlisted:
            self._puzzles, current, selected = PuzzleList([workspace.entry]), 0, [range(1)]
        total, self._selected = len(self._puzzles), sum(map(len, selected))
        self._scopes = {"one": [range(current, current + 1)], "some": selected, "all": [range(total)]}
        scopes = [(tr("This puzzle"), "one")]
        if 1 < self._selected < total:
            scopes.append((tr("The {n:,} selected puzzles", n=self._selected), "some"))
        if total > 1:
            scopes.append((tr("All {n:,} puzzles", n=total), "all"))
        self._scope = combo(scopes)
        self._scope_row = panel(form((tr("Puzzles"), self._scope)))
        show = modes.timeline.show
        has_tests = bool(workspace.document.problem) or not workspace.is_unlisted
        applies = {"package": has_tests, "animation": show.length > 0, "handout": show.is_lesson}
        self._tabs = {
            kind: make_action(self, tr(title), partial(self.show_page, kind))
            for kind, title in _KINDS.items()
            if applies.get(kind, True)
        }
        self._tab_bar = segments(exclusive(self, self._tabs).values())
        head = hbox(self._tab_bar, None, self._scope_row)
        head.addStrut(self._scope_row.sizeHint().height())  # so that nothing shifts on a page with no scope
        self._body, self._commands = vbox(), hbox()
        self._save = self.lay_out(head, self._body, accept=" ", others=(panel(self._commands),))
        self.resize(880, 600)
        self._scope.currentIndexChanged.connect(self._follow_scope)

    @property
    def _page(self) -> ExportPage:
        return self._pages[self._kind]

    def show_page(self, kind: str) -> None:
        """Show this kind's page, or the first if it does not apply."""
        if self._pages:
            self._page.hide()
        self._kind = kind if kind in self._tabs else "text"
        self._tabs[self._kind].setChecked(True)
        self._tab_bar.findChildren(QToolButton)[list(self._tabs).index(self._kind)].setFocus()
        if self._kind not in self._pages:
            self._add_page()
        self._page.show()
        self._save.setText(tr(self._page.save_label))
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [button(text, partial(self._perform, text)) for text in self._page.commands]
        for each in self._buttons:
            each.setAutoDefault(False)
            self._commands.addWidget(each)
        self._scope_row.setVisible(bool(self._page.usual_scope) and self._scope.count() > 1)
        with QSignalBlocker(self._scope):
            self._scope.setCurrentIndex(max(0, self._scope.findData(self._default_scope())))
        self._follow_scope()

    def _add_page(self) -> None:
        page = self._pages[self._kind] = _new_page(self._kind, self._workspace, self._modes)
        self._body.addWidget(page)
        for each in page.findChildren(QPushButton):
            each.setAutoDefault(False)
        if self._last and self._last.kind == self._kind:
            page.restore(self._last.choices, is_repeat=False)
        page.changed.connect(self._show_readiness)
        page.problem_requested.connect(self.reject)
        page.problem_requested.connect(self.problem_requested)

    def _default_scope(self) -> str:
        if self._selected > 1:
            return "all" if self._selected == len(self._puzzles) else "some"
        return self._workspace.settings.export_scope(self._kind) or self._page.usual_scope

    def _follow_scope(self) -> None:
        self._page.show_puzzles(self._puzzles, self._scopes[self._scope.currentData()])
        self._show_readiness()

    def _show_readiness(self) -> None:
        for each in (self._save, *self._buttons):
            each.setEnabled(self._page.is_ready)

    def repeat(self, last: LastExport) -> bool:
        """Do an export again, unseen. False if something has changed that the user must look at first."""
        self.show_page(last.kind)
        scope = self._scope.findData(last.scope) if self._page.usual_scope else 0
        if self._kind != last.kind or scope < 0:
            return False
        self._scope.setCurrentIndex(scope)
        self._page.restore(last.choices, is_repeat=True)
        self._page.finish_preparing()
        if not self._page.is_ready:
            return False
        if last.command:
            self._perform(last.command)
        elif path := path_to_overwrite(self._page.owner, self._workspace.tasks, last.files[0], self._page.choose_path):
            self._save_to(path)
        return True

    def _perform(self, command: str) -> None:
        if self._page.commands[command]():
            self._finish(command=command)

    def accept(self) -> None:
        if self._page.is_ready and (path := self._page.choose_path()):
            self._save_to(path)

    def _save_to(self, path: Path) -> None:
        if not (exported := self._page.export(path)):
            return
        ours = self._last.files if self._last else ()
        unnamed = (each for each in exported.files if each != path and Origin(each, digest_on_disk(each)) not in ours)
        is_agreed = all(may_write(self._page.owner, each) for each in unnamed)
        if not is_agreed or not self._workspace.tasks.write_files(exported.files):
            return
        if exported.contents:
            names = ", ".join(each.name for each in exported.files)
            self._workspace.notice.emit(tr("Saved {contents} as {names}.", contents=exported.contents, names=names))
        self._page.note_saved(exported)
        files = tuple(Origin(each, digest_of(data)) for each, data in exported.files.items())
        self._finish(files=files, notes=exported.notes)

    def _finish(self, command: str = "", files: tuple[Origin, ...] = (), notes: str = "") -> None:
        scope = self._scope.currentData()
        if not self._scope_row.isHidden() and self._selected == 1:
            self._workspace.settings.remember_scope(self._kind, scope)
        self._workspace.settings.export_kind = self._kind
        self.exported.emit(LastExport(self._kind, scope, self._page.choices(), command, files), notes)
        super().accept()


class Exporter(QObject):
    """Opens the dialog, and repeats what this document last exported."""

    problem_requested = Signal()

    def __init__(
        self, window: QWidget, workspace: Workspace, modes: Modes, selected: Callable[[], list[range]], banner: Banner
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._modes = window, workspace, modes
        self._selected, self._banner = selected, banner
        self._remembered: LastExport | None = None
        self.action = make_action(window, tr("&Export…"), self.open, "Ctrl+E")
        self.again = make_action(window, "", self._repeat, "Ctrl+Shift+J")
        workspace.document.loading.connect(partial(setattr, self, "_remembered", None))
        workspace.document.changed.connect(self._update_repeat_action)
        self._update_repeat_action()

    @property
    def _last(self) -> LastExport | None:
        """A package is remembered in the settings, so that it can be repeated after reopening."""
        document = self._workspace.document
        if self._remembered or not (problem := document.problem):
            return self._remembered
        package = self._workspace.settings.last_export(document.saved_path, problem.uuid, problem.target)
        return LastExport("package", files=(package,)) if package.path else None

    def _dialog(self) -> ExportDialog:
        dialog = ExportDialog(self._window, self._workspace, self._modes, self._selected(), self._last)
        dialog.exported.connect(self._remember)
        dialog.problem_requested.connect(self.problem_requested)
        return dialog

    def open(self, kind: str = "") -> None:
        dialog = self._dialog()
        dialog.show_page(kind or self._workspace.settings.export_kind)
        run_dialog(dialog)

    def _repeat(self) -> None:
        if not (last := self._last):
            self.open("package" if self._workspace.document.problem else "")
        elif (dialog := self._dialog()).repeat(last):
            dialog.deleteLater()
        else:
            run_dialog(dialog)

    def _remember(self, last: LastExport, notes: str) -> None:
        self._remembered = None if last.kind == "package" else last
        self._update_repeat_action()
        if notes or last.kind == "package":
            self._banner.show_message(notes)

    def _update_repeat_action(self) -> None:
        text, last = tr("Export Again"), self._last
        if last and last.command:
            text = tr("{command} Again", command=last.command.rstrip("…"))
        elif last and (path := last.files[0].path):
            name = self._window.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 160)
            text = escape_menu_text(tr("Export to {name}", name=name))
        self.again.setData(bool(last))
        set_action_text(self.again, text)
