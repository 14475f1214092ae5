"""The backdrops. All that is large and still goes into one, since copying is far cheaper than blending."""

import math
from functools import lru_cache

from PIL import Image, ImageChops

from game.ui.games.coffee.art import storefront
from game.ui.games.coffee.art.counter import counter

DUSK = (204, 174, 152)
BAY_HEIGHT_STEP = 120
"""Bays are painted at multiples of this and shrunk, so that resizing the window seldom repaints them."""

_bay = lru_cache(maxsize=3)(storefront.bay)
_counter = lru_cache(maxsize=1)(counter)


@lru_cache(maxsize=2)
def street(width: int, height: int, dusk: bool = False) -> Image.Image:
    """The shop front with its door in the middle, darkened at `dusk` so that what is in front stands out."""
    if dusk:
        return ImageChops.multiply(street(width, height), Image.new("RGB", (width, height), DUSK))
    painted = math.ceil(height / BAY_HEIGHT_STEP) * BAY_HEIGHT_STEP
    aspect = storefront.BAY / storefront.HEIGHT
    bay_width = max(round(height * aspect), 1)
    each_side = math.ceil((width / bay_width - 1) / 2)
    image = Image.new("RGB", (width, height))
    for place in range(-each_side, each_side + 1):
        kind = ("shelves", "machine")[(place + (place < 0)) % 2] if place else "door"
        bay = _bay(round(painted * aspect), painted, kind).convert("RGB")
        left = (width - bay_width) // 2 + place * bay_width
        image.paste(bay.resize((bay_width, height), Image.Resampling.BICUBIC), (left, 0))
    return image


def table(width: int, height: int, area: tuple[int, int, int, int], columns: int, rows: int) -> Image.Image:
    """The street with the counter in front of it, in an area given in pixels."""
    image = street(width, height, True).copy()
    picture = _counter(max(area[2], 1), max(area[3], 1), columns, rows)
    image.paste(picture, area[:2], picture)
    return image
