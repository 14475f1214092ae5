"""Running text in which `{left}` stands for the player's own key."""

import re
from collections.abc import Callable

from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.fonts import NARROW, PIXEL, Font
from game.ui.kit.geometry import Box

LINE, SPACE, CAP_HEIGHT = 22, 8, 20
LONGEST = 2000
Keys = Callable[[str], str | None]
"""The label of the key that a name stands for, or `None` if it stands for none."""

_Part = tuple[str, str | None, float]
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


def draw_prose(
    canvas: Canvas, text: str, area: Box, keys: Keys, color: str = theme.TEXT, align: Align = "left"
) -> float:
    """Draws the lines that fit, and returns their height."""
    lines = _lines(text, area.w, keys)[: max(int(area.h // LINE), 0)]
    for number, line in enumerate(lines):
        spare = max(area.w - sum(width for _, _, width in line), 0)
        x, y = area.x + {"left": 0, "center": spare // 2, "right": spare}[align], area.y + number * LINE
        for part, key, width in line:
            if key:
                draw_cap(canvas, Box(x, y + 1, width, CAP_HEIGHT), key)
            elif part.strip():
                canvas.text(part, x, y + LINE / 2, color, font=NARROW, width=area.right - x)
            x += width
    return LINE * len(lines)


def prose_height(text: str, width: float, keys: Keys) -> float:
    """The room that all of it needs."""
    return LINE * len(_lines(text, width, keys))


def _lines(text: str, room: float, keys: Keys) -> list[list[_Part]]:
    lines: list[list[_Part]] = []
    for word in text[:LONGEST].split():
        named = ((part, keys(part[1:-1]) if _KEY.fullmatch(part) else None) for part in _KEY.split(word))
        parts = [
            (part, key, cap_width(key) if key else fonts.measure(part, font=NARROW)) for part, key in named
        ]
        if lines and sum(width for _, _, width in lines[-1] + parts) + SPACE <= room:
            lines[-1] += [(" ", None, SPACE), *parts]
        else:
            lines.append(parts)
    return lines


def _font(label: str) -> Font:
    return PIXEL if len(label) == 1 else NARROW
