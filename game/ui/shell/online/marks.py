"""The small pictures of the online pages."""

from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box

SEAT_COLORS = (theme.ACCENT, "#ff7ac8", theme.GOLD, theme.GOOD, "#ff9d3c", "#c59bff", "#6f9bff", theme.DANGER)
GOOD_DELAYS = (80, 200, 400, 800)
"""In milliseconds. A bar is lit for each that a round trip stays under."""
_NAMES = ("lock", "mast", "tick", "eye", "bot")
_SHEET = """
...###... .#.....#. ......... ......... ....#....
..#...#.. #..#.#..# ........# ..#####.. ....#....
..#...#.. #.#.#.#.# .......## .#.....#. .#######.
.#######. #..#.#..# #.....##. #..###..# ##.###.##
.###.###. .#..#..#. ##...##.. #..###..# ##.###.##
.###.###. ....#.... .##.##... #..###..# .#######.
.###.###. ...###... ..###.... .#.....#. .##...##.
.#######. ...#.#... ...#..... ..#####.. .#######.
......... ..#...#.. ......... ......... .........
"""
MARKS = {name: tuple(_SHEET.split()[at :: len(_NAMES)]) for at, name in enumerate(_NAMES)}


def draw_mark(canvas: Canvas, name: str, x: float, y: float, color: str, dot: int = 2) -> None:
    """One of `MARKS`, centred on a point."""
    canvas.art(shapes.bitmap, Box.around(x, y, 9 * dot, 9 * dot), MARKS[name], tint=color)


def draw_badge(canvas: Canvas, box: Box, name: str, color: str) -> None:
    """A block with somebody's initial on it, or with a bot's face for no name."""
    canvas.block(box, color)
    if name:
        canvas.text(name[0].upper()[0], box.cx + 1, box.cy + 1, theme.PAGE, align="center")
    else:
        draw_mark(canvas, "bot", box.cx, box.cy, theme.PAGE)


def draw_delay(canvas: Canvas, x: float, y: float, milliseconds: int) -> None:
    """Signal bars from `x`, and the round trip after them."""
    lit = sum(milliseconds < most for most in GOOD_DELAYS)
    color = theme.GOOD if lit > 2 else theme.GOLD if lit == 2 else theme.DANGER
    for bar in range(len(GOOD_DELAYS)):
        canvas.rect((x + 6 * bar, y + 4 - 4 * bar, 4, 4 + 4 * bar), color if bar < lit else theme.BORDER)
    canvas.text(f"{min(milliseconds, 9999)} ms", x + 28, y, theme.LABEL, font=NARROW)
