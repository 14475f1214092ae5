"""The viewer's two bars: buttons along the top, and the transport and scrub bar along the bottom."""

from collections.abc import Sequence
from functools import partial

from game.engine.clock import clock_text
from game.session.playback import Playback
from game.ui.kit import art, fonts, theme
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.surface import Action
from game.ui.kit.view import Tool

BAR_HEIGHT = 36
BUTTON_HEIGHT = 28
TRACK_LEFT, RIGHT_OF_TRACK = 280, 160
KEY_HINTS = (("SPACE", "pause"), ("← →", "step"), ("COMMA PERIOD", "tick"), ("↑ ↓", "speed"), ("H", "hide"))
PAD_HINTS = (("A", "pause"), ("← →", "step"), ("LB RB", "tick"), ("↑ ↓", "speed"))
MARK_HINTS = ((("BRACKETLEFT BRACKETRIGHT", "marks"),), (("LT RT", "marks"),))
SPEED_NAMES = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


class Bars:
    """Draws on a page, and declares its buttons there."""

    def __init__(self, page: Page, playback: Playback, tools: Sequence[Tool]) -> None:
        self._page, self._playback, self._tools = page, playback, tools

    @property
    def marks(self) -> list[int]:
        """The ticks that tools have flagged."""
        return sorted({tick for tool in self._tools for tick in tool.marks})

    def draw_top(self, take_over: Action, show_menu: Action) -> None:
        """The way back, the keys, and what can be done with this moment."""
        page, canvas, uses_pad = self._page, self._page.pen.canvas, self._page.shell.uses_pad
        label = page.settings.key_label
        bar = Box(canvas.window.x, canvas.window.y, canvas.window.w + 1, BAR_HEIGHT)
        canvas.rect(bar, theme.PAGE, 0.92)
        back = Box(8, bar.cy - BUTTON_HEIGHT / 2, _width("←", "BACK"), BUTTON_HEIGHT)
        page.chip(back, "←", "BACK", page.back)
        buttons = [
            ("T", "TAKE OVER", take_over),
            *((tool.key, tool.label.upper(), tool.activate) for tool in self._tools[:2]),
        ]
        buttons = [(label(key) * (not uses_pad), text, action) for key, text, action in buttons]
        right = page.pen.size[0] - 2.0
        for key, text, action in reversed([*buttons, ("START" if uses_pad else "ENTER", "MORE", show_menu)]):
            right -= _width(key, text) + 6
            page.chip(back._replace(x=right, w=_width(key, text)), key, text, action)
        if not self._playback.is_loaded:
            news = f"LOADING {100 * self._playback.loaded // max(self._playback.end, 1):2}%"
            canvas.text(news, right - 12, bar.cy, theme.GOLD, font=NARROW, align="right")
            right -= fonts.measure(news, font=NARROW) + 12
        x = back.right + 16
        for key, does in (
            *(MARK_HINTS[uses_pad] if self.marks else ()),
            *(PAD_HINTS if uses_pad else KEY_HINTS),
        ):
            key = key if uses_pad else " ".join(map(label, key.split()))
            if x + (width := fonts.measure(f"{key} {does}", font=NARROW)) < right - 6:
                canvas.text(key, x, bar.cy, theme.LABEL, font=NARROW)
                canvas.text(does, x + width, bar.cy, theme.DIM, font=NARROW, align="right")
            x += width + 16

    def draw_bottom(self) -> Box:
        """The transport, the time and the scrub bar. Returns the scrub bar's track."""
        page, pen, canvas, playback = self._page, self._page.pen, self._page.pen.canvas, self._playback
        bar = Box(canvas.window.x, canvas.window.bottom - BAR_HEIGHT, canvas.window.w + 1, BAR_HEIGHT + 1)
        canvas.rect(bar, theme.PAGE, 0.92)
        y = bar.y + BAR_HEIGHT / 2
        transport: list[tuple[str, Action]] = [
            ("move back", partial(playback.step_move, -1)),
            ("tick back", partial(playback.step_tick, -1)),
            ("pause" if playback.playing else "play", playback.toggle),
            ("tick on", partial(playback.step_tick, 1)),
            ("move on", partial(playback.step_move, 1)),
        ]
        for place, (icon, action) in enumerate(transport):
            box = Box(8 + place * 36, y - BUTTON_HEIGHT / 2, 34, BUTTON_HEIGHT)
            ink = pen.plate(box, page.click_area(box, action))
            art.draw_icon(canvas, icon, box.cx, box.cy, theme.ACCENT if place == 2 else ink)
        width = pen.size[0]
        now, end = playback.on_the_clock(playback.now), playback.on_the_clock(playback.end)
        canvas.text(clock_text(now), TRACK_LEFT - 16, y, theme.TEXT, font=NARROW, align="right")
        canvas.text(
            clock_text(end, hundredths=False), width - RIGHT_OF_TRACK + 16, y, theme.LABEL, font=NARROW
        )
        speed = Box(width - 80, y - BUTTON_HEIGHT / 2, 72, BUTTON_HEIGHT)
        ink = pen.plate(speed, page.click_area(speed, partial(playback.change_speed, 1, wrap=True)))
        pen.label(
            f"×{SPEED_NAMES.get(playback.speed, playback.speed)}",
            speed,
            ink if playback.speed == 1 else theme.GOLD,
        )
        track = Box(TRACK_LEFT, y - 3, width - RIGHT_OF_TRACK - TRACK_LEFT, 6)
        self.draw_track(track)
        for tick in self.marks:
            flag = Box.around(self._x_of(track, tick), y - 11, 8, 8)
            canvas.rect(flag, theme.DANGER)
            canvas.rect((flag.cx - 1, flag.bottom, 2, 10), theme.DANGER)
            page.click_area(flag.inset(-3), partial(playback.show, tick))
        canvas.panel(Box.around(self._x_of(track, playback.now), y, 8, 20), theme.TEXT, None, radius=2)
        return track

    def draw_track(self, track: Box) -> None:
        """How far the replay has loaded and played, and how far any tool has worked."""
        canvas = self._page.pen.canvas
        canvas.rect(track, theme.PANEL)
        canvas.rect(track._replace(w=self._x_of(track, self._playback.loaded) - track.x), theme.BORDER)
        canvas.rect(track._replace(w=self._x_of(track, self._playback.now) - track.x), theme.ACCENT)
        for tool in self._tools:
            if tool.progress is not None:
                canvas.rect((track.x, track.bottom + 3, round(track.w * tool.progress), 3), theme.GOLD)

    def _x_of(self, track: Box, tick: int) -> float:
        return round(track.x + track.w * min(tick / max(self._playback.end, 1), 1))


def _width(key: str, text: str) -> float:
    return fonts.measure(f"{key} {text}".strip(), font=NARROW) + 20
