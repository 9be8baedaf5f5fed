"""Which C and C++ compiler to use. The choice is a setting."""

from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from ...engine.core.messages import tr
from ...engine.judge.compilers import found_compilers
from ..workspace.choosers import choose_to_open
from ..workspace.settings import Settings


class CompilerChoice(QComboBox):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)
        self._fill()

    def _fill(self) -> None:
        found = list(dict.fromkeys(str(compiler.path) for compiler in found_compilers()))
        self.clear()
        self.addItem(tr("Automatic: {path}", path=found[0]) if found else tr("None was found"), "")
        for path in dict.fromkeys(filter(None, [*found[1:], self._settings.compiler])):
            self.addItem(path, path)
        self.addItem(tr("Another…"))
        self.setCurrentIndex(self.findData(self._settings.compiler))

    def _choose(self) -> None:
        if self.currentData() is not None:
            self._settings.compiler = self.currentData()
        elif path := choose_to_open(self, self._settings, tr("Choose a Compiler"), [f"{tr('All files')} (*)"]):
            self._settings.compiler = str(path)
        self._fill()
