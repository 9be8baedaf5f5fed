"""Exporting the board as a picture, and the playback as an animation."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...engine.core.messages import tr
from ..modes.switch import Modes
from ..widgets.theme import colours
from ..workspace.choosers import choose_to_save
from ..workspace.jobs import Job
from ..workspace.tasks import Tasks
from ..workspace.workspace import Workspace


class PictureExport:
    """Pillow is imported on the worker, so that it costs the window's start nothing."""

    def __init__(self, window: QWidget, workspace: Workspace, modes: Modes, tasks: Tasks) -> None:
        self._window, self._workspace, self._modes, self._tasks = window, workspace, modes, tasks

    def export_picture(self) -> None:
        scene, step, name, theme = (
            self._modes.current.scene,
            round(self._modes.current.step),
            self._workspace.name,
            colours(),
        )

        def draw(path: Path, _job: Job) -> bytes:
            from .pictures import png_bytes, svg_bytes

            is_svg = path.suffix.lower() == ".svg"
            return svg_bytes(scene, step, theme, name) if is_svg else png_bytes(scene, step, theme)

        self._export(tr("Export Picture"), {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}, draw)

    def export_animation(self) -> None:
        workspace, theme = self._workspace, colours()
        scene = self._modes.timeline.scene
        pace = workspace.kind.pace * self._modes.watch.playback.speed

        def draw(_path: Path, job: Job) -> bytes:
            from .pictures import gif_bytes

            return gif_bytes(scene, pace, theme, job.budget)

        if scene.length:
            self._export(tr("Export Animation"), {".gif": tr("GIF animation")}, draw)
        else:
            workspace.notice.emit(tr("Solving…") if workspace.answer.pending else tr("There are no moves to animate."))

    def _export(self, title: str, types: dict[str, str], draw: Callable[[Path, Job], bytes]) -> None:
        path = choose_to_save(self._window, self._workspace.settings, title, self._workspace.name, types)
        if path and (data := self._tasks.attempt(tr("Drawing…"), lambda job: draw(path, job))):
            self._tasks.write_files({path: data})
