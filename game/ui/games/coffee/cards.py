"""A level's two cards: the pause, and ORDER SERVED."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.components.coffee import Par
from game.rules.coffee.level import COLORS
from game.rules.coffee.scenario import LEVEL_COUNT
from game.session import controls
from game.session.inputs import Input
from game.ui.games.coffee import hud, layout
from game.ui.games.coffee.art import crates, icons, palette, scene, woodwork
from game.ui.games.coffee.home import LevelGrid, go_home
from game.ui.games.coffee.menu import GAME, CafeScreen, play_level
from game.ui.games.coffee.progress import Best
from game.ui.games.coffee.view import title_of
from game.ui.games.coffee.widgets import (
    ESPRESSO,
    MOCHA,
    SOFT_INK,
    icon,
    icon_button,
    put,
    sprite,
    wood,
    words,
)
from game.ui.kit.canvas import Canvas, Picture
from game.ui.kit.easing import ease_out, swell
from game.ui.kit.geometry import Box
from game.ui.shell.ahead import pictures_on

if TYPE_CHECKING:
    from game.ui.games.coffee.play import CoffeePlay

PAUSED = Box(80, 160, 380, 400)
SERVED = Box(60, 128, 420, 550)
FIRST_STAR, NEXT_STAR, STAR_POP, CONFETTI = 0.35, 0.28, 0.3, 1.7
GUARD_SECONDS = 0.3
"""A press that was meant for the board must not dismiss the result unread."""


class Card(CafeScreen):
    """A paper card that belongs to a level."""

    tune = None

    def __init__(self, play: "CoffeePlay") -> None:
        super().__init__(play.app)
        self.play = play

    def draw_paper(self, canvas: Canvas, box: Box, title: str) -> None:
        """Draws the card with its heading."""
        wood(canvas, woodwork.card, box, True)
        words(canvas, title, box.cx, box.y + 92, 42, MOCHA, width=box.w - 56)

    def is_bound_to(self, event: Input, name: str) -> bool:
        """Whether this is a press of the arcade's own key for `pause` or `restart`."""
        bound = controls.actions_for(self.app.settings, controls.ARCADE, controls.ARCADE_ACTIONS, event)
        return event.pressed and name in bound


class PauseCard(Card):
    """Continue, or go home."""

    overlay = True

    def draw(self, canvas: Canvas) -> None:
        app, box = self.app, PAUSED
        canvas.rect(canvas.window, ESPRESSO, 0.55)
        self.draw_paper(canvas, box, "PAUSED")
        self.button(canvas, Box(box.x + 45, box.y + 134, 290, 78), "CONTINUE", self.back, palette.LEAF)
        self.button(canvas, Box(box.x + 45, box.y + 226, 290, 70), "HOME", partial(go_home, app))
        actions = self.play.timeline.blueprint.actions
        undo, hint = (controls.key_label(app.settings, GAME, actions[name]) for name in ("undo", "hint"))
        restart = controls.key_label(app.settings, controls.ARCADE, controls.RESTART)
        lines = (
            "Drag a crate, or use the arrows and Space",
            f"{undo}  undo      {hint}  hint      {restart}  restart",
        )
        for place, line in enumerate(lines):
            words(canvas, line, box.cx, box.y + 328 + 24 * place, 15, SOFT_INK, width=box.w - 50)

    def on_input(self, event: Input) -> None:
        if self.is_bound_to(event, "pause") or event.is_button("start"):
            self.back()
        elif self.is_bound_to(event, "restart"):
            self.play.restart()
        else:
            super().on_input(event)

    def back(self) -> None:
        self.app.pop()
        self.play.unpause()


