"""A well under modern rules: the classic drawing, with what a fast player needs to see."""

from collections.abc import Sequence

from game.components.drop.events import RowsCleared
from game.components.drop.modern import LockTimer, Streaks
from game.components.drop.state import ActivePiece, Ghost, Queue
from game.components.drop.well import Well
from game.components.versus import GarbageRose
from game.rules.drop.movement import spawn_pose
from game.toolkit.board import Cell
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.danger import is_in_danger
from game.ui.games.drop.modern import impact
from game.view import Box, Canvas, shapes, theme

DANGER_ROWS = 3
LOCK_FADE = 0.5
WALL, FULLEST_COMBO = 3, 10
DEPTHS = "#080a18ee"
CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")


class ModernWell(BoardView):
    """Dims a piece as its lock delay runs out, marks where the next would enter a high stack, and gives play weight.

    Its walls are `accent`, gold during a back-to-back chain and red in danger. A combo climbs them in white.
    """

    accent = theme.DIM
    _jolt: Sequence[int] = ()
    _jolted_at = _shift = 0

    def on_tick(self) -> None:
        self._shift_by(0)
        super().on_tick()
        has_risen = any(isinstance(event, GarbageRose) for event in self.world.emitted)
        jolt = impact.strike(self) or impact.HEAVE * has_risen
        if jolt and not self.settings.reduced_motion:
            self._jolt, self._jolted_at = jolt, self.world.ticks
            self.effects.add(0.15, lambda *_: None)  # It is drawn again until the jolt is over.

    def show_clear(self, cleared: RowsCleared) -> None:
        """`impact` has one of its own."""

    def draw_frame(self, canvas: Canvas) -> None:
        world, age = self.world, self.world.ticks - self._jolted_at
        self._shift_by(self._jolt[age] if self.effects and 0 <= age < len(self._jolt) else 0)
        box, streaks = self.box, world.first(Streaks) or Streaks()
        color = theme.GOLD if streaks.difficult > 1 else self.accent
        canvas.rect(box, DEPTHS)
        if is_in_danger(world) and not world.over:
            color = theme.DANGER
            for rows in range(1, min(DANGER_ROWS, world.rules.height) + 1):
                canvas.rect(self.rows_area(0, rows), color, 0.06)
        canvas.grid(box, world.rules.width, world.rules.height)
        combo = round(box.h * min(max(streaks.clears - 1, 0) / FULLEST_COMBO, 1))
        for x, way in ((box.x - WALL, -1), (box.right, 1)):
            canvas.rect((x + way * WALL, box.y, WALL, box.h + WALL), color, 0.22)
            canvas.rect((x, box.y, WALL, box.h + WALL), color)
            canvas.rect((x, box.bottom - combo, WALL, combo), theme.TEXT)
        canvas.rect((box.x, box.bottom, box.w, WALL), color)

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

    def _shift_by(self, shift: int) -> None:
        self.box, self._shift = self.box.moved(0, shift - self._shift), shift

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
        """Crosses the cells where the next piece would enter."""
        for cell in self._next_spawn():
            if cell[1] >= -self.headroom:
                box, side = Box(*self.area(cell)), max(self.cell // 10, 1) * 5 + 5
                canvas.art(shapes.bitmap, Box.around(box.cx, box.cy, side, side), CROSS, tint=theme.DANGER)
