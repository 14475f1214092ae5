"""A game's modes in their groups, each with its picture, its options and its best."""

from functools import partial
from itertools import groupby
from typing import Any

import msgspec
from PIL import Image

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
from game.ui.kit.menu_page import ROW_GAP, Cell, MenuPage, draw_selection
from game.ui.kit.shell import Shell
from game.ui.shell.cards import accent_of, draw_picture, picture_of
from game.ui.shell.words import choice_words, date_words, value_words

ROW_HEIGHT, TWO_LINES, SHORT_ROW_HEIGHT = 62, 52, 33
GUTTER = 100
CHOICE_PITCH, ROOM_FOR_CHOICES = 42, 186
MORE = "More"
PICTURE_WAIT, SMALLEST_PICTURE = 0.1, 80
PLAY = "play"


class Choices(msgspec.Struct):
    """The options last picked, by `game/mode` and rule."""

    picked: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)


class ModesScreen(MenuPage):
    """Enter plays the mode in focus. Right goes to its options, which are remembered."""

    name, reflows = "modes", True

    def __init__(self, shell: Shell, mods: ModManager, saves: Saves, game_name: str) -> None:
        super().__init__(shell)
        self.mods, self.saves = mods, saves
        self.game: Game = mods.registry.game(game_name)
        self.title = self.game.title.upper()
        self.selected = 0
        self._choices = saves.progress("menu choices", Choices)
        self._bests: dict[str, Run | None] = {}
        self._defaults: dict[tuple[str, str], Any] = {}
        self._pictures: dict[str, Image.Image | None] = {}
        self._resting = 0, 0.0
        self._list()

    @property
    def mode(self) -> Mode:
        """The mode whose details are shown."""
        return self.modes[self.selected]

    def on_show(self) -> None:
        self._bests.clear()

    def on_mods_changed(self) -> None:
        self.game = self.mods.registry.games.get(self.game.name, self.game)
        self._list()
        self._pictures.clear()
        self.selected = min(self.selected, len(self.modes) - 1)
        self._bests, self._defaults, self.focus = {}, {}, Cell(self.selected)

    def update(self, seconds: float) -> bool:
        """A picture takes a moment, so it waits until the focus has come to rest."""
        shown, since = self._resting
        self._resting = self.selected, since + seconds if shown == self.selected else 0
        if (is_due := self.mode.name not in self._pictures) and self._resting[1] >= PICTURE_WAIT:
            self._pictures[self.mode.name] = picture_of(
                self.shell, self.game, self.mode, self._request(self.mode)
            )
        return is_due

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
        if event.is_key("TAB") or event.is_button("leftshoulder", "rightshoulder"):
            here = self.headings[self.focus.row if isinstance(self.focus, Cell) else self.selected]
            step = -1 if event.shift or event.name == "leftshoulder" else 1
            self.focus = Cell(self.headings.index(cycled(list(dict.fromkeys(self.headings)), here, step)))
        elif event.nav == "right" and in_list:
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
            options = [("→", "options")] * bool(self.mode.choices)
            return [("ENTER", "play"), *options, *[("TAB", "next group")] * self._is_grouped]
        return [("ENTER", "play"), *[("← →", "change")] * (self.focus != PLAY)]

    def draw_body(self, canvas: Canvas) -> None:
        if isinstance(self.focus, Cell) and not self.by_pointer:
            self.selected = min(self.focus.row, len(self.modes) - 1)
        count = len(self.headings)
        listed, detail = self.split(self.body, 0.47, min(count * (ROW_HEIGHT + ROW_GAP) / self.body.h, 0.42))
        height = min(max(int(listed.h + ROW_GAP) // count - ROW_GAP, SHORT_ROW_HEIGHT), ROW_HEIGHT)
        gutter = GUTTER * self._is_grouped
        rows = dict(
            self.rows(
                canvas,
                Box(listed.x + gutter, listed.y, listed.w - gutter, listed.h),
                len(self.headings),
                height,
            )
        )
        for heading, group in groupby(rows, self.headings.__getitem__) if gutter else ():
            shown = list(group)
            box = Box(listed.x, rows[shown[0]].y, gutter - ROW_GAP, rows[shown[-1]].bottom - rows[shown[0]].y)
            color = accent_of(self.game) if self.selected in shown else theme.LABEL
            canvas.panel(box, theme.BOARD, None, radius=4)
            canvas.rect((box.right - 3, box.y, 3, box.h), color, 1 if self.selected in shown else 0.3)
            canvas.text(heading.upper(), box.x + 6, box.y + height // 2, color, font=NARROW, width=box.w - 12)
        for row, box in rows.items():
            if row < len(self.modes):
                self._draw_row(canvas, row, box)
            else:
                page = self.game.parts_of("menu")[row - len(self.modes)]
                ink = self.pen.plate(box, self.spot(Cell(row), box, partial(self._open, page)))
                self.pen.text(page.title.upper(), box.x + 16, box.cy, ink, align="left", width=box.w - 52)
                canvas.text("▶", box.right - 10, box.cy, ink, align="right")
        self._draw_detail(canvas, detail, self.mode)

    def _emblem(self) -> tuple[str, str]:
        return "", accent_of(self.game)

    def _list(self) -> None:
        groups = self.game.groups()
        self.modes = [mode for modes in groups.values() for mode in modes]
        self.headings = [title for title, modes in groups.items() for _ in modes]
        """That of each row: the modes, and then the game's pages."""
        self.headings += [MORE] * len(self.game.parts_of("menu"))
        self._is_grouped = len(set(self.headings)) > 1 and bool(self.game.parts_of("group"))

    def _draw_row(self, canvas: Canvas, row: int, box: Box) -> None:
        mode, look = self.modes[row], self.spot(Cell(row), box, partial(self._choose, row))
        self.pen.plate(box, look)
        if row == self.selected:
            draw_selection(canvas, box)
        best, y = self._best(mode), box.cy - 11 if box.h >= TWO_LINES else box.cy
        note = value_words(self.mods.registry, best) if best else "MOD" if mode.owner else ""
        color, room = (
            theme.TEXT if row == self.selected else theme.LABEL,
            box.w - 36 - min(8 * len(note), 104),
        )
        self.pen.text(mode.title.upper(), box.x + 16, y, color, align="left", width=room)
        canvas.text(note, box.right - 12, y, theme.GOLD, font=NARROW, align="right", width=104)
        if box.h >= TWO_LINES:
            color = theme.LABEL if look.focused else theme.DIM
            canvas.text(mode.blurb, box.x + 16, box.cy + 11, color, font=NARROW, width=box.w - 28)

    def _draw_detail(self, canvas: Canvas, detail: Box, mode: Mode) -> None:
        canvas.panel(detail, theme.BOARD)
        inside = detail.inset(16)
        self.pen.text(mode.title.upper(), inside.cx, inside.y + 14, accent_of(self.game), 24, width=inside.w)
        blurb = canvas.paragraph(
            mode.blurb, (inside.x, inside.y + 32, inside.w, 44), theme.LABEL, align="center"
        )
        play = Box(inside.x, inside.bottom - 44, inside.w, 44)
        rules = [rule for rule in mode.choices if self._values(mode, rule)]
        pitch = min(max(ROOM_FOR_CHOICES // max(len(rules), 1), 28), CHOICE_PITCH)
        pitch = min(pitch, int(inside.h - 148) // max(len(rules), 1))
        top = play.y - 4 - pitch * len(rules)
        for place, rule in enumerate(rules):
            name, value = choice_words(self.game, rule, self._picked(mode, rule))
            box = Box(inside.x, top + place * pitch, inside.w, pitch - 4)
            self.stepper(("rule", rule), box, name, value.upper(), partial(self._step, mode, rule))
        self._draw_best(canvas, mode, Box(inside.x, top - 34, inside.w, 30))
        y = inside.y + 40 + blurb
        if (room := Box(inside.x, y, inside.w, top - 38 - y)).h >= SMALLEST_PICTURE:
            self._draw_picture(canvas, mode, room)
        look = self.spot(PLAY, play, partial(self._play, mode))
        self.pen.plate(play, look, theme.GOOD)
        art.draw_icon(canvas, "play", play.cx - 44, play.cy, theme.GOOD)
        canvas.text("PLAY", play.cx - 22, play.cy, theme.TEXT if look.focused else theme.GOOD)

    def _draw_picture(self, canvas: Canvas, mode: Mode, room: Box) -> None:
        if image := self._pictures.get(mode.name):
            scale = min(room.w / image.width, room.h / image.height)
            frame = Box.around(
                room.cx, room.cy // 1, image.width * scale // 2 * 2, image.height * scale // 2 * 2
            )
            canvas.image(image, frame)
            canvas.panel(frame.inset(-2), None, radius=2)
        elif mode.name in self._pictures:
            draw_picture(self.shell, self.mods, canvas, room, self.game)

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
        self._pictures.pop(mode.name, None)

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
        self.focus = Cell(self.modes.index(mode))
        self.shell.start(self._request(mode))
