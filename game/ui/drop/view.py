"""The classic layout: the well, with a sidebar beside it."""

from typing import TYPE_CHECKING

from game.components.common import Score
from game.components.drop.state import Progress, Queue
from game.engine.commands import tap
from game.engine.match import Match
from game.ui.canvas import Canvas
from game.ui.drop.board import BoardView
from game.ui.drop.touch import BUTTON, TouchControls
from game.ui.front import View
from game.ui.geometry import Box, Fit
from game.ui.inputs import Pointer
from game.ui.play import controls
from game.ui.screen import HEIGHT, WIDTH
from game.ui.sidebar import SIDEBAR_WIDTH, Sidebar

if TYPE_CHECKING:
    from game.ui.app import App

TALLEST, WIDEST = 600, 450
LARGEST_CELL = 48
GUTTER = 18
MARGIN = 60
STRIP_WIDTH = 470
PREVIEW = 96
LATER_PREVIEW = 40


class DropView(View):
    """Fits any board size. Mods' panels and keys go in a second sidebar, on the left."""

    narrowest: float = WIDTH
    """How much of the view's width a narrow window must show."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.has_strip = self._wants_strip()
        self.arrange()

    def arrange(self) -> None:
        """Places the well and the on-screen buttons."""
        rules = self.world.rules
        cell = min(LARGEST_CELL, TALLEST // rules.height, WIDEST // rules.width)
        self.top = 8 if self.has_strip else (HEIGHT - TALLEST) // 2
        x = (WIDTH - rules.width * cell - GUTTER - SIDEBAR_WIDTH) // 2
        self.well = BoardView(self.app.settings, self.world, x, self.top, cell)
        self.board = self.well.box
        if not self.world.blueprint.mods:
            # The menu button needs a corner to itself.
            self.narrowest = max(WIDTH - 2 * x, STRIP_WIDTH) + 2 * MARGIN
        strip = (
            Box((WIDTH - STRIP_WIDTH) / 2, HEIGHT - BUTTON - 7, STRIP_WIDTH, BUTTON)
            if self.has_strip
            else None
        )
        self.touch = TouchControls(self.board, strip, lambda action: self.command(*tap(action)))

    def fit(self, window: tuple[int, int]) -> Fit:
        scale = Fit.of((self.narrowest, HEIGHT), window, snap=True).scale
        return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)

    def on_tick(self) -> bool:
        self.well.on_tick()
        return bool(self.world.emitted)

    def reset(self) -> None:
        self.well.streaks.clear()

    def update(self, seconds: float) -> bool:
        self.touch.update(seconds)
        return self.well.update(seconds)

    def on_pointer(self, pointer: Pointer) -> None:
        self.touch.on_pointer(pointer)

    def let_go(self) -> None:
        self.touch.let_go()

    def draw(self, canvas: Canvas) -> None:
        if self.has_strip != self._wants_strip():
            self.has_strip = not self.has_strip
            self.arrange()
        self.well.draw_frame(canvas)
        self.touch.draw(canvas)
        self.draw_sidebars(canvas)
        self.well.draw_contents(canvas)

    def draw_sidebars(self, canvas: Canvas) -> None:
        """Draws what stands beside the well."""
        world, bottom = self.world, self.top + TALLEST + 2
        right = Sidebar(canvas, self.board.right + GUTTER, self.top - 2, bottom)
        upcoming = world.one(Queue).upcoming[: min(world.rules.previews, 5)]
        if upcoming and (inside := right.box("NEXT", 46 + PREVIEW + LATER_PREVIEW * (len(upcoming) - 1))):
            self.well.draw_piece(
                canvas, Box(inside.cx - PREVIEW / 2, inside.y, PREVIEW, PREVIEW), upcoming[0]
            )
            for number, kind in enumerate(upcoming[1:]):
                box = Box(inside.x, inside.y + PREVIEW + number * LATER_PREVIEW, inside.w, LATER_PREVIEW - 6)
                self.well.draw_piece(canvas, box, kind, 15)
        progress = world.one(Progress)
        right.stat("SCORE", world.one(Score).points)
        right.stat("LEVEL", progress.level)
        right.stat("LINES", progress.lines)
        left = Sidebar(canvas, self.board.x - GUTTER - SIDEBAR_WIDTH, self.top - 2, bottom)
        left.panels(world)
        if self.send is not None:
            right.legend(self.legend())
            left.legend(controls.mod_legend(self.app.settings, world.blueprint))

    def key_for(self, action: str) -> str:
        """The key that does an action, as a legend shows it."""
        blueprint = self.world.blueprint
        return controls.key_label(self.app.settings, blueprint.game.name, blueprint.actions[action])

    def legend(self) -> list[tuple[str, str]]:
        """The keys, as they are bound now."""
        return [
            (f"{self.key_for('left')} {self.key_for('right')}", "MOVE"),
            (self.key_for("soft"), "SOFT DROP"),
            (self.key_for("cw"), "ROTATE"),
            (self.key_for("hard"), "HARD DROP"),
            (controls.key_label(self.app.settings, controls.ARCADE, controls.PAUSE), "PAUSE"),
            ("ESC", "MENU"),
        ]

    def _wants_strip(self) -> bool:
        return self.send is not None and (self.app.options.touch or self.app.settings.touch_buttons)
