"""How the level rises, and gravity that brings its own way of counting."""

from collections.abc import Callable
from dataclasses import dataclass

LINES_PER_LEVEL = 10


class Levels:
    """A level for every ten lines, from 1. A subclass counts them another way.

    Attributes:
        starts: The levels that a game may start at. The first is the usual one.
        stage: How many levels make one step that is worth a fanfare.
    """

    starts = range(1, 21)
    stage = 1

    def after_clear(self, level: int, start: int, lines: int, cleared: int) -> int:
        """The level once `cleared` more rows have made `lines` in all, in a game that began at `start`."""
        return max(start, lines // LINES_PER_LEVEL + 1)

    def after_entry(self, level: int) -> int:
        """The level once any piece but the first has come from the queue."""
        return level


BY_LINES = Levels()


@dataclass(frozen=True)
class GravityCurve:
    """Gravity, as thirds of a millisecond for a row at each level, with the levels that it is written for."""

    interval: Callable[[int], float]
    levels: Levels

    def __call__(self, level: int) -> float:
        return self.interval(level)
