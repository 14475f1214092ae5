"""The modern layout: the well in the middle, hold and pace on its left, the queue and the goal on its right."""

from collections.abc import Mapping
from typing import Any

import msgspec
from PIL import Image, ImageOps

from game.api import TICKS_PER_SECOND, AutoShift, Score
from game.components.drop.modern import Dig, Tide
from game.components.drop.modern_events import FinesseFault
from game.components.drop.state import Progress
from game.ui.games.drop.board import HOLD_HEIGHT
from game.ui.games.drop.modern import hud
from game.ui.games.drop.modern.export import Copying
from game.ui.games.drop.modern.figures import Details, keys_per_piece, pieces_per_second, stats_of
from game.ui.games.drop.modern.hud import Figure
from game.ui.games.drop.modern.result import ResultCard
from game.ui.games.drop.modern.touch import STRIP_WIDTH, ModernTouch
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.view import MORE_KEYS, SIDEBAR_WIDTH, DropView
from game.view import (
    HEIGHT,
    NARROW,
    WIDTH,
    Box,
    Canvas,
    Card,
    Fit,
    Item,
    Sidebar,
    clock_text,
    easing,
    record_text,
    theme,
)

CELL = 28
TALLEST, WIDEST = 560, 320
TOP = 80
# The on-screen buttons take room from above the well and from its cells.
TOP_WITH_STRIP, TALLEST_WITH_STRIP = 58, 520
COLUMN = 128
GUTTER = 14
MARGIN = 16
# A wide, low well may take the room of the far columns, whose boxes then stand under it.
WIDEST_LOW, NARROWEST_LOW = WIDTH - 2 * (MARGIN + COLUMN + GUTTER), 3 * SIDEBAR_WIDTH + 2 * GUTTER
ROOM_UNDER, CAPTION_HEIGHT = 280, 42
# In a window this much taller than wide, the far columns stand under the well too.
UPRIGHT, TIGHT_STRIP = 1.4, 560
ADVICE_TICKS = 2 * TICKS_PER_SECOND
LAST_SECONDS = 10
GLOW = "#182052"
GLOW_SIZE = (240, 170)
PRESS_NAMES = {
    "left": "TAP LEFT",
    "right": "TAP RIGHT",
    "left_wall": "DAS LEFT",
    "right_wall": "DAS RIGHT",
    "cw": "TURN RIGHT",
    "ccw": "TURN LEFT",
    "flip": "TURN 180",
}


