"""Compares this machine's checksums with everybody else's."""

from collections import deque

from game.engine.apart import Apart
from game.engine.timeline import CHECKSUM_EVERY
from game.net.messages import Check, Done


class Audit:
    """Holds each seat's checksums until this machine has got as far."""

    def __init__(self, timeline: Apart) -> None:
        self._timeline = timeline
        self._waiting: dict[int, deque[int]] = {}
        self._compared: dict[int, int] = {}
        self._last: int | None = None
        self.reports: dict[int, Done] = {}

    def hear(self, entry: Check | Done) -> None:
        """Takes another machine's word."""
        if isinstance(entry, Done):
            self.reports.setdefault(entry.seat, entry)
        else:
            self._waiting.setdefault(entry.seat, deque()).append(entry.checksum)

    def mismatch(self) -> tuple[int, int, str] | None:
        """The earliest tick at which another machine had another game, that one's seat, and how they differ."""
        timeline, found = self._timeline, []
        for seat, theirs in self._waiting.items():
            while theirs and (second := self._compared.get(seat, 0)) < len(timeline.checksums):
                if theirs[0] != timeline.checksums[second]:
                    tick = (second + 1) * CHECKSUM_EVERY
                    found.append((tick, seat, _both(timeline.checksums[second], theirs[0])))
                    break
                self._compared[seat] = second + 1
                theirs.popleft()
        if self._last is None and timeline.match.over:
            self._last = timeline.match.checksum()
        for seat, report in () if found else self.reports.items():
            if report.ticks < timeline.now or (self._last is not None and report.ticks > timeline.now):
                found.append((min(report.ticks, timeline.now), seat, "it had ended on only one of them"))
            elif self._last is not None and report.checksum != self._last:
                found.append((report.ticks, seat, _both(self._last, report.checksum)))
        return min(found, default=None)


def _both(ours: int, theirs: int) -> str:
    return f"checksum {ours:08x} here, {theirs:08x} there"
