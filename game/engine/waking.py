"""What a system may list in `wakes_on`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.engine.commands import Command
from game.engine.errors import BadInput, quote
from game.engine.events import Shown


@dataclass(frozen=True)
class Every:
    """In `wakes_on`, wakes a system in each tick whose `number` is a multiple of `ticks`."""

    ticks: int

    def __post_init__(self) -> None:
        if not isinstance(self.ticks, int) or self.ticks < 1:
            raise BadInput(f"Every takes a whole number of ticks from 1, not {self.ticks!r}")


class Triggers(NamedTuple):
    """A system's `wakes_on`, sorted by kind. A system with none runs in every tick."""

    events: tuple[type, ...]
    actions: tuple[str, ...]
    any_action: bool
    periods: tuple[int, ...]


def triggers_of(system: type) -> Triggers:
    """What wakes a system. It is not inherited, since a subclass may do more than its base."""
    return _sorted(system)


@lru_cache(maxsize=512)
def _sorted(system: type) -> Triggers:
    declared = vars(system).get("wakes_on", ())
    listed = declared if isinstance(declared, tuple | list | set | frozenset) else (declared,)
    for each in listed:
        if not isinstance(each, type | str | Every) or each is Every:
            cause = f"takes classes of event, names of actions and Every(ticks), not {quote(each)}"
            raise BadInput(f"{system.__name__}.wakes_on {cause}")
        if isinstance(each, type) and issubclass(each, Shown):
            raise BadInput(f"{system.__name__}.wakes_on lists {each.__name__}, which is not an event")
    return Triggers(
        tuple(each for each in listed if isinstance(each, type) and each is not Command),
        tuple(each for each in listed if isinstance(each, str)),
        Command in listed,
        tuple(each.ticks for each in listed if isinstance(each, Every)),
    )
