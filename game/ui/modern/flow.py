"""Boxes for an area that is wide and low."""

from collections.abc import Sequence

from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.sidebar import LEGEND_LINE, SPACING, Sidebar

LEGEND_PADDING = 16


class FlowingSidebar(Sidebar):
    """Starts another column when a box would pass the bottom of its area."""

    def __init__(self, canvas: Canvas, area: Box) -> None:
        super().__init__(canvas, area.x, area.y, area.bottom)
        self._area = area

    def box(self, title: str, height: float) -> Box | None:
        self._make_room(height)
        return super().box(title, height)

    def legend(self, lines: Sequence[tuple[str, str]]) -> None:
        if lines:
            self._make_room(len(lines) * LEGEND_LINE + LEGEND_PADDING)
        super().legend(lines)

    def _make_room(self, height: float) -> None:
        next_x = self.x + self.width + SPACING
        if (
            self.y > self._area.y
            and self.y + height > self.bottom
            and next_x + self.width <= self._area.right
        ):
            self.x, self.y = next_x, self._area.y
