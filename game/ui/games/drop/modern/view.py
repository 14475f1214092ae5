"""The modern screen: the well in a landscape, hold and pace on its left, the queue and the goal on its right."""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.api import TICKS_PER_SECOND, AutoShift, Score, Well
from game.components.drop.modern import Dig, Tide
from game.components.drop.modern_events import FinesseFault
from game.components.drop.state import Progress
from game.ui.games.drop.board import HOLD_HEIGHT, MOST_PAINTED_AHEAD
from game.ui.games.drop.modern import hud, impact
from game.ui.games.drop.modern.columns import GUTTER, ColumnView
from game.ui.games.drop.modern.export import Copying
from game.ui.games.drop.modern.figures import Details, keys_per_piece, pieces_per_second, stats_of, title_of
from game.ui.games.drop.modern.hud import Figure
from game.ui.games.drop.modern.poster import Poster
from game.ui.games.drop.modern.result import ResultCard
from game.ui.games.drop.scenery.landscape import Landscape
from game.ui.games.drop.view import MORE_KEYS, SIDEBAR_WIDTH
from game.view import NARROW, Box, Canvas, Card, Item, Sidebar, Skin, clock_text, easing, record_text, theme

PIECES_WITH_KEYS = 12
SHORTEST_QUEUE = 250
ADVICE_TICKS = 2 * TICKS_PER_SECOND
LAST_SECONDS = 10
PRESS_NAMES = {
    "left": "TAP LEFT",
    "right": "TAP RIGHT",
    "left_wall": "DAS LEFT",
    "right_wall": "DAS RIGHT",
    "cw": "TURN RIGHT",
    "ccw": "TURN LEFT",
    "flip": "TURN 180",
}


