"""Where the well and the columns round it stand, in a window of any shape."""

from game.ui.games.drop.modern.touch import STRIP_WIDTH, ModernTouch
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.view import LARGEST_CELL, SIDEBAR_WIDTH, TALL_WIDTH, WHOLE_VIEW, DropView
from game.view import WIDTH, Box

CELL, TALLEST, WIDEST, TOP = 28, 560, 320, 80
"""The well that leaves room for the viewer's bars, or for a preview above it."""
# The on-screen buttons take room from above the well and from its cells.
TOP_WITH_STRIP, TALLEST_WITH_STRIP = 58, 520
COLUMN, WIDE_COLUMN, GUTTER, MARGIN = 128, 136, 14, 16
HEADROOM, FOOTROOM = 46, 34
"""Above and below a well that fills the window: for the piece that enters, and for a line of advice."""
MENU_ROOM = 64
# A wide, low well may take the room of the far columns, whose boxes then stand under it.
NARROWEST_LOW, ROOM_UNDER, CAPTION_HEIGHT = 3 * SIDEBAR_WIDTH + 2 * GUTTER, 280, 42
SLIM_COLUMN, SHORTEST_WITH_TOOLS, TOOLS_HEIGHT = 76, 900, 580


class ColumnView(DropView):
    """`left` and `right` stand beside the well, with `far_left` and `far_right` beyond them.

    In a tall window the well moves left, and all that matters stands in `right`.
    """

    well: ModernWell
    well_kind = ModernWell
    fills_window = True
    """If not, the well keeps its size in a wide window."""
    frame = 0
    """How far the well's frame reaches beyond a wall."""
    is_low = False

    @property
    def column(self) -> int:
        """The width of `left` and `right`. The viewer's tools expect the narrower one."""
        return WIDE_COLUMN if self.fills_window and self.session else COLUMN

    @property
    def has_tools(self) -> bool:
        """Whether to keep the far right column whole, for the tools of practice."""
        return self.world.mode.practice and self.session is not None

    @property
    def may_be_tall(self) -> bool:
        is_narrow = self.world.rules.width < self.world.rules.height
        return self.is_ours and is_narrow and not (self.panels() or self.mod_keys())

    @property
    def tall_size(self) -> tuple[float, float]:
        return (
            (TALL_WIDTH, SHORTEST_WITH_TOOLS + BUTTON * self.has_strip)
            if self.has_tools
            else super().tall_size
        )

    def arrange(self) -> None:
        if self.is_tall:
            self._arrange_tall()
        else:
            self._arrange_wide()
        across = min(STRIP_WIDTH, self.room.w - 2 * MARGIN)
        strip = Box((WIDTH - across) // 2, self.room.bottom - BUTTON - 5, across, BUTTON)
        self.touch = ModernTouch(self.board, strip if self.has_strip else None, self.tap, self.world.rules)

    @property
    def under(self) -> Box:
        """The room under a low well, where the far columns' boxes stand."""
        top = self.board.bottom + CAPTION_HEIGHT
        return self.board._replace(y=top, h=self.left.bottom - top)

    def _arrange_wide(self) -> None:
        rules, column, largest, widest = (
            self.world.rules,
            self.column,
            CELL,
            WIDEST - 2 * (self.column - COLUMN),
        )
        self.top, tallest = (TOP_WITH_STRIP, TALLEST_WITH_STRIP) if self.has_strip else (TOP, TALLEST)
        # Layers of mods may count on the view's own units, so the well then stays inside them.
        room = self.room if self.is_ours else WHOLE_VIEW
        if self.fills_window and self.session:
            largest, widest = LARGEST_CELL, widest + int(room.w) - WIDTH
            tallest = int(room.h) - HEADROOM - FOOTROOM - (BUTTON + 6) * self.has_strip
            self.top = int(room.y) + HEADROOM
        cell = max(min(largest, tallest // rules.height, widest // rules.width), 1)
        widest_low = WIDTH - 2 * (MARGIN + column + GUTTER)
        low_cell = min(CELL, (tallest - ROOM_UNDER) // rules.height, widest_low // rules.width)
        self.is_low = low_cell > cell and low_cell * rules.width >= NARROWEST_LOW and not self.has_tools
        cell = low_cell if self.is_low else cell
        if (spare := tallest - max(rules.height * cell, TALLEST)) > 0:
            self.top, tallest = self.top + spare * 2 // 3, tallest - spare
        x = (WIDTH - rules.width * cell) // 2
        self._put_well(x, self.top + (0 if self.is_low else (tallest - rules.height * cell) // 2), cell)
        self.left = Box(x - GUTTER - column, self.top - 2, column, tallest + 4)
        self.right = self.left._replace(x=self.board.right + GUTTER)
        outer = min(GUTTER + 8, self.left.x - room.x - SIDEBAR_WIDTH - MARGIN)
        self.far_left = self.left._replace(x=self.left.x - outer - SIDEBAR_WIDTH, w=SIDEBAR_WIDTH)
        self.far_right = self.far_left._replace(x=self.right.right + outer)
        if self.far_right.right > room.right - MENU_ROOM and (low := room.y + MENU_ROOM) > self.far_right.y:
            self.far_right = self.far_right._replace(y=low, h=self.far_right.bottom - low)

    def _arrange_tall(self) -> None:
        rules, room, edge = self.world.rules, self.room, 10 + self.frame // 2
        column, tools = (SLIM_COLUMN, SIDEBAR_WIDTH + 8) if self.has_tools else (self.column, 0)
        gutter = 12 + self.frame
        beside = gutter + column + tools
        tallest = int(room.h) - MENU_ROOM - FOOTROOM - (BUTTON + 4) * self.has_strip
        cell = max(min(tallest // rules.height, (int(room.w) - 2 * edge - beside) // rules.width), 1)
        self.is_low, self.top = False, int(room.y) + MENU_ROOM
        x = (WIDTH - rules.width * cell - beside + self.frame) // 2
        self._put_well(x, self.top + (tallest - rules.height * cell) * 2 // 3, cell)
        self.left = self.right = Box(
            self.board.right + gutter, self.top, column, self.board.bottom + 4 - self.top
        )
        self.far_right = Box(self.right.right + 8, self.top, SIDEBAR_WIDTH, TOOLS_HEIGHT)
        below = self.far_right.bottom + 8
        self.far_left = self.far_right._replace(y=below, h=self.top + tallest + FOOTROOM - 8 - below)

    def _put_well(self, x: float, y: float, cell: int) -> None:
        above = round((y - self.room.y) / cell)
        self.well = self.well_kind(self.settings, self.world, x, y, cell, headroom=above)
        self.board = self.well.box
