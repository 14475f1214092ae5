"""The built-in garbage: slabs of brick or steel, each with a face, and how any sheet's slab is made to any size."""

from enum import IntEnum

from PIL import Image

from game.ui.games.swap.art.panels import PANEL_SIZE
from game.ui.games.swap.art.pixels import INK, WHITE, Easel, darker, enlarged, lighter
from game.view import theme

FRAME_SIZE = (2 * PANEL_SIZE, PANEL_SIZE)
# The edges of a slab's frame that are kept as they are. What lies between is repeated.
EDGE = 16
BRICK = "#c8785a"
STEEL = "#6c7894"
_WARNING = "#ffd83c"


class Mood(IntEnum):
    """A block's face. The value is its column on a garbage sheet, after the slab."""

    SMUG = 1
    FIERCE = 2
    STARTLED = 3


def slab(color: str, *, shock: bool = False) -> Image.Image:
    """A block two cells wide."""
    e, color = Easel(48, 24), STEEL if shock else color
    e.fill(e.box(0, 0, 48, 24, 3), theme.mix(color, INK, 0.85))
    body = e.box(1, 1, 46, 22, 2)
    e.fill(body, color)
    inside = e.box(4, 4, 40, 15)
    if shock:
        for x in range(-8, 48, 8):
            e.fill(e.polygon(x, 20, x + 3, 17, x + 6, 17, x + 3, 20) & body, _WARNING)
        e.fill(e.box(1, 16, 46, 1) | e.box(1, 5, 46, 1), darker(color, 0.35))
        e.fill(e.box(1, 6, 46, 1), lighter(color, 0.3))
    else:
        e.fill(inside, darker(color, 0.12))
        for course, y in enumerate(range(4, 20, 4)):
            e.fill(e.box(4, y + 3, 40, 1) & inside, darker(color, 0.36))
            for x in range(course % 2 * 4, 48, 8):
                e.fill(e.box(x, y, 1, 3) & inside, darker(color, 0.36))
                e.fill(e.box(x + 1, y, 3, 1) & inside, lighter(color, 0.12))
        e.fill(inside - inside.moved(1, 1), darker(color, 0.5))
    e.fill(body - body.moved(1, 1), lighter(color, 0.6))
    e.fill(body - body.moved(-1, -2), darker(color, 0.48))
    e.fill(e.dots(2, 2, 3, 2, 2, 3), WHITE)
    return enlarged(e.image, 2)


def face(mood: Mood, *, shock: bool = False) -> Image.Image:
    """What is drawn over the middle of a slab."""
    e, white = Easel(48, 24), _WARNING if shock else WHITE
    if mood is Mood.STARTLED:
        eyes = e.oval(16, 9, 5, 5.5).twinned()
        mouth = e.oval(24, 17, 3, 4)
        pupils = e.box(15, 8, 2, 2).twinned()
    else:
        slant = 4 if mood is Mood.FIERCE else 1
        lid = e.polygon(8, 0, 23, 0, 23, 6 + slant, 8, 6 - slant).twinned()
        eyes = e.oval(16, 8, 6, 5).twinned() - lid
        pupils = e.box(16, 7, 3, 4).twinned() & eyes
        mouth = (
            e.box(14, 15, 20, 5, 2)
            if mood is Mood.FIERCE
            else e.polygon(15, 15, 32, 15, 30, 18, 27, 19, 20, 19, 17, 18)
        )
        e.fill(e.line(9, 6 - slant, 22, 5 + slant, width=2).twinned().moved(0, -1), INK)
    e.fill(eyes.grown() | mouth.grown(), INK)
    e.fill(eyes, white)
    e.fill(pupils, INK)
    if mood is Mood.STARTLED:
        e.fill(mouth & e.box(0, 18, 48, 4), "#ff7a90")
    else:
        e.fill(mouth, white)
        e.fill(mouth & (e.box(18, 0, 1, 24) | e.box(22, 0, 1, 24)).twinned(), theme.mix(white, INK, 0.6))
    return enlarged(e.image, 2)


def stretched(frame: Image.Image, columns: int, rows: int) -> Image.Image:
    """A slab over so many cells."""
    return _repeated(_repeated(frame, columns).transpose(Image.Transpose.TRANSPOSE), rows).transpose(
        Image.Transpose.TRANSPOSE
    )


def _repeated(image: Image.Image, cells: int) -> Image.Image:
    width, height = cells * PANEL_SIZE, image.height
    wide, middle = Image.new("RGBA", (width, height)), image.crop((EDGE, 0, image.width - EDGE, height))
    for x in range(EDGE, width - EDGE, middle.width):
        wide.paste(middle, (x, 0))
    wide.paste(image.crop((0, 0, EDGE, height)), (0, 0))
    wide.paste(image.crop((image.width - EDGE, 0, image.width, height)), (width - EDGE, 0))
    return wide