class ServedCard(Card):
    """The stars, the moves and the best, then on to the next level."""

    def __init__(self, play: "CoffeePlay", finish: Best, best_before: Best | None, *, won: bool) -> None:
        super().__init__(play)
        self.finish = finish
        self.best_before = best_before
        self._won = won
        self._age = 0.0
        level = play.scenario.level
        self._next = level + 1 if level and level < LEVEL_COUNT and self._won and play.counts else None
        self.focus = "NEXT" if self._next else "HOME"

    @classmethod
    def rehearse(cls, play: "CoffeePlay") -> list[Picture]:
        """The pictures of the card that a win at par would bring, with its stars and confetti out."""
        card = cls(play, Best(3, play.timeline.world.one(Par).moves or 0), None, won=True)
        card._age, canvas = CONFETTI - STAR_POP, Canvas(play.app.size)
        canvas.use(card.fit(play.app.size))
        card.draw(canvas)
        return pictures_on(canvas)

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + min(seconds, 0.1)
        for star in range(self.finish.stars):
            if before < FIRST_STAR + star * NEXT_STAR <= self._age:
                self.app.sound("coffee.star", (0, 4, 7)[star])
        return before < CONFETTI

    def on_input(self, event: Input) -> None:
        if self.is_bound_to(event, "restart"):
            self.play.restart()
        elif self._age >= GUARD_SECONDS:
            super().on_input(event)

    def back(self) -> None:
        go_home(self.app)

    def draw(self, canvas: Canvas) -> None:
        box = SERVED
        canvas.backdrop(scene.street)
        hud.draw_shelf(canvas, title_of(self.play.scenario), self.play.view.shown_score, popping=False)
        icon_button(
            canvas, layout.RESTART, "restart", self.look("restart", layout.RESTART, self.play.restart)
        )
        icon_button(canvas, layout.PAUSE, "home", self.look("home", layout.PAUSE, self.back))
        self.draw_paper(canvas, box, "ORDER SERVED" if self._won else "SHOP CLOSED")
        best = min(self.finish.moves, (self.best_before or self.finish).moves)
        for place, (label, value) in enumerate((("MOVES", self.finish.moves), ("BEST", best))):
            plaque = Box(box.x + 55 + 162 * place, box.y + 246, 148, 72)
            wood(canvas, woodwork.plaque, plaque, palette.MOCHA)
            words(canvas, label, plaque.cx, plaque.y + 19, 15, "#eed6b0")
            words(canvas, value, plaque.cx, plaque.y + 47, 32)
        words(canvas, self._remark(), box.cx, box.y + 340, 17, SOFT_INK, width=box.w - 60)
        onward = Box(box.x + 55, box.y + 364, 310, 78)
        if self._next:
            self.button(
                canvas, onward, "NEXT", partial(play_level, self.app, self._next, self.play), palette.LEAF
            )
        else:
            self.button(canvas, onward, "HOME", self.back, palette.LEAF)
        self.button(canvas, Box(box.x + 55, box.y + 452, 310, 64), "LEVELS", self._open_grid)
        self._draw_stars(canvas, box.cx, box.y + 178)

    def _remark(self) -> str:
        par, moves = self.play.timeline.world.one(Par).moves, self.finish.moves
        if not self._won:
            return "This order was not filled"
        if par is None:
            return "This level's par is not known"
        if self.play.scenario.level == LEVEL_COUNT:
            return f"That was the last order! Par is {par}"
        if self.best_before and moves < self.best_before.moves:
            return f"A new best! Par is {par}"
        return "A perfect pour: right on par" if moves <= par else f"Three stars for {par} moves"

    def _draw_stars(self, canvas: Canvas, x: float, y: float) -> None:
        if self._won and not self.finish.stars:
            put(canvas, crates.cup, Box.around(x, y, 110, 110), "red")
            return
        calm = self.app.settings.reduced_motion
        places = ((x - 104, y + 10, 92), (x, y - 4, 116), (x + 104, y + 10, 92))
        for across, down, side in places:
            icon(canvas, "no_star", across, down, side)
        for star, (across, down, side) in enumerate(places[: self.finish.stars]):
            if (share := (self._age - FIRST_STAR - star * NEXT_STAR) / STAR_POP) > 0:
                zoom = 1 if calm else ease_out(2 * share) + 0.3 * swell(share)
                sprite(canvas, icons.icon, Box.around(across, down, side, side), "star", zoom=zoom)
        if not calm and 0 < (flight := self._age - FIRST_STAR) < CONFETTI - FIRST_STAR:
            self._draw_confetti(canvas, x, y, flight)

    def _draw_confetti(self, canvas: Canvas, x: float, y: float, seconds: float) -> None:
        fade = min(1, 3 * (CONFETTI - FIRST_STAR - seconds))
        for piece in range(8 * self.finish.stars):
            angle, speed = -math.pi * (0.08 + 0.84 * (piece * 0.618 % 1)), 300 + 330 * (piece * 0.271 % 1)
            across, down = (
                speed * math.cos(angle) * seconds,
                speed * math.sin(angle) * seconds + 520 * seconds**2,
            )
            box, turn = Box.around(x + across, y + down, 32, 32), (piece - 11) * 40 * seconds
            if piece % 3:
                sprite(canvas, crates.cup, box, COLORS[piece % len(COLORS)], angle=turn, alpha=fade)
            else:
                sprite(canvas, crates.bean, box, angle=turn, alpha=fade, zoom=0.8)

    def _open_grid(self) -> None:
        go_home(self.app)
        self.app.push(LevelGrid(self.app))
