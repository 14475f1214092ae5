"""One half of a shared keyboard, drawn as key caps."""

from game.engine.bindings import SIGNS
from game.storage.settings import Settings
from game.ui import fonts, inputs, theme
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.versus.seats import BINDINGS, HALVES

KEY_ROWS = (
    ("MOVE", ("left", "right")),
    ("SOFT, HARD DROP", ("soft", "hard")),
    ("TURN", ("ccw", "cw", "flip")),
    ("HOLD", ("hold",)),
)
ROW_HEIGHT = 30


def draw_keys(canvas: Canvas, settings: Settings, seat: int, box: Box) -> None:
    """Lists a seat's keys across a box, with the first row centred on its top."""
    for line, (does, names) in enumerate(KEY_ROWS):
        y, right = box.y + ROW_HEIGHT * line, box.right
        canvas.text(does, box.x, y, theme.LABEL, font=NARROW)
        for name in reversed(names):
            key = next(iter(settings.keys(BINDINGS, HALVES[seat][name])), "-")
            right = _draw_key(canvas, SIGNS.get(key) or inputs.label(key), right, y) - 6


def _draw_key(canvas: Canvas, label: str, right: float, y: float) -> float:
    """Draws a key cap that ends at `right`, and returns where it starts."""
    font = fonts.PIXEL if len(label) == 1 else NARROW
    width = max(fonts.measure(label, font=font) + 12, 30)
    cap = Box(right - width, y - 13, width, 26)
    canvas.panel(cap, theme.RAISED, theme.DIM, radius=5)
    canvas.text(label, cap.cx + 1, cap.cy, font=font, align="center")
    return cap.x
