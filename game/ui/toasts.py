"""Short messages that lie over every screen for a while."""

from dataclasses import dataclass

from game.ui import fonts, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.screen import WIDTH

MOST_TOASTS = 4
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
    """The messages on show, oldest first. `pinned` stays until it is cleared."""

    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.pinned = ""

    def add(self, text: str, color: str) -> None:
        """Shows a message for long enough to read it."""
        others = [toast for toast in self.shown if toast.text != text][1 - MOST_TOASTS :]
        self.shown = [*others, Toast(text, color, SECONDS + min(len(text), 200) * SECONDS_PER_CHARACTER)]

    def update(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        count = len(self.shown)
        for toast in self.shown:
            toast.seconds -= seconds
        self.shown = [toast for toast in self.shown if toast.seconds > 0]
        return len(self.shown) != count

    def draw(self, canvas: Canvas) -> None:
        """Draws them down from the top of the window."""
        y = canvas.window.y + 10
        pinned = [Toast(self.pinned, theme.DANGER, 0)] if self.pinned else []
        for toast in [*pinned, *self.shown]:
            lines = fonts.wrap(toast.text[:1000], WIDEST)[:MOST_LINES]
            width = max(fonts.measure(line, font=fonts.NARROW) for line in lines)
            box = Box((WIDTH - width) // 2 - 16, y, width + 32, len(lines) * 22 + 16)
            canvas.panel(box, theme.mix(theme.PANEL, toast.color, 0.12), toast.color)
            canvas.paragraph(toast.text, (box.x + 16, box.y + 8, WIDEST, len(lines) * 22))
            y = box.bottom + 6
