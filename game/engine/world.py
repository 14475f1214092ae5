"""One running game: an esper context and the systems that step it.

This is the only module that switches esper's context or touches its private names. That context is
process-wide, so a world must never be used from a second thread.
"""

import copy
import itertools
import pickle
import warnings
import weakref
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import esper

from game.engine.commands import Command
from game.engine.errors import Slip
from game.engine.events import GameEnded, Milestone, SeatLeft
from game.engine.faults import blame
from game.engine.lap import Lap, Pending
from game.engine.ledger import History, Ledger, Letter
from game.engine.registry import Blueprint
from game.engine.schedule import BUILT_IN
from game.engine.shielding import shield_of
from game.engine.tick import Tick
from game.engine.waking import triggers_of

T = TypeVar("T")
M = TypeVar("M", bound=Milestone)

_context_numbers = itertools.count(1)


class _OrderedQueries(dict[Any, list[Any]]):
    """A query cache that puts each result in entity order as esper stores it.

    esper answers in set order, which changes after a restore and would make a rewound game diverge.
    """

    def __setitem__(self, query: Any, rows: list[Any]) -> None:
        if len(rows) > 1:
            rows.sort(key=itemgetter(0))
        super().__setitem__(query, rows)


class State(NamedTuple):
    """Everything that decides a world's future."""

    number: int
    entities: dict[int, dict[Any, Any]]
    next_entity: int
    streams: dict[str, Any]
    held: set[str]
    ended: tuple[int, bool] | None
    live: list[object]
    timers: dict[int, list[object]]
    pending: Pending
    sent: dict[int, list[Letter]]
    left: bool


class Snapshot(NamedTuple):
    """A world at one moment. It lives in memory only and is never written to a file."""

    state: bytes | State
    history: History


