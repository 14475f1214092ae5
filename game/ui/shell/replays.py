"""The list of kept replays."""

from functools import partial
from pathlib import Path

from game.engine.clock import clock_text
from game.session.inputs import Input
from game.session.mods import ModManager
from game.storage.runs import Run, reason_text
from game.storage.saves import BEST_REPLAYS, RECENT_REPLAYS, Saves
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_empty, draw_footnote
from game.ui.kit.shell import Shell
from game.ui.shell.cards import accent_of
from game.ui.shell.words import date_words, titles, value_words, variant_words

ROW_HEIGHT, BUTTON_WIDTH = 52, 44
WHERE_FROM = "Every game that you play is recorded. To watch a friend's, put its file in"
LIMITS = f"The last {RECENT_REPLAYS} games are kept, with the best {BEST_REPLAYS} of each mode and any that you star."


class ReplaysScreen(MenuPage):
    """Recorded runs, newest first, then any other files that were put in the replays folder."""

    title, reflows = "REPLAYS", True

    def __init__(self, shell: Shell, mods: ModManager, saves: Saves) -> None:
        super().__init__(shell)
        self.mods, self.saves = mods, saves
        self.entries: list[Run | Path] = []
        self._best_ids: set[str] = set()

    def on_show(self) -> None:
        saves, game = self.saves, [None, *self.mods.registry.games][self.tab]
        runs = [run for run in saves.replays() if game in (None, run.table.game)]
        self.entries = [*runs, *(saves.other_replays() if game is None else ())]
        self._best_ids = {best.id for table in {run.table for run in runs} if (best := saves.best(table))}

    def on_tab(self) -> None:
        self.on_show()

    def on_mods_changed(self) -> None:
        self.tab = 0
        self.on_show()

    def keys(self) -> list[tuple[str, str]]:
        column = self.focus.column if isinstance(self.focus, Cell) else 0
        does = ("watch", "keep for good", "delete")[column]
        return [("ENTER", does), ("← →", "star or delete")] if self.entries else []

    def on_input(self, event: Input) -> None:
        entry = (
            self.entries[self.focus.row]
            if isinstance(self.focus, Cell) and self.focus.row < len(self.entries)
            else None
        )
        if isinstance(entry, Run) and (event.is_key("DELETE") or event.is_button("x")):
            self._ask_to_delete(entry)
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_tabs(canvas, ["All", *(game.title for game in self.mods.registry.games.values())])
        area = draw_footnote(canvas, room, LIMITS) if self.entries else room
        for row, box in self.rows(canvas, area, len(self.entries), ROW_HEIGHT):
            entry = self.entries[row]
            if isinstance(entry, Run):
                self._draw_run(canvas, row, box, entry)
            else:
                self._draw_file(canvas, row, box, entry)
        if not self.entries:
            advice = f"{WHERE_FROM}\n{self.saves.replay_folder}"
            draw_empty(canvas, room, "film", "NO REPLAYS YET", advice)

    def _draw_run(self, canvas: Canvas, row: int, area: Box, run: Run) -> None:
        pen, box = self.pen, area._replace(w=area.w - 2 * BUTTON_WIDTH - 4)
        pen.plate(box, self.spot(Cell(row), box, partial(self.shell.watch, run.replay or Path())))
        registry, is_best = self.mods.registry, run.id in self._best_ids
        game, (game_title, mode) = registry.games.get(run.table.game), titles(registry, run.table)
        icon, color = ("cup", theme.GOLD) if is_best else ("play", accent_of(game) if game else theme.DIM)
        art.draw_icon(canvas, icon, box.x + 26, box.cy, color)
        value, left, right = value_words(registry, run), box.x + 52, box.right - 16
        room = right - left - min(fonts.measure(value), 224) - 16
        pen.text(mode.upper(), left, box.y + 16, align="left", width=room)
        pen.text(value, right, box.y + 16, theme.GOLD if is_best else "", align="right", width=224)
        start, variant = str(run.details.get("start", "")), variant_words(game, run.table)
        notes = " · ".join(filter(None, (game_title, start, variant, reason_text(run.marks))))
        when = f"{clock_text(run.ticks, hundredths=False)} · " * (box.w > 600) + date_words(run.played)
        room = right - left - fonts.measure(when, font=NARROW) - 16
        canvas.text(notes, left, box.y + 36, theme.LABEL, font=NARROW, width=room)
        canvas.text(when, right, box.y + 36, theme.LABEL, font=NARROW, align="right")
        buttons = (("star", self._star, run.kept), ("bin", self._ask_to_delete, False))
        for column, (icon, action, is_lit) in enumerate(buttons, 1):
            square = Box(box.right + 4 + (column - 1) * BUTTON_WIDTH, box.y, BUTTON_WIDTH, box.h)
            look = self.spot(Cell(row, column), square, partial(action, run))
            ink = pen.plate(square, look) if look.focused else theme.DIM
            art.draw_icon(canvas, icon, square.cx, square.cy, theme.GOLD if is_lit else ink)

    def _draw_file(self, canvas: Canvas, row: int, box: Box, path: Path) -> None:
        if isinstance(self.focus, Cell) and self.focus.row == row:
            self.focus = Cell(row)
        look = self.spot(Cell(row), box, partial(self.shell.watch, path))
        self.pen.plate(box, look)
        art.draw_icon(canvas, "film", box.x + 26, box.cy, theme.ACCENT if look.focused else theme.DIM)
        canvas.text(path.name, box.x + 52, box.cy, theme.TEXT, font=NARROW, width=box.w - 68)

    def _star(self, run: Run) -> None:
        self.saves.keep_replay(run, not run.kept)
        self.on_show()

    def _ask_to_delete(self, run: Run) -> None:
        def delete() -> None:
            self.saves.delete_replay(run)
            self.on_show()

        game, mode = titles(self.mods.registry, run.table)
        message = f"{game}, {mode}, {date_words(run.played)}. Any record that it set stays."
        items = [Item("keep", "KEEP"), Item("delete", "DELETE", delete)]
        self.shell.push(Dialog(self.shell, "DELETE THIS REPLAY?", items, message))
