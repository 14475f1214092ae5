"""Where things are in the portrait column, whatever the size of the window and of the level."""

import math
from dataclasses import dataclass

from game.rules.coffee.level import Opening, Shape, size_of
from game.ui.games.coffee.art.counter import BELT_WIDTH, FRAME, RIM, SHADOW
from game.ui.games.coffee.art.crates import MARGIN
from game.ui.games.coffee.art.pen import Point
from game.view import Box

SIZE = WIDTH, HEIGHT = 540, 730
CENTER = WIDTH / 2
LARGEST_CELL = 84
MOST_STRETCH = 110

SHELF = Box(8, 8, 524, 78)
RESTART = Box(19, 16, 60, 58)
PAUSE = Box(461, 16, 60, 58)
LEVEL = Box(91, 21, 173, 48)
SCORE = Box(276, 21, 173, 48)
BEAN = Box(SCORE.x + 11, SCORE.y + 7, 34, 34)
TABLE = Box(5, 94, 530, 530)
SHEET = Box(8, 96, 524, 626)
BOMB = Box(14, 638, 86, 84)
SAW = Box(440, 638, 86, 84)
REDO = Box(110, 654, 56, 58)
NOTICE = Box(116, 646, 308, 68)
BESIDE_REDO = Box(174, 646, 256, 68)
LESSON = Box(116, 632, 308, 46)
SKIP = Box(CENTER - 46, 684, 92, 40)


def stretch_in(window: Box) -> int:
    """How far an upright window draws the column out at each end."""
    spare = min(-window.y, window.bottom - HEIGHT, MOST_STRETCH)
    return int(max(spare, 0)) // 5 * 5 if window.w < WIDTH + 5 else 0


@dataclass(frozen=True)
class Well:
    """The floor on screen: its top left corner and the side of a cell, in units."""

    x: float
    y: float
    cell: float
    columns: int
    rows: int

    @classmethod
    def fitted(cls, columns: int, rows: int, scale: float, stretch: int = 0) -> "Well":
        """The largest that fits on the table. Cells are whole pixels, so that every one looks the same."""
        table = TABLE.inset(0, -stretch)
        units = min(table.w / (columns + 2 * FRAME), table.h / (rows + 2 * FRAME), LARGEST_CELL)
        cell = max(math.floor(units * scale), 1) / scale
        x, y = TABLE.cx - columns * cell / 2, TABLE.cy - rows * cell / 2
        return cls(round(x * scale) / scale, round(y * scale) / scale, cell, columns, rows)

    def point(self, at: Point) -> Point:
        """From cells to units."""
        return self.x + at[0] * self.cell, self.y + at[1] * self.cell

    def cells(self, x: float, y: float) -> Point:
        """From units to cells."""
        return (x - self.x) / self.cell, (y - self.y) / self.cell

    def box(self, column: float, row: float, wide: float = 1, tall: float = 1) -> Box:
        """An area given in cells."""
        return Box(*self.point((column, row)), wide * self.cell, tall * self.cell)

    def square(self, center: Point, side: float) -> Box:
        """A square around a point, both in cells."""
        return Box.around(*self.point(center), side * self.cell, side * self.cell)

    def counter(self) -> Box:
        """The area of the counter's picture."""
        return self.box(0, 0, self.columns, self.rows).inset(-(FRAME + SHADOW) * self.cell)

    def crate(self, shape: Shape, at: Point) -> Box:
        """The area of a crate's picture."""
        return self.box(*at, *size_of(shape)).inset(-MARGIN * self.cell)

    def gate(self, gate: Opening) -> Box:
        """The area of a gate in the rim."""
        return self._strip(gate, 0, RIM)

    def lane(self, gate: Opening) -> Box:
        """The area of the belt behind a gate."""
        return self._strip(gate, RIM, BELT_WIDTH)

    def _edge(self, gate: Opening, out: float, thickness: float) -> float:
        return {"S": self.rows + out, "E": self.columns + out}.get(gate.side, -out - thickness)

    def _strip(self, gate: Opening, out: float, thickness: float) -> Box:
        edge = self._edge(gate, out, thickness)
        if gate.side in "NS":
            return self.box(gate.start, edge, gate.length, thickness)
        return self.box(edge, gate.start, thickness, gate.length)
