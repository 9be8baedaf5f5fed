"""From a line of text to its cells, or to the several rows that it joins."""

import re
from collections.abc import Iterable
from itertools import chain

BLANK = ""
HOLE = "_"
NOTHING = frozenset(
    [BLANK, *"0.-_·⋅∙‧・–—−□▢▫◻○◯◦☐◇◊△▽☆♡░〇灭暗关否无", "off", "false", "no", "none", "null", "nil", "dark", "empty"]
)
SOMETHING = frozenset(["1", "on", "true", "yes", "lit", *"亮开是"])

_ROW_JOINERS = ("\\n", "/", ";", "|", "\t", ",", " ")
_DELIMITERS = ("|", "\t", ";", ",")
_GLYPH = re.compile(r":\w+:|\S[\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff]*")
_NUMBER = re.compile(r"(-?\d)(?:\.0*)?(?:[eE]\+00)?")
_BOXED_CELLS = re.compile(r"(?: *\[[^\[\]]\]){2,} *")


def is_word(text: str) -> bool:
    return text.lower() in NOTHING or text.lower() in SOMETHING


def are_few(cells: Iterable[str]) -> bool:
    return len(set(cells) - {BLANK, HOLE}) <= 2


def is_boxed(text: str) -> bool:
    """Such as ``[x][ ][x]``."""
    return bool(_BOXED_CELLS.fullmatch(text))


def unwrapped(text: str) -> str:
    """Without the quotes or the bars round it. Spaces inside those are kept."""
    inner = text.strip(" ,")
    if len(inner) > 1 and inner[0] == inner[-1] and inner[0] in "\"'`|" and inner[0] not in inner[1:-1]:
        return inner[1:-1]
    return text


def _symbol(piece: str) -> str:
    piece = unwrapped(piece).strip()
    number = _NUMBER.fullmatch(piece)
    return number[1] if number else piece.lower() if is_word(piece) else piece


def cells_in(text: str) -> list[str]:
    if is_boxed(text):
        return [cell.strip() for cell in re.findall(r"\[(.)\]", text)]
    text = unwrapped(text).strip(" ")
    if len(text) > 1 and text[0] == text[-1] == "|":
        text = text[1:-1]
    delimiter = next((each for each in _DELIMITERS if each in text), None)
    pieces = text.split(delimiter)
    symbols = {piece: _symbol(piece) for piece in set(pieces)}
    cells = [symbols[piece] for piece in pieces]
    filled = [piece.strip() for piece in pieces if piece.strip()]
    if len(filled) == 1 and (_is_glued(filled[0]) if delimiter else not is_word(filled[0])):
        return _GLYPH.findall(filled[0])
    return cells


def _is_glued(piece: str) -> bool:
    return len(piece) > 1 and not is_word(piece) and not _NUMBER.fullmatch(piece) and are_few(_GLYPH.findall(piece))


def _has_quoted_gap(piece: str) -> bool:
    return len(inner := unwrapped(piece.strip())) > 1 and inner != piece.strip() and " " in inner


def rows_in(text: str) -> list[str]:
    """The rows that the text joins, such as ``010/111`` or ``0 1; 1 0``; or else the text alone."""
    inner = unwrapped(text).strip()
    joiner = next((each for each in _ROW_JOINERS if each in inner), None)
    has_blank_cells = ",," in inner or "\t\t" in inner
    if joiner is None or is_boxed(text) or (has_blank_cells and joiner in ",\t"):
        return [text]
    pieces = [piece.strip(" ") for piece in inner.split(joiner) if piece.strip()]
    distinct = [[_symbol(piece)] if _NUMBER.fullmatch(piece.strip()) else cells_in(piece) for piece in set(pieces)]
    holds_rows = (
        joiner in _ROW_JOINERS[:2]
        or any(len(cells) > 1 for cells in distinct)
        or any(map(_has_quoted_gap, set(pieces)))
    )
    return pieces if len(pieces) > 1 and holds_rows and are_few(chain(*distinct)) else [text]
