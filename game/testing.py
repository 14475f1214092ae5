"""A rig that runs some or all of a game's systems with no window, for our tests and for mod authors'."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import esper

from game.engine import mods as loader
from game.engine import script
from game.engine.commands import Command, tap
from game.engine.definition import Result
from game.engine.errors import BadInput, unknown
from game.engine.match import result_of
from game.engine.registration import ModApi
from game.engine.registry import Registry
from game.engine.timeline import LONGEST_WAIT_WORD
from game.engine.world import Snapshot, World
from game.titles import built_in

__all__ = ["Rig", "rig"]

T = TypeVar("T")
Mod = str | Path | Callable[[ModApi], object]

_built_in = cache(built_in)


def rig(*systems: str, game: str = "drop", mods: Iterable[Mod] | Mod = (), **scenario: Any) -> "Rig":
    """Starts a game in which only the named systems run, or all of them if none is named.

    `mods` are mod files or `register` functions. Other keywords are scenario keys: `mode`, `board`, `queue`,
    `seed`, `rules` and so on. A `script` is played at once.
    """
    listed = [mods] if isinstance(mods, str | Path) or callable(mods) else mods
    blueprint = _registry_with(listed).blueprint({"game": game, **scenario})
    known = [slot.name for slot in blueprint.slots]
    for name in systems:
        if name not in known:
            raise BadInput(unknown("system", name, known))
    return Rig(World(blueprint, only=systems or None)).play(blueprint.scenario.script)


class Rig:
    """A game under test. Each key of its result is an attribute: `board`, `score`, `piece`, `over`, ...

    Methods that play or change the game return the rig, so calls can be chained.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self._events: list[object] = []

    def __getattr__(self, key: str) -> Any:
        result = {} if key.startswith("_") else self.result()
        if key not in result:
            raise AttributeError(unknown("result key", key, result))
        return result[key]

    def result(self) -> Result:
        """What `blockdrop sim` would print now."""
        return result_of(self.world)

    def step(self, ticks: int = 1) -> "Rig":
        """Lets ticks pass with no change of input."""
        for _ in range(ticks):
            self._tick()
        return self

    def press(self, action: str, *args: object) -> "Rig":
        """Presses and releases an action within one tick."""
        if action not in self.world.blueprint.actions:
            raise BadInput(unknown("action", action, self.world.blueprint.actions))
        self._tick(*tap(action, *args))
        return self

    def play(self, text: str) -> "Rig":
        """Plays a script such as `"left +soft wait:10 -soft hard"`. A `rewind` reaches back to its start."""
        steps = script.parse(text, self.world.blueprint)
        past: list[tuple[Snapshot, int]] | None = (
            [] if any(isinstance(s, script.Rewind) for s in steps) else None
        )
        for step in steps:
            if not isinstance(step, script.Rewind):
                for commands in self._ticks_of(step):
                    if past is not None:
                        past.append((self.world.snapshot(), len(self._events)))
                    self._tick(*commands)
            elif past and step.ticks:
                back = max(0, len(past) - step.ticks)
                self.world.restore(past[back][0])
                del self._events[past[back][1] :], past[back:]
        return self

    def emit(self, *events: object) -> "Rig":
        """Hands events to the systems, to be seen in the next tick."""
        self.world.receive(events)
        return self

    def create(self, *components: object) -> int:
        """Creates an entity."""
        with self.world.active():
            return esper.create_entity(*components)

    def events(self, kind: type[T]) -> list[T]:
        """Every event of a class since the start, oldest first."""
        return [event for event in self._events if isinstance(event, kind)]

    def one(self, kind: type[T]) -> T:
        """The component of a class that exactly one entity has."""
        return self.world.one(kind)

    def all(self, kind: type[T]) -> list[T]:
        """Every component of a class, oldest entity first."""
        return [component for _, component in self.world.all(kind)]

    def _tick(self, *commands: Command) -> None:
        self._events += self.world.step(commands)

    def _ticks_of(self, step: script.Press | script.Wait | script.WaitUntil) -> Iterable[script.Batch]:
        if isinstance(step, script.Press):
            yield step.commands
        elif isinstance(step, script.Wait):
            yield from [()] * step.ticks
        else:
            for _ in range(LONGEST_WAIT_WORD):
                if self.world.over or self.world.blueprint.game.waits[step.word](self.world):
                    return
                yield ()


def _registry_with(mods: Iterable[Mod]) -> Registry:
    registry = _built_in().copy()
    for mod in mods:
        if callable(mod):
            # Named as the game would name its file, so that it draws the same random numbers.
            mod(ModApi(registry, mod.__module__.rpartition(".")[2]))
            continue
        registry, faults = loader.load(registry, [loader.named(mod)])
        if faults:
            raise faults[0]
    return registry