class World:
    """The entities of one game, stepped one tick at a time. Reading it never disturbs another world.

    `only` names the slots that run each tick; the others still get to `start`.
    """

    def __init__(self, blueprint: Blueprint, seat: int = 0, *, only: Collection[str] | None = None) -> None:
        self.blueprint = blueprint
        self.mode = blueprint.mode
        self.seat = seat
        self.rules = blueprint.seats[seat].rules
        self.scenario: Any = blueprint.seats[seat].scenario
        self.emitted: list[object] = []
        self.systems: dict[str, esper.Processor] = {}
        self._only = only
        self._costs: Counter[str] | None = None
        self._context = f"block-drop-{next(_context_numbers)}"
        with self.active():
            esper._get_component_cache = _OrderedQueries()
            esper._get_components_cache = _OrderedQueries()
            self._entities, self._holders = esper._entities, esper._components
            weakref.finalize(self, esper._context_map.pop, self._context, None)
            self._ledger = Ledger(self._entities, self._holders)
            actions, seats = blueprint.game.action_names(), len(blueprint.seats)
            self._tick = Tick(self.scenario, self.rules, seat, actions, self._ledger, seats, blueprint.travel)
            self._lap = Lap(self._tick, self._ledger)
            try:
                self._start()
            except (Exception, SystemExit) as error:
                raise self._explained(error) from error.__cause__
        for entity in self._holders.get(type, ()):
            name = self._entities[entity][type].__name__
            warnings.warn(f"the class {name} was given as a component; write {name}()", Slip, stacklevel=1)

    def __deepcopy__(self, memo: dict[int, Any]) -> "World":
        twin = World(self.blueprint, self.seat, only=self._only)
        twin.restore(self.snapshot())
        twin.emitted = list(self.emitted)
        return twin

    @property
    def costs(self) -> Counter[str] | None:
        """While this is set, each slot's nanoseconds are added to it."""
        return self._costs

    @costs.setter
    def costs(self, costs: Counter[str] | None) -> None:
        self._costs = costs
        self._lap.time_into(costs)

    @property
    def ticks(self) -> int:
        """Steps taken, counting the countdown and any after the end."""
        return self._tick.number + self.blueprint.scenario.countdown

    @property
    def elapsed(self) -> int:
        """Ticks of play: negative during a countdown, and frozen once the game is over."""
        return self._ledger.ended[0] if self._ledger.ended else self._tick.number

    @property
    def over(self) -> bool:
        """Whether the game has ended, won or lost."""
        return self._ledger.ended is not None

    @property
    def won(self) -> bool:
        """Whether the game has ended in a win."""
        return self._ledger.ended is not None and self._ledger.ended[1]

    @property
    def left(self) -> bool:
        """Whether the game ended because its player went away."""
        return self._ledger.left

    @property
    def sent(self) -> dict[int, list[Letter]]:
        """What was lately sent to the other worlds, by the number of the tick that sent it."""
        return self._ledger.sent

    @property
    def held(self) -> frozenset[str]:
        """The actions that are down."""
        return frozenset(self._tick.held)

    @property
    def actions(self) -> Collection[str]:
        """The names of the actions that this mode has."""
        return self.blueprint.actions.keys()

    def all(self, kind: type[T]) -> list[tuple[int, T]]:
        """Each entity that has a component of a class, with that component, oldest first."""
        return [(entity, self._entities[entity][kind]) for entity in sorted(self._holders.get(kind, ()))]

    def first(self, kind: type[T]) -> T | None:
        """The component of the oldest entity that has one, if any does."""
        holders = self._holders.get(kind)
        return self._entities[min(holders)][kind] if holders else None

    def one(self, kind: type[T]) -> T:
        """The component of a class that exactly one entity has."""
        return self._tick.one(kind)

    def get(self, entity: int, kind: type[T]) -> T | None:
        """One entity's component of a class, if it has one."""
        components = self._entities.get(entity)
        return None if components is None else components.get(kind)

    def census(self) -> dict[str, int]:
        """How many entities have each class of component."""
        return dict(sorted((kind.__name__, len(holders)) for kind, holders in self._holders.items()))

    def history(self, kind: type[M]) -> list[tuple[int, M]]:
        """Every milestone of a class so far, oldest first, each with the `tick.number` that it happened in."""
        found = []
        link = self._ledger.history
        while link is not None:
            number, event, link = link
            if isinstance(event, kind):
                found.append((number, event))
        return found[::-1]

    @contextmanager
    def active(self) -> Iterator[None]:
        """Makes plain esper calls act on this world for the length of a `with` block."""
        previous = esper.current_world
        esper.switch_world(self._context)
        try:
            yield
        finally:
            esper.switch_world(previous)

    def step(self, commands: Sequence[Command] = ()) -> list[object]:
        """Plays one tick and returns the events that it emitted."""
        if self._ledger.ended is None:
            previous = esper.current_world
            if previous != self._context:
                esper.switch_world(self._context)
            try:
                self.emitted = self._lap.run(commands)
                if esper._dead_entities:
                    # An entity deleted both at once and deferred would make esper raise on every later flush.
                    esper._dead_entities.intersection_update(self._entities)
                    esper.clear_dead_entities()
            except (Exception, SystemExit) as error:
                raise self._explained(error) from error.__cause__
            finally:
                if previous != self._context:
                    esper.switch_world(previous)
        else:
            self.emitted = []
        self._tick.number += 1
        return self.emitted

    def skip(self, ticks: int) -> None:
        """Counts ticks that pass after the end."""
        self._tick.number += ticks

    def receive(self, events: Iterable[object]) -> None:
        """Queues events from outside for every system to see in the next step."""
        if not self.over:
            self._lap.receive(list(events))

    def call_off(self, *, won: bool) -> None:
        """Ends the game with the step just taken, unless that ended it. Without a win, its player has left."""
        ledger, number = self._ledger, self._tick.number
        if ledger.ended is None and number > 0:
            ledger.ended, ledger.left = (number, won), not won
            self.emitted = [*self.emitted, GameEnded(won)]
            if not won:
                ledger.sent.setdefault(number - 1, []).append((None, SeatLeft(self.seat)))

    def state(self) -> State:
        """The live state, not a copy."""
        tick, ledger = self._tick, self._ledger
        with self.active():
            next_entity = next(esper._entity_count)
            esper._entity_count = itertools.count(next_entity)
        return State(
            tick.number,
            self._entities,
            next_entity,
            ledger.streams,
            tick.held,
            ledger.ended,
            ledger.live,
            ledger.timers,
            self._lap.pending(),
            ledger.sent,
            ledger.left,
        )

    def snapshot(self) -> Snapshot:
        """A copy of this moment, for `restore` on any world of the same blueprint."""
        state = self.state()
        try:
            return Snapshot(pickle.dumps(state, pickle.HIGHEST_PROTOCOL), self._ledger.history)
        except (pickle.PicklingError, AttributeError, TypeError):
            pass  # A class defined inside a function cannot be pickled, but it can be copied, more slowly.
        try:
            return Snapshot(copy.deepcopy(state), self._ledger.history)
        except Exception as error:
            raise self._explained(error) from None

    def restore(self, snapshot: Snapshot) -> None:
        """Returns to a snapshot's moment."""
        kept = snapshot.state
        state: State = pickle.loads(kept) if isinstance(kept, bytes) else copy.deepcopy(kept)
        with self.active():
            esper.clear_database()
            esper._entity_count = itertools.count(state.next_entity)
        self._entities.update(state.entities)
        for entity, components in state.entities.items():
            for kind in components:
                self._holders.setdefault(kind, set()).add(entity)
        tick, ledger = self._tick, self._ledger
        tick.number, tick.held = state.number, state.held
        ledger.streams, ledger.timers, ledger.ended = state.streams, state.timers, state.ended
        ledger.history, ledger.sent, ledger.left = snapshot.history, state.sent, state.left
        ledger.live[:] = state.live
        ledger.fresh.clear()
        self._lap.resume(state.pending)
        self.emitted = []

    def _start(self) -> None:
        """Runs the setups and each system's `start`. Each sees the events of those before it."""
        blueprint, ledger = self.blueprint, self._ledger
        game, shield, actions = blueprint.game, shield_of(blueprint), list(blueprint.actions)

        def begin(start: Callable[[Tick], object] | None, owner: str) -> None:
            if start:
                (shield(start) if owner == BUILT_IN else start)(self._tick)
                ledger.live += ledger.fresh
                ledger.fresh.clear()

        ledger.owner = (
            game.owner
        )  # Also for a mod's mode: stored replays depend on which stream that draws from.
        begin(game.setup, game.owner)
        for setup, owner in self.mode.setups:
            begin(setup, owner)
        for slot in blueprint.slots:
            if slot.system is None:
                continue
            ledger.owner = slot.owner
            system = self.systems[slot.name] = slot.system()
            begin(getattr(system, "start", None), slot.owner)
            if self._only is None or slot.name in self._only:
                process = shield(system.process) if slot.owner == BUILT_IN else system.process
                self._lap.add(slot, process, triggers_of(slot.system), actions)
        esper.clear_dead_entities()
        self._lap.receive(ledger.live)
        ledger.live.clear()

    def _explained(self, error: BaseException) -> BaseException:
        return blame(error, self.blueprint.mods, self._ledger.owner) or error
