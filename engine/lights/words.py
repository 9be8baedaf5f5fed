"""A board of lights in a player's words: the names of its cells, its presses, and its rules."""

import re
from itertools import groupby

import numpy as np

from ..core.grid import Cell, Cells, cell_array, cell_list
from ..core.messages import GridwrightError, format_cell, tr, tr_later
from .puzzle import LightsPuzzle
from .rules import NEIGHBOUR_SHAPES, ROW_AND_COLUMN, Edges, Goal, Look, Shape, new_name
from .wires import format_step, steps_of

_TIMES = (
    tr_later("{name}, twice"),
    tr_later("{name}, three times"),
    tr_later("{name}, four times"),
    tr_later("{name}, five times"),
    tr_later("{name}, six times"),
    tr_later("{name}, seven times"),
    tr_later("{name}, eight times"),
)
_FLIPS = {
    "cross": tr_later("A press changes that light and its four neighbours."),
    "x": tr_later("A press changes that light and its four diagonal neighbours."),
    "square": tr_later("A press changes that light and the eight around it."),
    "knight": tr_later("A press changes that light and those a knight's move away."),
    ROW_AND_COLUMN: tr_later("A press changes every light in its row and in its column."),
}
_MOST_SWITCHES_LISTED, _MOST_LIGHTS_LISTED = 8, 12


def _usual_name(puzzle: LightsPuzzle, cell: Cell) -> str:
    row, col = cell
    match puzzle.rules.shape:
        case Shape.LEVERS:
            return tr("Door {n}", n=col + 1) if row else tr("Lever {n}", n=col + 1)
        case Shape.DIALS:
            return tr("Cube {n}", n=row * puzzle.cols + col + 1)
        case Shape.RING:
            return str(col + 1)
        case _:
            return ""


def labels(puzzle: LightsPuzzle) -> dict[Cell, str]:
    """The names of the cells that have any: the user's own, or else the usual ones of the shape."""
    numbered = cell_list(~puzzle.holes.mask()) if _usual_name(puzzle, (0, 0)) else []
    usual = {cell: _usual_name(puzzle, cell) for cell in numbered}
    return usual | {cell: name for cell, name in puzzle.rules.names if not puzzle.holes[cell]}


def _in_sentence(label: str) -> str:
    """A bare number would not read as a name."""
    return tr("Light {n}", n=label) if label.isdigit() else label


def name_of(puzzle: LightsPuzzle, cell: Cell) -> str:
    """The cell's name for a sentence. It is empty if the cell has none."""
    if not puzzle.holes.covers(cell) or puzzle.holes[cell]:
        return ""
    return _in_sentence(dict(puzzle.rules.names).get(cell) or _usual_name(puzzle, cell))


def _spoken(names: dict[Cell, str], cell: Cell) -> str:
    """Like `name_of` for many cells, given `labels`. One with no name goes by its row and column."""
    return _in_sentence(names.get(cell) or format_cell(cell))


def with_name(puzzle: LightsPuzzle, cell: Cell, name: str) -> LightsPuzzle:
    """Name a cell. The usual names of the others are taken too."""
    named = puzzle.with_rules(names=dict(puzzle.rules.names) | {cell: name})
    names, taken = labels(named), set()
    for each in names:
        new_name(_spoken(names, each), taken)
    return named


def _repeated(name: str, times: int) -> str:
    if times == 1:
        return name
    return tr(_TIMES[times - 2], name=name) if times - 2 < len(_TIMES) else f"{name} ×{times}"


def describe_press(puzzle: LightsPuzzle, moves: Cells, index: int) -> str:
    """One line of a list of presses. The first of a run says how often, and the others count on."""
    row, col = cell = tuple(moves[index].tolist())

    def run(presses: Cells) -> int:
        return next((place for place, press in enumerate(presses) if tuple(press) != cell), len(presses))

    if (before := run(moves[index::-1]) - 1) > 0:
        return tr("… {n} of {total}", n=before + 1, total=before + run(moves[index:]))
    name = name_of(puzzle, cell) or tr("Press ({row}, {column})", row=row + 1, column=col + 1)
    return _repeated(name, run(moves[index:]))


def describe_presses(puzzle: LightsPuzzle, moves: Cells) -> list[str]:
    """A line for each run of presses, by name."""
    names = labels(puzzle)
    return [_repeated(_spoken(names, (row, col)), len(list(run))) for (row, col), run in groupby(moves.tolist())]


def read_named_presses(puzzle: LightsPuzzle, text: str) -> Cells:
    """The reverse of `describe_presses`. Names may also be listed on one line, and be followed by a count as in x3."""
    names = labels(puzzle)
    phrases = {
        _repeated(name, times): (cell, times)
        for cell in cell_list(~puzzle.holes.mask())
        for name in {names.get(cell, ""), _spoken(names, cell)} - {""}
        for times in range(1, puzzle.rules.states)
    }
    lowered = {phrase.lower(): meaning for phrase, meaning in phrases.items()}
    unspaced = {phrase.replace(" ", ""): meaning for phrase, meaning in lowered.items()}  # as Chinese is typed
    phrases = unspaced | lowered | phrases
    lengths, presses = sorted(set(map(len, phrases)), reverse=True), []
    ending = re.compile(r"(?:\s*[×x*]\s*(\d{1,2}))?(?:[\s,;.，；。、]+|$)")
    for number, line in enumerate(text.splitlines(), 1):
        line = " ".join(line.split())
        while line:
            for length in lengths:
                meaning = phrases.get(line[:length]) or phrases.get(line[:length].lower())
                if meaning and (end := ending.match(line, length)):
                    presses += [meaning[0]] * meaning[1] * int(end[1] or 1)
                    line = line[end.end() :]
                    break
            else:
                text = tr_later('Line {line}: nothing on the board is named "{found}".')
                raise GridwrightError(tr(text, line=number, found=line[:30]))
    return cell_array(presses)


