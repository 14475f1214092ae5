"""Two of our bots fighting, for the home screen to show when nobody is about."""

import secrets
from typing import TYPE_CHECKING

from game.engine.match import Match
from game.solvers.drop.bot import Bot, find_level
from game.solvers.drop.pilot import Pilot
from game.solvers.drop.reading import rules_of
from game.titles import built_in
from game.ui.canvas import Canvas
from game.ui.play.pacer import Pacer
from game.ui.screen import Screen
from game.ui.versus.cast import BOTS, billing
from game.ui.versus.view import VersusView

if TYPE_CHECKING:
    from game.ui.app import App

LINEUP = (BOTS[-2], BOTS[-1])
ROUNDS = 3
REST_SECONDS = 3.0


class Demo(Screen):
    """Plays match after match in silence. It records nothing, and runs no mod."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._registry = built_in()
        self._pacer = Pacer()
        self._begin()

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds)
        if self.match.over:
            self._rested += seconds
            if self._rested < REST_SECONDS:
                return changed
            self._begin()
        for _ in range(self._pacer.ticks(seconds)):
            self.match.step([command for pilot in self._pilots for command in pilot()])
            changed |= self.view.on_tick()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def _begin(self) -> None:
        scenario = {"game": "drop", "mode": "versus", "name": billing(LINEUP), "rules": {"first_to": ROUNDS}}
        self.match = Match(self._registry.blueprint({**scenario, "seed": secrets.randbits(32)}))
        self.view = VersusView(self.app, self.match)
        self._rested = 0.0
        self._pilots = []
        for seat, (world, who) in enumerate(zip(self.match.worlds, LINEUP, strict=True)):
            rules = rules_of(world)
            self._pilots.append(Pilot(world, rules, Bot(rules, find_level(who.name)), seat))
