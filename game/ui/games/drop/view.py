"""The classic layout: the well, with a sidebar beside it."""

from collections.abc import Sequence

from game.api import Hold, Incoming, Score
from game.components.drop.state import Progress, Queue
from game.ui.games.drop import skins
from game.ui.games.drop.board import BoardView, ClassicWell
from game.ui.games.drop.touch import BUTTON, TouchControls
from game.view import HEIGHT, WIDTH, Box, Canvas, Fit, Pointer, Sidebar, View, draw_banners, theme

SIDEBAR_WIDTH = 152
TALLEST, WIDEST = 600, 450
LARGEST_CELL = 48
GUTTER = 18
MARGIN = 60
STRIP_WIDTH = 470
PREVIEW = 96
LATER_PREVIEW = 40
METER = 8
WHOLE_VIEW = Box(0, 0, WIDTH, HEIGHT)
# A window that is less wide than this for its height has the tall layout, which is at least so many units across.
TALL_SHAPE, TALL_WIDTH = 1.15, 600
VIEWER_BAR = 36
MORE_KEYS = (("ccw", "TURN LEFT"), ("flip", "TURN 180"), ("hold", "HOLD"))


class Roomy(View):
    """A view that is laid out for its window. A replay of it keeps clear of the viewer's bars."""

    room = WHOLE_VIEW
    """What it may fill, in its own units. In a wide window, a replay's is the view itself."""
    is_tall = False
    clears_bars = True
    foot = 0
    """What a tool of the viewer keeps for itself, under `room`, in a tall window."""

    @property
    def kept_clear(self) -> int:
        """How much of a tall window's height is not its own."""
        return 0 if self.session else 2 * VIEWER_BAR + self.foot

    def room_in(self, window: tuple[int, int], fit: Fit, *, is_tall: bool) -> Box:
        """What `room` should be."""
        whole = fit.box((0, 0, *window))
        if self.session:
            return whole
        return whole._replace(y=whole.y + VIEWER_BAR, h=whole.h - self.kept_clear) if is_tall else WHOLE_VIEW


