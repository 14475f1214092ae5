"""A game's modes, with their options and bests."""

from functools import partial
from typing import Any

import msgspec

from game.engine.definition import Game, Mode
from game.engine.errors import BadInput
from game.engine.parts import Part
from game.session.inputs import Input
from game.session.mods import ModManager
from game.storage.runs import Run, table_of
from game.storage.saves import Saves
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.choices import cycled
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import BODY, Cell, MenuPage, draw_selection
from game.ui.kit.shell import Shell
from game.ui.shell.cards import PICTURE_SIZE, accent_of, draw_picture
from game.ui.shell.words import choice_words, date_words, value_words

LIST = BODY._replace(w=420)
DETAIL = Box(LIST.right + 16, BODY.y, BODY.w - LIST.w - 16, BODY.h)
ROW_HEIGHT = 62
CHOICE_PITCH = 50
PLAY = "play"


class Choices(msgspec.Struct):
    """The options last picked, by `game/mode` and rule."""

    picked: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)


class ModesScreen(MenuPage):
    """Enter plays the mode in focus. Right goes to its options, which are remembered."""

    name = "modes"

    def __init__(self, shell: Shell, mods: ModManager, saves: Saves, game_name: str) -> None:
        super().__init__(shell)
        self.mods, self.saves = mods, saves
        self.game: Game = mods.registry.game(game_name)
        self.title = self.game.title.upper()
        self.selected = 0
        self._choices = saves.progress("menu choices", Choices)
        self._bests: dict[str, Run | None] = {}
        self._defaults: dict[tuple[str, str], Any] = {}

    @property
    def mode(self) -> Mode:
        """The mode whose details are shown."""
        return list(self.game.modes.values())[self.selected]

    def on_show(self) -> None:
        self._bests.clear()

    def on_mods_changed(self) -> None:
        self.game = self.mods.registry.games.get(self.game.name, self.game)
        self.selected = min(self.selected, len(self.game.modes) - 1)
        self._bests, self._defaults, self.focus = {}, {}, Cell(self.selected)

    def back(self) -> None:
        if isinstance(self.focus, Cell) or self.by_pointer:
            super().back()
        else:
            self.focus = Cell(self.selected)

    def on_input(self, event: Input) -> None:
        self.by_pointer = False
        in_list, panel = (
            isinstance(self.focus, Cell),
            [key for key in self._declared_spots if not isinstance(key, Cell)],
        )
        before = self.focus
        if event.nav == "right" and in_list:
            self.focus = panel[0]
        elif event.nav == "left" and (in_list or self.focus == PLAY):
            self.focus = Cell(self.selected)
        elif event.nav in ("up", "down") and self.focus in panel:
            self.focus = cycled(panel, self.focus, 1 if event.nav == "down" else -1)
        elif event.nav == "accept" and not in_list:
            self.shell.sound("menu.accept")
            self._play(self.mode)
            return
        else:
            super().on_input(event)
            return
        if self.focus != before:
            self.shell.sound("menu.move")

    def keys(self) -> list[tuple[str, str]]:
        if isinstance(self.focus, Cell):
            return [("ENTER", "play"), *[("→", "options")] * bool(self.mode.choices)]
        return [("ENTER", "play"), *[("← →", "change")] * (self.focus != PLAY)]

    def draw_body(self, canvas: Canvas) -> None:
        modes = list(self.game.modes.values())
        pages = self.game.parts_of("menu")
        if isinstance(self.focus, Cell) and not self.by_pointer:
            self.selected = min(self.focus.row, len(modes) - 1)
        for row, box in self.rows(canvas, LIST, len(modes) + len(pages), ROW_HEIGHT):
            if row >= len(modes):
                page = pages[row - len(modes)]
                self.button(Cell(row), box, f"{page.title.upper()} ▶", partial(self._open, page))
                continue
            mode = modes[row]
            look = self.spot(Cell(row), box, partial(self._choose, row))
            self.pen.plate(box, look)
            if row == self.selected:
                draw_selection(canvas, box)
            color = theme.TEXT if row == self.selected else theme.LABEL
            canvas.text(mode.title.upper(), box.x + 16, box.y + 21, color, width=box.w - 136)
            canvas.text(
                mode.blurb,
                box.x + 16,
                box.y + 44,
                theme.LABEL if look.focused else theme.DIM,
                font=NARROW,
                width=box.w - 28,
            )
            best = self._best(mode)
            note = value_words(self.mods.registry, best) if best else "MOD" if mode.owner else ""
            canvas.text(note, box.right - 14, box.y + 21, theme.GOLD, font=NARROW, align="right", width=104)
        self._draw_detail(canvas, self.mode)

    def _draw_detail(self, canvas: Canvas, mode: Mode) -> None:
        canvas.panel(DETAIL, theme.BOARD)
        inside = DETAIL.inset(20)
        canvas.text(
            mode.title.upper(),
            inside.cx,
            inside.y + 16,
            accent_of(self.game),
            24,
            align="center",
            width=inside.w,
        )
        canvas.paragraph(mode.blurb, (inside.x, inside.y + 40, inside.w, 44), theme.LABEL, align="center")
        play = Box(inside.x, inside.bottom - 52, inside.w, 52)
        rules = [rule for rule in mode.choices if self._values(mode, rule)]
        pitch = min(CHOICE_PITCH, 300 // max(len(rules), 1))
        top = play.y - 8 - pitch * len(rules)
        for place, rule in enumerate(rules):
            name, value = choice_words(self.game, rule, self._picked(mode, rule))
            box = Box(inside.x, top + place * pitch, inside.w, pitch - 6)
            self.stepper(("rule", rule), box, name, value.upper(), partial(self._step, mode, rule))
        self._draw_best(canvas, mode, Box(inside.x, top - 48, inside.w, 40))
        room = Box(inside.x, inside.y + 84, inside.w, top - 52 - inside.y - 84)
        if room.h >= PICTURE_SIZE[1] * 0.7:
            draw_picture(self.shell, self.mods, canvas, room, self.game)
        look = self.spot(PLAY, play, partial(self._play, mode))
        self.pen.plate(play, look, theme.GOOD)
        art.draw_icon(canvas, "play", play.cx - 44, play.cy, theme.GOOD)
        canvas.text("PLAY", play.cx - 22, play.cy, theme.TEXT)

    def _draw_best(self, canvas: Canvas, mode: Mode, box: Box) -> None:
        if best := self._best(mode):
            art.draw_icon(canvas, "cup", box.x + 14, box.cy, theme.GOLD)
            canvas.text(
                value_words(self.mods.registry, best), box.x + 36, box.cy, theme.GOLD, width=box.w - 150
            )
            canvas.text(date_words(best.played), box.right - 4, box.cy, theme.DIM, font=NARROW, align="right")
        elif mode.record or mode.owner:
            note = "No record yet" if mode.record else f"From the mod {mode.owner}"
            canvas.text(note, box.cx, box.cy, theme.DIM, font=NARROW, align="center", width=box.w)

    def _values(self, mode: Mode, rule: str) -> list[Any]:
        return self.game.choices(mode)[rule]

    def _default(self, mode: Mode, rule: str) -> Any:
        """The value that changes nothing, or failing that the first."""
        if (mode.name, rule) not in self._defaults:
            values = self._values(mode, rule)
            plain = (
                value
                for value in values
                if self._is_plain({"game": self.game.name, "mode": mode.name, "rules": {rule: value}})
            )
            self._defaults[mode.name, rule] = next(plain, values[0])
        return self._defaults[mode.name, rule]

    def _is_plain(self, request: dict[str, Any]) -> bool:
        try:
            return table_of(self.mods.registry.blueprint(request)).rules == "{}"
        except BadInput:
            return False

    def _picked(self, mode: Mode, rule: str) -> Any:
        picked = self._choices.picked.get(f"{self.game.name}/{mode.name}", {}).get(rule)
        return picked if picked in self._values(mode, rule) else self._default(mode, rule)

    def _step(self, mode: Mode, rule: str, step: int) -> None:
        value = cycled(self._values(mode, rule), self._picked(mode, rule), step)
        self._choices.picked.setdefault(f"{self.game.name}/{mode.name}", {})[rule] = value
        self.saves.set_progress("menu choices", self._choices)
        self._bests.pop(mode.name, None)

    def _request(self, mode: Mode) -> dict[str, Any]:
        rules = {rule: self._picked(mode, rule) for rule in mode.choices if self._values(mode, rule)}
        return {"game": self.game.name, "mode": mode.name, **({"rules": rules} if rules else {})}

    def _best(self, mode: Mode) -> Run | None:
        if mode.name not in self._bests:
            try:
                self._bests[mode.name] = self.saves.best(self.mods.registry.blueprint(self._request(mode)))
            except BadInput:
                self._bests[mode.name] = None  # Playing it will say what is wrong.
        return self._bests[mode.name]

    def _open(self, page: Part) -> None:
        self.shell.push(page.load()(self.shell))

    def _choose(self, row: int) -> None:
        """A first click only shows a mode's options: a finger cannot hover, and a mouse crosses other rows."""
        was_selected, self.selected = row == self.selected, row
        if was_selected or not self.by_pointer:
            self._play(self.mode)

    def _play(self, mode: Mode) -> None:
        self.focus = Cell(list(self.game.modes).index(mode.name))
        self.shell.start(self._request(mode))
