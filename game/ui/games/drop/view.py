"""The classic layout: the well, with a sidebar beside it."""

from collections.abc import Sequence

from game.api import Hold, Incoming, Score
from game.components.drop.state import Progress, Queue
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.touch import BUTTON, TouchControls
from game.view import HEIGHT, WIDTH, Box, Canvas, Fit, Pointer, Sidebar, View, draw_banners

SIDEBAR_WIDTH = 152
TALLEST, WIDEST = 600, 450
LARGEST_CELL = 48
GUTTER = 18
MARGIN = 60
STRIP_WIDTH = 470
PREVIEW = 96
LATER_PREVIEW = 40
METER = 8
MORE_KEYS = (("ccw", "TURN LEFT"), ("flip", "TURN 180"), ("hold", "HOLD"))


class DropView(View):
    """Fits any board size. Mods' panels and keys go in a second sidebar, on the left."""

    narrowest: float = WIDTH
    """How much of the view's width a narrow window must show."""

    floor: float = HEIGHT
    """Where the window ends, which in a tall one is below the view."""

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
        self.arrange()

    @property
    def wells(self) -> list[BoardView]:
        """Each seat's well, for the coach to draw in."""
        return [self.well]

    def arrange(self) -> None:
        """Places the well and the on-screen buttons."""
        rules = self.world.rules
        cell = min(LARGEST_CELL, TALLEST // rules.height, WIDEST // rules.width)
        self.top = 8 if self.has_strip else (HEIGHT - TALLEST) // 2
        x = (WIDTH - rules.width * cell - GUTTER - SIDEBAR_WIDTH) // 2
        self.well = BoardView(self.settings, self.world, x, self.top, cell)
        self.board = self.well.box
        if not (self.panels() or self.mod_keys() or self.world.one(Hold).available):
            # The menu button needs a corner to itself.
            self.narrowest = max(WIDTH - 2 * x, STRIP_WIDTH) + 2 * MARGIN
        strip = (
            Box((WIDTH - STRIP_WIDTH) / 2, self.floor - BUTTON - 7, STRIP_WIDTH, BUTTON)
            if self.has_strip
            else None
        )
        self.touch = TouchControls(self.board, strip, self.tap)

    def fit(self, window: tuple[int, int]) -> Fit:
        scale = Fit.of((self.narrowest, HEIGHT), window, snap=True).scale
        return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)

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
        wanted = self._wants_strip(), max(int(canvas.window.bottom), HEIGHT)
        if wanted != (self.has_strip, self.floor):
            self.has_strip, self.floor = wanted
            self.arrange()
        self.well.draw_frame(canvas)
        self.touch.draw(canvas)
        self.draw_sidebars(canvas)
        self.well.draw_meter(canvas, self.board._replace(x=self.board.x - METER - 2, w=METER))
        self.well.draw_contents(canvas)
        draw_banners(self.pen, self.world, self.board)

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

    def _wants_strip(self) -> bool:
        return self.session is not None and self.shell.wants_touch
