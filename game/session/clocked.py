"""Whether a game's clock runs: pausing, the countdown after a pause, and what a pause may show."""

from game.engine.clock import MAX_TICKS, TICKS_PER_SECOND
from game.engine.faults import ModFault
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.engine.world import World
from game.session.pacer import Pacer
from game.storage.runs import CONTINUED, PAUSED

COUNT_IN_SECONDS, LONGEST_COUNTED_FRAME = 3.0, 0.25
# A program that is suspended, or whose window is held, stops its clock with the board in view.
LONGEST_STALL_SECONDS = 3.0


class Clocked:
    """The base of `Session`. `has_clock` and `is_timed` are as the game's view has them."""

    timeline: Timeline
    has_clock = is_timed = paused = False
    is_online = False
    """Whether other machines play it too. It then has no pause, no Continue and no marks of this machine's."""
    is_waiting = False
    """Whether it has opened part-way and not yet been resumed. Such a run is not ranked, so its board shows."""
    count_in = 0.0
    """The seconds until a pause ends, once it has been asked to."""
    fault: ModFault | None = None

    def __init__(self) -> None:
        self.notices: list[str] = []
        self._pacer = Pacer()

    @property
    def match(self) -> Match:
        """The world of each seat."""
        return self.timeline.match

    @property
    def world(self) -> World:
        """The first seat's world."""
        return self.timeline.world

    @property
    def marks(self) -> set[str]:
        """The reasons, a word each, why this run is not ranked. Add to it to give another."""
        return self.timeline.marks

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.match.over or self.timeline.now >= MAX_TICKS

    @property
    def running(self) -> bool:
        """Whether its clock is going."""
        return not (self.paused or self.over)

    @property
    def is_hidden(self) -> bool:
        """Whether the board must not show. A run that can still be ranked gains nothing from the countdown either."""
        return (
            self.is_timed and self.paused and not self.is_waiting and (self._is_ranked or not self.count_in)
        )

    def pause(self) -> None:
        """Stops the clock."""
        self.paused, self.count_in = not self.over, 0

    def resume(self) -> None:
        """Starts the clock again: after a countdown, in a timed game and in one that has just been continued."""
        is_continued = (
            self.is_waiting and CONTINUED in self.marks and self.has_clock and not self.world.mode.practice
        )
        is_counting_itself = self.world.elapsed <= -TICKS_PER_SECOND
        if self.fault:
            return
        if self.paused and (self.is_timed or is_continued) and not is_counting_itself:
            self.count_in = self.count_in or COUNT_IN_SECONDS
        else:
            self._go()

    def expose(self) -> None:
        """Says that the board can be studied while the clock stands still, which marks a timed run."""
        if self.is_timed and not (self.over or self.is_online or self.is_waiting):
            self.notices += [
                "This run is no longer ranked: its board could be seen while paused"
            ] * self._is_ranked
            self.marks.add(PAUSED)

    @property
    def _is_ranked(self) -> bool:
        return self.world.mode.record is not None and not self.marks

    def _go(self) -> None:
        self.paused, self.is_waiting, self.count_in = False, False, 0

    def _ticks_due(self, seconds: float, *, urgent: bool) -> int:
        if self.count_in:
            self.count_in = max(self.count_in - min(seconds, LONGEST_COUNTED_FRAME), 0)
            if not self.count_in:
                self._go()
            return 0
        if seconds > LONGEST_STALL_SECONDS and self.running and self.world.elapsed > 0:
            self.expose()
        return 0 if self.paused else self._pacer.ticks(seconds, urgent=urgent)
