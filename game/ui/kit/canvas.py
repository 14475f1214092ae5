"""What screens draw on.

Drawing only lists quads. The renderer compares the list with the last one, and works out only what
differs, so a screen simply draws all of itself every time.

A *painter* is a module-level function that returns a Pillow image. It runs once for each set of arguments,
which must be hashable, and the result is kept as a texture.
"""

import math
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from game.ui.kit import blocks, fonts, images, shapes, theme
from game.ui.kit.fonts import NARROW, PIXEL, Font
from game.ui.kit.geometry import Area, Box, Fit
from game.ui.kit.theme import Rgba, rgba

Painter = Callable[..., Image.Image]
Picture = tuple[Painter, tuple[Hashable, ...]]
Quad = tuple[Picture, int, int, int, int, Rgba, float]
"""A picture, its left, top, width and height in pixels, its tint, and its clockwise angle."""
Align = Literal["left", "center", "right"]

WHITE = "#ffffff"
SOLID: Picture = (shapes.solid, ())
GRID_LINE = "#ffffff0f"
LONGEST_LINE = 400
THINNEST = 0.1
_ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}


class Layer(NamedTuple):
    """Quads that share a clip and a filter, and so one draw call."""

    clip: tuple[int, int, int, int] | None
    smooth: bool
    quads: list[Quad]


class Frame(NamedTuple):
    """One whole picture of the window."""

    size: tuple[int, int]
    background: Rgba
    backdrop: Picture | None
    layers: list[Layer]


