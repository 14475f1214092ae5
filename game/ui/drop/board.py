"""One well on screen: the grid, the stack, the piece, the ghost, and the effects that trail behind play."""

from dataclasses import dataclass

from game.components.common import Icon, Tile, Tint
from game.components.drop.events import Descended, RowsCleared
from game.components.drop.state import ActivePiece, Ghost
from game.components.drop.well import LockedCell, Well
from game.engine.world import World
from game.rules.drop.pieces import GARBAGE, PieceSet
from game.storage.settings import Settings
from game.toolkit.board import Cell
from game.ui import blocks, shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Area, Box
from game.ui.sidebar import draw_banners

CELL = 30
GRID_LINE = "#ffffff0f"
GHOST_OPACITY = 0.28
FLASH_SECONDS = 0.22
TRAIL_SECONDS = 0.18
LONGEST_TRAIL = 9


@dataclass
class Streak:
    """A patch of light that fades: its place in cells, its colour, and the seconds that it has left."""

    cells: Box
    color: str
    seconds: float
    is_flash: bool


def color_of(kind: str, pieces: PieceSet, settings: Settings) -> str:
    """The colour of a kind of piece, or of garbage."""
    if settings.color_blind and kind in blocks.COLOR_BLIND:
        return blocks.COLOR_BLIND[kind]
    return pieces.colors.get(kind) or (blocks.GARBAGE_COLOR if kind == GARBAGE else blocks.spare_color(kind))


def draw_grid(canvas: Canvas, box: Box, cols: int, rows: int) -> None:
    """An empty board with its border and faint lines."""
    canvas.panel(box.inset(-2), theme.BOARD, theme.BOARD_BORDER, radius=6)
    hair = max(round(canvas.scale), 1) / canvas.scale
    for col in range(1, cols):
        canvas.rect((box.x + col * box.w / cols, box.y, hair, box.h), GRID_LINE)
    for row in range(1, rows):
        canvas.rect((box.x, box.y + row * box.h / rows, box.w, hair), GRID_LINE)


class BoardView:
    """Draws one world's well with its top left at `x`, `y`. `headroom` is how many rows above it may show."""

    def __init__(
        self, settings: Settings, world: World, x: float, y: float, cell: int = CELL, headroom: int = 0
    ) -> None:
        self.settings, self.world, self.cell, self.headroom = settings, world, cell, headroom
        self.box = Box(x, y, world.rules.width * cell, world.rules.height * cell)
        self.streaks: list[Streak] = []

    def area(self, cell: Cell) -> Area:
        """Where a cell is on screen."""
        return self.box.x + cell[0] * self.cell, self.box.y + cell[1] * self.cell, self.cell, self.cell

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a point, if any is."""
        if not self.box.contains(x, y):
            return None
        return int((x - self.box.x) // self.cell), int((y - self.box.y) // self.cell)

    def on_tick(self) -> None:
        """Starts the effects of the tick that has just been played."""
        for event in self.world.emitted:
            if isinstance(event, RowsCleared) and not self.settings.reduced_flashing:
                rows = (Box(0, row, self.world.rules.width, 1) for row in event.rows if row >= 0)
                self.streaks += (Streak(row, "#ffffff", FLASH_SECONDS, is_flash=True) for row in rows)
            elif isinstance(event, Descended) and event.cause == "hard" and not self.settings.reduced_motion:
                self._start_trail(event)

    def update(self, seconds: float) -> bool:
        """Fades the effects. Returns whether there were any."""
        if not self.streaks:
            return False
        for streak in self.streaks:
            streak.seconds -= seconds
        self.streaks = [streak for streak in self.streaks if streak.seconds > 0]
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draws the well. What changes most often comes last, so that the rest keeps its sprites."""
        self.draw_frame(canvas)
        self.draw_contents(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        """Draws the empty well."""
        draw_grid(canvas, self.box, self.world.rules.width, self.world.rules.height)

    def draw_contents(self, canvas: Canvas) -> None:
        """Draws all that is in the well."""
        world = self.world
        places = {entity: cell for cell, entity in world.one(Well).board.occupied_cells()}
        for entity, locked in world.all(LockedCell):
            if entity in places:
                self._draw_cell(canvas, places[entity], locked.kind, entity)
        for entity, ghost in world.all(Ghost) if self.settings.ghost and not world.over else ():
            for cell in ghost.cells:
                self._draw_cell(canvas, cell, ghost.kind, entity, GHOST_OPACITY)
        for entity, piece in world.all(ActivePiece):
            for cell in piece.cells:
                self._draw_cell(canvas, cell, piece.kind, entity)
        for entity, tile in world.all(Tile):
            self._draw_cell(canvas, (tile.col, tile.row), "", entity, color=tile.color)
        for streak in self.streaks:
            self._draw_streak(canvas, streak)
        draw_banners(canvas, world, self.box)

    def draw_block(
        self, canvas: Canvas, area: Area, kind: str, alpha: float = 1.0, color: str | None = None
    ) -> None:
        """Draws one block of a kind of piece."""
        color = color or color_of(kind, self.world.rules.pieces, self.settings)
        canvas.picture(blocks.paint_block, area, color, kind if self.settings.patterns else "", alpha=alpha)

    def draw_piece(self, canvas: Canvas, box: Box, kind: str, cell: int = 22, alpha: float = 1.0) -> None:
        """Draws a kind of piece in the middle of a box, as a preview. It shrinks if it must."""
        cells = self.world.rules.pieces.specs[kind].cells()
        cols, rows = zip(*cells, strict=True)
        across, down = max(cols) - min(cols) + 1, max(rows) - min(rows) + 1
        cell = int(min(cell, box.w // across, box.h // down))
        x, y = box.cx - across * cell // 2 - min(cols) * cell, box.cy - down * cell // 2 - min(rows) * cell
        for col, row in cells:
            self.draw_block(canvas, (x + col * cell, y + row * cell, cell, cell), kind, alpha)

    def _draw_cell(
        self, canvas: Canvas, cell: Cell, kind: str, entity: int, alpha: float = 1.0, color: str | None = None
    ) -> None:
        if cell[1] < -self.headroom:
            return
        if tint := self.world.get(entity, Tint):
            alpha, color = alpha * tint.opacity, tint.color or color
        if alpha > 0:
            self.draw_block(canvas, self.area(cell), kind, alpha, color)
        if icon := self.world.get(entity, Icon):
            blocks.draw_icon(canvas, self.area(cell), icon.name, alpha)

    def _start_trail(self, drop: Descended) -> None:
        tops: dict[int, int] = {}
        for col, row in drop.pose.cells():
            tops[col] = min(row, tops.get(col, row))
        color = color_of(drop.pose.spec_id, self.world.rules.pieces, self.settings)
        for col, row in tops.items():
            if (length := min(drop.rows, LONGEST_TRAIL, row)) > 0:
                self.streaks.append(
                    Streak(Box(col, row - length, 1, length), color, TRAIL_SECONDS, is_flash=False)
                )

    def _draw_streak(self, canvas: Canvas, streak: Streak) -> None:
        col, row, across, down = streak.cells
        box = Box(
            self.box.x + col * self.cell, self.box.y + row * self.cell, across * self.cell, down * self.cell
        )
        if streak.is_flash:
            left = streak.seconds / FLASH_SECONDS
            canvas.rect(box.inset(0, self.cell * (1 - left) / 3), streak.color, 0.85 * left)
        else:
            canvas.art(
                shapes.fade, box, 4, 128, tint=streak.color, alpha=0.5 * streak.seconds / TRAIL_SECONDS
            )
