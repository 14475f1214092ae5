"""The default view: a `Grid` of `Tile`s, with the score, the panels and the keys beside it."""

import zlib
from typing import TYPE_CHECKING

from game.components.common import Grid, Icon, Score, Tile, Tint
from game.engine.definition import Game
from game.engine.match import Match
from game.engine.rng import Rng
from game.ui import blocks, theme
from game.ui.canvas import Canvas
from game.ui.drop.board import draw_grid
from game.ui.front import Front, View
from game.ui.geometry import Box
from game.ui.play import controls
from game.ui.screen import HEIGHT, WIDTH
from game.ui.sidebar import SIDEBAR_WIDTH, Sidebar, draw_banners

if TYPE_CHECKING:
    from game.ui.app import App

LARGEST_CELL = 60
ROOM = (720, 600)
SIDEBAR_HEIGHT = 420
GUTTER = 18
DEFAULT_GRID = Grid(10, 20)


class TileView(View):
    """Draws whatever components a game has made, so that a mod's game needs no drawing code."""

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        grid = world.first(Grid) or DEFAULT_GRID
        cell = max(min(LARGEST_CELL, ROOM[0] // grid.cols, ROOM[1] // grid.rows), 1)
        width, height = grid.cols * cell, grid.rows * cell
        board = self.board = Box(
            (WIDTH - width - GUTTER - SIDEBAR_WIDTH) // 2, (HEIGHT - height) // 2, width, height
        )
        draw_grid(canvas, board, grid.cols, grid.rows)
        top = (HEIGHT - max(height, SIDEBAR_HEIGHT)) // 2 - 2
        sidebar = Sidebar(canvas, board.right + GUTTER, top, HEIGHT - 8)
        if score := world.first(Score):
            sidebar.stat("SCORE", score.points)
        sidebar.panels(world)
        pause = controls.key_label(self.app.settings, controls.ARCADE, controls.PAUSE)
        if self.send is not None:
            sidebar.legend(
                [*controls.mod_legend(self.app.settings, world.blueprint), (pause, "PAUSE"), ("ESC", "MENU")]
            )
        for entity, tile in world.all(Tile):
            area = (board.x + tile.col * cell, board.y + tile.row * cell, cell, cell)
            tint = world.get(entity, Tint) or Tint()
            canvas.picture(blocks.paint_block, area, tint.color or tile.color, alpha=tint.opacity)
            if icon := world.get(entity, Icon):
                blocks.draw_icon(canvas, area, icon.name, tint.opacity)
        draw_banners(canvas, world, board)


class TileFront(Front):
    """Gives each mod's game a card with a mosaic of its own."""

    def view(self, app: "App", match: Match) -> View:
        return TileView(app, match)

    def draw_card(self, app: "App", canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
        rng, cell = Rng(zlib.crc32(game.name.encode())), min(box.w, box.h) // 9
        colors = [rng.choice(blocks.SPARE_COLORS) for _ in range(2)]
        canvas.rect(box, theme.BOARD)
        for row in range(-3, 4):
            for col in range(4):
                color = rng.choice([*colors, ""])
                for mirrored in {col, -col} if color else ():
                    area = Box.around(box.cx + mirrored * cell, box.cy + row * cell, cell, cell)
                    canvas.picture(blocks.paint_block, area, color)


FRONT = TileFront()
