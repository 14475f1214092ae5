"""The first screen: a card for each game, and the way to everything else."""

from collections.abc import Callable, Hashable
from functools import partial

from game import __version__
from game.engine.definition import Game
from game.engine.errors import counted
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.journal import Journal
from game.storage.runs import Table
from game.storage.saves import Saves
from game.storage.unfinished import MOST_OF_A_KIND
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell import logo
from game.ui.shell.binding_groups import check_bindings
from game.ui.shell.cards import accent_of, draw_enlarged
from game.ui.shell.demo import Demo
from game.ui.shell.dock import draw_dock
from game.ui.shell.home_layout import CARDS_SHOWN, CardPlace, lay_out_home
from game.ui.shell.tickets import FIRST_ROW, Ticket, draw_ticket, forgetting, lay_out, tickets_of
from game.ui.shell.unfinished import UnfinishedScreen
from game.ui.shell.words import value_words

DEMO_AFTER_SECONDS = 20.0
FADE_SECONDS = 0.35
SETTLED = 10.0
TICKET_SPOTS = ("continue", "continue second")
MOVED = "A mode or level keeps {} unfinished games, so {} moved to Replays, with a star"


class HomeScreen(Page):
    """The focus starts on the first game, so Enter at launch plays its first mode."""

    tune, reflows = "menu.tune", True

    def __init__(
        self,
        shell: Shell,
        mods: ModManager,
        saves: Saves,
        carry_on: Callable[[Journal], None],
        show: Callable[[Session], None],
        quit: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self.mods, self.saves, self._carry_on, self._quit = mods, saves, carry_on, quit
        self._show_session = show
        check_bindings(mods.registry, self.settings)
        self.demo: Demo | None = None
        self._first_card, self._has_drawn = 0, False
        self._age = self._idle = self._focus_age = 0.0
        self._focused_game = ""
        self._bests: dict[str, str] = {}
        self._tickets: dict[str, list[Ticket]] | None = None

    def on_show(self) -> None:
        self._bests, self._tickets = {}, None
        self._wake()

    def on_hide(self) -> None:
        self._age = SETTLED
        self._wake()

    def on_close(self) -> None:
        self._wake()

    def on_interrupt(self) -> None:
        """Nobody is watching, so nothing moves until the next input."""
        self._wake()
        self._age, self._idle = SETTLED, DEMO_AFTER_SECONDS

    def on_mods_changed(self) -> None:
        self._first_card, self._bests, self._tickets = 0, {}, None
        if isinstance(self.focus, tuple):
            self.focus = None
        self._wake()

    def back(self) -> None:
        self.shell.push(Dialog(self.shell, "QUIT?", [Item("stay", "STAY"), Item("quit", "QUIT", self._quit)]))

    def update(self, seconds: float) -> bool:
        if self.demo:
            self._idle += seconds
            return self.demo.update(seconds) or self._idle < DEMO_AFTER_SECONDS + FADE_SECONDS
        if self.settings.reduced_motion or self._idle >= DEMO_AFTER_SECONDS:
            return False
        self._age += seconds
        self._focus_age += seconds
        self._idle += seconds
        if self._idle >= DEMO_AFTER_SECONDS:
            shows = [part for game in self.mods.registry.games.values() for part in game.parts_of("demo")]
            self.demo = Demo(self.shell, shows) if shows else None
        return True

    @property
    def needs_every_frame(self) -> bool:
        return self.demo is not None

    def on_input(self, event: Input) -> None:
        was_demo = self.demo is not None
        self._wake()
        if was_demo and event.nav != "accept":
            return
        step = -1 if event.nav == "left" else 1
        ticket = self._ticket_in_focus()
        if ticket and ticket.journal and (event.is_key("DELETE") or event.is_button("x")):
            self.shell.push(forgetting(self.shell, self.saves, ticket))
        elif event.nav in ("left", "right") and self.focus in self._declared_spots:
            self.shell.sound("menu.move")
            self._move_along_row(step)
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        was_demo = self.demo is not None
        self._wake()
        if pointer.kind == "scroll":
            self._slide(pointer.step)
        elif not was_demo:
            super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(art.paint_sky)
        if self.demo:
            self._draw_demo(canvas, self.demo)
            return
        age = SETTLED if self.settings.reduced_motion else self._age
        games = list(self.mods.registry.games.values())
        if self._tickets is None:
            self._take_stock()
        (across, down), two_rows = self.pen.size, any(len(self._tickets_of(game)) > 1 for game in games)
        layout = lay_out_home(self.pen.size, len(games), two_rows=two_rows)
        logo.draw_logo(canvas, across / 2, layout.motto - 24 - 5 * layout.logo, layout.logo, age)
        canvas.text("PUZZLE ARCADE", across / 2, layout.motto, theme.LABEL, align="center")
        for x in (across / 2 - 232, across / 2 + 120):
            canvas.rect((x, layout.motto - 1, 112, 2), theme.BORDER)
        for place, game in zip(layout.cards, games[self._first_card :], strict=False):
            self._draw_card(canvas, place, game, age)
        for step, arrow, x, end in ((-1, "◀", 0, 0), (1, "▶", layout.dock.right, -1)):
            if 0 <= self._first_card + step <= len(games) - CARDS_SHOWN:
                edge = layout.cards[end].frame._replace(x=x, w=layout.dock.x)
                canvas.text(arrow, edge.cx, edge.cy, theme.TEXT, align="center")
                self.click_area(edge, partial(self._slide, step))
        draw_dock(self, layout.dock, self._open)
        art.draw_ground(canvas, down)
        ticket = self._ticket_in_focus()
        forget = [("DEL", "forget")] if ticket and ticket.journal else []
        self.hints(("← → ↑ ↓", "move"), ("ENTER", "choose"), *forget, ("ESC", "quit"))
        canvas.text(f"v{__version__}", across - 12, down - 22, theme.DIM, font=NARROW, align="right")
        self._has_drawn = True

    def _draw_card(self, canvas: Canvas, place: CardPlace, game: Game, age: float) -> None:
        look, accent = self.spot(("play", game.name), place.play, partial(self._play, game)), accent_of(game)
        if place.play != place.frame:
            self.click_area(place.picture, partial(self._play, game))
        is_lit = isinstance(self.focus, tuple) and self.focus[1] == game.name
        if is_lit and self._focused_game != game.name:
            self._focused_game, self._focus_age = game.name, 0
        rise = (2 if look.pressed else 6) * (look.focused and place.play == place.frame)
        box, picture, words = (each.moved(0, -rise) for each in place[:3])
        for spread in (12, 8, 4) * look.focused:
            canvas.panel(box.inset(-spread), None, accent, radius=10 + spread, thickness=spread, alpha=0.08)
        fill = theme.RAISED if look.focused else theme.PANEL
        edge = accent if look.focused else theme.mix(theme.PANEL, accent, 0.25)
        canvas.panel(box, fill, edge, radius=10, thickness=2 + look.focused)
        # The first frame goes without the pictures, so that the window opens before they are painted.
        if self._has_drawn or age == SETTLED:
            draw_enlarged(self.shell, self.mods, canvas, picture, game, self._focus_age * is_lit)
        canvas.rect(picture, theme.PAGE, max(1 - age / FADE_SECONDS, 0 if is_lit else 0.14))
        self._draw_card_words(canvas, words, game, accent)
        color = accent if look.focused else theme.DIM
        nudge = 2 * (int(self._focus_age * 4) % 2) * look.focused
        art.draw_icon(canvas, "play", words.right - 14 + nudge, words.bottom - 20, color)
        canvas.text("PLAY", words.right - 30, words.bottom - 20, color, align="right")
        self._draw_card_buttons(place.buttons, game, accent)

    def _draw_card_words(self, canvas: Canvas, box: Box, game: Game, accent: str) -> None:
        size = 24 if game.name == next(iter(self.mods.registry.games)) else 16
        is_one_line = fonts.measure(game.blurb, font=NARROW) <= box.w
        self.pen.text(
            game.title.upper(), box.cx, box.y + 18 + 6 * is_one_line, accent, size, width=box.w + 16
        )
        blurb = Box(box.x, box.y + (42 if is_one_line else 30), box.w, 40)
        canvas.paragraph(game.blurb, blurb, theme.LABEL, align="center", spacing=1.2)
        if best := self._best_of(game):
            art.draw_icon(canvas, "cup", box.x + 12, box.bottom - 20, theme.GOLD)
            canvas.text(best, box.x + 30, box.bottom - 20, theme.GOLD, font=NARROW, width=box.w - 136)

    def _draw_card_buttons(self, area: Box, game: Game, accent: str) -> None:
        tickets = self._tickets_of(game)
        boxes, modes, more = lay_out(area, len(tickets))
        for name, box, ticket in zip(TICKET_SPOTS, boxes, tickets, strict=False):
            draw_ticket(
                self.pen, box, ticket, self.spot((name, game.name), box, partial(self._redeem, ticket))
            )
        only = "MORE" if game.parts_of("menu") else "ABOUT"
        self._draw_link(
            modes, f"{len(game.modes)} MODES" if len(game.modes) > 1 else only, "modes", game, accent
        )
        if more:
            count = sum(ticket.journal is not None for ticket in tickets)
            self._draw_link(more, f"ALL {count} ▶" if count > 1 else "ALL ▶", "unfinished", game, theme.GOLD)

    def _draw_link(self, box: Box, text: str, page: str, game: Game, color: str) -> None:
        look = self.spot((page, game.name), box, partial(self._open, page, game))
        ink = self.pen.plate(box, look, color * look.focused)
        names = [mode.title for mode in game.modes.values()] if box.h > FIRST_ROW else []
        while fonts.measure(", ".join(names), font=NARROW) > box.w - 24:
            names.pop()
        self.pen.text(text, box.cx, box.cy - 1 - 12 * bool(names), ink, narrow=box.w < 200)
        self.pen.text(", ".join(names), box.cx, box.cy + 14, ink, narrow=True)

    def _draw_demo(self, canvas: Canvas, demo: Demo) -> None:
        self.spot(
            self.focus, Box(0, 0, 0, 0), partial(self._play, next(iter(self.mods.registry.games.values())))
        )
        demo.draw(canvas)
        canvas.use(self.fit(canvas.size))
        across, down = self.pen.size
        logo.draw_logo(canvas, across / 2, 4, 6, SETTLED)
        canvas.text(
            "PRESS ENTER TO PLAY", across / 2, down - 18, theme.GOLD, align="center", outline=theme.PAGE
        )
        if (darkness := 1 - (self._idle - DEMO_AFTER_SECONDS) / FADE_SECONDS) > 0:
            canvas.rect(canvas.window, theme.PAGE, darkness)

    def _best_of(self, game: Game) -> str:
        """The best run of a game's first mode."""
        if game.name not in self._bests:
            # A mod's game has no table that is free of mods.
            plain = Table(game.name, next(iter(game.modes)))
            best = self.saves.best(self.mods.registry.blueprint({"game": game.name}) if game.owner else plain)
            self._bests[game.name] = value_words(self.mods.registry, best) if best else ""
        return self._bests[game.name]

    def _take_stock(self) -> None:
        if moved := self.saves.tidy():
            self.shell.toast(MOVED.format(MOST_OF_A_KIND, counted(moved, "game")), theme.GOLD)
        self._tickets = tickets_of(self.mods.registry, self.saves)
        if isinstance(self.focus, tuple):
            spot, game = self.focus
            needed = {"continue": 1, "continue second": 2, "unfinished": 2}.get(spot, 0)
            self.focus = (spot if len(self._tickets.get(game, ())) >= needed else "play", game)

    def _tickets_of(self, game: Game) -> list[Ticket]:
        return (self._tickets or {}).get(game.name, [])

    def _ticket_in_focus(self) -> Ticket | None:
        if not (isinstance(self.focus, tuple) and self.focus[0] in TICKET_SPOTS):
            return None
        place = TICKET_SPOTS.index(self.focus[0])
        return next(iter((self._tickets or {}).get(self.focus[1], [])[place:]), None)

    def _open(self, page: str, game: Game | None = None) -> None:
        from game.ui.shell import (  # On first use, for a quicker launch.
            modes,
            mods,
            records,
            replays,
            settings,
        )
        from game.ui.shell.workshop.shelves import ShelvesScreen

        shared = (self.shell, self.mods, self.saves)
        if page == "quit":
            self._quit()
            return
        if page == "school":
            self.shell.school()
            return
        if page == "online":  # Until now, nothing that can touch a network has even been loaded.
            from game.ui.shell.online.menu import OnlinePage

            self.shell.push(OnlinePage(*shared, self._show_session))
            return
        pages: dict[str, Callable[[], Page]] = {
            "modes": lambda: modes.ModesScreen(*shared, game.name if game else ""),
            "unfinished": lambda: UnfinishedScreen(*shared, self._carry_on, game.name if game else ""),
            "workshop": partial(ShelvesScreen, self.shell),
            "records": partial(records.RecordsScreen, *shared),
            "replays": partial(replays.ReplaysScreen, *shared),
            "mods": partial(mods.ModsScreen, self.shell, self.mods),
            "settings": partial(settings.SettingsScreen, self.shell, self.mods),
        }
        self.shell.push(pages[page]())

    def _play(self, game: Game) -> None:
        if homes := game.parts_of("home"):
            self.shell.push(homes[-1].load()(self.shell))
        else:
            self.shell.start({"game": game.name})

    def _redeem(self, ticket: Ticket) -> None:
        if ticket.journal:
            self._carry_on(ticket.journal)
        elif ticket.request:
            self.shell.play(ticket.request)

    def _move_along_row(self, step: int) -> None:
        """Goes to the next spot at the same height on its card, or in the dock. Past the last card, they slide."""
        row = [key for key in self._declared_spots if self._level_of(key) == self._level_of(self.focus)]
        place, names = row.index(self.focus) + step, list(self.mods.registry.games)
        if 0 <= place < len(row) or not isinstance(self.focus, tuple) or len(names) <= CARDS_SHOWN:
            self.focus = row[place % len(row)]
            return
        wanted = (names.index(self.focus[1]) + step) % len(names)
        self._first_card = wanted if wanted < self._first_card else wanted + 1 - CARDS_SHOWN
        self.focus = ("play" if self.focus[0] == "play" else "modes", names[wanted])

    def _level_of(self, spot: Hashable) -> float:
        if not isinstance(spot, tuple):
            return -1
        return self._declared_spots[spot].box.y - self._declared_spots["play", spot[1]].box.y

    def _slide(self, step: int) -> None:
        names = list(self.mods.registry.games)
        self._first_card = max(min(self._first_card + step, len(names) - CARDS_SHOWN), 0)
        if isinstance(self.focus, tuple) and self.focus[1] not in names[self._first_card :][:CARDS_SHOWN]:
            self.focus = None

    def _wake(self) -> None:
        self._idle = 0
        if self.demo:
            self.demo.session.close()
            self.demo = None
