"""One room of a relay: who is in it, who sits where, and the match that they are playing."""

import hmac
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from game.engine.errors import counted, quote
from game.net import limits
from game.net.limits import Allowance, Limits
from game.net.messages import (
    Change,
    Entrant,
    Entry,
    Hello,
    Leave,
    More,
    Moves,
    Person,
    Ping,
    Pong,
    Refusal,
    Roster,
    Setup,
    Start,
    Status,
    ToRelay,
    Welcome,
    bye,
    encode,
    plain,
)
from game.net.record import Record, travel_for

Clock = Callable[[], float]
log = logging.getLogger("blockdrop.relay")

LEFT = "you have left the room"
MOST_ABSENT = 16
SEEDS = 1_000_000_000


class Peer(Protocol):
    """The far end of a connection."""

    def send(self, data: bytes) -> None:
        """Sends a message without waiting."""

    def close(self) -> None:
        """Hangs up."""


@dataclass(eq=False)
class Member:
    """Somebody's place in a room, which outlasts their connection."""

    id: int
    name: str
    ticket: bytes
    status: Status
    peer: Peer | None = None
    heard: float = 0
    taken: int = 0
    delay: int | None = None
    wins: int = 0
    revision_sent: int = 0
    follows: bool = False
    """Whether they were here for the latest match, and so are sent its entries."""
    seats: list[int] = field(default_factory=list)
    has_forfeited: bool = False
    cursors: dict[int, int] = field(default_factory=dict)
    """How far they have read each seat's entries, for the seats on which they are behind."""

    def send(self, data: bytes) -> None:
        """Sends a message, if they are connected."""
        if self.peer:
            self.peer.send(data)

    def hang_up(self, cause: object = "") -> None:
        """Ends their connection. Without a cause, they may come back."""
        if cause:
            self.send(bye(cause))
        peer, self.peer = self.peer, None
        if peer:
            peer.close()


