"""A position: the floor with its walls and tiles, the crates on it and the gates around it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple

COLORS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink")
COLOR_ALIASES = {"lime": "green", "navy": "blue", "white": "cyan"}
SIDES = ("N", "E", "S", "W")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
AXES = {"across": STEPS[1::2], "down": STEPS[::2]}
MAX_SIZE = 12
FLOOR = "."
ALSO_FLOOR = "_"
WALL = "#"

Cell = tuple[int, int]
"""A column and a row, counted from the top left."""

Heading = tuple[int, int]
"""One of `STEPS`: the columns and rows that a single step adds."""

Shape = tuple[Cell, ...]
"""Sorted cells, measured from the top left of their bounding box."""


def corner(cells: Iterable[Cell]) -> Cell:
    """The top left of the cells' bounding box."""
    columns, rows = zip(*cells, strict=True)
    return min(columns), min(rows)


def shape_of(cells: Iterable[Cell]) -> Shape:
    """The shape that these cells make, wherever they are."""
    cells = tuple(cells)
    left, top = corner(cells)
    return tuple(sorted((column - left, row - top) for column, row in cells))


def size_of(shape: Shape) -> tuple[int, int]:
    """The width and height of a shape's bounding box."""
    return shape[-1][0] + 1, max(row for _, row in shape) + 1


def cells_at(shape: Shape, spot: Cell) -> list[Cell]:
    """The cells that a shape covers with the top left of its bounding box at `spot`."""
    return [(spot[0] + column, spot[1] + row) for column, row in shape]


class Move(NamedTuple):
    """One drag: the crate's letter and where the top left of its bounding box is let go."""

    crate: str
    column: int
    row: int

    @property
    def spot(self) -> Cell:
        """Where the crate is let go."""
        return self.column, self.row

    def __str__(self) -> str:
        return f"drag:{self.crate}:{self.column}:{self.row}"


def script_of(moves: Iterable[Move]) -> str:
    """The scenario script that plays these moves."""
    return " ".join(map(str, moves))


@dataclass(frozen=True, slots=True)
class Opening:
    """A gate: `length` cells of one side, from column or row `start`."""

    color: str
    side: str
    start: int
    length: int

    @property
    def span(self) -> range:
        """The columns (north and south) or rows (east and west) that it takes up."""
        return range(self.start, self.start + self.length)


@dataclass(frozen=True, slots=True)
class Block:
    """A crate at a spot. One with no colour is a blocker: it slides but is never served.

    Attributes:
        axis: `across` or `down` if it slides along that line only.
        ice: How many more crates must be served before it can move.
        key: The crate that must be served before it can move, for as long as that one is on the floor.
    """

    name: str
    shape: Shape
    spot: Cell
    color: str | None = None
    axis: str | None = None
    ice: int = 0
    key: str | None = None

    @property
    def cells(self) -> list[Cell]:
        """The cells that it covers."""
        return cells_at(self.shape, self.spot)

    @property
    def steps(self) -> tuple[Heading, ...]:
        """The steps that its own axis, ice and lock allow."""
        return () if self.ice or self.key else AXES[self.axis] if self.axis else STEPS

    def at(self, spot: Cell) -> "Block":
        """The same crate somewhere else."""
        return Block(self.name, self.shape, spot, self.color, self.axis, self.ice, self.key)


# Functions are left out of comparisons below, so that a kind or a rule still equals its copy in a snapshot.
@dataclass(frozen=True, slots=True)
class TileKind:
    """A kind of floor tile: its look, and what it does to a crate that has any cell on it.

    Each function is given the crate and the step, and must depend on nothing else, because the solver calls it too.

    Attributes:
        icon: As for `Icon`: a named one, or any one character.
        lets_in: Whether a step may end on the tile. The crate is where the step would put it.
        lets_out: Whether a step may start from the tile.
        carries: The step that the crate must take next, having come onto the tile; or None if it may stop.
        reason: What the player is told when the tile stops a crate.
    """

    name: str
    color: str = "#c9b79c"
    icon: str = ""
    _: KW_ONLY
    lets_in: Callable[[Block, Heading], bool] | None = field(default=None, compare=False)
    lets_out: Callable[[Block, Heading], bool] | None = field(default=None, compare=False)
    carries: Callable[[Block, Heading], Heading | None] | None = field(default=None, compare=False)
    reason: str = ""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", str(self.color)):
            raise ValueError(f"a tile's color is written #rrggbb, not {self.color!r}")
        for rule in ("lets_in", "lets_out", "carries"):
            if not (getattr(self, rule) is None or callable(getattr(self, rule))):
                raise TypeError(
                    f"{rule} is a function of the crate and the step, not {getattr(self, rule)!r}"
                )


