"""How widgets look. This is the dark pixel skin; a game subclasses it for another."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.easing import clamp
from game.ui.kit.fonts import NARROW, PIXEL, Font
from game.ui.kit.geometry import HEIGHT, WIDTH, Area, Box
from game.ui.kit.shell import Shell

LINE = 22
KEY, LIP = "#181e40", 3
UNDER_TINT = "#0a0a1c"  # Nearly black, since a warm colour over blue turns grey.
LONGEST_PARAGRAPH = 4000


class Look(NamedTuple):
    """How something that can be chosen should be drawn."""

    focused: bool = False
    pressed: bool = False


AT_REST = Look()


class Skin:
    """Draws in one style on one frame's canvas. A page or a view has the present one as `self.pen`."""

    size: tuple[float, float] = (WIDTH, HEIGHT)
    """The units that its pages and dialogs are laid out in."""
    snap = True
    """Whether to scale by halves only, as pixel art needs."""
    marks_first_focus = True
    """Whether the focus shows before any key has been pressed."""
    narrow_labels = True
    """Whether the names on rows, and the way back, are in the narrow font even where the wide one fits."""
    ink, soft, accent, gold, good, bad = (
        theme.TEXT,
        theme.LABEL,
        theme.ACCENT,
        theme.GOLD,
        theme.GOOD,
        theme.DANGER,
    )
    dialog_width, dialog_margin, dialog_heading, row_height, row_gap = 380, 28, 80, 48, 10

    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        self.canvas, self.shell = canvas, shell

    def face(self, size: int = 16, *, narrow: bool = False) -> tuple[int, Font]:
        """The size and font to draw with."""
        return size, NARROW if narrow else PIXEL

    def text(
        self,
        text: object,
        x: float,
        y: float,
        color: str = "",
        size: int = 16,
        *,
        align: Align = "center",
        width: float = WIDTH,
        narrow: bool = False,
        outline: str | None = None,
        alpha: float = 1.0,
    ) -> None:
        """One line. One that is too wide gets smaller, then narrower, and only then is cut."""
        line = str(text)[:LONGEST_PARAGRAPH]
        while size > 16 and fonts.measure(line, *self.face(size)) > width:
            size -= 8
        face = self.face(size, narrow=narrow or fonts.measure(line, *self.face(size)) > width)
        self.canvas.text(
            line, x, y, color or self.ink, *face, align=align, width=width, outline=outline, alpha=alpha
        )

    def label(self, text: object, box: Box, color: str = "") -> None:
        """One line in the middle of a box."""
        self.text(text, box.cx, box.cy, color, width=box.w)

    def title(self, text: str) -> None:
        """The heading of a page."""
        for drop, color in ((3, theme.mix(self.accent, theme.PAGE, 0.45)), (0, self.ink)):
            self.text(text, self.size[0] / 2, 47 + drop, color, 24, width=self.size[0] - 300)

    def lines(self, text: str, width: float, *, narrow: bool = True) -> tuple[str, ...]:
        """Text wrapped to a width."""
        return fonts.wrap(text[:LONGEST_PARAGRAPH], width, *self.face(narrow=narrow))

    def paragraph(self, text: str, area: Area, color: str = "", align: Align = "center") -> float:
        """Running text. Returns the height that it took."""
        return self.canvas.paragraph(text, area, color or self.ink, *self.face(narrow=True), align=align)

    def plate(self, box: Box, look: Look = AT_REST, color: str = "") -> str:
        """The box behind something that can be chosen. Returns the colour for words on it."""
        canvas, lit, radius = self.canvas, color or self.accent, 8 if box.h > 30 else 4
        if look.focused or look.pressed:
            canvas.panel(box, theme.mix(UNDER_TINT, lit, 0.42 if look.pressed else 0.28), lit, radius=radius)
        else:
            face = theme.mix(UNDER_TINT, color, 0.19) if color else KEY
            canvas.panel(box, theme.mix(face, "#000000", 0.45), None, radius=radius)
            canvas.panel((box.x, box.y, box.w, box.h - LIP), face, None, radius=radius)
        return self.ink if look.focused else self.soft

    def button(self, box: Box, text: str, look: Look = AT_REST, color: str = "", note: str = "") -> None:
        """A plate with a label, and perhaps a smaller line under it."""
        ink = self.plate(box, look, color)
        first = color if color and not look.focused else self.ink if note else ink
        self.text(text, box.cx, box.cy - 9 * bool(note), first, width=box.w - 16)
        self.text(note, box.cx, box.cy + 11, ink, narrow=True, width=box.w - 8)

    def box(self, box: Box) -> None:
        """The box behind something that is only read."""
        self.canvas.panel(box)

    def card(self, box: Box, title: str, color: str = "") -> None:
        """The titled face of a dialog, with a veil over all else."""
        self.canvas.rect(self.canvas.window, theme.SHADE)
        self.canvas.panel(box, theme.BOARD, radius=12)
        for place, each in enumerate(art.RAINBOW, -(len(art.RAINBOW) // 2)):
            self.canvas.block(Box.around(box.cx + 18 * place, box.y + 1, 16, 16), color or each)
        self.text(title, box.cx, box.y + 44, color, 24, width=box.w - 32)

    def meter(self, box: Box, share: float, color: str = "") -> None:
        """A bar that is filled from the left."""
        self.canvas.panel(box, theme.PAGE, theme.BORDER, radius=4)
        inside = box.inset(4)
        self.canvas.rect(inside._replace(w=round(inside.w * clamp(share))), color or self.accent)

    def stars(self, count: int, x: float, y: float, step: int = 18) -> None:
        """A row of stars around a point."""
        for number in range(count):
            art.draw_icon(self.canvas, "star", x + (number - (count - 1) / 2) * step, y, self.gold)

    def hints(self, pairs: Sequence[tuple[str, str]], y: float = 0) -> None:
        """A centred line of keys and what they do, by default along the foot of the page."""
        while len(pairs) > 2 and self.hints_width(pairs) > self.size[0]:
            pairs = [*pairs[:-2], pairs[-1]]  # The first matter most, and the last is the way out.
        self.spell_hints(pairs, y or self.size[1] - 22, self.ink, self.soft)

    def spell_hints(self, pairs: Sequence[tuple[str, str]], y: float, keys: str, words: str) -> None:
        """The words of `hints`, in two colours."""
        face = self.face(narrow=True)
        x = (self.size[0] - self.hints_width(pairs)) // 2
        for key, does in pairs:
            self.canvas.text(key, x, y, keys, *face)
            self.canvas.text(does, x + fonts.measure(f"{key} ", *face), y, words, *face)
            x += fonts.measure(f"{key} {does}", *face) + 28

    def hints_width(self, pairs: Sequence[tuple[str, str]]) -> float:
        """How wide `hints` are."""
        return sum(fonts.measure(f"{key} {does}", *self.face(narrow=True)) + 28 for key, does in pairs) - 28

    def menu_button(self) -> Box | None:
        """The pointer's way to the pause menu. Returns where it is."""
        box = Box(self.canvas.window.right - 52, self.canvas.window.y + 12, 40, 40)
        ink = self.plate(box)
        for dy in (-8, 0, 8):
            self.canvas.rect(Box.around(box.cx, box.cy + dy, 20, 4), ink)
        return box
