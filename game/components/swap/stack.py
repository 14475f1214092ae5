"""The panels and the stack that holds them.

Each panel is an entity with a `SwapPanel`, and only the `Stack` knows where it is. What a panel is doing
is said by the components that it has for the moment: `Motion`, `Clearing` and `Chaining`. One at rest has none.
A block of garbage is one entity, which every cell that it covers holds.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

import esper

from game.components.swap.garbage import GarbageBlock
from game.rules.swap.garbage import cells_in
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
    """The entity in each cell, 0 for none. `blocks` has the component of each block of garbage, by its entity.

    `rows` has the top row first and then the rest down to the preview row. Any rows above the board, which only
    garbage brings, come after those, so that their negative numbers index them too.

    Every change sets `may_match` and `may_fall`, and the systems that look clear them, so a still board
    costs nothing. After changing a panel's colour, call `touch`.
    """

    rows: list[list[int]] = field(default_factory=lambda: [[0] * COLUMNS for _ in range(PREVIEW + 1)])
    may_match: bool = True
    may_fall: bool = True
    blocks: dict[int, GarbageBlock] = field(default_factory=dict)

    @property
    def highest(self) -> int:
        """The top row, or the highest row above it that has anything in it."""
        return PREVIEW + 1 - len(self.rows)

    def at(self, column: int, row: int) -> int:
        """The entity in a cell."""
        return self.rows[row][column] if row >= TOP or row >= self.highest else 0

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
        return self.reaches(TOP)

    @property
    def has_falling_block(self) -> bool:
        """Whether any garbage is falling."""
        return bool(self.blocks) and any(block.falling for block in self.blocks.values())

    def reaches(self, row: int) -> bool:
        """Whether anything is in a row, other than garbage that is falling through it."""
        if not self.blocks:
            return any(self.rows[row])
        return any(
            entity and not (entity in self.blocks and self.blocks[entity].falling)
            for entity in self.rows[row]
        )

    def touch(self) -> None:
        """Has the next tick look for matches and for panels that should fall."""
        self.may_match = self.may_fall = True

    def put(self, column: int, row: int, entity: int) -> None:
        """Places an entity in a cell, deleting the one that was there, even a whole block. 0 empties the cell."""
        if (old := self.rows[row][column]) in self.blocks:
            self._cover(self.blocks.pop(old), 0)
        if old and esper.entity_exists(old):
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
        self.rows.append(self.rows.pop(TOP))
        self.rows.insert(PREVIEW, [0] * COLUMNS)
        for block in self.blocks.values():
            block.row -= 1
        self.fill_row(PREVIEW, preview)
        self.trim()

    def add_block(self, block: GarbageBlock) -> int:
        """Creates a block in the place of whatever its cells held, and returns its entity."""
        while block.row < self.highest:
            self.rows.insert(PREVIEW + 1, [0] * COLUMNS)
        for cell in cells_in(block):
            self.put(*cell, 0)
        entity = esper.create_entity(block)
        self.blocks[entity] = block
        self._cover(block, entity)
        return entity

    def lower_block(self, entity: int) -> None:
        """Moves a block down a row. Whatever was beneath it, which must not be solid, ends up on top."""
        block = self.blocks[entity]
        for column in range(block.column, block.column + block.width):
            self.exchange((column, block.row), (column, block.bottom + 1))
        block.row += 1

    def peel_block(self, entity: int, colors: str) -> tuple[Cell, ...]:
        """Turns a block's bottom row into panels, and returns their cells."""
        block = self.blocks[entity]
        cells = tuple((column, block.bottom) for column in range(block.column, block.column + block.width))
        for (column, row), color in zip(cells, colors, strict=True):
            self.rows[row][column] = esper.create_entity(SwapPanel(color))
        block.height -= 1
        block.unlanded = min(block.unlanded, block.height)
        if not block.height:
            del self.blocks[entity]
            esper.delete_entity(entity, immediate=True)
        self.touch()
        return cells

    def trim(self) -> None:
        """Drops the empty rows above the board."""
        while len(self.rows) > PREVIEW + 1 and not any(self.rows[PREVIEW + 1]):
            del self.rows[PREVIEW + 1]

    def _cover(self, block: GarbageBlock, entity: int) -> None:
        for column, row in cells_in(block):
            self.rows[row][column] = entity