@dataclass(frozen=True, slots=True)
class StepRule:
    """Holds crates back wherever they are. It is a component, in force while its entity exists.

    `allows` is given a crate, the step that it is about to take and the names of all crates still on the floor.
    It must depend on nothing else, because the solver calls it too.
    """

    allows: Callable[[Block, Heading, frozenset[str]], bool] = field(compare=False)
    reason: str

    def __post_init__(self) -> None:
        if not callable(self.allows):
            raise TypeError(f"a StepRule starts with a function, not {self.allows!r}")


def ruling(tiles: Mapping[Cell, TileKind]) -> tuple[tuple[Cell, TileKind], ...]:
    """The tiles that bear on moves, in order of cell. One that is only a mark on the floor changes no par."""
    found = ((cell, tiles[cell]) for cell in sorted(tiles))
    return tuple((cell, kind) for cell, kind in found if kind.lets_in or kind.lets_out or kind.carries)


@dataclass(frozen=True, slots=True)
class Level:
    """A whole position, at the start or part of the way through. Crates are in order of name.

    `tiles` are only those that have rules, as `ruling` gives them.
    """

    width: int
    height: int
    crates: tuple[Block, ...]
    gates: tuple[Opening, ...]
    walls: frozenset[Cell] = frozenset()
    tiles: tuple[tuple[Cell, TileKind], ...] = ()
    rules: tuple[StepRule, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Whether it has none of a mod's tiles and step rules, so that every drag can be dragged back."""
        return not (self.tiles or self.rules)

    @property
    def orders(self) -> int:
        """How many crates are still to be served."""
        return sum(crate.color is not None for crate in self.crates)

    def crate(self, name: str) -> Block | None:
        """The crate with this letter, if it is still on the floor."""
        return next((crate for crate in self.crates if crate.name == name), None)

    def gates_of(self, color: str | None) -> list[Opening]:
        """This colour's gates."""
        return [gate for gate in self.gates if gate.color == color]

    def served(self, name: str) -> "Level":
        """The position once a crate has been served: all ice is a layer thinner, and its locks are open."""
        return self._with_crates(
            replace(crate, ice=max(crate.ice - 1, 0), key=None if crate.key == name else crate.key)
            if crate.ice or crate.key
            else crate
            for crate in self.crates
            if crate.name != name
        )

    def without(self, name: str) -> "Level":
        """The position with one crate lifted off it, and nothing else changed."""
        return self._with_crates([crate for crate in self.crates if crate.name != name])

    def with_crate(self, crate: Block) -> "Level":
        """The position with this crate added, or put in place of the one of the same name."""
        others = [each for each in self.crates if each.name != crate.name]
        return self._with_crates(sorted((*others, crate), key=lambda each: each.name))

    def free_cells(self) -> set[Cell]:
        """The floor that no wall or crate covers."""
        floor = {(column, row) for column in range(self.width) for row in range(self.height)}
        return floor.difference(self.walls, *(crate.cells for crate in self.crates))

    def rows(self) -> list[str]:
        """The board as text, top row first."""
        marks = dict.fromkeys(self.walls, WALL)
        marks.update((cell, crate.name) for crate in self.crates for cell in crate.cells)
        return [
            "".join(marks.get((column, row), FLOOR) for column in range(self.width))
            for row in range(self.height)
        ]

    def _with_crates(self, crates: Iterable[Block]) -> "Level":
        """The generator calls this often enough for `dataclasses.replace` to show."""
        return Level(self.width, self.height, tuple(crates), self.gates, self.walls, self.tiles, self.rules)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A level with a shortest solution."""

    level: Level
    solution: tuple[Move, ...]

    @property
    def par(self) -> int:
        """The proven fewest moves."""
        return len(self.solution)
