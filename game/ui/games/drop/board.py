"""One well on screen: the grid, the stack, the piece, the ghost, and the effects that trail behind play."""

from collections.abc import Mapping

from game.api import Hold, Icon, Incoming, Tile, Tint, World
from game.components.drop.events import Descended, RowsCleared
from game.components.drop.state import ActivePiece, Ghost
from game.components.drop.well import LockedCell, Well
from game.rules.drop.pieces import GARBAGE, PieceSet
from game.toolkit.board import Cell
from game.view import Area, Box, Canvas, Effects, Settings, Sidebar, blocks, theme

CELL = 30
GHOST_OPACITY = 0.28
LONGEST_TRAIL = 9
HOLD_HEIGHT = 100


def color_of(kind: str, pieces: PieceSet, settings: Settings) -> str:
    """The colour of a kind of piece, or of garbage."""
    if settings.color_blind and kind in blocks.COLOR_BLIND:
        return blocks.COLOR_BLIND[kind]
    return pieces.colors.get(kind) or (blocks.GARBAGE_COLOR if kind == GARBAGE else blocks.spare_color(kind))


class BoardView:
    """Draws one world's well with its top left at `x`, `y`. `headroom` is how many rows above it may show."""

    def __init__(
        self, settings: Settings, world: World, x: float, y: float, cell: int = CELL, headroom: int = 0
    ) -> None:
        self.settings, self.world, self.cell, self.headroom = settings, world, cell, headroom
        self.box = Box(x, y, world.rules.width * cell, world.rules.height * cell)
        self.effects = Effects(settings)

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
            if isinstance(event, RowsCleared):
                for row in (row for row in event.rows if row >= 0):
                    self.effects.flash(self.rows_area(row))
            elif isinstance(event, Descended) and event.cause == "hard":
                self._start_trail(event)

    def rows_area(self, top: int, count: int = 1) -> Area:
        """Where some whole rows are on screen."""
        return self.box.x, self.box.y + top * self.cell, self.box.w, count * self.cell

    def draw(self, canvas: Canvas) -> None:
        """Draws the well. What changes most often comes last, so that the rest keeps its sprites."""
        self.draw_frame(canvas)
        self.draw_contents(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        """Draws the empty well."""
        canvas.panel(self.box.inset(-2), theme.BOARD, theme.BOARD_BORDER, radius=6)
        canvas.grid(self.box, self.world.rules.width, self.world.rules.height)

    def draw_contents(self, canvas: Canvas) -> None:
        """Draws all that is in the well."""
        world = self.world
        self.draw_stack(canvas, {entity: cell for cell, entity in world.one(Well).board.occupied_cells()})
        for entity, ghost in world.all(Ghost) if self.settings.ghost and not world.over else ():
            for cell in ghost.cells:
                self._draw_cell(canvas, cell, ghost.kind, entity, GHOST_OPACITY)
        for entity, piece in world.all(ActivePiece):
            for cell in piece.cells:
                self._draw_cell(canvas, cell, piece.kind, entity)
        for entity, tile in world.all(Tile):
            self._draw_cell(canvas, (tile.col, tile.row), "", entity, color=tile.color)
        self.effects.draw(canvas)

    def draw_stack(self, canvas: Canvas, places: Mapping[int, Cell]) -> None:
        """Draws the locked cells, given where each entity is."""
        for entity, locked in self.world.all(LockedCell):
            if entity in places:
                self._draw_cell(canvas, places[entity], locked.kind, entity)

    def draw_meter(self, canvas: Canvas, meter: Box) -> None:
        """A bar for each attack that waits, oldest lowest: outlined at first, and solid once it can rise."""
        bottom = meter.bottom
        for batch in self.world.one(Incoming).batches:
            height = min(batch.rows * self.cell, bottom - meter.y)
            if height > 4:
                is_due = batch.due <= self.world.elapsed
                fill, edge = (theme.DANGER, "#ffb3b9") if is_due else (theme.BOARD, theme.GOLD)
                canvas.panel(
                    (meter.x + 1, bottom - height + 1, meter.w - 2, height - 2), fill, edge, radius=3
                )
            bottom -= height

    def draw_hold(self, bar: Sidebar) -> None:
        """The held piece, dimmed once hold has been used, in a mode that has hold."""
        hold = self.world.one(Hold)
        if hold.available and (inside := bar.box("HOLD", HOLD_HEIGHT)) and hold.kind:
            self.draw_piece(bar.canvas, inside, hold.kind, alpha=0.3 if hold.used else 1)

    def draw_block(
        self, canvas: Canvas, area: Area, kind: str, alpha: float = 1.0, color: str | None = None
    ) -> None:
        """Draws one block of a kind of piece."""
        color = color or color_of(kind, self.world.rules.pieces, self.settings)
        canvas.block(area, color, kind if self.settings.patterns else "", alpha)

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
            canvas.icon(self.area(cell), icon.name, alpha)

    def _start_trail(self, drop: Descended) -> None:
        tops: dict[int, int] = {}
        for col, row in drop.pose.cells():
            tops[col] = min(row, tops.get(col, row))
        color = color_of(drop.pose.spec_id, self.world.rules.pieces, self.settings)
        for col, row in tops.items():
            if (length := min(drop.rows, LONGEST_TRAIL, row)) > 0:
                x, y, _, _ = self.area((col, row - length))
                self.effects.trail((x, y, self.cell, length * self.cell), color)
