"""A stand-in until the real home screen is written."""

from functools import partial

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.front import front_of
from game.ui.geometry import Box
from game.ui.screen import Screen


class HomeScreen(Screen):
    def draw(self, canvas: Canvas) -> None:
        for n, game in enumerate(self.app.registry.games.values()):
            widgets.button(self, canvas, Box(280, 200 + 60 * n, 400, 48), game.title, partial(self._open, game.name))

    def _open(self, name: str) -> None:
        game = self.app.registry.game(name)
        if home := front_of(game.view).home(self.app, game):
            self.app.push(home)
        else:
            self.app.start({"game": name})
