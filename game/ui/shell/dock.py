"""The foot of the home screen: three places to go and play, and the arcade's own pages, smaller."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.ui.kit import art, fonts, theme
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page

PLACES = {"school": "Learn, drill", "online": "Play friends", "workshop": "Make puzzles"}
TOOLS = [page for page in art.EMBLEMS if page not in PLACES]
ROW, GAP, PLACES_SHARE = 56, 8, 0.62


def dock_height(width: float) -> int:
    """It takes two rows where one would be crowded."""
    return ROW if width > 800 else 2 * ROW + GAP


def draw_dock(page: Page, area: Box, choose: Callable[[str], object]) -> None:
    """Draws the buttons on a page, each with its name for an id."""
    pen, canvas = page.pen, page.pen.canvas
    places, tools = area._replace(h=ROW), area._replace(y=area.bottom - ROW, h=ROW)
    if area.h == ROW:
        places = places._replace(w=area.w * PLACES_SHARE // 1)
        tools = tools._replace(x=places.right + GAP, w=area.w - places.w - GAP)
    for name, box in _spread(list(PLACES), places, GAP):
        (icon, color), look = art.EMBLEMS[name], page.spot(name, box, partial(choose, name))
        ink, widest = (
            pen.plate(box, look, color),
            max(fonts.measure(name), fonts.measure(PLACES[name], font=NARROW)),
        )
        left = (box.cx - widest / 2 + 18) // 1
        art.draw_icon(canvas, icon, left - 22.5, box.cy - 1.5, color, 3)
        canvas.text(name.upper(), left, box.y + 18, theme.TEXT if look.focused else color)
        canvas.text(PLACES[name], left, box.y + 39, ink, font=NARROW)
    canvas.panel(tools, theme.PAGE, None, alpha=0.75)
    for name, box in _spread(TOOLS, tools, 0):
        (icon, color), look = art.EMBLEMS[name], page.spot(name, box, partial(choose, name))
        ink = pen.plate(box, look, color) if look.focused else theme.LABEL
        art.draw_icon(canvas, icon, box.cx // 1, box.y + 18, color)
        canvas.text(name.title(), box.cx, box.y + 41, ink, font=NARROW, align="center")


def _spread(names: Sequence[str], row: Box, gap: int) -> Iterator[tuple[str, Box]]:
    """Each is as wide as its name, with an equal share of what is left."""
    needs = [fonts.measure(name, font=NARROW) for name in names]
    x, spare = row.x, (row.w + gap - sum(needs)) / len(names)
    for name, need in zip(names, needs, strict=True):
        yield name, row._replace(x=round(x), w=round(x + need + spare) - round(x) - gap)
        x += need + spare
