"""Drawing in the café's style: pictures on whole pixels, Fredoka lettering and wooden controls."""

import math
from collections.abc import Hashable

from game.ui.games.coffee.art import icons, palette, woodwork
from game.ui.games.coffee.art.palette import Solid
from game.ui.kit import fonts
from game.ui.kit.canvas import WHITE, Canvas, Painter
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look

CREAM, GOLD, OAK, WALNUT, MOCHA, ESPRESSO = map(
    palette.as_hex,
    (palette.CREAM, palette.GOLD, palette.OAK, palette.WALNUT, palette.MOCHA, palette.ESPRESSO),
)
SOFT_INK = "#a8652e"
AT_REST = Look(focused=False, pressed=False)


def put(
    canvas: Canvas, painter: Painter, box: Box, *args: Hashable, alpha: float = 1.0, tint: str = WHITE
) -> None:
    """Draws a picture pixel for pixel."""
    canvas.picture(painter, _on_pixels(box, canvas.scale), *args, alpha=alpha, tint=tint)


def sprite(
    canvas: Canvas,
    painter: Painter,
    box: Box,
    *args: Hashable,
    zoom: float = 1,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """Draws a picture that grows or turns. It is filtered even at rest, so a run of them is one draw call."""
    canvas.picture(painter, _on_pixels(box, canvas.scale), *args, zoom=zoom, angle=angle or 360, alpha=alpha)


def _on_pixels(box: Box, scale: float) -> Box:
    x, y, width, height = (round(value * scale) for value in box)
    return Box(x / scale, y / scale, max(width, 1) / scale, max(height, 1) / scale)


def words(
    canvas: Canvas,
    text: object,
    x: float,
    y: float,
    size: float,
    color: str = CREAM,
    *,
    outline: str | None = None,
    width: float = math.inf,
    alpha: float = 1.0,
) -> None:
    """One centred line. It shrinks by up to a third to fit in `width`, and is then cut short."""
    line = str(text)[:200]
    wide = fonts.measure(line, size, fonts.ROUNDED)
    if wide > width:
        size = max(math.floor(size * width / wide), size * 2 // 3)
        line = fonts.shorten(line, width, size, fonts.ROUNDED)
    canvas.text(line, x, y, color, size, fonts.ROUNDED, align="center", outline=outline, alpha=alpha)


def wood(canvas: Canvas, painter: Painter, box: Box, *args: Hashable, alpha: float = 1.0) -> None:
    """Draws a piece of `woodwork` so that it fills the box, with its shadow outside."""
    put(canvas, painter, box.inset(-woodwork.PAD), box.w, box.h, *args, alpha=alpha)


def icon(canvas: Canvas, name: str, x: float, y: float, side: float, alpha: float = 1.0) -> None:
    """Draws an icon around a point."""
    put(canvas, icons.icon, Box.around(x, y, side, side), name, alpha=alpha)


def block(canvas: Canvas, box: Box, look: Look = AT_REST, color: Solid = palette.CARAMEL) -> Box:
    """Draws a blank button and returns its face."""
    if look.focused:
        wood(canvas, woodwork.halo, box)
    wood(canvas, woodwork.button, box, color, look.pressed)
    return Box(box.x, box.y + (woodwork.DEPTH - 2) * look.pressed, box.w, box.h - woodwork.DEPTH)


def button(
    canvas: Canvas, box: Box, label: str, look: Look = AT_REST, color: Solid = palette.CARAMEL, note: str = ""
) -> None:
    """A button with a label, and perhaps a smaller line under it."""
    face = block(canvas, box, look, color)
    edge = palette.as_hex(palette.darker(color, 0.62))
    size = round(face.h * (0.44 if note else 0.48))
    words(canvas, label, face.cx, face.cy + 1 - 10 * bool(note), size, outline=edge, width=face.w - 20)
    if note:
        words(canvas, note, face.cx, face.bottom - 17, 16, edge, width=face.w - 60)


def icon_button(canvas: Canvas, box: Box, name: str, look: Look = AT_REST) -> None:
    """A square button with a mark."""
    face = block(canvas, box, look)
    icon(canvas, name, face.cx, face.cy + 1, round(face.h * 0.82))
