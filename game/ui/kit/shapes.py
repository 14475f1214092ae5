"""Painters of plain white shapes, which are tinted as they are drawn."""

from PIL import Image, ImageDraw

SUPERSAMPLE = 4


def solid() -> Image.Image:
    """Any rectangle is this, stretched."""
    return Image.new("RGBA", (4, 4), "#ffffff")


def disc(width: int, height: int, ring: int = 0) -> Image.Image:
    """A smooth disc, or a ring that many pixels thick."""
    mask = Image.new("L", (width * SUPERSAMPLE, height * SUPERSAMPLE))
    bounds = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).ellipse(bounds, fill=None if ring else 255, outline=255, width=ring * SUPERSAMPLE)
    return white(mask.reduce(SUPERSAMPLE))


def polygon(width: int, height: int, corners: tuple[tuple[float, float], ...]) -> Image.Image:
    """A smooth shape whose corners run from 0 to 1 both ways."""
    mask = Image.new("L", (width * SUPERSAMPLE, height * SUPERSAMPLE))
    ImageDraw.Draw(mask).polygon([(x * mask.width, y * mask.height) for x, y in corners], 255)
    return white(mask.reduce(SUPERSAMPLE))


def corner(radius: int, ring: int, east: bool, south: bool) -> Image.Image:
    """A quarter of a disc or a ring."""
    left, top = radius * east, radius * south
    return disc(2 * radius, 2 * radius, ring).crop((left, top, left + radius, top + radius))


def fade(width: int, height: int) -> Image.Image:
    """Clear at the top and solid at the bottom."""
    return white(Image.linear_gradient("L").resize((width, height)))


def bitmap(rows: tuple[str, ...]) -> Image.Image:
    """Pixel art drawn as text: `#` is white, `+` grey, `-` dark, and anything else clear."""
    shades = {"#": (255, 255, 255, 255), "+": (170, 170, 170, 255), "-": (20, 20, 36, 255)}
    image = Image.new("RGBA", (max(map(len, rows)), len(rows)), (255, 255, 255, 0))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark in shades:
                image.putpixel((x, y), shades[mark])
    return image


def white(mask: Image.Image) -> Image.Image:
    """A white picture with the given opacity."""
    image = Image.new("RGBA", mask.size, "#ffffff")
    image.putalpha(mask)
    return image
