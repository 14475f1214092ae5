"""The program's icon."""

from PIL import Image, ImageDraw

from game.rules.drop.pieces import TETROMINOES
from game.ui.kit import theme
from game.ui.kit.blocks import paint_block

LAYOUT = ("TTT", "JTL", "J.L")
SIZES = (32, 128)


def paint(size: int) -> Image.Image:
    """A T about to settle, on a navy tile."""
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, size - 1, size - 1), size // 6, theme.RAISED)
    cell = size * 4 // 15
    margin = (size - 3 * cell) // 2
    for row, kinds in enumerate(LAYOUT):
        for col, kind in enumerate(kinds):
            if kind in TETROMINOES.colors:
                block = paint_block(cell, cell, TETROMINOES.colors[kind])
                image.paste(block, (margin + col * cell, margin + row * cell))
    return image


def sizes() -> list[Image.Image]:
    """The icon at the sizes that window managers ask for."""
    return [paint(size) for size in SIZES]
