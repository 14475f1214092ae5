"""Opens a pack's images and font. Every fault is a `BadInput` that names the file."""

import io
import string
import warnings
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageFont

from game.api import BadInput
from game.rules.swap.artwork import read_art

MAX_PIXELS = 4096 * 4096
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")

# Given a width and a height, says what was expected instead, or None if they will do.
SizeRule = Callable[[int, int], str | None]


def open_image(path: Path, rule: SizeRule) -> Image.Image:
    """An image of any mode as RGBA. Its size is judged from the header, before any pixel is decoded."""
    data = read_art(path)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as image,
        ):
            width, height = image.size
            expected = "at most 4096x4096" if width * height > MAX_PIXELS else rule(width, height)
            if expected:
                raise BadInput(f"is {width}x{height}; expected {expected}", source=str(path))
            return _as_rgba(image)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise BadInput("is huge; expected at most 4096x4096", source=str(path)) from None
    except Exception:  # Pillow's decoders raise many kinds of error for a damaged file.
        raise BadInput(
            "is damaged, or is not a PNG, JPEG, GIF, BMP or WebP image", source=str(path)
        ) from None


def open_font(path: Path, size: int) -> bytes:
    """The contents of a TrueType or OpenType file that can draw text."""
    data = read_art(path)
    try:
        font = ImageFont.truetype(io.BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)
        legible = font.getmask(string.printable.strip()).getbbox()
    except (OSError, ValueError):
        raise BadInput("is damaged, or is not a TrueType or OpenType font", source=str(path)) from None
    if not legible:
        raise BadInput("has no Latin letters", source=str(path))
    return data


def _as_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit greys, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    return image.convert("RGBA")
