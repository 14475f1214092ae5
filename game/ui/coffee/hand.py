"""Picking crates up, moving them and letting go, by pointer, keyboard or controller."""

import math
from collections.abc import Callable

from game.rules.coffee.level import Block, Cell, Level, Move
from game.rules.coffee.moves import after, routes
from game.ui.choices import cycled
from game.ui.coffee.glide import Glide
from game.ui.easing import Point

NEAR_MISS = 0.2
"""Cells by which a press may miss a crate and still take it."""

COST_OF_DRIFT = 1.5


class Hand:
    """The player's hold on the board. Nothing counts until a crate is let go, which calls `play`.

    `chosen` is the crate that keys and controllers point at; the pointer has no need of one.
    """

    def __init__(self, level: Level, play: Callable[[Move], None], sound: Callable[[str], None]) -> None:
        self.level = level
        self.glides: dict[str, Glide] = {}
        self.held: Block | None = None
        self.chosen: str | None = None
        self._grip: Point | None = None
        self._last_spot: Point = (level.width / 2, level.height / 2)
        self._play = play
        self._sound = sound

    def see(self, level: Level) -> None:
        """Takes the world's position. A hold does not survive a change that it did not make."""
        if level != self.level:
            if self.held:
                self.glides.pop(self.held.name, None)
            self.held = self._grip = None
            self.level = level
        if self.chosen and not level.crate(self.chosen):
            self._choose_nearest()

    def update(self, seconds: float) -> bool:
        """Moves the crates that are under way. Returns whether any did."""
        moving = not all(glide.arrived for glide in self.glides.values())
        for name, glide in list(self.glides.items()):
            before = glide.cell
            glide.advance(seconds)
            if glide.cell != before:
                self._sound("coffee.slide")
            if glide.arrived and not (self.held and self.held.name == name):
                del self.glides[name]
        return moving

    def press(self, at: Point) -> None:
        """Takes the crate under the pointer, which is given in cells."""
        self.cancel()
        self.chosen = None
        gap, crate = min(
            ((_gap(cell, at), crate) for crate in self.level.crates for cell in crate.cells),
            key=lambda found: found[0],
            default=(math.inf, None),
        )
        if crate and gap <= NEAR_MISS:
            self._take(crate)
            self._grip = at[0] - crate.spot[0], at[1] - crate.spot[1]

    def pull(self, at: Point) -> None:
        """Draws the held crate after the pointer."""
        if self.held and self._grip:
            self.glides[self.held.name].aim((at[0] - self._grip[0], at[1] - self._grip[1]))

    def release(self, at: Point) -> None:
        """The pointer was let go, on the board or anywhere else."""
        if self._grip:
            self.pull(at)
            self._let_go()

    def toggle(self) -> None:
        """Picks up the chosen crate, or puts it down."""
        if self.held:
            self._let_go()
        elif self.chosen and (crate := self.level.crate(self.chosen)):
            self._take(crate)
        else:
            self._choose_nearest()

    def nudge(self, step: Cell) -> None:
        """Moves the held crate by a cell, or else points at the next crate that way."""
        crate = self.level.crate(self.chosen or "")
        if self._grip:
            return
        if crate is None:
            self._choose_nearest()
        elif self.held:
            glide = self.glides[crate.name]
            spot = glide.landing[0] + step[0], glide.landing[1] + step[1]
            if spot in glide.spots:
                glide.aim(spot)
        else:
            self.chosen = _next_along(self.level, crate, step).name

    def cycle(self, step: int) -> None:
        """Points at the next or previous crate in reading order."""
        if self.level.crates and not self.held:
            names = [crate.name for crate in sorted(self.level.crates, key=lambda crate: crate.spot[::-1])]
            self.chosen = cycled(names, self.chosen, step)

    def cancel(self) -> None:
        """Sends the held crate back to where it was picked up."""
        if self.held:
            self.glides[self.held.name].aim(self.held.spot)
        self.held = self._grip = None

    def _take(self, crate: Block) -> None:
        spots, under_way = routes(self.level, crate), self.glides.get(crate.name)
        glide = Glide(spots, crate.spot)
        if under_way and glide.is_free(under_way.at):
            glide.at = under_way.at
        self.held, self.glides[crate.name] = crate, glide
        self._sound("coffee.grab")

    def _let_go(self) -> None:
        if crate := self.held:
            glide = self.glides[crate.name]
            glide.aim(glide.landing)
            self.held, self._grip, self._last_spot = None, None, glide.landing
            if glide.landing != crate.spot:
                move = Move(crate.name, *glide.landing)
                # The world follows on its next tick, and a quick player may take another crate before that.
                self.level = after(self.level, move)
                self._play(move)

    def _choose_nearest(self) -> None:
        crates = sorted(self.level.crates, key=lambda crate: math.dist(_middle(crate), self._last_spot))
        self.chosen = crates[0].name if crates else None


def _gap(cell: Cell, at: Point) -> float:
    return max(abs(at[0] - cell[0] - 0.5), abs(at[1] - cell[1] - 0.5)) - 0.5


def _middle(crate: Block) -> Point:
    columns, rows = zip(*crate.cells, strict=True)
    return sum(columns) / len(columns), sum(rows) / len(rows)


def _next_along(level: Level, start: Block, step: Cell) -> Block:
    """The nearest crate in a direction, favouring those in line."""
    x, y = _middle(start)
    ahead = []
    for crate in level.crates:
        across, down = _middle(crate)[0] - x, _middle(crate)[1] - y
        along, drift = across * step[0] + down * step[1], abs(across * step[1] + down * step[0])
        if along > 0:
            ahead.append((along + COST_OF_DRIFT * drift, crate))
    return min(ahead, key=lambda found: found[0], default=(0, start))[1]
