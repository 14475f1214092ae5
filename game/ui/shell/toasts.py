"""Short messages that lie over every screen for a while."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.storage.runs import reason_text
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box

MOST_NEWS, MOST_WAITING = 2, 20
MOST_LINES, LINE = 5, 20
WIDEST = 840
SECONDS, GLANCE_SECONDS = 2.0, 0.5
SECONDS_PER_CHARACTER = 0.05


@dataclass
class Toast:
    """A message, how long it needs, and how long it has been on show."""

    text: str
    color: str
    seconds: float
    seen: float = 0


class Toasts:
    """One shows at a time, in the strip that pages leave for their hints: the newest, and then any still unread.

    `shown` has them all, oldest first. `pinned` stays until it is cleared.
    """

    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.pinned = ""

    def add(self, text: str, color: str) -> None:
        """Shows a message for long enough to read it."""
        others = [toast for toast in self.shown if toast.text != text]
        # Faults wait to be read; mere news gives way.
        unread = [toast for toast in others if toast.color != theme.DANGER and toast.seen < GLANCE_SECONDS]
        others = [toast for toast in others if toast.color == theme.DANGER or toast in unread[-MOST_NEWS:]]
        seconds = SECONDS + min(len(text), 200) * SECONDS_PER_CHARACTER
        self.shown = [*others[-MOST_WAITING:], Toast(text, color, seconds)]

    def update(self, seconds: float) -> bool:
        """Returns whether one has gone."""
        for toast in self.shown[-1:]:
            toast.seen += seconds
            if toast.seen >= toast.seconds:
                self.shown.pop()
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draws at the bottom of the window, clear of where pieces enter."""
        y, widest = canvas.window.bottom - 2, min(WIDEST, canvas.window.w - 48)
        pinned = [Toast(self.pinned, theme.DANGER, 0)] if self.pinned else []
        for toast in [*pinned, *self.shown[-1:]]:
            waiting = 0 if toast in pinned else len(self.shown) - 1
            more = f"  +{waiting}" * bool(waiting)
            beside = fonts.measure(more, font=fonts.NARROW)
            lines = fonts.wrap(toast.text[:1000], widest - beside)[:MOST_LINES]
            width = max(fonts.measure(line, font=fonts.NARROW) for line in lines) + beside
            height = len(lines) * LINE + 10
            box = Box((canvas.window.cx - width / 2) // 1 - 16, y - height, width + 32, height)
            canvas.panel(box, theme.mix(theme.PANEL, toast.color, 0.12), toast.color)
            words = (box.x + 16, box.y + 5, widest - beside, len(lines) * LINE)
            canvas.paragraph(toast.text, words, spacing=LINE / 16)
            canvas.text(more, box.right - 14, box.cy, toast.color, font=fonts.NARROW, align="right")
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
