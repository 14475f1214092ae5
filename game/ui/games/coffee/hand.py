"""Picking crates up, moving them and letting go, by pointer, keyboard or controller."""

import math
from collections.abc import Callable

from game.rules.coffee.level import Block, Cell, Level, Move
from game.rules.coffee.moves import after, routes
from game.ui.games.coffee.arrows import arrows, middle
from game.ui.games.coffee.glide import Glide
from game.ui.kit.choices import cycled
from game.ui.kit.easing import Point

NEAR_MISS = 0.2
"""Cells by which a press may miss a crate and still take it."""


class Hand:
    """The player's hold on the board. Nothing counts until a crate is let go, which calls `play`.

    `chosen` is the crate that keys and controllers point at; the pointer has no need of one.
    They point first at the `suggested` one, if a hint is on show.
    """

    def __init__(self, level: Level, play: Callable[[Move], None], sound: Callable[[str], None]) -> None:
        self.level = level
        self.glides: dict[str, Glide] = {}
        self.held: Block | None = None
        self.chosen: str | None = None
        self.suggested: str | None = None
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
            self.chosen = arrows(self.level.crates)[crate.name, step]

    def cycle(self, step: int) -> None:
        """Points at the next or previous crate in reading order."""
        if self.level.crates and not self.held:
            names = [crate.name for crate in sorted(self.level.crates, key=lambda crate: crate.spot[::-1])]
            self.chosen = cycled(names, self.chosen, step)

    def turn_to(self, name: str) -> None:
        """Has the keys, if they are in use, put back any other crate and point at this one."""
        if self.chosen and self.chosen != name:
            self.cancel()
            self.chosen = name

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
        crates = sorted(self.level.crates, key=lambda crate: math.dist(middle(crate), self._last_spot))
        first = self.level.crate(self.suggested or "") or next(iter(crates), None)
        self.chosen = first.name if first else None


def _gap(cell: Cell, at: Point) -> float:
    return max(abs(at[0] - cell[0] - 0.5), abs(at[1] - cell[1] - 0.5)) - 0.5
