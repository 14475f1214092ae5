"""What the systems of the falling-block game tell each other."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.events import Turn
from game.toolkit import FallingBlockPiece, GridCoord


class Move:
    """Base of the requests that `collision` tries, in order, on the active piece."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Shift(Move):
    """Asks to move sideways by that many columns, stopping at any obstacle."""

    columns: int


@dataclass(frozen=True, slots=True)
class Rotate(Move):
    """Asks for that many clockwise quarter turns."""

    turns: int = 1


@dataclass(frozen=True, slots=True)
class Descend(Move):
    """Asks to move down by up to that many rows. `cause` is `gravity`, `soft` or `hard`."""

    rows: int = 1
    cause: str = "gravity"


@dataclass(frozen=True, slots=True)
class Shifted:
    """The piece moved sideways."""

    columns: int


@dataclass(frozen=True, slots=True)
class Rotated:
    """The piece turned, using the kick of that index."""

    turns: int
    kick: int


@dataclass(frozen=True, slots=True)
class Descended:
    """The piece moved down to `pose`."""

    rows: int
    cause: str
    pose: FallingBlockPiece


@dataclass(frozen=True, slots=True)
class Landed:
    """The piece is due to lock where it is."""

    cause: str


@dataclass(frozen=True, slots=True)
class PieceLocked:
    """The piece became locked cells. `piece` is its entity, readable until the tick ends."""

    kind: str
    cells: tuple[GridCoord, ...]
    entities: tuple[int, ...]
    piece: int
    pose: FallingBlockPiece | None = field(default=None, compare=False)


class ClearedCell(NamedTuple):
    """A cell as it was before its row was cleared. Its entity is readable until the tick ends."""

    col: int
    row: int
    kind: str
    entity: int


@dataclass(frozen=True, slots=True)
class RowsCleared:
    """Full rows were removed, and the stack above has fallen. `rows` are where they were, top first."""

    rows: tuple[int, ...]
    cells: tuple[ClearedCell, ...] = ()


@dataclass(frozen=True, slots=True)
class LockScored(Turn):
    """The outcome of one piece. `points` leaves out drop points and awards.

    `spin` is `none`, `mini` or `full`. `combo` is 0 for the first of a run of clearing pieces. `back_to_back`
    says that a difficult clear followed another, and `perfect` that the clear emptied the well.
    """

    lines: int
    points: int
    spin: str = "none"
    combo: int = 0
    back_to_back: bool = False
    perfect: bool = False


@dataclass(frozen=True, slots=True)
class PieceSpawned:
    """A new piece entered."""

    kind: str
    entity: int


@dataclass(frozen=True, slots=True)
class ToppedOut:
    """There is no room left. The `game_over` system decides what that means."""


@dataclass(frozen=True, slots=True)
class LevelReached:
    """A clear raised the level to a new stage, which in most modes is every level."""

    level: int
