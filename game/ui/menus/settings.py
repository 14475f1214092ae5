"""The settings screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.front import fronts_of
from game.ui.geometry import Box
from game.ui.inputs import Pointer
from game.ui.menus.page import BODY, Page, draw_switch
from game.ui.menus.rebinding import RebindingScreen
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

COLUMN_WIDTH = 436
ROW_HEIGHT, ROW_PITCH, HEADING_HEIGHT = 44, 50, 36
VOLUME_STEP = 5
NOTE = Box(BODY.x, BODY.bottom - 52, BODY.w, 52)
# Each setting's label, and the line that explains it.
WORDS = {
    "music_volume": ("Music", "How loud the tunes are."),
    "effects_volume": ("Effects", "How loud moves, clears and menus are."),
    "fullscreen": ("Full screen", "F11 does the same anywhere."),
    "ghost": ("Ghost piece", "Shows where the falling piece will land."),
    "touch_buttons": ("On-screen buttons", "Buttons under the board, for a touch screen or a mouse."),
    "reduced_motion": ("Reduce motion", "Leaves out shakes, slides and moving decoration."),
    "reduced_flashing": ("Reduce flashing", "Leaves out blinks and flashes."),
    "color_blind": ("Colour-blind palette", "Colours that do not rely on telling red from green."),
    "patterns": ("Patterns on pieces", "Gives each kind of piece a mark of its own."),
}
GROUPS = (
    (("SOUND", ("music_volume", "effects_volume")), ("DISPLAY", ("fullscreen", "ghost", "touch_buttons"))),
    (("COMFORT", ("reduced_motion", "reduced_flashing", "color_blind", "patterns")),),
)


class SettingsScreen(Page):
    """Every change takes effect and is saved at once."""

    title = "SETTINGS"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pages: list[tuple[str, Callable[[], Screen]]] = [
            ("Keys and buttons", partial(RebindingScreen, app))
        ]
        for front in fronts_of(*app.registry.games.values()):
            self._pages += [page for page in front.settings_pages(app) if page[0] not in dict(self._pages)]
        app.settings.create_file()
        self._tracks: dict[str, Box] = {}
        self._dragged = ""

    def update(self, seconds: float) -> bool:
        # Some screens are silent, and there must be something to hear while the music's volume is set.
        beneath = next((each.tune for each in reversed(self.app.screens[:-1]) if each.tune is not None), "")
        self.tune = "menu.tune" if self.focus == "music_volume" and not beneath else None
        return False

    def hints(self) -> list[tuple[str, str]]:
        return [("← →", "change")] if self.focus in self._tracks else super().hints()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            under = (
                name
                for name, track in self._tracks.items()
                if track.inset(-14).contains(pointer.x, pointer.y)
            )
            self._dragged = next(under, "")
        if not self._dragged:
            super().on_pointer(pointer)
            return
        name, track = self._dragged, self._tracks[self._dragged]
        self.focus, self._dragged = name, name if pointer.down else ""
        if pointer.down:
            self._set_volume(name, round((pointer.x - track.x) / track.w * 100 / VOLUME_STEP) * VOLUME_STEP)
        else:
            self.app.sound("menu.move")

    def draw_body(self, canvas: Canvas) -> None:
        for x, groups in zip((BODY.x, BODY.right - COLUMN_WIDTH), GROUPS, strict=True):
            row = Box(x, BODY.y - 8, COLUMN_WIDTH, ROW_HEIGHT)
            for heading, names in groups:
                row = _draw_heading(canvas, row, heading)
                for name in names:
                    (self._draw_volume if name.endswith("volume") else self._draw_switch)(canvas, row, name)
                    row = row.moved(0, ROW_PITCH)
            if x == BODY.x:
                self._draw_pages(canvas, _draw_heading(canvas, row, "CONTROLS"))
            else:
                self._draw_preview(canvas, _draw_heading(canvas, row, "PREVIEW"))
        canvas.panel(NOTE, theme.BOARD, None)
        note = WORDS[self.focus][1] if isinstance(self.focus, str) and self.focus in WORDS else ""
        note = note or f"You can also edit {self.app.settings.path}"
        canvas.text(note, NOTE.cx, NOTE.cy, theme.LABEL, font=NARROW, align="center", width=NOTE.w - 24)

    def _draw_label(self, canvas: Canvas, box: Box, text: str, focused: bool) -> None:
        canvas.text(
            text, box.x + 16, box.cy, theme.TEXT if focused else theme.LABEL, font=NARROW, width=box.w - 48
        )

    def _draw_switch(self, canvas: Canvas, box: Box, name: str) -> None:
        is_on = getattr(self.app.settings, name)
        look = self.spot(name, box, partial(self.app.settings.set, name, not is_on))
        widgets.plate(canvas, box, look)
        self._draw_label(canvas, box, WORDS[name][0], look.focused)
        draw_switch(canvas, box, is_on)

    def _draw_volume(self, canvas: Canvas, box: Box, name: str) -> None:
        volume = getattr(self.app.settings, name)
        look = self.spot(name, box, adjust=lambda step: self._set_volume(name, volume + step * VOLUME_STEP))
        widgets.plate(canvas, box, look)
        self._draw_label(canvas, box, WORDS[name][0], look.focused)
        track = self._tracks[name] = Box(box.right - 268, box.cy - 8, 200, 16)
        for step in range(0, 100, VOLUME_STEP):
            color = theme.BORDER if step >= volume else theme.ACCENT if look.focused else theme.LABEL
            canvas.rect((track.x + step * 2, track.y, 8, track.h), color)
        canvas.text(volume or "OFF", box.right - 16, box.cy, theme.TEXT, font=NARROW, align="right")

    def _draw_pages(self, canvas: Canvas, row: Box) -> None:
        per_row = max(-(-len(self._pages) // 2), 1)
        width = (row.w + 6) / per_row
        for place, (name, page) in enumerate(self._pages):
            box = Box(row.x + place % per_row * width, row.y + place // per_row * ROW_PITCH, width - 6, row.h)
            look = self.spot(("page", name), box, partial(self._open, page))
            widgets.plate(canvas, box, look)
            self._draw_label(canvas, box, name, look.focused)
            canvas.text(
                "▶", box.right - 14, box.cy, theme.ACCENT if look.focused else theme.DIM, align="right"
            )

    def _draw_preview(self, canvas: Canvas, row: Box) -> None:
        box = row._replace(h=NOTE.y - 8 - row.y)
        canvas.panel(box, theme.BOARD)
        for front in fronts_of(*self.app.registry.games.values()):
            if front.draw_sample(self.app, canvas, box):
                break

    def _open(self, page: Callable[[], Screen]) -> None:
        self.app.push(page())

    def _set_volume(self, name: str, volume: int) -> None:
        if (volume := min(max(volume, 0), 100)) != getattr(self.app.settings, name):
            self.app.settings.set(name, volume)


def _draw_heading(canvas: Canvas, row: Box, text: str) -> Box:
    canvas.text(text, row.x + 4, row.y + HEADING_HEIGHT / 2, theme.GOLD, font=NARROW)
    return row.moved(0, HEADING_HEIGHT)