class ModernView(ColumnView):
    """Fits any board size. Keys and mods' panels stand on the far left, splits or tools on the far right."""

    skin: type[Skin] = hud.Glass
    card_kind: type[ResultCard] = Poster
    title_ink = hud.SOFT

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
        self.landscape = Landscape(self.settings, self.world)
        super().start()

    @property
    def is_timed(self) -> bool:
        return super().is_timed or bool(self.world.rules.goal_seconds and not self.world.mode.practice)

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

    def on_tick(self) -> bool:
        world = self.world
        for event in world.emitted:
            if isinstance(event, FinesseFault):
                way = ", ".join(PRESS_NAMES[press] for press in event.shortest) or "JUST DROP"
                self._advice = f"FINESSE: {way}", world.elapsed + ADVICE_TICKS
        if world.emitted and self.fills_window:
            self.landscape.on_tick(self._skies())
        # Only the clock of an untimed practice can stand still between frames.
        is_quiet = world.mode.practice and world.elapsed % 6 and not hud.is_calling_out(world)
        return super().on_tick() or not is_quiet

    def reset(self) -> None:
        super().reset()
        self._advice = ("", 0)
        self.landscape.sky.clear()

    def update(self, seconds: float) -> bool:
        return self.landscape.sky.update(seconds) | super().update(seconds)

    def draw_coming(self, canvas: Canvas) -> None:
        if self.fills_window:
            self.landscape.draw_coming(canvas)
            hud.draw_every_letter(canvas, self.world.rules.pieces.kinds)
            impact.draw_every_shape(canvas)
            for kind in self.world.rules.pieces.kinds[:MOST_PAINTED_AHEAD]:
                self.well.draw_piece(canvas, self.right, kind, self._preview_cell())
            super().draw_coming(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.well.accent = self.landscape.accent
        super().draw(canvas)
        text, until = self._advice
        if self.world.elapsed < until and text and self.shows_advice:
            x, y = self.board.cx, self.board.bottom + 23
            canvas.text(text, x, y, self.pen.soft, font=NARROW, align="center", outline=theme.PAGE)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draws what is behind it all."""
        self.landscape.draw(canvas)

    def draw_watermarks(self, canvas: Canvas) -> None:
        hud.draw_perfect_clear(canvas, self.world, self.board)
        if self.is_tall:
            y, still = self.board.y + 3.5 * self.well.cell, self.settings.reduced_motion
            hud.draw_callout(canvas, self.world, self.board.cx, y, still=still, align="center")

    def draw_news(self, canvas: Canvas) -> None:
        board, y = self.board, self.left.y + HOLD_HEIGHT + 28
        if not self.is_tall:
            hud.draw_callout(canvas, self.world, self.left.right, y, still=self.settings.reduced_motion)
        if (done := self._fraction_done()) is not None:
            track = Box(board.x - 3, board.bottom + 8, board.w + 6, 4)
            canvas.rect(track, theme.TEXT, 0.14)
            canvas.rect(track._replace(w=track.w * easing.clamp(done)), theme.TEXT)

    def draw_sidebars(self, canvas: Canvas) -> None:
        self.draw_title()
        far_left, far_right = Sidebar(self.pen, self.far_left), Sidebar(self.pen, self.far_right)
        if self.is_low:
            far_left = Sidebar(self.pen, self.under, SIDEBAR_WIDTH)
            far_right = far_right if self.has_tools else far_left
        far_left.panels(self.panels())
        far_left.legend(self.mod_keys())
        if self.session and not (self.is_tall and self.has_strip):
            self.draw_keys(far_left)
        self.free_left = self.far_left._replace(y=far_left.y, h=self.far_left.bottom - far_left.y)
        self.draw_columns(canvas, far_right)

    def draw_title(self) -> None:
        """Names the mode. In a tall window it keeps clear of the piece that enters."""
        corner = self.left if self.is_low else self.far_left
        x, y, room = corner.x, corner.y - 20, float(SIDEBAR_WIDTH + self.column)
        if self.is_tall:
            is_clear = self.board.y - self.top >= 2 * self.well.cell
            x, y, room = self.board.x, self.top - 32, self.board.w if is_clear else 3 * self.well.cell + 8
        title = self.pen.lines(title_of(self.world), room)[:1] if self.is_tall else [title_of(self.world)]
        self.pen.text("".join(title), x, y, self.title_ink, align="left", width=room)

    def draw_keys(self, bar: Sidebar) -> None:
        """The keys show until a few pieces are down. A tall window has room for them only in the empty well."""
        keys, pieces = self.legend(), self.world.one(Progress).pieces
        height = hud.KEY_LINE * len(keys)
        if self.is_tall:
            if not pieces and self.world.one(Well).board.is_empty():
                box = Box.around(self.board.cx, self.board.cy + 2 * self.well.cell, SIDEBAR_WIDTH, height)
                hud.draw_keys(bar.canvas, keys, box)
        elif self.is_low or bar.y > self.far_left.y:
            bar.legend(keys)
        elif pieces < PIECES_WITH_KEYS or (self.session and self.session.paused):
            hud.draw_keys(bar.canvas, keys, Box(bar.x, bar.y + 4, bar.width, height))
            bar.y += height + GUTTER

    def draw_columns(self, canvas: Canvas, far: Sidebar) -> None:
        """Draws the columns on each side of the well, and the `far` one."""
        world, record, right = self.world, self.world.mode.record, self.right
        cell = self._preview_cell()
        hero, *others = self.goal_figures()
        pace, held = self.pace_figures(), Sidebar(self.pen, self.left)
        self.well.draw_hold(held, cell)
        top = held.y if self.is_tall else right.y
        if self.is_tall and self.has_tools:
            hud.draw_queue(Sidebar(self.pen, right._replace(y=top, h=right.bottom - top)), self.well, cell)
            return
        if self.is_tall:
            others += [figure for figure in reversed(pace) if figure.label != hero.label]
            room = right.bottom - top - SHORTEST_QUEUE - hud.HERO_HEIGHT - 4 * hud.PAD
            others = others[: max(min(int(room // hud.FIGURE_HEIGHT), 5), 0)]
        y = right.bottom - hud.figures_height(len(others)) - hud.PAD * bool(others) - hud.HERO_HEIGHT
        hud.draw_queue(Sidebar(self.pen, right._replace(y=top, h=y - hud.PAD - top)), self.well, cell)
        is_hemmed_in = self.is_tall or self.is_low or self.has_tools
        if not (self.is_tall or self.has_tools):
            far.bottom = far.bottom if self.is_low or len(hero.value) < 4 else y - hud.PAD
            self.draw_best(far)
            if record and record.key == "ticks" and (to_go := world.rules.goal_lines - self._first_lines) > 0:
                hud.draw_splits(far, to_go, stats_of(world).splits, self._best_splits)
        widest = right.w if is_hemmed_in else self.far_right.right - right.x
        hud.draw_hero(self.pen, hero, right._replace(y=y, h=hud.HERO_HEIGHT), widest, self.well.accent)
        hud.draw_figures(self.pen, others, right)
        if not self.is_tall:
            hud.draw_figures(self.pen, [figure for figure in pace if figure.label != hero.label], self.left)

    def draw_best(self, bar: Sidebar) -> None:
        """The record to beat, if there is one."""
        if (record := self.world.mode.record) and self.best and self.best.value is not None:
            bar.stat("BEST", record_text(record, self.best.value), self.pen.gold)

    def _preview_cell(self) -> int:
        return min(max(self.well.cell * 3 // 4, hud.PREVIEW_CELL), int(self.right.w - 16) // 4, 26)

    def _skies(self) -> list[Box]:
        """Where fireworks may burst."""
        if self.is_tall:
            return [Box(self.right.cx, self.room.y + 40, 0, 40)]
        top, left, right = self.left.y + 60, self.far_left, self.far_right
        return [Box(left.x + 40, top, left.w - 40, 200), Box(right.x + 40, top + 40, right.w - 80, 200)]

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
        time = Figure("TIME", clock_text(played, hundredths=not world.mode.practice), theme.TEXT)
        if limit:
            is_late = limit - played <= LAST_SECONDS * TICKS_PER_SECOND
            time = Figure(
                "TIME LEFT", clock_text(max(limit - played, 0)), theme.DANGER if is_late else theme.TEXT
            )
        return [
            Figure(
                "FINESSE FAULTS", str(stats_of(world).faults), theme.DANGER if is_fresh_fault else hud.SOFT
            ),
            Figure("KEYS / PIECE", f"{keys_per_piece(world):.2f}"),
            Figure("PIECES / SECOND", f"{pieces_per_second(world):.2f}"),
            time,
        ]

    def goal_figures(self) -> list[Figure]:
        """The figures under the queue. The first is the one that matters."""
        world, progress, goal = self.world, self.world.one(Progress), self._goal_lines()
        score = Figure("SCORE", f"{world.one(Score).points:,}")
        lines = Figure("LINES", f"{progress.lines}/{goal}" if goal else f"{progress.lines:,}")
        # Even at a fixed speed, the level multiplies the score.
        level, record = Figure("LEVEL", str(progress.level)), world.mode.record
        if tide := world.first(Tide):
            figures = [self.pace_figures()[-1], Figure("ROWS RISEN", str(tide.rows)), score]
        elif dig := world.first(Dig):
            figures = [Figure("GARBAGE LEFT", str(dig.left)), score]
        elif goal and record and record.key == "ticks":
            figures = [Figure("LINES LEFT", str(max(goal - progress.lines, 0))), score]
        else:
            figures = [score, lines] if record else [lines, score]
        return [figures[0]._replace(color=theme.TEXT), *figures[1:], level]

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
