"""What lies over the board while a game is not running."""

from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.definition import Record
from game.storage.runs import Outcome
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box

NARROWEST = 300


def shade(canvas: Canvas, board: Box) -> Box:
    """Darkens a board, and returns an area over it that is wide enough for a message."""
    area = Box.around(board.cx, board.cy, max(board.w, NARROWEST), max(board.h, NARROWEST))
    canvas.rect(area, theme.SHADE)
    return area


def draw_message(canvas: Canvas, area: Box, y: float, title: str, hint: str, color: str = theme.TEXT) -> None:
    """A title with a line under it."""
    canvas.text(title, area.cx, y - 20, color, 24, align="center")
    widgets.fitted(canvas, hint, Box(area.x + 8, y + 12, area.w - 16, 24), theme.LABEL)


def draw_menu_button(canvas: Canvas) -> Box:
    """Three bars in the window's top right corner. Returns where."""
    box = Box(canvas.window.right - 52, canvas.window.y + 12, 40, 40)
    canvas.panel(box)
    for dy in (-8, 0, 8):
        canvas.rect(Box.around(box.cx, box.cy + dy, 20, 4), theme.DIM)
    return box


def draw_countdown(canvas: Canvas, board: Box, ticks_left: int) -> None:
    """The seconds until play begins."""
    seconds = -(-ticks_left // TICKS_PER_SECOND)
    canvas.text(seconds, board.cx + 4, board.cy - 40, theme.GOLD, 64, align="center", outline=theme.PAGE)


def record_text(record: Record, value: float) -> str:
    """A record's value, as a time or a number."""
    return clock_text(int(value)) if record.key == "ticks" else f"{value:,}"


def draw_outcome(canvas: Canvas, area: Box, y: float, record: Record | None, outcome: Outcome | None) -> None:
    """The result of a finished game, beside the best before it."""
    if record is None or outcome is None or outcome.value is None:
        return
    box = Box(area.cx - 126, y, 252, 112)
    canvas.panel(box, theme.PANEL, theme.GOLD if outcome.is_new_best else theme.BORDER)
    name = "TIME" if record.key == "ticks" else record.key.upper()
    widgets.fitted(canvas, name, Box(box.x, box.y + 14, box.w, 16), theme.LABEL)
    canvas.text(
        record_text(record, outcome.value), box.cx, box.y + 54, size=24, align="center", width=box.w - 8
    )
    if outcome.is_new_best:
        canvas.text("★ NEW BEST ★", box.cx, box.y + 90, theme.GOLD, align="center")
        return
    best = "" if outcome.previous_best is None else f"BEST {record_text(record, outcome.previous_best)}"
    note = " ".join(outcome.marks).upper() or best
    canvas.text(note, box.cx, box.y + 90, theme.LABEL, font=NARROW, align="center", width=box.w - 16)
