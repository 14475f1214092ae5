"""Picking crates up, moving them and letting go, by pointer, keyboard or controller."""

import math
from collections.abc import Callable, Sequence

from game.rules.coffee.level import Block, Cell, Level, Move
from game.rules.coffee.moves import after, path_of, routes, why_not
from game.rules.coffee.steps import Mover, ahead, restraint
from game.ui.games.coffee.arrows import arrows, middle
from game.ui.games.coffee.art.pen import Point
from game.ui.games.coffee.glide import CARRIED, SPRUNG, Glide
from game.ui.games.coffee.restraints import SHAKE
from game.view import cycled

NEAR_MISS = 0.2
"""Cells by which a press may miss a crate and still take it."""

STRAY = 1.2
"""Cells by which the pointer may leave a crate's axis before the player is told of it."""


class Hand:
    """The player's hold on the board. Nothing counts until a crate is let go, which calls `play`.

    `chosen` is the crate that keys and controllers point at; the pointer has no need of one.
    They point first at the `suggested` one, if a hint is on show. `explain` is told of a crate that cannot
    be picked up or go where it is wanted, and why. `shakes` has the seconds for which such a one has been shaking.
    """

    def __init__(
        self,
        level: Level,
        play: Callable[[Move], None],
        sound: Callable[[str], None],
        explain: Callable[[Block, str], None],
    ) -> None:
        self.level = level
        self.glides: dict[str, Glide] = {}
        self.shakes: dict[str, float] = {}
        self.held: Block | None = None
        self.chosen: str | None = None
        self.suggested: str | None = None
        self._grip: Point | None = None
        self._last_spot: Point = (level.width / 2, level.height / 2)
        self._sent: set[Move] = set()
        self._wanted: Move | None = None
        self._play, self._sound, self._explain = play, sound, explain

    def see(self, level: Level) -> None:
        """Takes the world's position. A hold does not survive a change that it did not make."""
        if level != self.level:
            if self.held:
                self.glides.pop(self.held.name, None)
            self.held = self._grip = None
            self.level = level
        if self.chosen and not level.crate(self.chosen):
            self._choose_nearest()

    def follow(self, name: str, there: Sequence[Cell], onward: Sequence[Cell], pace: float = CARRIED) -> None:
        """Shows a drag that the world has answered: the way `there`, unless this hand has just been, then `onward`."""
        move = Move(name, *there[-1])
        if move not in self._sent:
            self.glides[name] = Glide(there, there[0])
            self.glides[name].aim(move.spot)
        self._sent.discard(move)
        if onward:
            self.glides.setdefault(name, Glide(there, move.spot)).then(onward, pace)

    def spring_back(self, move: Move) -> None:
        """Shows a drag that was refused."""
        if there := path_of(self.level, move):
            there = there[: there.index(move.spot) + 1]
            self.follow(move.crate, there, there[-2::-1], SPRUNG)

    def update(self, seconds: float) -> bool:
        """Moves the crates that are under way. Returns whether any did."""
        moving = bool(self.shakes) or not all(glide.arrived for glide in self.glides.values())
        self.shakes = {name: age + seconds for name, age in self.shakes.items() if age + seconds < SHAKE}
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
        if crate and gap <= NEAR_MISS and self._take(crate):
            self._grip = at[0] - crate.spot[0], at[1] - crate.spot[1]

    def pull(self, at: Point) -> None:
        """Draws the held crate after the pointer."""
        if self.held and self._grip:
            column, row = at[0] - self._grip[0], at[1] - self._grip[1]
            self.glides[self.held.name].aim((column, row))
            left, top = self.held.spot
            if self.held.axis == "across" and abs(row - top) < STRAY:
                row = top
            elif self.held.axis == "down" and abs(column - left) < STRAY:
                column = left
            before, self._wanted = self._wanted, Move(self.held.name, round(column), round(row))
            if self._wanted != before and (reason := why_not(self.level, self._wanted)):
                self._explain(self.held, reason)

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
        """Moves the held crate by a cell and on as far as tiles carry it, or else points at the next crate that way."""
        crate = self.level.crate(self.chosen or "")
        if self._grip:
            return
        if crate is None:
            self._choose_nearest()
        elif self.held:
            glide = self.glides[crate.name]
            mover, here = Mover(self.level, crate), glide.landing
            if len(leg := mover.leg(here, step)) > 1:
                glide.then(leg)
            elif leg:
                glide.aim(leg[0])
            elif mover.fits(ahead(here, step)) or step not in crate.steps:
                self._explain(crate, mover.objection(here, step) or "")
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

    def _take(self, crate: Block) -> bool:
        if not crate.steps:
            self._explain(crate, restraint(crate, (0, 0)))
            return False
        spots, under_way = routes(self.level, crate), self.glides.get(crate.name)
        glide = Glide(spots, crate.spot)
        if under_way and glide.is_free(under_way.at):
            glide.at = under_way.at
        self.held, self.glides[crate.name], self._wanted = crate, glide, None
        self._sound("coffee.grab")
        return True

    def _let_go(self) -> None:
        if crate := self.held:
            glide = self.glides[crate.name]
            glide.aim(glide.landing)
            self.held, self._grip, self._last_spot = None, None, glide.landing
            if glide.landing != crate.spot:
                move = Move(crate.name, *glide.landing)
                # The world follows on its next tick, and a quick player may take another crate before that.
                self.level = after(self.level, move)
                self._sent.add(move)
                self._play(move)

    def _choose_nearest(self) -> None:
        crates = sorted(self.level.crates, key=lambda crate: math.dist(middle(crate), self._last_spot))
        first = self.level.crate(self.suggested or "") or next(iter(crates), None)
        self.chosen = first.name if first else None


def _gap(cell: Cell, at: Point) -> float:
    return max(abs(at[0] - cell[0] - 0.5), abs(at[1] - cell[1] - 0.5)) - 0.5
