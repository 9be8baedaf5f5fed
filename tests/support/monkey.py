"""A random user of the window. It finds the menus, buttons and fields that are on screen, so new ones are tried too."""

import random
from collections import Counter
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QTabBar,
    QTableView,
    QToolButton,
    QWidget,
)

from gridwright.gui.workspace.tasks import TaskDialog
from support.driver import CTRL, LEFT, PLAIN, RIGHT, SHIFT, naming, pump

KEYS = """Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 1 2 3 4 5 6 7 8 9 0
B L R H H F5 Space Space Return Esc Del Home End PgUp PgDown
Up Down Left Right Shift+Up Shift+Right Ctrl+Left Ctrl+R Ctrl+T Ctrl+I Ctrl+Shift+G Ctrl+Shift+I Ctrl+Shift+E Ctrl+L
Ctrl+Shift+Backspace Ctrl+= Ctrl+- Ctrl+0 Ctrl+D Alt+Up Alt+Down Ctrl+PgUp Ctrl+PgDown Ctrl+Shift+N
S S S O F M T W Shift+F Ctrl+A Ctrl+Shift+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Shift+X Shift+Alt+Down Ctrl+Del Ctrl+Shift+Del
Ctrl+Shift+Up Ctrl+Shift+Down Ctrl+Shift+Left Ctrl+Shift+Right Ctrl+Shift+R Ctrl+Shift+T F7 F7 C Ctrl+J
"""
PASTES = [
    "2\n3\n4 3 2\n4\n1 0 0 0\n",
    "@..\n.H<\n",
    "edges: wrapped\n1_0\n011\n110\n",
    "states: 3\nflips: x\n120\n0+2\n",
    "\tA\tB\n1\t0\t2\n2\t1\t1\n",
    "shape: hexagons\n 0 1\n1 0 1\n 1 0\n",
    "not a board",
]
TYPED = ["A", "b -> c", "1", "3", "<i>", "$", "*", "&"]
# These replace the document or the window, or change the computer's own menu. The test saves when it chooses.
LEFT_ALONE = ("New", "Open", "Open a Folder", "Open Recent", "Save", "Save As", "Settings", "Quit")
CONTROLS = (QAbstractButton, QComboBox, QSpinBox, QSlider, QTabBar, QAbstractItemView, QLineEdit, QPlainTextEdit)


def menu_commands(holder, menus):
    """The commands that a user could choose now. `menus` has the submenu of each action that opens one."""
    for action in holder.actions():
        is_offered = action.isVisible() and action.isEnabled() and not action.isSeparator()
        if is_offered and action.iconText().rstrip("…") not in LEFT_ALONE:
            yield from menu_commands(menus[action], menus) if action in menus else [action]


