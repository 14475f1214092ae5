"""The places that a run passes through, one for each level."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from game.ui.games.drop.scenery.easel import Easel
from game.view import theme

DOTS = 40_000
"""About how many a picture has, whatever the window's size. The window stretches it."""
GLOW, GLOW_SIZE = "#182052", (240, 170)


def _dusk(easel: Easel) -> None:
    easel.sky("#0b0c2a", "#3c2366", "#c8566a")
    easel.stars(110, 0.4)
    easel.orb(0.11, 0.56, 15, "#ffc08a")
    easel.clouds(9, 0.3, 0.58, "#e8789a", 0.2)
    easel.ridge(0.64, 17, "#4a2a68", "#d9739a", kind="peaks")
    easel.pines(easel.ridge(0.73, 8, "#2a1b4e"), 8, "#2a1b4e", 4)
    easel.pines(easel.ridge(0.86, 7, "#171236"), 15, "#171236", 7)
    easel.pines(easel.ridge(1, 4, "#0b0a1f"), 24, "#0b0a1f", 13)


def _city(easel: Easel) -> None:
    easel.sky("#060a22", "#142a66", "#7a3f96")
    easel.stars(70, 0.4)
    easel.orb(0.1, 0.44, 10, "#dfe6ff", craters=6)
    easel.clouds(6, 0.25, 0.5, "#6f7fd8", 0.16)
    easel.towers(0.68, 30, "#2a2a68", ("#8fa0ff",), 0.3)
    easel.towers(0.77, 30, "#161a48", ("#ffd27a", "#6fe3ff", "#ff8fd0"), 0.4)
    easel.water(0.84, "#060a22")


def _aurora(easel: Easel) -> None:
    easel.sky("#040a1a", "#082440", "#14566a")
    easel.stars(170, 0.6)
    easel.curtains(0.3, "#9a6bff")
    easel.curtains(0.46, "#3df0b0")
    easel.ridge(0.65, 22, "#15365a", "#bfe8ff", kind="peaks")
    easel.ridge(0.78, 12, "#0c2240", "#4f86b0", kind="peaks")
    easel.pines(easel.ridge(0.97, 5, "#050e1e"), 20, "#050e1e", 8)


def _desert(easel: Easel) -> None:
    easel.sky("#170c26", "#5c2340", "#d9742f")
    easel.stars(50, 0.3)
    easel.orb(0.12, 0.52, 21, "#ffcf70", stripes="#b85a35")
    easel.clouds(7, 0.25, 0.5, "#ff9a5c", 0.18)
    easel.ridge(0.66, 18, "#5e2638", "#e8843f", kind="mesas")
    easel.ridge(0.77, 7, "#381830", "#96443a")
    easel.cacti(easel.ridge(0.9, 7, "#1b0d20", "#4e2234"), "#1b0d20")


def _lake(easel: Easel) -> None:
    easel.sky("#070d1e", "#12304e", "#3f8288", 0.66)
    easel.stars(140)
    easel.orb(0.89, 0.4, 13, "#ecf4de", craters=7)
    easel.clouds(6, 0.3, 0.5, "#9fd0d0", 0.12)
    easel.ridge(0.56, 14, "#21485c", "#5f9aa4", kind="peaks")
    easel.pines(easel.ridge(0.65, 5, "#0e2233"), 9, "#0e2233", 4)
    easel.water(0.68, "#061020")


