"""Drawing in the Panel Pals style, in the pack's font."""

from collections.abc import Sequence

from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.studio import Studio, paint_character
from game.ui.kit import fonts
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.easing import clamp
from game.ui.kit.fonts import NARROW, PIXEL, Font
from game.ui.kit.geometry import Area, Box
from game.ui.kit.page import HEIGHT, WIDTH, Look

GOLD = "#ffd83c"
RIM = "#d8d0ff"
LABEL = "#b8b0f8"
BUTTON = "#5a48d0"
LOCKED = "#3c3470"
GOOD = "#6cf080"
ALARM = "#ff4860"
LINE = 22
# A pack's font is drawn at a multiple of its own size, unless that overshoots by more than this.
_MOST_OVERSHOOT = 1.35


class Pen:
    """A canvas together with the art in force."""

    def __init__(self, canvas: Canvas, studio: Studio) -> None:
        self.canvas, self.studio, self.pack = canvas, studio, studio.pack

    def face(self, size: int = 16, *, narrow: bool = False) -> tuple[int, Font]:
        """The size and font to draw with."""
        if self.studio.font is None:
            return size, NARROW if narrow else PIXEL
        own = self.pack.entries["font"].size
        crisp = max(round(size / own), 1) * own
        return crisp if crisp <= size * _MOST_OVERSHOOT else size, self.studio.font

    def text(
        self,
        text: object,
        x: float,
        y: float,
        color: str = WHITE,
        size: int = 16,
        *,
        align: Align = "center",
        width: float = WIDTH,
        narrow: bool = False,
        outline: str | None = None,
        alpha: float = 1.0,
    ) -> None:
        """One line. One that is too wide gets smaller, then narrower, and only then is cut."""
        while size > 16 and fonts.measure(str(text), *self.face(size)) > width:
            size -= 8
        face = self.face(size, narrow=narrow or fonts.measure(str(text), *self.face(size)) > width)
        self.canvas.text(text, x, y, color, *face, align=align, width=width, outline=outline, alpha=alpha)

    def lines(self, text: str, width: float, *, narrow: bool = True) -> tuple[str, ...]:
        """Text wrapped to a width."""
        return fonts.wrap(text[:600], width, *self.face(narrow=narrow))

    def paragraph(self, text: str, area: Area, color: str = WHITE, align: Align = "center") -> None:
        """Running text."""
        self.canvas.paragraph(text, area, color, *self.face(narrow=True), align=align)

    def plate(self, box: Box, rim: str = RIM) -> None:
        """A dark window."""
        self.canvas.art(chrome.plate, box, int(box.w), int(box.h), rim)

    def key(self, box: Box, color: str) -> None:
        """A raised key with nothing on it."""
        self.canvas.art(chrome.button, box, int(box.w), int(box.h), color)

    def button(self, box: Box, text: str, look: Look, color: str = BUTTON) -> None:
        """A key with a label. The one in focus is gold."""
        box = box.moved(0, 2 * look.pressed)
        self.key(box, GOLD if look.focused else color)
        self.text(text, box.cx, box.cy - 1, INK if look.focused else WHITE, width=box.w - 16)

    def meter(self, box: Box, share: float, color: str) -> None:
        """A bar that is `share` full."""
        self.canvas.rect(box, INK)
        self.canvas.rect(box.inset(2), LOCKED)
        filled = box.inset(2)._replace(w=round((box.w - 4) * clamp(share) / 2) * 2)
        self.canvas.rect(filled, color)
        self.canvas.rect(filled._replace(h=2), WHITE, 0.5)

    def stars(self, count: int, x: float, y: float, step: int = 18) -> None:
        """A row of stars around a point."""
        for number in range(count):
            self.canvas.art(chrome.star, Box.around(x + (number - (count - 1) / 2) * step, y, 22, 22))

    def panel(self, letter: str, area: Area, tint: str = WHITE, alpha: float = 1.0) -> None:
        """A panel at rest."""
        self.canvas.art(ArtPack.panel, area, self.pack, letter, tint=tint, alpha=alpha)

    def character(self, turn: int, pose: Pose, box: Box, tint: str = WHITE) -> None:
        """A friend."""
        self.canvas.picture(paint_character, box, self.pack, turn, pose, tint=tint)

    def legend(self, pairs: Sequence[tuple[str, str]]) -> None:
        """Keys and what they do, on a strip along the foot of the screen."""
        face, window, y = self.face(narrow=True), self.canvas.window, HEIGHT - 13
        words = [(f"{key} ", f"{does}   ") for key, does in pairs]
        width = sum(fonts.measure(key + does, *face) for key, does in words) - fonts.measure("   ", *face)
        x = (WIDTH - width) // 2
        self.canvas.rect(Box.around(window.cx, y, min(width + 32, window.w), 26), INK, 0.85)
        for key, does in words:
            for text, color in ((key, GOLD), (does, WHITE)):
                self.canvas.text(text, x, y, color, *face)
                x += fonts.measure(text, *face)
