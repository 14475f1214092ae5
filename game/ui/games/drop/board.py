"""One well on screen: the grid, the stack, the piece, the ghost, and the effects that trail behind play."""

from collections.abc import Mapping, Sequence

from game.api import Hold, Icon, Incoming, Tile, Tint, World
from game.components.drop.events import Descended, RowsCleared
from game.components.drop.state import ActivePiece, Ghost
from game.components.drop.well import LockedCell, Well
from game.components.versus import GarbageRose
from game.rules.drop.pieces import GARBAGE, PieceSet
from game.toolkit.board import Cell
from game.ui.games.drop import skins
from game.ui.games.drop.skins import BlockSkin, joins_of
from game.view import Area, Box, Canvas, Effects, Settings, Sidebar, blocks, theme

CELL = 30
GHOST_OPACITY = 0.28
LONGEST_TRAIL = 9
HOLD_HEIGHT = 100
GARBAGE_LIGHT = "#ff647096"
MOST_PAINTED_AHEAD = 7
SQUARE = "O"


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
        self._worn, self._worn_at = skins.CLASSIC, -1

    @property
    def skin(self) -> BlockSkin:
        """What its blocks wear now."""
        if self._worn_at != self.settings.revision:
            self._worn, self._worn_at = self.choose_skin(), self.settings.revision
        return self._worn

    def choose_skin(self) -> BlockSkin:
        """The skin that the settings ask for."""
        return skins.chosen(self.settings)[0]

    def color(self, kind: str) -> str:
        """The colour of a kind of piece."""
        return color_of(kind, self.world.rules.pieces, self.settings)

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
                self.show_clear(event)
            elif isinstance(event, GarbageRose):
                rows = min(event.rows, self.world.rules.height)
                self.effects.flash(self.rows_area(self.world.rules.height - rows, rows), GARBAGE_LIGHT)
            elif isinstance(event, Descended) and event.cause == "hard":
                self._start_trail(event)

    def show_clear(self, cleared: RowsCleared) -> None:
        """Starts the effect of some rows that have gone."""
        for row in (row for row in cleared.rows if row >= 0):
            self.effects.flash(self.rows_area(row))

    def rows_area(self, top: int, count: int = 1) -> Area:
        """Where some whole rows are on screen."""
        return self.box.x, self.box.y + top * self.cell, self.box.w, count * self.cell

    def draw(self, canvas: Canvas) -> None:
        """Draws the well."""
        self.draw_frame(canvas)
        self.draw_contents(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        """Draws the empty well."""
        canvas.panel(self.box.inset(-2), theme.BOARD, theme.BOARD_BORDER, radius=6)
        canvas.grid(self.box, self.world.rules.width, self.world.rules.height)

    def draw_contents(self, canvas: Canvas) -> None:
        """Draws all that is in the well. Effects lie under the piece, so that none can hide it."""
        world = self.world
        self.draw_stack(canvas, {entity: cell for cell, entity in world.one(Well).board.occupied_cells()})
        self.effects.draw(canvas)
        for entity, ghost in world.all(Ghost) if self.settings.ghost and not world.over else ():
            skin, alpha = (skins.GHOST, 1.0) if self.skin.painter else (self.skin, GHOST_OPACITY)
            self._draw_cells(canvas, [(cell, ghost.kind, entity) for cell in ghost.cells], skin, alpha)
        for entity, piece in world.all(ActivePiece):
            self._draw_cells(canvas, [(cell, piece.kind, entity) for cell in piece.cells], self.skin)
        for entity, tile in world.all(Tile):
            self._draw_cells(canvas, [((tile.col, tile.row), "", entity)], self.skin, color=tile.color)

    def draw_stack(self, canvas: Canvas, places: Mapping[int, Cell]) -> None:
        """Draws the locked cells, given where each entity is."""
        locked = self.world.all(LockedCell)
        cells = [(places[entity], each.kind, entity) for entity, each in locked if entity in places]
        self._draw_cells(canvas, cells, self.skin)

    def draw_every_block(self, canvas: Canvas) -> None:
        """Draws each picture that a cell can show, to have them painted ahead."""
        pieces, area = self.world.rules.pieces, self.area((0, 0))
        for skin in (self.skin, *[skins.GHOST] * bool(self.skin.painter)):
            for joins in skins.EVERY_JOIN if skin.is_joined else (0,):
                for kind in (*pieces.kinds[:MOST_PAINTED_AHEAD], GARBAGE):
                    self._draw_worn(canvas, area, kind, 1, None, skin, joins)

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

    def draw_hold(self, bar: Sidebar, cell: int = 22) -> None:
        """The held piece, dimmed once hold has been used, in a mode that has hold."""
        hold = self.world.one(Hold)
        if hold.available and (inside := bar.box("HOLD", HOLD_HEIGHT)) and hold.kind:
            self.draw_piece(bar.canvas, inside, hold.kind, cell, 0.3 if hold.used else 1)

    def draw_block(
        self, canvas: Canvas, area: Area, kind: str, alpha: float = 1.0, color: str | None = None
    ) -> None:
        """Draws one block of a kind of piece."""
        color = color or color_of(kind, self.world.rules.pieces, self.settings)
        self.skin.draw(canvas, area, color, kind if self.settings.patterns else "", alpha)

    def draw_piece(self, canvas: Canvas, box: Box, kind: str, cell: int = 22, alpha: float = 1.0) -> None:
        """Draws a kind of piece in the middle of a box, as a preview. It shrinks if it must."""
        cells = self.world.rules.pieces.specs[kind].cells()
        cols, rows = zip(*cells, strict=True)
        across, down = max(cols) - min(cols) + 1, max(rows) - min(rows) + 1
        cell = int(min(cell, box.w // across, box.h // down))
        x, y = box.cx - across * cell // 2 - min(cols) * cell, box.cy - down * cell // 2 - min(rows) * cell
        kinds, skin = dict.fromkeys(cells, kind), self.skin
        for col, row in cells:
            joins = joins_of((col, row), kinds) if skin.is_joined else 0
            self._draw_worn(
                canvas, (x + col * cell, y + row * cell, cell, cell), kind, alpha, None, skin, joins
            )

    def _draw_cells(
        self,
        canvas: Canvas,
        cells: Sequence[tuple[Cell, str, int]],
        skin: BlockSkin,
        alpha: float = 1.0,
        color: str | None = None,
    ) -> None:
        """Draws cells, each with its kind and entity. Those that a mod has hidden join no others."""
        tints, icons = dict(self.world.all(Tint)), dict(self.world.all(Icon))
        kinds = {
            cell: kind
            for cell, kind, entity in (cells if skin.is_joined else ())
            if entity not in tints or tints[entity].opacity > 0
        }
        for cell, kind, entity in cells:
            if cell[1] < -self.headroom:
                continue
            tint, area = tints.get(entity), self.area(cell)
            opacity, shade = (alpha * tint.opacity, tint.color or color) if tint else (alpha, color)
            if opacity > 0:
                self._draw_worn(
                    canvas, area, kind, opacity, shade, skin, joins_of(cell, kinds) if kinds else 0
                )
            if entity in icons:
                canvas.icon(area, icons[entity].name, opacity * (GHOST_OPACITY if skin is skins.GHOST else 1))

    def _draw_worn(
        self,
        canvas: Canvas,
        area: Area,
        kind: str,
        alpha: float,
        color: str | None,
        skin: BlockSkin,
        joins: int,
    ) -> None:
        if not skin.is_joined:
            self.draw_block(canvas, area, kind, alpha, color)
            return
        color = color or color_of(kind, self.world.rules.pieces, self.settings)
        if skin is skins.GHOST:
            canvas.picture(skins.paint_ghost, area, joins, kind == SQUARE, tint=color, alpha=alpha)
        else:
            skin.draw(canvas, area, color, kind if self.settings.patterns else "", alpha, joins)

    def _start_trail(self, drop: Descended) -> None:
        tops: dict[int, int] = {}
        for col, row in drop.pose.cells():
            tops[col] = min(row, tops.get(col, row))
        color = color_of(drop.pose.spec_id, self.world.rules.pieces, self.settings)
        for col, row in tops.items():
            if (length := min(drop.rows, LONGEST_TRAIL, row)) > 0:
                x, y, _, _ = self.area((col, row - length))
                self.effects.trail((x, y, self.cell, length * self.cell), color)


class ClassicWell(BoardView):
    """Keeps the classic block, unless the player asks for their skin here too."""

    def choose_skin(self) -> BlockSkin:
        return skins.chosen(self.settings, in_classic=True)[0]
