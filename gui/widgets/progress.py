"""A thin bar, which may know no fraction."""

from PySide6.QtWidgets import QProgressBar


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTextVisible(False)
        self.show_fraction(None)

    def show_fraction(self, fraction: float | None) -> None:
        self.setRange(0, 0 if fraction is None else 1000)
        self.setValue(round(1000 * min(1, fraction or 0)))
