"""A timeline whose worlds are stepped apart from each other, each as its own commands become known."""

from game.engine.commands import Command, Timed
from game.engine.match import QUIT, checksum_of, fingerprint_of
from game.engine.registry import Blueprint
from game.engine.script import Batch
from game.engine.timeline import CHECKSUM_EVERY, KEYFRAME_EVERY, Timeline
from game.engine.world import Snapshot


class Apart(Timeline):
    """Records the same game as if its worlds had stepped together, in whatever order they are stepped.

    `now` is the tick that all have reached. Until the match is over or `gather` is called, the worlds are at
    different ticks, so it must not be recorded or moved along.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        seats = range(len(blueprint.seats))
        self.known = [0 for _ in seats]
        """For each seat, the tick before which all of its commands are known."""
        self.closed: dict[int, int] = {}
        """The seats from which no more will come, each with the tick at which its commands ran out."""
        self._commands: list[dict[int, Batch]] = [{} for _ in seats]
        self._prints: list[dict[int, str]] = [{} for _ in seats]
        self._snapshots: list[dict[int, Snapshot]] = [{} for _ in seats]

    def feed(self, seat: int, batches: dict[int, Batch], until: int) -> None:
        """Adds a seat's commands by tick, which are all that it has before `until`."""
        if seat not in self.closed:
            self._commands[seat].update(batches)
            self.known[seat] = until

    def close(self, seat: int) -> None:
        """Says that a seat has no more commands. If its game goes on past them, its player leaves it there."""
        known = self.known[seat]
        last = max(known, self.blueprint.scenario.countdown)
        self.feed(seat, {last: (Command(QUIT, seat=seat),)}, last + 1)
        self.closed.setdefault(seat, known)

    def waits_for(self, seat: int) -> list[int]:
        """The seats whose worlds must go further before this one can."""
        needed = self.match.worlds[seat].ticks - self.blueprint.travel
        return [world.seat for world in self.match.worlds if world.ticks <= needed and not world.over]

    def can_step(self, seat: int) -> bool:
        """Whether a world has all that it needs for its next tick."""
        world = self.match.worlds[seat]
        return not world.over and world.ticks < self.known[seat] and not self.waits_for(seat)

    def step_seat(self, seat: int) -> None:
        """Plays the next tick of a world that `can_step`."""
        world = self.match.worlds[seat]
        self.match.step_seat(seat, self._commands[seat].get(world.ticks, ()))
        self._note(seat)
        self._settle()

    def gather(self, tick: int) -> None:
        """Brings every world back to one tick that all have reached, and forgets what came after."""
        marks = set(self.marks)
        self.now = self.length + 1  # Nowhere, so that it starts from a keyframe.
        self.seek(tick)
        self.cut()
        self.marks = marks

    def _note(self, seat: int) -> None:
        world = self.match.worlds[seat]
        if world.ticks % CHECKSUM_EVERY == 0:
            self._prints[seat][world.ticks] = fingerprint_of(world)
            if world.ticks % KEYFRAME_EVERY == 0:
                self._snapshots[seat][world.ticks] = world.snapshot()

    def _settle(self) -> None:
        """Records the ticks that every world has now played."""
        worlds = self.match.worlds
        playing = [world.ticks for world in worlds if not world.over]
        reached = min(playing) if playing else max(world.ticks for world in worlds)
        while self.now < reached:
            batch: Batch = ()
            for world in worlds:
                commands = self._commands[world.seat].pop(self.now, ())
                if world.ticks > self.now:
                    batch += commands
                else:  # Its game has ended, and whatever it pressed since is dropped.
                    world.skip(1)
                    self._note(world.seat)
            if batch:
                self.batches[self.now] = (
                    batch if Timed in map(type, batch) else self._shared.setdefault(batch, batch)
                )
            self.now = self.length = self.now + 1
            if self.now % CHECKSUM_EVERY == 0 and (playing or self.now < reached):
                self.checksums.append(checksum_of([each.pop(self.now) for each in self._prints]))
                if self.now % KEYFRAME_EVERY == 0:
                    self.keep([each.pop(self.now) for each in self._snapshots])
