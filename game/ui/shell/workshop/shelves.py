"""The workshop's first page: a tab for each shelf, its puzzles in order, and the chosen one with its proof."""

from collections.abc import Callable
from functools import partial

from game.engine.errors import BadInput
from game.session.inputs import Input
from game.storage.shelves import MOST_PUZZLES, OWN, RECEIVED, Entry, Shelf
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import WIDTH, Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_empty, draw_selection
from game.ui.kit.shell import Request, Shell
from game.ui.kit.skin import LINE
from game.ui.shell.cards import accent_of, draw_enlarged
from game.ui.shell.workshop.desk import desk_of, field_of, name_of
from game.ui.shell.workshop.editor import EditorScreen
from game.ui.shell.workshop.proving import Finding, Inquiry, sentence
from game.ui.shell.workshop.tending import Tending
from game.ui.shell.workshop.widgets import draw_finding, draw_stars, icon_button

BUTTON, VERDICT_HEIGHT = 44, 104
ROW, GAP = 49, 6
CARDS_SHOWN = 3


class ShelvesScreen(MenuPage):
    """The puzzle whose row last had the focus is the chosen one."""

    title, name, tune = "WORKSHOP", "workshop", "menu.tune"
    reflows = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.desk = desk_of(shell)
        self.inquiry: Inquiry | None = None
        self._row, self._busy_seconds = 0, 0.0
        self._looked_at: Entry | None = None
        self._trouble = Finding("unready")
        self._picture: Request | None = None

    @property
    def shelf(self) -> Shelf:
        """That of the tab."""
        shelves = self.desk.shelves.listed
        return shelves[min(self.tab, len(shelves) - 1)]

    @property
    def entry(self) -> Entry | None:
        """The chosen puzzle."""
        puzzles = self.shelf.puzzles
        self._row = min(
            self.focus.row if isinstance(self.focus, Cell) else self._row, max(len(puzzles) - 1, 0)
        )
        return puzzles[self._row] if puzzles else None

    @property
    def needs_every_frame(self) -> bool:
        return self.entry is not self._looked_at or bool(self.inquiry and not self.inquiry.is_done)

    def on_show(self) -> None:
        self.desk.shelves.refresh()
        self.desk.save()
        chosen = self.desk.chosen
        self.turn_to((chosen and self.desk.shelves.holder_of(chosen.id)) or self.shelf)

    def turn_to(self, shelf: Shelf) -> None:
        """Shows a shelf, at the puzzle that the desk has chosen, if it has."""
        chosen, self.desk.chosen = self.desk.chosen, None
        if shelf is not self.shelf:
            self._choose_tab(self.desk.shelves.listed.index(shelf))
        if chosen and chosen in shelf.puzzles:
            self.focus = Cell(shelf.puzzles.index(chosen))
        self.tab, self._looked_at = self.desk.shelves.listed.index(shelf), None
        self.inquiry = None

    def on_hide(self) -> None:
        self._look()  # It shows through a dialog.

    def on_tab(self) -> None:
        self._row = 0

    def on_close(self) -> None:
        self.desk.save()

    def on_mods_changed(self) -> None:
        self._looked_at = None

    def update(self, seconds: float) -> bool:
        was_busy, inquiry = self.needs_every_frame, self._look()
        if inquiry and not inquiry.is_done:
            self._busy_seconds += seconds
            inquiry.work()
            if inquiry.is_done:
                inquiry.entry.par = inquiry.finding.moves
        return was_busy

    def keys(self) -> list[tuple[str, str]]:
        if self.shell.uses_pad:
            return [("A", "choose"), *[("Y", "edit"), ("X", "remove")] * bool(self.entry)]
        own = [(self.settings.key_label("E"), "edit"), ("CTRL+C", "copy")] * bool(self.entry)
        paste = [("CTRL+V", "paste")] * (not own or self.pen.size[0] >= WIDTH)
        return [("ENTER", "play" if isinstance(self.focus, Cell) else "choose"), *own, *paste]

    def on_input(self, event: Input) -> None:
        entry, is_in_list = self.entry, isinstance(self.focus, Cell)
        actions: dict[str, Callable[[], object]] = {"N": self._offer_games}
        if entry:
            remove = partial(self._tending().ask_to_remove, entry)
            actions |= {"E": self._edit, "y": self._edit, "CTRL+C": self._copy, "DELETE": remove, "x": remove}
        if event.pressed and not event.repeat and event.hotkey in actions:
            actions[event.hotkey]()
        elif entry and is_in_list and event.shift and event.nav in ("up", "down"):
            self._tending().shift(entry, -1 if event.nav == "up" else 1)
        elif (
            is_in_list
            and event.nav in ("up", "right")
            and not (event.repeat or (event.nav == "up" and self._row))
        ):
            self.focus = "new" if event.nav == "up" else "play"
            self.shell.sound("menu.move")
        elif entry and event.nav == "left" and self.focus == "play":
            self.focus = Cell(self._row)
        else:
            super().on_input(event)

    def draw_body(self, canvas: Canvas) -> None:
        shelf = self.shelf
        room = self.draw_tabs(canvas, [each.title for each in self.desk.shelves.listed])
        first, chosen = self.split(room, 0.556, 0.38)
        bar, listed = (
            first._replace(h=BUTTON),
            first._replace(y=first.y + BUTTON + 10, h=first.h - BUTTON - 10),
        )
        if not shelf.puzzles and (
            isinstance(self.focus, Cell) or self.focus in ("play", "edit", "copy", "more")
        ):
            self.focus = None
        if shelf.puzzles:
            for row, box in self.rows(canvas, listed, len(shelf.puzzles), ROW):
                self._draw_row(canvas, box, row, shelf.puzzles[row])
            self._draw_chosen(canvas, chosen)
        else:
            self._draw_empty(canvas, room._replace(y=listed.y, h=room.bottom - listed.y))
        step = (bar.w + GAP) / 3
        for place, (id, icon, text, action) in enumerate(
            (
                ("new", "plus", "NEW PUZZLE", self._offer_games),
                ("paste", "copy", "PASTE A CODE", self.shell.take_pasted),
                ("shelf", "gear", "THIS SHELF", self._tending().shelf_menu),
            )
        ):
            icon_button(
                self,
                id,
                Box(bar.x + round(place * step), bar.y, round(step) - GAP, bar.h),
                icon,
                text,
                action,
            )

    def _draw_row(self, canvas: Canvas, box: Box, row: int, entry: Entry) -> None:
        ink = self.pen.plate(box, self.spot(Cell(row), box, self._play))
        if entry is self.entry:
            draw_selection(canvas, box)
        game = self.desk.games.get(field_of(entry, "game").strip().lower())
        canvas.text(row + 1, box.x + 42, box.cy, theme.DIM, font=NARROW, align="right")
        self.pen.text(name_of(entry), box.x + 54, box.y + 17, ink, align="left", width=box.w - 140)
        about = (game.title if game else field_of(entry, "game")) + f"   par {entry.par}" * bool(entry.par)
        color = theme.mix(accent_of(game), theme.PANEL, 0.25) if game else theme.DIM
        canvas.text(about, box.x + 54, box.y + 36, color, font=NARROW, width=box.w - 140)
        draw_stars(canvas, entry.stars, box.right - 12, box.cy)

    def _draw_chosen(self, canvas: Canvas, area: Box) -> None:
        frame = area._replace(h=area.h - VERDICT_HEIGHT - BUTTON - 16)
        verdict = area._replace(y=frame.bottom + 8, h=VERDICT_HEIGHT)
        inquiry, word, can_edit = self.inquiry if self.entry is self._looked_at else None, "", False
        canvas.panel(frame, theme.BOARD, radius=10)
        if inquiry:
            easel = inquiry.easel
            word, can_edit = easel.bench.move_word, easel.can_edit
            if picture := self._picture_of(inquiry):
                easel.draw(canvas, frame, picture)
        is_busy = inquiry and not (inquiry.is_done or self.settings.reduced_motion)
        finding = inquiry.finding if inquiry else self._trouble
        draw_finding(canvas, verdict, finding, word, self._busy_seconds if is_busy else None)
        can_start, step = finding.state != "unready", (frame.w + GAP) / 4
        for place, (id, icon, action, color, is_on) in enumerate(
            (
                ("play", "play", self._play, theme.GOOD, can_start),
                ("edit", "pencil", self._edit, theme.ACCENT, can_edit),
                ("copy", "copy", self._copy, theme.GOLD, can_start),
                ("more", "gear", self._more, theme.ACCENT, True),
            )
        ):
            box = Box(frame.x + round(place * step), verdict.bottom + 8, round(step) - GAP, BUTTON)
            icon_button(self, id, box, icon, id.upper(), action, color=color, is_on=is_on)

    def _draw_empty(self, canvas: Canvas, room: Box) -> None:
        games = self.desk.editable_games[:CARDS_SHOWN]
        if self.shelf.id == RECEIVED:
            advice = "Paste a friend's code or a fumen with CTRL+V in any menu, or drop a file on the window."
            draw_empty(canvas, room, "globe", "NOTHING RECEIVED YET", advice)
            return
        canvas.text("MAKE A PUZZLE", room.cx, room.y + 40, align="center")
        advice = "Draw it, see it proven as you draw, and send it as one line of chat."
        canvas.text(advice, room.cx, room.y + 70, theme.LABEL, font=NARROW, align="center")
        cards = room._replace(y=room.y + 104, h=room.h - 104)
        for place, game in enumerate(games):
            box, picture, words = _card_in(cards, place, len(games))
            look, color = self.spot(("new", game.name), box, partial(self._new, game.name)), accent_of(game)
            self.pen.plate(box, look, color)
            draw_enlarged(self.shell, self.desk.mods, canvas, picture, game, 0)
            self.pen.text(game.title.upper(), words.cx, words.y + 14, color, width=words.w)
            if words.h > 2 * LINE:
                self.pen.paragraph(game.blurb, words._replace(y=words.y + 36, h=words.h - 36), theme.LABEL)

    def _look(self) -> Inquiry | None:
        """That of the chosen puzzle, begun if need be. None if there is none, or its game is not here."""
        if (entry := self.entry) is not self._looked_at:
            self._looked_at, self.inquiry, self._picture, self._busy_seconds = entry, None, None, 0
            try:
                self.inquiry = self.desk.inquiry(entry) if entry else None
            except BadInput as error:
                self._trouble = Finding("unready", sentence(error.cause))
        return self.inquiry

    def _picture_of(self, inquiry: Inquiry) -> Request | None:
        if inquiry.entry.is_own and inquiry.easel.can_edit:
            return inquiry.entry.scenario
        if self._picture is None and inquiry.world:
            easel = inquiry.easel
            self._picture = easel.bench.position(inquiry.world) if easel.can_edit else inquiry.start
        return self._picture

    def _chosen(self) -> Inquiry:
        if (inquiry := self._look()) is None:
            raise BadInput(self._trouble.note)
        return inquiry

    def _tending(self) -> Tending:
        return Tending(self.shell, self.shelf, self.turn_to)

    def _play(self) -> None:
        self.desk.play(self._chosen())

    def _copy(self) -> None:
        self.desk.copy(self._chosen())

    def _more(self) -> None:
        if entry := self.entry:
            is_won = self.inquiry is not None and self.inquiry.finding.state == "won"
            watch = Item("watch", "WATCH SOLUTION", lambda: self.desk.watch(self._chosen()))
            self._tending().puzzle_menu(entry, *[watch] * is_won)

    def _edit(self) -> None:
        """Another's puzzle stays as it came, and a copy is edited."""
        inquiry = self._chosen()
        entry, game = inquiry.entry, inquiry.easel.game
        if not inquiry.easel.can_edit:
            raise BadInput(f"{game.title} has no editor")
        if not entry.is_own:
            inquiry.wait_for_start()
            entry = self.desk.draft(game.name, inquiry.world)
        self.shell.push(EditorScreen(self.shell, entry))

    def _offer_games(self) -> None:
        items = [
            Item(game.name, game.title.upper(), partial(self._new, game.name), color=accent_of(game))
            for game in self.desk.editable_games
        ]
        self.shell.push(Dialog(self.shell, "NEW PUZZLE", items))

    def _new(self, game: str) -> None:
        has_room = self.shelf.id != RECEIVED and len(self.shelf.puzzles) < MOST_PUZZLES
        shelf = self.shelf if has_room else self.desk.shelves[OWN]
        self.shell.push(EditorScreen(self.shell, self.desk.draft(game), shelf))


def _card_in(room: Box, place: int, count: int) -> tuple[Box, Box, Box]:
    """A game's card, its picture and its words: in a row, or in an upright window one above another."""
    if room.h > room.w:
        pitch = min(room.h // CARDS_SHOWN, 240)
        box = Box(room.x, room.y + place * pitch, room.w, pitch - 12)
        picture = box.inset(12)._replace(w=(box.h - 24) // 0.8)
        return box, picture, Box(picture.right + 16, box.cy - 44, box.right - picture.right - 32, 124)
    pitch = min((room.w + 16) // CARDS_SHOWN, 380)
    box = Box(room.cx + (place - count / 2) * pitch + 8, room.y, pitch - 16, (pitch - 40) * 0.8 // 1 + 72)
    return box, box.inset(12)._replace(h=box.h - 72), Box(box.x + 6, box.bottom - 46, box.w - 12, 28)
