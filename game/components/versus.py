"""The state and events of garbage, which any mode can have, and of a versus match.

Each of a match's two worlds has its own; they share only sent events.
"""

from dataclasses import dataclass
from typing import Literal

from game.components.drop.state import Queue
from game.engine.events import Milestone
from game.engine.rng import Rng
from game.rules.drop.attack import GarbageQueue

Verdict = Literal["won", "lost", "drawn"]


@dataclass(slots=True)
class Incoming(GarbageQueue):
    """The garbage that waits under the well."""


@dataclass(slots=True)
class Firepower:
    """The rows of attack made in the whole match, and how many of them got past cancelling."""

    made: int = 0
    sent: int = 0


@dataclass(slots=True)
class Rounds:
    """Where the match stands, as this seat sees it.

    Attributes:
        number: The present round, from 1.
        wins: Rounds won.
        losses: Rounds lost.
        fallen: This seat has topped out, and waits a tick to hear whether the other did too.
        verdict: How the round ended, for as long as that is shown.
        rest: Ticks until play begins again.
        played: Ticks of play so far, leaving out the rests.
        forfeit: The cause, if this seat gave up the match.
    """

    number: int = 1
    wins: int = 0
    losses: int = 0
    fallen: bool = False
    verdict: Verdict | None = None
    rest: int = 0
    played: int = 0
    forfeit: str = ""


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
    """Rows that join the wait under the well, with their hole in one column: this one, or else one by chance."""

    hole: int | None = None

    def __post_init__(self) -> None:
        _Rows.__post_init__(self)
        if not (self.hole is None or (isinstance(self.hole, int) and self.hole >= 0)):
            raise TypeError(f"the hole of GarbageArrived is a column, counted from 0, not {self.hole!r}")


@dataclass(frozen=True, slots=True)
class GarbageRose:
    """Waiting rows came up under the stack."""

    rows: int


@dataclass(frozen=True, slots=True)
class RivalFell:
    """The other world topped out, or gave up the whole match."""

    forfeit: bool = False


@dataclass(frozen=True, slots=True)
class RoundEnded(Milestone):
    """A round is decided. `final` says that the match is too."""

    verdict: Verdict
    final: bool = False


@dataclass(frozen=True, slots=True)
class RoundSetUp:
    """The boards are to be emptied for this round."""

    number: int


@dataclass(frozen=True, slots=True)
class Counted:
    """The count before a later round has this many seconds to go; at 0 play begins."""

    seconds: int
