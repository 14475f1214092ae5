"""Garbage on a board and on its way to one, with its events."""

from dataclasses import dataclass, field

from game.engine.events import Milestone
from game.rules.swap.garbage import Parcel, Queued, queue_order
from game.rules.swap.panels import TOP, Cell


@dataclass(slots=True)
class GarbageBlock:
    """A block on the board, placed by its top left cell. Only the `Stack` moves it. Above the board, rows are negative.

    Attributes:
        shake: The ticks for which its landing shakes the board.
        unlanded: How many of its rows, from the top, have yet to land in sight.
        was_hit: It has been cleared before, so it can be hit again even out of sight.
    """

    column: int
    row: int
    width: int
    height: int = 1
    shock: bool = False
    falling: bool = field(default=False, init=False)
    shake: int = field(default=0, init=False)
    unlanded: int = field(default=0, init=False)
    was_hit: bool = field(default=False, init=False)

    @property
    def bottom(self) -> int:
        """Its lowest row."""
        return self.row + self.height - 1

    @property
    def rows_in_sight(self) -> int:
        """How many of its rows are on the board."""
        return max(self.bottom + 1 - max(self.row, TOP), 0)


@dataclass(slots=True)
class Cracking:
    """A block that was hit `age` ticks ago, and whose bottom row becomes panels of these `colors` at `ticks`.

    `shows` has, for each of its cells in sight, the age at which that cell shows its new face.
    """

    colors: str
    ticks: int
    shows: dict[Cell, int]
    age: int = -1


@dataclass(slots=True)
class Shake:
    """Ticks for which the board shakes, and the most that it has been since it was last still."""

    ticks: int = 0
    peak: int = 0


@dataclass(slots=True)
class Outbox:
    """Blocks that have been earned and have not left, front first. The last chain's stays while it `is_chaining`."""

    staged: list[Queued] = field(default_factory=list)
    is_chaining: bool = False
    cells_sent: int = 0


@dataclass(slots=True)
class Inbox:
    """Blocks that wait to drop, front first, and those in transit with the tick at which each joins them.

    Attributes:
        turns: For each width, how many blocks of it have dropped.
        calm: How many ticks in a row have ended with nothing moving, up to the two that a low block waits for.
    """

    waiting: list[Queued] = field(default_factory=list)
    in_transit: list[tuple[int, Queued]] = field(default_factory=list)
    turns: dict[int, int] = field(default_factory=dict)
    calm: int = 2

    def add(self, queued: Queued) -> None:
        """Puts a block in its place in the queue."""
        self.waiting = sorted([*self.waiting, queued], key=queue_order)


@dataclass(slots=True)
class ShockSupply:
    """Pops so far, and the shock panels that new rows still owe for them."""

    pops: int = 0
    owed: int = 0


@dataclass(slots=True)
class Covered:
    """The colour that was drawn for a shock panel's place. The next row avoids it, so both players' rows stay alike."""

    color: str


@dataclass(frozen=True, slots=True)
class BlockEarned(Milestone):
    """A match has earned a block. A chain's block of more than one row takes the place of the one before it."""

    parcel: Parcel
    cell: Cell = (2, 6)


@dataclass(frozen=True, slots=True)
class BlockSent:
    """A block has left the telegraph."""

    parcel: Parcel


@dataclass(frozen=True, slots=True)
class BlockPosted:
    """From the rival's world: a block that joins the queue in the tick numbered `due`."""

    queued: Queued
    due: int


@dataclass(frozen=True, slots=True)
class BlockArrived:
    """Puts a block in this board's queue."""

    parcel: Parcel


@dataclass(frozen=True, slots=True)
class BlockDropped:
    """A block has appeared above the board."""

    entity: int


@dataclass(frozen=True, slots=True)
class BlockLanded:
    """A block has come to rest. It shakes the board for `shake` ticks, which is 0 unless it is new there."""

    entity: int
    shake: int


@dataclass(frozen=True, slots=True)
class BlocksHit(Milestone):
    """A match has hit these blocks. They have so many `cells` in sight, and clear for `ticks`."""

    entities: tuple[int, ...]
    cells: int
    ticks: int


@dataclass(frozen=True, slots=True)
class CellCracked:
    """A cell of a hit block has shown its new face. It is the `place`th of its block."""

    cell: Cell
    place: int


@dataclass(frozen=True, slots=True)
class BlockOpened:
    """These cells, a block's bottom row, have become panels."""

    cells: tuple[Cell, ...]
