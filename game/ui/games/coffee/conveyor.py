"""The cups that ride round the counter. They are the orders still to be filled, so the belt empties as a level goes."""

import math
from functools import lru_cache

from game.rules.coffee.level import STEPS
from game.rules.coffee.values import CUPS_PER_CELL
from game.ui.games.coffee.art.counter import BELT_WIDTH, CORNER, RIM
from game.ui.games.coffee.art.pen import Point

CUP = 0.5
"""The side of a cup's picture, in cells."""

SEAT = 0.6
"""Wide enough for a lane's own colour to show between the cups that pass over it."""

RADIUS = RIM + BELT_WIDTH / 2 - CORNER
BEND = RADIUS * math.pi / 2
TRAY = 4
"""The most cups of one order that ride together."""

Order = tuple[str, int]
"""A crate's name, and how many cells it has."""


class Conveyor:
    """A loop round a floor of some size, with evenly spaced seats. It runs clockwise."""

    def __init__(self, columns: int, rows: int, orders: tuple[Order, ...]) -> None:
        self._size = columns, rows
        self.length = 2 * (columns + rows) + 8 * CORNER + 4 * BEND
        self._count = math.floor(self.length / SEAT)
        self.seats = _seated(orders, self._count)
        """By a crate's name, the seats of its cups."""

    def point(self, seat: int, ridden: float) -> Point:
        """Where a seat is, in cells, once the belt has run so many."""
        along, (columns, rows) = (seat * self.length / self._count + ridden) % self.length, self._size
        x, y = -CORNER, -CORNER
        for side, (out_x, out_y) in enumerate(STEPS):
            straight = (rows if side % 2 else columns) + 2 * CORNER
            run = min(along, straight)
            x, y, along = x - out_y * run, y + out_x * run, along - run
            if along <= BEND:
                break
            along -= BEND
        turn = (side - 1) * math.pi / 2 + along / RADIUS
        return x + RADIUS * math.cos(turn), y + RADIUS * math.sin(turn)


conveyor = lru_cache(maxsize=2)(Conveyor)


def _seated(orders: tuple[Order, ...], count: int) -> dict[str, list[int]]:
    """Shares the seats out by the crates' sizes, in trays that are spread evenly round the loop."""
    owed = sum(cells for _, cells in orders) * CUPS_PER_CELL
    trays: list[tuple[float, str, int]] = []
    given = before = 0
    for place, (name, cells) in enumerate(orders):
        before += cells * CUPS_PER_CELL
        cups = before * min(count, owed) // owed - given
        given, parts = given + cups, math.ceil(cups / TRAY)
        trays += [
            ((part + place / len(orders)) / parts, name, len(range(part, cups, parts)))
            for part in range(parts)
        ]
    seats: dict[str, list[int]] = {name: [] for name, _ in orders}
    taken = 0
    for index, (_, name, cups) in enumerate(sorted(trays)):
        first = taken + (count - given) * index // len(trays)
        seats[name] += range(first, first + cups)
        taken += cups
    return seats
