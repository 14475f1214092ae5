"""The menus' pictures: the night sky, the logo and the icons."""

from PIL import Image, ImageDraw

from game.engine.rng import Rng
from game.ui import blocks, shapes, theme
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.geometry import Box
from game.ui.screen import HEIGHT

SKY = ("#080a17", "#0f1330", "#1d1847", "#35205c")
SKY_BANDS = 28
STARS = ("#2c3468", "#2c3468", "#4a5597", "#9aa6e6")
TOWERS = (("#191745", "#201d55", 9), ("#0e0f2b", "#15173b", 5))
LIT_BLOCKS = ("#1c3d5c", "#3a2458", "#413a3a", "#45223f", "#1b3f43")
SILHOUETTES = (
    ((0, 0), (1, 0), (2, 0), (1, 1)),
    ((0, 0), (0, 1), (0, 2), (1, 2)),
    ((1, 0), (2, 0), (0, 1), (1, 1)),
    ((0, 0), (0, 1), (0, 2), (0, 3)),
    ((0, 0), (1, 0), (0, 1), (1, 1)),
)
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
ICON_NAMES = ("cup", "film", "plug", "gear", "door", "bin", "star", "play", "pause", "tick on", "move on")
ICON_SHEET = """
######### ######### ..#...#.. ...###... #####.... ...###... ....#.... .##...... .###.###. ..##.#... #..#...##
#.#####.# #.#.#.#.# ..#...#.. .#.###.#. #........ ######### ....#.... .####.... .###.###. ..##.##.. ##.##..##
#.#####.# ######### ######### ..#####.. #.....#.. ......... ...###... .######.. .###.###. ..##.###. ######.##
.#######. ###.##### .#######. ####.#### #.....##. .#######. ######### .######## .###.###. ..##.#### #########
...###... ###..#### .#######. ###...### #.####### .##.#.##. .#######. .######## .###.###. ..##.#### #########
....#.... ###.##### ..#####.. ####.#### #.....##. .##.#.##. ..#####.. .######.. .###.###. ..##.###. ######.##
....#.... ######### ...###... ..#####.. #.....#.. .##.#.##. ..#####.. .####.... .###.###. ..##.##.. ##.##..##
..#####.. #.#.#.#.# ....#.... .#.###.#. #........ .##.#.##. .###.###. .##...... .###.###. ..##.#... #..#...##
..#####.. ######### ....#.... ...###... #####.... ..#####.. .#.....#. ......... ......... ......... .........
"""
ICONS = {name: tuple(ICON_SHEET.split()[place :: len(ICON_NAMES)]) for place, name in enumerate(ICON_NAMES)}
ICONS |= {f"{step} back": tuple(row[::-1] for row in ICONS[f"{step} on"]) for step in ("tick", "move")}


def paint_sky(width: int, height: int) -> Image.Image:
    """A banded dusk with stars, over a skyline of stacked blocks. Painted small and enlarged, as pixel art."""
    dot = max(round(2 * height / HEIGHT), 1)
    across, down = -(-width // dot), -(-height // dot)
    image = Image.new("RGB", (across, down))
    pen, rng = ImageDraw.Draw(image, "RGBA"), Rng(7, "sky")
    for band in range(SKY_BANDS):
        stop, amount = divmod(band * (len(SKY) - 1) / SKY_BANDS, 1)
        color = theme.mix(SKY[int(stop)], SKY[int(stop) + 1], amount)
        pen.rectangle((0, band * down // SKY_BANDS, across, down), color)
    for _ in range(across // 4):
        pen.point((rng.below(across), rng.below(max(down * 3 // 4, 1))), rng.choice(STARS))
    for number, x in enumerate(range(4, across, 46)):
        y, cell, cells = (
            rng.below(max(down * 2 // 3, 1)),
            rng.between(4, 6),
            SILHOUETTES[number % len(SILHOUETTES)],
        )
        for col, row in cells:
            left, top = x + col * cell, y + row * cell
            pen.rectangle((left, top, left + cell - 2, top + cell - 2), (130, 140, 255, 20))
    for (fill, light, tallest), cell in zip(TOWERS, (10, 14), strict=True):
        stack = tallest // 2
        for x in range(-cell // 2, across, cell):
            stack = min(max(stack + rng.between(-2, 2), tallest // 3), tallest)
            for y in range(down - stack * cell, down, cell):
                is_lit = rng.chance(1, 12)
                pen.rectangle((x, y, x + cell - 1, y + cell - 1), theme.mix(fill, "#000000", 0.2))
                pen.rectangle((x, y, x + cell - 2, y + cell - 2), rng.choice(LIT_BLOCKS) if is_lit else fill)
                if not is_lit:
                    pen.rectangle((x, y, x + cell - 2, y + 1), light)
    return image.resize((across * dot, down * dot), Image.Resampling.NEAREST).crop((0, 0, width, height))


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


def draw_ground(canvas: Canvas) -> None:
    """A dark strip at the foot of the screen, for the line of hints."""
    window = canvas.window
    canvas.rect((window.x, HEIGHT - 42, window.w + 1, window.bottom - HEIGHT + 43), SKY[0], 0.9)


def draw_icon(canvas: Canvas, name: str, cx: float, cy: float, color: str, dot: int = 2) -> None:
    """A small pixel icon, centred on a point."""
    rows = ICONS[name]
    canvas.art(shapes.bitmap, Box.around(cx, cy, len(rows[0]) * dot, len(rows) * dot), rows, tint=color)
