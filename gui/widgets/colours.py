"""The colours of the two themes."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor


@dataclass(frozen=True)
class Colours:
    dark: bool
    panel: str
    canvas: str
    field: str
    border: str
    hover: str
    selection: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    good: str
    bad: str
    warning: str
    paper: bool = False  # sparing with ink


LIGHT = Colours(
    dark=False,
    panel="#ffffff",
    canvas="#e9edf3",
    field="#f1f3f8",
    border="#d6dce6",
    hover="#e4e9f1",
    selection="#dce9ff",
    text="#1b2230",
    muted="#586377",
    faint="#a5aebd",
    accent="#1f6feb",
    accent_hover="#1a60cf",
    good="#12753f",
    bad="#b9281e",
    warning="#8f5a00",
)

DARK = Colours(
    dark=True,
    panel="#23272f",
    canvas="#191c22",
    field="#1b1e25",
    border="#363c48",
    hover="#303642",
    selection="#2b3c57",
    text="#e8ebf1",
    muted="#a3acbc",
    faint="#5b6475",
    accent="#2a70dd",
    accent_hover="#3b80ec",
    good="#5fd68f",
    bad="#ff8b82",
    warning="#ffc857",
)

PAPER = replace(LIGHT, canvas="#ffffff", border="#8892a6", paper=True)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def blend(start: str, end: str, share: float) -> QColor:
    a, b = QColor(start), QColor(end)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in pairs)
    return QColor(red, green, blue)
