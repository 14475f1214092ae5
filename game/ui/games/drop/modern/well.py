"""A well under modern rules: the classic drawing, with what a fast player needs to see."""

from game.components.drop.events import LockScored, RowsCleared
from game.components.drop.modern import LockTimer
from game.components.drop.state import ActivePiece, Ghost, Queue
from game.components.drop.well import Well
from game.rules.drop.attack import is_difficult
from game.rules.drop.movement import spawn_pose
from game.toolkit.board import Cell
from game.ui.games.drop.board import BoardView, color_of
from game.view import Box, Canvas, shapes, theme

DANGER_ROWS = 3
LOCK_FADE = 0.5
MOST_SPARKS = 40
CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")


class ModernWell(BoardView):
    """Dims a piece as its lock delay runs out, marks where the next would enter a high stack, and throws sparks."""

    def on_tick(self) -> None:
        super().on_tick()
        emitted, rules = self.world.emitted, self.world.rules
        if any(isinstance(e, LockScored) and (e.perfect or is_difficult(e.lines, e.spin)) for e in emitted):
            cells = [cell for event in emitted if isinstance(event, RowsCleared) for cell in event.cells]
            for cell in cells[:MOST_SPARKS]:
                box, color = (
                    Box(*self.area((cell.col, cell.row))),
                    color_of(cell.kind, rules.pieces, self.settings),
                )
                self.effects.burst(box.cx, box.cy, color, 1, self.cell / 4)

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        if self._is_in_danger():
            self.draw_danger(canvas)
        for entity, piece in self.world.all(ActivePiece):
            timer = self.world.get(entity, LockTimer)
            if timer and timer.time:
                for cell in piece.cells:
                    if cell.row >= -self.headroom:
                        canvas.rect(self.area(cell), theme.PAGE, LOCK_FADE * timer.spent)

    def shade_headroom(self, canvas: Canvas) -> None:
        """Dims whatever stands above the well, as a pause dims what is in it."""
        cells: set[Cell] = {cell for cell, _ in self.world.one(Well).board.occupied_cells()}
        cells.update(cell for _, piece in self.world.all(ActivePiece) for cell in piece.cells)
        cells.update(cell for _, ghost in self.world.all(Ghost) for cell in ghost.cells)
        cells.update(self._next_spawn() if self._is_in_danger() else ())
        for col, row in sorted(cells):
            if -self.headroom <= row < 0:
                canvas.rect(self.area((col, row)), theme.SHADE)

    def _next_spawn(self) -> list[Cell]:
        rules = self.world.rules
        kinds = self.world.one(Queue).upcoming[: min(rules.previews, 1)]
        return [cell for kind in kinds for cell in spawn_pose(rules.pieces.specs[kind], rules).cells()]

    def _is_in_danger(self) -> bool:
        board = self.world.one(Well).board
        return not self.world.over and any(
            board.row_masks()[: board.hidden_rows + min(DANGER_ROWS, board.rows // 4)]
        )

    def draw_danger(self, canvas: Canvas) -> None:
        """Reddens the frame, and crosses the cells where the next piece would enter."""
        canvas.panel(self.box.inset(-2), None, theme.DANGER, radius=6)
        for cell in self._next_spawn():
            if cell[1] >= -self.headroom:
                box, side = Box(*self.area(cell)), max(self.cell // 10, 1) * 5 + 5
                canvas.art(shapes.bitmap, Box.around(box.cx, box.cy, side, side), CROSS, tint=theme.DANGER)
