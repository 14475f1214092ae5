"""What the handling and custom pages share: a column of values beside a board."""

from game.view import NARROW, Box, Canvas, theme

COLUMN = Box(32, 88, 540, 496)
BESIDE = Box(596, 88, 332, 496)
HELP = Box(32, 592, 896, 36)


def row_box(number: int, count: int) -> Box:
    """The place of one row among that many."""
    step = min(COLUMN.h + 4, 48 * count) // count
    return Box(COLUMN.x, COLUMN.y + number * step, COLUMN.w, step - 4)


def draw_help(canvas: Canvas, text: str) -> None:
    """Says what the focused row does."""
    canvas.panel(HELP, theme.PAGE, None, alpha=0.85)
    canvas.text(text, HELP.x + 16, HELP.cy, theme.LABEL, font=NARROW, width=HELP.w - 24)


def on_or_off(value: bool) -> str:
    """How a switch reads."""
    return "ON" if value else "OFF"
