"""Garbage on screen: slabs with faces, which flash, crumble into bricks and open into panels."""

from game.api import Tint, World
from game.components.swap.garbage import Cracking, GarbageBlock, Shake
from game.components.swap.stack import Stack
from game.components.swap.state import Danger, Pace
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLUMNS, TOP
from game.ui.games.swap.art.garbage import Mood
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import WHITE
from game.ui.games.swap.skin import PalsSkin
from game.view import Box

TICKS_PER_FLASH = 4


def draw_blocks(
    pen: PalsSkin, world: World, grid: Box, color: str, *, is_steady: bool, tint: str = WHITE
) -> None:
    """Every block in sight, in its sender's `color`. `grid` has the corner and the width of the rows in play."""
    for entity, block in world.one(Stack).blocks.items():
        if block.bottom < TOP - 1:
            continue
        brush = _Brush(pen, grid, block, color, (world.get(entity, Tint) or Tint()).color or tint)
        if cracking := world.get(entity, Cracking):
            brush.cracking(cracking, world.one(Pace).timing.flash, is_steady=is_steady)
        else:
            is_fierce = block.falling or world.one(Shake).ticks or world.one(Danger).ticks
            brush.whole(block.height, Mood.FIERCE if is_fierce else Mood.SMUG)


class _Brush:
    def __init__(self, pen: PalsSkin, grid: Box, block: GarbageBlock, color: str, tint: str) -> None:
        self.pen, self.grid, self.block, self.color, self.tint = pen, grid, block, color, tint
        self.cell = grid.w / COLUMNS

    def whole(self, height: int, mood: Mood) -> Box:
        """The block's upper rows as one slab. What lies far out of sight is left off, so few sizes are painted."""
        block, end = self.block, self.block.row + height
        top = max(block.row, TOP - 2)
        box = self._box(block.column, top, block.width, end - top)
        if end > top:
            self._slab(box, block.width, end - top)
            middle = (max(top, min(TOP, end - 1)) + end) / 2
            wide = min(block.width, 2)
            face = Box.around(
                box.cx, self.grid.y + middle * self.cell, wide * self.cell, wide * self.cell / 2
            )
            self.pen.canvas.art(ArtPack.block_face, face, self.pen.pack, mood, block.shock, tint=self.tint)
        return box

    def cracking(self, cracking: Cracking, flash: int, *, is_steady: bool) -> None:
        block = self.block
        if cracking.age < flash:
            box = self.whole(block.height, Mood.STARTLED)
            if is_steady or cracking.age // TICKS_PER_FLASH % 2 == 0:
                self.pen.canvas.rect(box.inset(2), WHITE, 0.3 if is_steady else 0.6)
            return
        self.whole(block.height - 1, Mood.STARTLED)
        for column, row in cells_in(block):
            box = self._box(column, row)
            if cracking.shows.get((column, row), 0) > cracking.age:
                self._slab(box, 1, 1)
            elif row == block.bottom:
                self.pen.panel(cracking.colors[column - block.column], box)

    def _slab(self, box: Box, columns: int, rows: int) -> None:
        look = (columns, rows, self.block.shock, self.color)
        self.pen.canvas.art(ArtPack.slab, box, self.pen.pack, *look, tint=self.tint)

    def _box(self, column: int, row: int, columns: int = 1, rows: int = 1) -> Box:
        cell = self.cell
        return Box(self.grid.x + column * cell, self.grid.y + row * cell, columns * cell, rows * cell)
