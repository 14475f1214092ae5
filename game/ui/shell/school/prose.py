"""Running text in which `{left}` stands for the player's own key."""

import re
from collections.abc import Callable

from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW, PIXEL, Font
from game.ui.kit.geometry import Box

LINE, SPACE, CAP_HEIGHT = 22, 8, 20
Keys = Callable[[str], str | None]
"""The label of the key that a name stands for, or `None` if it stands for none."""

_KEY = re.compile(r"(\{[\w-]+\})")


def cap_width(label: str) -> float:
    """How wide a key is drawn."""
    return fonts.measure(label, font=_font(label)) + 10


def draw_cap(canvas: Canvas, box: Box, label: str, color: str = theme.GOLD, *, is_down: bool = False) -> None:
    """A key, which is filled while it is down."""
    canvas.panel(box, color if is_down else theme.RAISED, theme.mix(color, theme.PANEL, 0.5), radius=4)
    canvas.text(
        label, box.cx + 1, box.cy, theme.PAGE if is_down else color, font=_font(label), align="center"
    )


def draw_prose(canvas: Canvas | None, text: str, area: Box, keys: Keys, color: str = theme.TEXT) -> float:
    """Draws the lines that fit, or with no canvas only measures them. Returns their height."""
    x, y = area.x, area.y
    for word in text.split():
        parts = [(part, keys(part[1:-1]) if _KEY.fullmatch(part) else None) for part in _KEY.split(word)]
        widths = [cap_width(key) if key else fonts.measure(part, font=NARROW) for part, key in parts]
        if x > area.x and x + sum(widths) > area.right:
            x, y = area.x, y + LINE
        if y + LINE > area.bottom:
            return y - area.y
        for (part, key), width in zip(parts, widths, strict=True):
            if canvas and key:
                draw_cap(canvas, Box(x, y + 1, width, CAP_HEIGHT), key)
            elif canvas:
                canvas.text(part, x, y + LINE / 2, color, font=NARROW, width=area.right - x)
            x += width
        x += SPACE
    return y + LINE - area.y if text.strip() else 0


def _font(label: str) -> Font:
    return PIXEL if len(label) == 1 else NARROW
