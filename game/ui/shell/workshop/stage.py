"""The middle of the editor: the puzzle, and a cursor that the pointer, the keys and the d-pad share."""

import math
from collections.abc import Iterator, Mapping

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.workbench import Place
from game.ui.shell.workshop.draft import Draft
from game.ui.shell.workshop.easel import Easel

Point = tuple[float, float]

COST_OF_DRIFT = 3
SAMPLE = 6
"""How many units apart a drag is looked at, so that a quick one leaves no gaps."""


class Stage:
    """Works in the editor's units. It knows where the cells are from having last drawn them."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.cells: Mapping[Place, Box] = {}
        self.cursor: Place | None = None
        self._pointer_at: Point | None = None

    def draw(self, canvas: Canvas, room: Box, easel: Easel, *, shows_cursor: bool) -> None:
        """Draws the puzzle as the stroke under way would leave it."""
        outer, inner = canvas.fit, easel.draw(canvas, room, self._draft.shown)
        cells = easel.bench.cells(self._draft.shown)
        self.cells = {place: _converted(box, inner, outer) for place, box in cells.items()}
        if self.cursor not in cells:
            self.cursor = [*cells][len(cells) // 2] if cells else None
        if shows_cursor and self.cursor:
            box = self.cells[self.cursor]
            canvas.panel(box.inset(-4), None, theme.PAGE, radius=7, thickness=7, alpha=0.7)
            canvas.panel(
                box.inset(-2), None, theme.GOLD if self._draft.tool else "#ffffff", radius=5, thickness=3
            )

    def point_at(self, x: float, y: float) -> bool:
        """Follows the pointer, with any stroke. Returns whether it is over a cell."""
        start, self._pointer_at = self._pointer_at if self._draft.tool else None, (x, y)
        for at in _line(start or (x, y), (x, y)):
            if place := self._cell_at(*at):
                self._go_to(place)
        return self._cell_at(x, y) is not None

    def step(self, dx: int, dy: int) -> bool:
        """Goes to the nearest cell in a direction, with any stroke. Returns whether there is one."""
        if self.cursor is None or self.cursor not in self.cells:
            return False
        here, ahead = self.cells[self.cursor], []
        for place, box in self.cells.items():
            along = (box.cx - here.cx) * dx + (box.cy - here.cy) * dy
            drift = abs(box.cx - here.cx if dy else box.cy - here.cy)
            if along > (here.h if dy else here.w) / 2 and (dx or drift < here.w):
                ahead.append((along + COST_OF_DRIFT * drift, place))
        if ahead:
            self._go_to(min(ahead)[1])
        return bool(ahead)

    def _go_to(self, place: Place) -> None:
        self.cursor = place
        self._draft.reach(place)

    def _cell_at(self, x: float, y: float) -> Place | None:
        return next((place for place, box in self.cells.items() if box.contains(x, y)), None)


def _converted(box: Box, inner: Fit, outer: Fit) -> Box:
    return outer.box(inner.pixels(box))


def _line(start: Point, end: Point) -> Iterator[Point]:
    steps = min(max(math.ceil(math.dist(start, end) / SAMPLE), 1), 200)
    for step in range(1, steps + 1):
        yield start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps
