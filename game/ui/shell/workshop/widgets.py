"""What the editor and the shelves both draw."""

from collections.abc import Hashable

from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.surface import Action
from game.ui.shell.workshop.icons import draw_icon
from game.ui.shell.workshop.proving import Finding

SWEEP, SWEEP_SECONDS = 48, 1.1


def icon_button(
    page: Page,
    id: Hashable,
    box: Box,
    icon: str,
    text: str,
    activate: Action,
    *,
    key: str = "",
    color: str = theme.ACCENT,
    is_on: bool = True,
) -> None:
    """A picture and a word, with its `key` at the right. One that is off is dim, and says why if it is chosen."""
    canvas, look = page.pen.canvas, page.spot(id, box, activate)
    page.pen.plate(box, look, color)
    ink = theme.DIM if not is_on else theme.TEXT if look.focused else theme.LABEL
    left = box.x + 12 if key else (box.cx - (fonts.measure(text, font=NARROW) + 30 if text else 22) / 2) // 1
    draw_icon(canvas, icon, left + 11, box.cy, color if is_on else theme.BORDER)
    canvas.text(text, left + 30, box.cy, ink, font=NARROW)
    if key and not page.shell.uses_pad:
        canvas.text(key, box.right - 12, box.cy, theme.DIM, font=NARROW, align="right")


def draw_finding(canvas: Canvas, box: Box, finding: Finding, move_word: str, busy: float | None) -> None:
    """The verdict, and as much of its note as fits. While `busy`, for so many seconds, a light sweeps under it."""
    words, color = finding.headline(move_word)
    canvas.panel(box, theme.mix(theme.BOARD, color, 0.08), theme.mix(theme.BORDER, color, 0.6))
    draw_icon(canvas, finding.state, box.x + 23, box.y + 24, color)
    size = 24 if fonts.measure(words, 24, NARROW) <= box.w - 52 else 16
    canvas.text(words, box.x + 44, box.y + 24, color, size, NARROW, width=box.w - 52)
    note = Box(box.x + 12, box.y + 44, box.w - 20, box.h - 46)
    canvas.paragraph(finding.note, note, theme.LABEL, spacing=1.25)
    if busy is not None:
        along = abs(busy / SWEEP_SECONDS % 2 - 1) * (box.w - 24 - SWEEP) // 4 * 4
        canvas.rect((box.x + 12 + along, box.bottom - 7, SWEEP, 3), color)


def draw_stars(canvas: Canvas, count: int, right: float, y: float) -> None:
    """Three places, of which so many are gold."""
    for place in range(3):
        draw_icon(canvas, "star", right - 53 + 22 * place, y, theme.GOLD if place < count else theme.BORDER)
