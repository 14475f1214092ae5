"""How blocks look: the built-in skins, and which one the player has chosen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.api import BadInput
from game.toolkit.board import Cell
from game.ui.games.drop import sheets
from game.ui.games.drop.sheets import Sheet
from game.view import Area, Canvas, Settings, blocks, shapes, theme

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
EVERY_JOIN = range(16)
WHITE, BLACK = "#ffffff", "#05060f"
SMOOTHING = 3


def joins_of(cell: Cell, kinds: Mapping[Cell, str]) -> int:
    """The sides on which a cell touches another of its kind."""
    (col, row), kind, at = cell, kinds[cell], kinds.get
    return (
        (at((col, row - 1)) == kind) * NORTH
        + (at((col + 1, row)) == kind) * EAST
        + (at((col, row + 1)) == kind) * SOUTH
        + (at((col - 1, row)) == kind) * WEST
    )


def _body(
    size: tuple[int, int], joins: int, inset: int, shift: int = 0, *, is_solid: bool = False
) -> Image.Image:
    """A mask of the cell less a margin, which runs on through each joined side. `shift` moves it down and right.

    One that `is_solid` also fills the corner between two joined sides, which would be a speck amid four cells.
    """
    mask, (width, height) = Image.new("L", size), size
    near, right, bottom = inset + shift, width - inset + shift, height - inset + shift
    if min(size) > 2 * inset:
        west, east = 0 if joins & WEST else near, width if joins & EAST else right
        north, south = 0 if joins & NORTH else near, height if joins & SOUTH else bottom
        mask.paste(255, (west, north, east, south) if is_solid else (west, near, east, bottom))
        mask.paste(255, (near, north, right, south))
    return mask


def _joined(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    line = max(round(size[0] / 30), 1)
    bevel = max(round(size[0] / 14), 1)
    image, face = (
        Image.new("RGBA", size, theme.mix(color, BLACK, 0.72)),
        _body(size, joins, line, is_solid=True),
    )
    image.paste(theme.mix(color, BLACK, 0.3), mask=face)
    lit = ImageChops.darker(face, _body(size, joins, line + bevel, -bevel, is_solid=True))
    image.paste(theme.mix(color, WHITE, 0.55), mask=lit)
    image.paste(color, mask=_body(size, joins, line + bevel, is_solid=True))
    # A faint tile in each cell, so that a player can still count columns.
    image.paste(theme.mix(color, WHITE, 0.14), mask=_body(size, 0, round(size[0] * 0.27)))
    return image


def _wire(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    gap, line = max(round(size[0] / 30), 1), max(round(size[0] / 11), 1)
    image = Image.new("RGBA", size, theme.mix(color, BLACK, 0.92))
    for inset, shade in ((0, 0), (line, 0.5), (line + gap, 0.66)):
        image.paste(theme.mix(color, BLACK, shade), mask=_body(size, joins, gap + inset))
    image.paste(theme.mix(color, BLACK, 0.3), mask=_body(size, 0, round(size[0] * 0.43)))
    return image


def paint_ghost(width: int, height: int, joins: int, is_solid: bool = False) -> Image.Image:
    """A cell of a piece's outline, in white."""
    size, gap, line = (width, height), max(round(width / 30), 1), max(round(width / 15), 1)
    light = _body(size, joins, gap, is_solid=is_solid).point(lambda solid: solid * 0.85)
    light.paste(44, mask=_body(size, joins, gap + line, is_solid=is_solid))
    return shapes.white(light)


