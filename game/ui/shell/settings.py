"""The settings screen. Its rows follow from the settings that have been declared."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.definition import Game
from game.engine.setting import Setting
from game.session.inputs import Pointer
from game.session.mods import ModManager
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.choices import cycled
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_footnote
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell.cards import draw_lent
from game.ui.shell.rebinding import RebindingScreen

ROW_HEIGHT, ROW_PITCH, HEADING_HEIGHT = 44, 50, 36
SLIDER_STEPS = 20
WIDEST_ROW, NOTE_HEIGHT, SMALLEST_PREVIEW = 636, 60, 190
COLUMNS = (("Sound", "Display"), ("Comfort",))


class SettingRows(MenuPage):
    """The settings of one group. Every change takes effect and is saved at once."""

    reflows = True

    def __init__(self, shell: Shell, group: str) -> None:
        super().__init__(shell)
        self.title, self._group = group.upper(), group
        self._tracks: dict[Setting[Any], tuple[Any, Box]] = {}
        self._dragged: Setting[Any] | None = None
        self._help = ""

    def keys(self) -> list[tuple[str, str]]:
        spot = self._declared_spots.get(self.focus)
        return [("← →", "change")] if spot and spot.adjust else super().keys()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            under = (
                each
                for each, (_, track) in self._tracks.items()
                if track.inset(-14).contains(pointer.x, pointer.y)
            )
            self._dragged = next(under, None)
        if (setting := self._dragged) is None or setting.limits is None:
            super().on_pointer(pointer)
        elif pointer.down:
            (self.focus, track), (low, high) = self._tracks[setting], setting.limits
            self._set(
                setting,
                low + round((pointer.x - track.x) / track.w * (high - low) / setting.step) * setting.step,
            )
        else:
            self._dragged = None
            self.shell.sound("menu.move")

    def draw_body(self, canvas: Canvas) -> None:
        listed, self._help = self.group(self._group), ""
        area = self.body.inset(max(self.body.w - WIDEST_ROW, 0) // 2, 0)._replace(h=self.body.h - NOTE_HEIGHT)
        for row, box in self.rows(canvas, area, len(listed), ROW_HEIGHT):
            self.draw_setting(Cell(row), box, listed[row])
        self.draw_note(canvas)

    def group(self, name: str) -> list[Setting[Any]]:
        """The settings that are listed under a heading."""
        return [each for each in self.settings.declared.values() if each.group == name]

    def draw_setting(self, id: Any, box: Box, setting: Setting[Any]) -> None:
        """A switch, a choice or a slider."""
        value = self.settings[setting.key]
        if isinstance(value, bool):
            self.switch(id, box, setting.label, value, partial(self.settings.set, setting.key, not value))
        elif setting.limits and not setting.choices:
            self._draw_slider(id, box, setting, *setting.limits)
        else:
            self.stepper(
                id, box, setting.label, str(value).upper(),
                lambda step: self.settings.set(setting.key, cycled(setting.choices, value, step)),
            )  # fmt: skip
        self._help = setting.help if self.focus == id else self._help

    def draw_note(self, canvas: Canvas) -> None:
        """Explains the row in focus."""
        draw_footnote(canvas, self.body, self._help or f"You can also edit {self.settings.path}")

    def _draw_slider(self, id: Any, box: Box, setting: Setting[Any], low: float, high: float) -> None:
        pen, value = self.pen, self.settings[setting.key]
        look = self.spot(id, box, adjust=lambda step: self._set(setting, value + step * setting.step))
        track = Box(box.right - 268, box.cy - 8, 200, 16)
        self._tracks[setting] = id, track
        ink = pen.plate(box, look)
        pen.text(
            setting.label, box.x + 16, box.cy, ink, align="left", narrow=True, width=track.x - box.x - 24
        )
        for step in range(SLIDER_STEPS):
            is_lit = low + (high - low) * step / SLIDER_STEPS < value
            color = theme.BORDER if not is_lit else theme.ACCENT if look.focused else theme.LABEL
            pen.canvas.rect((track.x + step * 10, track.y, 8, track.h), color)
        pen.text(f"{value:g}" if value or low else "OFF", box.right - 16, box.cy, align="right", narrow=True)

    def _set(self, setting: Setting[Any], value: float) -> None:
        low, high = setting.limits or (value, value)
        value = type(setting.default)(round(min(max(value, low), high), 6))
        if value != self.settings[setting.key]:
            self.settings.set(setting.key, value)


class SettingsScreen(SettingRows):
    """The arcade's own settings, and the way to every other page of them. `playing` is the game beneath, if any."""

    def __init__(self, shell: Shell, mods: ModManager, playing: Game | None = None) -> None:
        super().__init__(shell, "Settings")
        self._mods, self._playing = mods, playing
        self.settings.create_file()

    def update(self, seconds: float) -> bool:
        # Some games are silent, and there must be something to hear while the music's volume is set.
        is_silent = self._playing is not None and not self._playing.tune
        self.tune = "menu.tune" if self.focus == "music_volume" and is_silent else None
        return False

    def draw_body(self, canvas: Canvas) -> None:
        self._help = ""
        room = self.body._replace(y=self.body.y - 8, h=self.body.h + 8 - NOTE_HEIGHT)
        left, right = self.split(room, 0.49)
        if right.x == left.x:
            row = self._draw_pages(self._draw_groups(left, COLUMNS[0] + COLUMNS[1]))
        else:
            self._draw_pages(self._draw_groups(left, COLUMNS[0]))
            row = self._draw_groups(right, COLUMNS[1])
        if room.bottom - row.y >= SMALLEST_PREVIEW:
            row = self._draw_heading(row, "Preview")
            self._draw_preview(canvas, row._replace(h=room.bottom - row.y))
        self.draw_note(canvas)

    def _pages(self) -> dict[str, Callable[[], Page]]:
        shell, games = self.shell, self._mods.registry.games.values()
        playing = self._playing.name if self._playing else ""
        pages: dict[str, Callable[[], Page]] = {
            "Keys and buttons": partial(RebindingScreen, shell, self._mods, playing)
        }
        for part in (part for game in games for part in game.parts_of("settings")):
            pages[part.title] = partial(lambda part: part.load()(shell), part)
        groups = {each.group for each in self._mods.registry.settings if each.group}
        return pages | {group: partial(SettingRows, shell, group) for group in sorted(groups)}

    def _draw_groups(self, column: Box, groups: tuple[str, ...]) -> Box:
        """Returns the row after the last."""
        row = column._replace(h=ROW_HEIGHT)
        for group in groups:
            row = self._draw_heading(row, group)
            for setting in self.group(group):
                self.draw_setting(setting.key, row, setting)
                row = row.moved(0, ROW_PITCH)
        return row

    def _draw_pages(self, row: Box) -> Box:
        pages, row = self._pages(), self._draw_heading(row, "More")
        per_row = max(-(-len(pages) // 2), 1)
        width = (row.w + 6) / per_row
        for place, (name, page) in enumerate(pages.items()):
            box = Box(row.x + place % per_row * width, row.y + place // per_row * ROW_PITCH, width - 6, row.h)
            ink = self.pen.plate(box, self.spot(("page", name), box, partial(self._open, page)))
            self.pen.text(name, box.x + 16, box.cy, ink, align="left", narrow=True, width=box.w - 48)
            self.pen.text("▶", box.right - 14, box.cy, ink, align="right")
        return row.moved(0, ROW_PITCH * -(-len(pages) // per_row))

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.BOARD)
        games = [*filter(None, [self._playing]), *self._mods.registry.games.values()]
        for part in [part for game in games for part in reversed(game.parts_of("preview"))][:1]:
            draw_lent(self.shell, self._mods, canvas, box, part)

    def _draw_heading(self, row: Box, text: str) -> Box:
        pen, y, end = self.pen, row.y + HEADING_HEIGHT / 2, row.x + 16 + fonts.measure(text)
        pen.text(text.upper(), row.x + 4, y, pen.accent, align="left")
        pen.canvas.rect((end, y - 1, row.right - end, 2), theme.BORDER)
        return row.moved(0, HEADING_HEIGHT)

    def _open(self, page: Callable[[], Page]) -> None:
        self.shell.push(page())
