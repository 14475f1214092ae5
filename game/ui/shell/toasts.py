"""Short messages that lie over every screen for a while."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.storage.runs import reason_text
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box

MOST_SHOWN = 3
MOST_WAITING = 20
MOST_LINES = 5
WIDEST = 840
SECONDS = 2.0
SECONDS_PER_CHARACTER = 0.05


@dataclass
class Toast:
    """A message and how long it has left."""

    text: str
    color: str
    seconds: float


class Toasts:
    """The messages on show and then those waiting their turn, oldest first. `pinned` stays until it is cleared."""

    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.pinned = ""

    def add(self, text: str, color: str) -> None:
        """Shows a message for long enough to read it."""
        others = [toast for toast in self.shown if toast.text != text]
        if len(others) >= MOST_SHOWN:
            # Faults wait to be read; mere news gives way.
            others = [toast for toast in others if toast.color == theme.DANGER][-MOST_WAITING:]
        self.shown = [*others, Toast(text, color, SECONDS + min(len(text), 200) * SECONDS_PER_CHARACTER)]

    def update(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        count = len(self.shown)
        for toast in self.shown[:MOST_SHOWN]:
            toast.seconds -= seconds
        self.shown = [toast for toast in self.shown if toast.seconds > 0]
        return len(self.shown) != count

    def draw(self, canvas: Canvas) -> None:
        """Draws them up from the bottom of the window, clear of where pieces enter."""
        y, widest = canvas.window.bottom - 2, min(WIDEST, canvas.window.w - 48)
        pinned = [Toast(self.pinned, theme.DANGER, 0)] if self.pinned else []
        for toast in [*pinned, *reversed(self.shown[:MOST_SHOWN])]:
            lines = fonts.wrap(toast.text[:1000], widest)[:MOST_LINES]
            width = max(fonts.measure(line, font=fonts.NARROW) for line in lines)
            height = len(lines) * 22 + 12
            box = Box((canvas.window.cx - width / 2) // 1 - 16, y - height, width + 32, height)
            canvas.panel(box, theme.mix(theme.PANEL, toast.color, 0.12), toast.color)
            canvas.paragraph(toast.text, (box.x + 16, box.y + 6, widest, len(lines) * 22))
            y = box.y - 4


def draw_strip(canvas: Canvas, text: str, color: str = theme.GOLD, drop: float = 0) -> None:
    """One line that stays, at the top of the window or `drop` beneath it."""
    width = min(fonts.measure(text, font=fonts.NARROW), WIDEST - 40, canvas.window.w - 40) + 32
    box = Box((canvas.window.cx - width / 2) // 1, canvas.window.y + 4 + drop, width, 30)
    canvas.panel(box, theme.mix(theme.PANEL, color, 0.12), color, radius=6)
    canvas.text(text, box.cx, box.cy, font=fonts.NARROW, align="center", width=width - 32)


def draw_reasons(canvas: Canvas, marks: Iterable[str], drop: float = 0) -> None:
    """Says why a run is not ranked, if it is not."""
    if reasons := reason_text(marks):
        draw_strip(canvas, f"Not ranked: {reasons}", theme.LABEL, drop)
