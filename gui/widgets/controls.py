"""Labels, layouts, buttons, fields and tables in the program's style. Labels always show plain text."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QKeyEvent, QKeySequence, QPainter, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QMenu,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QTableView,
    QToolButton,
    QWidget,
)

from .actions import after_settling
from .theme import set_icon

Role = Literal["", "muted", "heading", "strong", "good", "bad", "warning", "hint", "code", "primary"]
Item = QWidget | QLayout | None  # None stretches
Index = QModelIndex | QPersistentModelIndex

_TAB_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


def set_role(widget: QWidget, role: Role) -> None:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def scaled_font(font: QFont, scale: float, bold: bool = False) -> QFont:
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * scale)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


def label(text: str = "", role: Role = "", wrap: bool = False, scale: float = 1) -> QLabel:
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if scale != 1:
        result.setFont(scaled_font(result.font(), scale))
    return result


def show_text(target: QLabel, text: str, role: Role | None = None) -> None:
    """Set a label's text, and hide the label while that is empty."""
    target.setText(text)
    target.setVisible(bool(text))
    if role is not None:
        set_role(target, role)


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading", scale=0.85)


def colour_square(colour: str) -> QPixmap:
    square = QPixmap(18, 18)
    square.fill(QColor("gray"))  # a rim, for a colour like the background's
    with QPainter(square) as painter:
        painter.fillRect(1, 1, 16, 16, QColor(colour))
    return square


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def _box(direction: QBoxLayout.Direction, items: Iterable[Item], margin: int, spacing: int) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def hbox(*items: Item, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, margin, spacing)


def vbox(*items: Item, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, margin, spacing)


def panel(layout: QLayout, name: str = "panel") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def button(text: str, on_click: Callable[[], object], role: Role = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.clicked.connect(after_settling(result, on_click))
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    result = QToolButton()
    set_icon(result, icon)
    result.setIconSize(QSize(18, 18))
    result.setToolTip(name)
    result.setAccessibleName(name)
    if on_click:
        result.clicked.connect(after_settling(result, on_click))
    return result


def action_button(action: QAction, with_text: bool = False) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(action)
    result.setIconSize(QSize(18, 18))
    result.setAccessibleName(action.iconText())
    if with_text:
        style = Qt.ToolButtonStyle
        result.setToolButtonStyle(
            style.ToolButtonTextOnly if action.icon().isNull() else style.ToolButtonTextBesideIcon
        )
    return result


def menu_button(icon: str, name: str, menu: QMenu) -> QToolButton:
    result = icon_button(icon, name)
    result.setMenu(menu)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    # The menu takes the mouse, so the button never learns that it left and would stay lit.
    menu.aboutToHide.connect(partial(result.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))
    return result


class Segments(QFrame):
    """A row of joined buttons. The arrow keys move along it, and Tab leaves it."""

    def __init__(self, *buttons: QToolButton, role: Role = "") -> None:
        super().__init__()
        self._buttons = buttons
        self.setObjectName("segments")
        self.setProperty("role", role)
        self.setLayout(hbox(*buttons, margin=2, spacing=2))
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _TAB_KEYS:
            usable = [each for each in self._buttons if each.isVisible() and each.isEnabled()]
            is_forward = event.key() == Qt.Key.Key_Tab and not event.modifiers()
            usable[-1 if is_forward else 0].setFocus()  # Qt then moves on from that end
        return False


def segments(actions: Iterable[QAction], with_text: bool = True, role: Role = "") -> Segments:
    return Segments(*(action_button(action, with_text) for action in actions), role=role)


def combo(choices: Iterable[tuple[str, Any]], current: Any = None) -> QComboBox:
    result = QComboBox()
    result.setItemDelegate(QStyledItemDelegate(result))
    result.setMaxVisibleItems(16)
    for text, value in choices:
        result.addItem(text, value)
    result.setCurrentIndex(max(0, result.findData(current)))
    return result


def spin(low: int, high: int, value: int, suffix: str = "") -> QSpinBox:
    result = QSpinBox()
    result.setRange(low, high)
    result.setValue(value)
    result.setSuffix(suffix)
    result.setKeyboardTracking(False)
    return result


def seconds_spin(value: float) -> QDoubleSpinBox:
    result = QDoubleSpinBox(decimals=1, minimum=0.1, maximum=600, suffix=" s")
    result.setKeyboardTracking(False)
    result.setValue(value)
    return result


def check_box(text: str, checked: bool) -> QCheckBox:
    result = QCheckBox(text)
    result.setChecked(checked)
    return result


def panel_check_box(text: str = "") -> QCheckBox:
    """A check box beside the board. A click on it leaves the keyboard's focus where it is."""
    result = QCheckBox(text)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return result


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(7)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields:
        add_field(layout, name, field)
    return layout


def show_row(layout: QFormLayout, field: QWidget, visible: bool) -> None:
    if layout.isRowVisible(field) != visible:  # setting it lays the form out again, changed or not
        layout.setRowVisible(field, visible)


def add_field(layout: QFormLayout, name: str, field: QWidget) -> None:
    title = label(name, "muted")
    title.setBuddy(field)
    if not isinstance(field, QLabel):  # a label is one line high, and its own text is what a screen reader should say
        title.setMinimumHeight(30)  # level with the text of a field
        field.setAccessibleName(name)
    layout.addRow(title, field)


class ProgressBar(QProgressBar):
    """A thin bar. With no fraction it is a busy indicator."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextVisible(False)
        self.show_fraction(None)

    def show_fraction(self, fraction: float | None) -> None:
        self.setRange(0, 0 if fraction is None else 1000)
        self.setValue(round(1000 * min(1, fraction or 0)))


def code_font(font: QFont) -> QFont:
    result = QFont(font)
    result.setFamilies(["Consolas", "Menlo", QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
    return result


class _TextView(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        """Keep Ctrl+C, which a read-only view would lose to the window's own Copy."""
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
    """The start of a long text: as much as a view shows without stalling."""
    head = text[: lines * width].split("\n", lines)[:lines]
    shown = "\n".join(line if len(line) <= width else line[:width] + "…" for line in head)
    return shown if sum(map(len, head)) + len(head) >= len(text) else shown + "\n…"


def set_up_list(table: QTableView, name: str, row_height: int) -> None:
    """Style a table as a list of one column. A QListView would stall on a million rows."""
    table.setAccessibleName(name)
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(row_height)
    table.horizontalHeader().hide()
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def set_up_grid(table: QTableView, name: str) -> None:
    """Style a table of several columns, with one line of text a row."""
    set_up_list(table, name, table.fontMetrics().height() + 10)
    table.setObjectName("grid")
    table.setWordWrap(False)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    header = table.horizontalHeader()
    header.show()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setHighlightSections(False)
    header.setStretchLastSection(True)
