"""The telegraph: the garbage that is bound for a board, how it flies there, and how high it will reach."""

from typing import NamedTuple

from PIL import Image

from game.api import World
from game.components.swap.garbage import Inbox, Outbox
from game.components.swap.stack import Stack
from game.rules.swap.garbage import FLIGHT_TICKS, Kind, Parcel
from game.rules.swap.panels import COLUMNS, ROWS
from game.ui.games.swap.art.garbage import STEEL
from game.ui.games.swap.art.pixels import INK, WHITE, Easel
from game.ui.games.swap.skin import ALARM, GOLD, GOOD, LABEL, LOCKED, PalsSkin
from game.view import Box, Canvas, easing

GAP = 4
ROOM_FOR_A_COUNT = 28
ARC_HEIGHT = 70
SAFE_ROWS = 9


class Coming(NamedTuple):
    """A block on a rack. One that `is_sent` has left its sender, and can no longer grow."""

    parcel: Parcel
    is_sent: bool


def coming_to(world: World, sender: World, on_the_way: list[Parcel]) -> list[Coming]:
    """The next to drop comes first. What is still flying to the rack is left out."""
    inbox = world.one(Inbox)
    queued = [*inbox.waiting, *(each for _, each in inbox.in_transit)]
    found = [Coming(parcel, True) for parcel in [*(each.parcel for each in queued), *on_the_way]]
    for parcel, earned in sender.one(Outbox).staged:
        if sender.elapsed - earned >= FLIGHT_TICKS:
            found.append(Coming(parcel, False))
        elif parcel.grows_a_chain:
            found.append(Coming(Parcel(parcel.width, parcel.height - 1, parcel.kind), False))
    return found


def draw_rack(pen: PalsSkin, rack: Box, coming: list[Coming], color: str) -> None:
    """A shelf of small blocks. Those that have been sent are lit from beneath."""
    if not coming:
        return
    pen.canvas.panel(rack, INK, LABEL, radius=6)
    x = rack.x + GAP
    for count, (parcel, is_sent) in enumerate(coming):
        box = _icon_box(parcel)._replace(x=x, y=rack.y + 2)
        if box.right > rack.right - ROOM_FOR_A_COUNT * (count < len(coming) - 1):
            pen.text(f"+{len(coming) - count}", rack.right - GAP, rack.cy, GOLD, align="right", narrow=True)
            return
        pen.canvas.art(icon, box, parcel.width, parcel.kind, color)
        if parcel.kind == "chain":
            pen.text(parcel.height, box.cx + 1, box.cy, width=box.w - 8, outline=INK)
        if is_sent:
            pen.canvas.rect((box.x, rack.bottom - 6, box.w, 4), ALARM)
        x = box.right + GAP


def draw_gauge(pen: PalsSkin, gauge: Box, world: World, coming: list[Coming]) -> None:
    """A lamp for each row: green or gold for the stack, and red for the garbage that will lie on it."""
    height = ROWS - world.one(Stack).top_row()
    threat = sum(each.parcel.height for each in coming)
    pen.canvas.rect(gauge.inset(0, -2), INK)
    for level in range(ROWS):
        own = GOOD if level < SAFE_ROWS else GOLD
        color = own if level < height else ALARM if level < height + threat else LOCKED
        lamp = Box(gauge.x, gauge.bottom - (level + 1) * gauge.h / ROWS, gauge.w, gauge.h / ROWS)
        pen.canvas.rect(lamp.inset(2), color)


def draw_flight(start: Box, rack: Box, parcel: Parcel, color: str, canvas: Canvas, share: float) -> None:
    """A block on its way from the match that earned it to the rival's rack."""
    for lag, alpha in ((0.12, 0.25), (0.06, 0.5), (0, 1)):
        flown = easing.clamp(share - lag) ** 2
        x, y = easing.between((start.cx, start.cy), (rack.cx, rack.cy), flown)
        y -= ARC_HEIGHT * 4 * flown * (1 - flown)
        box = Box.around(x, y, *_icon_box(parcel)[2:])
        canvas.art(icon, box, parcel.width, parcel.kind, color, alpha=alpha)


def icon(width: int, kind: Kind, color: str) -> Image.Image:
    """A chain's block is a thick slab; any other is a bar with a notch for each cell."""
    e = Easel(4 * width + 3, 12)
    top, depth = (1, 10) if kind == "chain" else (3, 6)
    e.solid(e.box(1, top, e.width - 2, depth), STEEL if kind == "shock" else color, 1)
    for cell in range(1, width) if kind != "chain" else ():
        e.fill(e.box(1 + 4 * cell, top + 1, 1, depth - 2), GOLD if kind == "shock" else INK)
    e.fill(e.dots(2, top + 1), WHITE)
    return e.image


def _icon_box(parcel: Parcel) -> Box:
    return Box(0, 0, 8 * min(parcel.width, COLUMNS) + 6, 24)
