"""Exporting the board as a picture, and the playback as an animation."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...engine.core.messages import tr
from ..dialogs.tasks import Tasks
from ..model.document import shown_name
from ..model.jobs import Job
from ..model.workbench import Workbench
from ..style.theme import colours
from .choosers import choose_to_save


class Sharing:
    """Pillow is imported on the worker, so that it costs the window's start nothing."""

    def __init__(self, window: QWidget, bench: Workbench, tasks: Tasks) -> None:
        self._window, self._bench, self._tasks = window, bench, tasks

    @property
    def _name(self) -> str:
        return shown_name(self._bench.document.entry, self._bench.document.row)

    def export_picture(self) -> None:
        scene, step, name, theme = self._bench.scene, round(self._bench.playback.step), self._name, colours()

        def draw(path: Path, _job: Job) -> bytes:
            from .pictures import png_bytes, svg_bytes

            is_svg = path.suffix.lower() == ".svg"
            return svg_bytes(scene, step, theme, name) if is_svg else png_bytes(scene, step, theme)

        self._export(tr("Export Picture"), {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}, draw)

    def export_animation(self) -> None:
        bench, theme = self._bench, colours()
        scene = bench.solved_scene() if bench.conceals_solution else bench.scene
        pace = bench.kind.pace * bench.playback.speed

        def draw(_path: Path, job: Job) -> bytes:
            from .pictures import gif_bytes

            return gif_bytes(scene, pace, theme, job.budget)

        if scene.length:
            self._export(tr("Export Animation"), {".gif": tr("GIF animation")}, draw)
        else:
            bench.told.emit(tr("Solving…") if bench.answer.pending else tr("There are no moves to animate."))

    def _export(self, title: str, types: dict[str, str], draw: Callable[[Path, Job], bytes]) -> None:
        path = choose_to_save(self._window, self._bench.settings, title, self._name, types)
        if path and (data := self._tasks.attempt(tr("Drawing…"), lambda job: draw(path, job))):
            self._tasks.write_files({path: data})
