"""The panels and the stack that holds them.

Each panel is an entity with a `SwapPanel`, and only the `Stack` knows where it is. What a panel is doing
is said by the components that it has for the moment: `Motion`, `Clearing` and `Chaining`. One at rest has none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

import esper

from game.rules.swap.panels import COLUMNS, EMPTY, PREVIEW, ROWS, TOP, Cell


@dataclass(slots=True)
class SwapPanel:
    """A panel. `color` is its letter on a written board."""

    color: str


class State(Enum):
    """The ways in which a panel moves. Landing is only a bounce: such a panel counts as at rest."""

    SWAPPING = auto()
    HOVERING = auto()
    FALLING = auto()
    LANDING = auto()


@dataclass(slots=True)
class Motion:
    """A panel on the move, or, on an entity with no `SwapPanel`, the empty half of a swap.

    Attributes:
        heading: 1 for a swap to the right, -1 for one to the left.
        pinned: The swap cannot be taken back, because something is about to fall.
        must_hover: A clear has emptied beneath this swap, so it ends in a hover.
        fresh: The hover began on a clear in the last tick, and the panel may still match.
    """

    state: State
    timer: int = 0
    heading: int = 0
    pinned: bool = False
    must_hover: bool = False
    fresh: bool = False


@dataclass(slots=True)
class Clearing:
    """A matched panel: number `place` to pop, in a group of `size` that is link `chain`, matched `age` ticks ago."""

    place: int
    size: int
    chain: int
    age: int = -1


@dataclass(slots=True)
class Chaining:
    """The chain flag: a match with this panel in it is a link."""


@dataclass(slots=True)
class Stack:
    """The entity in each cell, 0 for none, top row first and the preview row last.

    Every change sets `may_match` and `may_fall`, and the systems that look clear them, so a still board
    costs nothing. After changing a panel's colour, call `touch`.
    """

    rows: list[list[int]] = field(default_factory=lambda: [[0] * COLUMNS for _ in range(PREVIEW + 1)])
    may_match: bool = True
    may_fall: bool = True

    def at(self, column: int, row: int) -> int:
        """The entity in a cell. There is none above the board."""
        return self.rows[row][column] if row >= TOP else 0

    def cells(self) -> Iterator[tuple[Cell, int]]:
        """Each occupied cell in play, with its entity, in reading order."""
        for row in range(ROWS):
            for column, entity in enumerate(self.rows[row]):
                if entity:
                    yield (column, row), entity

    def top_row(self) -> int:
        """The highest row with anything in it; the preview row's number if the board is empty."""
        return next((row for row in range(ROWS) if any(self.rows[row])), PREVIEW)

    @property
    def topped_out(self) -> bool:
        """Whether the stack has reached the top row."""
        return any(self.rows[TOP])

    def touch(self) -> None:
        """Has the next tick look for matches and for panels that should fall."""
        self.may_match = self.may_fall = True

    def put(self, column: int, row: int, entity: int) -> None:
        """Places an entity in a cell, deleting the one that was there. 0 empties the cell."""
        if (old := self.rows[row][column]) and esper.entity_exists(old):
            esper.delete_entity(old, immediate=True)
        self.rows[row][column] = entity
        self.touch()

    def fill_row(self, row: int, colors: str) -> None:
        """Creates a row of panels from its letters."""
        for column, color in enumerate(colors):
            self.put(column, row, 0 if color == EMPTY else esper.create_entity(SwapPanel(color)))

    def exchange(self, first: Cell, second: Cell) -> None:
        """Has two cells trade contents."""
        (a, b), (c, d) = first, second
        self.rows[b][a], self.rows[d][c] = self.rows[d][c], self.rows[b][a]
        self.touch()

    def lift(self, preview: str) -> None:
        """Moves everything up a row, over a new preview row."""
        self.fill_row(TOP, EMPTY * COLUMNS)
        self.rows.append(self.rows.pop(TOP))
        self.fill_row(PREVIEW, preview)