class DropView(Roomy):
    """Fits any board size. Mods' panels and keys go in a second sidebar, on the left."""

    narrowest: float = WIDTH
    """How much of the view's width a narrow window must show."""

    draws_hud = True
    charges: Sequence[str] = ("left", "right")
    listed_keys: tuple[tuple[str, str], ...] = (
        ("soft", "SOFT DROP"),
        ("cw", "ROTATE"),
        ("hard", "HARD DROP"),
        *MORE_KEYS,
        ("pause", "PAUSE"),
    )

    def start(self) -> None:
        self.has_strip = self._wants_strip()
        self._painted_for: object = None
        self.arrange()
        if self.session and (problem := skins.chosen(self.settings)[1]) and self.well.skin != skins.CLASSIC:
            self.shell.toast(problem, theme.DANGER)

    @property
    def is_ours(self) -> bool:
        """Whether the layout is free to change: mods' layers may draw anywhere in the view."""
        return not self.modded

    @property
    def may_be_tall(self) -> bool:
        """Whether one sidebar holds all that stands beside the well."""
        return self.is_ours and not (self.panels() or self.mod_keys() or self.world.one(Hold).available)

    @property
    def tall_size(self) -> tuple[float, float]:
        """The fewest units that the tall layout needs."""
        return TALL_WIDTH, HEIGHT + self.kept_clear

    @property
    def wells(self) -> list[BoardView]:
        """Each seat's well, for the coach to draw in."""
        return [self.well]

    def arrange(self) -> None:
        """Places the well and the on-screen buttons."""
        rules = self.world.rules
        cell = min(LARGEST_CELL, TALLEST // rules.height, WIDEST // rules.width)
        self.top = 8 if self.has_strip else (HEIGHT - TALLEST) // 2
        if self.is_tall:
            tallest = int(self.room.h) - MARGIN - 16 - (BUTTON + 7) * self.has_strip
            widest = int(self.room.w) - GUTTER - SIDEBAR_WIDTH - 20
            cell = max(cell, min(tallest // rules.height, widest // rules.width))
            self.top = int(self.room.y) + MARGIN + (tallest - max(rules.height * cell, TALLEST)) // 2
            self.top = min(self.top, int(self.room.y) + MARGIN + tallest - rules.height * cell)
        x = (WIDTH - rules.width * cell - GUTTER - SIDEBAR_WIDTH) // 2
        self.well: BoardView = ClassicWell(self.settings, self.world, x, self.top, cell)
        self.board = self.well.box
        if not (self.is_tall or self.panels() or self.mod_keys() or self.world.one(Hold).available):
            # The menu button needs a corner to itself.
            self.narrowest = max(WIDTH - 2 * x, STRIP_WIDTH) + 2 * MARGIN
        strip = (
            Box((WIDTH - STRIP_WIDTH) / 2, self.room.bottom - BUTTON - 7, STRIP_WIDTH, BUTTON)
            if self.has_strip
            else None
        )
        self.touch = TouchControls(self.board, strip, self.tap)

    def fit(self, window: tuple[int, int]) -> Fit:
        """Also lays the view out for that window."""
        fit, is_tall = self.place(window), self._is_tall_in(window)
        room = self.room_in(window, fit, is_tall=is_tall)
        if (room, is_tall) != (self.room, self.is_tall):
            self.room, self.is_tall = room, is_tall
            self.arrange()
        return fit

    def place(self, window: tuple[int, int]) -> Fit:
        """Where the view lies in a window."""
        needed = self.tall_size if self._is_tall_in(window) else (self.narrowest, HEIGHT)
        scale = Fit.of(needed, window, snap=True).scale
        return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)

    def draw_coming(self, canvas: Canvas) -> None:
        """Draws what play may soon show, to have it painted ahead."""
        if self.well.skin != skins.CLASSIC:
            self.well.draw_every_block(canvas)

    def on_tick(self) -> bool:
        self.well.on_tick()
        return bool(self.world.emitted or self.world.one(Incoming).batches)

    def reset(self) -> None:
        self.well.effects.clear()

    def update(self, seconds: float) -> bool:
        self.touch.update(seconds)
        return self.well.effects.update(seconds)

    def on_pointer(self, pointer: Pointer) -> None:
        self.touch.on_pointer(pointer)

    def let_go(self) -> None:
        self.touch.let_go()

    def draw(self, canvas: Canvas) -> None:
        if self._wants_strip() != self.has_strip:
            self.has_strip = not self.has_strip
            self.arrange()
        looks = (canvas.fit, self.well.cell, self.settings.revision)
        if self.session and looks != self._painted_for:
            self._painted_for = looks
            self.shell.paint_ahead(self.draw_coming, canvas.fit)
        self.well.draw_frame(canvas)
        self.touch.draw(canvas)
        self.draw_sidebars(canvas)
        self.well.draw_meter(canvas, self.board._replace(x=self.board.x - METER - 2, w=METER))
        self.draw_watermarks(canvas)
        self.well.draw_contents(canvas)
        self.draw_news(canvas)
        draw_banners(self.pen, self.world, self.board)

    def draw_news(self, canvas: Canvas) -> None:
        """Draws what comes and goes beside the well."""

    def draw_watermarks(self, canvas: Canvas) -> None:
        """Draws what is written in the well, under the cells."""

    def draw_sidebars(self, canvas: Canvas) -> None:
        """Draws what stands beside the well."""
        world, column = self.world, Box(self.board.right + GUTTER, self.top - 2, SIDEBAR_WIDTH, TALLEST + 4)
        right = Sidebar(self.pen, column)
        upcoming = world.one(Queue).upcoming[: min(world.rules.previews, 5)]
        if upcoming and (inside := right.box("NEXT", 46 + PREVIEW + LATER_PREVIEW * (len(upcoming) - 1))):
            self.well.draw_piece(
                canvas, Box(inside.cx - PREVIEW / 2, inside.y, PREVIEW, PREVIEW), upcoming[0]
            )
            for number, kind in enumerate(upcoming[1:]):
                box = Box(inside.x, inside.y + PREVIEW + number * LATER_PREVIEW, inside.w, LATER_PREVIEW - 6)
                self.well.draw_piece(canvas, box, kind, 15)
        progress = world.one(Progress)
        right.stat("SCORE", f"{world.one(Score).points:,}")
        right.stat("LEVEL", progress.level)
        right.stat("LINES", progress.lines)
        left = Sidebar(self.pen, column._replace(x=self.board.x - GUTTER - SIDEBAR_WIDTH))
        self.well.draw_hold(left)
        left.panels(panels := self.panels())
        self.narrowest = WIDTH if panels else self.narrowest
        if self.session:
            right.legend(self.legend())
            left.legend(self.mod_keys())

    def legend(self) -> list[tuple[str, str]]:
        """The keys, as they are bound now."""
        is_off = {"flip": not self.world.rules.half_turns, "hold": not self.world.one(Hold).available}
        keys = ((self.key_for(name), does) for name, does in self.listed_keys if not is_off.get(name))
        move = f"{self.key_for('left')} {self.key_for('right')}"
        return [(move, "MOVE"), *(pair for pair in keys if pair[0] != "-"), ("ESC", "MENU")]

    def _is_tall_in(self, window: tuple[int, int]) -> bool:
        return window[0] < TALL_SHAPE * window[1] and self.may_be_tall

    def _wants_strip(self) -> bool:
        return self.session is not None and self.shell.wants_touch