class Monkey:
    def __init__(self, app, folder, seed):
        """What it exports goes into `folder`."""
        self.app, self.folder, self.rng = app, folder, random.Random(seed)
        self.weights = {self.stroke: 28, self.key: 42, self.use_control: 16, self.command: 9, self.hover: 5}
        self.weights |= {self.rim: 4, self.turn_to_a_row: 7, self.paste: 2, self.type_name: 2, self.float_part: 2}
        self.weights |= {self.cancel: 2, self.wait: 4}
        self.dialogs = Counter()
        self.log = []  # the actions, to tell how a failure came about

    def act(self):
        self.app.canvas.setFocus()
        (action,) = self.rng.choices(list(self.weights), list(self.weights.values()))
        with self.answering_dialogs():
            self.log.append(action.__name__)
            action()
            pump()
            if menu := QApplication.activePopupWidget():
                menu.close()

    def note(self, choice):
        self.log[-1] += f" {choice!r}"
        return choice

    def any_cell(self):
        board = self.app.canvas.board
        return self.rng.randrange(board.rows), self.rng.randrange(board.cols)

    def stroke(self):
        rng, cells = self.rng, [self.any_cell() for _ in range(self.rng.randint(1, 4))]
        if paths := [path for path in self.app.workspace.puzzle.pieces().values() if path and rng.random() < 0.2]:
            cells[0] = self.app.canvas.board.clamped(rng.choice(paths[0]))
        button, keys = rng.choice([LEFT, LEFT, LEFT, RIGHT]), rng.choice([PLAIN] * 4 + [SHIFT, CTRL])
        self.app.drag(*self.note(cells), button=self.note(button), keys=keys)

    def hover(self):
        self.app.hover(self.note(self.any_cell()))

    def rim(self):
        """On a ruler or a grip."""
        view, rng = self.app.canvas.view, self.rng
        along, off = rng.uniform(0, 3) * view.cell, -rng.choice([4, 18])
        start = QPointF(view.left, view.top) + QPointF(*rng.sample([along, off], 2))
        end = start + QPointF(rng.uniform(-1, 1), rng.uniform(-1, 1)) * view.cell * rng.randrange(2)
        self.app.drag_points(start, end, button=rng.choice([LEFT, LEFT, RIGHT]))

    def key(self):
        self.app.keys(self.note(self.rng.choice(KEYS.split())))

    def command(self):
        menus = {menu.menuAction(): menu for menu in self.app.window.findChildren(QMenu)}
        action = self.rng.choice(list(menu_commands(self.app.window.menuBar(), menus)))
        self.note(action.iconText())
        action.trigger()

    def turn_to_a_row(self):
        self.app.document.select(self.note(self.rng.randrange(len(self.app.document.puzzles))))

    def float_part(self):
        self.app.keys("Ctrl+1", "S")
        self.stroke()
        self.app.keys(self.note(self.rng.choice("MT")))
        self.hover()

    def type_name(self):
        self.app.keys(self.note(self.rng.choice(["9", "F2"])))
        if not isinstance(QApplication.focusWidget(), QLineEdit):
            self.stroke()
        if isinstance(focus := QApplication.focusWidget(), QLineEdit):
            QTest.keyClicks(focus, self.note(self.rng.choice(TYPED)))

    def paste(self):
        self.app.paste(self.note(self.rng.choice(PASTES)))

    def cancel(self):
        self.app.workspace.solver.stop()

    def wait(self):
        self.app.settle()

    def use_control(self, within=None):
        rng, parts = self.rng, (within or self.app.window).findChildren(QWidget)
        shown = [part for part in parts if isinstance(part, CONTROLS) and part.isVisible() and part.isEnabled()]
        if not (shown := [part for part in shown if not isinstance(part.parent(), QSpinBox | QAbstractItemView)]):
            return
        control = rng.choice(shown)
        self.note(control.accessibleName() or control.property("text") or type(control).__name__)
        match control:
            case QToolButton() if control.popupMode() == QToolButton.ToolButtonPopupMode.InstantPopup:
                pass  # its menu would wait for a choice, and its commands are in the menu bar too
            case QAbstractButton():
                control.click()
            case QSpinBox():
                control.setValue(self.note(rng.randint(1, 12)))
            case QSlider():
                control.setValue(rng.randint(control.minimum(), control.maximum()))
            case QTabBar():
                control.setCurrentIndex(rng.randrange(control.count()))
            case QComboBox():
                QTest.keyClick(control, rng.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down]))
            case QTableView() if control.isSortingEnabled() and rng.random() < 0.3:
                control.horizontalHeader().setSortIndicator(rng.randrange(-1, 10), rng.choice(list(Qt.SortOrder)))
            case QAbstractItemView():
                size = control.viewport().size()
                place = QPoint(rng.randint(1, max(1, size.width() - 1)), rng.randint(1, max(1, size.height() // 2)))
                QTest.mouseClick(control.viewport(), LEFT, rng.choice([PLAIN, PLAIN, SHIFT, CTRL]), place)
            case QLineEdit() | QPlainTextEdit():
                control.setFocus()
                QTest.keyClicks(control, self.note(rng.choice(TYPED)))

    @contextmanager
    def answering_dialogs(self):
        """Use a few controls of each dialog that opens, and then accept or cancel it."""
        timer, seen, failures = QTimer(), [], []

        def answer(dialog):
            try:
                self.answer(dialog)
            except Exception as error:
                failures.append(error)
                dialog.done(0)

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog and dialog not in seen:
                seen.append(dialog)
                QTimer.singleShot(0, dialog, lambda: answer(dialog))  # its own timer, as this may open another

        timer.timeout.connect(look)
        timer.start(2)
        try:
            yield
        finally:
            timer.stop()
        if failures:
            raise failures[0]

    def answer(self, dialog):
        self.dialogs[self.note(type(dialog).__name__)] += 1
        if isinstance(dialog, QFileDialog) and dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            naming(self.folder / f"export-{self.dialogs.total()}")(dialog)
        elif not isinstance(dialog, QFileDialog | QPrintDialog | TaskDialog):
            for _ in range(self.rng.randint(1, 5)):
                if dialog.isVisible():
                    self.use_control(dialog)
            if dialog.isVisible():
                QTest.keyClick(dialog, Qt.Key.Key_Return)
        dialog.reject()
