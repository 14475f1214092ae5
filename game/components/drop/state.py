"""The falling piece, the queue, and the player's progress."""

from dataclasses import dataclass, field

from game.engine.commands import Command
from game.engine.rng import Rng
from game.rules.drop.levels import BY_LINES, LINES_PER_LEVEL
from game.rules.drop.randomizers import REMEMBERED
from game.rules.drop.values import DropRules, first_level
from game.toolkit import FallingBlockPiece, GridCoord


@dataclass(slots=True)
class _Posed:
    pose: FallingBlockPiece

    @property
    def kind(self) -> str:
        """The piece's letter."""
        return self.pose.spec.name

    @property
    def cells(self) -> tuple[GridCoord, ...]:
        """The `(col, row)` of each of its blocks."""
        return self.pose.cells()


@dataclass(slots=True)
class ActivePiece(_Posed):
    """The piece that the player steers. Each new piece is a new entity."""

    fall_time: int = 0
    """Thirds of a millisecond towards the next gravity step."""


@dataclass(slots=True)
class Ghost(_Posed):
    """Where the active piece would land."""

    cast_from: tuple[FallingBlockPiece, int] | None = None
    """The pose and board revision that it was worked out for."""


@dataclass(slots=True)
class Queue:
    """The letters of the coming pieces, next first, and of the last few that the randomizer dealt."""

    upcoming: list[str]
    recent: list[str] = field(default_factory=list)

    def take(self, rules: DropRules, rng: Rng) -> str:
        """Removes the next piece, dealing more so that the previews stay full."""
        while len(self.upcoming) <= rules.previews:
            dealt = list(rules.randomizer(rules.pieces.kinds, rng, tuple(self.recent)))
            if not dealt or not rules.pieces.specs.keys() >= {*dealt}:
                raise ValueError(f"a randomizer must return one or more of {rules.pieces.kinds}, not {dealt}")
            self.upcoming += dealt
            self.recent = (self.recent + dealt)[-REMEMBERED:]
        return self.upcoming.pop(0)


@dataclass(slots=True)
class Progress:
    """Lines cleared and pieces locked."""

    lines: int = 0
    pieces: int = 0
    counted: int | None = None
    """The level, where it does not simply follow from the lines."""

    @property
    def level(self) -> int:
        """The level, which is usually from 1."""
        return self.lines // LINES_PER_LEVEL + 1 if self.counted is None else self.counted

    @classmethod
    def at_start(cls, lines: int, rules: DropRules) -> "Progress":
        """The progress of a game that begins with some lines behind it."""
        start = first_level(rules)
        is_plain = rules.levels is BY_LINES and start == 1
        return cls(lines, 0, None if is_plain else rules.levels.after_clear(start, start, lines, lines))

    def level_after(self, cleared: int, rules: DropRules) -> int:
        """What the level would be after a clear."""
        return rules.levels.after_clear(self.level, first_level(rules), self.lines + cleared, cleared)


@dataclass(slots=True)
class Controls:
    """Auto-repeat state: thirds of a millisecond until each held action repeats, oldest press first.

    `waiting` holds commands that came after a hard drop and are meant for the next piece.
    """

    repeats: dict[str, int] = field(default_factory=dict)
    waiting: list[Command] = field(default_factory=list)