class Canvas:
    """One frame in the making, in the units of the screen that is drawing. Y grows down.

    `window` is the whole window in those units; it reaches past the screen's own size when the shapes differ.
    """

    def __init__(self, size: tuple[int, int], background: str = theme.PAGE) -> None:
        self._frame = Frame(size, rgba(background), None, [Layer(None, False, [])])
        self.size = size
        """The window, in pixels."""
        self._clip: tuple[int, int, int, int] | None = None
        self._sharp: list[Quad] | None = self._frame.layers[0].quads
        self.use(Fit(1, 0, 0))

    def use(self, fit: Fit) -> None:
        """Sets the units for what is drawn next."""
        self.fit = fit
        self.scale = fit.scale
        width, height = self._frame.size
        self.window = Box(*fit.point(0, 0), width / fit.scale, height / fit.scale)

    def finish(self) -> Frame:
        """What has been drawn."""
        return self._frame._replace(layers=[layer for layer in self._frame.layers if layer.quads])

    def backdrop(self, painter: Painter, *args: Hashable) -> None:
        """Puts `painter(width, height, *args)` behind everything. It is freed once another takes its place."""
        self._frame = self._frame._replace(backdrop=(painter, (*self._frame.size, *args)))

    def rect(self, area: Area, color: str, alpha: float = 1.0) -> None:
        """Fills a rectangle."""
        self._quads().append((SOLID, *self._at_least_a_hair(area), rgba(color, alpha), 0))

    def line(self, x1: float, y1: float, x2: float, y2: float, color: str, width: float = 2) -> None:
        """Draws a straight line."""
        box = Box.around((x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1) + width / 2, width)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        self._quads().append((SOLID, *self._at_least_a_hair(box), rgba(color), angle))

    def circle(
        self, x: float, y: float, radius: float, color: str, *, ring: float = 0, alpha: float = 1.0
    ) -> None:
        """Draws a disc, or a ring that thick."""
        # Sizes go up in steps, so that a circle which grows does not fill the textures.
        side = 2 * radius * self.scale
        painted = max(math.ceil(side) if side <= 64 else math.ceil(side / 16) * 16, 1)
        picture = (shapes.disc, (painted, painted, ring and max(round(ring * self.scale), 1)))
        pixels = self.fit.pixels(Box.around(x, y, 2 * radius, 2 * radius))
        self._quads(smooth=painted - side >= 1).append((picture, *pixels, rgba(color, alpha), 0))

    def polygon(self, points: Sequence[tuple[float, float]], color: str, alpha: float = 1.0) -> None:
        """Fills a shape with straight sides."""
        xs, ys = zip(*points, strict=True)
        box = Box(min(xs), min(ys), max(max(xs) - min(xs), 1e-6), max(max(ys) - min(ys), 1e-6))
        corners = tuple((round((x - box.x) / box.w, 3), round((y - box.y) / box.h, 3)) for x, y in points)
        self.picture(shapes.polygon, box, corners, tint=color, alpha=alpha)

    def image(
        self,
        source: str | Path | Image.Image,
        area: Area,
        *,
        tint: str = WHITE,
        alpha: float = 1.0,
        angle: float = 0,
    ) -> None:
        """Stretches a Pillow image that never changes, or a picture file beside the calling code, over an area."""
        caller = sys._getframe(1).f_code.co_filename
        key = images.Kept(source) if isinstance(source, Image.Image) else images.found(caller, source)
        self.picture(images.paint, area, key, tint=tint, alpha=alpha, angle=angle)

    def grid(self, area: Area, cols: int, rows: int) -> None:
        """Draws the faint lines between the cells of a board."""
        self._quads().extend(_grid(self.fit, *area, cols, rows))

    def block(self, area: Area, color: str, pattern: str = "", alpha: float = 1.0) -> None:
        """Draws the shaded block that every game shares. `pattern` is the letter of a piece whose mark it bears."""
        self._quads().append(_block(self.fit, *area, color, pattern, alpha))

    def icon(self, area: Area, name: str, alpha: float = 1.0) -> None:
        """Draws what an `Icon` names, or else its first character, in the middle of a block."""
        box = Box(*area)
        if name in blocks.ICONS:
            side = max(box.w * 0.8 // 10, 1) * 10
            self.art(shapes.bitmap, Box.around(box.cx, box.cy, side, side), blocks.ICONS[name], alpha=alpha)
        else:
            size = max(box.w * 0.6 // 8, 1) * 8
            self.text(
                str(name)[:1], box.cx + 1, box.cy, WHITE, size, align="center", outline="#141424", alpha=alpha
            )

    def panel(
        self,
        area: Area,
        fill: str | None = theme.PANEL,
        border: str | None = theme.BORDER,
        *,
        radius: float = 8,
        thickness: float = 2,
        alpha: float = 1.0,
    ) -> None:
        """Draws a rounded box, with its border just inside the area."""
        quads, pixels, curve = self._quads(), self.fit.pixels(area), round(radius * self.scale)
        if fill:
            quads += _rounded(*pixels, curve, 0, rgba(fill, alpha))
        if border:
            quads += _rounded(*pixels, curve, max(round(thickness * self.scale), 1), rgba(border, alpha))

    def picture(
        self,
        painter: Painter,
        area: Area,
        *args: Hashable,
        tint: str = WHITE,
        alpha: float = 1.0,
        angle: float = 0,
        zoom: float = 1.0,
    ) -> None:
        """Draws `painter(width, height, *args)`, painted at the exact pixel size of the area.

        Each size is a new texture, so animate with `zoom`, never with the area's size.
        """
        (x, y, w, h), size = _placed(self.fit, *area)
        picture = (painter, size + args)
        if zoom != 1:
            x, y, w, h = self.fit.pixels(Box(*area).inset(area[2] * (1 - zoom) / 2, area[3] * (1 - zoom) / 2))
        self._quads(smooth=zoom != 1 or angle != 0).append((picture, x, y, w, h, rgba(tint, alpha), angle))

    def art(
        self,
        painter: Painter,
        area: Area,
        *args: Hashable,
        tint: str = WHITE,
        alpha: float = 1.0,
        angle: float = 0,
    ) -> None:
        """Draws `painter(*args)`, which has a size of its own, stretched over the area with hard pixels."""
        quad = ((painter, args), *self.fit.pixels(area), rgba(tint, alpha), angle)
        self._quads(smooth=self.scale < 1).append(quad)

    def text(
        self,
        text: object,
        x: float,
        y: float,
        color: str = theme.TEXT,
        size: float = 16,
        font: Font = PIXEL,
        *,
        align: Align = "left",
        width: float | None = None,
        outline: str | None = None,
        alpha: float = 1.0,
    ) -> None:
        """Draws one line whose capitals are centred on `y`. It is cut short at `width`."""
        line = str(text)[:LONGEST_LINE]
        if width is not None:
            line = fonts.shorten(line, width, size, font)
        left, middle, _, _ = self.fit.pixels((x, y, 0, 0))
        height, quads = size * self.scale, self._quads()
        if outline:
            quads += _line(
                line, font, height, max(round(height / 8), 1), left, middle, align, rgba(outline, alpha)
            )
        quads += _line(line, font, height, 0, left, middle, align, rgba(color, alpha))

    def paragraph(
        self,
        text: str,
        area: Area,
        color: str = theme.TEXT,
        size: float = 16,
        font: Font = NARROW,
        *,
        align: Align = "left",
        spacing: float = 1.375,
    ) -> float:
        """Draws as many wrapped lines as fit in the area, and returns the height that they take."""
        x, y, w, h = area
        step = size * spacing
        lines = list(fonts.wrap(text[: LONGEST_LINE * 10], w, size, font))
        if len(lines) > (most := max(int(h // step), 1)):
            lines[most - 1 :] = [fonts.shorten(" ".join(lines[most - 1 : most + 1]) + "…", w, size, font)]
        for number, line in enumerate(lines):
            self.text(
                line, x + w * _ALIGNMENT[align], y + step * (number + 0.5), color, size, font, align=align
            )
        return step * len(lines)

    @contextmanager
    def clip(self, area: Area) -> Iterator[None]:
        """Keeps what is drawn in a `with` block inside an area, and any outer clip. It costs a draw call."""
        outer, (x, y, w, h) = self._clip, self.fit.pixels(area)
        if outer:
            right, bottom = min(x + w, outer[0] + outer[2]), min(y + h, outer[1] + outer[3])
            x, y = max(x, outer[0]), max(y, outer[1])
            w, h = max(right - x, 0), max(bottom - y, 0)
        self._clip, self._sharp = (x, y, w, h), None
        try:
            yield
        finally:
            self._clip, self._sharp = outer, None

    def _at_least_a_hair(self, area: Area) -> tuple[int, int, int, int]:
        """An area in pixels. What is thinner than one would otherwise come and go with its place."""
        x, y, w, h = self.fit.pixels(area)
        return x, y, w or int(area[2] > THINNEST), h or int(area[3] > THINNEST)

    def _quads(self, smooth: bool = False) -> list[Quad]:
        if self._sharp is not None and not smooth:
            return self._sharp
        layers = self._frame.layers
        if layers[-1][:2] != (self._clip, smooth):
            layers.append(Layer(self._clip, smooth, []))
        self._sharp = None if smooth else layers[-1].quads
        return layers[-1].quads


def painted(picture: Picture) -> Image.Image:
    """Runs a picture's painter."""
    painter, args = picture
    image = painter(*args)
    return image.convert("RGBA") if image.width and image.height else Image.new("RGBA", (1, 1))


def _painted_size(w: float, h: float, scale: float) -> tuple[int, int]:
    return max(math.ceil(w * scale - 1e-6), 1), max(math.ceil(h * scale - 1e-6), 1)


@lru_cache(maxsize=2048)
def _placed(
    fit: Fit, x: float, y: float, w: float, h: float
) -> tuple[tuple[int, int, int, int], tuple[int, int]]:
    return fit.pixels((x, y, w, h)), _painted_size(w, h, fit.scale)


@lru_cache(maxsize=2048)
def _block(fit: Fit, x: float, y: float, w: float, h: float, color: str, pattern: str, alpha: float) -> Quad:
    picture = (blocks.paint_block, (*_painted_size(w, h, fit.scale), color, pattern))
    return picture, *fit.pixels((x, y, w, h)), rgba(WHITE, alpha), 0


@lru_cache(maxsize=16)
def _grid(fit: Fit, x: float, y: float, w: float, h: float, cols: int, rows: int) -> tuple[Quad, ...]:
    hair = max(round(fit.scale), 1) / fit.scale
    lines = [(x + col * w / cols, y, hair, h) for col in range(1, cols)]
    lines += [(x, y + row * h / rows, w, hair) for row in range(1, rows)]
    return tuple((SOLID, *fit.pixels(line), rgba(GRID_LINE), 0) for line in lines)


@lru_cache(maxsize=512)
def _line(
    text: str, font: Font, height: float, stroke: int, x: int, y: int, align: Align, color: Rgba
) -> tuple[Quad, ...]:
    text = "".join(char if char.isprintable() else " " for char in text)
    size = max(round(height), 1)
    pen = x - round(fonts.measure(text, height, font) * _ALIGNMENT[align]) + 0.5
    quads: list[Quad] = []
    for char in text:
        if char != " ":
            image, left, top = fonts.glyph(font, char, size, stroke)
            picture = (fonts.paint_glyph, (font, char, size, stroke))
            quads.append((picture, math.floor(pen) + left, y + top, image.width, image.height, color, 0))
        pen += fonts.advance(font, char, height)
    return tuple(quads)


@lru_cache(maxsize=256)
def _rounded(x: int, y: int, w: int, h: int, radius: int, ring: int, color: Rgba) -> tuple[Quad, ...]:
    """A rounded box, or its outline, as corners and bars, so that every size shares a few small textures."""
    r = max(min(max(radius, ring), w // 2, h // 2), 0)
    across, down = w - 2 * r, h - 2 * r
    if ring:
        bars = [(x + r, y, across, ring), (x + r, y + h - ring, across, ring)]
        bars += [(x, y + r, ring, down), (x + w - ring, y + r, ring, down)]
    else:
        bars = [(x + r, y, across, r), (x, y + r, w, down), (x + r, y + h - r, across, r)]
    quads: list[Quad] = [(SOLID, *bar, color, 0) for bar in bars if bar[2] > 0 and bar[3] > 0]
    for east, south in ((False, False), (True, False), (False, True), (True, True)) if r else ():
        quads.append(
            ((shapes.corner, (r, ring, east, south)), x + east * (w - r), y + south * (h - r), r, r, color, 0)
        )
    return tuple(quads)
