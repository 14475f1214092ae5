"""Block Drop's part in the shared screens."""

from typing import TYPE_CHECKING

from game.engine.definition import Game
from game.engine.match import Match
from game.rules.drop.pieces import EMPTY, TETROMINOES
from game.ui import blocks, theme
from game.ui.canvas import Canvas
from game.ui.drop.board import GHOST_OPACITY, GRID_LINE, color_of
from game.ui.drop.view import DropView
from game.ui.front import BindingGroup, Front, View
from game.ui.geometry import Box

if TYPE_CHECKING:
    from game.ui.app import App

CARD_STACK = ("I........L", "IOO....LLL", "IOOS...ZZJ", "IJJSS.ZZJJ", "LLJOS.IIII")
CARD_PIECE = ((4, 0), (5, 0), (6, 0), (5, 1))
CARD_LANDING_ROW = -3
CARD_ROWS_PER_SECOND = 4
SAMPLE = ("J.....L.OO...", "JJJ.LLL.OO..I", "............I", ".SS.ZZ...T..I", "SS...ZZ.TTT.I")
SAMPLE_CELL = 30


class DropFront(Front):
    """Shows the classic layout, and a T on its way down on the card."""

    def view(self, app: "App", match: Match) -> View:
        return DropView(app, match)

    def draw_card(self, app: "App", canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
        cell = box.w // 10
        left, rows = box.x + (box.w - 10 * cell) // 2, int(box.h // cell)

        def block(col: int, row: int, kind: str, alpha: float = 1.0) -> None:
            if row >= -rows:
                area = (left + col * cell, box.bottom + row * cell, cell, cell)
                canvas.picture(
                    blocks.paint_block, area, color_of(kind, TETROMINOES, app.settings), alpha=alpha
                )

        canvas.rect(box, theme.BOARD)
        for line in range(1, 10):
            canvas.rect((left + line * cell, box.y, 1, box.h), GRID_LINE)
        for line in range(1, rows + 1):
            canvas.rect((box.x, box.bottom - line * cell, box.w, 1), GRID_LINE)
        for row, kinds in enumerate(CARD_STACK, -len(CARD_STACK)):
            for col, kind in enumerate(kinds):
                if kind != EMPTY:
                    block(col, row, kind)
        fallen = (1 + int(seconds * CARD_ROWS_PER_SECOND)) % max(rows + CARD_LANDING_ROW + 3, 1)
        for col, row in CARD_PIECE:
            block(col, CARD_LANDING_ROW + row, "T", GHOST_OPACITY)
        for col, row in CARD_PIECE:
            block(col, min(fallen - rows, CARD_LANDING_ROW) + row, "T")

    def binding_groups(self) -> list[BindingGroup]:
        from game.ui.modern import keys
        from game.ui.versus import seats

        return [
            BindingGroup(keys.PRACTICE, "Practice", keys.PRACTICE_ACTIONS, game="drop"),
            BindingGroup(seats.BINDINGS, "Two players", seats.SHARED_KEYBOARD, keys_only=True),
        ]

    def draw_sample(self, app: "App", canvas: Canvas, box: Box) -> bool:
        left = box.cx - len(SAMPLE[0]) * SAMPLE_CELL / 2
        top = box.cy - len(SAMPLE) * SAMPLE_CELL / 2
        for row, kinds in enumerate(SAMPLE):
            for col, kind in enumerate(kinds):
                if kind != EMPTY:
                    area = (left + col * SAMPLE_CELL, top + row * SAMPLE_CELL, SAMPLE_CELL, SAMPLE_CELL)
                    color = color_of(kind, TETROMINOES, app.settings)
                    canvas.picture(blocks.paint_block, area, color, kind if app.settings.patterns else "")
        return True


FRONT = DropFront()
