"""The first screen: a card for each game, and the way to everything else."""

from collections.abc import Callable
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
from game.ui.kit.geometry import HEIGHT, WIDTH, Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell import logo
from game.ui.shell.binding_groups import check_bindings
from game.ui.shell.cards import PICTURE_SIZE, accent_of, draw_card
from game.ui.shell.demo import Demo
from game.ui.shell.tickets import (
    FIRST_ROW,
    GAP,
    SECOND_ROW,
    Ticket,
    draw_ticket,
    forgetting,
    lay_out,
    tickets_of,
)
from game.ui.shell.unfinished import UnfinishedScreen
from game.ui.shell.words import value_words

CARDS_SHOWN = 3
CARD = Box(38, 174, 284, 340)
CARD_PITCH = 300
PAGES = {
    "school": "book",
    "online": "globe",
    "workshop": "pencil",
    "records": "cup",
    "replays": "film",
    "mods": "plug",
    "settings": "gear",
    "quit": "door",
}
PAGE_ROW = Box(38, 580, 884, 48)
WIDEST_ROW_OF_PAGES = 5
DEMO_AFTER_SECONDS = 20.0
FADE_SECONDS = 0.35
SETTLED = 10.0
TICKET_SPOTS = ("continue", "continue second")
MOVED = "A mode or level keeps {} unfinished games, so {} moved to Replays, with a star"


