"""One half of a shared keyboard, drawn as key caps."""

from game.view import NARROW, PIXEL, Box, Canvas, Session, fonts, theme

KEY_ROWS = (
    ("MOVE", ("left", "right")),
    ("SOFT, HARD DROP", ("soft", "hard")),
    ("TURN", ("ccw", "cw", "flip")),
    ("HOLD", ("hold",)),
)
ROW_HEIGHT = 30


def draw_keys(canvas: Canvas, session: Session, seat: int, box: Box) -> None:
    """Lists a seat's keys across a box, with the first row centred on its top."""
    for line, (does, names) in enumerate(KEY_ROWS):
        y, right = box.y + ROW_HEIGHT * line, box.right
        canvas.text(does, box.x, y, theme.LABEL, font=NARROW)
        for name in reversed(names):
            label = session.controls.key_for(name, seat=seat)
            font = PIXEL if len(label) == 1 else NARROW
            width = max(fonts.measure(label, font=font) + 12, 30)
            cap = Box(right - width, y - 13, width, 26)
            canvas.panel(cap, theme.RAISED, theme.DIM, radius=5)
            canvas.text(label, cap.cx + 1, cap.cy, font=font, align="center")
            right = cap.x - 6
