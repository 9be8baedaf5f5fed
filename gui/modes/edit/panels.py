"""The edit mode's panels: the form for the board's size and rules, and the bar for a selection."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QGridLayout,
    QMenu,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from ....engine.core.grid import bounds
from ....engine.core.messages import tr
from ....engine.core.puzzle import Puzzle
from ...board.kind import Controls, Count, Rule, RulesPanel
from ...widgets.actions import fill_menu
from ...widgets.controls import (
    action_button,
    add_field,
    combo,
    form,
    hbox,
    heading,
    label,
    menu_button,
    panel_check_box,
    show_row,
    spin,
    vbox,
)
from .commands import BoardCommands, CellClipboard
from .context import EditContext, Selection, show_only
from .selecting import Floating

_DOCUMENT_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo, QKeySequence.StandardKey.Paste)


class _ToolList(QFrame):
    """The tools of "More rules". Two columns keep its height, so that the fields above it stay where they are."""

    def __init__(self, actions: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("segments")
        self._buttons = {action: action_button(action, with_text=True) for action in actions}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 2, 2, 2)
        self._grid.setSpacing(1)
        for button in self._buttons.values():
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            button.setParent(self)

    def offer(self, actions: list[QAction]) -> None:
        show_only(self, actions)
        for place, action in enumerate(filter(actions.__contains__, self._buttons)):  # in the order of Tab
            self._grid.removeWidget(self._buttons[action])
            self._grid.addWidget(self._buttons[action], *divmod(place, 2))


class BoardForm(QFrame):
    """The fields of the board that is shown. Each is made when a board first needs it.

    "More rules" shows its fields in place of the usual ones, since a small screen has no room for both.
    """

    def __init__(self, context: EditContext, commands: BoardCommands) -> None:
        super().__init__()
        self._workspace, self._canvas, self._tools, _ = context
        self._form = form()
        self._fields: dict[Rule | Count, QSpinBox | QComboBox] = {}
        self._panels: dict[str, tuple[RulesPanel, _ToolList]] = {}  # by kind, each with its list of tools
        self._laid_out: tuple[Controls, bool] | None = None
        self._first_field: QWidget | None = None
        self._edits = [action_button(action) for action in (commands.invert, commands.scramble, commands.clear)]
        title = hbox(heading(tr("Board")), None, *self._edits, spacing=1)
        self._more = panel_check_box(tr("More rules"))
        self._more.toggled.connect(self._refresh)
        self._column = vbox(title, self._form, self._more, margin=16, spacing=6)
        self.setLayout(self._column)
        self._workspace.changed.connect(self._refresh)
        self._workspace.entry_switched.connect(partial(self._more.setChecked, False))
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus to the first field. A focus proxy would make Tab skip the buttons before it."""
        if self._first_field:
            self._first_field.setFocus(event.reason())

    def _make_field(self, field: Rule | Count) -> QSpinBox | QComboBox:
        if isinstance(field, Count):
            box = spin(field.least, field.most, field.least)
            box.valueChanged.connect(partial(self._set_count, field))
        else:
            box = combo((tr(text), str(value)) for value, text in field.choices.items())
            if field.picture:
                for index, choice in enumerate(field.choices):
                    box.setItemIcon(index, field.picture(choice))
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.currentIndexChanged.connect(partial(self._set_rule, field))
        add_field(self._form, tr(field.label), box)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.installEventFilter(self)
        return box

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        """Leave undo and paste to the document, and keep a passing wheel from editing the board."""
        if event.type() == QEvent.Type.Wheel:
            return field is not QApplication.focusWidget()
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            opens_list = isinstance(field, QComboBox) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            event.setAccepted(opens_list)
            return opens_list or any(map(event.matches, _DOCUMENT_KEYS))
        if leaving := event.key() == Qt.Key.Key_Escape:
            self._canvas.setFocus()
        return leaving

    def _set_count(self, count: Count, value: int) -> None:
        self._workspace.edit(tr(count.label), lambda puzzle: count.applied(puzzle, value))
        self._refresh()

    def _set_rule(self, rule: Rule, index: int) -> None:
        choice = list(rule.choices)[index]

        def change(puzzle: Puzzle) -> Puzzle:
            changed = rule.applied(puzzle, choice)
            if rule.of(changed) != choice:  # a choice such as "Other" is made under "More rules"
                self._more.setChecked(True)
            return changed

        self._workspace.edit(tr(rule.label), change)
        self._refresh()

    def _refresh(self) -> None:
        puzzle, controls = self._workspace.puzzle, self._tools.controls
        is_open = bool(controls.more_tools) and self._more.isChecked()
        fields = controls.more_fields if is_open else controls.fields
        if self._laid_out != (controls, is_open):
            self._laid_out = controls, is_open
            self._more.setVisible(bool(controls.more_tools))
            self._lay_out(fields, self._show_more_rules(controls, is_open))
        for field in fields:
            box, value = self._fields[field], field.of(puzzle)
            with QSignalBlocker(box):
                if isinstance(box, QComboBox):
                    box.setCurrentIndex(box.findData(str(value)))
                elif box.value() != value:  # setting it would wipe digits that are being typed
                    box.setValue(int(value))
        if is_open:
            self._panels[self._workspace.kind.id][0].show_puzzle(puzzle)

    def _lay_out(self, fields: tuple[Rule | Count, ...], extras: list[QWidget]) -> None:
        """Show just these fields, in this order for the eye and for Tab. Tab goes on to the extras."""
        for field in fields:
            if field not in self._fields:
                self._fields[field] = self._make_field(field)
        boxes = [self._fields[field] for field in fields]
        for box in self._fields.values():
            show_row(self._form, box, box in boxes)
        for box in boxes:
            title = self._form.labelForField(box)
            self._form.takeRow(box)
            self._form.addRow(title, box)
        stops = [*boxes, *extras, self._more]
        self._first_field = stops[0]
        for first, second in pairwise([self._edits[-1], *stops]):
            self.setTabOrder(first, second)

    def _show_more_rules(self, controls: Controls, is_open: bool) -> list[QWidget]:
        """Show or hide the kind's own panel, and return its controls if it is shown."""
        kind = self._workspace.kind
        for owner, (panel, _) in self._panels.items():
            panel.setVisible(is_open and owner == kind.id)
        if not is_open:
            return []
        if kind.id not in self._panels:
            tools = _ToolList(self._tools.actions_of(kind.tools))
            self._panels[kind.id] = kind.more_rules(self._workspace.edit, tools), tools
            self._column.insertWidget(self._column.indexOf(self._more), self._panels[kind.id][0])
        panel, tools = self._panels[kind.id]
        tools.offer(self._tools.actions_of(controls.more_tools))
        return [each for each in panel.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]


