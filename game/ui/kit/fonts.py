"""Fonts, and lines of text laid out as one small picture per character."""

import importlib.util
import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

PIXEL_GRID = 8
# Tried in order for a character that a font lacks. Pillow looks for them among the system's fonts.
SYSTEM_FALLBACKS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "wqy-microhei.ttc",
    "DroidSansFallbackFull.ttf",
    "msgothic.ttc",
    "malgun.ttf",
    "seguisym.ttf",
    "Arial Unicode.ttf",
    "Hiragino Sans GB.ttc",
)
# Taller, bolder and narrower than Inconsolata's own shape, so that it fills a cell of 8 by 16 pixels.
_SMALL_ENLARGED, _SMALL_WEIGHT_AND_WIDTH = 18 / 16, [650, 89]
# From here on come arrows and signs, which the pixel font draws larger.
_FIRST_SIGN = "←"
_NO_SUCH_CHARACTER = "\U0010ffff"


class Font(NamedTuple):
    """A TTF file. `pixel_width` marks a font on an 8x8 grid and is a character's width for a height of 1."""

    path: str
    pixel_width: float = 0
    antialias: bool = True


class Glyph(NamedTuple):
    """A character's picture, and where it goes from the pen and the middle of the line, in pixels."""

    image: Image.Image
    left: int
    top: int


def _packaged(package: str, file: str) -> str:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name=package)
    return str(Path(spec.origin).parent / "files" / file)


PIXEL = Font(_packaged("fontpkg_press_start_2p", "PressStart2P-Regular.ttf"), pixel_width=1)
"""Press Start 2P. Crisp at sizes 8, 16, 24 and 32."""
NARROW = PIXEL._replace(pixel_width=0.5)
"""For sentences: Inconsolata in cells half as wide as they are high, with Press Start 2P for what it lacks."""
_SMALL_PATH = _packaged("fontpkg_inconsolata", "Inconsolata[wdth,wght].ttf")
ROUNDED = Font(_packaged("font_fredoka_one", "FredokaOne-Regular.ttf"))
"""Fredoka. Smooth at any size."""


@lru_cache(maxsize=64)
def face(path: str, size: int) -> ImageFont.FreeTypeFont:
    """A font file at a size in pixels."""
    typeface = ImageFont.truetype(path, max(size, 1), layout_engine=ImageFont.Layout.BASIC)
    if path == _SMALL_PATH:
        typeface.set_variation_by_axes(_SMALL_WEIGHT_AND_WIDTH)  # type: ignore[arg-type]
    return typeface


def advance(font: Font, char: str, size: float) -> float:
    """How far a character moves the pen."""
    path = _font_with(font.path, char)
    if font.pixel_width and path == font.path:
        return size * font.pixel_width
    return _unit_advance(path, char) * size


@lru_cache(maxsize=1024)
def measure(text: str, size: float = 16, font: Font = PIXEL) -> float:
    """The width of a line."""
    return sum(advance(font, char, size) for char in text)


@lru_cache(maxsize=512)
def shorten(text: str, width: float, size: float = 16, font: Font = PIXEL) -> str:
    """A line cut to a width, ending in an ellipsis if it was longer."""
    text = text[: int(width) + 1]
    if measure(text, size, font) <= width:
        return text
    return text[: _fitting(text, width - measure("…", size, font), size, font)].rstrip() + "…"


@lru_cache(maxsize=256)
def wrap(text: str, width: float, size: float = 16, font: Font = NARROW) -> tuple[str, ...]:
    """Text broken into lines no wider than `width`, at spaces where it can be."""
    lines = []
    for rest in text.split("\n"):
        while (count := max(_fitting(rest, width, size, font), 1)) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            lines.append(rest[: space if space > 0 else count])
            rest = rest[len(lines[-1]) :].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=4096)
def glyph(font: Font, char: str, size: int, stroke: int) -> Glyph:
    """A white character of a height in pixels, thickened by `stroke`."""
    path = _font_with(font.path, char)
    if (
        font == NARROW
        and path == font.path
        and char < _FIRST_SIGN
        and (char.isascii() or _has(_SMALL_PATH, char))
    ):
        path, size = _SMALL_PATH, round(size * _SMALL_ENLARGED)
    if font.pixel_width and path == font.path:
        mask, left, top = _pixel_mask(font, char, size, stroke), -stroke, -(size * 7 // 16) - stroke
    else:
        typeface = face(path, size)
        left, top, right, bottom = map(int, typeface.getbbox(char, anchor="ls", stroke_width=stroke))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        pen = ImageDraw.Draw(mask)
        pen.fontmode = "L" if font.antialias else "1"
        pen.text((-left, -top), char, 255, typeface, anchor="ls", stroke_width=stroke)
        top -= int(typeface.getbbox("H", anchor="ls")[1]) // 2
    image = Image.new("RGBA", mask.size, "#ffffff")
    image.putalpha(mask)
    return Glyph(image, left, top)


def paint_glyph(font: Font, char: str, size: int, stroke: int) -> Image.Image:
    """The painter of a character."""
    return glyph(font, char, size, stroke).image


@lru_cache(maxsize=512)
def _pixel_grid(path: str, char: str) -> Image.Image:
    grid = Image.new("L", (PIXEL_GRID, PIXEL_GRID))
    pen = ImageDraw.Draw(grid)
    pen.fontmode = "1"
    pen.text((0, 0), char, 255, face(path, PIXEL_GRID))
    return grid


def _pixel_mask(font: Font, char: str, size: int, stroke: int) -> Image.Image:
    grid = _pixel_grid(font.path, char)
    width = max(math.ceil(size * font.pixel_width), 1)
    if width % (PIXEL_GRID // 2) == 0 and size % (PIXEL_GRID // 2) == 0 and width >= PIXEL_GRID:
        scaled = grid.resize((width, size), Image.Resampling.NEAREST)
    else:
        # Off the grid, averaging keeps every stroke; picking the nearest pixel would drop some.
        scaled = grid.resize((width * PIXEL_GRID, size * PIXEL_GRID), Image.Resampling.NEAREST).reduce(
            PIXEL_GRID
        )
    mask = Image.new("L", (width + 2 * stroke, size + 2 * stroke))
    mask.paste(scaled, (stroke, stroke))
    # What a MaxFilter gives, which is slow at the size of a title.
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)) * stroke:
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, across, down))
    return mask


def _fitting(text: str, width: float, size: float, font: Font) -> int:
    for count, char in enumerate(text):
        width -= advance(font, char, size)
        if width < -1e-6:
            return count
    return len(text)


@lru_cache(maxsize=4096)
def _unit_advance(path: str, char: str) -> float:
    return face(path, 256).getlength(char) / 256


@lru_cache(maxsize=4096)
def _font_with(path: str, char: str) -> str:
    if char.isascii() or _has(path, char):
        return path
    return next((other for other in _fallbacks() if _has(other, char)), path)


def _has(path: str, char: str) -> bool:
    typeface = face(path, 24)
    return bytes(typeface.getmask(char)) != bytes(typeface.getmask(_NO_SUCH_CHARACTER))


@cache
def _fallbacks() -> list[str]:
    found = [PIXEL.path]
    for name in SYSTEM_FALLBACKS:
        try:
            found.append(str(face(name, 24).path))
        except OSError:
            continue
    return found
