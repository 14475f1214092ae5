"""The strokes that a pixel landscape is made of. Places are shares of the picture; sizes are dots."""

import math
import random
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.view import theme

BAYER = bytes((0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5))
STARLIGHT = "#e6eeff"


class Easel:
    """A small picture that is painted from the back to the front."""

    def __init__(self, size: tuple[int, int], seed: str) -> None:
        self.image, (self.w, self.h) = Image.new("RGB", size), size
        self.pen, self.rng = ImageDraw.Draw(self.image, "RGBA"), random.Random(seed)
        row = Image.frombytes("L", (4, 4), BAYER)
        self._dither = Image.new("L", size)
        self._dither.paste(row)
        for step in range(max(size).bit_length() - 2):
            self._dither.paste(self._dither.copy(), (4 << step, 0))
        for step in range(self.h.bit_length() - 2):
            self._dither.paste(self._dither.copy(), (0, 4 << step))

    def sky(self, top: str, middle: str, low: str, horizon: float = 0.72) -> None:
        """Dithered bands from the top down to the horizon."""
        ramp = Image.new("L", self.image.size, 255)
        ramp.paste(Image.linear_gradient("L").resize((self.w, max(round(self.h * horizon), 1))))
        self.image.paste(ImageOps.colorize(self._banded(ramp), top, low, middle, midpoint=150))

    def stars(self, count: int, lowest: float = 0.5) -> None:
        """That many to a picture of the usual size, thinning out downward."""
        for _ in range(count * self.w * self.h // 40_000):
            x, y = self.rng.randrange(self.w), int(self.rng.random() ** 1.4 * lowest * self.h)
            light = self.rng.random() ** 2
            self.pen.point((x, y), theme.rgba(STARLIGHT, 0.14 + 0.5 * light))
            if light > 0.9:
                self.pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], theme.rgba(STARLIGHT, 0.2))

    def orb(
        self, x: float, y: float, radius: int, color: str, *, stripes: str = "", craters: int = 0
    ) -> None:
        """A sun or a moon in rings of its own light."""
        cx, cy = round(x * self.w), round(y * self.h)
        for reach in (2.3, 1.7, 1.3):
            self.pen.circle((cx, cy), round(radius * reach), theme.rgba(color, 0.055))
        self.pen.circle((cx, cy), radius, color)
        for row in range(1, radius, 4) if stripes else ():
            half = math.sqrt(radius**2 - row**2) + 1
            self.pen.rectangle((cx - half, cy + row, cx + half, cy + row + row // 8), stripes)
        for _ in range(craters):
            turn, far = self.rng.uniform(0, math.tau), self.rng.uniform(0.2, 0.7) * radius
            spot = (round(cx + far * math.cos(turn)), round(cy + far * math.sin(turn)))
            self.pen.circle(spot, self.rng.randint(1, max(radius // 5, 1)), (40, 50, 100, 46))

    def clouds(self, count: int, top: float, bottom: float, color: str, alpha: float = 0.3) -> None:
        """Long, flat ones."""
        for _ in range(count * self.w // 240):
            x, y = self.rng.randrange(self.w), round(self.rng.uniform(top, bottom) * self.h)
            half = self.rng.randint(10, 26)
            for row, share in enumerate((0.3, 0.65, 1, 0.8)):
                lean = x + self.rng.randint(-3, 3)
                self.pen.line(
                    (lean - half * share, y + row, lean + half * share, y + row), theme.rgba(color, alpha)
                )

    def curtains(self, y: float, color: str) -> None:
        """An aurora, whose lower hem is bright."""
        shift = self.rng.uniform(0, 7)
        for x in range(self.w):
            hem = round(y * self.h + 11 * math.sin(x / 31 + shift) + 4 * math.sin(x / 11 + shift))
            tall = 20 + 9 * math.sin(x / 5 + shift) * math.sin(x / 17) + self.rng.randint(0, 6)
            for share, alpha in ((1.5, 0.06), (0.9, 0.09), (0.45, 0.13), (0.15, 0.17)):
                self.pen.line((x, hem - tall * share, x, hem), theme.rgba(color, alpha))

    def ridge(self, y: float, tall: float, color: str, rim: str = "", *, kind: str = "hills") -> list[int]:
        """Land from a skyline down: `hills`, `peaks` or `mesas`. Returns the skyline's height at each column."""
        waves = [(pace * self.rng.uniform(0.8, 1.2), self.rng.uniform(0, 7), size) for pace, size in _OCTAVES]
        tops = []
        for x in range(self.w):
            swings = [(math.sin(x * pace + shift), size) for pace, shift, size in waves]
            if kind == "peaks":
                rise = sum(math.asin(swing) * size * 0.8 for swing, size in swings)
            else:
                rise = sum(swing * size for swing, size in swings[:2])
            if kind == "mesas":
                rise = min(max(rise * 5, -0.5 + rise / 2), 0.6)
            tops.append(round(y * self.h - tall * rise))
        self.land(tops, color, rim, lit=kind != "hills")
        return tops

    def land(self, tops: Sequence[int], color: str, rim: str = "", *, lit: bool = False) -> None:
        """Fills under a skyline. If `lit`, the slopes that face left catch the rim's light."""
        self.pen.polygon([(0, self.h), *enumerate(tops), (self.w, self.h)], color)
        for x, top in enumerate(tops) if rim else ():
            faces = tops[max(x - 2, 0)] > tops[min(x + 2, self.w - 1)]
            deep = (3 + x * 7 % 3 + max(max(tops) - top, 0) // 4) if lit and faces else 0
            self.pen.line((x, top, x, top + deep), theme.rgba(rim, 0.4))
            self.pen.point((x, top), theme.rgba(rim, 0.6))

    def pines(self, tops: Sequence[int], tall: int, color: str, apart: int = 5) -> None:
        """Trees along a skyline."""
        for x in range(0, self.w, apart):
            x = min(x + self.rng.randrange(apart), self.w - 1)
            height = round(tall * self.rng.uniform(0.55, 1))
            for row in range(height + 2):
                half, y = row // 4 + (row % 3 == 2), tops[x] - height + row
                self.pen.line((x - half, y, x + half, y), color)

    def cacti(self, tops: Sequence[int], color: str) -> None:
        """A few, with an arm on each side."""
        for x in range(9, self.w - 6, 37):
            foot, tall = tops[x] + 1, self.rng.randint(11, 18)
            self.pen.rectangle((x, foot - tall, x + 1, foot), color)
            for way, elbow in ((-3, tall // 3), (4, tall // 2)):
                self.pen.line(
                    [(x, foot - elbow), (x + way, foot - elbow), (x + way, foot - elbow - 4)], color, 2
                )

    def towers(self, y: float, tall: int, color: str, windows: Sequence[str], alpha: float) -> None:
        """A city's skyline, with some of its lights on."""
        x = -3
        while x < self.w:
            wide, top = self.rng.randint(4, 7) * 2 + 1, round(y * self.h - tall * self.rng.random() ** 2)
            self.pen.rectangle((x, top, x + wide - 1, self.h), color)
            if self.rng.random() < 0.35:
                self.pen.line((x + 3, top - 6, x + 3, top), color)
                self.pen.point((x + 3, top - 7), theme.rgba(theme.DANGER, 0.7))
            lights = [
                (col, row) for col in range(x + 2, x + wide - 2, 2) for row in range(top + 3, top + 33, 3)
            ]
            self.pen.point(
                self.rng.sample(lights, len(lights) // 4), theme.rgba(self.rng.choice(windows), alpha)
            )
            x += wide + self.rng.randint(-1, 2)

    def water(self, y: float, color: str) -> None:
        """Mirrors all that is above a shore, in ripples."""
        shore = round(y * self.h)
        for row in range(shore, self.h):
            source = max(shore - 1 - round((row - shore) * 1.4), 0)
            line = self.image.crop((0, source, self.w, source + 1))
            self.image.paste(line, (0, row))
            self.image.paste(line, (self.rng.randint(-2, 2), row))
        self.pen.rectangle((0, shore, self.w, self.h), theme.rgba(color, 0.55))
        self.specks(26, y, 1, STARLIGHT, 0.12, long=6)

    def specks(self, count: int, top: float, bottom: float, color: str, alpha: float, long: int = 0) -> None:
        """Embers, fireflies or glints."""
        for _ in range(count * self.w // 240):
            x, y = self.rng.randrange(self.w), round(self.rng.uniform(top, bottom) * self.h)
            self.pen.line((x, y, x + self.rng.randint(0, long), y), theme.rgba(color, alpha))

    def _banded(self, ramp: Image.Image) -> Image.Image:
        return ImageChops.add(ramp, self._dither).point([shade // 16 * 17 for shade in range(256)])


_OCTAVES = ((0.045, 0.62), (0.11, 0.27), (0.29, 0.11))
