"""Tries drags on a private copy of a world, through its real systems, mods and all."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from game.components.coffee import (
    Crate,
    Floor,
    FloorTile,
    Gate,
    Hint,
    History,
    Par,
    Position,
    Tools,
    position,
)
from game.components.common import Banner
from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import tap
from game.engine.digest import canonical
from game.engine.schedule import BUILT_IN
from game.engine.world import Snapshot, World
from game.rules.coffee.level import Level, Move, StepRule
from game.rules.coffee.moves import after, open_moves, routes
from game.solvers.slices import Work

HOUR = 3600 * TICKS_PER_SECOND
TICK_EFFORT = 50
"""What a tick with a drag in it costs, in the states of a budget."""

LEFT_OUT = frozenset({Crate, Position, Floor, Gate, FloorTile, StepRule, Par, History, Tools, Hint, Banner})
"""Components that a key covers more cheaply, or that no rule depends on."""


class CannotFollow(Exception):
    """What a drag does depends on when it is made, so no search can answer for it."""


def copy_of(world: World) -> World:
    """A world at the same moment, or at the end of its countdown."""
    copy = World(world.blueprint, world.seat)
    copy.restore(world.snapshot())
    while copy.elapsed < 0:
        copy.step()
    return copy


def goes_by_the_book(world: World, plan: Sequence[Move]) -> Work[bool]:
    """Whether each drag, a tick apart, does just what the level's rules say, and the last one wins."""
    copy, level = copy_of(world), position(world.all)
    for move in plan:
        level = after(level, move)
        copy.step(tap("drag", *move))
        if position(copy.all) != level:
            return False
        yield 4 * TICK_EFFORT
    return copy.won


@dataclass(slots=True)
class _Moment:
    snapshot: Snapshot
    level: Level
    orders: int
    is_over: bool
    leads_to: dict[Move, int] = field(default_factory=dict)


class RealMaze:
    """The moments that a world can reach, by number, for `WideSearch`. Each drag is followed by an idle tick.

    Every drag is tried twice, the second time about an hour later and with a longer rest. If the two differ, a
    mod is watching the clock, and `CannotFollow` is raised.
    """

    effort = 6 * TICK_EFFORT
    bytes_per_state = 36_000
    one_at_a_time = False

    def __init__(self, world: World) -> None:
        self._world = copy_of(world)
        self._moments: list[_Moment] = []
        self._numbers: dict[Hashable, int] = {}
        self._tries = 0
        # Another seat, or an action that a mod has added, may open a shorter way.
        actions = world.blueprint.actions.values()
        self.complete = world.mode.seats == 1 and all(action.owner == BUILT_IN for action in actions)
        self._world.step()
        self.start = self._note(self._key())

    def children(self, state: int) -> Iterator[int]:
        """Where each drag leads, serves first."""
        moment = self._moments[state]
        if not moment.is_over:
            level = moment.level
            drags = [
                Move(crate.name, *spot) for crate in level.crates for spot in [*routes(level, crate)][1:]
            ]
            for move in dict.fromkeys([*open_moves(level), *drags]):
                yield self.after(state, move)

    def orders(self, state: int) -> int:
        """The crates still to be served: none in a win, and otherwise at least one."""
        return self._moments[state].orders

    def move(self, state: int, child: int) -> Move:
        """The drag between two moments."""
        return next(move for move, there in self._moments[state].leads_to.items() if there == child)

    def after(self, state: int, move: Move) -> int:
        """Where one drag leads. A refused one leads nowhere new."""
        moment = self._moments[state]
        if move not in moment.leads_to:
            self._tries += 1
            # Every other try crosses the hour exactly, when any timer with a round period goes off.
            later = self._try(moment, move, at=HOUR - 1 + 7 * self._tries * (self._tries % 2), rest=2)
            key, moves = self._try(moment, move, at=0, rest=1)
            if (key, moves) != later:
                raise CannotFollow
            self.complete &= moves == 1 or self._numbers.get(key) == state
            moment.leads_to[move] = self._note(key) if moves else state
        return moment.leads_to[move]

    def wins(self, plan: Sequence[Move]) -> Work[bool]:
        """Whether every drag of a plan is accepted, and the last one wins."""
        state = self.start
        for move in plan:
            before, state = state, self.after(state, move)
            if state == before:
                return False
            yield self.effort
        return not self.orders(state)

    def _try(self, moment: _Moment, move: Move, at: int, rest: int) -> tuple[Hashable, int]:
        """What a drag leaves behind, and how many moves it counted as."""
        world = self._world
        world.restore(moment.snapshot)
        world.skip(max(0, at - world.elapsed))
        world.step(tap("drag", *move))
        for _ in range(rest):
            world.step()
        return self._key(), len(world.one(History).steps)

    def _key(self) -> Hashable:
        world, state = self._world, self._world.state()
        if state.timers and not world.over:
            raise CannotFollow
        others = [
            (entity, component)
            for entity, components in state.entities.items()
            for kind, component in components.items()
            if kind not in LEFT_OUT
        ]
        marks = tuple((tile.cell, tile.kind.name) for _, tile in world.all(FloorTile))
        return position(world.all), marks, repr(canonical([others, state.streams])), world.over, world.won

    def _note(self, key: Hashable) -> int:
        if key not in self._numbers:
            world, level = self._world, position(self._world.all)
            world.one(History).steps.clear()  # No search undoes, and they would be most of each snapshot.
            self._numbers[key] = len(self._moments)
            orders = 0 if world.won else max(1, level.orders)
            self._moments.append(_Moment(world.snapshot(), level, orders, world.over))
        return self._numbers[key]
