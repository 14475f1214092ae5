"""A game together with its past: every command, and keyframes from which any tick can be reached."""

import copy
from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Self

import msgspec

from game.engine import script
from game.engine.clock import MAX_TICKS, TICKS_PER_SECOND
from game.engine.commands import Command, Timed
from game.engine.errors import BadInput
from game.engine.events import Move, Turn
from game.engine.match import QUIT, Match
from game.engine.registry import Blueprint
from game.engine.scenario import Scenario
from game.engine.world import Snapshot, World

REWOUND = "rewound"
ONLINE = "online"
"""The mark of a run that was played over a network."""
CHECKSUM_EVERY = 60
KEYFRAME_EVERY = 600
MOST_KEYFRAMES = 48
LONGEST_CLIMB = 4
MOST_RUNGS = 24
LONGEST_WAIT_WORD = 600 * TICKS_PER_SECOND


class Timeline:
    """Records a match as it is played, and moves it to any recorded tick.

    Stepping from the past drops the old future. Once there are `most_keyframes`, the older ones are thinned,
    so a long game costs no more memory than its commands. `only` names the slots that run, for tests.
    """

    def __init__(
        self,
        blueprint: Blueprint,
        *,
        keyframe_every: int = KEYFRAME_EVERY,
        most_keyframes: int = MOST_KEYFRAMES,
        only: Collection[str] | None = None,
    ) -> None:
        self.blueprint = blueprint
        self.match = Match(blueprint, only=only)
        self.now = 0
        self.length = 0
        self.marks: set[str] = set()
        """The reasons, a word each, why this run is not to be ranked."""
        self.batches: dict[int, script.Batch] = {}
        self.checksums = array("L")
        self._keyframe_every = keyframe_every
        self._most_keyframes = most_keyframes
        self._keyframes: dict[int, list[Snapshot]] = {0: self.match.snapshot()}
        self._pinned = {0}
        self._rungs: dict[int, list[Snapshot]] = {}
        self._shared: dict[script.Batch, script.Batch] = {}
        self._is_whole = only is None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        # Snapshots and commands never change, so the copy shares them.
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, dict | set | list | array):
                setattr(twin, name, copy.copy(value))
        twin.match = copy.deepcopy(self.match, memo)
        return twin

    @classmethod
    def played(cls, blueprint: Blueprint) -> "Timeline":
        """A timeline at the end of its scenario's script."""
        steps = script.parse(blueprint.scenario.script, blueprint)
        timeline = cls(blueprint)
        timeline.play(steps)
        return timeline

    @property
    def world(self) -> World:
        """The first seat's world."""
        return self.match.worlds[0]

    def step(self, commands: Sequence[Command] = ()) -> None:
        """Plays and records one new tick."""
        if self.now < self.length:
            self.cut()
        if commands:
            batch = tuple(commands)
            self.batches[self.now] = (
                batch if Timed in map(type, batch) else self._shared.setdefault(batch, batch)
            )
        self.length += 1
        self.advance()

    def advance(self) -> None:
        """Plays the next tick as it was recorded."""
        self.match.step(self.batches.get(self.now, ()))
        self.now += 1
        if self.now % CHECKSUM_EVERY == 0 and not self.match.over:
            if self.now // CHECKSUM_EVERY > len(self.checksums) and self._is_whole:
                self.checksums.append(self.match.checksum())
            if self.now % self._keyframe_every == 0 and self.now not in self._keyframes:
                self.keep()

    def wait(self, ticks: int) -> None:
        """Plays and records ticks with no input."""
        if ticks:
            self.cut()
            self.length += ticks
            self._run_to(self.length)

    def seek(self, tick: int) -> None:
        """Moves to a recorded tick, keeping the future."""
        tick = max(0, min(tick, self.length))
        start = self._nearest(tick)
        if not start <= self.now <= tick:
            self.match.restore(self._keyframes.get(start) or self._rungs[start])
            self.now = start
        self._run_to(tick)

    def cut(self) -> None:
        """Forgets whatever was recorded after the present tick."""
        if self.now < self.length:
            self.marks.add(REWOUND)
            self.length = self.now
            while self.batches and next(reversed(self.batches)) >= self.now:
                self.batches.popitem()
            del self.checksums[self.now // CHECKSUM_EVERY :]
            self._keyframes = {at: kept for at, kept in self._keyframes.items() if at <= self.now}
            self._rungs = {at: kept for at, kept in self._rungs.items() if at <= self.now}
            self._pinned &= self._keyframes.keys()

    def rewind(self, ticks: int) -> None:
        """Goes back, to carry on from there.

        On the way it leaves a snapshot at each half of the distance, so that the next short rewind is short work.
        """
        target = max(0, self.now - ticks)
        rung = self._nearest(target) if ticks > 0 else target
        while target - rung > LONGEST_CLIMB:
            rung = (rung + target + 1) // 2
            self.seek(rung)
            self._rungs[rung] = self.match.snapshot()
        for at in sorted(self._rungs)[:-MOST_RUNGS]:
            del self._rungs[at]
        self.seek(target)
        self.cut()

    def scout(self) -> "Timeline":
        """A twin to send ahead. The keyframes and checksums that it leaves are this timeline's too."""
        twin = copy.deepcopy(self)
        twin._keyframes, twin._pinned, twin.checksums = self._keyframes, self._pinned, self.checksums
        return twin

    def pin(self) -> None:
        """Says that the present tick's keyframe must never be thinned away."""
        self._pinned.add(self.now)

    def keep(self, snapshots: list[Snapshot] | None = None) -> None:
        """Makes the present tick a keyframe."""
        self._keyframes[self.now] = snapshots or self.match.snapshot()
        if len(self._keyframes) - len(self._pinned) >= self._most_keyframes:
            for at in sorted(self._keyframes.keys() - self._pinned)[: self._most_keyframes // 2 - 1 : 2]:
                del self._keyframes[at]

    def turns(self) -> list[int]:
        """The ticks so far at which the first seat had just finished a move."""
        first = self.blueprint.scenario.countdown + 1
        return sorted({first + number for number, _ in self.world.history(Turn)})

    def last_move(self) -> int | None:
        """The tick that undo goes back to: the last `Move`, or failing any, the start of the last finished turn."""
        countdown = self.blueprint.scenario.countdown
        starts = [countdown + move.pressed for _, move in self.world.history(Move)]
        starts = starts or [countdown, *self.turns()][:-1]
        return starts[-1] if starts else None

    def play(self, steps: Iterable[script.Step]) -> None:
        """Plays and records a parsed script."""
        with self.world.active():
            for number, step in enumerate(steps, 1):
                try:
                    self._play_step(step)
                except BadInput as error:
                    raise error if error.source else error.within(place=f"script, word {number}") from None

    def as_script(self, until: int | None = None) -> str:
        """The recorded input as a script."""
        return script.write(self.batches, self.length if until is None else until)

    def as_scenario(self) -> Scenario:
        """A scenario that plays up to the present tick and expects the present result."""
        return msgspec.structs.replace(
            self.blueprint.scenario, script=self.as_script(self.now), expect=self.match.result()
        )

    def replayed_under(self, blueprint: Blueprint) -> "Timeline":
        """The same input up to the present tick, played again under other code."""
        other = Timeline(blueprint)
        other.marks, other.length = set(self.marks), self.now
        for tick, batch in self.batches.items():
            known = tuple(each for each in batch if each.action in blueprint.actions or each.action == QUIT)
            if known and tick < self.now:
                other.batches[tick] = known
        other.seek(self.now)
        return other

    def _play_step(self, step: script.Step) -> None:
        if isinstance(step, script.Press):
            self.step(step.commands)
        elif isinstance(step, script.Wait):
            self.wait(step.ticks)
        elif isinstance(step, script.Rewind):
            self.rewind(step.ticks)
        else:
            self._wait_until(self.blueprint.game.waits[step.word])
        if self.length > MAX_TICKS:
            raise BadInput(f"the script is longer than the limit of {MAX_TICKS:,} ticks")

    def _wait_until(self, condition: Callable[[World], bool]) -> None:
        for _ in range(LONGEST_WAIT_WORD):
            if self.match.over or condition(self.world):
                return
            self.step()

    def _run_to(self, tick: int) -> None:
        with self.world.active():
            while self.now < tick and not self.match.over:
                self.advance()
        for world in self.match.worlds:
            world.skip(tick - self.now)
        self.now = tick

    def _nearest(self, tick: int) -> int:
        return max(at for at in (*self._keyframes, *self._rungs) if at <= tick)
