"""The name in blocks."""

from PIL import Image

from game.ui.kit import blocks, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import clamp
from game.ui.kit.geometry import Box

LETTERS = {
    "B": ("###.", "#..#", "###.", "#..#", "###."),
    "L": ("#..", "#..", "#..", "#..", "###"),
    "O": (".##.", "#..#", "#..#", "#..#", ".##."),
    "C": (".###", "#...", "#...", "#...", ".###"),
    "K": ("#..#", "#.#.", "##..", "#.#.", "#..#"),
    "D": ("###.", "#..#", "#..#", "#..#", "###."),
    "R": ("###.", "#..#", "###.", "#.#.", "#..#"),
    "P": ("###.", "#..#", "###.", "#...", "#..."),
}
LOGO = "BLOCK DROP"
LOGO_COLORS = (
    *("#3ddcf0", "#5b8cff", "#b872ff", "#ff7ac8", "#ff6470", ""),
    *("#ffa040", "#f7d842", "#52dc78", "#3ddcf0"),
)
LETTER_FALL_SECONDS, LETTER_DELAY_SECONDS = 0.3, 0.045


def paint_letter(width: int, height: int, letter: str, color: str) -> Image.Image:
    """A letter of the logo, built of blocks."""
    rows = LETTERS[letter]
    cell = max(height // len(rows), 1)
    image = Image.new("RGBA", (width, height))
    for y, row in enumerate(rows):
        block = blocks.paint_block(cell, cell, theme.mix(color, "#ffffff", 0.2 - 0.07 * y)[:7])
        for x in (x for x, mark in enumerate(row) if mark == "#"):
            image.paste(block, (x * cell, y * cell))
    return image


def draw_logo(canvas: Canvas, cx: float, top: float, cell: int, seconds: float) -> None:
    """The name in blocks. Its letters fall into place during the first second."""
    widths = [len(LETTERS[letter][0]) if letter in LETTERS else 1 for letter in LOGO]
    gap = cell * 2 // 3
    x = cx - (sum(widths) * cell + gap * (len(LOGO) - 1)) // 2
    for number, (letter, columns, color) in enumerate(zip(LOGO, widths, LOGO_COLORS, strict=True)):
        fallen = clamp((seconds - number * LETTER_DELAY_SECONDS) / LETTER_FALL_SECONDS)
        box = Box(
            x, top - round((1 - fallen**2) * (top + 6 * cell - canvas.window.y)), columns * cell, 5 * cell
        )
        if letter in LETTERS:
            canvas.picture(
                paint_letter, box.moved(cell // 4, cell // 3), letter, color, tint="#000000", alpha=0.55
            )
            canvas.picture(paint_letter, box, letter, color)
        x += box.w + gap
