"""One running game: an esper context and the systems that step it.

This is the only module that switches esper's context or touches its private names. That context is
process-wide, so a world must never be used from a second thread.
"""

import copy
import itertools
import pickle
import time
import weakref
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import esper

from game.engine.commands import Command
from game.engine.events import Milestone
from game.engine.faults import blame
from game.engine.registry import Blueprint
from game.engine.stages import Listeners, Stage
from game.engine.tick import History, Tick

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
    alive: list[int]
    inbox: list[object]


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
        self.costs: Counter[str] | None = None
        self.systems: dict[str, esper.Processor] = {}
        self._tick = Tick(self.scenario, self.rules, seat, blueprint.game.actions)
        self._stages = [Stage("", "", self._deliver, is_input=True)]
        self._listeners = Listeners(self._stages)
        self._inbox: list[object] = []
        self._context = f"block-drop-{next(_context_numbers)}"
        with self.active():
            esper._get_component_cache = _OrderedQueries()
            esper._get_components_cache = _OrderedQueries()
            self._entities = self._tick._entities = esper._entities
            self._holders = self._tick._holders = esper._components
            weakref.finalize(self, esper._context_map.pop, self._context, None)
            try:
                self._start(only)
            except (Exception, SystemExit) as error:
                raise self._explained(error) from error.__cause__

    @property
    def ticks(self) -> int:
        """Steps taken, counting the countdown and any after the end."""
        return self._tick.number + self.blueprint.scenario.countdown

    @property
    def elapsed(self) -> int:
        """Ticks of play: negative during a countdown, and frozen once the game is over."""
        return self._tick._ended[0] if self._tick._ended else self._tick.number

    @property
    def over(self) -> bool:
        """Whether the game has ended, won or lost."""
        return self._tick._ended is not None

    @property
    def won(self) -> bool:
        """Whether the game has ended in a win."""
        return self._tick._ended is not None and self._tick._ended[1]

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
        link = self._tick._history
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
        tick = self._tick
        self.emitted = []
        if tick._ended is None:
            tick.commands = commands
            for action, pressed, _, _ in commands:
                if pressed:
                    tick.held.add(action)
                else:
                    tick.held.discard(action)
            previous = esper.current_world
            if previous != self._context:
                esper.switch_world(self._context)
            try:
                self._run_lap(tick)
            except (Exception, SystemExit) as error:
                raise self._explained(error) from error.__cause__
            finally:
                if previous != self._context:
                    esper.switch_world(previous)
        tick.number += 1
        return self.emitted

    def skip(self, ticks: int) -> None:
        """Counts ticks that pass after the end."""
        self._tick.number += ticks

    def receive(self, events: Iterable[object]) -> None:
        """Queues events from outside for every system to see in the next step."""
        if not self.over:
            self._inbox += events

    def take_sent(self) -> list[object]:
        """Hands over what systems have sent to the other worlds."""
        sent, self._tick._sent = self._tick._sent, []
        return sent

    def state(self) -> State:
        """The live state, not a copy."""
        tick = self._tick
        with self.active():
            next_entity = next(esper._entity_count)
            esper._entity_count = itertools.count(next_entity)
        alive = [stage.alive for stage in self._stages]
        return State(
            tick.number,
            self._entities,
            next_entity,
            tick._streams,
            tick.held,
            tick._ended,
            tick._live,
            alive,
            self._inbox,
        )

    def snapshot(self) -> Snapshot:
        """A copy of this moment, for `restore` on any world of the same blueprint."""
        state = self.state()
        try:
            return Snapshot(pickle.dumps(state, pickle.HIGHEST_PROTOCOL), self._tick._history)
        except (pickle.PicklingError, AttributeError, TypeError):
            pass  # A class defined inside a function cannot be pickled, but it can be copied, more slowly.
        try:
            return Snapshot(copy.deepcopy(state), self._tick._history)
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
        tick = self._tick
        tick.number, tick.held, tick._ended = state.number, state.held, state.ended
        tick._streams, tick._live, tick._history = state.streams, state.live, snapshot.history
        tick._emitted.clear()
        tick._sent.clear()
        self._inbox, self.emitted = state.inbox, []
        for stage, alive in zip(self._stages, state.alive, strict=True):
            stage.alive, stage.is_awake = alive, True

    def _start(self, only: Collection[str] | None) -> None:
        tick, game = self._tick, self.blueprint.game
        tick._live = tick._emitted  # Each `start` sees what those before it emitted.
        tick._owner = game.owner
        for setup in filter(None, (game.setup, *self.blueprint.mode.setups)):
            setup(tick)
        for slot in self.blueprint.slots:
            if slot.system is None:
                continue
            tick._owner = slot.owner
            system = self.systems[slot.name] = slot.system()
            if start := getattr(system, "start", None):
                start(tick)
            if only is None or slot.name in only:
                wakes_on = vars(slot.system).get("wakes_on", ())  # Not inherited: a subclass may do more.
                self._stages.append(
                    Stage(slot.name, slot.owner, system.process, slot.phase == "input", wakes_on)
                )
        esper.clear_dead_entities()
        self._inbox, tick._emitted, tick._live = tick._emitted, [], []

    def _deliver(self, tick: Tick) -> None:
        if self._inbox:
            tick._emitted += self._inbox
            self._inbox = []

    def _run_lap(self, tick: Tick) -> None:
        live, fresh, listeners = tick._live, tick._emitted, self._listeners
        is_plain = tick.number >= 0 and self.costs is None
        for stage in self._stages:
            if not is_plain:
                self._run_timed(stage, tick)
            elif stage.is_awake:
                stage.is_awake = not stage.wakes_on
                tick._owner = stage.owner
                stage.process(tick)
            if fresh or stage.alive:
                # The oldest live events are this stage's own from a lap ago, and everyone has now seen them.
                del live[: stage.alive]
                stage.alive = len(fresh)
                live += fresh
                self.emitted += fresh
                for event in fresh:
                    for listener in listeners[type(event)]:
                        listener.is_awake = True
                fresh.clear()
        if esper._dead_entities:
            # An entity deleted both at once and deferred would make esper raise on every later flush.
            esper._dead_entities.intersection_update(self._entities)
            esper.clear_dead_entities()

    def _run_timed(self, stage: Stage, tick: Tick) -> None:
        if tick.number < 0 and not stage.is_input:
            return
        tick._owner, started = stage.owner, time.perf_counter_ns()
        stage.process(tick)
        if self.costs is not None:
            self.costs[stage.name] += time.perf_counter_ns() - started

    def _explained(self, error: BaseException) -> BaseException:
        return blame(error, self.blueprint.mods, self._tick._owner) or error
