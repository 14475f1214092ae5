"""Draws a game of Panel Pals, and turns the pointer into commands."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from game.api import TICKS_PER_SECOND, Command, GameEnded, Matched, Popped, World
from game.components.swap.garbage import BlockLanded, GarbageBlock
from game.components.swap.state import Tally
from game.rules.swap.panels import COLORS, ROWS
from game.rules.swap.tables import SMALLEST_COMBO
from game.ui.games.swap import effects, hud
from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.garbage import Mood
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.board import WELL, Well
from game.ui.games.swap.drag import Drag
from game.ui.games.swap.friend import Friend, casting, has_triumphed
from game.ui.games.swap.layout import TALL, WIDE, Layout, is_tall, tall_fit
from game.ui.games.swap.result import Result, figures_of, usual_items
from game.ui.games.swap.skin import ALARM, GOLD, LABEL, BoardSkin
from game.ui.games.swap.studio import (
    RELOAD_KEY,
    Studio,
    paint_backdrop,
    paint_character,
    paint_flash,
    reload_art,
    studio_of,
)
from game.view import Box, Canvas, Card, Fit, Input, Item, Look, Pointer, View, draw_banners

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
        self.layout = WIDE
        self.drag = Drag(self.world)
        self._can_raise = bool(self.session and self.session.people and self.world.rules.rising)
        self._can_raise &= "raise" in self.world.actions
        self._is_raising = False
        self._seconds_over = 0.0
        self._shown: object = None
        self._painted: object = None
        self._legends: dict[object, list[tuple[str, str]]] = {}

    def layout_for(self, window: tuple[int, int]) -> Layout:
        """Where things lie in a window of that many pixels."""
        return TALL if is_tall(window) else WIDE

    def fit(self, window: tuple[int, int]) -> Fit:
        return tall_fit(window) if self.layout_for(window).is_tall else super().fit(window)

    def on_event(self, event: object, world: World) -> None:
        if world is self.world:
            self.show_event(event, self.well, self.friend)
            if isinstance(event, GameEnded) and has_triumphed(world) and not self.settings.reduced_motion:
                self.effects.add(effects.CONFETTI_SECONDS, effects.draw_confetti)

    def show_event(self, event: object, well: Well, friend: Friend) -> None:
        """Sparks, dust and badges over one well."""
        add, is_lively = self.effects.add, not self.settings.reduced_motion
        if isinstance(event, Popped) and is_lively:
            box = well.box_of(*event.cell)
            add(effects.SPARK_SECONDS, partial(effects.draw_sparks, box, event.color, event.chain))
        elif isinstance(event, BlockLanded) and event.shake and is_lively:
            if block := well.world.get(event.entity, GarbageBlock):
                foot = well.box_of(block.column, block.bottom + 1)._replace(w=block.width * well.cell, h=0)
                add(effects.DUST_SECONDS, partial(effects.draw_dust, foot, event.shake))
        elif isinstance(event, Matched):
            box = well.box_of(*event.cell)
            for number, is_chain, least in ((event.size, False, SMALLEST_COMBO), (event.chain, True, 2)):
                if number >= least:
                    add(effects.BADGE_SECONDS, partial(effects.draw_badge, self.shell, box, number, is_chain))
                    box = box.moved(0, -56)
                    friend.cheer()

    def on_tick(self) -> bool:
        self._pass_on(*self.drag.commands())
        is_lively = self.well.is_lively
        shown = self._shown
        self._shown = (self.well.looks, self.world.held, self.friend.pose, self.friend.aside, is_lively)
        return is_lively or shown != self._shown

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
        layout = self.layout = self.layout_for(canvas.size)
        turn, step = casting(world, pen.studio.story)
        canvas.backdrop(paint_backdrop, pen.pack, turn, step)
        self.paint_ahead(turn)
        self.well.draw_frame(pen, pen.studio.color(turn))
        hud.draw_heading(pen, world, turn, layout)
        self.draw_raise_button()
        best = session.best.value if session and session.best else None
        hud.draw_stats(pen, world, best, self.panels(), layout)
        has_sunk = world.over and not world.won and world.rules.rising
        self.well.draw_stack(pen, self.sunk_rows * has_sunk)
        if not world.over:
            self.well.draw_cursor(pen, self.drag.cell)
        hud.draw_warning(pen, world, self.board)
        draw_banners(pen, world, self.board)
        if (
            session
            and not world.over
            and (not layout.is_tall or not self.friend.line(pen.studio.story.rounds[turn]))
        ):
            pen.hints(self.legend(), layout.hints_y)
        self.friend.draw(pen, turn, layout, still=self.settings.reduced_motion)

    @property
    def sunk_rows(self) -> int:
        """How many rows of a lost board have gone grey by now."""
        return min(int(self._seconds_over * ROWS_SUNK_PER_SECOND), ROWS)

    def paint_ahead(self, *turns: int) -> None:
        """Has the pictures of a chain painted a few a frame, whenever the art or the scale is new."""
        canvas, pack = self.pen.canvas, self.pen.pack
        if self._painted != (pack, canvas.scale):
            self._painted = (pack, canvas.scale)
            self.shell.paint_ahead(partial(_draw_what_is_to_come, self.pen.studio, turns), canvas.fit)

    def draw_raise_button(self) -> None:
        """The pointer's way to raise the stack."""
        if self._can_raise and not self.world.over:
            look = Look("raise" in self.world.held, self._is_raising)
            self.pen.button(self.layout.raise_button, "↑ RAISE", look)

    def legend(self) -> list[tuple[str, str]]:
        """The keys to show. They can only be rebound during a pause, so they are looked up no oftener."""
        key = (self.shell.uses_pad, self.layout.is_tall)
        if key not in self._legends or (self.session and self.session.paused):
            self._legends = {key: self._legend()}
        return self._legends[key]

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
            if pointer.secondary or self.layout.raise_button.contains(pointer.x, pointer.y):
                self._hold_raise(self._can_raise)
            elif self.well.box.contains(pointer.x, pointer.y):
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
        wanted = (
            "swap",
            "raise" * world.rules.rising,
            "hint" * (world.mode.practice or not world.mode.record),
        )
        names = [name for name in wanted if name in world.actions] + ["undo"] * world.mode.practice
        if self.layout.is_tall:
            return [(self.key_for(name), name.upper()) for name in names]
        return [
            (("D-PAD" if is_pad else "ARROWS") if moves == "←↑↓→" else moves, "MOVE"),
            *((self.key_for(name), name.upper()) for name in names),
            *self.mod_keys(),
            ("START" if is_pad else "ESC", "MENU"),
        ]


def _draw_what_is_to_come(studio: Studio, turns: tuple[int, ...], canvas: Canvas) -> None:
    """What would otherwise first be painted in the middle of a chain."""
    pack = studio.pack
    for color in COLORS:
        for painter in (paint_flash, ArtPack.startled):
            canvas.art(painter, WELL, pack, color)
    for turn, pose in product(turns, Pose):
        canvas.picture(paint_character, WIDE.portrait, pack, turn, pose)
    for mood in Mood:
        canvas.art(ArtPack.block_face, WELL, pack, mood, False)
    for rim in (ALARM, *(studio.color(turn) for turn in turns)):
        canvas.art(chrome.well_frame, WELL, int(WELL.w), int(WELL.h), rim, ALARM)
