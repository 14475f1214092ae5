"""A rig that runs some or all of a game's systems with no window, for our tests and for mod authors'."""

import copy
import sys
import warnings
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

import esper

from game.engine import mods as loader
from game.engine import script
from game.engine.commands import tap
from game.engine.definition import Result
from game.engine.errors import BadInput, Slip, counted, unknown
from game.engine.match import result_of
from game.engine.registration import ModApi
from game.engine.registry import Blueprint, Registry
from game.engine.review import review
from game.engine.scripted import Scripted
from game.engine.world import World
from game.titles import built_in

if TYPE_CHECKING:
    from PIL import Image

    from game.ui.kit.shell import Shell
    from game.ui.shell.rigged import RiggedView

__all__ = ["Rig", "rig"]

T = TypeVar("T")
Mod = str | Path | ModuleType | Callable[[ModApi], object]

MOST_CALLS_KEPT = 2000

_built_in = cache(built_in)


def rig(*systems: str, game: str = "drop", mods: Iterable[Mod] | Mod = (), **scenario: Any) -> "Rig":
    """Starts a game in which only the named systems run, or all of them if none is named.

    `mods` are mod files, imported modules or `register` functions. Other keywords are scenario keys: `mode`,
    `board`, `queue`, `seed`, `rules`, `seats` and so on. A `script` is played at once.
    """
    registry = _registry_with([mods] if isinstance(mods, str | Path | ModuleType) or callable(mods) else mods)
    for warning in registry.warnings:
        warnings.warn(warning, Slip, stacklevel=2)
    blueprint = registry.blueprint({"game": game, **scenario})
    known = [slot.name for slot in blueprint.slots]
    for name in systems:
        if name not in known:
            raise BadInput(unknown("system", name, known))
    timeline = _Witness(blueprint, systems or None)
    timeline.play(timeline.opening)
    return Rig(registry, timeline)


class _Witness(Scripted):
    """A timeline that remembers what each world emitted in each tick."""

    def __init__(self, blueprint: Blueprint, only: Collection[str] | None) -> None:
        super().__init__(blueprint, only=only, most_keyframes=MOST_CALLS_KEPT)
        self.emitted: dict[int, list[list[object]]] = {}

    def advance(self) -> None:
        super().advance()
        if any(emitted := [world.emitted for world in self.match.worlds]):
            self.emitted[self.now] = emitted

    def cut(self) -> None:
        super().cut()
        while self.emitted and next(reversed(self.emitted)) > self.now:
            self.emitted.popitem()


class Rig:
    """A game under test. Each key of its result is an attribute: `board`, `score`, `piece`, `over`, ...

    Methods that play or change the game return the rig, so calls can be chained.
    """

    def __init__(self, registry: Registry, timeline: _Witness, seat: int = 0) -> None:
        self.registry = registry
        self.timeline = timeline
        self.world: World = timeline.match.worlds[seat]
        self._rigged: RiggedView | None = None

    def __getattr__(self, key: str) -> Any:
        result = {} if key.startswith("_") else self.result()
        if key not in result:
            raise AttributeError(unknown("result key", key, result))
        return result[key]

    def __deepcopy__(self, memo: dict[int, Any]) -> "Rig":
        return Rig(self.registry, copy.deepcopy(self.timeline, memo), self.world.seat)

    @property
    def shell(self) -> "Shell":
        """What the view has as its own `shell`, with settings and progress that are kept in memory."""
        return self._view().shell()

    def at_seat(self, seat: int) -> "Rig":
        """The same game from another seat, counted from 0: its presses, events, components and result."""
        if not 0 <= seat < len(worlds := self.timeline.match.worlds):
            raise BadInput(f"{self.world.mode.name} has {counted(len(worlds), 'seat')}, counted from 0")
        return Rig(self.registry, self.timeline, seat)

    def result(self) -> Result:
        """What `blockdrop sim` would print now."""
        return result_of(self.world) if self.world.seat else self.timeline.match.result()

    def step(self, ticks: int = 1) -> "Rig":
        """Lets ticks pass with no change of input."""
        self._kept().wait(max(ticks, 0))
        return self

    def press(self, action: str, *args: object) -> "Rig":
        """Presses and releases an action within one tick."""
        if action not in self.world.actions:
            raise BadInput(unknown("action", action, self.world.actions))
        self._kept().step(tap(action, *args, seat=self.world.seat))
        return self

    def click(self, x: float, y: float, *, secondary: bool = False) -> "Rig":
        """Clicks a point of the game's view, in that view's units, and plays the tick."""
        return self.drag((x, y), secondary=secondary)

    def drag(self, *points: tuple[float, float], secondary: bool = False) -> "Rig":
        """Presses at the first point of the view and lets go at the last, playing a tick at each."""
        self._kept()
        self._view().drag(points, secondary)
        return self

    def picture(self) -> "Image.Image":
        """What the view and its layers draw now, at the view's size."""
        return self._view().picture()

    def play(self, text: str) -> "Rig":
        """Plays a script such as `"left +soft wait:10 -soft hard"`. A `rewind` reaches back over earlier calls."""
        self._kept().play(script.parse(text, self.world.blueprint))
        return self

    def emit(self, *events: object) -> "Rig":
        """Hands events to the systems, to be seen in the next tick."""
        self.world.receive(events)
        self.timeline.pin()
        return self

    def create(self, *components: object) -> int:
        """Creates an entity."""
        self.timeline.pin()
        with self.world.active():
            return esper.create_entity(*components)

    def events(self, kind: type[T]) -> list[T]:
        """Every event of a class since the start, oldest first."""
        ticks = (worlds[self.world.seat] for worlds in self.timeline.emitted.values())
        return [event for events in ticks for event in events if isinstance(event, kind)]

    def one(self, kind: type[T]) -> T:
        """The component of a class that exactly one entity has."""
        return self.world.one(kind)

    def all(self, kind: type[T]) -> list[T]:
        """Every component of a class, oldest entity first."""
        return [component for _, component in self.world.all(kind)]

    def _view(self) -> "RiggedView":
        from game.ui.shell.rigged import RiggedView  # Tests of systems alone never load Pillow.

        self._rigged = self._rigged or RiggedView(self.registry, self.timeline, self.world.seat)
        return self._rigged

    def _kept(self) -> _Witness:
        """The timeline, once it has a keyframe of whatever the test has done to components since the last call."""
        self.timeline.keep()
        return self.timeline


def _registry_with(mods: Iterable[Mod]) -> Registry:
    registry = _built_in().copy()
    for are_functions, run in groupby(map(_as_file_if_needed, mods), callable):
        if not are_functions:
            sources = [loader.named(mod) for mod in run if not callable(mod)]
            registry, faults = loader.load(registry, sources, share_imports=True)
            if faults:
                raise faults[0]
        for register in filter(callable, run):
            # Named as the game would name its file, so that it draws the same random numbers.
            name = register.__module__.rpartition(".")[2]
            register(ModApi(registry, name))
            review(registry, name)
    return registry


def _as_file_if_needed(mod: Mod) -> str | Path | Callable[[ModApi], object]:
    """A module stands for its file, and so does the `register` of one that declares its name or its needs."""
    home = mod if isinstance(mod, ModuleType) else sys.modules.get(getattr(mod, "__module__", ""))
    if isinstance(mod, ModuleType) or (hasattr(home, "__mod__") and getattr(home, "register", None) is mod):
        return str(getattr(home, "__file__", ""))
    return mod
