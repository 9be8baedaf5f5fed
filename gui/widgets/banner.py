"""A message that needs no answer, and stays until it is dismissed."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QFrame, QLabel, QPushButton

from ...engine.core.messages import tr
from .buttons import button, icon_button
from .labels import colour_square, label
from .layouts import row


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._text = label(wrap=True)
        self._legend, self._offers = row(spacing=4), row(spacing=6)
        layout = row(self._text, self._legend, self._offers, icon_button("close", tr("Dismiss"), self.hide))
        layout.setContentsMargins(16, 6, 8, 6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setMinimumHeight(46)  # with or without buttons, so that the board stays where it is
        self.hide()

    def say(self, text: str, offers: Mapping[str, Callable[[], object]] | None = None) -> None:
        self.withdraw_offers()
        self.show_legend(())
        for name, accept in (offers or {}).items():
            self._offers.addWidget(button(name, accept))
        self._text.setText(text)
        self.setVisible(bool(text))

    def show_legend(self, colours: Sequence[str]) -> None:
        """Each colour, with its number from 0."""
        for old in self.findChildren(QLabel, "legend"):
            old.hide()
            old.deleteLater()
        for number, colour in enumerate(colours):
            square, name = label(), label(f"{number}  ")
            square.setPixmap(colour_square(colour))
            for part in (square, name):
                part.setObjectName("legend")
                self._legend.addWidget(part)

    def withdraw_offers(self) -> None:
        for offer in self.findChildren(QPushButton):
            offer.hide()
            offer.deleteLater()
