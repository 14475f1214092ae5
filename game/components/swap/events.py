"""What the systems of Panel Pals tell each other, and the view."""

from dataclasses import dataclass

from game.components.swap.state import Press
from game.engine.events import Move, Turn
from game.rules.swap.panels import Cell


@dataclass(frozen=True, slots=True)
class CursorMoved:
    """The player moved the cursor. `repeated` if by holding a direction."""

    repeated: bool


@dataclass(frozen=True, slots=True)
class SwapAccepted:
    """A press was legal, and its swap starts next tick."""

    press: Press


@dataclass(frozen=True, slots=True)
class SwapStarted:
    """The cell and its right neighbour have traded contents."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class MoveMade(Move):
    """A puzzle's swap."""


@dataclass(frozen=True, slots=True)
class Matched(Turn):
    """Everything that matched in one tick. `chain` is 1 unless it is a link; `cell` pops first.

    `shocks` is how many of its panels are shock panels.
    """

    size: int
    chain: int
    cell: Cell
    shocks: int = 0


@dataclass(frozen=True, slots=True)
class Popped:
    """One panel of a group has popped. Its cell stays solid until the group's last has."""

    cell: Cell
    color: str
    place: int
    chain: int


@dataclass(frozen=True, slots=True)
class Emptied:
    """These cells have been cleared away."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class PanelsLanded:
    """At least one panel has landed."""


@dataclass(frozen=True, slots=True)
class RowEntered:
    """The preview row has come into play."""


@dataclass(frozen=True, slots=True)
class RaisedByHand:
    """A manual raise has finished a row."""


@dataclass(frozen=True, slots=True)
class SpedUp:
    """The stack now rises at this speed."""

    speed: int


@dataclass(frozen=True, slots=True)
class ChainEnded:
    """No flagged panel is left of a chain of this length."""

    length: int


@dataclass(frozen=True, slots=True)
class Alarm:
    """Sounded again and again while the stack is near the top."""

    topped_out: bool
