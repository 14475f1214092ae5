"""Draws a game of Panel Pals, and turns the pointer into commands."""

from typing import TYPE_CHECKING

from game.components.swap.events import Matched, Popped
from game.components.swap.stack import Clearing, Motion
from game.components.swap.state import Grace, StopTime
from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.match import Match
from game.rules.swap.panels import COLORS, ROWS, Cell
from game.session.inputs import Pointer
from game.ui.games.swap import extras, hud
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.board import WELL, BoardView
from game.ui.games.swap.drag import Drag
from game.ui.games.swap.effects import CONFETTI_SECONDS, Effects, draw_confetti
from game.ui.games.swap.friend import PORTRAIT, Friend, casting
from game.ui.games.swap.pen import ALARM, GOLD, GOOD, Pen
from game.ui.games.swap.studio import paint_backdrop, paint_character, paint_flash, studio_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look
from game.ui.kit.view import View

if TYPE_CHECKING:
    from game.ui.shell.app import App

RAISE_BUTTON = Box(648, 596, 176, 48)
ROWS_SUNK_PER_SECOND = 18


class PalsView(View):
    """The friend on the left, the well in the middle and the figures on the right."""

    board = WELL

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.well = BoardView(self.world, app.settings)
        self.friend = Friend(self.world)
        self.effects = Effects()
        self.drag = Drag(self.world)
        self.best: int | None = None
        self.hint: Cell | None = None
        self._is_raising = False
        self._seconds_over = 0.0
        self._shown: object = None
        self._painted: object = None

    def on_tick(self) -> bool:
        world = self.world
        for event in world.emitted:
            if isinstance(event, Popped):
                self.effects.pop(self.well.box_of(*event.cell), event.color, event.chain)
            elif isinstance(event, Matched):
                self.effects.match(self.well.box_of(*event.cell), event)
        self.friend.on_tick()
        if commands := self.drag.commands():
            self.command(*commands)
        # All that can change the picture with no event and nothing on the move.
        looks = (
            self.well.lift,
            self.well.beat,
            world.one(StopTime).ticks,
            world.one(Grace).ticks,
            world.held,
        )
        is_moving = bool(world.emitted or world.first(Motion) or world.first(Clearing))
        shown, self._shown = self._shown, (looks, self.friend.pose, is_moving)
        return is_moving or shown != self._shown

    def reset(self) -> None:
        self.effects, self.hint, self._seconds_over = Effects(), None, 0
        self.friend.reset()
        self.drag.cancel()

    def update(self, seconds: float) -> bool:
        studio_of(self.app).report(self.app)
        is_ending = self.world.over and self._seconds_over < CONFETTI_SECONDS
        self._seconds_over += seconds * self.world.over
        return self.effects.update(seconds) or is_ending

    def draw(self, canvas: Canvas) -> None:
        world, still = self.world, self.app.settings.reduced_motion
        pen = Pen(canvas, studio_of(self.app))
        turn, step = casting(world, pen.studio.story)
        canvas.backdrop(paint_backdrop, pen.pack, turn, step)
        if self._painted != (pen.pack, canvas.scale):
            self._painted = (pen.pack, canvas.scale)
            _paint_ahead(pen, turn)
        self.well.draw_frame(pen, pen.studio.color(turn))
        hud.draw_heading(pen, world, turn)
        if self.send and world.rules.rising:
            pen.button(RAISE_BUTTON, "↑ RAISE", Look("raise" in world.held, self._is_raising))
        free = hud.draw_stats(pen, world, self.best)
        extras.draw_panels(pen, world, Box(hud.STAT.x, free, hud.STAT.w, RAISE_BUTTON.y - hud.GAP - free))
        self.friend.draw(pen, turn, still=still)
        has_sunk = world.over and not world.won and world.rules.rising
        self.well.draw_stack(pen, min(int(self._seconds_over * ROWS_SUNK_PER_SECOND), ROWS) * has_sunk)
        if not world.over:
            self._draw_markers(pen)
        hud.draw_warning(pen, world)
        self.effects.draw(pen, still=still)
        if world.elapsed < 0:
            self._draw_countdown(pen)
        if world.won and not still:
            draw_confetti(canvas, canvas.window, self._seconds_over)
        extras.draw_banners(pen, world)

    def on_pointer(self, pointer: Pointer) -> None:
        cell = self.well.cell_at(pointer.x, pointer.y)
        if pointer.kind == "press":
            if pointer.secondary or RAISE_BUTTON.contains(pointer.x, pointer.y):
                self._hold_raise(self.world.rules.rising)
            elif WELL.contains(pointer.x, pointer.y):
                self.command(*self.drag.grab(cell))
        elif pointer.kind == "move":
            self.drag.aim(cell[0])
        elif pointer.kind == "release":
            self._hold_raise(False)
            if not pointer.secondary:
                self.drag.aim(cell[0])
                self.drag.release()

    def let_go(self) -> None:
        self.drag.cancel()
        self._hold_raise(False)

    def _hold_raise(self, down: bool) -> None:
        if down != self._is_raising:
            self._is_raising = down
            self.command(Command("raise", down))

    def _draw_markers(self, pen: Pen) -> None:
        if dragged := self.drag.cell:
            self.well.draw_brackets(pen, dragged, 1, GOLD)
        else:
            self.well.draw_cursor(pen)
        if self.hint:
            self.well.draw_brackets(pen, self.hint, 2, GOOD)
            box = self.well.box_of(*self.hint)
            pen.canvas.art(chrome.exchange, Box.around(box.right, box.cy, 36, 22))

    def _draw_countdown(self, pen: Pen) -> None:
        seconds = -(self.world.elapsed // TICKS_PER_SECOND)
        pen.text("READY", WELL.cx, WELL.y + 96, size=32, outline=INK)
        pen.text(seconds, WELL.cx + 4, WELL.y + 176, GOLD, 64, outline=INK)


def _paint_ahead(pen: Pen, turn: int) -> None:
    """Draws, unseen, what would otherwise first be painted in the middle of a chain."""
    for pose in Pose:
        pen.canvas.picture(paint_character, PORTRAIT, pen.pack, turn, pose, alpha=0)
    pen.canvas.art(chrome.well_frame, (0, 0, 1, 1), int(WELL.w), int(WELL.h), ALARM, alpha=0)
    for color in COLORS:
        for painter in (ArtPack.startled, paint_flash):
            pen.canvas.art(painter, (0, 0, 1, 1), pen.pack, color, alpha=0)