def _forest(easel: Easel) -> None:
    easel.sky("#04120f", "#0d3a30", "#5c9a58")
    easel.stars(60, 0.35)
    easel.orb(0.9, 0.47, 12, "#e8f5b0", craters=5)
    for y, tall, color in ((0.62, 12, "#2a6446"), (0.71, 18, "#174434"), (0.84, 27, "#0b2a24")):
        easel.pines(easel.ridge(y, 7, color), tall, color, tall // 3)
    easel.pines(easel.ridge(1.02, 3, "#041412"), 44, "#041412", 19)
    easel.specks(34, 0.62, 0.98, "#e4ff7a", 0.5)


def _volcano(easel: Easel) -> None:
    easel.sky("#0f060c", "#3d0f1c", "#b0361f")
    easel.clouds(18, 0.1, 0.5, "#0f060c", 0.35)
    vent, top = round(easel.w * 0.11), round(easel.h * 0.5)
    easel.orb(0.11, 0.52, 9, "#ff9a3c")
    easel.ridge(0.68, 14, "#42141e", "#c8482a", kind="peaks")
    cone = [top + round(2.6 * max(abs(x - vent) - 7, 0) ** 0.76) + x * 5 % 7 // 5 for x in range(easel.w)]
    easel.land(cone, "#220b16", "#8a2a20")
    for way in (-0.45, 0.1, 0.6):
        flow = [(vent + way * (8 + row) + 1.6 * math.sin(row / 3 + way * 9), top + row) for row in range(44)]
        easel.pen.line(flow, "#d9521f")
    easel.ridge(0.88, 10, "#10060e", "#5c1a1a", kind="peaks")
    easel.specks(60, 0.15, 0.8, "#ffa040", 0.5)


def _orbit(easel: Easel) -> None:
    easel.sky("#03040f", "#0e0c30", "#2c1a5c", 0.9)
    easel.clouds(26, 0.1, 0.7, "#8a4fd8", 0.07)
    easel.stars(300, 0.9)
    x, y = round(easel.w * 0.11), round(easel.h * 0.55)
    rings = [(x - wide, y - wide // 4, x + wide, y + wide // 4) for wide in (30, 33, 35, 39)]
    for ring in rings:
        easel.pen.ellipse(ring, outline="#8f7fb8")
    easel.orb(0.11, 0.55, 19, "#d08a6a")
    for row in range(-17, 19, 5):
        half = math.sqrt(19**2 - row**2) - 1
        easel.pen.rectangle((x - half, y + row, x + half, y + row + row % 2), (110, 40, 90, 70 + 3 * row))
    for ring in rings:
        easel.pen.arc(ring, 0, 180, "#c9b8e0")
    easel.orb(0.91, 0.3, 5, "#6fb8e8", craters=3)
    easel.ridge(0.83, 9, "#1c1c42", "#7a74b8", kind="peaks")
    easel.ridge(0.94, 5, "#0c0c22", "#34346a")


def _coast(easel: Easel) -> None:
    easel.sky("#100a30", "#58206e", "#f0588c", 0.7)
    easel.stars(90, 0.35)
    easel.orb(0.88, 0.58, 20, "#ffd08a", stripes="#d84e88")
    easel.clouds(10, 0.3, 0.6, "#ff9ac8", 0.16)
    shore, x = round(easel.h * 0.7), round(easel.w * 0.08)
    cliff = [shore - max(min(16, (x + 30 - col) * 0.8), -2) // 1 + col * 3 % 5 // 3 for col in range(easel.w)]
    easel.land([int(top) for top in cliff], "#1a0f38")
    for reach in range(42, 92, 7):  # The beam thins out, and so has no end.
        beam = [(x, shore - 39), (x + reach, shore - 39 - reach / 6.4), (x + reach, shore - 39 + reach / 8.8)]
        easel.pen.polygon(beam, (255, 240, 190, 9))
    easel.pen.polygon(
        [(x - 4, shore - 14), (x - 2, shore - 37), (x + 2, shore - 37), (x + 4, shore - 14)], "#1a0f38"
    )
    easel.pen.rectangle((x - 2, shore - 41, x + 2, shore - 38), "#fff0be")
    easel.pen.polygon([(x - 4, shore - 42), (x, shore - 46), (x + 4, shore - 42)], "#1a0f38")
    easel.water(0.7, "#0e0a2c")
    easel.pen.rectangle((0, shore, easel.w, easel.h), (14, 10, 44, 80))


class Place(NamedTuple):
    """A landscape, and the colour that the well's frame takes from it: never red or gold, which have meanings."""

    paint: Callable[[Easel], None]
    accent: str


PLACES = {
    "dusk": Place(_dusk, "#c9a8ff"),
    "city": Place(_city, "#7fa8ff"),
    "aurora": Place(_aurora, "#4fe8c0"),
    "desert": Place(_desert, "#ffd0b0"),
    "lake": Place(_lake, "#8fd8dc"),
    "coast": Place(_coast, "#f0b0ff"),
    "forest": Place(_forest, "#9be17a"),
    "orbit": Place(_orbit, "#b49bff"),
    "volcano": Place(_volcano, "#e8c8c0"),
}


def after(first: str, steps: int) -> str:
    """The place so many on from another, round and round."""
    names = list(PLACES)
    return names[(names.index(first) + steps) % len(names)]


@lru_cache(maxsize=12)
def paint_place(width: int, height: int, name: str) -> Image.Image:
    """A place for a window of that size. It is kept, so that it can be painted before it is needed."""
    dot = max(round(math.sqrt(width * height / DOTS)), 1)
    easel = Easel((max(round(width / dot), 48), max(round(height / dot), 48)), name)
    PLACES[name].paint(easel)
    return easel.image.convert("RGBA")


def paint_glow(width: int, height: int) -> Image.Image:
    """A soft light behind the well, for when there is no scenery."""
    distance = Image.radial_gradient("L").resize(GLOW_SIZE)
    return ImageOps.colorize(distance, GLOW, theme.PAGE, whitepoint=200).convert("RGBA")
