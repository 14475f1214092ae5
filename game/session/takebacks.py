"""Undo and redo on a timeline."""

from typing import NamedTuple

from game.engine.script import Batch
from game.engine.timeline import Timeline


class Undone(NamedTuple):
    """The ticks that an undo dropped, from `start` on."""

    start: int
    batches: list[Batch]


class Takebacks:
    """Time goes on after an undo, so a redo first returns to where the undo led. A new move forgets the redos."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._undone: list[Undone] = []

    def undo(self) -> bool:
        """Takes back the last move, if there is one."""
        self._forget_if_moved_on()
        timeline, start = self.timeline, self.timeline.last_move()
        if start is None:
            return False
        self._undone.append(
            Undone(start, [timeline.batches.get(tick, ()) for tick in range(start, timeline.now)])
        )
        timeline.rewind(timeline.now - start)
        return True

    def redo(self) -> bool:
        """Plays the last move that was taken back, if none has been made since."""
        self._forget_if_moved_on()
        if not self._undone:
            return False
        start, batches = self._undone.pop()
        self.timeline.rewind(self.timeline.now - start)
        for batch in batches:
            self.timeline.step(batch)
        return True

    def _forget_if_moved_on(self) -> None:
        last = self.timeline.last_move()
        if self._undone and last is not None and last >= self._undone[-1].start:
            self._undone.clear()
