"""A world's systems at work, and which of them an event wakes."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.tick import Tick


@dataclass(slots=True)
class Stage:
    """One system in one world.

    A system with `wakes_on` sleeps through ticks in which it would see none of those events. `alive` is how
    many of the live events are its own from the last lap.
    """

    name: str
    owner: str
    process: Callable[[Tick], object]
    is_input: bool
    wakes_on: tuple[type, ...] = ()
    is_awake: bool = True
    alive: int = 0


class Listeners(dict[type, list[Stage]]):
    """For each class of event, the sleeping stages that it wakes."""

    def __init__(self, stages: list[Stage]) -> None:
        self._stages = stages

    def __missing__(self, kind: type) -> list[Stage]:
        found = self[kind] = [stage for stage in self._stages if issubclass(kind, stage.wakes_on)]
        return found
