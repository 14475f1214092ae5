"""The well on screen: panels, the preview row, the clear line and the cursor."""

from game.api import Icon, Tile, Tint, World
from game.components.swap.garbage import Cracking, Shake
from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import ClearLine, Cursor, Danger, Grace, Pace, Rise, StopTime
from game.rules.swap.panels import COLUMNS, PREVIEW, ROWS, Cell
from game.rules.swap.tables import DANGER_ROW, LANDING_TICKS, STEPS_PER_ROW, SWAP_TICKS, ticks_per_row
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.garbage import BRICK
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.panels import PANEL_SIZE as CELL
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.blocks import TICKS_PER_FLASH, draw_blocks
from game.ui.games.swap.skin import ALARM, GOLD, GOOD, PalsSkin
from game.ui.games.swap.studio import paint_flash
from game.view import Box, Settings

# How much of the preview row always shows.
PEEK = 16
WELL = Box(336, 40, COLUMNS * CELL, ROWS * CELL + PEEK)
PREVIEW_TINT = "#605c88"
LOST_TINT = "#9890b8"
# How far a panel is squashed, tick by tick as it lands and over and over while its column is in danger.
LANDING_SQUASH = (4, 8, 8, 6, 4, 2, 0, 0, 2, 2, 0, 0)
NERVOUS_SQUASH = (0, 2, 4, 6, 4, 2)
TICKS_PER_TREMBLE = 4
TICKS_PER_BREATH = 30
# The stack's bounce under garbage, as shares of how far it goes, which is less as the shake runs out.
JOLTS = (1, 1, 0.5, 0, -0.5, -1, -0.5, 0)
FARTHEST_JOLT = 14


