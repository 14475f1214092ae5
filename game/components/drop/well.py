"""The stack: one entity per locked cell, and the well that knows where each is."""

from dataclasses import dataclass

import esper

from game.rules.drop.pieces import EMPTY, GARBAGE
from game.toolkit import BlockBoard
from game.toolkit.board import Cell


@dataclass(slots=True)
class LockedCell:
    """A cell of the stack. `kind` is the letter of the piece that it came from, or `X` for garbage."""

    kind: str


@dataclass(slots=True)
class Well:
    """The board, holding the entity of each locked cell. Nothing else records where a cell is.

    Read `board` freely. Change it through these methods, which keep it and the entities in agreement.
    """

    board: BlockBoard[int]

    def place(self, cell: Cell, kind: str = GARBAGE, *components: object) -> int:
        """Creates a locked cell in place of whatever was there, and returns its entity."""
        if self.board.get(cell) is not None:
            self.remove(cell)
        entity = esper.create_entity(LockedCell(kind), *components)
        self.board.set(cell, entity)
        return entity

    def remove(self, cell: Cell) -> int | None:
        """Empties a cell, and returns the entity that was in it."""
        entity = self.board.get(cell)
        if entity is not None:
            self.board.clear(cell)
            retire(entity)
        return entity

    def move(self, source: Cell, target: Cell) -> None:
        """Moves a locked cell to an empty place."""
        entity = self.board.get(source)
        if entity is not None:
            self.board.stamp([target], entity)
            self.board.clear(source)

    def raise_floor(self, row: str) -> bool:
        """Pushes a row such as `"XXXX.XXXXX"` in from below. Returns whether any cell left by the top."""
        if len(row) != self.board.cols:
            raise ValueError(f"the row {row!r} is not {self.board.cols} cells wide")
        lost = [entity for entity in self.board.push_up() if entity is not None]
        for entity in lost:
            retire(entity)
        self.fill_row(self.board.rows - 1, row)
        return bool(lost)

    def fill_row(self, row: int, text: str) -> None:
        """Creates a locked cell for each letter of a row drawn as text."""
        for col, kind in enumerate(text):
            if kind != EMPTY:
                self.place((col, row), kind)


def retire(entity: int) -> None:
    """Ends a cell that has left the well. Its other components stay readable until the tick ends."""
    esper.try_remove_component(entity, LockedCell)
    esper.delete_entity(entity)
