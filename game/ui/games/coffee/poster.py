"""The picture on the game's card in the arcade. It is mostly plain boxes, since it is drawn at launch."""

from game.ui.games.coffee.art import crates, palette
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import put
from game.view import Box, Canvas, Settings, easing

CREAM, OAK, MOCHA = map(palette.as_hex, (palette.CREAM, palette.OAK, palette.MOCHA))
COLUMNS, ROWS, STRIPES = 5, 4, 9
STANDING = (
    ("cyan", ((0, 0), (1, 0), (1, 1)), (0, 0)),
    ("yellow", ((0, 0), (1, 0)), (3, 0)),
    ("green", ((0, 0), (1, 0)), (2, 3)),
)
SLIDING = ((0, 0), (1, 0))
LAP_SECONDS = 2.4


def draw_poster(canvas: Canvas, box: Box, settings: Settings, seconds: float) -> None:
    """An awning over a small counter, on which a red crate slides to its cups as `seconds` runs."""
    cell = min(box.w / (COLUMNS + 2), box.h / (ROWS + 2.1)) // 1
    well = Well(box.cx - (COLUMNS + 0.7) / 2 * cell, box.cy - (ROWS - 1) / 2 * cell, cell, COLUMNS, ROWS)
    canvas.rect(box, "#3a685c")
    stripe = box.w / STRIPES
    for index in range(STRIPES):
        cloth = Box(box.x + index * stripe, box.y, stripe, 0.95 * cell)
        color = CREAM if index % 2 else "#d0483a"
        canvas.panel(cloth.moved(dy=3), "#24433b", None, radius=stripe / 2)
        canvas.panel(cloth, color, None, radius=stripe / 2)
        canvas.rect(cloth._replace(h=cloth.h / 2), color)
    canvas.panel(well.box(-0.3, -0.3, COLUMNS + 1.3, ROWS + 0.6), OAK, MOCHA, radius=12)
    canvas.panel(well.box(-0.06, -0.06, COLUMNS + 0.12, ROWS + 0.12), "#d9bd94", MOCHA, radius=5)
    for column in range(COLUMNS):
        for row in range(ROWS):
            canvas.panel(
                well.box(column, row).inset(1), ("#f4e2c2", "#ecd5b0")[(column + row) % 2], None, radius=3
            )
    canvas.panel(well.box(COLUMNS + 0.24, -0.12, 0.62, ROWS + 0.24), "#423a3c", "#2a2022", radius=6)
    canvas.panel(well.box(COLUMNS + 0.02, 2, 0.2, 1), "#e83e3a", None, radius=3)
    for place in range(2 * ROWS):
        color = ("yellow", "cyan", "red", "green")[place // 2]
        put(canvas, crates.cup, well.square((COLUMNS + 0.55, 0.25 + place / 2), 0.5), color)
    share = easing.clamp(seconds % LAP_SECONDS / LAP_SECONDS * 2 - 0.2)
    slid = 0.5 + 2.5 * share * share * (3 - 2 * share)
    for color, shape, spot in (*STANDING, ("red", SLIDING, (slid, 2))):
        put(canvas, crates.crate, well.crate(shape, spot), shape, color)
