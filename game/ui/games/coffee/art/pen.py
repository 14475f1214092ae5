"""Smooth drawing in the picture's own units, whatever its size in pixels."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui.games.coffee.art.palette import Color
from game.view import easing, fonts

Point = easing.Point
Paint = Color | list[Color]
"""A colour, or a list of two for a gradient from top to bottom."""

Ink = int | tuple[int, ...]

_RAMP = Image.linear_gradient("L")
LARGE_PICTURE = 120_000
"""Pixels above which a picture is oversampled twice instead of three times, to paint it sooner."""


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point on a circle, clockwise from three o'clock."""
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    """Points along part of a circle."""
    return [around(x, y, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


class Pen:
    """Paints a picture `units` wide and high at several times its size, then shrinks it.

    Pasting opaque paint through a mask leaves colours premultiplied by their alpha, which `finish` undoes.
    Blending is most of the cost, so paint that hides what is under it is never blended.
    """

    def __init__(self, width: int, height: int, units: Point) -> None:
        self._over = 2 if width * height > LARGE_PICTURE else 3
        self._image = Image.new("RGBa", (width * self._over, height * self._over))
        self._direct = ImageDraw.Draw(self._image)
        self._across = self._image.width / units[0]
        self._down = self._image.height / units[1]

    def finish(self) -> Image.Image:
        """The picture at its true size."""
        return self._image.reduce(self._over).convert("RGBA")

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

        def draw(mask: ImageDraw.ImageDraw, ink: Ink, at: list[Point]) -> None:
            for (left, top), (right, bottom) in zip(at[::2], at[1::2], strict=True):
                corners = round(left), round(top), round(max(left, right - 1)), round(max(top, bottom - 1))
                mask.rounded_rectangle(corners, round(radius * self._across), fill=ink)

        self._fill([point for x, y, w, h in boxes for point in ((x, y), (x + w, y + h))], draw, paint, blur)

    def oval(self, x: float, y: float, across: float, down: float, paint: Paint, blur: float = 0) -> None:
        """An ellipse, by its centre and radii."""
        corners = [(x - across, y - down), (x + across, y + down)]
        self._fill(corners, lambda mask, ink, at: mask.ellipse(at, fill=ink), paint, blur)

    def disc(self, x: float, y: float, radius: float, paint: Paint, blur: float = 0) -> None:
        """A circle."""
        self.oval(x, y, radius, radius, paint, blur)

    def shape(self, points: Sequence[Point], paint: Paint, grow: float = 0) -> None:
        """A polygon, swollen by `grow` with round corners."""

        def draw(mask: ImageDraw.ImageDraw, ink: Ink, at: list[Point]) -> None:
            mask.polygon(at, fill=ink)
            self._trace(mask, ink, [*at, at[0]], 2 * grow)

        self._fill(points, draw, paint, margin=grow)

    def line(self, points: Sequence[Point], paint: Paint, width: float) -> None:
        """A stroke with round ends and joints."""
        self._fill(points, lambda mask, ink, at: self._trace(mask, ink, at, width), paint, margin=width)

    def text(self, x: float, y: float, words: str, height: float, paint: Paint, grow: float = 0) -> None:
        """Fredoka lettering centred on a point, swollen by `grow`."""
        font = fonts.face(fonts.ROUNDED.path, round(height * self._down))
        half = font.getlength(words) / self._across / 2

        def draw(mask: ImageDraw.ImageDraw, ink: Ink, at: list[Point]) -> None:
            mask.text(at[0], words, ink, font, anchor="mm", stroke_width=round(grow * self._across))

        extent = [(x, y), (x - half, y - height / 2), (x + half, y + height / 2)]
        self._fill(extent, draw, paint, margin=grow + 2, soft=True)

    def stamp(
        self, paint: Callable[[int, int], Image.Image], x: float, y: float, width: float, height: float
    ) -> None:
        """Another painter's picture, with its top left at a point."""
        over = self._over
        left, top, wide, tall = (
            round(value / over)
            for value in (x * self._across, y * self._down, width * self._across, height * self._down)
        )
        picture = paint(max(wide, 1), max(tall, 1))
        picture = picture.resize((picture.width * over, picture.height * over), Image.Resampling.NEAREST)
        self._image.paste(_opaque(picture), (left * over, top * over), picture)

    def _trace(self, mask: ImageDraw.ImageDraw, ink: Ink, at: list[Point], width: float) -> None:
        if width:
            half = width * self._across / 2
            mask.line(at, fill=ink, width=max(1, round(2 * half)))
            for x, y in at:
                mask.ellipse((x - half, y - half, x + half, y + half), fill=ink)

    def _fill(
        self,
        points: Sequence[Point],
        draw: Callable[[ImageDraw.ImageDraw, Ink, list[Point]], None],
        paint: Paint,
        blur: float = 0,
        margin: float = 0,
        soft: bool = False,
    ) -> None:
        """Draws a mask just big enough for the points, and lays the paint through it. A `soft` one has greys."""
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
        at = [(x - left, y - top) for x, y in zip(xs, ys, strict=True)]
        is_opaque = not (blur or soft) and all(
            len(color) == 3 for color in (paint if isinstance(paint, list) else [paint])
        )
        if is_opaque and not isinstance(paint, list):
            draw(self._direct, (*paint, 255), list(zip(xs, ys, strict=True)))
            return
        mask = Image.new("1" if is_opaque else "L", size)
        draw(ImageDraw.Draw(mask), 255 if isinstance(paint, list) else (*paint, 255)[3], at)
        if blur:
            small = mask.reduce(self._over).filter(ImageFilter.GaussianBlur(blur * self._across / self._over))
            mask = small.resize(size, Image.Resampling.NEAREST)
        if not isinstance(paint, list):
            self._image.paste(Image.new("RGBa", size, (*paint[:3], 255)), (left, top), mask)
            return
        ramp = _gradient(tuple(paint), size[1])
        if not is_opaque:
            mask = ImageChops.multiply(ramp.getchannel("A").resize(size, Image.Resampling.NEAREST), mask)
        self._image.paste(_opaque(ramp).resize(size, Image.Resampling.NEAREST), (left, top), mask)


@lru_cache(maxsize=64)
def _gradient(colors: tuple[Color, ...], height: int) -> Image.Image:
    """One pixel wide."""
    ramp = _RAMP.resize((1, height), Image.Resampling.NEAREST)
    top, bottom = (Image.new("RGBA", ramp.size, color) for color in colors)
    return Image.composite(bottom, top, ramp)


def _opaque(image: Image.Image) -> Image.Image:
    return image.convert("RGB").convert("RGBa")
