"""Progress: speed, finesse, attack and mistakes over the weeks, and what to practise next."""

from collections import Counter
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from game.solvers.drop.faults import KINDS
from game.ui.games.drop.training import charts, history
from game.ui.games.drop.training.advice import Remedy, remedies
from game.ui.games.drop.training.backlog import Backlog
from game.ui.games.drop.training.history import History
from game.view import NARROW, Box, Canvas, Input, MenuPage, Shell, counted, cycled, theme

ADVICE_DAYS = 28
CONTROL_HEIGHT, ADVICE_HEIGHT, GAP = 40, 64, 8
LEGEND_WIDTH, LEGEND_HEIGHT = 116, 206
# Okabe and Ito's colours, which stay apart for the colour-blind.
KIND_COLORS = ("#d55e00", "#e69f00", "#f0e442", "#cc79a7", "#56b4e9", "#009e73")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Span(NamedTuple):
    """So many points, each of so many days."""

    title: str
    points: int
    days: int


class Plot(NamedTuple):
    """`figure` works one value out of some counts, and `form` writes it. `sign` is 1 if more is better."""

    title: str
    unit: str
    figure: Callable[[Counter[str]], float | None]
    form: str
    color: str
    sign: int = 1


SPANS = (Span("14 DAYS", 14, 1), Span("12 WEEKS", 12, 7), Span("A YEAR", 52, 7))
MISTAKES = Plot("MISTAKES", "in 100 pieces", partial(history.mistakes, kinds=KINDS), ".1f", theme.TEXT, -1)
PLOTS = (
    Plot("SPEED", "pieces a second", history.speed, ".2f", theme.ACCENT),
    Plot("FINESSE", "% clean pieces", history.finesse, ".0f", theme.GOOD),
    Plot("ATTACK", "rows in 100 pieces", history.power, ".1f", theme.GOLD),
    MISTAKES,
)


