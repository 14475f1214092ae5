"""Block Drop's picture on the home screen, and its pieces in the settings."""

from game.rules.drop.pieces import EMPTY, TETROMINOES
from game.ui.games.drop import skins
from game.ui.games.drop.board import GHOST_OPACITY, color_of
from game.view import Box, Canvas, Settings, theme

CARD_STACK = ("I........L", "IOO....LLL", "IOOS...ZZJ", "IJJSS.ZZJJ", "LLJOS.IIII")
CARD_PIECE = ((4, 0), (5, 0), (6, 0), (5, 1))
CARD_LANDING_ROW = -3
CARD_ROWS_PER_SECOND = 4
SAMPLE = ("J.....L.OO...", "JJJ.LLL.OO..I", "............I", ".SS.ZZ...T..I", "SS...ZZ.TTT.I")
SAMPLE_CELL = 30


def draw_card(canvas: Canvas, box: Box, settings: Settings, seconds: float) -> None:
    """A T on its way down."""
    cell = box.w // 10
    left, rows = box.x + (box.w - 10 * cell) // 2, int(box.h // cell)

    def block(col: int, row: int, kind: str, alpha: float = 1.0) -> None:
        if row >= -rows:
            area = (left + col * cell, box.bottom + row * cell, cell, cell)
            canvas.block(area, color_of(kind, TETROMINOES, settings), alpha=alpha)

    canvas.rect(box, theme.BOARD)
    canvas.grid((left, box.bottom - rows * cell, 10 * cell, rows * cell), 10, rows)
    for row, kinds in enumerate(CARD_STACK, -len(CARD_STACK)):
        for col, kind in enumerate(kinds):
            if kind != EMPTY:
                block(col, row, kind)
    fallen = (1 + int(seconds * CARD_ROWS_PER_SECOND)) % max(rows + CARD_LANDING_ROW + 3, 1)
    for col, row in CARD_PIECE:
        block(col, CARD_LANDING_ROW + row, "T", GHOST_OPACITY)
    for col, row in CARD_PIECE:
        block(col, min(fallen - rows, CARD_LANDING_ROW) + row, "T")


def draw_sample(canvas: Canvas, box: Box, settings: Settings, seconds: float) -> None:
    """One of each piece, in the player's skin."""
    left = box.cx - len(SAMPLE[0]) * SAMPLE_CELL / 2
    top = box.cy - len(SAMPLE) * SAMPLE_CELL / 2
    skin = skins.chosen(settings)[0]
    kinds = {
        (col, row): kind for row, line in enumerate(SAMPLE) for col, kind in enumerate(line) if kind != EMPTY
    }
    for (col, row), kind in kinds.items():
        area = (left + col * SAMPLE_CELL, top + row * SAMPLE_CELL, SAMPLE_CELL, SAMPLE_CELL)
        color, joins = color_of(kind, TETROMINOES, settings), skins.joins_of((col, row), kinds)
        skin.draw(canvas, area, color, kind * settings.patterns, joins=joins)
