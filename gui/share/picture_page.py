"""Exporting the board or a lesson as a picture or an animation."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, repeat
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from ...engine.core.messages import tr
from ..board.scene import Scene
from ..board.show import Show
from ..modes.switch import Modes
from ..modes.watch.controls import fill_speeds
from ..widgets.controls import check_box, combo, form, hbox, label, panel, show_row, spin, vbox
from ..widgets.theme import DARK, LIGHT, PAPER, colours
from ..workspace.export_page import Choices, Exported, ExportPage
from ..workspace.jobs import Job
from ..workspace.previews import Preview
from ..workspace.settings import PICTURE_SIDES
from ..workspace.workspace import Workspace
from .pictures import Frames, Picture, PictureStyle, gif_bytes

_PREVIEW_SIDE = 640
_THEMES = {"light": LIGHT, "dark": DARK, "paper": PAPER}


class PicturePage(ExportPage):
    def __init__(self, workspace: Workspace, modes: Modes, is_moving: bool) -> None:
        super().__init__(workspace)
        settings, self._is_moving = workspace.settings, is_moving
        self._show, step = modes.timeline.show, round(modes.watch.step)
        if modes.play.active and not is_moving:
            self._show, step = Show.of(Scene(modes.play.attempt.position)), 0
        length = self._show.length
        types = {".gif": tr("GIF animation")} if is_moving else {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
        self._type = combo((name, suffix) for suffix, name in types.items())
        self._side = spin(
            PICTURE_SIDES[0], PICTURE_SIDES[-1], settings.animation_side if is_moving else settings.picture_side, " px"
        )
        self._side.setSingleStep(100)
        themes = {"window": tr("As the window"), "light": tr("Light"), "dark": tr("Dark"), "paper": tr("For paper")}
        self._theme = combo(((name, key) for key, name in themes.items()), settings.picture_theme)
        self._step, self._first, self._last = spin(0, length, step), spin(0, length - 1, 0), spin(1, length, length)
        self._speed = combo([])
        fill_speeds(self._speed, self._show)
        self._speed.setCurrentIndex(self._speed.findData(modes.watch.playback.speed))
        self._coordinates = check_box(tr("Coordinates"), settings.picture_coordinates)
        self._solution = check_box(tr("Show the solution"), modes.current.reveals_solution)
        self._solution.setHidden(self._show.is_lesson)
        self._form = form(
            (tr("Format"), self._type),
            (tr("Board size"), self._side),
            (tr("Theme"), self._theme),
            (tr("At step"), self._step),
            (tr("From step"), self._first),
            (tr("To step"), self._last),
            (tr("Speed"), self._speed),
        )
        self._facts, self._preview = label(role="muted", wrap=True), Preview(QSize(480, 420))
        options = panel(vbox(self._form, self._coordinates, self._solution, None, self._facts, spacing=10))
        options.setFixedWidth(280)
        self.setLayout(hbox(self._preview, options, spacing=20))
        for field in (self._first, self._last, self._speed):
            show_row(self._form, field, is_moving)
        show_row(self._form, self._step, not is_moving and length > 0)
        show_row(self._form, self._type, not is_moving)
        self.commands = {} if is_moving else {tr("Copy Picture"): self._copy}
        self._remembered = {"type": self._type, "solution": self._solution, "speed": self._speed, "first": self._first}
        self._previewed: Iterator[tuple[Picture, float, int]] = iter(())  # with its step, and its time in hundredths
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next_frame)
        self._first.valueChanged.connect(lambda first: self._last.setMinimum(first + 1))
        for box in (self._theme, self._speed):
            box.currentIndexChanged.connect(self._refresh)
        for number in (self._side, self._step, self._first, self._last):
            number.valueChanged.connect(self._refresh)
        for choice in (self._coordinates, self._solution):
            choice.toggled.connect(self._refresh)

    def choices(self) -> Choices:
        """An animation that ran to the end does so again, however long the solution is by then."""
        return super().choices() | {"last": self._last.value() if self._last.value() < self._show.length else None}

    def restore(self, choices: Choices, is_repeat: bool) -> None:
        if is_repeat:  # or else they follow the window
            super().restore(choices, is_repeat)
            self._last.setValue(choices["last"] or self._show.length)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _picture(self, most: int = PICTURE_SIDES[-1]) -> Picture:
        show, theme = self._show, _THEMES.get(self._theme.currentData(), colours())
        if not show.is_lesson and not self._solution.isChecked():
            show = Show.of(replace(show.chapters[0].scene_at(0), guided=False, reason=None, note=""))
        return Picture(show, PictureStyle(min(most, self._side.value()), theme, self._coordinates.isChecked()))

    def _frames(self, picture: Picture) -> Frames:
        return Frames.plan(
            picture.show, self._first.value(), self._last.value(), self._speed.currentData(), picture.size
        )

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        picture, small = self._picture(), self._picture(_PREVIEW_SIDE)
        facts = tr("{width:,} × {height:,} pixels.", width=picture.size.width(), height=picture.size.height())
        if self._is_moving:
            frames = self._frames(picture)
            facts += "\n" + frames.summary
            self._previewed = cycle(zip(repeat(small), frames.steps, frames.hundredths))
        else:
            self._previewed = iter([(small, self._step.value(), 0)])
        self._facts.setText(facts)
        self._show_next_frame()

    def _show_next_frame(self) -> None:
        picture, step, hundredths = next(self._previewed)
        self._timer.stop()
        if hundredths and not self._workspace.settings.reduced_motion:
            self._timer.start(10 * hundredths)
        self._preview.show_image(picture.image(step))

    def _copy(self) -> bool:
        picture, step = self._picture(), self._step.value()
        if image := self._workspace.tasks.attempt(tr("Drawing…"), lambda _: picture.image(step)):
            QApplication.clipboard().setImage(image)
            self._workspace.notice.emit(tr("Copied the picture."))
            self._remember_style()
        return bool(image)

    def file_name(self) -> tuple[str, dict[str, str]]:
        return self._workspace.name, {self._type.currentData(): self._type.currentText()}

    def export(self, path: Path) -> Exported | None:
        suffix, name = self._type.currentData(), self._workspace.name
        picture, step = self._picture(), self._step.value()
        frames = self._frames(picture) if self._is_moving else None

        def draw(job: Job) -> bytes:
            if frames:
                return gif_bytes(picture, frames, job.budget)
            return picture.svg(step, name) if suffix == ".svg" else picture.png(step)

        self._timer.stop()
        if data := self._workspace.tasks.attempt(tr("Drawing…"), draw):
            self._remember_style()
            return Exported({path: data})
        self._refresh()
        return None

    def _remember_style(self) -> None:
        settings = self._workspace.settings
        if self._is_moving:
            settings.animation_side = self._side.value()
        else:
            settings.picture_side = self._side.value()
        settings.picture_theme, settings.picture_coordinates = self._theme.currentData(), self._coordinates.isChecked()
