"""One lap of a schedule: which systems run in a tick, and which events each of them sees."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.commands import Command
from game.engine.ledger import Ledger
from game.engine.schedule import BUILT_IN, Slot
from game.engine.tick import Tick
from game.engine.waking import Triggers

Process = Callable[[Tick], object]


@dataclass(slots=True)
class _Stage:
    """One system in one world. `alive` is how many of the live events are its own from the last lap."""

    name: str
    owner: str
    process: Process
    never_sleeps: bool
    is_awake: bool = True
    alive: int = 0


class Pending(NamedTuple):
    """What one lap leaves to the next."""

    inbox: list[object]
    alive: list[int]
    awake: list[bool]


class Lap:
    """Runs systems in order. An event lives for one lap, so each system that is awake sees it exactly once."""

    def __init__(self, tick: Tick, ledger: Ledger) -> None:
        self._tick, self._ledger = tick, ledger
        self._inbox: list[object] = []
        self._postman = _Stage("", BUILT_IN, self._deliver, never_sleeps=False)
        self._stages = [self._postman]
        self._input_stages = [self._postman]
        self._untimed: list[Process] = [self._deliver]
        self._sleepers: list[tuple[_Stage, tuple[type, ...]]] = []
        self._by_event: dict[type, list[_Stage]] = {}
        self._by_action: dict[str, list[_Stage]] = {}
        self._by_period: dict[int, list[_Stage]] = {}

    def add(self, slot: Slot, process: Process, triggers: Triggers, actions: Sequence[str]) -> None:
        """Appends a system. It runs in its first tick, and from then on when one of its triggers occurs."""
        stage = _Stage(slot.name, slot.owner, process, never_sleeps=not any(triggers))
        self._stages.append(stage)
        self._untimed.append(process)
        if slot.phase == "input":
            self._input_stages.append(stage)
        if triggers.events:
            self._sleepers.append((stage, triggers.events))
        for action in actions if triggers.any_action else triggers.actions:
            self._by_action.setdefault(action, []).append(stage)
        for period in triggers.periods:
            self._by_period.setdefault(period, []).append(stage)

    def receive(self, events: Sequence[object]) -> None:
        """Queues events for every system to see in the next lap."""
        self._inbox += events
        self._postman.is_awake = True

    def run(self, commands: Sequence[Command]) -> list[object]:
        """Plays one tick, and returns the events that it emitted. In a countdown only the input phase runs."""
        tick, ledger, by_event = self._tick, self._ledger, self._by_event
        tick.commands = commands
        for command in commands:
            if command.pressed:
                tick.held.add(command.action)
            else:
                tick.held.discard(command.action)
        if (commands and self._by_action) or self._by_period or ledger.timers:
            self._wake(commands, tick.number)
        live, fresh = ledger.live, ledger.fresh
        emitted: list[object] = []
        for stage in self._stages if tick.number >= 0 else self._input_stages:
            if stage.is_awake:
                stage.is_awake = stage.never_sleeps
                ledger.owner, process = stage.owner, stage.process
                process(tick)
                if fresh:
                    # The oldest live events are this stage's own from a lap ago, and everyone has now seen them.
                    if stage.alive:
                        del live[: stage.alive]
                    stage.alive = len(fresh)
                    live += fresh
                    emitted += fresh
                    for event in fresh:
                        try:
                            listeners = by_event[type(event)]
                        except KeyError:
                            listeners = self._listeners_of(type(event))
                        for listener in listeners:
                            listener.is_awake = True
                    fresh.clear()
                    continue
            if stage.alive:
                del live[: stage.alive]
                stage.alive = 0
        return emitted

    def pending(self) -> Pending:
        """What the next lap will start from."""
        stages = self._stages
        return Pending(self._inbox, [each.alive for each in stages], [each.is_awake for each in stages])

    def resume(self, pending: Pending) -> None:
        """Has the next lap start from an earlier `pending`."""
        self._inbox = pending.inbox
        for stage, alive, is_awake in zip(self._stages, pending.alive, pending.awake, strict=True):
            stage.alive, stage.is_awake = alive, is_awake

    def time_into(self, costs: Counter[str] | None) -> None:
        """Adds each system's nanoseconds to `costs` from now on, or stops doing so."""
        for stage, process in zip(self._stages, self._untimed, strict=True):
            stage.process = process if costs is None else _timed(process, stage.name, costs)

    def _listeners_of(self, kind: type) -> list[_Stage]:
        found = self._by_event[kind] = [stage for stage, kinds in self._sleepers if issubclass(kind, kinds)]
        return found

    def _wake(self, commands: Sequence[Command], number: int) -> None:
        for command in commands:
            for stage in self._by_action.get(command.action, ()):
                stage.is_awake = True
        for period, stages in self._by_period.items():
            if number % period == 0:
                for stage in stages:
                    stage.is_awake = True
        if number in self._ledger.timers:
            self._postman.is_awake = True

    def _deliver(self, tick: Tick) -> None:
        self._ledger.fresh += self._inbox
        self._inbox = []
        for event in self._ledger.timers.pop(tick.number, ()):
            tick.emit(event)


def _timed(process: Process, name: str, costs: Counter[str]) -> Process:
    def timed(tick: Tick) -> None:
        started = time.perf_counter_ns()
        process(tick)
        costs[name] += time.perf_counter_ns() - started

    return timed
