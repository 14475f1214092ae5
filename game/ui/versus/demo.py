"""Our bots at play, for the home screen to show when nobody is about."""

import secrets
from itertools import cycle
from typing import TYPE_CHECKING, Any

from game.engine.clock import TICKS_PER_SECOND
from game.engine.match import Match
from game.solvers.drop.bot import Bot, find_level
from game.solvers.drop.pilot import Pilot
from game.solvers.drop.reading import rules_of
from game.titles import built_in
from game.ui.canvas import Canvas
from game.ui.front import front_of
from game.ui.play.pacer import Pacer
from game.ui.screen import Screen
from game.ui.versus.cast import BOTS, Character, billing

if TYPE_CHECKING:
    from game.ui.app import App

STRONG, HARD = BOTS[-2:]
# A scenario, who plays it, and the most seconds that it is shown for.
SHOWS: tuple[tuple[dict[str, Any], tuple[Character, ...], int], ...] = (
    ({"mode": "versus", "name": billing((STRONG, HARD)), "rules": {"first_to": 2}}, (STRONG, HARD), 300),
    ({"mode": "classic"}, (HARD,), 45),
)
REST_SECONDS = 3.0


class Demo(Screen):
    """Shows a match and a classic game by turns, in silence. It records nothing, and runs no mod."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._registry = built_in()
        self._shows = cycle(SHOWS)
        self._pacer = Pacer()
        self._begin()

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds)
        self._rested += seconds * self.match.over
        if self._rested > REST_SECONDS or self.view.world.elapsed > self._last_tick:
            self._begin()
            return True
        for _ in range(0 if self.match.over else self._pacer.ticks(seconds)):
            self.match.step([command for pilot in self._pilots for command in pilot()])
            changed |= self.view.on_tick()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def _begin(self) -> None:
        scenario, players, seconds = next(self._shows)
        blueprint = self._registry.blueprint({"game": "drop", "seed": secrets.randbits(32), **scenario})
        self.match = Match(blueprint)
        self.view = front_of(blueprint.mode.view).view(self.app, self.match)
        self._rested, self._last_tick = 0.0, seconds * TICKS_PER_SECOND
        self._pilots = []
        for seat, (world, who) in enumerate(zip(self.match.worlds, players, strict=True)):
            rules = rules_of(world)
            self._pilots.append(Pilot(world, rules, Bot(rules, find_level(who.name)), seat))
