"""What a game lends to the workshop: its brushes, its goals and its solver."""

from collections.abc import Callable, Generator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from game.engine.events import Turn
from game.engine.scenario import to_data
from game.engine.world import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.shell import Request, Shell

Place = tuple[int, int]
"""A column and a row."""
EMPTY = "."


class Brush(NamedTuple):
    """Something to paint with. `help` says how, under its `title`."""

    mark: str
    title: str
    color: str = theme.ACCENT
    help: str = ""


class Knob(NamedTuple):
    """A goal or a measure of a puzzle. `turn(-1)` and `turn(1)` give the puzzle with the value before or after."""

    title: str
    value: object
    turn: Callable[[int], Request]


class Proof(NamedTuple):
    """Whether a puzzle can be won; None if that is not known. The `script` wins it in so many `moves`.

    `note` says why not, or what else the author should know. `keys`, such as a par, are shared with the puzzle.
    """

    solvable: bool | None
    moves: int = 0
    script: str = ""
    note: str = ""
    keys: Request = MappingProxyType({})


class Workbench:
    """A puzzle is a scenario's keys, perhaps half drawn. No method changes one: each gives another.

    As it stands, this edits a `board` of one mark a cell, which the game's own view shows.
    """

    blank: Request = MappingProxyType({})
    brushes: Sequence[Brush] = ()
    size: tuple[float, float] = (464, 464)
    """The units of `draw` and `cells`."""
    background = theme.BOARD
    move_word = "move"
    pause = 40
    """The ticks to wait between a solver's presses, so that they can be watched."""
    can_harden = False

    def __init__(self, shell: Shell, world_of: Callable[[Request], World]) -> None:
        self.shell, self.settings = shell, shell.settings
        self.world_of = world_of
        """The world in which a puzzle starts, only to be read. It raises `BadInput` if there is none."""
        self._view_board: Box | None = None

    def position(self, world: World) -> Request:
        """A moment of a game as a puzzle. By default it is how that game began."""
        keys = to_data(world.scenario)
        return {key: keys.get(key, value) for key, value in self.blank.items()}

    def cells(self, puzzle: Request) -> Mapping[Place, Box]:
        """Where each thing that can be painted is. The cursor starts on the one in the middle of these."""
        rows, board = puzzle["board"], self._view_board or Box(0, 0, *self.size)
        across, down = board.w / len(rows[0]), board.h / len(rows)
        return {
            (col, row): Box(board.x + col * across, board.y + row * down, across, down)
            for row, marks in enumerate(rows)
            for col in range(len(marks))
        }

    def draw(self, canvas: Canvas, puzzle: Request) -> None:
        """Draws a puzzle. Unless it is overridden, it is called only for one that the game's view cannot show."""
        colors = {brush.mark: brush.color for brush in self.brushes}
        for (col, row), box in self.cells(puzzle).items():
            if color := colors.get(puzzle["board"][row][col]):
                canvas.block(box, color)

    def draw_brush(self, canvas: Canvas, box: Box, brush: Brush) -> None:
        """Fills a square with what a brush paints."""
        canvas.block(box, brush.color)

    def paint(self, puzzle: Request, mark: str, stroke: Sequence[Place]) -> Request:
        """A puzzle after a whole stroke, which is given again each time that it grows."""
        return _marked(puzzle, dict.fromkeys(stroke, mark))

    def erase(self, puzzle: Request, stroke: Sequence[Place]) -> Request:
        """The same for the eraser."""
        return self.paint(puzzle, EMPTY, stroke)

    def move(self, puzzle: Request, start: Place, end: Place) -> Request:
        """A puzzle after what was at `start` has been dragged to `end`."""
        rows = puzzle["board"]
        return _marked(puzzle, {start: rows[end[1]][end[0]], end: rows[start[1]][start[0]]})

    def knobs(self, puzzle: Request) -> Sequence[Knob]:
        """Up to three rows beside the board."""
        return ()

    def prove(self, world: World) -> Generator[object, None, Proof]:
        """Searches from a world of its own, yielding every millisecond or so."""
        yield None
        return Proof(None, note="This game has no solver. Win it yourself, and that is the proof.")

    def harder(self, world: World, seed: int) -> Generator[object, None, Request | None]:
        """If it `can_harden`: searches in the same way for a nearby puzzle that takes more moves."""
        yield None
        return None

    def moves_made(self, world: World) -> int:
        """How many moves a win has taken, counted as `prove` counts them."""
        return len(world.history(Turn))


def _marked(puzzle: Request, marks: Mapping[Place, str]) -> Request:
    rows = [
        "".join(marks.get((col, row), mark) for col, mark in enumerate(line))
        for row, line in enumerate(puzzle["board"])
    ]
    changed: dict[str, Any] = {**puzzle, "board": rows}
    return changed
