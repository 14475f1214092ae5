"""The café's front door and its level grid."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.rules.coffee.scenario import LEVEL_COUNT
from game.ui.games.coffee import layout, widgets
from game.ui.games.coffee.art import palette, scene, woodwork
from game.ui.games.coffee.hud import SPENT
from game.ui.games.coffee.menu import GAME, CafeScreen, play_level
from game.ui.games.coffee.progress import Progress
from game.ui.games.coffee.widgets import MOCHA, icon, put, wood, words
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box

if TYPE_CHECKING:
    from game.ui.shell.app import App

SIGN = Box(30, 60, *woodwork.SIGN)
PLAY = Box(110, 372, 320, 98)
LEVELS = Box(130, 486, 280, 70)
DAILY = Box(130, 570, 280, 70)
LEAVE = Box(22, 654, 64, 62)
SOUND = Box(454, 654, 64, 62)
TOTAL = Box(190, 662, 160, 46)

GRID = Box(8, 96, 524, 626)
COLUMNS = 6


def go_home(app: "App") -> None:
    """Closes screens down to the café's front door, opening it if the game was started without it."""
    home = next((screen for screen in app.screens if isinstance(screen, CafeHome)), None)
    app.pop_to(home or app.screens[0])
    if home is None:
        app.push(CafeHome(app))


def draw_star_total(canvas: Canvas, box: Box, progress: Progress) -> None:
    """The campaign's stars on a plaque."""
    wood(canvas, woodwork.plaque, box, palette.ESPRESSO)
    icon(canvas, "star", box.x + 27, box.cy - 1, 32)
    words(canvas, f"{progress.total_stars} / {3 * LEVEL_COUNT}", box.cx + 18, box.cy, 22, width=box.w - 56)


class CafeHome(CafeScreen):
    """PLAY, LEVELS, the daily level and the sound switch."""

    def on_show(self) -> None:
        self.progress = Progress.load(self.app.saves)

    def draw(self, canvas: Canvas) -> None:
        app, level, today = self.app, self.progress.highest, date.today()
        canvas.backdrop(scene.street)
        put(canvas, woodwork.sign, SIGN)
        self.button(canvas, PLAY, "PLAY", partial(play_level, app, level), palette.LEAF, f"LEVEL {level}")
        self.button(canvas, LEVELS, "LEVELS", lambda: app.push(LevelGrid(app)))
        self.button(canvas, DAILY, "DAILY", lambda: app.start({"game": GAME, "mode": "daily"}))
        for star in range(self.progress.stars(today)):
            icon(canvas, "star", DAILY.right - 62 + 24 * star, DAILY.y + 2, 30)
        widgets.icon_button(canvas, LEAVE, "back", self.look("leave", LEAVE, self.back))
        mark = "sound" if self._has_sound() else "muted"
        widgets.icon_button(canvas, SOUND, mark, self.look("sound", SOUND, self._switch_sound))
        draw_star_total(canvas, TOTAL, self.progress)

    def _has_sound(self) -> bool:
        return bool(self.app.settings.music_volume or self.app.settings.effects_volume)

    def _switch_sound(self) -> None:
        settings = self.app.settings
        music, effects = (min(max(volume, 0), 100) for volume in self.progress.volumes)
        if self._has_sound():
            self.progress.volumes = settings.music_volume, settings.effects_volume
            self.progress.save(self.app.saves)
            music = effects = 0
        settings.set("music_volume", music)
        settings.set("effects_volume", effects)


class LevelGrid(CafeScreen):
    """Every level, with its stars or its lock."""

    def on_show(self) -> None:
        self.progress = Progress.load(self.app.saves)
        self.focus = self.focus or self.progress.highest

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(scene.street, True)
        wood(canvas, woodwork.shelf, layout.SHELF)
        words(canvas, "LEVELS", 226, layout.LEVEL.cy, 38, outline=widgets.ESPRESSO)
        draw_star_total(canvas, Box(366, layout.LEVEL.y, 154, layout.LEVEL.h), self.progress)
        wood(canvas, woodwork.card, GRID, False)
        for number in range(1, LEVEL_COUNT + 1):
            self._draw_level(canvas, number)
        widgets.icon_button(canvas, layout.RESTART, "back", self.look("back", layout.RESTART, self.back))

    def _draw_level(self, canvas: Canvas, number: int) -> None:
        row, column = divmod(number - 1, COLUMNS)
        box = Box(GRID.x + 27 + 80 * column, GRID.y + 24 + 72.5 * row, 70, 65)
        stars = self.progress.stars(number)
        if number > self.progress.highest:
            look = self.look(number, box, partial(self.app.sound, "coffee.refuse"))
            face = widgets.block(canvas, box, look._replace(pressed=False), palette.lighter(SPENT, 0.3))
            icon(canvas, "lock", face.cx, face.y + 23, 32, 0.85)
            words(canvas, number, face.cx, face.bottom - 12, 14, MOCHA)
            return
        look = self.look(number, box, partial(play_level, self.app, number))
        face = widgets.block(canvas, box, look, palette.CARAMEL if stars else palette.LEAF)
        words(canvas, number, face.cx, face.y + 20, 24, outline=MOCHA)
        canvas.panel(Box.around(face.cx, face.bottom - 13, 60, 19), MOCHA, None, radius=9.5)
        for star in range(3):
            icon(
                canvas,
                "star" if star < stars else "no_star",
                face.cx + 18 * (star - 1),
                face.bottom - 13.5,
                20,
            )