class Well:
    """Draws one world's stack in a box of the shape of `WELL`. Its garbage has the colour of its `sender`."""

    def __init__(self, world: World, settings: Settings, box: Box) -> None:
        self.world, self.settings, self.box, self.sender = world, settings, box, BRICK

    @property
    def cell(self) -> float:
        """The side of a cell."""
        return self.box.w / COLUMNS

    @property
    def lift(self) -> int:
        """How far the stack is above whole rows, in units. The timer smooths the way between steps."""
        rise = self.world.one(Rise)
        if self.world.one(Stack).topped_out:
            return 0
        waited = max(1 - rise.timer / ticks_per_row(self.world.one(Pace).speed), 0)
        return int((rise.steps + min(waited, 0.99)) * self.cell / STEPS_PER_ROW)

    @property
    def jolt(self) -> int:
        """How far a landing has knocked the stack down, in units."""
        shake = self.world.one(Shake)
        if not shake.ticks or self.settings.reduced_motion or self.world.over or self.world.one(Rise).frozen:
            return 0
        reach = min(2 + shake.ticks / 6, FARTHEST_JOLT) * self.cell / CELL
        return round(JOLTS[(shake.peak - shake.ticks) % len(JOLTS)] * reach)

    @property
    def beat(self) -> int:
        """Changes whenever something that trembles, flashes or breathes would look different."""
        return self.world.elapsed // (TICKS_PER_TREMBLE if self.world.one(Danger).ticks else TICKS_PER_BREATH)

    @property
    def looks(self) -> tuple[object, ...]:
        """All that can change the picture with no event and nothing on the move."""
        world = self.world
        return self.lift, self.beat, world.one(StopTime).ticks, world.one(Grace).ticks, world.one(Shake).ticks

    @property
    def is_lively(self) -> bool:
        """Whether something has just happened, or is on the move."""
        world = self.world
        is_moving = world.first(Motion) or world.first(Clearing) or world.first(Cracking)
        return bool(world.emitted or is_moving or world.one(Stack).has_falling_block)

    def box_of(self, column: float, row: float) -> Box:
        """Where a cell is."""
        cell = self.cell
        return Box(self.box.x + column * cell, self.box.y + row * cell - self.lift, cell, cell)

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell in play that is nearest to a point."""
        column, row = int((x - self.box.x) // self.cell), int((y - self.box.y + self.lift) // self.cell)
        return min(max(column, 0), COLUMNS - 1), min(max(row, 0), ROWS - 1)

    def draw_frame(self, pen: PalsSkin, color: str) -> None:
        """The empty well. It turns red with danger."""
        is_calm = self.settings.reduced_flashing or self.world.elapsed // TICKS_PER_BREATH % 2 == 0
        is_in_danger = self.world.one(Danger).ticks and not self.world.won
        box, rim = self.box, ALARM if is_in_danger and is_calm else color
        look = (int(WELL.w), int(WELL.h), rim, ALARM if is_in_danger else "")
        pen.canvas.art(chrome.well_frame, box.inset(-chrome.FRAME * self.cell / CELL), *look)
        if not self.world.rules.rising:
            pen.canvas.art(chrome.bricks, (box.x, box.bottom - PEEK, box.w, PEEK), int(box.w), PEEK)

    def draw_stack(self, pen: PalsSkin, sunk_rows: int = 0) -> None:
        """The panels and the garbage. After a loss the top `sunk_rows` rows have gone grey."""
        world, stack, cell = self.world, self.world.one(Stack), self.cell
        top, tremble, panels = self.box.y - self.lift + self.jolt, self._tremble(), dict(world.all(SwapPanel))
        # Most panels just rest, and are drawn without a look at their other components.
        lively = {entity for kind in (Clearing, Motion, Tint, Icon) for entity, _ in world.all(kind)}
        with pen.canvas.clip(self.box):
            for column in range(COLUMNS):
                squash = tremble and tremble * any(stack.at(column, row) for row in range(DANGER_ROW + 1))
                for row in range(PREVIEW, -1, -1):
                    if panel := panels.get(entity := stack.rows[row][column]):
                        area = (self.box.x + column * cell, top + row * cell, cell, cell)
                        if row == PREVIEW:
                            pen.panel(panel.color, area, PREVIEW_TINT)
                        elif row < sunk_rows:
                            pen.canvas.art(ArtPack.startled, area, pen.pack, panel.color, tint=LOST_TINT)
                        elif squash or entity in lively:
                            self._draw_panel(pen, entity, panel.color, Box(*area), squash)
                        else:
                            pen.panel(panel.color, area)
            if stack.blocks:
                is_steady, tint = (
                    self.settings.reduced_flashing or world.over,
                    LOST_TINT if sunk_rows else WHITE,
                )
                draw_blocks(pen, world, self.box._replace(y=top), self.sender, is_steady=is_steady, tint=tint)
            for _, tile in world.all(Tile):
                pen.canvas.art(chrome.blank_panel, self.box_of(tile.col, tile.row), WHITE, tint=tile.color)
            self._draw_clear_line(pen, top)

    def draw_cursor(self, pen: PalsSkin, dragged: Cell | None = None) -> None:
        """The two-cell cursor, or in its place a mark on the panel that is being dragged."""
        cursor = self.world.one(Cursor)
        if dragged:
            self._draw_brackets(pen, dragged, 1, GOLD)
        else:
            self._draw_brackets(pen, (cursor.column, cursor.row), 2, WHITE)

    def draw_hint(self, pen: PalsSkin, cell: Cell, swaps: int = 1) -> None:
        """Marks a pair to swap, and counts the swaps of a longer plan."""
        box = self.box_of(*cell)
        self._draw_brackets(pen, cell, 2, GOOD)
        pen.canvas.art(chrome.exchange, Box.around(box.right, box.cy, 36, 22))
        if swaps > 1:
            tag = Box.around(box.right, box.y - 20, 76, 22)
            pen.canvas.rect(tag, INK)
            pen.text(f"{swaps} SWAPS", tag.cx, tag.cy, GOOD, narrow=True, width=tag.w - 4)

    def _draw_brackets(self, pen: PalsSkin, cell: Cell, cells: int, color: str) -> None:
        breath = 0 if self.settings.reduced_motion else self.world.elapsed // TICKS_PER_BREATH % 2 * 2
        box = self.box_of(*cell)._replace(w=cells * self.cell).inset(-self.cell / 8)
        pen.canvas.art(chrome.brackets, box.moved(0, -breath), cells, tint=color)

    def _tremble(self) -> int:
        world = self.world
        if (
            self.settings.reduced_motion
            or world.over
            or not world.one(Danger).ticks
            or world.one(StopTime).ticks
        ):
            return 0
        return NERVOUS_SQUASH[world.elapsed // TICKS_PER_TREMBLE % len(NERVOUS_SQUASH)]

    def _draw_panel(self, pen: PalsSkin, entity: int, color: str, box: Box, squash: int) -> None:
        world = self.world
        if clearing := world.get(entity, Clearing):
            self._draw_clearing(pen, clearing, color, box)
            return
        if motion := world.get(entity, Motion):
            if motion.state is State.SWAPPING:
                box = box.moved(-motion.heading * motion.timer * box.w // SWAP_TICKS)
            elif motion.state is State.LANDING and not (self.settings.reduced_motion or world.over):
                squash = LANDING_SQUASH[LANDING_TICKS - motion.timer]
        tint = world.get(entity, Tint) or Tint()
        sunk = squash * box.h / CELL
        pen.panel(color, (box.x, box.y + sunk, box.w, box.h - sunk), tint.color or WHITE, tint.opacity)
        if icon := world.get(entity, Icon):
            pen.canvas.icon(box, icon.name, tint.opacity)

    def _draw_clearing(self, pen: PalsSkin, clearing: Clearing, color: str, box: Box) -> None:
        timing = self.world.one(Pace).timing
        if clearing.age >= timing.until_pop(clearing.place):
            pen.canvas.rect(box.inset(2), WHITE, 0.1)  # The cell is still solid.
        elif clearing.age >= timing.flash:
            pen.canvas.art(ArtPack.startled, box, pen.pack, color)
        elif self.settings.reduced_flashing or clearing.age // TICKS_PER_FLASH % 2 == 0:
            pen.canvas.art(paint_flash, box, pen.pack, color)
        else:
            pen.panel(color, box)

    def _draw_clear_line(self, pen: PalsSkin, top: float) -> None:
        line = self.world.first(ClearLine)
        if line and (y := top + line.row(self.world.one(Rise)) * CELL) < self.box.bottom + PEEK:
            pen.canvas.art(chrome.ribbon, (self.box.x, y - 6, self.box.w, 12), int(self.box.w))
            pen.plate(Box.around(self.box.cx, y, 60, 24), color="#ff3c78")
            pen.text("CLEAR", self.box.cx, y - 1, narrow=True)