class SelectionBar(QFrame):
    """The commands for a selection or a floating part. It takes the playback bar's place while there is one."""

    def __init__(
        self, selection: Selection, floating: Floating, commands: BoardCommands, clipboard: CellClipboard
    ) -> None:
        super().__init__()
        self._selection, self._floating = selection, floating
        self._size = label(role="muted")
        self._size.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        fill = menu_button("fill", tr("Fill"), fill_menu(QMenu(self), *commands.fills))
        commands.fills[0].enabledChanged.connect(fill.setEnabled)
        groups = (
            hbox(*map(action_button, (clipboard.cut, clipboard.copy_cells, commands.stamp)), spacing=2),
            hbox(*map(action_button, (commands.rotate_right, commands.mirror, commands.flip)), spacing=2),
            hbox(action_button(commands.invert), fill, *map(action_button, (commands.crop, commands.clear)), spacing=2),
        )
        layout = hbox(*groups, self._size, action_button(commands.deselect), margin=8, spacing=8)
        layout.setStretchFactor(self._size, 1)
        self._size.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        for source in (selection, floating):
            source.changed.connect(self._refresh)

    def _refresh(self) -> None:
        area = self._floating.area if self._floating.active else self._selection.area
        if area is not None:
            rows, cols = area[bounds(area)].shape
            self._size.setText(f"{rows} × {cols}")
