"""The calendar of daily levels, and the streak."""

from calendar import day_abbr, monthrange
from datetime import date
from functools import partial

from game.solvers.coffee.start import FIRST_DAILY
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import scene, woodwork
from game.ui.games.coffee.progress import DAY, Progress
from game.ui.games.coffee.skin import CREAM, ESPRESSO, LEAF, LOCKED, MOCHA, CafePage, CafeSkin
from game.view import Box, Canvas, Input, Shell, counted

EARLIER, LATER = Box(36, 122, 56, 54), Box(448, 122, 56, 54)
FIRST_DAY = Box(37, 216, 61, 62)
ACROSS, DOWN = 67.5, 67
UNSERVED = "#e6cb9c"
STREAK, LONGEST = Box(37, 628, 226, 58), Box(277, 628, 226, 58)


def play_day(shell: Shell, day: date) -> None:
    """Opens a day's level, where it was left if it was."""
    shell.start({"game": "coffee", "mode": "daily", "date": day.isoformat()})


class Calendar(CafePage):
    """A month of daily levels. Any that is past can be played, and those served on their day make the streak."""

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        self.focus = day = min(max(day or date.today(), FIRST_DAILY), max(date.today(), FIRST_DAILY))
        self.month = day.replace(day=1)

    def on_show(self) -> None:
        self.progress, self.today = Progress.load(self.shell), max(date.today(), FIRST_DAILY)
        self._longest = self.progress.longest_streak

    def on_input(self, event: Input) -> None:
        if event.is_key("PAGEUP") or event.is_button("leftshoulder"):
            self._turn(-1)
        elif event.is_key("PAGEDOWN") or event.is_button("rightshoulder"):
            self._turn(1)
        else:
            super().on_input(event)

    def draw(self, canvas: Canvas) -> None:
        pen, month = self.pen, self.month
        canvas.backdrop(scene.street, True)
        back, down = pen.high(layout.RESTART), DOWN + pen.stretch // 3
        first_day = pen.high(FIRST_DAY)._replace(h=FIRST_DAY.h + pen.stretch // 6)
        pen.wood(woodwork.shelf, pen.high(layout.SHELF))
        pen.text("DAILY ORDERS", layout.CENTER + 20, pen.high(layout.LEVEL).cy, CREAM, 38, outline=ESPRESSO)
        pen.wood(woodwork.card, layout.SHEET.inset(0, -pen.stretch), False)
        pen.text(f"{month:%B} {month.year}".upper(), layout.CENTER, pen.high(EARLIER).cy - 2, size=32)
        for column in range(7):
            pen.text(day_abbr[column].upper(), first_day.cx + ACROSS * column, first_day.y - 16, pen.soft, 15)
        first, days = monthrange(month.year, month.month)
        for index in range(days):
            row, column = divmod(first + index, 7)
            self._draw_day(pen, month + index * DAY, first_day.moved(ACROSS * column, down * row))
        for name, box, step in (("earlier", pen.high(EARLIER), -1), ("onward", pen.high(LATER), 1)):
            if self._neighbour(step):
                pen.icon_button(box, name, self.spot(name, box, partial(self._turn, step)))
        streak = self.progress.streak(self.today)
        for box, icon, label, count in (
            (pen.low(STREAK), "flame", "STREAK", streak),
            (pen.low(LONGEST), "star", "LONGEST", self._longest),
        ):
            pen.box(box, ESPRESSO)
            pen.icon(icon, box.x + 36, box.cy, 40, 1 if count else 0.4)
            pen.text(label, box.cx + 20, box.y + 17, "#eed6b0", 14)
            pen.text(counted(count, "day"), box.cx + 20, box.y + 39, CREAM, 22)
        pen.icon_button(back, "back", self.spot("back", back, self.back))

    def _draw_day(self, pen: CafeSkin, day: date, box: Box) -> None:
        if day > self.today:
            pen.text(day.day, box.cx, box.cy - 3, LOCKED, 22)
            return
        stars, look = self.progress.stars(day), self.spot(day, box, partial(play_day, self.shell, day))
        face = pen.block(box, look, "" if stars else LEAF if day == self.today else UNSERVED)
        pen.text(day.day, face.cx, face.cy - 9 * bool(stars), CREAM, 22, outline=MOCHA)
        if stars:
            pen.rating(stars, face)
        if self.progress.is_on_time(day):
            pen.icon("flame", box.right - 7, face.y + 7, 22)

    def _neighbour(self, step: int) -> date | None:
        """The first of the month before or after, if it has any level yet."""
        month = (self.month + (32 if step > 0 else -1) * DAY).replace(day=1)
        return month if FIRST_DAILY <= month <= self.today else None

    def _turn(self, step: int) -> None:
        if month := self._neighbour(step):
            self.month = month
            if isinstance(self.focus, date) or not self._neighbour(step):
                self.focus = month
