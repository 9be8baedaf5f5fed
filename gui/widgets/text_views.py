"""Views of long text."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QFontDatabase, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit


def code_font(font: QFont) -> QFont:
    result = QFont(font)
    result.setFamilies(["Consolas", "Menlo", QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
    return result


class _TextView(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        """A read-only view would lose Ctrl+C to the window's own Copy."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.matches(QKeySequence.StandardKey.Copy)
        ):
            event.accept()
            return True
        return super().event(event)


def text_view(name: str, text: str = "", editable: bool = False, prose: bool = False) -> QPlainTextEdit:
    view = _TextView(text)
    view.setAccessibleName(name)
    if not prose:
        view.setFont(code_font(view.font()))
        view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    view.setTabChangesFocus(True)
    if not editable:
        view.setReadOnly(True)
        view.setTextInteractionFlags(view.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
    return view


def excerpt(text: str, lines: int = 400, width: int = 400) -> str:
    """As much of a text as a view shows without stalling."""
    head = text[: lines * width].split("\n", lines)[:lines]
    shown = "\n".join(line if len(line) <= width else line[:width] + "…" for line in head)
    return shown if sum(map(len, head)) + len(head) >= len(text) else shown + "\n…"