class ModernView(DropView):
    """Fits any board size. Keys and mods' panels stand on the far left, splits or tools on the far right."""

    well: ModernWell
    well_kind = ModernWell
    card_kind = ResultCard
    title_ink = theme.DIM
    is_upright = False

    tune: str | None = "drop.tune.modern"
    listed_keys: tuple[tuple[str, str], ...] = (
        ("soft", "SOFT DROP"),
        ("hard", "HARD DROP"),
        ("cw", "TURN RIGHT"),
        *MORE_KEYS,
        ("restart", "RESTART"),
    )

    def start(self) -> None:
        self.best = self.session.best if self.session else None
        self._best_splits = Details.stored(self.best.details).splits if self.best else ()
        self._advice: tuple[str, int] = ("", 0)
        self._first_lines: int = self.world.scenario.lines
        self.free_left = Box(0, 0, 0, 0)
        self.shows_advice = True
        super().start()

    @property
    def is_timed(self) -> bool:
        return super().is_timed or bool(self.world.rules.goal_seconds and not self.world.mode.practice)

    @property
    def has_tools(self) -> bool:
        """Whether to keep the far right column whole, for the tools of practice."""
        return self.world.mode.practice

    def fit(self, window: tuple[int, int]) -> Fit:
        # The viewer's tools, and mods' layers, may draw anywhere in the view.
        is_ours = self.session is not None and not self.modded
        self.is_upright = window[1] >= UPRIGHT * window[0] and is_ours and not self.is_low
        if not self.is_upright:
            return super().fit(window)
        tall = HEIGHT + ROOM_UNDER
        left, right = self.left.x, (self.far_right if self.has_tools else self.right).right
        left, right = min(left, (WIDTH - TIGHT_STRIP) / 2), max(right, (WIDTH + TIGHT_STRIP) / 2)
        scale = Fit.of((right - left + 2 * MARGIN, tall), window, snap=True).scale
        return Fit(scale, int(window[0] - (left + right) * scale) // 2, int(window[1] - tall * scale) // 4)

    def details(self) -> dict[str, Any]:
        return msgspec.structs.asdict(Details.of(self.world))

    def menu(self, items: list[Item]) -> list[Item]:
        own = [Item("handling", "HANDLING", self._open_handling)] * (not self.world.first(AutoShift))
        own.append(Item("fumen", "COPY GAME AS FUMEN", self._copy_game))
        analysis = [Item("analyse", "ANALYSE", self._analyse)] * self.world.over
        return [items[0], *analysis, *items[1:-1], *own, items[-1]]

    def result(self, choices: Mapping[str, Item]) -> Card:
        items = [
            choices["restart"]._replace(label="RETRY"),
            choices["watch"]._replace(label="REPLAY"),
            Item("analyse", "ANALYSE", self._analyse, "A"),
            choices["board"],
            Item("fumen", "FUMEN", self._copy_game, "CTRL+C"),
            choices["menu"],
        ]
        return self.card_kind(
            self.shell, items, self.world, self.session.outcome if self.session else None, self.best
        )

    def draw_countdown(self, canvas: Canvas, board: Box, ticks_left: int) -> None:
        """High up, where it hides no garbage."""
        super().draw_countdown(canvas, board._replace(h=board.h * 2 // 3), ticks_left)

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        self.well.shade_headroom(canvas)
        super().draw_pause(canvas, board, hint)

    def arrange(self) -> None:
        rules = self.world.rules
        self.top, tallest = (TOP_WITH_STRIP, TALLEST_WITH_STRIP) if self.has_strip else (TOP, TALLEST)
        cell = min(CELL, tallest // rules.height, WIDEST // rules.width)
        low_cell = min(CELL, (tallest - ROOM_UNDER) // rules.height, WIDEST_LOW // rules.width)
        self.is_low = low_cell > cell and low_cell * rules.width >= NARROWEST_LOW and not self.has_tools
        cell = low_cell if self.is_low else cell
        x = (WIDTH - rules.width * cell) // 2
        y = self.top + (0 if self.is_low else (tallest - rules.height * cell) // 2)
        self.well = self.well_kind(self.settings, self.world, x, y, cell, headroom=round(y / cell))
        self.board = self.well.box
        self.left = Box(x - GUTTER - COLUMN, self.top - 2, COLUMN, tallest + 4)
        self.right = self.left._replace(x=self.board.right + GUTTER)
        outer = min(GUTTER + 8, self.left.x - SIDEBAR_WIDTH - MARGIN)
        self.far_left = self.left._replace(x=self.left.x - outer - SIDEBAR_WIDTH, w=SIDEBAR_WIDTH)
        self.far_right = self.far_left._replace(x=self.right.right + outer, y=TOP - 2)
        strip = Box((WIDTH - STRIP_WIDTH) / 2, self.floor - BUTTON - 5, STRIP_WIDTH, BUTTON)
        if self.is_upright:
            strip = Box.around(WIDTH / 2, strip.cy, max(self.right.right - self.left.x, TIGHT_STRIP), BUTTON)
        self.touch = ModernTouch(self.board, strip if self.has_strip else None, self.tap, rules)

    def on_tick(self) -> bool:
        world = self.world
        for event in world.emitted:
            if isinstance(event, FinesseFault):
                way = ", ".join(PRESS_NAMES[press] for press in event.shortest) or "JUST DROP"
                self._advice = f"FINESSE: {way}", world.elapsed + ADVICE_TICKS
        # Only the clock of an untimed practice can stand still between frames.
        is_quiet = world.mode.practice and world.elapsed % 6 and not hud.is_calling_out(world)
        return super().on_tick() or not is_quiet

    def reset(self) -> None:
        super().reset()
        self._advice = ("", 0)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        super().draw(canvas)
        text, until = self._advice
        if self.world.elapsed < until and text and self.shows_advice:
            canvas.text(
                text, self.board.cx, self.board.bottom + 23, self.pen.soft, font=NARROW, align="center"
            )
        self.draw_news(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draws what is behind it all."""
        canvas.backdrop(paint_glow)

    def draw_news(self, canvas: Canvas) -> None:
        """Draws what lies over the well and its sidebars."""
        world = self.world
        hud.draw_perfect_clear(canvas, world, self.board)
        y = self.left.y + HOLD_HEIGHT + 28
        hud.draw_callout(canvas, world, self.left.right, y, still=self.settings.reduced_motion)
        if (done := self._fraction_done()) is not None:
            track = Box(self.board.x, self.board.bottom + 6, self.board.w, 4)
            canvas.rect(track, theme.RAISED)
            canvas.rect(track._replace(w=track.w * easing.clamp(done)), theme.ACCENT)
        hud.draw_figures(canvas, self.pace_figures(), self.left, "right")

    def draw_sidebars(self, canvas: Canvas) -> None:
        corner = self.left if self.is_low or self.is_upright else self.far_left
        room = COLUMN + GUTTER // 2 if self.is_upright else SIDEBAR_WIDTH + COLUMN
        self.pen.text(
            self.world.mode.title.upper(), corner.x, corner.y - 26, self.title_ink, align="left", width=room
        )
        far_left, far_right = Sidebar(self.pen, self.far_left), Sidebar(self.pen, self.far_right)
        if self.is_low or self.is_upright:
            top = self.board.bottom + CAPTION_HEIGHT
            under = self.board._replace(y=top, h=self.left.bottom - top)
            if self.is_upright:
                bottom = self.floor - MARGIN - BUTTON * self.has_strip
                under = Box(self.left.x, top, self.right.right - self.left.x, bottom - top)
            far_left = Sidebar(self.pen, under, SIDEBAR_WIDTH)
            far_right = far_right if self.has_tools else far_left
        far_left.panels(self.panels())
        far_left.legend(self.mod_keys())
        if self.session and not (self.is_upright and self.has_strip):
            far_left.legend(self.legend())
        self.free_left = self.far_left._replace(y=far_left.y, h=self.far_left.bottom - far_left.y)
        if self.is_upright:
            self.free_left = under._replace(x=far_left.x + SIDEBAR_WIDTH + GUTTER, w=SIDEBAR_WIDTH)
        self.draw_columns(canvas, far_right)

    def draw_columns(self, canvas: Canvas, far: Sidebar) -> None:
        """Draws the columns on each side of the well, and the `far` one."""
        world, record = self.world, self.world.mode.record
        self.draw_best(far)
        if record and record.key == "ticks":
            to_go = world.rules.goal_lines - self._first_lines
            hud.draw_splits(far, to_go, stats_of(world).splits, self._best_splits)
        self.well.draw_hold(Sidebar(self.pen, self.left))
        hud.draw_queue(Sidebar(self.pen, self.right), self.well)
        hud.draw_figures(canvas, self.goal_figures(), self.right, "left")

    def draw_best(self, bar: Sidebar) -> None:
        """The record to beat, if there is one."""
        if (record := self.world.mode.record) and self.best and self.best.value is not None:
            bar.stat("BEST", record_text(record, self.best.value), self.pen.gold)

    def _analyse(self) -> None:
        if self.session:
            self.shell.watch(self.session.timeline, "Analyse")

    def _copy_game(self) -> None:
        if self.session:
            self.shell.push(Copying(self.shell, self.session.timeline))

    def _open_handling(self) -> None:
        from game.ui.games.drop.modern.handling import HandlingScreen  # Most runs never open it.

        self.shell.push(HandlingScreen(self.shell, is_mid_game=True))

    def pace_figures(self) -> list[Figure]:
        """The figures under the held piece."""
        world, limit = self.world, self.world.rules.goal_seconds * TICKS_PER_SECOND
        played, is_fresh_fault = max(world.elapsed, 0), world.elapsed < self._advice[1] and self._advice[0]
        time = Figure("TIME", clock_text(played, hundredths=not world.mode.practice))
        if limit:
            is_late = limit - played <= LAST_SECONDS * TICKS_PER_SECOND
            time = Figure(
                "TIME LEFT", clock_text(max(limit - played, 0)), theme.DANGER if is_late else theme.TEXT
            )
        return [
            Figure(
                "FINESSE FAULTS", str(stats_of(world).faults), theme.DANGER if is_fresh_fault else theme.TEXT
            ),
            Figure("KEYS / PIECE", f"{keys_per_piece(world):.2f}"),
            Figure("PIECES / SECOND", f"{pieces_per_second(world):.2f}"),
            time,
        ]

    def goal_figures(self) -> list[Figure]:
        """The figures under the queue."""
        world, progress, dig = self.world, self.world.one(Progress), self.world.first(Dig)
        goal = self._goal_lines()
        figures = [Figure("SCORE", f"{world.one(Score).points:,}"), Figure("PIECES", str(progress.pieces))]
        # Even at a fixed speed, the level multiplies the score.
        figures.append(Figure("LEVEL", str(progress.level)))
        if tide := world.first(Tide):
            return [*figures, Figure("ROWS RISEN", str(tide.rows), theme.ACCENT)]
        if dig:
            return [*figures, Figure("GARBAGE LEFT", str(dig.left), theme.ACCENT)]
        return [
            *figures,
            Figure("LINES", f"{progress.lines}/{goal}" if goal else str(progress.lines), theme.ACCENT),
        ]

    def _goal_lines(self) -> int:
        goal: int = self.world.rules.goal_lines
        return goal if self._first_lines < goal else 0

    def _fraction_done(self) -> float | None:
        world = self.world
        if dig := world.first(Dig):
            return 1 - dig.left / dig.total
        if tide := world.first(Tide):
            return 1 - tide.left / tide.wait
        if goal := self._goal_lines():
            return world.one(Progress).lines / goal
        seconds: int = world.rules.goal_seconds
        return world.elapsed / TICKS_PER_SECOND / seconds if seconds else None


def paint_glow(width: int, height: int) -> Image.Image:
    """A soft light behind the well. It is painted small, since the window stretches it."""
    distance = Image.radial_gradient("L").resize(GLOW_SIZE)
    return ImageOps.colorize(distance, GLOW, theme.PAGE, whitepoint=200).convert("RGBA")
