"""A well under modern rules: the classic drawing, with what a fast player needs to see."""

import random
from dataclasses import dataclass

from game.components.drop.events import LockScored, RowsCleared
from game.components.drop.modern import LockTimer
from game.components.drop.state import ActivePiece, Ghost, Queue
from game.components.drop.well import Well
from game.engine.clock import thirds
from game.engine.world import World
from game.rules.drop.attack import is_difficult
from game.rules.drop.movement import spawn_pose
from game.storage.settings import Settings
from game.toolkit.board import Cell
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.drop.board import BoardView, color_of
from game.ui.geometry import Box

DANGER_ROWS = 3
LOCK_FADE = 0.5
SPARK_SECONDS = 0.6
MOST_SPARKS = 40
SPARK_FALL = 36
CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")


@dataclass
class Spark:
    """A chip of a cleared cell. Its place and speed are in cells."""

    col: float
    row: float
    across: float
    down: float
    color: str
    age: float = 0.0


class ModernWell(BoardView):
    """Dims a piece as its lock delay runs out, marks where the next would enter a high stack, and throws sparks."""

    def __init__(
        self, settings: Settings, world: World, x: float, y: float, cell: int, headroom: int = 0
    ) -> None:
        super().__init__(settings, world, x, y, cell, headroom)
        self.sparks: list[Spark] = []
        self._random = random.Random(0)

    def on_tick(self) -> None:
        super().on_tick()
        emitted = () if self.settings.reduced_motion else self.world.emitted
        if any(isinstance(e, LockScored) and (e.perfect or is_difficult(e.lines, e.spin)) for e in emitted):
            cells = [cell for event in emitted if isinstance(event, RowsCleared) for cell in event.cells]
            rules, spread = self.world.rules, self._random.uniform
            self.sparks = [
                Spark(
                    cell.col + 0.5,
                    cell.row + 0.5,
                    (cell.col + 0.5 - rules.width / 2) * spread(0.3, 1.6),
                    -spread(5, 15),
                    color_of(cell.kind, rules.pieces, self.settings),
                )
                for cell in cells[:MOST_SPARKS]
            ]

    def reset(self) -> None:
        """Drops the effects."""
        self.streaks.clear()
        self.sparks.clear()

    def update(self, seconds: float) -> bool:
        had_sparks = bool(self.sparks)
        for spark in self.sparks:
            spark.age += seconds
        self.sparks = [spark for spark in self.sparks if spark.age < SPARK_SECONDS]
        return super().update(seconds) or had_sparks

    def draw_contents(self, canvas: Canvas) -> None:
        super().draw_contents(canvas)
        if self._is_in_danger():
            self._draw_danger(canvas)
        for entity, piece in self.world.all(ActivePiece):
            timer = self.world.get(entity, LockTimer)
            if timer and timer.time:
                spent = min(timer.time / max(thirds(self.world.rules.lock_delay), 1), 1)
                for cell in piece.cells:
                    if cell.row >= -self.headroom:
                        canvas.rect(self.area(cell), theme.PAGE, LOCK_FADE * spent)
        for spark in self.sparks:
            x = self.box.x + (spark.col + spark.across * spark.age) * self.cell
            y = self.box.y + (spark.row + (spark.down + SPARK_FALL * spark.age / 2) * spark.age) * self.cell
            left = 1 - spark.age / SPARK_SECONDS
            canvas.rect(Box.around(x, y, self.cell / 4, self.cell / 4), spark.color, min(2 * left, 1))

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

    def _draw_danger(self, canvas: Canvas) -> None:
        canvas.panel(self.box.inset(-2), None, theme.DANGER, radius=6)
        for cell in self._next_spawn():
            if cell[1] >= -self.headroom:
                box, side = Box(*self.area(cell)), max(self.cell // 10, 1) * 5 + 5
                canvas.art(shapes.bitmap, Box.around(box.cx, box.cy, side, side), CROSS, tint=theme.DANGER)
