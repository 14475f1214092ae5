"""What screens draw on.

Drawing only lists quads. The renderer compares the list with the last one, and touches the GPU only for what
differs, so a screen simply draws all of itself every time.

A *painter* is a module-level function that returns a Pillow image. It runs once for each set of arguments,
which must be hashable, and the result is kept as a texture.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from game.ui import fonts, shapes, theme
from game.ui.fonts import NARROW, PIXEL, Font
from game.ui.geometry import Area, Box, Fit
from game.ui.theme import Rgba, rgba

Painter = Callable[..., Image.Image]
Picture = tuple[Painter, tuple[Hashable, ...]]
Quad = tuple[Picture, int, int, int, int, Rgba, float]
"""A picture, its left, top, width and height in pixels, its tint, and its clockwise angle."""
Align = Literal["left", "center", "right"]

WHITE = "#ffffff"
SOLID: Picture = (shapes.solid, ())
LONGEST_LINE = 400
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
        self._quads().append((SOLID, *self.fit.pixels(area), rgba(color, alpha), 0))

    def line(self, x1: float, y1: float, x2: float, y2: float, color: str, width: float = 2) -> None:
        """Draws a straight line."""
        box = Box.around((x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1) + width / 2, width)
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        self._quads().append((SOLID, *self.fit.pixels(box), rgba(color), angle))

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
        x, y, w, h = self.fit.pixels(area)
        picture = (
            painter,
            (
                max(math.ceil(area[2] * self.scale - 1e-6), 1),
                max(math.ceil(area[3] * self.scale - 1e-6), 1),
                *args,
            ),
        )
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
        """Keeps what is drawn in a `with` block inside an area. It costs a draw call."""
        outer, self._clip, self._sharp = self._clip, self.fit.pixels(area), None
        try:
            yield
        finally:
            self._clip, self._sharp = outer, None

    def _quads(self, smooth: bool = False) -> list[Quad]:
        if self._sharp is not None and not smooth:
            return self._sharp
        layers = self._frame.layers
        if layers[-1][:2] != (self._clip, smooth):
            layers.append(Layer(self._clip, smooth, []))
        self._sharp = None if smooth else layers[-1].quads
        return layers[-1].quads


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
