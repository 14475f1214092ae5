"""Smooth drawing in the picture's own units, whatever its size in pixels."""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.ui import fonts
from game.ui.coffee.art.palette import Color
from game.ui.easing import Point

Size = tuple[int, int]
Paint = Color | list[Color]
"""A colour, or a list of two for a gradient from top to bottom."""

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
    """

    def __init__(self, width: int, height: int, units: Point) -> None:
        self._over = 2 if width * height > LARGE_PICTURE else 3
        self._image = Image.new("RGBA", (width * self._over, height * self._over))
        self._across = self._image.width / units[0]
        self._down = self._image.height / units[1]

    def finish(self) -> Image.Image:
        """The picture at its true size."""
        premultiplied = Image.frombytes("RGBa", self._image.size, self._image.tobytes())
        return premultiplied.reduce(self._over).convert("RGBA")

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

        def draw(mask: ImageDraw.ImageDraw, ink: int, at: list[Point]) -> None:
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

        def draw(mask: ImageDraw.ImageDraw, ink: int, at: list[Point]) -> None:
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

        def draw(mask: ImageDraw.ImageDraw, ink: int, at: list[Point]) -> None:
            mask.text(at[0], words, ink, font, anchor="mm", stroke_width=round(grow * self._across))

        self._fill(
            [(x, y), (x - half, y - height / 2), (x + half, y + height / 2)], draw, paint, margin=grow + 2
        )

    def stamp(
        self, paint: Callable[[int, int], Image.Image], x: float, y: float, width: float, height: float
    ) -> None:
        """Another painter's picture, with its top left at a point."""
        size = max(1, round(width * self._across)), max(1, round(height * self._down))
        picture = paint(*size)
        self._image.paste(picture.convert("RGB"), (round(x * self._across), round(y * self._down)), picture)

    def _trace(self, mask: ImageDraw.ImageDraw, ink: int, at: list[Point], width: float) -> None:
        if width:
            half = width * self._across / 2
            mask.line(at, fill=ink, width=max(1, round(2 * half)))
            for x, y in at:
                mask.ellipse((x - half, y - half, x + half, y + half), fill=ink)

    def _fill(
        self,
        points: Sequence[Point],
        draw: Callable[[ImageDraw.ImageDraw, int, list[Point]], None],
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
        ink = 255 if isinstance(paint, list) else (*paint, 255)[3]
        draw(ImageDraw.Draw(mask), ink, [(x - left, y - top) for x, y in zip(xs, ys, strict=True)])
        if blur:
            small = mask.reduce(self._over).filter(ImageFilter.GaussianBlur(blur * self._across / self._over))
            mask = small.resize(size, Image.Resampling.NEAREST)
        if isinstance(paint, list):
            layer = _gradient(paint, size)
            if any(len(color) == 4 for color in paint):
                mask = ImageChops.multiply(layer.getchannel("A"), mask)
                layer.putalpha(255)
        else:
            layer = Image.new("RGBA", size, paint[:3])
        self._image.paste(layer, (left, top), mask)


def _gradient(colors: list[Color], size: Size) -> Image.Image:
    ramp = _RAMP.resize((1, size[1]), Image.Resampling.NEAREST)
    top, bottom = (Image.new("RGBA", ramp.size, color) for color in colors)
    return Image.composite(bottom, top, ramp).resize(size, Image.Resampling.NEAREST)
