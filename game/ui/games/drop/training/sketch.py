"""Small pictures of positions that are not being played."""

from collections.abc import Sequence

from game.rules.drop.pieces import EMPTY, PieceSet
from game.ui.games.drop.board import BoardView, color_of
from game.view import Box, Canvas, Settings, theme

FEWEST_ROWS, LARGEST_CELL = 12, 28
PIECE_PITCH = 46


def draw_stack(canvas: Canvas, room: Box, board: Sequence[str], pieces: PieceSet, settings: Settings) -> None:
    """A well of rows that rest on its floor, as large as fits."""
    cols, rows = max(map(len, board), default=10) or 10, max(len(board) + 1, FEWEST_ROWS)
    cell = max(min(room.w // cols, room.h // rows, LARGEST_CELL), 1)
    box = Box(room.cx - cols * cell // 2, room.cy - rows * cell // 2, cols * cell, rows * cell)
    canvas.panel(box.inset(-2), theme.PAGE, theme.BOARD_BORDER, radius=6)
    canvas.grid(box, cols, rows)
    for up, row in enumerate(reversed(board), 1):
        for col, kind in enumerate(row):
            if kind != EMPTY:
                area = (box.x + col * cell, box.bottom - up * cell, cell, cell)
                canvas.block(area, color_of(kind, pieces, settings), kind * settings.patterns)


def draw_pieces(canvas: Canvas, line: Box, letters: str, well: BoardView) -> None:
    """As many pieces as fit in a line, or the letters themselves if they are not all pieces."""
    if not set(letters) <= set(well.world.rules.pieces.kinds):
        canvas.text(letters, line.x + 4, line.cy, width=line.w)
        return
    for place, kind in enumerate(letters[: int(line.w // PIECE_PITCH)]):
        well.draw_piece(canvas, Box(line.x + place * PIECE_PITCH, line.y, PIECE_PITCH - 4, line.h), kind, 10)
