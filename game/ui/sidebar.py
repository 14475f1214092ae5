"""The boxes beside a board, and the banners over it."""

from collections.abc import Sequence

from game.components.common import Banner, Panel
from game.engine.world import World
from game.ui import fonts, theme, widgets
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.fonts import NARROW
from game.ui.geometry import Box

SIDEBAR_WIDTH = 152
SPACING = 14
STAT_HEIGHT = 70
LEGEND_LINE = 24
MOST_BANNERS = 4
BANNER_FADE_TICKS = 15


class Sidebar:
    """Stacks boxes downward from a corner. One that would pass `bottom` is left out."""

    def __init__(
        self, canvas: Canvas, x: float, y: float, bottom: float, width: float = SIDEBAR_WIDTH
    ) -> None:
        self.canvas = canvas
        self.x, self.y, self.bottom, self.width = x, y, bottom, width

    def box(self, title: str, height: float) -> Box | None:
        """Draws a titled box, and returns the room under its title."""
        box = Box(self.x, self.y, self.width, height)
        if box.bottom > self.bottom:
            return None
        self.y = box.bottom + SPACING
        self.canvas.panel(box)
        widgets.fitted(self.canvas, title, Box(box.x + 8, box.y + 12, box.w - 16, 16), theme.LABEL)
        return Box(box.x + 8, box.y + 34, box.w - 16, box.h - 42)

    def stat(self, title: str, value: object, color: str = theme.TEXT) -> None:
        """Draws a box with one value."""
        if inside := self.box(title, STAT_HEIGHT):
            widgets.fitted(self.canvas, str(value), inside, color)

    def legend(self, lines: Sequence[tuple[str, str]]) -> None:
        """Draws as many keys, with what they do, as there is room for."""
        lines = lines[: max(int(self.bottom - self.y - 16) // LEGEND_LINE, 0)]
        if not lines:
            return
        box = Box(self.x, self.y, self.width, len(lines) * LEGEND_LINE + 16)
        self.y = box.bottom + SPACING
        self.canvas.panel(box)
        for number, (keys, does) in enumerate(lines):
            y = box.y + 8 + (number + 0.5) * LEGEND_LINE
            font = fonts.PIXEL if keys and set(keys) <= set("←→↑↓ ") and len(keys) < 4 else NARROW
            room = min(fonts.measure(keys, font=font), box.w / 2)
            self.canvas.text(keys, box.x + 12, y, font=font, width=room)
            self.canvas.text(
                does, box.right - 12, y, theme.LABEL, font=NARROW, align="right", width=box.w - 30 - room
            )

    def panels(self, world: World) -> None:
        """Draws a box for each `Panel` component."""
        for _, panel in world.all(Panel):
            text = str(panel.text)
            lines = fonts.wrap(text[:200], self.width - 16)[:4] if text else ()
            bar = 0 if panel.fraction is None else 18
            if (inside := self.box(str(panel.title), 46 + 24 * len(lines) + bar)) is None:
                continue
            if len(lines) == 1:
                widgets.fitted(self.canvas, text, inside._replace(h=28))
            elif lines:
                self.canvas.paragraph(text, inside._replace(h=24 * len(lines)), align="center", spacing=1.5)
            if panel.fraction is not None:
                track = Box(inside.x + 4, inside.bottom - 14, inside.w - 8, 10)
                self.canvas.rect(track, theme.RAISED)
                self.canvas.rect(track._replace(w=track.w * clamp(panel.fraction)), theme.ACCENT)


def draw_banners(canvas: Canvas, world: World, board: Box) -> None:
    """Draws the newest `Banner` components over the upper part of a board."""
    y = board.y + board.h // 4
    for _, banner in world.all(Banner)[-MOST_BANNERS:]:
        alpha = min(banner.ticks / BANNER_FADE_TICKS, 1)
        for line in fonts.wrap(str(banner.text)[:100], max(board.w - 12, 280), 16, fonts.PIXEL):
            canvas.text(line, board.cx, y, banner.color, align="center", outline=theme.PAGE, alpha=alpha)
            y += 24
        y += 6
