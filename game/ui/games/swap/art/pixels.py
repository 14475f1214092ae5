"""A small kit for pixel art: hard-edged shapes, combined like sets and painted with cel shading."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from game.view import theme

INK = "#2a1a3e"
WHITE = "#ffffff"
# Shadows lean to violet and lights to cream; plain black and white would look muddy.
_SHADOW = "#3a1c6e"
_LIGHT = "#fffbe0"
_CURVE_STEPS = 8


def rgb(color: str) -> tuple[int, int, int]:
    """The three channels of `#rrggbb`."""
    return theme.rgba(color)[:3]


def darker(color: str, share: float = 0.25) -> str:
    """The colour in shadow."""
    return theme.mix(color, _SHADOW, share)


def lighter(color: str, share: float = 0.4) -> str:
    """The colour in the light."""
    return theme.mix(color, _LIGHT, share)


def enlarged(image: Image.Image, factor: int) -> Image.Image:
    """Each pixel as a square of `factor` pixels."""
    return image.resize((image.width * factor, image.height * factor), Image.Resampling.NEAREST)


@dataclass(frozen=True, slots=True)
class Shape:
    """A set of pixels: `|` joins, `&` overlaps and `-` cuts away."""

    mask: Image.Image

    def __or__(self, other: Shape) -> Shape:
        return Shape(ImageChops.lighter(self.mask, other.mask))

    def __and__(self, other: Shape) -> Shape:
        return Shape(ImageChops.darker(self.mask, other.mask))

    def __sub__(self, other: Shape) -> Shape:
        return Shape(ImageChops.subtract(self.mask, other.mask))

    def moved(self, right: int, down: int) -> Shape:
        """The same shape somewhere else."""
        mask = Image.new("L", self.mask.size)
        mask.paste(self.mask, (right, down))
        return Shape(mask)

    def flipped(self) -> Shape:
        """The mirror image, about the middle of the picture."""
        return Shape(self.mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def twinned(self) -> Shape:
        """The shape together with its mirror image."""
        return self | self.flipped()

    def grown(self) -> Shape:
        """One pixel larger on every side."""
        return self | self.moved(1, 0) | self.moved(-1, 0) | self.moved(0, 1) | self.moved(0, -1)


class Easel:
    """A picture in the making. Points are given flat: `x1, y1, x2, y2, ...`."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width, height))
        self.width, self.height = width, height

    def box(self, x: float, y: float, width: float, height: float, radius: int = 0) -> Shape:
        """A rectangle from its top left corner."""
        shape, pen = self._blank()
        left, top = round(x), round(y)
        pen.rounded_rectangle((left, top, left + round(width) - 1, top + round(height) - 1), radius, 255)
        return shape

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Shape:
        """An ellipse from its centre and radii."""
        shape, pen = self._blank()
        down = across if down is None else down
        pen.ellipse((round(x - across), round(y - down), round(x + across) - 1, round(y + down) - 1), 255)
        return shape

    def polygon(self, *corners: float) -> Shape:
        """A shape with straight sides."""
        shape, pen = self._blank()
        pen.polygon([round(value) for value in corners], 255)
        return shape

    def blob(self, *points: float) -> Shape:
        """A shape whose smooth edge runs through the points. Repeat a point to make a corner."""
        return self.polygon(*_spline([*points[-2:], *points, *points[:4]]))

    def line(self, *points: float, width: int = 1) -> Shape:
        """Straight strokes through the points."""
        shape, pen = self._blank()
        pen.line([round(value) for value in points], 255, width, "curve")
        return shape

    def curve(self, *points: float, width: int = 1) -> Shape:
        """A smooth stroke through the points, drawn with a square nib."""
        shape = self.line(*_spline([*points[:2], *points, *points[-2:]]), *points[-2:])
        for step in range(1, width):
            nudge = 1 if step % 2 else -1
            shape |= shape.moved(nudge, 0)
            shape |= shape.moved(0, nudge)
        return shape

    def star(self, x: float, y: float, radius: float, points: int = 4, waist: float = 0.35) -> Shape:
        """A star with one point straight up."""
        corners: list[float] = []
        for step in range(points * 2):
            reach, angle = radius * (waist if step % 2 else 1), math.pi * step / points
            corners += x + reach * math.sin(angle), y - reach * math.cos(angle)
        return self.polygon(*corners)

    def dots(self, *points: float) -> Shape:
        """Single pixels."""
        shape, pen = self._blank()
        pen.point([round(value) for value in points], 255)
        return shape

    def stencil(self, x: int, y: int, rows: Sequence[str]) -> Shape:
        """A shape typed out with `#` for each pixel."""
        marks = [(x + i, y + j) for j, row in enumerate(rows) for i, mark in enumerate(row) if mark == "#"]
        return self.dots(*(value for mark in marks for value in mark))

    def checks(self) -> Shape:
        """Every other pixel, for dithering."""
        even, odd = (b"\xff\0" * self.width)[: self.width], (b"\0\xff" * self.width)[: self.width]
        return Shape(Image.frombytes("L", self.image.size, (even + odd) * (self.height // 2 + 1)))

    def painted(self) -> Shape:
        """Everything painted so far."""
        return Shape(self.image.getchannel("A"))

    def fill(self, shape: Shape, color: str) -> None:
        """Paints one flat colour."""
        if bounds := shape.mask.getbbox():
            self.image.paste((*rgb(color), 255), bounds, shape.mask.crop(bounds))

    def wash(self, shape: Shape, color: str, share: float) -> None:
        """Tints what is already there."""
        mask = (shape & self.painted()).mask
        if bounds := mask.getbbox():
            part = self.image.crop(bounds)
            tinted = Image.blend(part, Image.new("RGBA", part.size, color), share)
            self.image.paste(tinted, bounds, mask.crop(bounds))

    def erase(self, shape: Shape) -> None:
        """Makes the pixels transparent again."""
        self.image.paste((0, 0, 0, 0), mask=shape.mask)

    def solid(self, shape: Shape, color: str, depth: int = 2, *, outline: bool = True) -> Shape:
        """Paints a body lit from the top left, with a shadow `depth` pixels deep. Returns the shape."""
        if outline:
            self.fill(shape.grown(), theme.mix(color, INK, 0.78))
        self.fill(shape, color)
        self.fill(shape - shape.moved(1, 1), lighter(color))
        if depth:
            self.fill(shape - shape.moved(-depth, -depth), darker(color))
        return shape

    def _blank(self) -> tuple[Shape, ImageDraw.ImageDraw]:
        mask = Image.new("L", self.image.size)
        return Shape(mask), ImageDraw.Draw(mask)


def _spline(flat: Sequence[float]) -> list[float]:
    """A Catmull-Rom curve through all the points but the first and the last."""
    points = list(zip(flat[::2], flat[1::2], strict=True))
    curve: list[float] = []
    for index, (start, end) in enumerate(pairwise(points[1:-1])):
        for step in range(_CURVE_STEPS):
            t = step / _CURVE_STEPS
            for a, b, c, d in zip(points[index], start, end, points[index + 3], strict=True):
                curve.append(
                    b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                )
    return curve
