"""Attacks in flight from one well to another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.api import Target, Well
from game.components.drop.events import RowsCleared
from game.components.versus import Cancelled, GarbageSent
from game.ui.games.drop.versus.side import SIDE_WIDTH, Seat, Side
from game.view import Box, Canvas, easing, shapes, theme

FLIGHT_SECONDS, LABEL_SECONDS = 0.4, 0.8
ARC_HEIGHT = 150
TAIL, TAIL_SPACING = 7, 0.035


@dataclass
class Shot:
    """An attack on its way from a cleared row to a meter, and the number that it leaves behind."""

    start: easing.Point
    end: easing.Point
    rows: int
    label: str
    color: str
    size: int
    weight: float
    """Less for one that is no business of the player's."""
    age: float = 0.0

    def at(self, share: float) -> easing.Point:
        """Where it is after this share of its flight."""
        x, y = easing.between(self.start, self.end, share)
        span = min(abs(self.end[0] - self.start[0]) / SIDE_WIDTH, 1)
        return x, y - ARC_HEIGHT * 4 * share * (1 - share) * span

    def draw(self, canvas: Canvas, *, is_calm: bool) -> None:
        """Draws the number, and unless `is_calm` the comet."""
        x, y = self.start
        lived = self.age / LABEL_SECONDS
        y -= 16 + (0 if is_calm else 28 * lived)
        alpha = min(3 * (1 - lived), 1)
        canvas.text(self.label, x, y, self.color, self.size, align="center", outline=theme.PAGE, alpha=alpha)
        for link in () if is_calm else reversed(range(TAIL)):
            share = self.age / FLIGHT_SECONDS - link * TAIL_SPACING
            if 0 <= share <= 1:
                side = self.weight * (14 + 3 * min(self.rows, 8)) * (1 - link / (TAIL + 1))
                color = theme.mix("#ffffff", self.color, min(link / 2, 1))
                area = Box.around(*self.at(share), side, side)
                canvas.art(shapes.disc, area, 10, 10, tint=color, alpha=1 - link / (TAIL + 2))


def shots_from(side: Seat, sides: Sequence[Seat]) -> Iterator[Shot]:
    """Those that a seat has fired in the tick that it has just played."""
    events, box, is_large = side.world.emitted, side.well.box, isinstance(side, Side)
    row = next((max(event.rows[0], 2) for event in events if isinstance(event, RowsCleared)), 2)
    stack = sum(map(bool, side.world.one(Well).board.row_masks()))
    y = box.y + max(min(row, side.world.rules.height - stack), 2) * side.well.cell
    for event in events:
        if isinstance(event, GarbageSent):
            aim = side.world.one(Target).seat
            for other in sides if aim is None else sides[aim : aim + 1]:
                end = (other.meter.cx, other.meter.bottom - other.well.cell)
                size, weight = 32 if is_large else 16, 1 if is_large or isinstance(other, Side) else 0.5
                if other is not side:
                    yield Shot(
                        (box.cx, y), end, event.rows, f"+{event.rows}", side.character.color, size, weight
                    )
        elif isinstance(event, Cancelled) and is_large:
            end = (side.meter.cx, side.meter.bottom - side.well.cell)
            yield Shot((box.cx, y - 32), end, event.rows, f"BLOCK {event.rows}", theme.TEXT, 16, 1)
