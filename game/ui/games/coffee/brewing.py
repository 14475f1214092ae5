"""The wait for the daily level."""

from datetime import date
from typing import TYPE_CHECKING, Any

from game.rules.coffee.scenario import write_puzzle
from game.session.chores import work_for
from game.solvers.coffee.recipes import daily
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import crates, scene, woodwork
from game.ui.games.coffee.menu import CafeScreen
from game.ui.games.coffee.widgets import MOCHA, put, wood, words
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import swell
from game.ui.kit.geometry import Box

if TYPE_CHECKING:
    from game.ui.shell.app import App

BREWING_SECONDS = 0.012
"""The share of each frame that goes to making the daily level."""


class Brewing(CafeScreen):
    """Makes the daily level a slice each frame, then gives way to it."""

    def __init__(self, app: "App", request: dict[str, Any], day: date) -> None:
        super().__init__(app)
        self._request = {**request, "date": day.isoformat()}
        self.day = day
        self._climb = daily(day)
        self._seconds = 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds or BREWING_SECONDS
        if work_for(BREWING_SECONDS, self._climb.step):
            self.app.play({**self._request, **write_puzzle(self._climb.run())}, replacing=self)
        return True

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(layout.CENTER, layout.HEIGHT / 2, 400, 240)
        canvas.backdrop(scene.street, True)
        wood(canvas, woodwork.card, box, True)
        words(canvas, "Brewing today's order", box.cx, box.bottom - 54, 26, MOCHA)
        calm = self.app.settings.reduced_motion
        for place, color in enumerate(("red", "yellow", "cyan")):
            hop = 0 if calm else swell((self._seconds * 1.4 - place / 5) % 1 * 2)
            put(canvas, crates.cup, Box.around(box.cx + 70 * (place - 1), box.cy - 14 * hop, 64, 64), color)
