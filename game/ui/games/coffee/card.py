"""ORDER SERVED."""

import math
from collections.abc import Mapping
from datetime import date
from functools import partial

from game.api import Score
from game.rules.coffee.level import COLORS
from game.solvers.coffee.modded import has_guests
from game.solvers.coffee.start import level_count
from game.ui.games.coffee import hud, layout
from game.ui.games.coffee.art import crates, icons, scene
from game.ui.games.coffee.days import Calendar
from game.ui.games.coffee.home import LevelGrid, go_home, play_level
from game.ui.games.coffee.pictures import put, sprite
from game.ui.games.coffee.progress import Best, Progress
from game.ui.games.coffee.skin import CREAM, LEAF, MOCHA, CafeSkin
from game.ui.games.coffee.view import CoffeeView
from game.view import Box, Canvas, Card, Input, Item, counted, easing

PAPER = Box(60, 128, 420, 550)
FIRST_STAR, NEXT_STAR, STAR_POP, CONFETTI = 0.35, 0.28, 0.3, 1.7
GUARD_SECONDS = 0.3
"""A press that was meant for the board must not dismiss the result unread."""


class ServedCard(Card):
    """The stars, the moves and the best, then on to the next level."""

    skin, overlay = CafeSkin, False
    pen: CafeSkin

    def __init__(
        self,
        view: CoffeeView,
        choices: Mapping[str, Item],
        finish: Best,
        par: int | None,
        best_before: Best | None = None,
    ) -> None:
        shell, world, level = view.shell, view.world, view.world.scenario.level
        self._is_won, self._is_last = world.won or not world.over, level == level_count(world.rules)
        onward = Item("onward", "HOME", partial(go_home, shell))
        if level and self._is_won and not (self._is_last or view.is_custom):
            onward = Item(
                "onward", "NEXT", partial(play_level, shell, level + 1, world.mode.name, replace=True)
            )
        elif "next" in choices:
            onward = Item("onward", "NEXT", choices["next"].action)
        self._day = None if view.is_custom or world.mode.owner else world.scenario.date
        self._streak = Progress.load(shell).streak(date.today()) if self._day == date.today() else 0
        items = [
            onward,
            Item("levels", "CALENDAR" if self._day else "LEVELS", self._open_grid),
            choices["restart"],
        ]
        super().__init__(shell, "ORDER SERVED" if self._is_won else "SHOP CLOSED", items)
        self.finish, self.age, self.focus = finish, 0.0, onward.id
        self._view, self._par, self._best_before = view, par, best_before

    def on_show(self) -> None:
        self._view.reset()
        self.shell.sound("coffee.win" if self._is_won else "coffee.refuse")

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + min(seconds, 0.1)
        for star in range(self.finish.stars):
            if before < FIRST_STAR + star * NEXT_STAR <= self.age:
                self.shell.sound("coffee.star", (0, 4, 7)[star])
        return before < CONFETTI

    def on_input(self, event: Input) -> None:
        if self.age >= GUARD_SECONDS:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        pen, box, world, (onward, levels, restart) = self.pen, PAPER, self._view.world, self.items
        canvas.backdrop(scene.street)
        hud.draw_shelf(pen, world, world.one(Score).points)
        again, home = pen.high(layout.RESTART), pen.high(layout.PAUSE)
        pen.icon_button(again, "restart", self.spot(restart.id, again, restart.action))
        pen.icon_button(home, "home", self.spot("home", home, partial(go_home, self.shell)))
        pen.paper(box, self.title)
        best = min(self.finish.moves, (self._best_before or self.finish).moves)
        for place, (label, value) in enumerate((("MOVES", self.finish.moves), ("BEST", best))):
            plaque = Box(box.x + 55 + 162 * place, box.y + 246, 148, 72)
            pen.box(plaque, MOCHA)
            pen.text(label, plaque.cx, plaque.y + 19, "#eed6b0", 15)
            pen.text(value, plaque.cx, plaque.y + 47, CREAM, 32)
        pen.text(self._remark(), box.cx, box.y + 340, pen.soft, 17, width=box.w - 60)
        self.item_button(onward, Box(box.x + 55, box.y + 364, 310, 78), LEAF)
        self.item_button(levels, Box(box.x + 55, box.y + 452, 310, 64))
        self._draw_stars(canvas, box.cx, box.y + 178)

    def _remark(self) -> str:
        par, moves = self._par, self.finish.moves
        if not self._is_won:
            return "This order was not filled"
        if par is None:
            is_modded = has_guests(self._view.world)
            return "Par is not known with this mod" if is_modded else "This level's par is not known"
        if self._is_last:
            return f"That was the last order! Par is {par}"
        if self._streak > 1:
            return f"{self._streak} days in a row! Par is {par}"
        if self._best_before and moves < self._best_before.moves:
            return f"A new best! Par is {par}"
        return "A perfect pour: right on par" if moves <= par else f"Three stars for {counted(par, 'move')}"

    def _draw_stars(self, canvas: Canvas, x: float, y: float) -> None:
        if self._is_won and not self.finish.stars:
            put(canvas, crates.cup, Box.around(x, y, 110, 110), "red")
            return
        calm = self.settings.reduced_motion
        places = ((x - 104, y + 10, 92), (x, y - 4, 116), (x + 104, y + 10, 92))
        for place in places:
            self.pen.icon("no_star", *place)
        for star, (across, down, side) in enumerate(places[: self.finish.stars]):
            if (share := (self.age - FIRST_STAR - star * NEXT_STAR) / STAR_POP) > 0:
                zoom = 1 if calm else easing.ease_out(2 * share) + 0.3 * easing.swell(share)
                sprite(canvas, icons.icon, Box.around(across, down, side, side), "star", zoom=zoom)
        if not calm and FIRST_STAR < self.age < CONFETTI:
            self._draw_confetti(canvas, x, y, self.age - FIRST_STAR)

    def _draw_confetti(self, canvas: Canvas, x: float, y: float, seconds: float) -> None:
        fade, fallen = min(1, 3 * (CONFETTI - self.age)), 520 * seconds**2
        for piece in range(8 * self.finish.stars):
            angle, speed = -math.pi * (0.08 + 0.84 * (piece * 0.618 % 1)), 300 + 330 * (piece * 0.271 % 1)
            across, down = speed * math.cos(angle) * seconds, speed * math.sin(angle) * seconds + fallen
            box, turn = Box.around(x + across, y + down, 32, 32), (piece - 11) * 40 * seconds
            if piece % 3:
                sprite(canvas, crates.cup, box, COLORS[piece % len(COLORS)], angle=turn, alpha=fade)
            else:
                sprite(canvas, crates.bean, box, angle=turn, alpha=fade, zoom=0.8)

    def _open_grid(self) -> None:
        go_home(self.shell)
        self.shell.push(Calendar(self.shell, self._day) if self._day else LevelGrid(self.shell))
