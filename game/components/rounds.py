"""The state and events of a match that is played in rounds, until one seat is left standing."""

from dataclasses import dataclass, field
from typing import Literal

from game.engine.events import Milestone

Verdict = Literal["won", "lost", "drawn"]


@dataclass(slots=True)
class Rounds:
    """Where the match stands, as this seat has heard.

    Attributes:
        number: The present round, from 1.
        wins: Rounds won.
        fallen: This seat is out of the round, which has yet to be decided.
        verdict: How the round ended, for as long as that is shown.
        rest: Ticks until play begins again.
        played: Ticks of play so far, leaving out the rests and the time spent out.
        place: Where this seat came in the latest round that it has finished, from 1.
        standing: The seats that are still in the round.
        forfeit: The cause, if this seat gave up the match.
    """

    number: int = 1
    wins: int = 0
    fallen: bool = False
    verdict: Verdict | None = None
    rest: int = 0
    played: int = 0
    place: int = 0
    standing: list[int] = field(default_factory=list)
    forfeit: str = ""
    _tally: dict[int, int] = field(default_factory=dict, init=False)
    """The rounds won by each seat that has not given up."""


@dataclass(slots=True)
class Target:
    """The seat that this one attacks, or `None` where there is no other."""

    seat: int | None = None


@dataclass(frozen=True, slots=True)
class KnockedOut:
    """This seat is out of the round."""


@dataclass(frozen=True, slots=True)
class SeatFell:
    """News that a seat, which may be this one, went out `travel` ticks ago, or gave up the whole match."""

    seat: int
    forfeit: bool = False


@dataclass(frozen=True, slots=True)
class RoundEnded(Milestone):
    """A round is decided. `final` says that the match is too, at least for this seat."""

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
