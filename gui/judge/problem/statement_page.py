"""The statement in Markdown, beside its preview."""

import html
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QTextBrowser

from ....engine.core.budget import Budget
from ....engine.core.messages import GridwrightError, tr
from ....engine.document.data_files import scored_files, slug
from ....engine.document.problem import Picture, numbered_names
from ....engine.judge.answer_key import Key, keys_of
from ....engine.packaging.data import MOST_DRAWN
from ....engine.packaging.markup import as_html, as_italics
from ....engine.packaging.statement import our_statement, samples_markdown, statement_of
from ....engine.text.files import read_file
from ...widgets.actions import make_action
from ...widgets.controls import button, check_box, excerpt, hbox, label, text_view, vbox
from ...workspace.choosers import choose_to_open
from ...workspace.jobs import Job, Worker
from ...workspace.previews import drawing, encoded
from ...workspace.workspace import Workspace
from .draft import Draft

_SHOWN_SAMPLES = 6
_MOST_SAMPLE_CASES = 1000


def _read_picture(path: Path, others: Sequence[Picture]) -> Picture:
    """The picture under a name of its own, as PNG unless it is JPEG. Judges show those two."""
    data = read_file(path)
    if (image := QImage.fromData(data)).isNull():
        raise GridwrightError(tr("{name} is not a picture that Gridwright can read.", name=path.name))
    suffix = ".jpg" if data.startswith(b"\xff\xd8") else ".png"
    if suffix == ".png" and not data.startswith(b"\x89PNG"):
        data = encoded(image, "PNG")
    taken = {each.name for each in others} | {f"case-{number + 1}.png" for number in range(MOST_DRAWN)}
    names = (stem + suffix for stem in numbered_names(slug(path.stem) or "figure"))
    return Picture(next(name for name in names if name not in taken), data)


@lru_cache(16)
def _decoded(data: bytes) -> QImage:
    return QImage.fromData(data)


class _Preview(QTextBrowser):
    pictures: dict[str, QImage]

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """Load only the problem's pictures: a stranger's statement must not fetch anything."""
        image, width = self.pictures.get(QUrl(name).toString(), QImage()), self.viewport().width() - 24
        return (
            image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) if image.width() > width else image
        )


