"""A player's line to a room, which loses nothing when a connection drops. It does no input or output itself."""

import secrets
import time
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from game.net import limits
from game.net.messages import (
    LONGEST_DELAY,
    LONGEST_NOTE,
    PROTOCOL,
    Backlog,
    Bye,
    Counted,
    Entry,
    Hello,
    More,
    Ping,
    Pong,
    Refusal,
    Roster,
    Setup,
    Start,
    Welcome,
    encode,
    plain,
    read_at_player,
)

PING_SECONDS = 1
SILENT_SECONDS = 4
"""After this long without a word, a connection is taken for dead and another is tried."""
GIVE_UP_SECONDS = limits.AWAY_SECONDS + 3
MOST_UNREAD = 500_000


class Link:
    """The game calls `post` and empties `inbox`. Whatever owns the connection calls the rest, from any one thread.

    So a busy or covered window still answers the relay, and still comes back after a drop.
    """

    def __init__(
        self,
        name: str,
        password: str = "",
        setup: Setup | None = None,
        *,
        plays: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.hello = Hello(PROTOCOL, secrets.token_bytes(16), name, password, setup, plays)
        self.inbox: deque[Roster | Start | Entry] = deque()
        self.id = 0
        """Who this is in the room, once it has been let in."""
        self.delay = 0
        self.delays: dict[int, int] = {}
        self.is_up = False
        self.ended = ""
        """Why there will be no more connections."""
        self.on_post: Callable[[], object] = self.flush
        self._clock, self._heard, self._pinged = clock, clock(), 0.0
        self._opened = self._heard
        self._send: Callable[[bytes], object] | None = None
        self._outbox: deque[bytes] = deque()
        self._untaken: deque[bytes] = deque()
        self._taken, self._match, self._seats = 0, 0, list[int]()
        self._have = [0] * limits.MOST_SEATS
        self._trips: deque[int] = deque(maxlen=5)

    @property
    def is_drained(self) -> bool:
        """Whether the relay is known to have all that was posted."""
        return not (self._outbox or self._untaken)

    def post(self, *messages: Counted) -> None:
        """Sends messages, now or as soon as there is a connection again."""
        self._outbox.extend(map(encode, messages))
        self.on_post()

    def flush(self) -> None:
        """Sends what has been posted."""
        while self._outbox and self._send and self.is_up:
            self._untaken.append(self._outbox[0])
            self._send(self._outbox.popleft())

    def opened(self, send: Callable[[bytes], object]) -> None:
        """There is a new connection."""
        self._send, self._opened = send, self._clock()
        back = replace(
            self.hello, setup=None, is_back=True, match=self._match, seats=self._seats, have=self._have
        )
        send(encode(back if self.id else self.hello))

    def dropped(self) -> None:
        """The connection has ended, or could not be made."""
        if not self.is_up and self._clock() - self._heard > GIVE_UP_SECONDS:
            self.end(f"the relay has not answered for {GIVE_UP_SECONDS} seconds")
        self._send, self.is_up = None, False

    def end(self, cause: object) -> None:
        """Gives up."""
        self.ended = self.ended or plain(str(cause), LONGEST_NOTE) or "the relay hung up"

    def tend(self) -> bool:
        """Does what is due. Returns whether the connection is still worth keeping."""
        now = self._clock()
        if self.is_up and now - self._pinged >= PING_SECONDS:
            self._ping()
        return not self.ended and now - max(self._heard, self._opened) < SILENT_SECONDS + self.delay / 1000

    def received(self, data: bytes) -> None:
        """Takes a message from the relay."""
        self._heard = self._clock()
        try:
            message = read_at_player(data)
        except Refusal as refusal:
            return self.end(refusal)
        if isinstance(message, Bye):
            self.end(message.cause)
        elif isinstance(message, Welcome):
            self._welcomed(message)
        elif isinstance(message, Pong):
            self._note_trip((self._stamp() - message.stamp) % (1 << 32))
            self._forget_taken(message.taken)
            self.delays = message.delays
        elif isinstance(message, Start):
            self._match, self._seats, self._have = message.number, message.yours, [0] * limits.MOST_SEATS
            self.inbox.append(message)
        elif isinstance(message, Roster):
            self.inbox.append(message)
        else:
            for entry in message.entries if isinstance(message, Backlog) else (message,):
                self._have[entry.seat] += 1
                self.inbox.append(entry)
            if isinstance(message, Backlog) and message.has_more and self._send:
                self._send(encode(More()))
        return self.end("the relay sends more than can be read") if len(self.inbox) > MOST_UNREAD else None

    def _welcomed(self, welcome: Welcome) -> None:
        self.id, self.is_up = welcome.id, True
        self._note_trip(round((self._heard - self._opened) * 1000))
        self._forget_taken(welcome.taken)
        self._ping()
        self._outbox.extendleft(reversed(self._untaken))
        self._untaken.clear()
        self.flush()

    def _forget_taken(self, taken: int) -> None:
        while self._untaken and self._taken < taken:
            self._untaken.popleft()
            self._taken += 1

    def _note_trip(self, milliseconds: int) -> None:
        # The least of a few, since a busy machine at either end only ever adds to it.
        self._trips.append(min(milliseconds, LONGEST_DELAY))
        self.delay = min(self._trips)

    def _ping(self) -> None:
        self._pinged = self._clock()
        if self._send:
            self._send(encode(Ping(self._stamp(), self.delay)))

    def _stamp(self) -> int:
        return round(self._clock() * 1000) % (1 << 32)
