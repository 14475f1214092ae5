"""The viewer's two bars: buttons along the top, and the transport and scrub bar along the bottom."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.clock import clock_text
from game.ui import fonts, theme
from game.ui.canvas import Canvas
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.menus import art
from game.ui.screen import WIDTH

if TYPE_CHECKING:
    from game.ui.viewer.screen import ViewerScreen

BAR_HEIGHT = 36
BUTTON_HEIGHT = 28
TRACK_LEFT, TRACK_RIGHT = 280, WIDTH - 160
KEY_HINTS = (("SPACE", "pause"), ("← →", "step"), (", .", "tick"), ("↑ ↓", "speed"), ("H", "hide"))
PAD_HINTS = (("A", "pause"), ("← →", "step"), ("LB RB", "tick"), ("↑ ↓", "speed"))
MARK_HINTS = ((("[ ]", "marks"),), (("LT RT", "marks"),))
SPEED_NAMES = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


def draw_top(viewer: "ViewerScreen", canvas: Canvas) -> None:
    """The way back, the keys, and what can be done with this moment."""
    window = canvas.window
    bar = Box(window.x, window.y, window.w + 1, BAR_HEIGHT)
    canvas.rect(bar, theme.PAGE, 0.92)
    left = _button(viewer, canvas, 8, bar.cy, "←", "BACK", viewer.back)
    right = WIDTH - 8.0
    buttons = [
        ("T", "TAKE OVER", viewer.take_over),
        *((tool.key, tool.label.upper(), tool.activate) for tool in viewer.tools[:2]),
    ]
    for key, text, activate in reversed(
        [*buttons, ("START" if viewer.uses_pad else "ENTER", "MORE", viewer.show_menu)]
    ):
        key = "" if viewer.uses_pad and key != "START" else key
        right -= _button_width(key, text)
        _button(viewer, canvas, right, bar.cy, key, text, activate)
        right -= 6
    x = left + 16
    hints = (
        *(MARK_HINTS[viewer.uses_pad] if viewer.marks else ()),
        *(PAD_HINTS if viewer.uses_pad else KEY_HINTS),
    )
    for key, does in hints:
        if x + (width := fonts.measure(f"{key} {does}", font=NARROW)) < right:
            canvas.text(key, x, bar.cy, theme.LABEL, font=NARROW)
            canvas.text(does, x + width, bar.cy, theme.DIM, font=NARROW, align="right")
        x += width + 16


def draw_bottom(viewer: "ViewerScreen", canvas: Canvas) -> Box:
    """The transport, the time and the scrub bar. Returns the scrub bar's track."""
    window, playback = canvas.window, viewer.playback
    bar = Box(window.x, window.bottom - BAR_HEIGHT, window.w + 1, BAR_HEIGHT + 1)
    canvas.rect(bar, theme.PAGE, 0.92)
    y = bar.y + BAR_HEIGHT / 2
    transport: list[tuple[str, Callable[[], object]]] = [
        ("move back", partial(viewer.step_move, -1)),
        ("tick back", partial(viewer.step_tick, -1)),
        ("pause" if playback.playing else "play", viewer.toggle),
        ("tick on", partial(viewer.step_tick, 1)),
        ("move on", partial(viewer.step_move, 1)),
    ]
    for place, (icon, activate) in enumerate(transport):
        box = Box(8 + place * 36, y - BUTTON_HEIGHT / 2, 34, BUTTON_HEIGHT)
        color = _plate(viewer, canvas, box, activate)
        art.draw_icon(canvas, icon, box.cx, box.cy, theme.ACCENT if place == 2 else color)
    now, end = playback.on_the_clock(playback.now), playback.on_the_clock(playback.end)
    canvas.text(clock_text(now), TRACK_LEFT - 16, y, theme.TEXT, font=NARROW, align="right")
    canvas.text(clock_text(end, hundredths=False), TRACK_RIGHT + 16, y, theme.LABEL, font=NARROW)
    speed = Box(WIDTH - 80, y - BUTTON_HEIGHT / 2, 72, BUTTON_HEIGHT)
    color = _plate(viewer, canvas, speed, partial(playback.change_speed, 1, wrap=True))
    text = f"×{SPEED_NAMES.get(playback.speed, playback.speed)}"
    canvas.text(text, speed.cx, y, color if playback.speed == 1 else theme.GOLD, align="center")
    track = Box(TRACK_LEFT, y - 3, TRACK_RIGHT - TRACK_LEFT, 6)
    draw_track(viewer, canvas, track)
    for tick in viewer.marks:
        flag = Box.around(_x_of(viewer, track, tick), y - 11, 8, 8)
        canvas.rect(flag, theme.DANGER)
        canvas.rect((flag.cx - 1, flag.bottom, 2, 10), theme.DANGER)
        viewer.click_area(flag.inset(-3), partial(viewer.show, tick))
    canvas.panel(Box.around(_x_of(viewer, track, playback.now), y, 8, 20), theme.TEXT, None, radius=2)
    return track


def draw_track(viewer: "ViewerScreen", canvas: Canvas, track: Box) -> None:
    """How far the replay has played, and how far any tool has worked."""
    canvas.rect(track, theme.BORDER)
    canvas.rect(track._replace(w=_x_of(viewer, track, viewer.playback.now) - track.x), theme.ACCENT)
    for tool in viewer.tools:
        if tool.progress is not None:
            canvas.rect((track.x, track.bottom + 3, round(track.w * tool.progress), 3), theme.GOLD)


def _x_of(viewer: "ViewerScreen", track: Box, tick: int) -> float:
    return round(track.x + track.w * min(tick / max(viewer.playback.end, 1), 1))


def _button_width(key: str, text: str) -> float:
    return fonts.measure(f"{key} {text}".strip(), font=NARROW) + 20


def _button(
    viewer: "ViewerScreen",
    canvas: Canvas,
    x: float,
    y: float,
    key: str,
    text: str,
    activate: Callable[[], object],
) -> float:
    box = Box(x, y - BUTTON_HEIGHT / 2, _button_width(key, text), BUTTON_HEIGHT)
    color = _plate(viewer, canvas, box, activate)
    canvas.text(key, box.x + 10, y, theme.GOLD, font=NARROW)
    canvas.text(text, box.right - 10, y, color, font=NARROW, align="right")
    return box.right


def _plate(viewer: "ViewerScreen", canvas: Canvas, box: Box, activate: Callable[[], object]) -> str:
    """Draws a button's box, and returns the colour for what is on it."""
    is_hovered = box.contains(*viewer.pointer_at)
    canvas.panel(
        box,
        theme.RAISED if is_hovered else theme.PANEL,
        theme.ACCENT if is_hovered else theme.BORDER,
        radius=4,
        thickness=1,
    )
    viewer.click_area(box, activate)
    return theme.TEXT if is_hovered else theme.LABEL
