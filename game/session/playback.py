"""A replay's clock: loading it, playing it at a speed, and stepping through it."""

import bisect
from collections.abc import Callable, Iterator, Sequence

from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.engine.faults import ModFault
from game.engine.registry import Registry
from game.engine.replay import Replay
from game.session.chores import Chore

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
# Of each frame: while the viewer waits, and while it shows what has been loaded so far.
LOADING_SECONDS, LOADING_ASIDE_SECONDS = 0.03, 0.008
LONGEST_FRAME_SECONDS = 0.1


class Playback:
    """A timeline that can be watched at once. A scout checks it to its end, which puts any tick a short seek away."""

    def __init__(self, recorded: Replay, registry: Registry) -> None:
        self.replay = recorded
        self.timeline = replay.cue_up(recorded, registry, for_viewing=True)
        self.end = self.timeline.length
        self.countdown = self.timeline.blueprint.scenario.countdown
        self.mismatch: BadInput | None = None
        """Set if the game stops matching its checksums. It can still be watched."""
        self.is_loaded = False
        self.awaited: int | None = 0
        """The tick that a seek is on its way to, as fast as it can be loaded."""
        self.playing = True
        self.speed: float = 1
        self._scout = self.timeline.scout()
        self._loading = Chore(self.load())
        self._owed = 0.0
        self.on_jump: Callable[[], None] = lambda: None

    @property
    def now(self) -> int:
        """The tick on show."""
        return self.timeline.now

    @property
    def loaded(self) -> int:
        """The last tick that is a short seek away."""
        return min(self._scout.now, self.end)

    @property
    def turns(self) -> list[int]:
        """The ticks at which a move had just been finished, as far as they have been loaded."""
        return self._scout.turns()

    def on_the_clock(self, tick: int) -> int:
        """The game's own time at a tick. It starts when the countdown ends."""
        return max(tick - self.countdown, 0)

    def load(self) -> Iterator[int]:
        """Plays the replay through, yielding the tick reached."""
        timeline = self._scout
        try:
            yield from replay.verify(self.replay, timeline)
        except ModFault:
            raise
        except BadInput as error:
            self.mismatch = error
        while timeline.now < timeline.length:
            timeline.seek(timeline.length if timeline.match.over else timeline.now + replay.TICKS_PER_SLICE)
            yield timeline.now
        if timeline.match.over:  # A script may go on long after its game.
            played = max(world.elapsed for world in timeline.match.worlds)
            self.end = min(timeline.length, self.countdown + played + 1)
        self.is_loaded = True

    def load_some(self, *, is_needed: bool = True) -> None:
        """Loads for some of a frame: for less, if nobody is waiting for it."""
        is_needed |= self.awaited is not None or not self.playing
        self._loading.work_for(LOADING_SECONDS if is_needed else LOADING_ASIDE_SECONDS)
        if self.awaited is not None:
            self.seek(self.awaited)

    def seek(self, tick: int) -> None:
        """Goes to a tick, or to the nearer end."""
        self.timeline.seek(min(tick, self.loaded))
        self.awaited, self._owed = tick if min(tick, self.end) > self.loaded else None, 0
        self.on_jump()

    def show(self, tick: int) -> None:
        """Goes to a tick and pauses there."""
        self.playing = False
        self.seek(tick)

    def toggle(self) -> None:
        """Pauses or plays. At the end it starts again."""
        if self.now >= self.end:
            self.show(0)
        self.playing, self.awaited = not self.playing, None

    def step_tick(self, step: int) -> None:
        """Pauses one tick on, or one back."""
        self.show(self.now + step)

    def step_move(self, step: int) -> None:
        """Pauses after the next move or the one before; in a game with no moves, a second away."""
        turns = self.turns
        self.show(self.neighbour(turns, step) if turns else self.now + step * TICKS_PER_SECOND)

    def ticks_due(self, seconds: float) -> int:
        """How many ticks to play for this much real time. Play stops at the end."""
        if self.now >= self.end:
            self.playing = False
        if not self.playing:
            return 0
        due, self._owed = divmod(
            self._owed + min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * self.speed + 1e-9, 1
        )
        return min(int(due), self.loaded - self.now)

    def change_speed(self, step: int, *, wrap: bool = False) -> None:
        """Goes to the next speed up or down."""
        index = SPEEDS.index(self.speed) + step
        self.speed = SPEEDS[index % len(SPEEDS) if wrap else min(max(index, 0), len(SPEEDS) - 1)]

    def neighbour(self, ticks: Sequence[int], step: int) -> int:
        """The first of some sorted ticks after the present one, or before it; failing that, the end or the start."""
        index = bisect.bisect_right(ticks, self.now) if step > 0 else bisect.bisect_left(ticks, self.now) - 1
        return ticks[index] if 0 <= index < len(ticks) else self.end if step > 0 else 0
