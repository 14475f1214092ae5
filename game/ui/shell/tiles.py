"""The view of a game that has none of its own: a `Grid` of `Tile`s."""

from game.components.common import Grid, Icon, Tile, Tint
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.view import View

CELL = 30
DEFAULT_GRID = Grid(10, 20)


class TileView(View):
    """Draws whatever components a game has made, so that a mod's game needs no drawing code."""

    def start(self) -> None:
        self._grid = self.world.first(Grid) or DEFAULT_GRID
        self.size = (max(self._grid.cols, 1) * CELL, max(self._grid.rows, 1) * CELL)
        self.board = Box(0, 0, *self.size)

    on_tick = reset = start  # A game may change its grid.

    def draw(self, canvas: Canvas) -> None:
        canvas.grid(self.board, self._grid.cols, self._grid.rows)
        for entity, tile in self.world.all(Tile):
            area, tint = (
                (tile.col * CELL, tile.row * CELL, CELL, CELL),
                self.world.get(entity, Tint) or Tint(),
            )
            canvas.block(area, tint.color or tile.color, alpha=tint.opacity)
            if icon := self.world.get(entity, Icon):
                canvas.icon(area, icon.name, tint.opacity)
