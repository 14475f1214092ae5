"""The menus' pictures: the night sky and the icons."""

from PIL import Image, ImageDraw

from game.engine.rng import Rng
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import HEIGHT, Box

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
RAINBOW = ("#3ddcf0", "#5b8cff", "#b872ff", "#ff7ac8", "#ffa040", "#f7d842", "#52dc78")
EMBLEMS = {
    "school": ("book", "#ffa040"),
    "online": ("globe", "#52dc78"),
    "workshop": ("pencil", "#b872ff"),
    "records": ("cup", "#f7d842"),
    "replays": ("film", "#ff7ac8"),
    "mods": ("plug", "#5b8cff"),
    "settings": ("gear", "#3ddcf0"),
    "quit": ("door", "#ff6470"),
}
"""The icon and the colour of each of the arcade's pages, in the home screen's order."""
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
ICONS["globe"] = (
    "..#####..",
    ".#.#.#.#.",
    "#..#.#..#",
    "#########",
    "#..#.#..#",
    "#########",
    "#..#.#..#",
    ".#.#.#.#.",
    "..#####..",
)
ICONS["pencil"] = (
    "......#..",
    ".....###.",
    "....#.###",
    "...###.#.",
    "..#####..",
    ".#.###...",
    ".#..#....",
    "####.....",
    "##.......",
)
ICONS["again"] = (
    "..####..#",
    ".#....###",
    "#.....###",
    "#....####",
    "#........",
    "#........",
    "#.......#",
    ".#.....#.",
    "..#####..",
)
ICONS["book"] = (
    "###...###",
    "#..#.#..#",
    "#...#...#",
    "#...#...#",
    "#...#...#",
    "#...#...#",
    "###.#.###",
    "...###...",
    "....#....",
)
ICONS |= {f"{step} back": tuple(row[::-1] for row in ICONS[f"{step} on"]) for step in ("tick", "move")}


def paint_sky(width: int, height: int) -> Image.Image:
    """A banded dusk with stars, over a skyline of stacked blocks. Painted small and enlarged, as pixel art."""
    dot = max(round(2 * min(width, height) / HEIGHT), 1)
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


def draw_glow(canvas: Canvas, color: str) -> None:
    """A colour that fades down from the top of the window, in bands."""
    window, bands = canvas.window, 14
    depth = (140 - window.y) / bands
    for band in range(bands):
        area = (window.x, window.y + band * depth, window.w + 1, depth)
        canvas.rect(area, color, 0.2 * (1 - band / bands) ** 2)


def draw_ground(canvas: Canvas, height: float = HEIGHT) -> None:
    """A dark strip at the foot of a page of that height, for the line of hints."""
    window = canvas.window
    canvas.rect((window.x, height - 42, window.w + 1, window.bottom - height + 43), SKY[0], 0.9)


def draw_icon(canvas: Canvas, name: str, cx: float, cy: float, color: str, dot: int = 2) -> None:
    """A small pixel icon, centred on a point."""
    rows = ICONS[name]
    canvas.art(shapes.bitmap, Box.around(cx, cy, len(rows[0]) * dot, len(rows) * dot), rows, tint=color)
