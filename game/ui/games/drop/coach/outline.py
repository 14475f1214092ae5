"""Marks a placement in a well."""

from collections.abc import Collection

from game.ui.games.drop.board import BoardView
from game.ui.games.drop.modern.well import CROSS
from game.view import Box, Canvas, shapes, theme

THICKNESS = 3
FILL_OPACITY = 0.42


def draw_outline(
    canvas: Canvas, well: BoardView, cells: Collection[tuple[int, int]], color: str, kind: str = ""
) -> None:
    """Draws one line round some cells, and a faint piece of that kind inside it."""
    line = min(THICKNESS, max(well.cell // 6, 1))
    shown = [(cell, Box(*well.area(cell))) for cell in cells if cell[1] >= -well.headroom]
    for _, box in shown if kind else ():
        well.draw_block(canvas, box, kind, FILL_OPACITY)
    for (col, row), box in shown:
        xs = ((-1, box.x, line), (0, box.x + line, box.w - 2 * line), (1, box.right - line, line))
        ys = ((-1, box.y, line), (0, box.y + line, box.h - 2 * line), (1, box.bottom - line, line))
        # A cell is cut in nine, and each outer part is line unless the piece goes on in all the ways it faces.
        for dx, x, w in xs:
            for dy, y, h in ys:
                if not all(
                    cell in cells for cell in ((col + dx, row), (col, row + dy), (col + dx, row + dy))
                ):
                    canvas.rect((x, y, w, h), color)


def draw_crosses(canvas: Canvas, well: BoardView, cells: Collection[tuple[int, int]], color: str) -> None:
    """Puts a crossed tile in some cells. Its shape, and the room that it leaves, tell it from any outline there."""
    for cell in cells:
        if cell[1] >= -well.headroom:
            box = Box(*well.area(cell))
            tile = box.inset(well.cell // 5)
            side = len(CROSS) * max((tile.w - 4) // len(CROSS), 1)
            canvas.rect(tile, color)
            canvas.art(shapes.bitmap, Box.around(box.cx, box.cy, side, side), CROSS, tint=theme.PAGE)
