"""The first screen: a card for each game, and the way to everything else."""

from collections.abc import Callable
from functools import partial

from game import __version__
from game.engine import replay
from game.engine.clock import clock_text
from game.engine.definition import Game
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.runs import Suspended, Table
from game.storage.saves import Saves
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
from game.ui.shell.words import titles, value_words

CARDS_SHOWN = 3
CARD = Box(38, 174, 284, 340)
CARD_PITCH = 300
PAGES = {"records": "cup", "replays": "film", "mods": "plug", "settings": "gear", "quit": "door"}
PAGE_ROW = Box(38, 580, 884, 48)
DEMO_AFTER_SECONDS = 20.0
FADE_SECONDS = 0.35
SETTLED = 10.0


class HomeScreen(Page):
    """The focus starts on the first game, so Enter at launch plays its first mode."""

    tune = "menu.tune"

    def __init__(
        self,
        shell: Shell,
        mods: ModManager,
        saves: Saves,
        carry_on: Callable[[Timeline], None],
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
        self._facts: dict[str, tuple[str, Suspended | None]] = {}

    def on_show(self) -> None:
        self._facts.clear()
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
        self._first_card, self._facts = 0, {}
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
        if event.nav in ("left", "right") and self.focus in self._declared_spots:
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
        logo.draw_logo(canvas, WIDTH / 2, 30, 18, age)
        canvas.text("P U Z Z L E   A R C A D E", WIDTH / 2, 146, theme.LABEL, font=NARROW, align="center")
        for x in (WIDTH / 2 - 232, WIDTH / 2 + 120):
            canvas.rect((x, 146, 112, 2), theme.BORDER)
        games = list(self.mods.registry.games.values())
        shown = games[self._first_card : self._first_card + CARDS_SHOWN]
        left = (CARDS_SHOWN - len(shown)) * CARD_PITCH / 2
        for place, game in enumerate(shown):
            accent = accent_of(game)
            self._draw_card(canvas, CARD.moved(left + place * CARD_PITCH), game, accent, age)
        for step, arrow, x in ((-1, "◀", 0), (1, "▶", WIDTH - CARD.x)):
            if 0 <= self._first_card + step <= len(games) - CARDS_SHOWN:
                canvas.text(arrow, x + CARD.x / 2, CARD.cy, theme.TEXT, align="center")
                self.click_area(Box(x, CARD.y, CARD.x, CARD.h), partial(self._slide, step))
        self._draw_page_row(canvas)
        art.draw_ground(canvas)
        self.hints(("← → ↑ ↓", "move"), ("ENTER", "choose"), ("ESC", "quit"))
        canvas.text(f"v{__version__}", PAGE_ROW.right, HEIGHT - 22, theme.DIM, font=NARROW, align="right")

    def _draw_card(self, canvas: Canvas, box: Box, game: Game, accent: str, age: float) -> None:
        look = self.spot(("play", game.name), box, partial(self._play, game))
        best, suspended = self._facts_of(game)
        is_lit = isinstance(self.focus, tuple) and self.focus[1] == game.name
        if is_lit and self._focused_game != game.name:
            self._focused_game, self._focus_age = game.name, 0
        self._draw_card_buttons(canvas, Box(box.x, box.bottom + 10, box.w, 44), game, accent, suspended)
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

    def _draw_card_buttons(
        self, canvas: Canvas, row: Box, game: Game, accent: str, suspended: Suspended | None
    ) -> None:
        if suspended:
            box, row = row._replace(w=166), Box(row.x + 174, row.y, row.w - 174, row.h)
            look = self.spot(("continue", game.name), box, partial(self._continue, suspended))
            self.pen.plate(box, look, theme.GOLD)
            played = max(suspended.replay.ticks - suspended.countdown, 0)
            _, mode = titles(self.mods.registry, Table(suspended.game, suspended.mode))
            lines = (
                (f"CONTINUE {clock_text(played, hundredths=False)}", -8, theme.GOLD),
                (mode.upper(), 9, theme.LABEL),
            )
            for text, dy, color in lines:
                canvas.text(text, box.cx, box.cy + dy, color, font=NARROW, align="center", width=box.w - 8)
        look = self.spot(("modes", game.name), row, partial(self._open, "modes", game))
        self.pen.plate(row, look, accent)
        text = (
            f"{len(game.modes)} MODES"
            if len(game.modes) > 1
            else "MORE"
            if game.parts_of("menu")
            else "ABOUT"
        )
        canvas.text(
            text, row.cx, row.cy, theme.TEXT if look.focused else theme.LABEL, font=NARROW, align="center"
        )

    def _draw_page_row(self, canvas: Canvas) -> None:
        x = PAGE_ROW.x
        for page, icon in PAGES.items():
            box, name = Box(x, PAGE_ROW.y, min(182, PAGE_ROW.right - x), PAGE_ROW.h), page.upper()
            look = self.spot(page, box, self._quit if page == "quit" else partial(self._open, page))
            self.pen.plate(box, look)
            left = box.cx - (fonts.measure(name) + 28) // 2
            art.draw_icon(canvas, icon, left + 9, box.cy - 1, theme.ACCENT if look.focused else theme.DIM)
            canvas.text(name, left + 30, box.cy, theme.TEXT if look.focused else theme.LABEL)
            x = box.right + 8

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

    def _facts_of(self, game: Game) -> tuple[str, Suspended | None]:
        """The best run of a game's first mode, and its unfinished game."""
        if game.name not in self._facts:
            # A mod's game has no table that is free of mods.
            plain = Table(game.name, next(iter(game.modes)))
            best = self.saves.best(self.mods.registry.blueprint({"game": game.name}) if game.owner else plain)
            words = value_words(self.mods.registry, best) if best else ""
            self._facts[game.name] = words, self.saves.suspended(game.name)
        return self._facts[game.name]

    def _open(self, page: str, game: Game | None = None) -> None:
        from game.ui.shell import (  # On first use, for a quicker launch.
            modes,
            mods,
            records,
            replays,
            settings,
        )

        shared = (self.shell, self.mods, self.saves)
        pages: dict[str, Callable[[], Page]] = {
            "modes": lambda: modes.ModesScreen(*shared, game.name if game else ""),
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

    def _continue(self, suspended: Suspended) -> None:
        try:
            timeline = replay.played(suspended.replay, self.mods.registry_for(suspended.replay))
        except BadInput as error:
            items = [Item("back", "BACK"), Item("forget", "FORGET IT", partial(self._forget, suspended))]
            self.shell.push(Dialog(self.shell, "CANNOT CONTINUE", items, str(error)))
            return
        self.focus = ("play", suspended.game)
        self._carry_on(timeline)

    def _forget(self, suspended: Suspended) -> None:
        self.saves.drop_suspended(suspended.game)
        self.focus = ("play", suspended.game)
        self._facts.clear()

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
