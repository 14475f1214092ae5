"""A position: the floor, its walls, the crates on it and the gates around it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

COLORS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink")
COLOR_ALIASES = {"lime": "green", "navy": "blue", "white": "cyan"}
SIDES = ("N", "E", "S", "W")
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
MAX_SIZE = 12
FLOOR = "."
WALL = "#"

Cell = tuple[int, int]
"""A column and a row, counted from the top left."""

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
    """A colour's gate: `length` cells of one side, from column or row `start`."""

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
    """A crate at a spot. One with no colour is a blocker: it slides but is never served."""

    name: str
    shape: Shape
    spot: Cell
    color: str | None = None

    @property
    def cells(self) -> list[Cell]:
        """The cells that it covers."""
        return cells_at(self.shape, self.spot)


@dataclass(frozen=True, slots=True)
class Level:
    """A whole position, at the start or part of the way through. Crates are in order of name."""

    width: int
    height: int
    crates: tuple[Block, ...]
    gates: tuple[Opening, ...]
    walls: frozenset[Cell] = frozenset()

    @property
    def orders(self) -> int:
        """How many crates are still to be served."""
        return sum(crate.color is not None for crate in self.crates)

    def crate(self, name: str) -> Block | None:
        """The crate with this letter, if it is still on the floor."""
        return next((crate for crate in self.crates if crate.name == name), None)

    def gate(self, color: str | None) -> Opening | None:
        """This colour's gate."""
        return next((gate for gate in self.gates if gate.color == color), None)

    def without(self, name: str) -> "Level":
        """The position with one crate taken away."""
        return replace(self, crates=tuple(crate for crate in self.crates if crate.name != name))

    def with_crate(self, crate: Block) -> "Level":
        """The position with this crate added, or put in place of the one of the same name."""
        crates = sorted((*self.without(crate.name).crates, crate), key=lambda each: each.name)
        return replace(self, crates=tuple(crates))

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


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A level with a shortest solution."""

    level: Level
    solution: tuple[Move, ...]

    @property
    def par(self) -> int:
        """The proven fewest moves."""
        return len(self.solution)
