"""The café's front door and its level grid, and the ways between them and a level."""

import math
from datetime import date
from functools import partial

from game.rules.coffee.scenario import LEVEL_COUNT
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import scene, woodwork
from game.ui.games.coffee.days import Calendar
from game.ui.games.coffee.pictures import put
from game.ui.games.coffee.progress import Progress
from game.ui.games.coffee.skin import CREAM, ESPRESSO, LEAF, LOCKED, MOCHA, CafePage, CafeSkin
from game.view import Box, Canvas, Shell

SIGN = Box(30, 60, *woodwork.SIGN)
PLAY = Box(110, 372, 320, 98)
LEVELS = Box(130, 486, 280, 70)
DAILY = Box(130, 570, 198, 70)
CALENDAR = Box(338, 570, 72, 70)
LEAVE = Box(22, 654, 64, 62)
SOUND = Box(454, 654, 64, 62)
TOTAL = Box(190, 662, 160, 46)

COLUMNS = 8


def go_home(shell: Shell) -> None:
    """Closes pages down to the café's front door, opening it if the game was started without it."""
    shell.back_to(CafeHome, partial(CafeHome, shell))


def play_level(shell: Shell, number: int, mode: str = "campaign", *, replace: bool = False) -> None:
    """Opens a level, where it was left if it was."""
    request = {"game": "coffee", "mode": mode, "level": number}
    if not shell.resume(request, replace=replace):
        shell.play(request, replace=replace)


class CafeHome(CafePage):
    """PLAY, LEVELS, the daily level, its calendar and the sound switch."""

    def on_show(self) -> None:
        self.progress = Progress.load(self.shell)

    def draw(self, canvas: Canvas) -> None:
        shell, pen, level = self.shell, self.pen, self.progress.highest
        canvas.backdrop(scene.street)
        put(canvas, woodwork.sign, SIGN)
        self.button("play", PLAY, "PLAY", partial(play_level, shell, level), LEAF, f"LEVEL {level}")
        self.button("levels", LEVELS, "LEVELS", lambda: shell.push(LevelGrid(shell)))
        self.button("daily", DAILY, "DAILY", lambda: shell.start({"game": "coffee", "mode": "daily"}))
        pen.stars(self.progress.stars(date.today()), DAILY.right - 38, DAILY.y + 2, 24)
        pen.icon_button(
            CALENDAR, "calendar", self.spot("calendar", CALENDAR, lambda: shell.push(Calendar(shell)))
        )
        if streak := self.progress.streak(date.today()):
            badge = Box.around(CALENDAR.right + 8, CALENDAR.y + 4, 50 + 11 * len(str(streak)), 32)
            pen.box(badge, ESPRESSO)
            pen.icon("flame", badge.x + 19, badge.cy - 1, 24)
            pen.text(streak, badge.cx + 11, badge.cy, CREAM, 18)
        leave, sound, total = map(pen.low, (LEAVE, SOUND, TOTAL))
        pen.icon_button(leave, "back", self.spot("leave", leave, self.back))
        mark = "sound" if self._has_sound() else "muted"
        pen.icon_button(sound, mark, self.spot("sound", sound, self._switch_sound))
        _draw_star_total(pen, total, self.progress)

    def _has_sound(self) -> bool:
        return bool(self.settings.music_volume or self.settings.effects_volume)

    def _switch_sound(self) -> None:
        music, effects = (min(max(volume, 0), 100) for volume in self.progress.volumes)
        if self._has_sound():
            self.progress.volumes = self.settings.music_volume, self.settings.effects_volume
            self.progress.save(self.shell)
            music = effects = 0
        self.settings.set("music_volume", music)
        self.settings.set("effects_volume", effects)


class LevelGrid(CafePage):
    """Every level, with its stars or its lock."""

    def on_show(self) -> None:
        self.progress = Progress.load(self.shell)
        self.focus = self.focus or self.progress.highest

    def draw(self, canvas: Canvas) -> None:
        pen = self.pen
        canvas.backdrop(scene.street, True)
        name, back, sheet = (
            pen.high(layout.LEVEL),
            pen.high(layout.RESTART),
            layout.SHEET.inset(0, -pen.stretch),
        )
        pen.wood(woodwork.shelf, pen.high(layout.SHELF))
        pen.text("LEVELS", 226, name.cy, CREAM, 38, outline=ESPRESSO)
        _draw_star_total(pen, name._replace(x=366, w=154), self.progress)
        pen.wood(woodwork.card, sheet, False)
        for number in range(1, LEVEL_COUNT + 1):
            self._draw_level(pen, sheet, number)
        pen.icon_button(back, "back", self.spot("back", back, self.back))

    def _draw_level(self, pen: CafeSkin, sheet: Box, number: int) -> None:
        row, column = divmod(number - 1, COLUMNS)
        pitch = (sheet.h - 48) / math.ceil(LEVEL_COUNT / COLUMNS)
        box = Box.around(
            sheet.x + 50.5 + 60.4 * column, sheet.y + 19.4 + pitch * (row + 0.5), 55, 59 + pen.stretch // 10
        )
        if number > self.progress.highest:
            look = self.spot(number, box, partial(self.shell.sound, "coffee.refuse"))
            face = pen.block(box, look._replace(pressed=False), LOCKED)
            pen.icon("lock", face.cx, face.cy - 7, 28, 0.85)
            pen.text(number, face.cx, face.bottom - 11, size=14)
            return
        stars, look = (
            self.progress.stars(number),
            self.spot(number, box, partial(play_level, self.shell, number)),
        )
        face = pen.block(box, look, "" if stars else LEAF)
        pen.text(number, face.cx, face.cy - 8, CREAM, 22, outline=MOCHA)
        pen.rating(stars, face)


def _draw_star_total(pen: CafeSkin, box: Box, progress: Progress) -> None:
    pen.box(box, ESPRESSO)
    pen.icon("star", box.x + 27, box.cy - 1, 32)
    pen.text(f"{progress.total_stars} / {3 * LEVEL_COUNT}", box.cx + 18, box.cy, CREAM, 22, width=box.w - 56)
