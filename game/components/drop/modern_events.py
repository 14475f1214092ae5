"""The events that the modern modes add."""

from dataclasses import dataclass

from game.components.drop.events import Descend, Move
from game.engine.events import Milestone, SetUp
from game.toolkit import FallingBlockPiece


@dataclass(frozen=True, slots=True)
class Fall(Descend):
    """A descent that time asks for, not a press. It waits a tick if a kick has just lifted the piece."""


@dataclass(frozen=True, slots=True)
class Hurry:
    """Asks `gravity` for at least one row in this tick, as a soft drop."""


@dataclass(frozen=True, slots=True)
class EntryTurn:
    """Asks for a piece that enters in this tick to take that many clockwise quarter turns as it does."""

    turns: int


@dataclass(frozen=True, slots=True)
class Swap:
    """Asks to exchange the active piece with the held one. The one that enters takes `turns` as it does.

    `before` are this tick's requests for the piece that leaves. With `inside`, the other enters as in classic.
    """

    turns: int = 0
    before: tuple[Move, ...] = ()
    inside: bool = False


@dataclass(frozen=True, slots=True)
class Steered:
    """A shift or a turn was pressed for the active piece, whether or not it had room."""


@dataclass(frozen=True, slots=True)
class Held:
    """A piece went into hold."""

    kind: str


@dataclass(frozen=True, slots=True)
class Moved:
    """One movement of the piece. `steps` is the columns of a shift, 1 for a turn and 0 for a descent."""

    start: FallingBlockPiece
    end: FallingBlockPiece
    steps: int = 0
    turns: int = 0
    kick: int = 0


@dataclass(frozen=True, slots=True)
class Spun:
    """The piece that is about to lock is a `mini` or `full` spin."""

    spin: str


@dataclass(frozen=True, slots=True)
class FinesseFault:
    """The piece took `extra` more presses than the `shortest` way."""

    extra: int
    shortest: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Dug(Milestone):
    """A garbage race has this many rows behind it."""

    rows: int


@dataclass(frozen=True, slots=True)
class Edited(SetUp):
    """The player finished one change to the stack or the queue."""
