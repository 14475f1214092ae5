"""The list of every game that can be continued."""

import json
from collections.abc import Callable
from functools import partial

from game.session.inputs import Input
from game.session.mods import ModManager
from game.storage.journal import Journal
from game.storage.runs import CONTINUED, Table, mod_names, reason_text
from game.storage.saves import Saves
from game.storage.unfinished import MOST_OF_A_KIND
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import ROW_GAP, Cell, MenuPage, draw_empty, draw_footnote
from game.ui.kit.shell import Shell
from game.ui.shell.cards import accent_of
from game.ui.shell.tickets import Ticket, forgetting, ticket_for
from game.ui.shell.words import date_words, titles, variant_words

ROW_HEIGHT = 52
LIMITS = (
    f"Each mode and level keeps {MOST_OF_A_KIND} games. Past that, the shortest moves to Replays, starred."
)


class UnfinishedScreen(MenuPage):
    """The last played first. It opens on the tab of one game; those of a mod that is gone are under All."""

    title, reflows = "CONTINUE", True

    def __init__(
        self, shell: Shell, mods: ModManager, saves: Saves, carry_on: Callable[[Journal], None], game: str
    ) -> None:
        super().__init__(shell)
        self.mods, self.saves, self._carry_on = mods, saves, carry_on
        self.tab = ["", *mods.registry.games].index(game)
        self._tickets: list[Ticket] | None = None

    @property
    def tickets(self) -> list[Ticket]:
        """Those on this tab."""
        if self._tickets is None:
            registry, game = self.mods.registry, [None, *self.mods.registry.games][self.tab]
            games = (each for each in self.saves.unfinished.games() if game in (None, each.game))
            self._tickets = [ticket_for(registry, each) for each in games]
        return self._tickets

    def on_show(self) -> None:
        self._tickets = None

    def on_tab(self) -> None:
        self.on_show()

    def on_mods_changed(self) -> None:
        self.tab = 0
        self.on_show()

    def keys(self) -> list[tuple[str, str]]:
        is_on_bin = isinstance(self.focus, Cell) and self.focus.column
        return [("ENTER", "forget" if is_on_bin else "continue"), ("DEL", "forget")][: 2 - is_on_bin] * bool(
            self.tickets
        )

    def on_input(self, event: Input) -> None:
        if isinstance(self.focus, Cell) and self.tickets and (event.is_key("DELETE") or event.is_button("x")):
            self._ask_to_forget(self.tickets[self.focus.row])
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_tabs(canvas, ["All", *(game.title for game in self.mods.registry.games.values())])
        area = draw_footnote(canvas, room, LIMITS) if self.tickets else room
        for row, box in self.rows(canvas, area, len(self.tickets), ROW_HEIGHT):
            self._draw_row(canvas, row, box, self.tickets[row])
        if not self.tickets:
            advice = "A game saves itself every second. Leave one at any time, and it waits here."
            draw_empty(canvas, room, "play", "NOTHING TO CONTINUE", advice)

    def _draw_row(self, canvas: Canvas, row: int, area: Box, ticket: Ticket) -> None:
        journal, registry = ticket.journal, self.mods.registry
        assert journal
        box, game = area._replace(w=area.w - area.h - ROW_GAP), registry.games.get(journal.game)
        self.pen.plate(box, self.spot(Cell(row), box, partial(self._carry_on, journal)))
        art.draw_icon(canvas, "play", box.x + 26, box.cy, accent_of(game) if game else theme.DIM)
        rules = json.dumps(journal.head.scenario.get("rules", {}))
        table = Table(journal.game, journal.mode, rules, mod_names(journal.head.mods))
        reasons = reason_text(mark for mark in journal.last.marks if mark != CONTINUED)
        game_title, mode_title = titles(registry, table)
        notes = [
            game_title,
            mode_title * (mode_title not in ticket.title),
            variant_words(game, table),
            reasons,
        ]
        score = f"{journal.last.score:,}" * bool(journal.last.score)
        room = box.w - 184 - fonts.measure(score)
        self.pen.text(ticket.title.upper(), box.x + 52, box.y + 17, align="left", width=room)
        canvas.text(
            " · ".join(filter(None, notes)),
            box.x + 52,
            box.y + 37,
            theme.LABEL,
            font=NARROW,
            width=box.w - 180,
        )
        canvas.text(score, box.right - 120, box.y + 17, align="right")
        canvas.text(ticket.played, box.right - 16, box.y + 17, theme.GOLD, align="right")
        canvas.text(
            date_words(journal.last.saved),
            box.right - 16,
            box.y + 37,
            theme.LABEL,
            font=NARROW,
            align="right",
        )
        square = Box(box.right + ROW_GAP, box.y, box.h, box.h)
        ink = self.pen.plate(square, self.spot(Cell(row, 1), square, partial(self._ask_to_forget, ticket)))
        art.draw_icon(canvas, "bin", square.cx, square.cy, ink)

    def _ask_to_forget(self, ticket: Ticket) -> None:
        self.shell.push(forgetting(self.shell, self.saves, ticket))