class StatementPage(QFrame):
    def __init__(self, workspace: Workspace, draft: Draft) -> None:
        super().__init__()
        self._workspace, self._draft = workspace, draft
        self._worker = Worker(self)
        self._samples: list[Key] = []
        self._drawn: dict[str, QImage] = {}
        self._editor = text_view(tr("Statement in Markdown"), editable=True, prose=True)
        self._preview = _Preview(openLinks=False)
        self._preview.pictures = {}
        self._preview.setAccessibleName(tr("Preview"))
        self._drawings = check_box(tr("Draw the samples"), False)
        self._reset = button(tr("Use Gridwright's Text"), lambda: draft.change(tr("Statement"), statement=""))
        names = " ".join(f"{{{{{name}}}}}" for name in ("rows", "cols", "length", "cases", "time", "memory"))
        advice = label(tr("Markdown, with $math$. These follow the limits: {names}", names=names), "muted", wrap=True)
        self._pictures = QMenu(self)
        self._pictures.aboutToShow.connect(self._list_pictures)
        pictures = QPushButton(tr("Pictures"))
        pictures.setMenu(self._pictures)
        self.setLayout(
            vbox(
                hbox(pictures, self._drawings, None, self._reset, spacing=14),
                hbox(self._editor, self._preview, spacing=12),
                advice,
            )
        )
        self._timer = QTimer(self, singleShot=True, interval=120)
        self._timer.timeout.connect(self._show_preview)
        self._editor.textChanged.connect(self._take_text)
        self._drawings.clicked.connect(lambda on: draft.change(tr("Statement"), drawings=on))
        draft.changed.connect(self._refresh)
        draft.laid_out.connect(self._answer_samples)

    def showEvent(self, event: QShowEvent) -> None:
        self._answer_samples()
        self._refresh()

    def _list_pictures(self) -> None:
        menu = self._pictures
        menu.clear()
        menu.addAction(make_action(menu, tr("Add a Picture…"), self._add_picture))
        for picture in self._draft.problem.pictures:
            menu.addSeparator()
            menu.addAction(make_action(menu, tr("Insert {name}", name=picture.name), partial(self._insert, picture)))
            menu.addAction(make_action(menu, tr("Remove {name}", name=picture.name), partial(self._remove, picture)))

    def _add_picture(self) -> None:
        types = [f"{tr('Pictures')} (*.png *.jpg *.jpeg *.gif *.bmp *.webp)"]
        if not (path := choose_to_open(self, self._workspace.settings, tr("Add a Picture"), types)):
            return
        pictures = self._draft.problem.pictures
        if picture := self._workspace.tasks.attempt(tr("Reading…"), lambda _: _read_picture(path, pictures)):
            self._draft.change(tr("Statement"), self._editor, pictures=(*pictures, picture))
            self._insert(picture)

    def _insert(self, picture: Picture) -> None:
        self._editor.insertPlainText(f"\n\n![]({picture.name})\n\n")

    def _remove(self, picture: Picture) -> None:
        problem = self._draft.problem
        pictures = tuple(each for each in problem.pictures if each != picture)
        statement = re.sub(rf"!\[[^]]*\]\({re.escape(picture.name)}\)\n*", "", problem.statement)
        self._draft.change(tr("Remove Picture"), pictures=pictures, statement=statement)

    def _take_text(self) -> None:
        # A space stands for a statement that was emptied, or ours would come back under the user's fingers.
        self._draft.change(tr("Statement"), self._editor, statement=self._editor.toPlainText() or " ")

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        problem = self._draft.problem
        text = problem.statement or our_statement(problem)
        if (self._editor.toPlainText() or " ") != text:
            with QSignalBlocker(self._editor):
                self._editor.setPlainText(text)
        self._drawings.setChecked(problem.drawings)
        self._reset.setEnabled(bool(problem.statement))
        self._timer.start()

    def _answer_samples(self) -> None:
        self._worker.abandon()
        if not self.isVisible():
            return
        samples = (
            file for file in self._draft.file_layout.files if file.is_sample and len(file.puzzles) <= _MOST_SAMPLE_CASES
        )
        files, format = list(samples)[:_SHOWN_SAMPLES], self._draft.problem.format

        def work(job: Job) -> tuple[list[Key], list[QImage]]:
            keys = [
                Key(*(excerpt(text, 60).rstrip("\n") + "\n" for text in key))
                for key in keys_of(files, format, job.budget)
            ]
            entries = [entry for file in files for entry in file.puzzles[:MOST_DRAWN]]
            return keys, [drawing(entry.puzzle) for entry in entries[:MOST_DRAWN]]

        self._worker.submit(work, self._take_samples, lambda _: self._take_samples(([], [])), Budget(1))

    def _take_samples(self, samples: tuple[list[Key], list[QImage]]) -> None:
        self._samples = samples[0]
        self._drawn = {f"{image.cacheKey()}.png": image for image in samples[1]}
        self._show_preview()

    def _show_preview(self) -> None:
        problem, bar = self._draft.problem, self._preview.verticalScrollBar()
        subtasks = [each.subtask for each in scored_files(self._draft.file_layout.files, problem)]
        samples = samples_markdown(self._samples, self._drawn if problem.drawings else (), problem.language)
        body = statement_of(problem, subtasks=subtasks) + samples
        self._preview.pictures = self._drawn | {name: _decoded(data) for name, data in problem.pictures}
        place = bar.value()
        self._preview.setHtml(
            f"<h2>{html.escape(problem.format.problem)}</h2>{as_html(body, as_italics).replace('h2>', 'h3>')}"
        )
        bar.setValue(place)
