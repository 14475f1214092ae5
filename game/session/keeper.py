"""Keeping one timeline safe while it is played, and storing it when it ends."""

from collections.abc import Mapping
from typing import Any

from game.engine.clock import TICKS_PER_SECOND
from game.session.takebacks import Takebacks
from game.storage.journal import Journal
from game.storage.runs import CONTINUED, SCENARIO, Outcome
from game.storage.saves import Saves

AUTOSAVE_SECONDS = 1.0
SHORTEST_KEPT_RUN = 10 * TICKS_PER_SECOND


class Keeper:
    """A game's hold on the saves. Its journal is its identity, and begins with its first save."""

    def __init__(self, saves: Saves | None, takebacks: Takebacks, journal: Journal | None = None) -> None:
        self.saves, self.takebacks, self.journal = saves, takebacks, journal
        self._since_saved = 0.0

    def is_due(self, seconds: float) -> bool:
        """Lets time pass. Returns whether to save now."""
        self._since_saved += seconds
        if is_due := self._since_saved >= AUTOSAVE_SECONDS:
            self._since_saved = 0
        return is_due

    def save(self, request: Mapping[str, Any], notes: Mapping[str, Any]) -> None:
        """Adds the ticks since the last save. The disk gets them on another thread."""
        if self.saves:
            self.journal = self.journal or self.saves.unfinished.begin(self.takebacks.timeline, request)
            self._catch_up(self.journal, notes)
            self.saves.unfinished.save(self.journal)

    def put_down(self) -> None:
        """Leaves the game to be continued, as of its last save."""
        if self.saves and self.journal:
            self.saves.unfinished.put_down(self.journal)

    def discard(self) -> None:
        """It is not to be continued."""
        journal, self.journal = self.journal, None
        if self.saves and journal:
            self.saves.unfinished.discard(journal)

    def succeed(self, before: "Keeper") -> None:
        """Takes the place of another game, which is forgotten only once this one is on the disk."""
        if self.saves and self.journal and before.journal:
            self.saves.unfinished.wait()
            (before.put_down if self.journal.error else before.discard)()

    def archive(self) -> None:
        """Keeps the replay of a game that has been given up, unless it is very short."""
        timeline = self.takebacks.timeline
        if self.saves and timeline.batches and timeline.now >= SHORTEST_KEPT_RUN:
            self.saves.finish(timeline)

    def finish(
        self, details: Mapping[str, Any], seat: int, request: Mapping[str, Any] | None
    ) -> Outcome | None:
        """Stores the run, with what to `request` for another like it."""
        journal, self.journal, timeline = self.journal, None, self.takebacks.timeline
        if journal:
            self._catch_up(journal, journal.last.notes)
        again = {
            key: value for key, value in (request or {}).items() if key not in ("seed", "countdown", "script")
        }
        again = {} if SCENARIO in timeline.marks else again
        if self.saves is None:
            return None
        return self.saves.finish(timeline, details=details, seat=seat, journal=journal, request=again or None)

    def _catch_up(self, journal: Journal, notes: Mapping[str, Any]) -> None:
        timeline = self.takebacks.timeline
        if journal.was_shared:
            timeline.marks.add(CONTINUED)  # The other copy has shown the board, and what comes next.
        journal.add(timeline, self.takebacks.unchanged, notes)
        self.takebacks.unchanged = timeline.now
