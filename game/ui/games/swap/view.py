"""Draws a game of Panel Pals, and turns the pointer into commands."""

from collections.abc import Mapping
from functools import partial

from game.api import TICKS_PER_SECOND, Command, GameEnded, Matched, Popped, World
from game.components.swap.stack import Clearing, Motion
from game.components.swap.state import Grace, StopTime, Tally
from game.rules.swap.panels import COLORS, ROWS
from game.rules.swap.tables import SMALLEST_COMBO
from game.ui.games.swap import effects, hud
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.board import WELL, Well
from game.ui.games.swap.drag import Drag
from game.ui.games.swap.friend import PORTRAIT, Friend, casting, has_triumphed
from game.ui.games.swap.result import Result, figures_of, usual_items
from game.ui.games.swap.skin import ALARM, GOLD, LABEL, BoardSkin
from game.ui.games.swap.studio import (
    RELOAD_KEY,
    paint_backdrop,
    paint_character,
    paint_flash,
    reload_art,
    studio_of,
)
from game.view import Box, Canvas, Card, Input, Item, Look, Pointer, View, draw_banners

ROWS_SUNK_PER_SECOND = 18
RESULT_DELAY_SECONDS = 0.8


class PalsView(View):
    """The friend on the left, the well in the middle and the figures on the right."""

    skin = BoardSkin
    pen: BoardSkin
    board = WELL
    draws_hud = True

    def start(self) -> None:
        self.well = Well(self.world, self.settings, self.board)
        self.friend = Friend(self.world)
        self.drag = Drag(self.world)
        self._can_raise = bool(self.session and self.world.rules.rising and "raise" in self.world.actions)
        self._is_raising = False
        self._seconds_over = 0.0
        self._shown: object = None
        self._painted: object = None
        self._legends: dict[bool, list[tuple[str, str]]] = {}

    def on_event(self, event: object, world: World) -> None:
        if world is not self.world:
            return
        add, is_lively = self.effects.add, not self.settings.reduced_motion
        if isinstance(event, Popped) and is_lively:
            box = self.well.box_of(*event.cell)
            add(effects.SPARK_SECONDS, partial(effects.draw_sparks, box, event.color, event.chain))
        elif isinstance(event, GameEnded) and is_lively and has_triumphed(world):
            add(effects.CONFETTI_SECONDS, effects.draw_confetti)
        elif isinstance(event, Matched):
            box = self.well.box_of(*event.cell)
            for number, is_chain, least in ((event.size, False, SMALLEST_COMBO), (event.chain, True, 2)):
                if number >= least:
                    add(effects.BADGE_SECONDS, partial(effects.draw_badge, self.shell, box, number, is_chain))
                    box = box.moved(0, -56)
                    self.friend.cheer()

    def on_tick(self) -> bool:
        world, well = self.world, self.well
        self._pass_on(*self.drag.commands())
        # All that can change the picture with no event and nothing on the move.
        looks = (well.lift, well.beat, world.one(StopTime).ticks, world.one(Grace).ticks, world.held)
        is_moving = bool(world.emitted or world.first(Motion) or world.first(Clearing))
        shown, self._shown = self._shown, (looks, self.friend.pose, is_moving)
        return is_moving or shown != self._shown

    def reset(self) -> None:
        self._seconds_over = 0
        self.friend.reset()
        self.drag.cancel()

    def update(self, seconds: float) -> bool:
        studio_of(self.shell).report(self.shell)
        is_sinking = self.world.over and self._seconds_over * ROWS_SUNK_PER_SECOND < ROWS
        self._seconds_over += seconds * self.world.over
        return is_sinking

    def draw(self, canvas: Canvas) -> None:
        world, pen, session = self.world, self.pen, self.session
        turn, step = casting(world, pen.studio.story)
        canvas.backdrop(paint_backdrop, pen.pack, turn, step)
        if self._painted != (pen.pack, canvas.scale):
            self._painted = (pen.pack, canvas.scale)
            self.shell.paint_ahead(partial(_draw_what_is_to_come, pen.pack, turn), canvas.fit)
        self.well.draw_frame(pen, pen.studio.color(turn))
        hud.draw_heading(pen, world, turn)
        if self._can_raise:
            pen.button(hud.RAISE_BUTTON, "↑ RAISE", Look("raise" in world.held, self._is_raising))
        hud.draw_stats(pen, world, session.best.value if session and session.best else None, self.panels())
        self.friend.draw(pen, turn, still=self.settings.reduced_motion)
        has_sunk = world.over and not world.won and world.rules.rising
        self.well.draw_stack(pen, min(int(self._seconds_over * ROWS_SUNK_PER_SECOND), ROWS) * has_sunk)
        if not world.over:
            self.well.draw_cursor(pen, self.drag.cell)
        hud.draw_warning(pen, world, self.board)
        draw_banners(pen, world, self.board)
        if session and not world.over:
            # Keys can only be rebound during a pause.
            if session.paused or self.shell.uses_pad not in self._legends:
                self._legends = {self.shell.uses_pad: self._legend()}
            pen.hints(self._legends[self.shell.uses_pad])

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        self.pen.text("READY", board.cx, board.y + 96, size=32, outline=INK)
        self.pen.text(-(-ticks_left // TICKS_PER_SECOND), board.cx + 4, board.y + 176, GOLD, 64, outline=INK)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        """No planning while the clock is stopped. The cursor reaches over the frame, so that is drawn again."""
        pen = self.pen
        self.well.draw_frame(pen, pen.studio.color(casting(self.world, pen.studio.story)[0]))
        canvas.rect(board, chrome.NIGHT)
        hud.draw_warning(pen, self.world, board)
        if hint:
            pen.text("PAUSED", board.cx, board.cy - 24, WHITE, 32)
            pen.text(hint, board.cx, board.cy + 20, LABEL, width=board.w - 16)

    def on_input(self, event: Input) -> bool:
        if is_reload := event.is_key(RELOAD_KEY):
            reload_art(self.shell)
        return is_reload

    def on_pointer(self, pointer: Pointer) -> None:
        cell = self.well.cell_at(pointer.x, pointer.y)
        if pointer.kind == "press":
            if pointer.secondary or hud.RAISE_BUTTON.contains(pointer.x, pointer.y):
                self._hold_raise(self._can_raise)
            elif self.board.contains(pointer.x, pointer.y):
                self._pass_on(*self.drag.grab(cell))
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

    def holds_result(self, seconds: float) -> bool:
        return seconds < RESULT_DELAY_SECONDS

    def result(self, choices: Mapping[str, Item]) -> Card:
        world, outcome = self.world, self.session and self.session.outcome
        title, color = ("TIME UP!", GOLD) if world.won else ("GAME OVER", ALARM)
        note = "★ NEW BEST ★" if outcome and outcome.is_new_best and outcome.value else ""
        items, figures = usual_items(choices), figures_of(world)
        return Result(self.shell, title, items, color=color, note=note, figures=figures, skin=self.skin)

    def details(self) -> dict[str, int]:
        tally = self.world.one(Tally)
        return {"chain": tally.chain, "combo": tally.combo, "panels": tally.panels}

    def _pass_on(self, *commands: Command) -> None:
        """A mod may have taken an action away."""
        self.send(*(command for command in commands if command.action in self.world.actions))

    def _hold_raise(self, down: bool) -> None:
        if down != self._is_raising:
            self._is_raising = down
            self.send(Command("raise", down))

    def _legend(self) -> list[tuple[str, str]]:
        world, is_pad = self.world, self.shell.uses_pad
        moves = "".join(self.key_for(way) for way in ("left", "up", "down", "right") if way in world.actions)
        names = [
            name for name in ("swap", "raise" if world.rules.rising else "hint") if name in world.actions
        ]
        names += ["undo"] * world.mode.practice
        return [
            (("D-PAD" if is_pad else "ARROWS") if moves == "←↑↓→" else moves, "MOVE"),
            *((self.key_for(name), name.upper()) for name in names),
            *self.mod_keys(),
            ("START" if is_pad else "ESC", "MENU"),
        ]


def _draw_what_is_to_come(pack: ArtPack, turn: int, canvas: Canvas) -> None:
    """What would otherwise first be painted in the middle of a chain."""
    for color in COLORS:
        for painter in (paint_flash, ArtPack.startled):
            canvas.art(painter, WELL, pack, color)
    for pose in Pose:
        canvas.picture(paint_character, PORTRAIT, pack, turn, pose)
    canvas.art(chrome.well_frame, WELL, int(WELL.w), int(WELL.h), ALARM)
