"""The state and events of garbage, which any mode can have, and of a versus match.

Each of a match's worlds has its own; they share only sent events.
"""

from dataclasses import dataclass

from game.components.drop.state import Queue
from game.components.rounds import Rounds as Rounds
from game.engine.rng import Rng
from game.rules.drop.attack import GarbageQueue


@dataclass(slots=True)
class Incoming(GarbageQueue):
    """The garbage that waits under the well."""


@dataclass(slots=True)
class Firepower:
    """The rows of attack made in the whole match, and how many of them got past cancelling."""

    made: int = 0
    sent: int = 0


@dataclass(slots=True)
class Deck:
    """The source of a later round's pieces."""

    queue: Queue
    rng: Rng


@dataclass(frozen=True, slots=True)
class _Rows:
    rows: int

    def __post_init__(self) -> None:
        if not isinstance(self.rows, int) or self.rows < 0:
            raise TypeError(
                f"{type(self).__name__} takes a whole number of rows, 0 or more, not {self.rows!r}"
            )


@dataclass(frozen=True, slots=True)
class Attacked(_Rows):
    """An attack of this many rows, which first cancels garbage that waits."""


@dataclass(frozen=True, slots=True)
class Cancelled:
    """An attack removed this many waiting rows."""

    rows: int


@dataclass(frozen=True, slots=True)
class GarbageSent(_Rows):
    """Rows that leave this world, for the rival if there is one."""


@dataclass(frozen=True, slots=True)
class GarbageArrived(_Rows):
    """Rows that join the wait under the well, with their hole in one column: this one, or else one by chance.

    `waited` is how many ticks of that wait they have already spent on the way.
    """

    hole: int | None = None
    waited: int = 0

    def __post_init__(self) -> None:
        _Rows.__post_init__(self)
        if not (self.hole is None or (isinstance(self.hole, int) and self.hole >= 0)):
            raise TypeError(f"the hole of GarbageArrived is a column, counted from 0, not {self.hole!r}")


@dataclass(frozen=True, slots=True)
class GarbageRose:
    """Waiting rows came up under the stack."""

    rows: int
