"""The snake, as the window sees it."""

from dataclasses import replace
from textwrap import wrap

from ...engine.core.budget import Budget
from ...engine.core.grid import Cell, Grid
from ...engine.core.messages import tr_count, tr_later
from ...engine.core.outcome import Outcome
from ...engine.snake.generate.thinning import without_idle_stones
from ...engine.snake.puzzle import SnakePuzzle, Tail
from ..board.kind import Command, Details, Kind, Rule
from ..board.scene import Scene
from ..board.strokes import Tool
from ..widgets.colours import Colours
from .painter import SnakePainter
from .tools import EraseTool, ExitTool, SnakeHandle, SnakeTool, StoneTool

_SPELLED_MOVES = 30
_SNAKE_TOOL, _EXIT_TOOL = SnakeTool(), ExitTool()


class SnakeKind(Kind[SnakePuzzle]):
    id = SnakePuzzle.kind
    title = tr_later("Snake")
    from_marks = tr_later("Use as Stones")
    mark_meaning = tr_later("{symbol} is a stone.")
    letters = ".#"
    idle_mark = tr_later("Changes nothing")
    new_label = tr_later("New &Snake Puzzle")
    new_shortcut = "Ctrl+Shift+N"
    rules_text = tr_later(
        "Bring the head to the exit in the fewest moves. The head steps to a neighbouring cell and the body follows. "
        "It may not enter a stone or its own body. A solid tail blocks too; a tail that moves first does not."
    )
    play_help = tr_later("Steer with the arrow keys, or click a cell next to the head. H gives a hint.")
    how_to_start = tr_later("Draw the snake, head first: drag, or click cell after cell.")
    proven = tr_later("Proven shortest")
    unsolvable = tr_later("No way out")
    illustration = tr_later("Show where the search went")
    pace = 5
    rules = (
        Rule(tr_later("Tail"), "tail", {Tail.SOLID: tr_later("Solid"), Tail.MOVES_FIRST: tr_later("Moves first")}),
    )
    tools = (StoneTool(), _SNAKE_TOOL, _EXIT_TOOL, EraseTool())
    commands = (
        Command(tr_later("Reverse Snake"), "Ctrl+Shift+E", lambda old, *_: replace(old, body=old.body[::-1])),
        Command(tr_later("Remove Stones That Do Not Matter"), "", without_idle_stones),
    )

    def blank(self) -> SnakePuzzle:
        return SnakePuzzle(Grid.empty(8, 10))

    def count(self, moves: int) -> str:
        return tr_count("{n:,} move", "{n:,} moves", moves)

    def painter(self, scene: Scene[SnakePuzzle], colours: Colours) -> SnakePainter:
        return SnakePainter(scene, colours)

    def details(self, puzzle: SnakePuzzle, outcome: Outcome, budget: Budget) -> Details:
        facts = [(tr_later("Snake length"), f"{len(puzzle.body):,}")]
        if outcome.solution is not None and len(outcome.solution):
            route = " ".join(wrap(puzzle.spell_solution(outcome.solution[:_SPELLED_MOVES]), 5))
            facts.append((tr_later("Route"), route + "…" * (len(outcome.solution) > _SPELLED_MOVES)))
        return Details(tuple(facts))

    def illustrate(self, scene: Scene[SnakePuzzle], budget: Budget) -> Scene[SnakePuzzle]:
        from ...engine.snake.solve.explain import search_heat

        heat = search_heat(scene.puzzle.problem(), budget)
        caption = tr_count(
            "The search tried {n:,} position. The stronger a cell's colour, the more often the head was there.",
            "The search tried {n:,} positions. The stronger a cell's colour, the more often the head was there.",
            int(heat.sum()),
        )
        return replace(scene, heat=heat, captions=((0, caption),))

    def tool_to_start(self, puzzle: SnakePuzzle) -> Tool[SnakePuzzle] | None:
        return None if puzzle.body else _SNAKE_TOOL

    def handle_at(self, puzzle: SnakePuzzle, cell: Cell, in_hand: Tool[SnakePuzzle]) -> Tool[SnakePuzzle] | None:
        is_end = cell in (puzzle.body[:1] + puzzle.body[-1:])
        if cell == puzzle.exit and (in_hand is _EXIT_TOOL or cell not in puzzle.body):
            return _EXIT_TOOL
        if in_hand is not _SNAKE_TOOL and (is_end or (cell in puzzle.body and not isinstance(in_hand, EraseTool))):
            return SnakeHandle()
        return None

    def steer(self, position: SnakePuzzle, direction: Cell) -> Cell:
        return position.body[0][0] + direction[0], position.body[0][1] + direction[1]
