"""Undo and redo on a timeline."""

import copy
from typing import NamedTuple

from game.engine.events import Move, SetUp, TakenBack, Turn
from game.engine.script import Batch
from game.engine.timeline import Timeline


class Undone(NamedTuple):
    """The ticks that an undo dropped, from `start` on."""

    start: int
    batches: list[Batch]


class Takebacks:
    """Time goes on after an undo, so a redo first returns to where the undo led. A new move forgets the redos."""

    def __init__(self, timeline: Timeline, began: int = 0) -> None:
        self.timeline, self._began = timeline, began
        self.unchanged = timeline.now
        """The ticks before this one have not been taken back since it was last set."""
        self._undone: list[Undone] = []

    @property
    def has_moved(self) -> bool:
        """Whether any move stands that was made after the tick at which it `began`."""
        world, first = self.timeline.world, self._began - self.timeline.blueprint.scenario.countdown
        moves: list[tuple[int, object]] = [*world.history(Move)] or [*world.history(Turn)]
        return sum(at >= first for at, _ in moves) > sum(at >= first for at, _ in world.history(TakenBack))

    def back_at_the_set_up(self, after: int) -> Timeline | None:
        """A copy of the timeline as the last `SetUp` left it, if that came after some tick and can be played."""
        timeline = self.timeline
        tick = max(
            (timeline.blueprint.scenario.countdown + at + 1 for at, _ in timeline.world.history(SetUp)),
            default=0,
        )
        if tick <= after:
            return None
        timeline = copy.deepcopy(timeline)
        timeline.rewind(timeline.now - tick)
        return None if timeline.match.over else timeline

    def undo(self) -> bool:
        """Takes back the last move, if there is one."""
        self._forget_if_moved_on()
        timeline, start = self.timeline, self.timeline.last_move()
        if start is None:
            return False
        self._undone.append(
            Undone(start, [timeline.batches.get(tick, ()) for tick in range(start, timeline.now)])
        )
        self._go_back_to(start)
        return True

    def redo(self) -> bool:
        """Plays the last move that was taken back, if none has been made since."""
        self._forget_if_moved_on()
        if not self._undone:
            return False
        start, batches = self._undone.pop()
        self._go_back_to(start)
        for batch in batches:
            self.timeline.step(batch)
        return True

    def _go_back_to(self, tick: int) -> None:
        self.timeline.rewind(self.timeline.now - tick)
        self.unchanged, self._began = min(self.unchanged, tick), min(self._began, tick)

    def _forget_if_moved_on(self) -> None:
        last = self.timeline.last_move()
        if self._undone and last is not None and last >= self._undone[-1].start:
            self._undone.clear()