class Room:
    """Seats go in order of arrival, and the earliest to have come is the host. It does no input or output itself."""

    def __init__(self, name: str, setup: Setup, password: str, allowed: Limits, clock: Clock) -> None:
        self.name, self.setup, self.password = name, setup, password.encode()
        self.members: list[Member] = []
        self.absent: list[Member] = []
        """Those who were away for too long. They can still come back, to the end of the queue."""
        self.record: Record | None = None
        self.used = clock()
        self._limits, self._clock = allowed, clock
        self._guesses = Allowance(limits.GUESSES_A_SECOND, limits.GUESSES_AT_ONCE, clock())
        self._revision, self._arrivals = 1, 0
        self._bot_wins = [0] * len(setup.bots)
        self._is_scored = self._has_news = True

    @property
    def is_playing(self) -> bool:
        """Whether a match is on."""
        return bool(self.record and self.record.open)

    def holder(self, ticket: bytes) -> Member | None:
        """Whose ticket that is."""
        known = (*self.members, *self.absent)
        return next((each for each in known if hmac.compare_digest(each.ticket, ticket)), None)

    def admit(self, hello: Hello, peer: Peer) -> Member:
        """Lets somebody in, or back in."""
        member = self.holder(hello.ticket) or self._newcomer(hello)
        if member not in self.members:
            self._check_room_for(member)
            self.absent = [each for each in self.absent if each is not member]
            member.name = self._unused(member.name)
            member.follows |= self.is_playing
            self.members.append(member)
            self.used = self._clock()
            self._log("%s came in", quote(member.name))
        member.hang_up()
        member.peer, member.heard, member.revision_sent = peer, self._clock(), 0
        member.send(encode(Welcome(member.id, member.taken)))
        self._send_roster([member])
        self._has_news = True
        if self.record and member.follows:
            is_known = (hello.match, hello.seats) == (self.record.start.number, member.seats)
            self._bring_in(member, self.record, hello.have if is_known else None)
        return member

    def receive(self, member: Member, message: ToRelay) -> None:
        """Acts on a message. Raises `Refusal` for one that this member may not send."""
        member.heard = self._clock()
        if isinstance(message, Ping):
            self._has_news |= member.delay is None
            member.delay = message.delay
            delays = {each.id: each.delay or 0 for each in self._needed()}
            member.send(encode(Pong(message.stamp, member.taken, delays)))
        elif isinstance(message, More):
            if self.record and member.cursors:
                member.send(self.record.backlog(member.cursors))
        elif isinstance(message, Hello):
            raise Refusal("hello is said once")
        else:
            member.taken += 1
            self.used = member.heard
            if isinstance(message, Leave):
                self.remove(member, LEFT)
            elif isinstance(message, Status):
                member.status, self._has_news = message, True
            elif isinstance(message, Change):
                self._change(member, message.setup)
            else:
                self._enter(member, message)

    def lose(self, member: Member) -> None:
        """Notes that a connection has dropped."""
        member.peer, self._has_news = None, True

    def remove(self, member: Member, cause: object = "") -> None:
        """Takes somebody out of the room. Without a cause, they may come back."""
        member.hang_up(cause)
        if member.status.problem:  # They may go at once, and the others should still hear why.
            self._send_roster(self.members)
        self._forfeit(member)
        self.members.remove(member)
        self.absent = self.absent if cause else [*self.absent[1 - MOST_ABSENT :], member]
        self._has_news = True
        what = "left" if cause == LEFT else f"is out: {cause or 'away for too long'}"
        self._log("%s %s", quote(member.name), what)

    def tend(self) -> None:
        """Does what is due: forfeits, the score, the start of a match, and telling everybody the news."""
        now, record = self._clock(), self.record
        for member in [each for each in self.members if now - each.heard > limits.AWAY_SECONDS]:
            self.remove(member)
        if record and (late := set(record.holding_up(now))):
            for member in self.members:
                if late.intersection(member.seats):
                    self._forfeit(member)
        if now - self.used > self._limits.idle_minutes * 60:
            for member in list(self.members):
                self.remove(member, f"the room was idle for {self._limits.idle_minutes:g} minutes")
        if self._has_news and self.members:
            self._score()
            self._start_if_ready()
            self._send_roster(self.members)
        self._has_news = False

    def seating(self) -> dict[int, Member]:
        """Who has each of the seats that are not a bot's."""
        free = (seat for seat, bot in enumerate(self.setup.bots) if not bot)
        return dict(zip(free, (each for each in self.members if each.status.plays), strict=False))

    def _needed(self) -> list[Member]:
        """Those without whom no match starts. The host's machine plays the bots."""
        return list(dict.fromkeys([*self.members[: any(self.setup.bots)], *self.seating().values()]))

    def _newcomer(self, hello: Hello) -> Member:
        if hello.is_back:
            raise Refusal("the room no longer has your place")
        # The guess is paid for before it is judged, or a refusal to judge would tell that it was wrong.
        if self.password and not self._guesses.take(1, self._clock()):
            raise Refusal("too many wrong passwords have been tried; wait a few seconds")
        if self.password and not hmac.compare_digest(hello.password.encode(), self.password):
            raise Refusal("the password is wrong" if hello.password else "the room needs a password")
        self._guesses.take(-1, self._clock())
        self._arrivals += 1
        status = Status(0, False, hello.plays, "", "", "")
        return Member(self._arrivals, plain(hello.name) or "Player", hello.ticket, status)

    def _check_room_for(self, member: Member) -> None:
        seated, places = len(self.seating()), self.setup.bots.count("")
        has_seat = member.status.plays and seated < places
        if self.members and not has_seat and len(self.members) - seated >= self._limits.spectators:
            watching = counted(self._limits.spectators, "spectator")
            raise Refusal(f"the room is full: it takes {counted(places, 'player')} and {watching}")

    def _unused(self, name: str) -> str:
        taken = {each.name.casefold() for each in self.members}
        numbered = (f"{name[: limits.LONGEST_NAME - 4]} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each.casefold() not in taken)

    def _change(self, member: Member, setup: Setup) -> None:
        # An honest one can lose the race with a start, or with its own place as host.
        if member is self.members[0] and not self.is_playing:
            self._score()
            kept = zip(
                [*self.setup.bots, *setup.bots], [*self._bot_wins, *[0] * len(setup.bots)], strict=True
            )
            self._bot_wins = [wins * (old == new) for new, (old, wins) in zip(setup.bots, kept, strict=False)]
            self.setup, self._revision, self._has_news = setup, self._revision + 1, True

    def _enter(self, member: Member, entry: Entry) -> None:
        if self.record and entry.seat in member.seats:
            self.record.check(entry, member.heard)
            self._pass_on(self.record, entry)
        elif isinstance(entry, Moves) and not member.has_forfeited:
            raise Refusal(f"seat {entry.seat + 1} is not yours")

    def _pass_on(self, record: Record, entry: Entry) -> None:
        seat, data = entry.seat, record.add(entry, self._clock())
        for member in self.members:
            if member.peer and member.follows and seat not in member.seats and seat not in member.cursors:
                member.peer.send(data)
        self._has_news |= not record.open

    def _bring_in(self, member: Member, record: Record, have: list[int] | None) -> None:
        """Sends what somebody lacks of a match, which is all of it unless they `have` some."""
        if have is None:
            member.send(encode(replace(record.start, yours=member.seats)))
        counts = dict(enumerate(have or ()))
        seats = (seat for seat in range(len(record.start.entrants)) if seat not in member.seats)
        member.cursors = {seat: counts.get(seat, 0) for seat in seats}
        member.send(record.backlog(member.cursors))

    def _forfeit(self, member: Member) -> None:
        record = self.record
        if record and (unfinished := [seat for seat in member.seats if seat in record.open]):
            for seat in unfinished:
                self._pass_on(record, Moves(seat, record.open[seat], 0, last=True))
            member.seats, member.has_forfeited = [], True
            self._log("%s forfeits", quote(member.name))
            # Their own world may have run past where it has been stopped, so they start again, watching.
            self._bring_in(member, record, None)

    def _score(self) -> None:
        """Counts a match once all who played it to the end agree on who won."""
        record = self.record
        if record is None or record.open or self._is_scored:
            return
        is_awaited = any(each.seats and not record.reports.keys() & each.seats for each in self.members)
        verdicts = {frozenset(report.winners) for report in record.reports.values()}
        if len(verdicts) == 1 and not is_awaited:
            self._is_scored, winners = True, verdicts.pop()
            for seat, entrant in enumerate(record.start.entrants):
                if seat in winners and (bot := record.start.setup.bots[seat]):
                    if self.setup.bots[seat : seat + 1] == [bot]:
                        self._bot_wins[seat] += 1
                elif seat in winners:
                    for member in (*self.members, *self.absent):
                        member.wins += member.id == entrant.owner

    def _is_ready(self, member: Member) -> bool:
        return member.status.is_ready and member.status.revision == self._revision

    def _start_if_ready(self) -> None:
        seating, needed, host = self.seating(), self._needed(), self.members[0]
        if self.is_playing or len(seating) < self.setup.bots.count(""):
            return
        if not all(each.peer and each.delay is not None and self._is_ready(each) for each in needed):
            return
        entrants = [
            Entrant(host.id, "", bot, "")
            if bot
            else Entrant((who := seating[seat]).id, who.name, who.status.bot, who.status.personal)
            for seat, bot in enumerate(self.setup.bots)
        ]
        number = self.record.start.number + 1 if self.record else 1
        travel = travel_for([each.delay or 0 for each in needed], len(entrants))
        start = Start(number, self.setup, secrets.randbelow(SEEDS), travel, entrants, [])
        self.record, self._is_scored = Record(start, self._clock()), False
        self._revision += 1
        for member in (*self.members, *self.absent):
            member.seats = [seat for seat, each in enumerate(entrants) if each.owner == member.id]
            member.follows = member in self.members
            member.has_forfeited &= not member.seats
            self._bring_in(member, self.record, None)
        self._log("match %d began with %d seats", number, len(entrants))

    def _send_roster(self, readers: list[Member]) -> None:
        seats = {member.id: seat for seat, member in self.seating().items()}
        people = [
            Person(
                each.id,
                each.name,
                seats.get(each.id),
                self._is_ready(each),
                each.peer is None,
                each.wins,
                each.status.problem,
            )
            for each in self.members
        ]
        roster = Roster(self._revision, None, people, self._bot_wins, self.is_playing)
        brief = encode(roster)
        for member in readers:
            is_new = member.revision_sent != self._revision
            member.send(encode(replace(roster, setup=self.setup)) if is_new else brief)
            member.revision_sent = self._revision

    def _log(self, text: str, *values: object) -> None:
        log.info(f"room %s: {text}", quote(self.name), *values)
