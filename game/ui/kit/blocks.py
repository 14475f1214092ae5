"""The look of a block: its shading, its colour-blind colour and pattern, and the icons that mods put on it."""

import zlib

from PIL import Image, ImageDraw

from game.components import common
from game.ui.kit import shapes, theme

GARBAGE_COLOR = "#6b7394"
DARKEST_FOR_DARK_INK = 112
SPARE_COLORS = ("#ff7ac8", "#9be15d", "#ffb347", "#6fd3ff", "#c59bff", "#ff8a70", "#4fe0c0", "#e6e26a")
# From Okabe and Ito's palette; S and Z, and J and L, differ in lightness as well as hue.
COLOR_BLIND = {
    "I": "#56b4e9",
    "O": "#f0e442",
    "T": "#cc79a7",
    "S": "#e8f0f2",
    "Z": "#d55e00",
    "J": "#0072b2",
    "L": "#e69f00",
}
PATTERNS = {
    "I": (".....", ".....", "#####", ".....", "....."),
    "O": ("#####", "#...#", "#...#", "#...#", "#####"),
    "T": ("..#..", "..#..", "#####", "..#..", "..#.."),
    "S": ("...##", "..###", ".###.", "###..", "##..."),
    "Z": ("#...#", ".#.#.", "..#..", ".#.#.", "#...#"),
    "J": (".....", ".###.", ".###.", ".###.", "....."),
    "L": ("##.##", "##.##", ".....", "##.##", "##.##"),
}
_ICON_SHEET = """
    .......#.#  ....--....  ..........  ..........
    ......+.#.  ...-##-...  .---..---.  ..------..
    ...---+..#  ----##----  -###--###-  .-#+##+#-.
    ..-----...  -########-  -########-  -##+##+##-
    .--#----..  .-######-.  -########-  -++++++++-
    .-#-----..  ..-####-..  -########-  .-#+##+#-.
    .-------..  .-######-.  .-######-.  ..-+##+-..
    .-------..  .-##--##-.  ..-####-..  ...-##-...
    ..-----...  .-#-..-#-.  ...-##-...  ....--....
    ...---....  .--....--.  ....--....  ..........
"""
ICONS = {name: tuple(_ICON_SHEET.split()[n::4]) for n, name in enumerate(common.ICONS)}


def paint_block(width: int, height: int, color: str, pattern: str = "") -> Image.Image:
    """A filled square with a light strip across the top and a dark, see-through outline."""
    image = Image.new("RGB", (width, height), theme.rgba(color)[:3])
    pen = ImageDraw.Draw(image, "RGBA")
    edge = max(round(width / 15), 1)
    right, bottom = width - 1, height - 1
    if min(width, height) >= 6 * edge:
        pen.rectangle((edge, edge, right - edge, edge + max(height // 6, 1) - 1), (255, 255, 255, 84))
        pen.rectangle((edge, bottom - 2 * edge + 1, right - edge, bottom - edge), (0, 0, 0, 34))
    pen.rectangle((0, 0, right, bottom), outline=(0, 0, 0, 97), width=edge)
    return _stamp(image, pattern, edge, (0, 0, 0, 135))


def marked(block: Image.Image, pattern: str) -> Image.Image:
    """Any picture of a block with a piece's pattern on it, in whichever of dark and light shows there."""
    if pattern not in PATTERNS:
        return block
    seen = Image.alpha_composite(Image.new("RGBA", block.size, theme.BOARD), block)
    middle = seen.convert("L").resize((3, 3), Image.Resampling.BOX).tobytes()[4]
    ink = (255, 255, 255, 215) if middle < DARKEST_FOR_DARK_INK else (0, 0, 0, 170)
    return Image.alpha_composite(block, _stamp(Image.new("RGBA", block.size, (*ink[:3], 0)), pattern, 0, ink))


def _stamp(image: Image.Image, pattern: str, lower: int, ink: theme.Rgba) -> Image.Image:
    if pattern in PATTERNS:
        side = 5 * max(round(image.width / 12), 1)
        mark = shapes.bitmap(PATTERNS[pattern]).getchannel("A").resize((side, side), Image.Resampling.NEAREST)
        corner = ((image.width - side) // 2, (image.height - side) // 2 + lower)
        ImageDraw.Draw(image, "RGBA").bitmap(corner, mark, ink)
    return image


def spare_color(kind: str) -> str:
    """A steady colour for a piece that was given none."""
    return SPARE_COLORS[zlib.crc32(kind.encode()) % len(SPARE_COLORS)]
