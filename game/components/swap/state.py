"""What a game has one of: the cursor, the timers and the counters."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.swap.panels import COLUMNS, EMPTY, ROWS, Cell
from game.rules.swap.tables import DEFAULT_DIFFICULTY, DIFFICULTIES, Difficulty, Timing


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
    """Presses that wait their turn, the swap that starts next tick, and the count. A `limit` of 0 is none.

    Between the rounds of a match, swaps are `barred`, and nothing rises, leaves or drops.
    """

    limit: int = 0
    made: int = 0
    waiting: list[Press] = field(default_factory=list)
    queued: Cell | None = None
    barred: bool = False

    @property
    def spent(self) -> bool:
        """Whether no more swaps are allowed."""
        return 0 < self.limit <= self.made


@dataclass(slots=True)
class Pace:
    """The timings in force, the number of colours dealt, and the speed with the panels cleared at it.

    A round of versus began in the tick numbered `since`.
    """

    timing: Timing
    colors: int
    speed: int
    cleared: int = 0
    difficulty: Difficulty = DIFFICULTIES[DEFAULT_DIFFICULTY]
    since: int = 0


@dataclass(slots=True)
class Supply:
    """What is dealt next.

    Attributes:
        rows: What is left of the scenario's letters for new rows.
        reveal: The same for garbage that turns into panels.
        last_reveal: The row of those that was dealt last.
        twins: Whether a drawn row may have equal neighbours.
        stream: What the names of this round's random streams end with.
    """

    rows: str = ""
    reveal: str = ""
    last_reveal: str = EMPTY * COLUMNS
    twins: bool = True
    stream: str = ""


@dataclass(slots=True)
class Rise:
    """The stack's climb.

    Attributes:
        timer: Time to the next step, in sixteenths of a tick.
        steps: How far the stack is above whole rows, in sixteenths of a row.
        rows: New rows that have entered play.
        locked: Something is moving, or was a tick ago.
        by_hand: A manual raise is finishing its row.
        frozen: Nothing at all happens on the board until the player's first key or swap.
        waits_for_a_swap: The stack does not climb before the first swap.
    """

    timer: int
    steps: int = 0
    rows: int = 0
    locked: bool = False
    was_busy: bool = False
    by_hand: bool = False
    frozen: bool = False
    waits_for_a_swap: bool = False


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
class FirstChain:
    """For a puzzle that must be cleared in one chain: the matches so far, and how the first chain has gone."""

    matches: int = 0
    has_begun: bool = False
    has_ended: bool = False
    matched_after: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether every match came before that chain ended. A lone match will do, but two plain ones will not."""
        return not self.matched_after and (self.has_begun or self.matches <= 1)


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
