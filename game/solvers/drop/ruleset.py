"""How pieces move, compiled from a piece set and a rotation system into shifts and masks.

A piece's place is the bit of the bottom left corner of its cells, so states that look alike share places.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.rules.drop.pieces import TETROMINOES, PieceSet, box_size
from game.rules.drop.rotation import CLASSIC, SRS, RotationSystem
from game.solvers.drop.bitboard import Cell, Grid

NONE, MINI, FULL = range(3)
SPIN_NAMES = ("none", "mini", "full")
# The piece that the bot saves for spins. Any piece of its shape can earn one.
SPIN_PIECE = "T"
QUARTER_TURNS = {"cw": 1, "flip": 2, "ccw": -1}
# Room above the highest row for pieces that stick out of it.
HEADROOM = 8


class Placement(NamedTuple):
    """Where a piece locks: its letter, its cells as a board, and `NONE`, `MINI` or `FULL`."""

    piece: str
    cells: int
    spin: int = NONE


class Pose(NamedTuple):
    """A falling piece: its rotation state and its place."""

    state: int
    place: int


class Turn(NamedTuple):
    """One way out of a rotation state. Each kick is a number of bits to move by."""

    action: str
    state: int
    kicks: tuple[int, ...]


@dataclass(slots=True)
class Shape:
    """A piece in one rotation state."""

    cells: int
    offsets: tuple[int, ...]
    places: int  # every place between the walls
    twin: int  # the first state with the same cells
    corner: Cell  # the place, counted from the box's top left with y up
    turns: list[Turn] = field(default_factory=list)
    # For a spinning piece, the corners round its centre, front pair first, as shifts of a framed board.
    corners: tuple[int, ...] = ()


@dataclass(slots=True)
class Piece:
    """Every state of one kind of piece."""

    shapes: list[Shape]
    spawn: int
    sink: int  # the most rows that one turn can lower the place
    rise: int
    # With a stack up to this height, the piece can get above any column in any state. None until needed.
    open_sky: int | None = None


class Ruleset:
    """Everything that decides which placements exist.

    `spawn` gives the column and row of a new piece's box, with row 0 the top visible one. By default pieces
    appear centred, just inside the board. With `high_spawn` they appear just above it, and with
    `spawn_drop` too they then drop a row if they can.
    """

    def __init__(
        self,
        pieces: PieceSet = TETROMINOES,
        rotation: RotationSystem = SRS,
        *,
        width: int = 10,
        rows: int = 20,
        hidden_rows: int = 20,
        actions: Iterable[str] = ("cw", "ccw", "hold", "soft", "floor"),
        spins: bool = True,
        high_spawn: bool = True,
        spawn_drop: bool = True,
        lock_out: bool = True,
        instant: bool = False,
        spawn: Callable[[str], tuple[int, int]] | None = None,
    ) -> None:
        self.rows = rows
        self.actions = frozenset(actions)
        self.spins = spins
        self.spawn_drop = high_spawn and spawn_drop
        self.lock_out = lock_out
        self.instant = instant
        self._rotation = rotation
        drawn = {kind: _states(pieces, kind) for kind in pieces.kinds}
        self.grid = Grid(width, rows + hidden_rows + HEADROOM, self._rim_needed(drawn))
        self.visible = self.grid.below(rows)
        self._well = self.grid.below(rows + hidden_rows)
        self.pieces: dict[str, Piece] = {}
        for kind, states in drawn.items():
            ys = [y for _, y in states[0]]
            centred = (width - box_size(pieces.specs[kind])) // 2, min(ys) - 1 if high_spawn else max(ys)
            self.pieces[kind] = self._compile(kind, states, spawn(kind) if spawn else centred)
        self.spins = any(piece.shapes[0].corners for piece in self.pieces.values())

    def pose(self, kind: str, column: int, row: int, state: int) -> Pose:
        """The pose of a piece whose box's top left is at this column and row."""
        shapes = self.pieces[kind].shapes
        x, y = shapes[state % len(shapes)].corner
        return Pose(state % len(shapes), (self.rows - 1 - row + y) * self.grid.stride + column + x)

    def board(self, cells: Iterable[tuple[int, int]]) -> int:
        """The board with these cells, given as the game counts them: column, and row from the top."""
        return self.grid.mask((column, self.rows - 1 - row) for column, row in cells)

    def coords(self, board: int) -> list[tuple[int, int]]:
        """The cells of a board as the game counts them."""
        return [(x, self.rows - 1 - y) for x, y in self.grid.cells(board)]

    def locks_out(self, cells: int, lines: int) -> bool:
        """Whether locking these cells, which clear that many rows, ends the game."""
        return cells > self._well or (self.lock_out and not lines and not cells & self.visible)

    def _moves(
        self, kind: str, states: list[list[Cell]], state: int
    ) -> Iterable[tuple[str, int, list[Cell]]]:
        """Each turn out of a state, with how far each of its kicks moves the place."""
        start = _corner(states[state])
        for action, quarters in QUARTER_TURNS.items():
            if action in self.actions:
                target = (state + quarters) % len(states)
                end = _corner(states[target])
                kicks = self._rotation.kicks(kind, state, target)
                yield action, target, [(end[0] - start[0] + dx, end[1] - start[1] - dy) for dx, dy in kicks]

    def _rim_needed(self, drawn: Mapping[str, list[list[Cell]]]) -> int:
        """Wide enough that no kick can carry a piece through one wall and in at the other."""
        rim = 1
        for kind, states in drawn.items():
            for state, cells in enumerate(states):
                for _, target, kicks in self._moves(kind, states, state):
                    for dx, _ in kicks:
                        rim = max(rim, dx + 1 - _width(cells), 1 - dx - _width(states[target]))
        return rim

    def _compile(self, kind: str, states: list[list[Cell]], spawn: tuple[int, int]) -> Piece:
        grid = self.grid
        shapes: list[Shape] = []
        lifts = [0]
        for state, boxed in enumerate(states):
            left, bottom = _corner(boxed)
            cells = [(x - left, y - bottom) for x, y in boxed]
            mask = grid.mask(cells)
            shape = Shape(
                cells=mask,
                offsets=tuple(y * grid.stride + x for x, y in cells),
                places=grid.first_column * ((1 << max(grid.width - _width(cells) + 1, 0)) - 1),
                twin=next((at for at, other in enumerate(shapes) if other.cells == mask), state),
                corner=(left, bottom),
                corners=_corners(cells, grid.stride) if self.spins else (),
            )
            for action, target, kicks in self._moves(kind, states, state):
                shape.turns.append(Turn(action, target, tuple(dy * grid.stride + dx for dx, dy in kicks)))
                lifts += [dy for _, dy in kicks]
            shapes.append(shape)
        if all(shape.twin == 0 and all(turn.kicks[0] == 0 for turn in shape.turns) for shape in shapes):
            shapes, lifts = shapes[:1], [0]  # Turning changes nothing, as for O.
            shapes[0].turns = []
        left, bottom = shapes[0].corner
        place = (self.rows - 1 - spawn[1] + bottom) * grid.stride + spawn[0] + left
        return Piece(shapes, place, sink=-min(lifts), rise=max(lifts))


