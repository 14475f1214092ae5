"""The serve: cups jump from the belt into the holes, beans fly to the score, tiles pop, and the crate packs away."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.components.coffee import CrateServed
from game.rules.coffee.level import SIDES, STEPS, Opening
from game.rules.coffee.values import CUPS_PER_CELL
from game.ui.games.coffee.art import crates, icons
from game.ui.games.coffee.art.pen import Point
from game.ui.games.coffee.conveyor import CUP
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import sprite
from game.view import Box, Canvas, easing

between, clamp, ease_out, swell = easing.between, easing.clamp, easing.ease_out, easing.swell

# Seconds.
BETWEEN_CUPS, ALL_CUPS = 0.06, 0.85
JUMP, BEAN_FLIGHT, FLOAT = 0.38, 0.55, 0.36
POP_DELAY, POP = 0.08, 0.24
LID, LEAVE, DIM = 0.22, 0.36, 0.25

RISING_NOTES = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)


class Serving:
    """One crate's serve. It is all a function of `age`; the world has long since moved on."""

    def __init__(self, served: CrateServed, gate: Opening, seats: Sequence[int]) -> None:
        self.entity = served.entity
        self.crate = served.crate
        self.gate = gate
        self.age = 0.0
        self._outward = STEPS[SIDES.index(gate.side)]
        # The far end fills first, so that no cup flies over a full tile.
        self._cells = sorted(
            self.crate.cells, key=lambda c: c[0] * self._outward[0] + c[1] * self._outward[1]
        )
        self._holes = [(x + across, y + down) for x, y in self._cells for across, down in crates.HOLES]
        self._seats = [
            seats[cup * len(seats) // len(self._holes)] if seats else 0 for cup in range(len(self._holes))
        ]
        self._beans_per_cup = served.beans // len(self._holes)
        gap = min(BETWEEN_CUPS, ALL_CUPS / len(self._holes))
        self._landings = [JUMP + gap * cup for cup in range(len(self._holes))]
        self._pops = [landing + POP_DELAY for landing in self._landings[CUPS_PER_CELL - 1 :: CUPS_PER_CELL]]
        self._packing = self._pops[-1] + POP
        self._gone = self._packing + LID + LEAVE

    @property
    def finished(self) -> bool:
        """Whether there is nothing left to show."""
        return self.age >= self._gone + DIM

    @property
    def beans_on_the_way(self) -> int:
        """Beans that the world has paid and the plaque has yet to show."""
        return self._beans_per_cup * sum(self.age < landing + BEAN_FLIGHT for landing in self._landings)

    @property
    def seats(self) -> set[int]:
        """The seats on the belt from which a cup has yet to jump."""
        waiting = zip(self._seats, self._landings, strict=True)
        return {seat for seat, landing in waiting if self.age <= landing - JUMP}

    @property
    def lane_light(self) -> float:
        """How brightly this serve keeps its lane lit."""
        return 1 - clamp((self.age - self._gone) / DIM)

    def advance(self, seconds: float) -> Iterator[tuple[str, int]]:
        """Lets time pass, and yields the sounds that fall due, each with its pitch."""
        before, self.age = self.age, self.age + seconds
        landed = [cup for cup, landing in enumerate(self._landings) if before < landing <= self.age]
        if landed:
            yield "coffee.fill", RISING_NOTES[landed[-1] * len(RISING_NOTES) // len(self._landings)]
        if any(before < pop <= self.age for pop in self._pops):
            yield "coffee.pop", 0
        if before < self._packing <= self.age:
            yield "coffee.pack", 0

    def draw_crate(self, canvas: Canvas, well: Well, at: Point, calm: bool) -> None:
        """Draws what lies on the floor, under the crates that are still in play."""
        shape, color = self.crate.shape, self.gate.color
        lid = clamp((self.age - self._packing) / LID)
        if lid < 1:
            sprite(canvas, crates.crate, well.crate(shape, at), shape, color)
            for index, (column, row) in enumerate(self._cells):
                self._draw_tile(canvas, well, index, (column + 0.5, row + 0.5), calm)
        if lid:
            away = clamp((self.age - self._packing - LID) / LEAVE)
            travel = 0 if calm else 1.3 * away**2
            box = well.crate(shape, (at[0] + self._outward[0] * travel, at[1] + self._outward[1] * travel))
            zoom = 1 if calm else (1 + 0.16 * (1 - ease_out(lid))) * (1 - 0.55 * away**2)
            sprite(canvas, crates.packed, box, shape, color, zoom=zoom, alpha=min(1.6 * lid, 1 - away**3))

    def draw_flights(
        self, canvas: Canvas, well: Well, seat_at: Callable[[int], Point], purse: Box, calm: bool
    ) -> None:
        """Draws what is in the air, over everything. Beans fly to the `purse`."""
        for cup, (hole, landing) in enumerate(zip(self._holes, self._landings, strict=True)):
            since = self.age - landing
            if -JUMP < since < 0 and not calm:
                self._draw_jump(canvas, well, cup, seat_at(self._seats[cup]), 1 + since / JUMP)
            if 0 <= since < BEAN_FLIGHT and not calm:
                share = since / BEAN_FLIGHT
                x, y = between(well.point(hole), (purse.cx, purse.cy), share**2)
                box = Box.around(x + swell(share) * 26 * (cup % 3 - 1), y - 24 * swell(share), 24, 24)
                sprite(canvas, crates.bean, box, zoom=0.5 + 0.5 * ease_out(4 * share), angle=300 * share)
        for hole, landing in zip(self._holes, self._landings, strict=True):
            if 0 <= (share := (self.age - landing) / FLOAT) < 1:
                box = well.square((hole[0], hole[1] - 0.3 - 0.75 * ease_out(share) * (not calm)), 0.62)
                sprite(canvas, icons.tally, box, f"+{self._beans_per_cup}", alpha=clamp(2.2 * (1 - share)))

    def _draw_tile(self, canvas: Canvas, well: Well, index: int, center: Point, calm: bool) -> None:
        pop = swell((self.age - self._pops[index]) / POP)
        zoom = 1 + 0.3 * pop * (not calm)
        if self.age > self._pops[index]:
            sprite(canvas, crates.tile, well.square(center, 1), self.gate.color, zoom=zoom)
        for cup in range(index * CUPS_PER_CELL, (index + 1) * CUPS_PER_CELL):
            if (since := self.age - self._landings[cup]) >= 0:
                box = well.square(between(center, _standing(self._holes[cup]), zoom), CUP)
                bounce = 1 + 0.25 * swell(since / 0.14) * (not calm)
                sprite(canvas, crates.cup, box, self.gate.color, zoom=0.86 * zoom * bounce)

    def _draw_jump(self, canvas: Canvas, well: Well, cup: int, start: Point, share: float) -> None:
        end = _standing(self._holes[cup])
        x, y = between(start, end, share)
        height = (0.45 + 0.1 * math.dist(start, end)) * swell(share)
        tilt = 24 * swell(share) * (1 if cup % 2 else -1)
        box = well.square((x, y - height), CUP)
        sprite(canvas, crates.cup, box, self.gate.color, zoom=0.9 + 0.45 * swell(share), angle=tilt)


def _standing(hole: Point) -> Point:
    """The middle of a cup whose foot is in a hole."""
    return hole[0], hole[1] - 0.05
