"""The picture on the home screen: Beth behind a row of panels, which a cursor swaps while the card has the focus."""

from game.ui.games.swap.art import chrome, panels, portraits
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.panels import PANEL_SIZE as CELL
from game.view import Box, Canvas, Settings, easing, theme

SKY = ("#3c90f8", "#c8f4ff")
SKY_BANDS = 8
ROW = "CRRYRB"
SWAPPED = 3
TOWERS = ((0, 1, "P"), (0, 2, "G"), (5, 1, "G"))
LOOP_SECONDS, SWAP_AT, SLIDE_SECONDS, FACES_AT = 2.4, 0.5, 0.1, 0.9


def draw_card(canvas: Canvas, box: Box, settings: Settings, seconds: float) -> None:
    """Fills the box."""
    moment = seconds % LOOP_SECONDS
    slid = easing.clamp((moment - SWAP_AT) / SLIDE_SECONDS)
    left, top = box.cx - len(ROW) * CELL // 2, box.bottom - CELL - 2
    with canvas.clip(box):
        for band in range(SKY_BANDS):
            depth = box.h / SKY_BANDS
            canvas.rect((box.x, box.y + band * depth, box.w, depth), theme.mix(*SKY, band / (SKY_BANDS - 1)))
        canvas.rect((box.x, box.bottom - 8, box.w, 8), "#3ca444")
        pose = Pose.HAPPY if moment > FACES_AT else Pose.NEUTRAL
        canvas.art(portraits.portrait, (box.cx - 100, top - 196, 200, 280), "beth", pose)
        for column, up, color in TOWERS:
            canvas.art(panels.panel, (left + column * CELL, top - up * CELL, CELL, CELL), color)
        for column, color in enumerate(ROW):
            x = left + (column + slid * ((column == SWAPPED) - (column == SWAPPED + 1))) * CELL
            canvas.art(
                panels.startled if color == "R" and moment > FACES_AT else panels.panel,
                (x, top, CELL, CELL),
                color,
            )
        canvas.art(chrome.brackets, Box(left + SWAPPED * CELL, top, 2 * CELL, CELL).inset(-6), 2)