@cache
def guideline() -> Ruleset:
    """The modern rules as the Tetris Bot Protocol assumes them: SRS with hold and no half turn."""
    return Ruleset()


@cache
def perft_rules() -> Ruleset:
    """The rules of the published counts, in which a piece may move before its first drop."""
    return Ruleset(spawn_drop=False)


@cache
def classic() -> Ruleset:
    """The classic mode: one turn key, sideways kicks, no hold and no spins."""
    return Ruleset(
        rotation=CLASSIC, hidden_rows=0, actions=("cw", "soft"), spins=False, high_spawn=False, lock_out=False
    )


def _states(pieces: PieceSet, kind: str) -> list[list[Cell]]:
    return [[(column, -row) for column, row in cells] for cells in pieces.specs[kind].rotations]


def _corner(cells: list[Cell]) -> Cell:
    return min(x for x, _ in cells), min(y for _, y in cells)


def _width(cells: list[Cell]) -> int:
    return max(x for x, _ in cells) - min(x for x, _ in cells) + 1


def _corners(cells: list[Cell], stride: int) -> tuple[int, ...]:
    """The corners round a T's centre, or nothing for any other shape."""
    for x, y in cells:
        arms = [(dx, dy) for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)) if (x + dx, y + dy) in cells]
        if len(arms) == 3 and len(cells) == 4:
            nub_x, nub_y = map(sum, zip(*arms, strict=True))
            diagonals = sorted(
                ((-1, -1), (1, -1), (-1, 1), (1, 1)), key=lambda way: -way[0] * nub_x - way[1] * nub_y
            )
            return tuple((y + dy + 1) * stride + x + dx + 1 for dx, dy in diagonals)
    return ()
