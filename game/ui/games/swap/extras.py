"""What mods ask to have shown, in the game's own style."""

from game.components.common import Banner, Panel
from game.engine.world import World
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.board import WELL
from game.ui.games.swap.hud import GAP, METER_ROOM
from game.ui.games.swap.pen import GOOD, LABEL, LINE, Pen
from game.ui.kit.easing import clamp
from game.ui.kit.geometry import Box
from game.ui.kit.sidebar import BANNER_FADE_TICKS, MOST_BANNERS

OVERFLOW = Box(832, 64, 120, 580)
MOST_TITLE_LINES, MOST_TEXT_LINES = 3, 4
PADDING = 12


def draw_panels(pen: Pen, world: World, room: Box) -> None:
    """A plate for each `Panel`, down `room` and then down the edge of the screen."""
    columns = [room, OVERFLOW]
    for _, panel in world.all(Panel):
        for place, column in enumerate(columns):
            if used := _draw_panel(pen, panel, column):
                columns[place] = column._replace(y=column.y + used + GAP, h=column.h - used - GAP)
                break


def draw_banners(pen: Pen, world: World) -> None:
    """The newest `Banner` components, over the upper part of the well."""
    y = WELL.y + WELL.h // 4
    for _, banner in world.all(Banner)[-MOST_BANNERS:]:
        alpha = clamp(banner.ticks / BANNER_FADE_TICKS)
        for line in pen.lines(str(banner.text)[:100], WELL.w - 8, narrow=False):
            pen.text(line, WELL.cx, y, banner.color, outline=INK, alpha=alpha)
            y += LINE + 2
        y += GAP


def _draw_panel(pen: Pen, panel: Panel, room: Box) -> float:
    """Returns the height that it took, which is 0 if it does not fit."""
    width, title, text = room.w - 2 * PADDING, str(panel.title), str(panel.text)
    above = LINE * min(len(pen.lines(title, width)), MOST_TITLE_LINES) * bool(title)
    below = LINE * min(len(pen.lines(text, width)), MOST_TEXT_LINES) * bool(text)
    box = room._replace(h=above + below + 2 * PADDING + 8 + METER_ROOM * (panel.fraction is not None))
    if box.h > room.h:
        return 0
    pen.plate(box)
    y = box.y + PADDING - 2
    if above == LINE:
        pen.text(title, box.cx, y + LINE / 2, LABEL, width=width)
    else:
        pen.paragraph(title, (box.x + PADDING, y, width, above), LABEL)
    if below == LINE:
        pen.text(text, box.cx, y + above + 19, size=24, width=width)
    else:
        pen.paragraph(text, (box.x + PADDING, y + above + 6, width, below))
    if panel.fraction is not None:
        pen.meter(Box(box.x + 14, box.bottom - 24, box.w - 28, 12), panel.fraction, GOOD)
    return box.h