def _gem(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    image, (right, bottom) = Image.new("RGBA", size, color), (size[0] - 1, size[1] - 1)
    pen, cut = ImageDraw.Draw(image), round(size[0] / 5)
    outer = [(0, 0), (right, 0), (right, bottom), (0, bottom)]
    inner = [(cut, cut), (right - cut, cut), (right - cut, bottom - cut), (cut, bottom - cut)]
    for side, (toward, amount) in enumerate(((WHITE, 0.55), (BLACK, 0.22), (BLACK, 0.45), (WHITE, 0.22))):
        after = (side + 1) % 4
        pen.polygon([outer[side], outer[after], inner[after], inner[side]], theme.mix(color, toward, amount))
    pen.polygon([inner[0], inner[1], inner[3]], theme.mix(color, WHITE, 0.16))
    pen.rectangle((0, 0, right, bottom), outline=theme.mix(color, BLACK, 0.7))
    return image


def _candy(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    width, height = size[0] * SMOOTHING, size[1] * SMOOTHING
    image = Image.new("RGBA", (width, height), theme.rgba(theme.mix(color, BLACK, 0.4), 0))
    pen = ImageDraw.Draw(image)
    for (left, top, right, bottom), toward, amount in (
        ((0.02, 0.02, 0.97, 0.97), BLACK, 0.36),
        ((0.04, 0.02, 0.95, 0.85), WHITE, 0),
        ((0.14, 0.1, 0.85, 0.46), WHITE, 0.26),
        ((0.2, 0.16, 0.42, 0.29), WHITE, 0.85),
    ):
        edges = (left * width, top * height, right * width, bottom * height)
        pen.rounded_rectangle(edges, (bottom - top) * height * 0.3, theme.mix(color, toward, amount))
    return image.reduce(SMOOTHING)


def _neon(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    width, height = size[0] * SMOOTHING, size[1] * SMOOTHING
    tube, edges = Image.new("L", (width, height)), (width * 0.1, height * 0.1, width * 0.89, height * 0.89)
    ImageDraw.Draw(tube).rounded_rectangle(edges, width / 6, outline=255, width=max(width // 13, 2))
    tube = tube.reduce(SMOOTHING)
    image = Image.new("RGBA", size, theme.mix(color, BLACK, 0.76))
    image.paste(color, mask=tube.filter(ImageFilter.BoxBlur(size[0] / 12)).point(lambda light: light * 1.6))
    image.paste(theme.mix(color, WHITE, 0.4), mask=tube)
    return image


def _flat(size: tuple[int, int], color: str, joins: int) -> Image.Image:
    image = Image.new("RGBA", size, theme.mix(color, BLACK, 0.2))
    image.paste(color, (0, 0, max(size[0] - 1, 1), max(size[1] - 1, 1)))
    return image


class BlockSkin(NamedTuple):
    """A way to draw blocks: a painter of one, or a player's sheet. With neither, it is the classic block."""

    painter: Callable[[tuple[int, int], str, int], Image.Image] | None = None
    is_joined: bool = False
    sheet: Sheet | None = None

    def draw(
        self, canvas: Canvas, area: Area, color: str, pattern: str = "", alpha: float = 1.0, joins: int = 0
    ) -> None:
        """Draws one block."""
        if self.sheet:
            canvas.picture(_paint_tile, area, self.sheet, color, pattern, alpha=alpha)
        elif self.painter:
            canvas.picture(_paint, area, self.painter, color, pattern, joins * self.is_joined, alpha=alpha)
        else:
            canvas.block(area, color, pattern, alpha)


CLASSIC, GHOST = BlockSkin(), BlockSkin(is_joined=True)
BUILT_IN = {
    "joined": BlockSkin(_joined, is_joined=True),
    "gem": BlockSkin(_gem),
    "candy": BlockSkin(_candy),
    "neon": BlockSkin(_neon),
    "wire": BlockSkin(_wire, is_joined=True),
    "flat": BlockSkin(_flat),
    "classic": CLASSIC,
}
DEFAULT = "joined"


def named(name: str, settings: Settings) -> BlockSkin:
    """A built-in skin, or the sheet of that name in the player's folder. `BadInput` says why it is neither."""
    if built_in := BUILT_IN.get(name.strip().lower()):
        return built_in
    return BlockSkin(sheet=sheets.find(name, settings, others=BUILT_IN))


def chosen(settings: Settings, *, in_classic: bool = False) -> tuple[BlockSkin, str]:
    """The player's skin. If it cannot be used, the default one and a message."""
    own = settings.table("drop")
    if in_classic and not own.get("skin_in_classic"):
        return CLASSIC, ""
    try:
        return named(own.get("skin", DEFAULT), settings), ""
    except BadInput as error:
        return BUILT_IN[DEFAULT], str(error)


def _paint(
    width: int,
    height: int,
    painter: Callable[[tuple[int, int], str, int], Image.Image],
    color: str,
    pattern: str,
    joins: int,
) -> Image.Image:
    return blocks.marked(painter((width, height), color, joins), pattern)


def _paint_tile(width: int, height: int, sheet: Sheet, color: str, pattern: str) -> Image.Image:
    return blocks.marked(sheet.tile(color, (width, height)), pattern)
