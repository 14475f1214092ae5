"""Bringing an unfinished game back, a slice at a time, so that hours of play never freeze the window."""

from collections.abc import Callable, Iterator

from game.engine import replay
from game.engine.registry import Registry
from game.session.chores import Chore
from game.storage.journal import Journal, Stretch

STRETCHES_PER_SLICE = 100


class Continuing(Chore):
    """Plays a journal again under the rules and mods that it names. `BadInput` says why it cannot be."""

    def __init__(self, journal: Journal, registry_for: Callable[[replay.Replay], Registry]) -> None:
        heading = journal.as_replay([])
        self.journal, self.timeline = journal, replay.opening(heading, registry_for(heading))
        super().__init__(self._play())

    @property
    def share(self) -> float:
        """How much of it is done, from 0 to 1."""
        return self.reached / max(self.journal.last.end, 1)

    def _play(self) -> Iterator[int]:
        standing: list[Stretch] = []
        for standing in self.journal.stretches():  # noqa: B007
            yield 0
        for first in range(0, len(standing), STRETCHES_PER_SLICE):
            replay.feed(
                self.timeline,
                " ".join(each.commands for each in standing[first : first + STRETCHES_PER_SLICE]),
            )
            yield 0
        yield from replay.verify(self.journal.as_replay(standing), self.timeline)
