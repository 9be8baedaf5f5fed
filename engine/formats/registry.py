"""Every format. Menus, file filters, ``--format`` and the docs' table all come from here."""

from ..lights.limits import LightsLimits
from ..lights.puzzle import Goal
from ..messages import GridwrightError, tr, tr_later
from ..puzzle import Puzzle
from ..snake.limits import SnakeLimits
from ..snake.puzzle import Tail
from . import poj1324
from .answers import CountLines, PressGrid, Reachable
from .format import Format
from .hdu4592 import RowMasks
from .lights_grids import LightsGrid, NamedGrid
from .lights_text import LightsText
from .snake_grids import DigitSnake
from .snake_text import SnakeText
from .source import quoted
from .tatham import GameId


def _lights(most: int, goal: Goal = Goal.OFF, square: bool = False, any_size: bool = True) -> LightsLimits:
    return LightsLimits(rows=range(1, most + 1), cols=range(1, most + 1), goal=goal, square=square, any_size=any_size)


def _fixed(rows: int, cols: int, goal: Goal = Goal.OFF) -> LightsLimits:
    return LightsLimits(rows=range(rows, rows + 1), cols=range(cols, cols + 1), goal=goal, any_size=False)


def _digit_snake(most: int, shortest: int, longest: int, stones: bool) -> SnakeLimits:
    return SnakeLimits(
        rows=range(1, most + 1),
        cols=range(1, most + 1),
        length=range(shortest, longest + 1),
        longest_written=longest,
        tail=Tail.MOVES_FIRST,
        stones=stones,
        covered_exit=False,
    )


_FORMATS = (
    Format(
        "poj1324",
        "POJ 1324",
        "Holedox Moving",
        poj1324.LIMITS,
        poj1324.Holedox(),
        CountLines(label=lambda _entries, index: f"Case {index + 1}: "),
        aliases=("zoj1361",),
        time_limit=5,
        memory_limit=64,
    ),
    Format(
        "hdu4592",
        "HDU 4592",
        "Boring Game",
        _lights(8, square=True),
        RowMasks(),
        max_cases=1_000_000,
        aliases=("njust1743",),
        time_limit=4,
        memory_limit=32,
    ),
    Format(
        "snake-text",
        tr_later("Snake text"),
        tr_later("Any snake puzzle"),
        SnakeLimits(stone_on_exit=True),
        SnakeText(),
        is_judge=False,
    ),
    Format(
        "lights-text",
        tr_later("Lights text"),
        tr_later("Any lights puzzle"),
        LightsLimits(plain=False),
        LightsText(),
        is_judge=False,
    ),
    Format(
        "cf225d",
        "Codeforces 225D",
        "Snake",
        _digit_snake(15, 3, 9, stones=True),
        DigitSnake(".#", "@", "123456789"),
        max_cases=1,
    ),
    Format(
        "kattis-snake",
        "Kattis snake",
        "Snake",
        _digit_snake(10, 1, 16, stones=False),
        DigitSnake(".", "A", "0123456789abcdef"),
        Reachable(),
        max_cases=1,
    ),
    Format(
        "poj1222",
        "POJ 1222",
        "Extended Lights Out",
        _limits := _fixed(5, 6),
        LightsGrid(_limits, "01", spaced=True, counted=True),
        PressGrid("PUZZLE #{number}\n"),
    ),
    Format(
        "poj3279",
        "POJ 3279",
        "Fliptile",
        _limits := _lights(15),
        LightsGrid(_limits, "01", spaced=True, single=True),
        PressGrid(),
        max_cases=1,
    ),
    Format(
        "poj1681",
        "POJ 1681",
        "Painter's Problem",
        _limits := _lights(15, Goal.ON, square=True),
        LightsGrid(_limits, "wy", counted=True),
        CountLines("inf"),
        max_cases=20,
    ),
    Format(
        "poj1753",
        "POJ 1753",
        "Flip Game",
        _limits := _fixed(4, 4, Goal.EITHER),
        LightsGrid(_limits, "bw", single=True),
        CountLines("Impossible"),
        max_cases=1,
    ),
    Format(
        "uva10309",
        "UVa 10309",
        "Turn the Lights Off",
        _limits := _fixed(10, 10),
        _named := NamedGrid(_limits, "#O"),
        CountLines(label=lambda entries, index: _named.name_of(entries[index], index + 1) + " "),
    ),
    Format(
        "acwing95",
        "AcWing 95",
        "费解的开关",
        _limits := _fixed(5, 5, Goal.ON),
        LightsGrid(_limits, "01", counted=True, separator="\n"),
        CountLines(most=6),
        max_cases=500,
    ),
    Format(
        "kattis-flipfive",
        "Kattis flipfive",
        "Flip Five",
        _limits := _fixed(3, 3),
        LightsGrid(_limits, ".*", counted=True),
        max_cases=50,
    ),
    # An ID grows with the square of the cell count: 25 MB at this size.
    Format("tatham-flip", "Tatham's Flip", "Flip", _lights(100, any_size=False), GameId(), is_judge=False),
)

FORMATS: dict[str, Format] = {format.id: format for format in _FORMATS}


def format_by_id(id_or_alias: str) -> Format:
    for format in _FORMATS:
        if id_or_alias.strip().lower() in (format.id, *format.aliases):
            return format
    raise GridwrightError(
        tr("There is no format {name}. The formats are: {ids}.", name=quoted(id_or_alias), ids=", ".join(FORMATS))
    )


def text_format_for(puzzle: Puzzle) -> Format:
    return FORMATS[f"{puzzle.kind}-text"]


def main_format_for(puzzle: Puzzle) -> Format:
    return next(format for format in _FORMATS if format.limits.kind == puzzle.kind)
