"""The best runs of each mode, and progress over time."""

from functools import partial

from game.engine.clock import clock_text
from game.engine.definition import Game, Record
from game.engine.errors import BadInput
from game.session.inputs import Input
from game.session.mods import ModManager
from game.storage.runs import Run, Table, reason_text, record_text
from game.storage.saves import Saves
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.choices import cycled
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_empty, draw_selection
from game.ui.kit.shell import Shell
from game.ui.shell.cards import draw_picture
from game.ui.shell.plot import draw_progress
from game.ui.shell.words import date_words, value_words, variant_words

ROW_HEIGHT, RUN_PITCH, PICTURE_HEIGHT = 52, 46, 256
TOP_RUNS = 5
MOST_RUNS = 5000
LAST_PLAYED = -1
UNRANKED_RUNS = 2
ADVICE = "Play this mode to the end in one sitting, with no chosen seed and nothing taken back."
MEDALS = (theme.GOLD, "#c9d1f2", "#e0955a")


class RecordsScreen(MenuPage):
    """A tab for each game. Choosing one of the best runs plays its replay."""

    title, reflows = "RECORDS", True

    def __init__(self, shell: Shell, mods: ModManager, saves: Saves) -> None:
        super().__init__(shell)
        self.mods, self.saves = mods, saves
        self.selected = LAST_PLAYED
        self._tables: list[Table | None] = []
        self._bests: dict[Table, list[Run]] = {}
        self._unranked: dict[Table, list[Run]] = {}
        self._values: dict[Table, list[float]] = {}
        self._bars: list[tuple[str, int, int]] = []

    @property
    def game(self) -> Game:
        """The game in view."""
        return list(self.mods.registry.games.values())[self.tab]

    def on_show(self) -> None:
        """Lists each mode's plain table and any other with runs. `None` stands for the game's own progress."""
        game, played = self.game, self.saves.tables(unranked_too=True)
        self._bars = []
        for part in game.parts_of("progress"):
            try:
                with self.mods.blaming():
                    self._bars += [
                        (str(name), +done, +total) for name, done, total in part.load()(self.shell)
                    ]
            except BadInput as error:
                self.shell.toast(error, theme.DANGER)
        tables: list[Table] = []
        for mode in game.modes.values():
            own = [table for table in played if table[:2] == (game.name, mode.name)]
            # A lobby chooses its mode's rules, so there may never be a plain run to wait for.
            plain = (
                [] if (mode.owner and own) or game.parts_of("lobby", mode) else [Table(game.name, mode.name)]
            )
            tables += dict.fromkeys([*plain, *own]) if mode.record else ()
        self._tables = [*tables, *[None] * bool(self._bars)]
        self._bests = {table: self.saves.top(table, TOP_RUNS) for table in tables}
        self._unranked = {
            table: self.saves.unranked(table, UNRANKED_RUNS, lowest_wins=self._record(table).lowest_wins)
            for table in tables
        }
        self._values = {}
        if self.selected == LAST_PLAYED and (run := self.saves.latest(game.name)) and run.table in tables:
            self.selected = self._tables.index(run.table)
            self.focus = Cell(self.selected)
        self.selected = max(min(self.selected, len(self._tables) - 1), 0)

    def on_tab(self) -> None:
        self.selected = LAST_PLAYED
        self.on_show()

    def on_mods_changed(self) -> None:
        self.tab, self.focus = 0, None
        self.on_tab()

    def keys(self) -> list[tuple[str, str]]:
        if not isinstance(self.focus, Cell):
            return [("ENTER", "watch")] * bool(self._tables)
        return [("↑ ↓", "mode"), *[("→", "best runs")] * ("run 0" in self._declared_spots)]

    def on_input(self, event: Input) -> None:
        runs = [key for key in self._declared_spots if not isinstance(key, Cell)]
        if self.focus in runs and event.nav in ("up", "down"):
            self.focus = cycled(runs, self.focus, 1 if event.nav == "down" else -1)
        elif event.nav == "left" and self.focus in runs:
            self.focus = Cell(self.selected)
        elif runs and isinstance(self.focus, Cell) and event.nav in ("right", "accept"):
            self.focus = runs[0]
        elif event.nav in ("left", "right"):
            return
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_tabs(canvas, [game.title for game in self.mods.registry.games.values()])
        if not self._tables:
            draw_empty(canvas, room, "cup", "NO RECORDS", "This game has no mode that keeps them.")
            return
        listed, detail = self.split(room, 0.32, 0.36)
        for row, box in self.rows(canvas, listed, len(self._tables), ROW_HEIGHT):
            look = self.spot(Cell(row), box, partial(self._select, row))
            if look.focused and not self.by_pointer:
                self.selected = row
            self.pen.plate(box, look)
            self._draw_row(canvas, box, self._tables[row], row == self.selected)
        table = self._tables[self.selected]
        if table is None:
            self._draw_bars(canvas, detail)
        elif self._bests[table] or self._unranked[table]:
            self._draw_table(canvas, detail, table, self._record(table))
        else:
            draw_empty(canvas, detail, "cup", "NO RECORD YET", ADVICE)

    def _record(self, table: Table) -> Record:
        return self.game.modes[table.mode].record or Record()

    def _draw_row(self, canvas: Canvas, box: Box, table: Table | None, is_selected: bool) -> None:
        title = self.game.modes[table.mode].title if table else "Progress"
        best = value_words(self.mods.registry, self._bests[table][0]) if table and self._bests[table] else ""
        variant = variant_words(self.game, table) if table else ""
        if table and variant and self.game.parts_of("lobby", self.game.modes[table.mode]):
            runs = [*self._bests[table], *self._unranked[table]]
            variant = next((str(run.details["start"]) for run in runs if run.details.get("start")), variant)
        y = box.y + 16 if variant else box.cy
        if is_selected:
            draw_selection(canvas, box)
        color, room = theme.TEXT if is_selected else theme.LABEL, box.w - 40 - min(8 * len(best), 96)
        self.pen.text(title.upper(), box.x + 18, y, color, align="left", width=room)
        canvas.text(best, box.right - 14, y, theme.GOLD, font=NARROW, align="right", width=96)
        canvas.text(variant, box.x + 18, box.y + 36, theme.LABEL, font=NARROW, width=box.w - 28)

    def _draw_table(self, canvas: Canvas, detail: Box, table: Table, record: Record) -> None:
        if table not in self._values:
            self._values[table] = [run.value or 0 for run in self.saves.runs(table, MOST_RUNS)]
        ranked, unranked = self._bests[table], self._unranked[table]
        if variant := variant_words(self.game, table):
            height = canvas.paragraph(variant, detail._replace(h=44), theme.LABEL, align="center") + 6
            detail = detail._replace(y=detail.y + height, h=detail.h - height)
        rows = max(len(ranked) + len(unranked), TOP_RUNS) if ranked else len(unranked)
        plot = detail._replace(h=detail.h - 6 - rows * RUN_PITCH)
        if values := self._values[table]:
            draw_progress(canvas, plot, values, partial(record_text, record), lowest_wins=record.lowest_wins)
        else:
            draw_empty(canvas, plot, "cup", "NO RECORD YET", ADVICE)
        for place, run in enumerate([*ranked, *unranked]):
            box = Box(detail.x, plot.bottom + 12 + place * RUN_PITCH, detail.w, RUN_PITCH - 6)
            look = self.spot(f"run {place}", box, partial(self._watch, run))
            self.pen.plate(box, look, MEDALS[place] if run.counts and place < len(MEDALS) else "")
            (self._draw_ranked if run.counts else self._draw_unranked)(canvas, box, run, place)
            if run.replay:
                art.draw_icon(
                    canvas, "play", box.right - 26, box.cy, theme.ACCENT if look.focused else theme.DIM
                )

    def _draw_ranked(self, canvas: Canvas, box: Box, run: Run, place: int) -> None:
        canvas.text(place + 1, box.x + 16, box.cy, MEDALS[place] if place < len(MEDALS) else theme.DIM)
        color = theme.GOLD if place == 0 else theme.TEXT
        canvas.text(value_words(self.mods.registry, run), box.x + 56, box.cy, color, width=224)
        if self._record(run.table).key != "ticks":
            played = clock_text(run.ticks, hundredths=False)
            canvas.text(played, box.x + 360, box.cy, theme.LABEL, font=NARROW, align="right")
        canvas.text(date_words(run.played), box.right - 64, box.cy, theme.LABEL, font=NARROW, align="right")

    def _draw_unranked(self, canvas: Canvas, box: Box, run: Run, place: int) -> None:
        canvas.text("-", box.x + 16, box.cy, theme.DIM)
        self.pen.text(
            value_words(self.mods.registry, run), box.x + 56, box.cy, theme.LABEL, align="left", width=128
        )
        reasons = f"Not ranked: {reason_text(run.marks)}"
        canvas.text(
            reasons, box.right - 64, box.cy, theme.LABEL, font=NARROW, align="right", width=box.w - 252
        )

    def _draw_bars(self, canvas: Canvas, detail: Box) -> None:
        canvas.panel(detail, theme.BOARD)
        draw_picture(self.shell, self.mods, canvas, detail._replace(h=PICTURE_HEIGHT).inset(0, 20), self.game)
        pitch = min(76, (detail.h - PICTURE_HEIGHT - 16) // len(self._bars))
        for place, (name, done, total) in enumerate(self._bars):
            box = Box(detail.x + 24, detail.y + PICTURE_HEIGHT + 8 + place * pitch, detail.w - 48, 16)
            canvas.text(name.upper(), box.x, box.cy, theme.LABEL, font=NARROW, width=box.w - 120)
            canvas.text(f"{done} / {total}", box.right, box.cy, font=NARROW, align="right")
            color = theme.GOLD if done >= total else theme.ACCENT
            self.pen.meter(
                Box(box.x, box.bottom + 6, box.w, min(24, pitch - 30)), done / max(total, 1), color
            )

    def _select(self, row: int) -> None:
        self.selected = row

    def _watch(self, run: Run) -> None:
        if run.replay:
            self.shell.watch(run.replay)
        else:
            self.shell.toast("The replay of this run is no longer kept")
