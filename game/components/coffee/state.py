"""What a level is made of, and what a game has one of."""

from dataclasses import dataclass, field

from game.engine.commands import Command
from game.rules.coffee.level import AXES, Cell, Move, Opening, Shape, TileKind, cells_at

Kept = dict[int, tuple[object, ...]]
"""Copies of all the components of some entities."""


@dataclass(slots=True)
class Floor:
    """The size of the well, and the cells that are walls."""

    width: int
    height: int
    walls: frozenset[Cell] = frozenset()


@dataclass(slots=True)
class FloorTile:
    """A tile in a cell. A `Tint` or an `Icon` on its entity changes its look. Of two, the newer counts."""

    cell: Cell
    kind: TileKind

    def __post_init__(self) -> None:
        if not isinstance(self.kind, TileKind):
            raise TypeError(f"a FloorTile takes a cell and then a TileKind, not {self.kind!r}")
        column, row = self.cell
        self.cell = column, row


@dataclass(slots=True)
class Undoable:
    """Has a bomb put its entity back as it was before the move, as it does for tiles."""


@dataclass(slots=True)
class Refereed:
    """Says that a `HouseRule` is among the systems."""


@dataclass(slots=True)
class Par:
    """The fewest moves that win the level as it is drawn, where that is known. `par_of` allows for mods."""

    moves: int | None


@dataclass(slots=True)
class Crate:
    """What a crate is. One with no colour slides but is never served."""

    name: str
    shape: Shape
    color: str | None = None

    def cells(self, spot: Cell) -> list[Cell]:
        """The cells that it covers from a spot."""
        return cells_at(self.shape, spot)


@dataclass(slots=True)
class Position:
    """Where the top left of a crate's bounding box is. A served crate has none, until an undo returns it."""

    spot: Cell


@dataclass(slots=True)
class Axis:
    """The crate on the same entity slides along one line only: `across` or `down`."""

    line: str

    def __post_init__(self) -> None:
        if self.line not in AXES:
            raise ValueError(f"an Axis is 'across' or 'down', not {self.line!r}")


@dataclass(slots=True)
class Ice:
    """The crate on the same entity cannot move while fewer crates than this have been served.

    It stays on once it has thawed, as a `Lock` does, so whatever brings a served crate back freezes it again.
    """

    serves: int


@dataclass(slots=True)
class Lock:
    """The crate on the same entity cannot move while the crate of this name is on the floor."""

    key: str


@dataclass(slots=True)
class Hint:
    """Where a saw suggests taking the crate on the same entity."""

    spot: Cell


@dataclass(slots=True)
class Gate:
    """A gate. Its lane is lit while a crate of its colour is on the floor."""

    opening: Opening
    lit: bool = True


@dataclass(slots=True)
class Tools:
    """The undos (bombs) and hints (saws) that are left."""

    bombs: int
    saws: int


@dataclass(frozen=True, slots=True)
class Step:
    """What an undo needs to take one move back, and a redo to make it again.

    `kept` is None where the crate alone can have changed. `let_go` is None where the crate was carried no further.
    """

    entity: int
    origin: Cell
    end: Cell
    score: int
    kept: Kept | None = None
    let_go: Cell | None = None


@dataclass(slots=True)
class History:
    """The moves so far.

    Attributes:
        steps: Those that count, oldest first.
        kept: What has been kept for the one that is being made.
        undone: Those that a redo can make again, the next one last.
        settled: The latest drags to have been made or refused, which it is too late to answer.
    """

    steps: list[Step] = field(default_factory=list)
    kept: Kept | None = None
    undone: list[Move] = field(default_factory=list)
    settled: tuple[object, ...] = ()


@dataclass(slots=True)
class Backlog:
    """Commands that wait for the next tick."""

    commands: list[Command] = field(default_factory=list)