def rule_sentences(puzzle: LightsPuzzle) -> list[str]:
    """All that a player must know about this board, beside its picture."""
    rules = puzzle.rules
    sentences = [_goal_sentence(puzzle), *_press_sentences(puzzle)]
    if rules.look is Look.ARROWS:
        sentences.append(
            tr("A change turns an arrow one step clockwise, and {n} steps are a full turn.", n=rules.states)
        )
    elif rules.states > 2 and rules.look is Look.COLOURS:
        sentences.append(
            tr("A change moves a light on to the next of {n} colours, and then it starts again.", n=rules.states)
        )
    elif rules.states > 2:
        sentences.append(tr("A change adds 1 to a light, and after {last} comes 0.", last=rules.states - 1))
    if rules.steps:
        sentences.append(tr("A wire with a number moves its light by that many steps."))
    if puzzle.edges is Edges.WRAPPED and rules.shape is Shape.GRID:
        sentences.append(tr("Opposite edges of the board are neighbours."))
    if puzzle.holes.count() and rules.shape is Shape.GRID:
        sentences.append(tr("A hole is never pressed or changed."))
    if rules.buttons and rules.shape is not Shape.LEVERS:
        sentences.append(tr("A button has no light of its own."))
    if (puzzle.lights() & ~puzzle.pressable()).any() and rules.shape is not Shape.LEVERS:
        sentences.append(tr("A light with a padlock cannot be pressed."))
    return sentences + _wire_sentences(puzzle)


def _goal_sentence(puzzle: LightsPuzzle) -> str:
    rules = puzzle.rules
    if rules.target:
        return tr("Make each light match the small one in its corner.")
    if puzzle.goal is Goal.EITHER:
        return tr("Make all the lights alike.")
    is_on = puzzle.goal is Goal.ON
    if has_doors(puzzle):
        return tr("Open every door. An open door is lit.") if is_on else tr("Shut every door. An open door is lit.")
    if rules.states == 2 and rules.look is not Look.ARROWS:
        return tr("Switch every light on.") if is_on else tr("Switch every light off.")
    if rules.look is Look.DIGITS:
        return tr("Bring every light to {state}.", state=(rules.states - 1) * is_on)
    return tr("Bring every light to the last state.") if is_on else tr("Bring every light to the first state.")


def has_doors(puzzle: LightsPuzzle) -> bool:
    """Whether the lights are doors that are either open or shut."""
    rules = puzzle.rules
    return rules.shape is Shape.LEVERS and rules.states == 2 and rules.look is not Look.ARROWS


def has_flip(puzzle: LightsPuzzle) -> bool:
    """Whether any cell changes its lights by the flip, and not by wires that are drawn."""
    by_flip = puzzle.pressable()
    by_flip[*cell_array(dict(puzzle.rules.presses)).T] = False
    return puzzle.rules.shape in NEIGHBOUR_SHAPES and bool(by_flip.any())


def _press_sentences(puzzle: LightsPuzzle) -> list[str]:
    rules = puzzle.rules
    if rules.shape is Shape.LEVERS:
        return [tr("A lever changes the doors that its wires lead to.")]
    if not has_flip(puzzle):
        sentences = [tr("A press changes the lights that its wires lead to.")]
    elif rules.shape is Shape.HEXAGONS:
        sentences = [tr("A press changes that light and those that touch it.")]
    elif rules.shape is Shape.RING and rules.flips == "cross":
        sentences = [tr("A press changes that light and the one on each side of it.")]
    else:
        sentences = [tr(_FLIPS.get(rules.flips, tr_later("A press changes the lights that the small picture shows.")))]
    if has_flip(puzzle) and any(cells for _, cells in rules.presses):
        sentences.append(tr("A cell with wires changes the lights that they lead to instead."))
    return sentences + _own_light_sentences(puzzle)


def _own_light_sentences(puzzle: LightsPuzzle) -> list[str]:
    """Whether a wired light changes itself, which no curve shows."""
    wired = puzzle.lights() & puzzle.pressable()
    if has_flip(puzzle):
        wired &= puzzle.times_of(cell_array(dict(puzzle.rules.presses))) > 0
    presses, lights, _ = puzzle.links
    unchanged = wired.copy()
    unchanged.ravel()[presses[presses == lights]] = False
    if np.array_equal(unchanged, wired):
        return []
    if not unchanged.any():
        return [tr("The light that is pressed changes too.")]
    names = labels(puzzle)
    listed = tr(", ").join(_spoken(names, cell) for cell in cell_list(unchanged))
    return [tr("The light that is pressed changes too, except for {names}.", names=listed)]


def _wire_sentences(puzzle: LightsPuzzle) -> list[str]:
    """Each switch's lights, where they are few. On a graph the picture says it better."""
    wired = [(own, cells) for own, cells in puzzle.rules.presses if cells and not puzzle.holes[own]]
    is_long = len(wired) > _MOST_SWITCHES_LISTED or any(len(cells) > _MOST_LIGHTS_LISTED for _, cells in wired)
    if is_long or puzzle.rules.shape is Shape.GRAPH:
        return []
    names = labels(puzzle)

    def listed(press: Cell) -> str:
        steps = steps_of(puzzle, press).items()
        return tr(", ").join(_spoken(names, cell) + (f" ({format_step(step)})" * (step != 1)) for cell, step in steps)

    return [tr("{switch} changes {lights}.", switch=_spoken(names, own), lights=listed(own)) for own, _ in wired]