class ProgressPage(MenuPage):
    """Four plots that share one chosen day or week, whose figures they show."""

    title, name = "PROGRESS", "Progress"
    reflows = True
    blurb = "Your speed, finesse, attack and kinds of mistake over the weeks, and what to practise next."

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._backlog, self.mode = Backlog.of(shell), ""
        self._titles = {"": "All"} | {mode.name: mode.title for mode in shell.modes("drop")}
        days = History.with_records(shell).days
        self.span = SPANS[bool(days) and (history.today() - min(days)).days >= SPANS[0].points]
        self.focus = "when"
        self._spots: list[Hashable] = [self.focus]
        self.on_show()

    @staticmethod
    def status(shell: Shell) -> str:
        """Its line in the school."""
        week = History.with_records(shell).total(history.today() - timedelta(6), 7)
        return f"{counted(week['games'], 'game')} in the last 7 days"

    def on_show(self) -> None:
        self.history, today, (_, points, days) = History.with_records(self.shell), history.today(), self.span
        last = today - timedelta(today.weekday() % days)
        self.starts = [last - timedelta(days * back) for back in reversed(range(points))]
        self.totals = [self.history.total(start, days, self.mode) for start in self.starts]
        self.chosen = max((place for place, total in enumerate(self.totals) if total), default=points - 1)
        self.advice = remedies(self.history.total(today - timedelta(ADVICE_DAYS - 1), ADVICE_DAYS, self.mode))

    def update(self, seconds: float) -> bool:
        if is_new := self._backlog.work():
            self.on_show()
        return is_new or bool(self._backlog)

    def keys(self) -> list[tuple[str, str]]:
        return [("↑ ↓", "move"), ("← →", "change"), ("ENTER", "choose")]

    def on_input(self, event: Input) -> None:
        """Left and right belong to the row of steppers, so up and down go through everything in turn."""
        if event.nav in ("up", "down"):
            self.focus = cycled(self._spots, self.focus, 1 if event.nav == "down" else -1)
            self.shell.sound("menu.move")
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        controls, plots, buttons = self._layout()
        games = counted(self.totals[self.chosen]["games"], "game").upper()
        when = f"{games} {'ON' if self.span.days == 1 else 'FROM'}"
        self.stepper("mode", controls[0], "MODE", self._title_of(self.mode), self._change_mode)
        self.stepper("span", controls[1], "OVER", self.span.title, self._change_span)
        self.stepper("when", controls[2], when, _day(self.starts[self.chosen]), self._choose)
        for box, plot in zip(plots, PLOTS, strict=True):
            self._draw_plot(canvas, box, plot)
        for number, (box, remedy) in enumerate(zip(buttons, self.advice, strict=False)):
            words = f"{('NEXT', 'THEN')[number]}: {remedy.title.upper()}"
            self.button(("advice", number), box, words, partial(self._follow, remedy), theme.GOOD, remedy.why)
        self._spots = ["mode", "span", "when", *(("advice", at) for at in range(len(buttons)))]

    def _layout(self) -> tuple[list[Box], list[Box], list[Box]]:
        """The steppers, the plots and the advice. Upright, the plots form a column and one piece of advice fits."""
        body = self.body
        top, foot = (
            body._replace(h=CONTROL_HEIGHT),
            body._replace(y=body.bottom - ADVICE_HEIGHT, h=ADVICE_HEIGHT),
        )
        if body.w > body.h:
            upper = body._replace(y=top.bottom + GAP, h=(foot.y - top.bottom - 3 * GAP) // 2)
            return (
                _across(top, 3),
                [*_across(upper, 2), *_across(upper.moved(dy=upper.h + GAP), 2)],
                _across(foot, 2),
            )
        when = top.moved(dy=top.h + GAP)
        last = body._replace(y=foot.y - GAP - LEGEND_HEIGHT, h=LEGEND_HEIGHT)
        pitch = (last.y - when.bottom - GAP) // 3
        lines = [body._replace(y=when.bottom + GAP + at * pitch, h=pitch - GAP) for at in range(3)]
        return [*_across(top, 2), when], [*lines, last], [foot]

    def _draw_plot(self, canvas: Canvas, box: Box, plot: Plot) -> None:
        canvas.panel(box, theme.BOARD, radius=10)
        room, values = box.inset(14, 12), [plot.figure(total) for total in self.totals]
        canvas.text(plot.title, room.x, room.y + 8, plot.color)
        canvas.text(plot.unit, room.x + 16 * len(plot.title) + 10, room.y + 8, theme.DIM, font=NARROW)
        if all(value is None for value in values):
            words = self._backlog.words * (plot is MISTAKES) or (
                "Not measured in these games" if any(self.totals) else "Finish a game to start this plot"
            )
            canvas.text(words, room.cx, room.cy + 10, theme.DIM, font=NARROW, align="center")
            return
        self._draw_reading(canvas, room, plot, values)
        area = Box(
            room.x + charts.AXIS_WIDTH,
            room.y + 36,
            room.w - charts.AXIS_WIDTH - LEGEND_WIDTH * (plot is MISTAKES),
            room.h - 60,
        )
        canvas.rect(charts.column_of(area, self.chosen, len(values)), theme.RAISED)
        if plot is MISTAKES:
            self._draw_mistakes(canvas, area)
        else:
            charts.draw_line(canvas, area, values, plot.color, self.chosen)
        canvas.text(_day(self.starts[0]), area.x, area.bottom + 16, theme.DIM, font=NARROW)
        now = "Today" if self.span.days == 1 else "This week"
        canvas.text(now, area.right, area.bottom + 16, theme.DIM, font=NARROW, align="right")
        for place in range(len(values)):
            self.click_area(
                charts.column_of(area, place, len(values)), partial(setattr, self, "chosen", place)
            )

    def _draw_reading(self, canvas: Canvas, room: Box, plot: Plot, values: list[float | None]) -> None:
        """The chosen figure, and its change since the one before."""
        value, earlier = values[self.chosen], [each for each in values[: self.chosen] if each is not None]
        words = "-" if value is None else format(value, plot.form)
        canvas.text(words, room.right, room.y + 8, align="right")
        if value is not None and earlier and float(change := format(value - earlier[-1], f"+{plot.form}")):
            color = theme.GOOD if float(change) * plot.sign > 0 else theme.DANGER
            canvas.text(
                change, room.right - 16 * len(words) - 10, room.y + 8, color, font=NARROW, align="right"
            )

    def _draw_mistakes(self, canvas: Canvas, area: Box) -> None:
        stacks = [[history.mistakes(total, [kind]) or 0 for kind in KINDS] for total in self.totals]
        charts.draw_stacks(canvas, area, stacks, KIND_COLORS)
        for number, (kind, color, value) in enumerate(
            zip(KINDS, KIND_COLORS, stacks[self.chosen], strict=True)
        ):
            y = area.bottom + 10 - 26 * number
            canvas.rect((area.right + 12, y - 5, 8, 10), color)
            canvas.text(kind.capitalize(), area.right + 26, y, theme.LABEL, font=NARROW)
            canvas.text(
                f"{value:.{int(value < 9.95)}f}", area.right + LEGEND_WIDTH, y, font=NARROW, align="right"
            )

    def _title_of(self, mode: str) -> str:
        return self._titles.get(mode, mode).upper()

    def _change_mode(self, step: int) -> None:
        self.mode = cycled(["", *self.history.modes], self.mode, step)
        self.on_show()

    def _change_span(self, step: int) -> None:
        self.span = cycled(SPANS, self.span, step)
        self.on_show()

    def _choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self.starts)

    def _follow(self, remedy: Remedy) -> None:
        if remedy.lesson:
            self.shell.school("drop", remedy.lesson)
        else:
            self.shell.start({"game": "drop", "mode": remedy.mode})


def _across(row: Box, count: int) -> list[Box]:
    pitch = (row.w + GAP) // count
    return [row._replace(x=row.x + at * pitch, w=pitch - GAP) for at in range(count)]


def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"
