"""Painting cells with the pointer."""

from collections.abc import Iterator

from game.api import Command
from game.components.drop.well import LockedCell, Well
from game.rules.drop.pieces import EMPTY, GARBAGE
from game.toolkit.board import Cell
from game.ui.games.drop.board import BoardView
from game.view import Pointer


class Brush:
    """Turns a drag into `paint` commands. It erases with the other button, or from a cell that it already fills."""

    def __init__(self) -> None:
        self.letter = GARBAGE
        self.hover: Cell | None = None
        self._stroke: str | None = None

    def commands(self, pointer: Pointer, well: BoardView) -> list[Command]:
        """What the pointer has just painted."""
        previous, self.hover = self.hover, well.cell_at(pointer.x, pointer.y)
        if pointer.kind == "release" and self._stroke:
            self.lift()
            return [Command("paint", False)]
        if self.hover is None:
            return []
        if pointer.kind == "press":
            there = well.world.get(well.world.one(Well).board.get(self.hover) or 0, LockedCell)
            self._stroke = (
                EMPTY if pointer.secondary or (there and there.kind == self.letter) else self.letter
            )
            previous = None
        if self._stroke is None or previous == self.hover:
            return []
        cells = _line(previous, self.hover) if previous else [self.hover]
        return [Command("paint", True, (*cell, self._stroke)) for cell in cells]

    def lift(self) -> None:
        """Ends the stroke."""
        self._stroke = None


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start` on the way to `end`, so that a quick drag leaves no gaps."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(down * step / steps)
