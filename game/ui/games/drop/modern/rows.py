"""What the handling and custom pages share: a column of values beside a board."""

from game.view import Box, Canvas, theme


def row_box(column: Box, number: int, count: int) -> Box:
    """The place of one row among that many."""
    step = min(column.h + 4, 48 * count) // count
    return Box(column.x, column.y + number * step, column.w, step - 4)


def draw_help(canvas: Canvas, area: Box, text: str) -> Box:
    """Says what the focused row does, at the foot of an area. Returns the room above."""
    height = 36 if area.w > area.h else 54
    box = area._replace(y=area.bottom - height, h=height)
    canvas.panel(box, theme.PAGE, None, alpha=0.85)
    canvas.paragraph(text, box.inset(12, 7), theme.LABEL, spacing=1.25)
    return area._replace(h=area.h - height - 8)


def on_or_off(value: bool) -> str:
    """How a switch reads."""
    return "ON" if value else "OFF"
