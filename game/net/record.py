"""One match as a relay sees it: what each seat has sent, with no idea of what it means."""

import math
from array import array
from collections.abc import Iterable
from typing import Any

import msgspec

from game.engine.clock import TICKS_PER_SECOND
from game.engine.scenario import LONGEST_TRAVEL
from game.net import limits
from game.net.messages import Backlog, Done, Entry, Moves, Refusal, Start, encode

SHORTEST_TRAVEL = 24
JITTER_TICKS = 7
BACKLOG_BYTES = 32 * 1024
FASTEST_CLOCK, HEAD_START_SECONDS = 1.02, 2


def travel_for(delays: Iterable[int], seats: int) -> int:
    """A travel time that hides the way between the two slowest of some round trips to the relay."""
    milliseconds = sum(sorted(delays)[-2:]) / 2
    ticks = math.ceil(milliseconds * TICKS_PER_SECOND / 1000) + limits.batch_ticks(seats) + JITTER_TICKS
    return min(max(ticks, SHORTEST_TRAVEL), LONGEST_TRAVEL)


class Record:
    """Each seat's entries in order, kept so that anybody can come back, or come in late."""

    def __init__(self, start: Start, now: float) -> None:
        self.start = start
        seats = range(len(start.entrants))
        self.open = dict.fromkeys(seats, 0)
        """The tick that each seat has reached, until it has finished or left."""
        self.reports: dict[int, Done] = {}
        self._bytes = [bytearray() for _ in seats]
        self._ends = [array("I", [0]) for _ in seats]
        self._began = self._moved = now
        self._slowest = 0

    def length(self, seat: int) -> int:
        """How many entries a seat has."""
        return len(self._ends[seat]) - 1

    def check(self, entry: Entry, now: float) -> None:
        """Refuses an entry that does not follow on from its seat's last."""
        if len(self._bytes[entry.seat]) > limits.LARGEST_SEAT_LOG:
            raise Refusal(f"a seat may send {limits.LARGEST_SEAT_LOG >> 20} MB in one match")
        if entry.seat in self.reports or (isinstance(entry, Moves) and entry.seat not in self.open):
            raise Refusal("that seat has finished")
        if isinstance(entry, Moves):
            if entry.start != self.open[entry.seat]:
                raise Refusal(f"that seat's next tick is {self.open[entry.seat]}, not {entry.start}")
            seconds = (now - self._began) * FASTEST_CLOCK + HEAD_START_SECONDS
            if entry.start + entry.count > seconds * TICKS_PER_SECOND:
                raise Refusal("that seat is playing faster than the clock")

    def add(self, entry: Entry, now: float) -> bytes:
        """Keeps an entry, and returns it as it is to be passed on."""
        if isinstance(entry, Moves):
            self.open[entry.seat] += entry.count
            if entry.last:
                del self.open[entry.seat]
            if (slowest := min(self.open.values(), default=0)) != self._slowest or entry.last:
                self._slowest, self._moved = slowest, now
        elif isinstance(entry, Done):
            self.reports[entry.seat] = entry
        data, kept = encode(entry), self._bytes[entry.seat]
        kept += data
        self._ends[entry.seat].append(len(kept))
        return data

    def holding_up(self, now: float) -> list[int]:
        """The seats that have kept the others waiting for too long. The slowest can always play on."""
        if now - self._moved < limits.AWAY_SECONDS + HEAD_START_SECONDS:
            return []
        return [seat for seat, tick in self.open.items() if tick == self._slowest]

    def backlog(self, cursors: dict[int, int]) -> bytes:
        """The next entries after each seat's cursor, which moves past them. A seat that is level is removed."""
        entries: list[Any] = []
        share = BACKLOG_BYTES // max(len(cursors), 1)
        for seat, first in list(cursors.items()):
            ends, kept, at = self._ends[seat], self._bytes[seat], first
            while at < self.length(seat) and ends[at] - ends[first] < share:
                entries.append(msgspec.Raw(bytes(kept[ends[at] : ends[at + 1]])))
                at += 1
            cursors[seat] = at
            if at >= self.length(seat):
                del cursors[seat]
        return encode(Backlog(entries, bool(cursors)))
