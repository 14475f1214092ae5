"""What a relay and its players allow each other. docs/hosting.md lists these."""

from dataclasses import dataclass

MOST_SEATS = 8
LONGEST_NAME = 40
LONGEST_ROOM_NAME = 64
LONGEST_PASSWORD = 128
LONGEST_SCENARIO = 16 * 1024
LONGEST_PERSONAL = 2 * 1024
LARGEST_TO_RELAY = 32 * 1024
LARGEST_FROM_RELAY = 256 * 1024
LARGEST_SEAT_LOG = 2 * 1024 * 1024
LARGEST_UNREAD = 512 * 1024

MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 150, 600
BYTES_A_SECOND, BYTES_AT_ONCE = 16 * 1024, 128 * 1024
GUESSES_A_SECOND, GUESSES_AT_ONCE = 0.5, 5

HELLO_SECONDS = 5
AWAY_SECONDS = 15


def batch_ticks(seats: int) -> int:
    """How many ticks of moves go in one message. In a crowd each has many readers, and is shown small."""
    return 5 if seats <= 4 else 8


@dataclass(frozen=True)
class Limits:
    """Those that whoever runs a relay can change."""

    rooms: int = 500
    spectators: int = 16
    connections: int = 2000
    per_address: int = 100
    idle_minutes: float = 30


class Allowance:
    """A token bucket: `at_once` to begin with, and `a_second` more as time passes."""

    def __init__(self, a_second: float, at_once: float, now: float) -> None:
        self._rate, self._most = a_second, at_once
        self._left, self._when = at_once, now

    def take(self, amount: float, now: float) -> bool:
        """Uses some up, if that much is left."""
        self._left, self._when = min(self._left + (now - self._when) * self._rate, self._most), now
        if self._left < amount:
            return False
        self._left -= amount
        return True