class HomeScreen(Page):
    """The focus starts on the first game, so Enter at launch plays its first mode."""

    tune = "menu.tune"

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
        self._first_card = 0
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
        # The name makes room for a second row of games to continue.
        lift = (SECOND_ROW + GAP) * any(len(self._tickets_of(game)) > 1 for game in games)
        logo.draw_logo(canvas, WIDTH / 2, *((18, 13) if lift else (30, 18)), age)
        canvas.text(
            "P U Z Z L E   A R C A D E", WIDTH / 2, 146 - lift, theme.LABEL, font=NARROW, align="center"
        )
        for x in (WIDTH / 2 - 232, WIDTH / 2 + 120):
            canvas.rect((x, 146 - lift, 112, 2), theme.BORDER)
        shown = games[self._first_card : self._first_card + CARDS_SHOWN]
        left = (CARDS_SHOWN - len(shown)) * CARD_PITCH / 2
        for place, game in enumerate(shown):
            accent = accent_of(game)
            self._draw_card(canvas, CARD.moved(left + place * CARD_PITCH, -lift), game, accent, age)
        for step, arrow, x in ((-1, "◀", 0), (1, "▶", WIDTH - CARD.x)):
            if 0 <= self._first_card + step <= len(games) - CARDS_SHOWN:
                canvas.text(arrow, x + CARD.x / 2, CARD.cy - lift, theme.TEXT, align="center")
                self.click_area(Box(x, CARD.y - lift, CARD.x, CARD.h), partial(self._slide, step))
        self._draw_page_row(canvas)
        art.draw_ground(canvas)
        ticket = self._ticket_in_focus()
        forget = [("DEL", "forget")] if ticket and ticket.journal else []
        self.hints(("← → ↑ ↓", "move"), ("ENTER", "choose"), *forget, ("ESC", "quit"))
        canvas.text(f"v{__version__}", PAGE_ROW.right, HEIGHT - 22, theme.DIM, font=NARROW, align="right")

    def _draw_card(self, canvas: Canvas, box: Box, game: Game, accent: str, age: float) -> None:
        look = self.spot(("play", game.name), box, partial(self._play, game))
        best = self._best_of(game)
        is_lit = isinstance(self.focus, tuple) and self.focus[1] == game.name
        if is_lit and self._focused_game != game.name:
            self._focused_game, self._focus_age = game.name, 0
        self._draw_card_buttons(Box(box.x, box.bottom + 10, box.w, FIRST_ROW + CARD.y - box.y), game, accent)
        if look.focused:
            box = box.moved(0, -2 if look.pressed else -6)
            for spread in (12, 8, 4):
                canvas.panel(
                    box.inset(-spread), None, accent, radius=10 + spread, thickness=spread, alpha=0.08
                )
        canvas.panel(box, theme.RAISED if look.focused else theme.PANEL, None, radius=10)
        picture = Box(box.x + 12, box.y + 12, *PICTURE_SIZE)
        # The first frame goes without the pictures, so that the window opens before they are painted.
        if age > 0:
            with canvas.clip(picture):
                draw_card(self.shell, self.mods, canvas, picture, game, self._focus_age * is_lit)
        canvas.rect(picture, theme.PAGE, max(1 - age / FADE_SECONDS, 0 if is_lit else 0.14))
        canvas.panel(
            box, None, accent if look.focused else theme.BORDER, radius=10, thickness=3 if look.focused else 2
        )
        self._draw_card_words(
            canvas, Box(picture.x, picture.bottom, picture.w, box.bottom - picture.bottom), game, accent, best
        )
        color = accent if look.focused else theme.DIM
        nudge = 2 * (int(self._focus_age * 4) % 2) * look.focused
        art.draw_icon(canvas, "play", picture.right - 14 + nudge, box.bottom - 22, color)
        canvas.text("PLAY", picture.right - 30, box.bottom - 22, color, align="right")

    def _draw_card_words(self, canvas: Canvas, box: Box, game: Game, accent: str, best: str) -> None:
        canvas.text(game.title.upper(), box.cx, box.y + 24, accent, 24, NARROW, align="center", width=box.w)
        is_one_line = fonts.measure(game.blurb, font=NARROW) <= box.w
        blurb = Box(box.x, box.y + (48 if is_one_line else 41), box.w, 40)
        canvas.paragraph(game.blurb, blurb, theme.LABEL, align="center", spacing=1.25)
        if best:
            art.draw_icon(canvas, "cup", box.x + 12, box.bottom - 22, theme.GOLD)
            canvas.text(best, box.x + 30, box.bottom - 22, theme.GOLD, font=NARROW, width=box.w - 136)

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
        ink = self.pen.plate(box, self.spot((page, game.name), box, partial(self._open, page, game)), color)
        self.pen.text(text, box.cx, box.cy, ink, narrow=True)

    def _draw_page_row(self, canvas: Canvas) -> None:
        """Each button is as wide as its name needs, with an equal share of what is left. It holds nine."""
        font = fonts.PIXEL if len(PAGES) <= WIDEST_ROW_OF_PAGES else NARROW
        needs = [fonts.measure(page.upper(), font=font) + 28 for page in PAGES]
        x, spare = PAGE_ROW.x, (PAGE_ROW.w + GAP - sum(needs)) / len(needs)
        for (page, icon), need in zip(PAGES.items(), needs, strict=True):
            box = Box(round(x), PAGE_ROW.y, round(x + need + spare) - round(x) - GAP, PAGE_ROW.h)
            look = self.spot(page, box, self._quit if page == "quit" else partial(self._open, page))
            ink, left = self.pen.plate(box, look), round(box.cx - need / 2)
            art.draw_icon(canvas, icon, left + 9, box.cy - 1, theme.ACCENT if look.focused else theme.DIM)
            canvas.text(page.upper(), left + 30, box.cy, ink, font=font)
            x += need + spare

    def _draw_demo(self, canvas: Canvas, demo: Demo) -> None:
        self.spot(
            self.focus, Box(0, 0, 0, 0), partial(self._play, next(iter(self.mods.registry.games.values())))
        )
        demo.draw(canvas)
        canvas.use(self.fit(canvas.size))
        logo.draw_logo(canvas, WIDTH / 2, 4, 6, SETTLED)
        canvas.text(
            "PRESS ENTER TO PLAY", WIDTH / 2, HEIGHT - 18, theme.GOLD, align="center", outline=theme.PAGE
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
        """Goes to the next spot at the same height. Past the last card in view, the cards slide."""
        row = [
            key
            for key, spot in self._declared_spots.items()
            if spot.box.y == self._declared_spots[self.focus].box.y
        ]
        place, names = row.index(self.focus) + step, list(self.mods.registry.games)
        if 0 <= place < len(row) or not isinstance(self.focus, tuple) or len(names) <= CARDS_SHOWN:
            self.focus = row[place % len(row)]
            return
        wanted = (names.index(self.focus[1]) + step) % len(names)
        self._first_card = wanted if wanted < self._first_card else wanted + 1 - CARDS_SHOWN
        self.focus = ("play" if self.focus[0] == "play" else "modes", names[wanted])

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
