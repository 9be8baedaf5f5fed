"""Cells on the clipboard. Other programs get their text; pasted here, they keep their shape and pieces."""

from typing import ClassVar

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from ....engine.core.grid import mask_lines
from ....engine.core.messages import tr
from ....engine.core.puzzle import Puzzle
from ....engine.editing.clip import Clip, without_clip
from ...widgets.actions import make_action
from ...workspace.workspace import Workspace
from .editor import Editor
from .floating import Floating
from .selection import Selection


class CellClipboard(QObject):
    _copied: ClassVar[dict[str, Clip]] = {}  # the last copy by its text, for all windows

    def __init__(self, workspace: Workspace, editor: Editor, selection: Selection, floating: Floating) -> None:
        super().__init__(editor)
        self._workspace, self._editor, self._selection, self._floating = workspace, editor, selection, floating
        self.cut = make_action(self, tr("Cu&t"), self._cut, "Ctrl+X", "cut")
        self.copy_cells = make_action(self, tr("Copy"), self.copy, icon="copy")
        self._refresh()
        selection.changed.connect(self._refresh)

    def _refresh(self) -> None:
        for action in (self.cut, self.copy_cells):
            action.setEnabled(self._selection.area is not None)

    def forget(self) -> None:
        self._copied.clear()

    def copy(self) -> None:
        clip = Clip.of(self._workspace.puzzle, self._selection.area_or_all())
        text = "\n".join([*mask_lines(clip.codes, self._workspace.kind.letters), ""])
        self.forget()
        self._copied[text] = clip
        QApplication.clipboard().setText(text)
        rows, cols = clip.area.shape
        self._workspace.notice.emit(tr("Copied {rows} × {cols} cells.", rows=rows, cols=cols))

    def _cut(self) -> None:
        self.copy()
        self._editor.change(tr("Cut"), lambda puzzle: without_clip(puzzle, self._selection.area_or_all()))

    def paste(self) -> bool:
        """Whether the clipboard held cells."""
        if clip := self._copied.get(QApplication.clipboard().text()):
            self._float(clip)
        return clip is not None

    def paste_board(self, puzzle: Puzzle) -> None:
        self._float(Clip.of(puzzle, np.ones((puzzle.rows, puzzle.cols), np.bool_)))

    def _float(self, clip: Clip) -> None:
        self._editor.editing.emit()
        self._floating.paste(tr("Paste"), clip)
