"""Rectangles, and how a screen's own units map to the window's pixels. Y grows down."""

import math
from typing import NamedTuple

WIDTH, HEIGHT = 960, 680
"""The size of a page, and of the first window."""
LEAST_TALL, MOST_TALL, MOST_WIDE = (600, 960), (720, 1200), (1200, 800)

Area = tuple[float, float, float, float]


class Box(NamedTuple):
    """A rectangle. A plain `(x, y, w, h)` is accepted wherever one is drawn."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> "Box":
        """A box with the given centre."""
        return cls(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.h

    @property
    def cx(self) -> float:
        """The x of the centre."""
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        """The y of the centre."""
        return self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """The box shrunk on every side, or grown by a negative amount."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float = 0, dy: float = 0) -> "Box":
        """The same box elsewhere."""
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is inside."""
        return self.x <= x < self.right and self.y <= y < self.bottom


class Fit(NamedTuple):
    """A screen centred in a window: pixels per unit, and the pixel where its origin falls."""

    scale: float
    left: int
    top: int

    @classmethod
    def of(cls, size: tuple[float, float], window: tuple[int, int], *, snap: bool) -> "Fit":
        """The largest fit. `snap` keeps to halves, at which pixel art and pixel text stay even."""
        scale = max(min(window[0] / size[0], window[1] / size[1]), 0.01)
        if snap and scale >= 1:
            scale = math.floor(scale * 2) / 2
        return cls(scale, int(window[0] - size[0] * scale) // 2, int(window[1] - size[1] * scale) // 2)

    def pixels(self, area: Area) -> tuple[int, int, int, int]:
        """An area in whole pixels. Edges are rounded, not sizes, so neighbours never leave a seam."""
        scale, left, top = self
        x, y, w, h = area
        x0, y0 = math.floor(x * scale + 0.5), math.floor(y * scale + 0.5)
        return (
            left + x0,
            top + y0,
            math.floor((x + w) * scale + 0.5) - x0,
            math.floor((y + h) * scale + 0.5) - y0,
        )

    def box(self, pixels: Area) -> Box:
        """An area of the window in the screen's units."""
        return Box(*self.point(*pixels[:2]), pixels[2] / self.scale, pixels[3] / self.scale)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A window pixel in the screen's units."""
        return (x - self.left) / self.scale, (y - self.top) / self.scale


def room_in(window: tuple[int, int]) -> tuple[int, int]:
    """The units of a page that reflows: upright if that draws it larger, and as many as the window holds."""
    wide, tall = (Fit.of(least, window, snap=True).scale for least in ((WIDTH, HEIGHT), LEAST_TALL))
    scale, least, most = (tall, LEAST_TALL, MOST_TALL) if tall > wide else (wide, (WIDTH, HEIGHT), MOST_WIDE)
    across, down = (
        min(max(int(side / scale) // 2 * 2, low), high)
        for side, low, high in zip(window, least, most, strict=True)
    )
    return across, down


def close_up(window: tuple[int, int]) -> Fit:
    """The middle of a page, as large as one that reflows. In an upright window only 600 units of its width show."""
    scale = fit_of_room(window).scale
    return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)


def fit_of_room(window: tuple[int, int]) -> Fit:
    """Where those units lie."""
    return Fit.of(room_in(window), window, snap=True)
