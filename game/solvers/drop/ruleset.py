"""How pieces move, compiled from a piece set and a rotation system into shifts and masks.

A piece's place is the bit of the bottom left corner of its cells, so states that look alike share places.
"""

import copy
import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from game.rules.drop.pieces import TETROMINOES, PieceSet, box_size
from game.rules.drop.randomizers import Randomizer, bag, uniform
from game.rules.drop.rotation import CLASSIC, SRS, RotationSystem
from game.solvers.drop.bitboard import Cell, Grid
from game.toolkit import FallingBlockPiece

NONE, MINI, FULL = range(3)
SPIN_NAMES = ("none", "mini", "full")
# The piece that the bot saves for spins. Any piece of its shape can earn one.
SPIN_PIECE = "T"
QUARTER_TURNS = {"cw": 1, "flip": 2, "ccw": -1}
SHIFTS = {"left": -1, "right": 1}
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
    drops: bool  # whether it drops a row as it appears, if it can
    spins: bool
    has_twins: bool
    # With a stack up to this height, the piece can get above any column in any state. None until needed.
    open_sky: int | None = None


class Ruleset:
    """Everything that decides which placements exist.

    `spawn` gives the column and row of a new piece's box, with row 0 the top visible one. By default pieces
    appear centred, just inside the board. With `high_spawn` they appear just above it, and with
    `spawn_drop` too they then drop a row if they can. A piece set's own spawn places stand in for all that.
    `lacking` names any of `left`, `right` and `hard` that the mode has taken away.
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
        lacking: Collection[str] = (),
        randomizer: Randomizer = bag,
        all_spins: bool = False,
        spill: bool = False,
    ) -> None:
        self.all_spins = spins and all_spins
        self.spill = spill
        self.style = ""
        self.rows_per_column = 0.0
        self.untimed = self
        self._cones: dict[str, list[tuple[int, int]]] = {}
        self.randomizer = randomizer
        self.rows = rows
        self.hidden_rows = hidden_rows
        self.actions = frozenset(actions)
        self.shifts = [(action, step) for action, step in SHIFTS.items() if action not in lacking]
        self.has_hard_drop = "hard" not in lacking
        # Whether tables and shifts of the whole board say all that there is to say about moving.
        self.is_tabled = rotation.by_board is None and len(self.shifts) == len(SHIFTS)
        self.spins = spins
        self.lock_out = lock_out
        self.instant = instant
        self.rotation = rotation
        self._specs = pieces.specs
        drawn = {kind: _states(pieces, kind) for kind in pieces.kinds}
        self.grid = Grid(width, rows + hidden_rows + HEADROOM, self._rim_needed(drawn))
        self.visible = self.grid.below(rows)
        self._well = self.grid.below(rows + hidden_rows)
        self.pieces: dict[str, Piece] = {}
        for kind, states in drawn.items():
            ys = [y for _, y in states[0]]
            centred = (width - box_size(pieces.specs[kind])) // 2, min(ys) - 1 if high_spawn else max(ys)
            place = spawn(kind) if spawn else pieces.spawn.get(kind, centred)
            drops = high_spawn and spawn_drop and kind not in pieces.spawn
            self.pieces[kind] = self._compile(kind, states, place, drops)
        self.spins = self.all_spins or any(piece.spins for piece in self.pieces.values())

    def timed(self, style: str, *, instant: bool = False, rows_per_column: float = 0) -> "Ruleset":
        """These rules as a look ahead should take them where time is short, and the weights that suit them."""
        rules = copy.copy(self)
        rules.style, rules.instant, rules.rows_per_column, rules._cones = style, instant, rows_per_column, {}
        rules.pieces = {kind: replace(piece, open_sky=None) for kind, piece in self.pieces.items()}
        return rules

    def cones(self, kind: str) -> list[tuple[int, int]]:
        """For each state: the column that it starts in, and the places that are low enough to be reached in time."""
        if kind not in self._cones:
            piece, grid, self._cones[kind] = self.pieces[kind], self.grid, []
            spawn = self.falling(kind, Pose(0, piece.spawn))
            for state in range(len(piece.shapes)):
                top, start = divmod(self.pose(kind, *spawn.origin, state).place, grid.stride)
                lost = (
                    math.ceil(max(abs(x - start) - 1, 0) * self.rows_per_column) for x in range(grid.width)
                )
                cone = sum(grid.below(top - rows + 1) & grid.first_column << x for x, rows in enumerate(lost))
                self._cones[kind].append((start, cone))
        return self._cones[kind]

    def pose(self, kind: str, column: int, row: int, state: int) -> Pose:
        """The pose of a piece whose box's top left is at this column and row."""
        shapes = self.pieces[kind].shapes
        x, y = shapes[state % len(shapes)].corner
        return Pose(state % len(shapes), (self.rows - 1 - row + y) * self.grid.stride + column + x)

    def falling(self, kind: str, pose: Pose) -> FallingBlockPiece:
        """A pose as the game has it."""
        (y, x), (left, bottom) = (
            divmod(pose.place, self.grid.stride),
            self.pieces[kind].shapes[pose.state].corner,
        )
        return FallingBlockPiece(self._specs[kind], (x - left, self.rows - 1 - y + bottom), pose.state)

    def board(self, cells: Iterable[tuple[int, int]]) -> int:
        """The board with these cells, given as the game counts them: column, and row from the top."""
        return self.grid.mask((column, self.rows - 1 - row) for column, row in cells)

    def coords(self, board: int) -> list[tuple[int, int]]:
        """The cells of a board as the game counts them."""
        return [(x, self.rows - 1 - y) for x, y in self.grid.cells(board)]

    def sticks_out(self, cells: int) -> bool:
        """Whether any of these cells is above the well, hidden rows and all."""
        return cells > self._well

    def locks_out(self, cells: int, lines: int) -> bool:
        """Whether locking these cells, which clear that many rows, ends the game."""
        return (cells > self._well and not self.spill) or (
            self.lock_out and not lines and not cells & self.visible
        )

    def _moves(
        self, kind: str, states: list[list[Cell]], state: int
    ) -> Iterable[tuple[str, int, list[Cell]]]:
        """Each turn out of a state, with how far each of its kicks moves the place."""
        start = _corner(states[state])
        for action, quarters in QUARTER_TURNS.items():
            if action in self.actions:
                target = (state + quarters) % len(states)
                end = _corner(states[target])
                kicks = self.rotation.kicks(kind, state, target)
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

    def _compile(self, kind: str, states: list[list[Cell]], spawn: tuple[int, int], drops: bool) -> Piece:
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
        stays = all(turn.kicks[:1] == (0,) for shape in shapes for turn in shape.turns)
        if stays and all(shape.twin == 0 for shape in shapes) and not self.rotation.by_board:
            shapes, lifts = shapes[:1], [0]  # Turning changes nothing, as for O.
            shapes[0].turns = []
        left, bottom = shapes[0].corner
        spins = any(shape.corners for shape in shapes)
        has_twins = any(shape.twin != state for state, shape in enumerate(shapes))
        place = (self.rows - 1 - spawn[1] + bottom) * grid.stride + spawn[0] + left
        return Piece(shapes, place, -min(lifts), max(lifts), drops, spins, has_twins)


def fitting(shapes: list[Shape], board: int, window: int) -> list[int]:
    """For each state, the places within `window` where the piece overlaps nothing."""
    fits: list[int] = []
    for shape in shapes:
        if shape.twin < len(fits):
            fits.append(fits[shape.twin])
            continue
        blocked = 0
        for offset in shape.offsets:
            blocked |= board >> offset
        places = shape.places & window
        fits.append(places ^ places & blocked)
    return fits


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
        rotation=CLASSIC,
        hidden_rows=0,
        actions=("cw", "soft"),
        spins=False,
        high_spawn=False,
        lock_out=False,
        randomizer=uniform,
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
