"""The café's widgets: Fredoka lettering, wooden buttons, and paper cards."""

import math
from collections.abc import Hashable

from game.ui.games.coffee import layout
from game.ui.games.coffee.art import icons, palette, woodwork
from game.ui.games.coffee.pictures import put
from game.view import (
    ROUNDED,
    Align,
    Box,
    Canvas,
    Font,
    Look,
    Page,
    Painter,
    Shell,
    Skin,
    easing,
    fonts,
    theme,
)

CREAM, GOLD, CARAMEL = map(palette.as_hex, (palette.CREAM, palette.GOLD, palette.CARAMEL))
LEAF, CHERRY = map(palette.as_hex, (palette.LEAF, palette.CHERRY))
MOCHA, ESPRESSO = map(palette.as_hex, (palette.MOCHA, palette.ESPRESSO))
SOFT_INK, SPENT, LOCKED = "#a8652e", "#96806e", "#b6a595"
AT_REST = Look()


class CafeSkin(Skin):
    """A portrait column. Its inks are for paper; words on wood are `CREAM`."""

    size = layout.SIZE
    snap = marks_first_focus = False
    ink, soft, accent, gold, good, bad = MOCHA, SOFT_INK, CARAMEL, "#c2570c", "#3a8a30", CHERRY
    dialog_width, dialog_margin, dialog_heading, row_height, row_gap = 380, 45, 134, 72, 14

    def __init__(self, canvas: Canvas, shell: Shell) -> None:
        super().__init__(canvas, shell)
        self.stretch = layout.stretch_in(canvas.window)

    def high(self, box: Box) -> Box:
        """The place of something that keeps to the top of an upright window."""
        return box.moved(0, -self.stretch)

    def low(self, box: Box) -> Box:
        """The same for the foot."""
        return box.moved(0, self.stretch)

    def face(self, size: int = 16, *, narrow: bool = False) -> tuple[int, Font]:
        return size, ROUNDED

    def text(
        self,
        text: object,
        x: float,
        y: float,
        color: str = "",
        size: int = 16,
        *,
        align: Align = "center",
        width: float = layout.WIDTH,
        narrow: bool = False,
        outline: str | None = None,
        alpha: float = 1.0,
    ) -> None:
        """One line. It shrinks by up to a third to fit in `width`, and is then cut short."""
        line = str(text)[:200]
        if (wide := fonts.measure(line, size, ROUNDED)) > width:
            size = max(math.floor(size * width / wide), size * 2 // 3)
            line = fonts.shorten(line, width, size, ROUNDED)
        self.canvas.text(line, x, y, color or MOCHA, size, ROUNDED, align=align, outline=outline, alpha=alpha)

    def label(self, text: object, box: Box, color: str = "") -> None:
        self.text(text, box.cx, box.cy, color, max(min(round(box.h * 0.8), 22), 15), width=box.w)

    def plate(self, box: Box, look: Look = AT_REST, color: str = "") -> str:
        if look.focused:
            self.wood(woodwork.halo, box)
        self.box(box, CARAMEL if look.pressed else CREAM)
        return MOCHA

    def button(self, box: Box, text: str, look: Look = AT_REST, color: str = "", note: str = "") -> None:
        face = self.block(box, look, color)
        edge = palette.as_hex(palette.darker(theme.rgba(color or CARAMEL), 0.62))
        size, room = round(face.h * (0.44 if note else 0.48)), face.w - min(face.w / 4, 64)
        self.text(text, face.cx, face.cy + 1 - 10 * bool(note), CREAM, size, outline=edge, width=room)
        self.text(note, face.cx, face.bottom - 17, edge, width=face.w - 60)

    def box(self, box: Box, color: str = CREAM, alpha: float = 1.0) -> None:
        self.wood(woodwork.plaque, box, theme.rgba(color)[:3], alpha=alpha)

    def card(self, box: Box, title: str, color: str = "") -> None:
        self.canvas.rect(self.canvas.window, ESPRESSO, 0.55)
        self.paper(box._replace(h=box.h + 16), title, color)  # Its frame is thicker than a dialog allows for.

    def paper(self, box: Box, title: str, color: str = "") -> None:
        """A card under an awning."""
        self.wood(woodwork.card, box, True)
        self.text(title, box.cx, box.y + 92, color, 42, width=box.w - 56)

    def meter(self, box: Box, share: float, color: str = "") -> None:
        track = box.inset(0, box.h / 6)
        self.canvas.panel(track, MOCHA, None)
        self.canvas.panel(track.inset(2)._replace(w=(box.w - 4) * easing.clamp(share)), color or GOLD, None)

    def stars(self, count: int, x: float, y: float, step: int = 18) -> None:
        for number in range(count):
            self.icon("star", x + (number - (count - 1) / 2) * step, y, step * 1.25)

    def rating(self, stars: int, face: Box) -> None:
        """Up to three stars along the foot of a small button."""
        self.canvas.panel(Box.around(face.cx, face.bottom - 12, 48, 16), MOCHA, None, radius=8)
        for star in range(3):
            self.icon(
                "star" if star < stars else "no_star", face.cx + 14.5 * (star - 1), face.bottom - 12.5, 17
            )

    def menu_button(self) -> None:
        """The shelf has a pause button instead."""

    def wood(self, painter: Painter, box: Box, *args: Hashable, alpha: float = 1.0) -> None:
        """Draws a piece of `woodwork` so that it fills the box, with its shadow outside."""
        put(self.canvas, painter, box.inset(-woodwork.PAD), box.w, box.h, *args, alpha=alpha)

    def icon(self, name: str, x: float, y: float, side: float, alpha: float = 1.0) -> None:
        """Draws an icon around a point."""
        put(self.canvas, icons.icon, Box.around(x, y, side, side), name, alpha=alpha)

    def block(self, box: Box, look: Look = AT_REST, color: str = "") -> Box:
        """Draws a blank button and returns its face."""
        if look.focused:
            self.wood(woodwork.halo, box)
        self.wood(woodwork.button, box, theme.rgba(color or CARAMEL)[:3], look.pressed)
        return Box(box.x, box.y + (woodwork.DEPTH - 2) * look.pressed, box.w, box.h - woodwork.DEPTH)

    def icon_button(self, box: Box, name: str, look: Look = AT_REST) -> None:
        """A square button with a mark."""
        face = self.block(box, look)
        self.icon(name, face.cx, face.cy + 1, round(face.h * 0.82))


class CafePage(Page):
    """A page in that skin, with the café's tune."""

    skin = CafeSkin
    pen: CafeSkin
    tune: str | None = "coffee.tune"
