"""The wait for the daily level."""

from datetime import date

from game.rules.coffee.scenario import write_puzzle
from game.solvers.coffee.recipes import daily
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import crates, scene, woodwork
from game.ui.games.coffee.pictures import put
from game.ui.games.coffee.skin import CafePage
from game.view import Box, Canvas, Request, Shell, easing, work_for

BREWING_SECONDS = 0.012
"""The share of each frame that goes to making the daily level."""


class Brewing(CafePage):
    """Makes the level of the request's date a slice each frame, then gives way to it."""

    def __init__(self, shell: Shell, request: Request) -> None:
        super().__init__(shell)
        self.day = date.fromisoformat(request["date"])
        self._request, self._climb, self._seconds = request, daily(self.day), 0.0

    def update(self, seconds: float) -> bool:
        self._seconds += seconds or BREWING_SECONDS
        if work_for(BREWING_SECONDS, self._climb.step):
            self.shell.play({**self._request, **write_puzzle(self._climb.run())}, replace=True)
        return True

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(layout.CENTER, layout.HEIGHT / 2, 400, 240)
        canvas.backdrop(scene.street, True)
        self.pen.wood(woodwork.card, box, True)
        whose = "today's" if self.day == date.today() else f"{self.day.day} {self.day:%B}'s"
        self.pen.text(f"Brewing {whose} order", box.cx, box.bottom - 54, size=26, width=box.w - 56)
        for place, color in enumerate(("red", "yellow", "cyan")):
            hop = (
                0 if self.settings.reduced_motion else easing.swell((self._seconds * 1.4 - place / 5) % 1 * 2)
            )
            put(canvas, crates.cup, Box.around(box.cx + 70 * (place - 1), box.cy - 14 * hop, 64, 64), color)
