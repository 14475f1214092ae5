"""What a game has one of: the cursor, the timers and the counters."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.swap.panels import ROWS, Cell
from game.rules.swap.tables import Timing


class Press(NamedTuple):
    """A swap that was asked for at a cell, in the tick with this number."""

    column: int
    row: int
    tick: int


@dataclass(slots=True)
class Cursor:
    """The left of the cursor's two cells, the directions that are down, and the one that is repeating."""

    column: int
    row: int
    held: frozenset[str] = frozenset()
    direction: str = ""
    held_for: int = 0


@dataclass(slots=True)
class Swaps:
    """Presses that wait their turn, the swap that starts next tick, and the count. A `limit` of 0 is none."""

    limit: int = 0
    made: int = 0
    waiting: list[Press] = field(default_factory=list)
    queued: Cell | None = None

    @property
    def spent(self) -> bool:
        """Whether no more swaps are allowed."""
        return 0 < self.limit <= self.made


@dataclass(slots=True)
class Pace:
    """The timings in force, the number of colours dealt, and the speed with the panels cleared at it."""

    timing: Timing
    colors: int
    speed: int
    cleared: int = 0


@dataclass(slots=True)
class Rise:
    """The stack's climb.

    Attributes:
        timer: Time to the next step, in sixteenths of a tick.
        steps: How far the stack is above whole rows, in sixteenths of a row.
        rows: New rows that have entered play.
        locked: Something is moving, or was a tick ago.
        by_hand: A manual raise is finishing its row.
    """

    timer: int
    steps: int = 0
    rows: int = 0
    locked: bool = False
    was_busy: bool = False
    by_hand: bool = False


@dataclass(slots=True)
class StopTime:
    """Ticks for which the stack stands still. They start to run once `pre_stop`, the clear itself, is over."""

    ticks: int = 0
    pre_stop: int = 0


@dataclass(slots=True)
class Grace:
    """Ticks left at the top, and where swaps have been made there since the last match."""

    ticks: int
    tried: frozenset[Cell] = frozenset()


@dataclass(slots=True)
class Danger:
    """For how many ticks the stack has been near the top; 0 while it is not."""

    ticks: int = 0


@dataclass(slots=True)
class Chain:
    """The board's chain counter: 0, or 2 and up."""

    counter: int = 0


@dataclass(slots=True)
class Tally:
    """Panels popped, the longest chain and the largest match."""

    panels: int = 0
    chain: int = 0
    combo: int = 0


@dataclass(slots=True)
class ClearLine:
    """The line lies beneath the new row with this number."""

    beneath: int

    def row(self, rise: Rise) -> int:
        """The row along whose top edge the line runs."""
        return ROWS + self.beneath - rise.rows
