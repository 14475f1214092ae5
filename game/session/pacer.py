"""Turns real time into ticks."""

from game.engine.clock import TICKS_PER_SECOND

MOST_TICKS_PER_FRAME = 4
# Frames come at about the tick rate, and this keeps their jitter from making runs of none and two ticks.
SLACK = 0.2


class Pacer:
    """Keeps 60 ticks a second at any frame rate. Time lost in a stall is dropped, never caught up."""

    def __init__(self) -> None:
        self._owed = 0.0
        self.lead = 0.0
        """The seconds from the last call to when the first tick that it had not yet played was due."""

    def ticks(self, seconds: float, *, urgent: bool = False) -> int:
        """How many ticks are due. `urgent` borrows one from the future, so that a press shows in this frame."""
        due = seconds * TICKS_PER_SECOND
        self._owed += 1 if due > MOST_TICKS_PER_FRAME + SLACK else due
        self.lead = (1 - self._owed) / TICKS_PER_SECOND
        count = max(int(self._owed + SLACK), int(urgent and self._owed > -SLACK))
        self._owed -= count
        return count
