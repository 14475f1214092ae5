"""The state behind the modern rules, and what their systems share. Timers count thirds of a millisecond."""

from dataclasses import dataclass, field
from typing import TypeVar

import esper

from game.components.drop.events import ClearedCell
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.clock import TICK
from game.engine.commands import Command
from game.rules.drop.locking import LockRule
from game.toolkit import FallingBlockPiece

T = TypeVar("T")

LINES_PER_SPLIT = 10


@dataclass(slots=True)
class Repeat:
    """A held direction: the time until it next moves the piece, and whether its first delay has passed."""

    due_in: int
    charged: bool = False


@dataclass(slots=True)
class Keys:
    """What the player's hands are doing.

    Attributes:
        down: The actions that are held, oldest press first.
        repeats: The held directions, -1 and 1, oldest press first.
        waiting: Commands that came after a hard drop and are meant for the next piece.
        sliding: The direction in which an instant repeat pins the piece, or 0.
        guard: The time for which hard drop is still ignored.
        early_turns: The quarter turns that the next piece takes as it enters.
        early_hold: Whether the next piece goes straight to hold.
    """

    down: list[str] = field(default_factory=list)
    repeats: dict[int, Repeat] = field(default_factory=dict)
    waiting: list[Command] = field(default_factory=list)
    sliding: int = 0
    guard: int = 0
    early_turns: int = 0
    early_hold: bool = False


@dataclass(slots=True)
class Hold:
    """The letter of the piece set aside, whether hold was used since the last lock, and whether the mode has it."""

    kind: str | None = None
    used: bool = False
    available: bool = False

    @property
    def ready(self) -> bool:
        """Whether pressing hold would work now."""
        return self.available and not self.used


@dataclass(slots=True)
class EntryDelay:
    """The time until the next piece may enter. None does while play is `suspended`, as between rounds."""

    left: int = 0
    suspended: bool = False
    entry_time: int = 0
    clear_time: int = 0
    cleared: tuple[ClearedCell, ...] = ()
    """The cells of the last clear that was waited for."""

    @property
    def clearing(self) -> float:
        """The share of a clear's own delay that is still to run. It comes first, and is 0 at any other time."""
        return (
            (self.left - self.entry_time) / self.clear_time
            if self.clear_time and self.left > self.entry_time
            else 0
        )


@dataclass(frozen=True, slots=True)
class AutoShift:
    """Says how an `input` system with fixed timing answers held keys, so that bots and advice keep to it.

    Attributes:
        delay: The ticks from the shift of a press to the next.
        repeat: The ticks between the shifts after that.
        soft: The ticks between the `Hurry`s of a held soft drop. The first comes with the press.
        turns_on_entry: Whether a turn key that is down as a piece enters sends an `EntryTurn`.
    """

    delay: int
    repeat: int
    soft: int
    turns_on_entry: bool = False

    def __post_init__(self) -> None:
        if not all(isinstance(ticks, int) and ticks >= 1 for ticks in (self.delay, self.repeat, self.soft)):
            raise ValueError(f"{self} takes whole numbers of ticks, from 1")


@dataclass(slots=True)
class Descent:
    """On the active piece: how far it is towards the next row, in parts of `speeds.ROW`."""

    progress: int = 0


@dataclass(slots=True)
class LockTimer:
    """On the active piece: its time at rest, the resets used, its lowest row, and whether it has rested there.

    `limit` is the time at which it locks, from its first rest on.
    """

    time: int = 0
    resets: int = 0
    lowest: int | None = None
    touched: bool = False
    limit: int = 0

    @property
    def spent(self) -> float:
        """How much of the delay has gone, from 0 to 1."""
        return min(self.time / max(self.limit, 1), 1)

    def follow(self, rule: LockRule, was_grounded: bool, steps: int, bottom: int) -> None:
        """Notes a movement of so many shifts and turns, or none for a descent, that ended at this depth."""
        self.touched = self.touched or was_grounded
        if self.touched and steps and rule.resets == "move":
            self.time = 0
            self.resets += steps
        if self.lowest is not None and bottom > self.lowest and rule.resets != "never":
            self.time, self.resets, self.lowest, self.touched = 0, 0, bottom, False

    def rest(self, has_moved: bool, most_resets: int) -> bool:
        """Notes a tick that ends on the ground, and returns whether the piece is due to lock."""
        self.touched = True
        # Time counts from contact, so the tick that brought the piece here is not part of it.
        if not has_moved:
            self.time += TICK
        return self.time >= self.limit or self.resets >= most_resets


@dataclass(slots=True)
class LastTurn:
    """On the active piece: where its last movement left it if that was a turn, with the kick that it took."""

    pose: FallingBlockPiece | None = None
    turns: int = 0
    kick: int = 0


@dataclass(slots=True)
class PressCount:
    """On the active piece: the shifts and turns pressed for it."""

    presses: int = 0


@dataclass(slots=True)
class Streaks:
    """How many pieces in a row have cleared, and how many clears in a row were difficult.

    `lines` are the rows that those pieces cleared, and `soft_rows` those that the present one has soft dropped.
    """

    clears: int = 0
    difficult: int = 0
    lines: int = 0
    soft_rows: int = 0


@dataclass(slots=True)
class Stats:
    """Figures of the run. `splits` are the ticks played when each tenth line was cleared."""

    keys: int = 0
    faults: int = 0
    clean_pieces: int = 0
    quads: int = 0
    spins: int = 0
    perfect_clears: int = 0
    best_combo: int = 0
    best_back_to_back: int = 0
    splits: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Callout:
    """The last piece worth announcing: its `(topic, text)` lines, and the tick in which it locked."""

    lines: tuple[tuple[str, str], ...] = ()
    tick: int = 0


@dataclass(slots=True)
class Dig:
    """A garbage race: the rows in all, those yet to rise, those yet to clear, and the newest hole's column."""

    total: int
    buried: int
    left: int
    hole: int | None = None


@dataclass(slots=True)
class Tide:
    """Garbage that rises by the clock: the wait between rows, what is left of it, their count and the last hole."""

    wait: int
    left: int
    rows: int = 0
    hole: int | None = None


@dataclass(slots=True)
class Sketch:
    """Present while the stack has been drawn on and no piece has locked since."""


def attached(entity: int, kind: type[T]) -> T:
    """An entity's component of a class, made on first use. So `spawn` need not know what others keep on a piece."""
    component = esper.try_component(entity, kind)
    if component is None:
        esper.add_component(entity, component := kind())
    return component


def withdraw(piece: int) -> None:
    """Ends an active piece without locking it. Later systems find none at once; the entity lasts out the tick."""
    esper.remove_component(piece, ActivePiece)
    esper.delete_entity(piece)


def wipe(well: Well) -> None:
    """Removes every locked cell."""
    for cell, _ in list(well.board.occupied_cells()):
        well.remove(cell)
