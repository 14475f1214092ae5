"""What a player can do, and one instance of doing it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.rng import Rng

Args = tuple[Any, ...]
# A press can wait two ticks, when the one before it has been played ahead of time.
EARLIEST_MS = 33


class Command(NamedTuple):
    """An action going down or up. It is the only way that anything outside a world changes it."""

    action: str
    pressed: bool = True
    args: Args = ()
    seat: int = 0

    @property
    def early(self) -> int:
        """How many milliseconds before its tick a key went down, where that is known. It does not count in `==`."""
        return 0


class Timed(Command):
    """A command with an `early`, which is no fifth field, so that mods can go on unpacking four."""

    @property
    def early(self) -> int:
        return int(vars(self).get("_early", 0))


def timed(command: Command, early: int) -> Command:
    """The same command, so many milliseconds before its tick."""
    if early <= 0:
        return Command(*command)
    made = Timed(*command)
    vars(made)["_early"] = min(early, EARLIEST_MS)
    return made


def tap(action: str, *args: Any, seat: int = 0) -> tuple[Command, Command]:
    """A press and its release, for one tick."""
    return Command(action, True, args, seat), Command(action, False, (), seat)


@dataclass(frozen=True)
class Action:
    """A named input with its default bindings and the types (`int` or `str`) of its arguments."""

    name: str
    label: str
    keys: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    args: tuple[type, ...] = ()
    sample: Callable[[Rng], Args] | None = None
    modes: frozenset[str] | None = None
    owner: str = ""

    @property
    def works_bare(self) -> bool:
        """Whether it can be sent without arguments, as a key sends it."""
        return not self.args or bool(self.keys or self.buttons)
