"""The boxes beside a board, and the banners over it."""

from collections.abc import Iterable, Sequence

from game.components.common import Banner, Panel
from game.engine.world import World
from game.ui.kit import fonts, theme
from game.ui.kit.easing import clamp
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.skin import Skin

SIDEBAR_WIDTH = 152
SPACING = 14
STAT_HEIGHT = 70
LEGEND_LINE = 24
MOST_BANNERS = 4
BANNER_FADE_TICKS = 15


class Sidebar:
    """Stacks boxes down an area, in columns of some width while there is room. What does not fit is left out."""

    def __init__(self, pen: Skin, area: Box, width: float = 0) -> None:
        self.pen, self.canvas, self._area = pen, pen.canvas, area
        self.x, self.y, self.bottom, self.width = area.x, area.y, area.bottom, width or area.w

    def box(self, title: str, height: float) -> Box | None:
        """Draws a titled box, and returns the room under its title."""
        self._make_room(height)
        box = Box(self.x, self.y, self.width, height)
        if box.bottom > self.bottom:
            return None
        self.y = box.bottom + SPACING
        self.pen.box(box)
        self.pen.label(title, Box(box.x + 8, box.y + 12, box.w - 16, 16), self.pen.soft)
        return Box(box.x + 8, box.y + 34, box.w - 16, box.h - 42)

    def stat(self, title: str, value: object, color: str = "") -> None:
        """Draws a box with one value."""
        if inside := self.box(title, STAT_HEIGHT):
            self.pen.label(value, inside, color)

    def legend(self, lines: Sequence[tuple[str, str]]) -> None:
        """Draws as many keys, with what they do, as there is room for."""
        self._make_room(len(lines) * LEGEND_LINE + 16 if lines else 0)
        lines = lines[: max(int(self.bottom - self.y - 16) // LEGEND_LINE, 0)]
        if not lines:
            return
        box = Box(self.x, self.y, self.width, len(lines) * LEGEND_LINE + 16)
        self.y = box.bottom + SPACING
        self.pen.box(box)
        for number, (keys, does) in enumerate(lines):
            y = box.y + 8 + (number + 0.5) * LEGEND_LINE
            font = fonts.PIXEL if keys and set(keys) <= set("←→↑↓ ") and len(keys) < 4 else NARROW
            room = min(fonts.measure(keys, font=font), box.w / 2)
            self.canvas.text(keys, box.x + 12, y, font=font, width=room)
            self.canvas.text(
                does, box.right - 12, y, theme.LABEL, font=NARROW, align="right", width=box.w - 30 - room
            )

    def panels(self, panels: Iterable[Panel]) -> list[Panel]:
        """Draws a box for each `Panel`, and returns those that found no room."""
        left_out = []
        for panel in panels:
            text = str(panel.text)
            lines = self.pen.lines(text[:200], self.width - 16)[:4] if text else ()
            bar = 0 if panel.fraction is None else 18
            if (inside := self.box(str(panel.title), 46 + 24 * len(lines) + bar)) is None:
                left_out.append(panel)
                continue
            if len(lines) == 1:
                self.pen.label(text, inside._replace(h=28))
            elif lines:
                self.pen.paragraph(text, inside._replace(h=24 * len(lines)))
            if panel.fraction is not None:
                self.pen.meter(Box(inside.x + 4, inside.bottom - 16, inside.w - 8, 14), panel.fraction)
        return left_out

    def _make_room(self, height: float) -> None:
        next_x = self.x + self.width + SPACING
        if (
            self.y > self._area.y
            and self.y + height > self.bottom
            and next_x + self.width <= self._area.right
        ):
            self.x, self.y = next_x, self._area.y


def draw_banners(pen: Skin, world: World, board: Box, size: int = 16) -> None:
    """Draws the newest `Banner` components over the upper part of a board."""
    y = board.y + board.h // 4
    for _, banner in world.all(Banner)[-MOST_BANNERS:]:
        alpha = clamp(banner.ticks / BANNER_FADE_TICKS)
        for line in fonts.wrap(str(banner.text)[:100], max(board.w - 12, 280), *pen.face(size)):
            pen.text(line, board.cx, y, banner.color, size, outline=theme.PAGE, alpha=alpha)
            y += 1.5 * size
        y += 6
