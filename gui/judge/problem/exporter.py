"""Write the problem's package, and again with no question."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ....engine.core.messages import tr
from ....engine.document.layout import slug
from ....engine.packaging.build import build_package
from ...workspace.board_preview import drawing, encoded
from ...workspace.choosers import choose_to_save
from ...workspace.settings import Settings
from ...workspace.tasks import Tasks
from .draft import Draft


class Exporter:
    def __init__(self, parent: QWidget, settings: Settings, tasks: Tasks, draft: Draft) -> None:
        self._parent, self._settings, self._tasks, self._draft = parent, settings, tasks, draft

    @property
    def _package(self) -> str:
        return f"{self._draft.problem.uuid} {self._draft.problem.target}"

    @property
    def last_path(self) -> Path | None:
        return self._settings.exported_to(self._package)

    def export(self, path: Path | None) -> list[str] | None:
        """Without a path, it asks for one. It gives the package's notes, or None if none was written."""
        puzzles, problem = self._draft.document.puzzles, self._draft.problem
        types = {".xml": tr("FPS files")} if problem.target == "fps" else {}
        name = slug(problem.title).replace("-", "") or problem.format_id.replace("-", "")  # all that Kattis takes
        path = path or choose_to_save(
            self._parent, self._settings, tr("Save Package"), name, types | {".zip": tr("Zip files")}
        )
        if not path:
            return None
        package = self._tasks.attempt(
            tr("Solving and packing…"),
            lambda job: build_package(
                puzzles, problem, job.budget, path.name, lambda each: encoded(drawing(each), "PNG")
            ),
        )
        if not package or not self._tasks.write_files({path: package.data}):
            return None
        self._settings.remember_export(self._package, path)
        self._draft.take_up()
        return package.notes
