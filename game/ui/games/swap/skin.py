"""The Panel Pals style, in the pack's font."""

from collections.abc import Sequence

from game.ui.games.swap.art import chrome
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK, WHITE, darker
from game.ui.games.swap.studio import paint_character, studio_of
from game.view import Area, Box, Canvas, Font, Look, Shell, Skin, easing, fonts

GOLD = "#ffd83c"
RIM = "#d8d0ff"
LABEL = "#b8b0f8"
BUTTON = "#5a48d0"
LOCKED = "#3c3470"
CLEARED = "#28a068"
GOOD = "#6cf080"
ALARM = "#ff4860"
LINE = 22
NARROWEST_FIGURES = 96
AT_REST = Look()
# A pack's font is drawn at a multiple of its own size, unless that overshoots by more than this.
_MOST_OVERSHOOT = 1.35


class PalsSkin(Skin):
    """Raised keys and dark windows, together with the art in force."""

    ink, soft, accent, gold, good, bad = WHITE, LABEL, GOOD, GOLD, GOOD, ALARM
    dialog_width, dialog_margin, dialog_heading, row_height, row_gap = 288, 16, 76, 44, 8
    narrow_labels = False
    veil = 0.6

    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        super().__init__(canvas, shell)
        self.studio = studio_of(shell)
        self.pack = self.studio.pack

    def face(self, size: int = 16, *, narrow: bool = False) -> tuple[int, Font]:
        if self.studio.font is None:
            return super().face(size, narrow=narrow)
        own = self.pack.entries["font"].size
        crisp = max(round(size / own), 1) * own
        return crisp if crisp <= size * _MOST_OVERSHOOT else size, self.studio.font

    def title(self, text: str) -> None:
        self.text(text, self.size[0] / 2, 48, size=32, outline=INK, width=self.size[0] - 320)

    def figure(self, value: object, x: float, y: float, color: str, width: float) -> None:
        """A number. In a narrow box it keeps its height, in the narrow font."""
        narrow = self.face(24, narrow=True)
        if width < NARROWEST_FIGURES and fonts.measure(str(value), *narrow) <= width:
            self.canvas.text(value, x, y, color, *narrow, align="center")
        else:
            self.text(value, x, y, color, 24, width=width)

    def plate(self, box: Box, look: Look = AT_REST, color: str = "") -> str:
        color = darker(GOLD, 0.2) if look.pressed else GOLD if look.focused else color or BUTTON
        self.canvas.art(chrome.button, box, int(box.w), int(box.h), color)
        return INK if look.focused else WHITE

    def button(self, box: Box, text: str, look: Look = AT_REST, color: str = "", note: str = "") -> None:
        """Here `color` fills the plate, so the label cannot have it too."""
        ink = self.plate(box, look, color)
        self.text(text, box.cx, box.cy - 9 * bool(note), ink, width=box.w - 16)
        self.text(note, box.cx, box.cy + 11, ink, narrow=True, width=box.w - 8)

    def box(self, box: Box, rim: str = RIM) -> None:
        self.canvas.art(chrome.plate, box, int(box.w), int(box.h), rim)

    def card(self, box: Box, title: str, color: str = "") -> None:
        if self.veil:
            self.canvas.rect(self.canvas.window, INK, self.veil)
        self.box(box, color or WHITE)
        self.text(title, box.cx, box.y + 44, color, 24, width=box.w - 24, outline=INK)

    def meter(self, box: Box, share: float, color: str = "") -> None:
        self.canvas.rect(box, INK)
        self.canvas.rect(box.inset(2), LOCKED)
        filled = box.inset(2)._replace(w=round((box.w - 4) * easing.clamp(share) / 2) * 2)
        self.canvas.rect(filled, color or self.accent)
        self.canvas.rect(filled._replace(h=2), WHITE, 0.5)

    def stars(self, count: int, x: float, y: float, step: int = 18) -> None:
        side, step = (44, 48) if step > 24 else (22, step)  # A result's are twice the size.
        for number in range(count):
            self.canvas.art(chrome.star, Box.around(x + (number - (count - 1) / 2) * step, y, side, side))

    def hints(self, pairs: Sequence[tuple[str, str]], y: float = 0) -> None:
        y = y or self.size[1] - 13
        self.canvas.rect(Box.around(self.size[0] / 2, y, self.hints_width(pairs) + 32, 26), INK, 0.85)
        self.spell_hints(pairs, y, GOLD, WHITE)

    def panel(self, letter: str, area: Area, tint: str = WHITE, alpha: float = 1.0) -> None:
        """A panel at rest."""
        self.canvas.art(ArtPack.panel, area, self.pack, letter, tint=tint, alpha=alpha)

    def character(self, turn: int, pose: Pose, box: Box, tint: str = WHITE) -> None:
        """A friend."""
        self.canvas.picture(paint_character, box, self.pack, turn, pose, tint=tint)


class BoardSkin(PalsSkin):
    """In play a dialog lies within the well, and the friend goes on talking beside it."""

    veil = 0
