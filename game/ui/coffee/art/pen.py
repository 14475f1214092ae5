"""Smooth drawing in the picture's own units, whatever its size in pixels."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from font_fredoka_one import FredokaOne
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from game.ui.coffee.art.palette import Color

Point = tuple[float, float]
Size = tuple[int, int]
Paint = Color | list[Color]
"""A colour, or a list of two for a gradient from top to bottom."""

LARGE_PICTURE = 120_000
"""Pixels above which a picture is oversampled twice instead of three times, to paint it sooner."""


@lru_cache(maxsize=16)
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FredokaOne, max(1, pixels))


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point on a circle, clockwise from three o'clock."""
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    """Points along part of a circle."""
    return [around(x, y, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


class Pen:
    """Paints a picture `units` wide and high at several times its size, then shrinks it."""

    def __init__(self, size: Size, units: Point) -> None:
        self._over = 2 if size[0] * size[1] > LARGE_PICTURE else 3
        self._image = Image.new("RGBA", (size[0] * self._over, size[1] * self._over))
        self._across = self._image.width / units[0]
        self._down = self._image.height / units[1]

    def finish(self) -> Image.Image:
        """The picture at its true size."""
        return self._image.reduce(self._over)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        paint: Paint,
        radius: float = 0,
        blur: float = 0,
    ) -> None:
        """A rectangle, rounded by `radius`."""
        self.boxes([(x, y, width, height)], paint, radius, blur)

    def boxes(
        self,
        boxes: Sequence[tuple[float, float, float, float]],
        paint: Paint,
        radius: float = 0,
        blur: float = 0,
    ) -> None:
        """Several rectangles as one shape: one gradient, and no darker patch where they overlap."""

        def draw(mask: ImageDraw.ImageDraw, at: list[Point]) -> None:
            for (left, top), (right, bottom) in zip(at[::2], at[1::2], strict=True):
                corners = round(left), round(top), round(max(left, right - 1)), round(max(top, bottom - 1))
                mask.rounded_rectangle(corners, round(radius * self._across), fill=255)

        self._fill([point for x, y, w, h in boxes for point in ((x, y), (x + w, y + h))], draw, paint, blur)

    def oval(self, x: float, y: float, across: float, down: float, paint: Paint, blur: float = 0) -> None:
        """An ellipse, by its centre and radii."""
        corners = [(x - across, y - down), (x + across, y + down)]
        self._fill(corners, lambda mask, at: mask.ellipse(at, fill=255), paint, blur)

    def disc(self, x: float, y: float, radius: float, paint: Paint, blur: float = 0) -> None:
        """A circle."""
        self.oval(x, y, radius, radius, paint, blur)

    def shape(self, points: Sequence[Point], paint: Paint, grow: float = 0) -> None:
        """A polygon, swollen by `grow` with round corners."""

        def draw(mask: ImageDraw.ImageDraw, at: list[Point]) -> None:
            mask.polygon(at, fill=255)
            self._trace(mask, [*at, at[0]], 2 * grow)

        self._fill(points, draw, paint, margin=grow)

    def line(self, points: Sequence[Point], paint: Paint, width: float) -> None:
        """A stroke with round ends and joints."""
        self._fill(points, lambda mask, at: self._trace(mask, at, width), paint, margin=width)

    def text(self, x: float, y: float, words: str, height: float, paint: Paint, grow: float = 0) -> None:
        """Fredoka lettering centred on a point, swollen by `grow`."""
        font = _font(round(height * self._down))
        half = font.getlength(words) / self._across / 2

        def draw(mask: ImageDraw.ImageDraw, at: list[Point]) -> None:
            mask.text(at[0], words, 255, font, anchor="mm", stroke_width=round(grow * self._across))

        self._fill(
            [(x, y), (x - half, y - height / 2), (x + half, y + height / 2)], draw, paint, margin=grow + 2
        )

    def stamp(
        self, paint: Callable[[Size], Image.Image], x: float, y: float, width: float, height: float
    ) -> None:
        """Another painter's picture, with its top left at a point."""
        size = max(1, round(width * self._across)), max(1, round(height * self._down))
        self._image.alpha_composite(paint(size), (round(x * self._across), round(y * self._down)))

    def _trace(self, mask: ImageDraw.ImageDraw, at: list[Point], width: float) -> None:
        if width:
            half = width * self._across / 2
            mask.line(at, fill=255, width=max(1, round(2 * half)))
            for x, y in at:
                mask.ellipse((x - half, y - half, x + half, y + half), fill=255)

    def _fill(
        self,
        points: Sequence[Point],
        draw: Callable[[ImageDraw.ImageDraw, list[Point]], None],
        paint: Paint,
        blur: float = 0,
        margin: float = 0,
    ) -> None:
        """Draws a mask just big enough for the points, and lays the paint through it."""
        pad = math.ceil((margin + 2.5 * blur) * self._across) + 1
        xs, ys = [x * self._across for x, _ in points], [y * self._down for _, y in points]
        left, top = math.floor(min(xs)) - pad, math.floor(min(ys)) - pad
        size = math.ceil(max(xs)) + pad - left, math.ceil(max(ys)) + pad - top
        if (
            left >= self._image.width
            or top >= self._image.height
            or left + size[0] <= 0
            or top + size[1] <= 0
        ):
            return
        mask = Image.new("L", size)
        draw(ImageDraw.Draw(mask), [(x - left, y - top) for x, y in zip(xs, ys, strict=True)])
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self._across))
        layer = _spread(paint, size)
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self._image.alpha_composite(layer, (left, top))


def _spread(paint: Paint, size: Size) -> Image.Image:
    if not isinstance(paint, list):
        return Image.new("RGBA", size, paint)
    ramp = Image.linear_gradient("L").resize((1, size[1]))
    top, bottom = (Image.new("RGBA", ramp.size, color) for color in paint)
    return Image.composite(bottom, top, ramp).resize(size, Image.Resampling.NEAREST)
