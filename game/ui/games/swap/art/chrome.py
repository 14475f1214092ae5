"""Plates, the frame of the well, the cursor and other furniture, in the panels' own style."""

from PIL import Image

from game.ui.games.swap.art.panels import tile
from game.ui.games.swap.art.pixels import INK, WHITE, Easel, darker, lighter
from game.view import theme

# Furniture is painted at half size, so that its pixels are as large as the panels'.
PIXEL = 2
NIGHT = "#241c58"
FRAME = 12
GLOWING_ROWS = 6


def plate(width: int, height: int, rim: str) -> Image.Image:
    """A dark window with a bright rim."""
    e = Easel(width // PIXEL, height // PIXEL)
    e.fill(e.box(0, 0, e.width, e.height, 4), INK)
    e.solid(e.box(1, 1, e.width - 2, e.height - 2, 3), rim, 1, outline=False)
    inside = e.box(3, 3, e.width - 6, e.height - 6, 2)
    e.fill(inside, NIGHT)
    e.fill(
        inside & (e.box(0, 0, e.width, 15) | e.box(0, 15, e.width, 2) & e.checks()),
        theme.mix(NIGHT, "#5848c8", 0.3),
    )
    e.fill(inside - inside.moved(1, 1), INK)
    return e.image


def button(width: int, height: int, color: str) -> Image.Image:
    """A raised key."""
    e = Easel(width // PIXEL, height // PIXEL)
    e.fill(e.box(0, 0, e.width, e.height, 3), INK)
    body = e.box(1, 1, e.width - 2, e.height - 2, 2)
    e.fill(body, color)
    e.fill(body & e.box(0, 0, e.width, e.height // 2 - 1), lighter(color, 0.12))
    e.fill(body - body.moved(1, 1), lighter(color, 0.55))
    e.fill(body - body.moved(-1, -2), darker(color, 0.4))
    return e.image


def bubble(width: int, height: int) -> Image.Image:
    """A speech bubble whose tail, in the lowest 16 units, points down."""
    e = Easel(width // PIXEL, height // PIXEL)
    x, foot = e.width * 0.62, e.height - 9
    shape = e.box(1, 1, e.width - 2, foot, 5) | e.polygon(x - 5, foot, x + 5, foot, x + 3, foot + 7)
    e.fill(shape.grown(), INK)
    e.fill(shape, WHITE)
    e.fill(shape - shape.moved(-1, -2), "#cfc8f0")
    return e.image


def well_frame(width: int, height: int, color: str, glow: str = "") -> Image.Image:
    """The studded frame around a well of that size, and the glass behind the panels, which may `glow` from the top."""
    edge = FRAME // PIXEL
    e = Easel(width // PIXEL + 2 * edge, height // PIXEL + 2 * edge)
    e.fill(e.box(0, 0, e.width, e.height, 5), INK)
    e.solid(e.box(1, 1, e.width - 2, e.height - 2, 4), color, 1, outline=False)
    hole = e.box(edge, edge, e.width - 2 * edge, e.height - 2 * edge)
    e.fill(hole.grown(), INK)
    studs = e.dots(
        *(v for y in range(edge + 11, e.height - edge, 24) for v in (2, y, 2, y + 1, 3, y, 3, y + 1))
    )
    e.fill(studs.twinned(), darker(color, 0.5))
    e.fill((studs - studs.moved(0, 1)).twinned(), WHITE)
    e.image.paste((20, 14, 56, 214), mask=hole.mask)
    for y in range(edge, e.height - edge - 23, 24):
        for x in range(edge + (y // 24 % 2) * 24, e.width - edge - 23, 48):
            e.image.paste((34, 26, 84, 214), (x, y, x + 24, y + 24))
    for band in range(GLOWING_ROWS if glow else 0):
        e.wash(e.box(edge, edge + 24 * band, e.width - 2 * edge, 24), glow, 0.09 * (GLOWING_ROWS - band))
    return e.image


def bricks(width: int, height: int) -> Image.Image:
    """The floor of a well in which nothing rises."""
    e = Easel(width // PIXEL, height // PIXEL)
    for x in range(0, e.width, 24):
        e.solid(e.box(x + 1, 1, 23, e.height - 1), "#8c84b8", 1)
    return e.image


def brackets(cells: int) -> Image.Image:
    """The corners of some cells in a row, with three pixels to spare on each side."""
    e = Easel(24 * cells + 6, 30)
    corners = (e.box(1, 1, 8, 3) | e.box(1, 1, 3, 8) | e.box(1, 26, 8, 3) | e.box(1, 21, 3, 8)).twinned()
    for x in range(27, 24 * cells, 24):
        corners |= (
            e.box(x - 6, 1, 12, 3) | e.box(x - 1, 1, 2, 7) | e.box(x - 6, 26, 12, 3) | e.box(x - 1, 22, 2, 7)
        )
    e.fill(corners.grown(), INK)
    e.fill(corners, WHITE)
    return e.image


def exchange() -> Image.Image:
    """An arrow with two heads, for a hint."""
    e = Easel(18, 11)
    e.solid((e.polygon(1, 5, 5, 1, 5, 9) | e.box(5, 4, 4, 3)).twinned(), "#6cf080", 1)
    return e.image


def spark() -> Image.Image:
    """A white twinkle, for tinting."""
    e = Easel(7, 7)
    e.fill(e.stencil(0, 0, ["...#", "...#", "..##", "####", "..##", "...#", "...#"]).twinned(), WHITE)
    return e.image


def star() -> Image.Image:
    """A gold star."""
    e = Easel(11, 11)
    rows = ["....#", "...##", "#####", ".####", "..###", ".####", ".##..", ".#..."]
    e.solid(e.stencil(1, 1, rows).twinned(), "#ffd83c", 1)
    return e.image


def padlock() -> Image.Image:
    """The mark of a stage that is not open yet."""
    e = Easel(10, 11)
    e.solid(e.box(2, 1, 6, 6, 2) - e.box(4, 3, 2, 4) | e.box(1, 5, 8, 5), "#a8a0d0", 1)
    e.fill(e.box(4, 6, 2, 2), INK)
    return e.image


def burst(color: str, spikes: int) -> Image.Image:
    """A badge with a white edge, so that it is never taken for a panel."""
    e = Easel(40, 40)
    shape = e.star(19.5, 19.5, 17.5, spikes, 0.76) if spikes else e.oval(20, 20, 13)
    e.fill(shape.grown().grown(), INK)
    e.fill(shape.grown(), WHITE)
    e.solid(shape, color, 2, outline=False)
    return e.image


def blank_panel(color: str) -> Image.Image:
    """A panel with no symbol, to write on."""
    return tile(color).image


def ribbon(width: int) -> Image.Image:
    """The clear line."""
    e = Easel(width // PIXEL, 6)
    e.fill(e.box(0, 0, e.width, 6), INK)
    e.fill(e.box(0, 1, e.width, 4), WHITE)
    for x in range(0, e.width, 8):
        e.fill(e.polygon(x, 4, x + 3, 1, x + 6, 1, x + 3, 4), "#ff3c78")
    return e.image
