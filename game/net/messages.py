"""All that crosses the wire: MessagePack arrays, each led by its tag.

Any change of layout or meaning raises `PROTOCOL`. The start of `Hello` and all of `Bye` never change, so that any
two versions can at least say why they cannot play.
"""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.engine.clock import MAX_TICKS
from game.engine.commands import EARLIEST_MS
from game.engine.errors import printable
from game.engine.scenario import LONGEST_TRAVEL
from game.net import limits

PROTOCOL = 1
MOST_PRESSES = 400
MOST_ARGUMENTS, LONGEST_ARGUMENT = 16, 200
LONGEST_DELAY = 60_000
LONGEST_NOTE = 400

Count = Annotated[int, Meta(ge=0, lt=1 << 32)]
SeatNumber = Annotated[int, Meta(ge=0, lt=limits.MOST_SEATS)]
Seats = Annotated[list[SeatNumber], Meta(max_length=limits.MOST_SEATS)]
Ticks = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Delay = Annotated[int, Meta(ge=0, le=LONGEST_DELAY)]
"""A round trip to the relay, in milliseconds."""
Name = Annotated[str, Meta(max_length=limits.LONGEST_NAME)]
Note = Annotated[str, Meta(max_length=LONGEST_NOTE)]
Personal = Annotated[str, Meta(max_length=limits.LONGEST_PERSONAL)]
"""The scenario keys that are one player's own, as JSON."""
Argument = int | Annotated[str, Meta(max_length=LONGEST_ARGUMENT)]


class Refusal(Exception):
    """The other end has sent what it must not. The text says what, and is sent back to it."""


class Part(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    """A message, or a piece of one."""


class Press(Part):
    """A command, `offset` ticks into its `Moves`. `code` is twice the action's place in the mode, plus 1 if down."""

    offset: Ticks
    code: Count
    args: Annotated[tuple[Argument, ...], Meta(max_length=MOST_ARGUMENTS)] = ()
    early: Annotated[int, Meta(ge=0, le=EARLIEST_MS)] = 0


class Stamp(Part):
    """What must be equal on two machines for them to play the same game. Mods are names and hashes."""

    rules_version: Count
    mods: Annotated[list[tuple[Note, Note]], Meta(max_length=64)]
    actions: Annotated[list[Note], Meta(max_length=256)]


class Setup(Part):
    """The host's rules. `scenario` is JSON, and `bots` has a bot's name for each seat, or none for a person."""

    title: Note
    scenario: Annotated[str, Meta(max_length=limits.LONGEST_SCENARIO)]
    bots: Annotated[list[Name], Meta(min_length=2, max_length=limits.MOST_SEATS)]
    stamp: Stamp


class Person(Part):
    """Somebody in a room. One with no `seat` watches. `problem` is why their game cannot play these rules."""

    id: Count
    name: Name
    seat: SeatNumber | None
    is_ready: bool
    is_away: bool
    wins: Count
    problem: Note


class Entrant(Part):
    """A seat as a match begins. `owner` is the person whose machine plays it."""

    owner: Count
    name: Name
    bot: Name
    personal: Personal


# To the relay. Those from `Status` on are counted, and are sent again if a connection drops before they are taken.


class Hello(Part, tag=0):
    """Enters a room, making it from `setup` if there is none. The `ticket` is a secret that retakes the place.

    One who `is_back` says which `match` they were in, on which `seats`, and how many entries they `have` of each.
    """

    protocol: int
    ticket: Annotated[bytes, Meta(min_length=16, max_length=16)]
    name: Name
    password: Annotated[str, Meta(max_length=limits.LONGEST_PASSWORD)]
    setup: Setup | None
    plays: bool = True
    is_back: bool = False
    match: Count = 0
    seats: Seats = []
    have: Annotated[list[Count], Meta(max_length=limits.MOST_SEATS)] = []


class Ping(Part, tag=1):
    """Sent each second, with the latest delay."""

    stamp: Count
    delay: Delay


class More(Part, tag=2):
    """Asks for the next part of the backlog."""


class Status(Part, tag=3):
    """Where somebody stands on one `revision` of the room. `bot` names the bot that plays for them, if one does."""

    revision: Count
    is_ready: bool
    plays: bool
    bot: Name
    personal: Personal
    problem: Note


class Change(Part, tag=4):
    """New rules, from the host."""

    setup: Setup


class Leave(Part, tag=5):
    """Gives up the place in the room, and any seat."""


# A seat's entries, which the relay keeps and passes to everybody else.


class Moves(Part, tag=6):
    """All of a seat's commands in `count` ticks from `start`. After the `last`, the seat has finished or left."""

    seat: SeatNumber
    start: Ticks
    count: Ticks
    presses: Annotated[tuple[Press, ...], Meta(max_length=MOST_PRESSES)] = ()
    last: bool = False


class Check(Part, tag=7):
    """The checksum of the whole match after its next second, as this seat's machine has it."""

    seat: SeatNumber
    checksum: Count


class Done(Part, tag=8):
    """How the match ended on this seat's machine."""

    seat: SeatNumber
    ticks: Ticks
    checksum: Count
    winners: Seats


Entry = Moves | Check | Done

# From the relay.


class Bye(Part, tag=9):
    """The relay is hanging up for good."""

    cause: Note


class Welcome(Part, tag=10):
    """`taken` is how many of this person's counted messages the relay has had."""

    id: Count
    taken: Count


class Pong(Part, tag=11):
    """The answer to a `Ping`, with each player's delay by their id."""

    stamp: Count
    taken: Count
    delays: Annotated[dict[Count, Delay], Meta(max_length=limits.MOST_SEATS + 1)]


class Roster(Part, tag=12):
    """The room as it is now, with the host first. `setup` comes once for each `revision`, which unreadies all."""

    revision: Count
    setup: Setup | None
    people: Annotated[list[Person], Meta(max_length=512)]
    bot_wins: Annotated[list[Count], Meta(max_length=limits.MOST_SEATS)]
    is_playing: bool


class Start(Part, tag=13):
    """A match has begun, in which this machine plays the seats that are `yours`. It comes again after a forfeit."""

    number: Count
    setup: Setup
    seed: Count
    travel: Annotated[int, Meta(ge=1, le=LONGEST_TRAVEL)]
    entrants: Annotated[list[Entrant], Meta(min_length=2, max_length=limits.MOST_SEATS)]
    yours: Seats


class Backlog(Part, tag=14):
    """Entries that were missed."""

    entries: list[Entry]
    has_more: bool


Counted = Status | Change | Leave | Entry
ToRelay = Hello | Ping | More | Counted
FromRelay = Bye | Welcome | Pong | Roster | Start | Backlog | Entry

encode = msgspec.msgpack.Encoder().encode
_TO_RELAY = msgspec.msgpack.Decoder(ToRelay)
_FROM_RELAY = msgspec.msgpack.Decoder(FromRelay)
_HEAD = msgspec.msgpack.Decoder(msgspec.defstruct("Head", [("protocol", int)], array_like=True, tag=0))
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_at_relay(data: bytes) -> ToRelay:
    """A player's message, checked."""
    try:
        message: ToRelay = _TO_RELAY.decode(data)
    except _UNREADABLE as error:
        with suppress(*_UNREADABLE):
            _check_protocol(_HEAD.decode(data))
        raise _garbled(error) from None
    if isinstance(message, Hello):
        _check_protocol(message)
    return message


def read_at_player(data: bytes) -> FromRelay:
    """A relay's message, checked."""
    try:
        message: FromRelay = _FROM_RELAY.decode(data)
    except _UNREADABLE as error:
        raise _garbled(error) from None
    return message


def bye(cause: object) -> bytes:
    """The last message of a connection."""
    return encode(Bye(str(cause)[:LONGEST_NOTE]))


def plain(text: str, longest: int = limits.LONGEST_NAME) -> str:
    """Somebody's text on one line, with nothing in it that could steer a terminal or a log."""
    return printable(" ".join(text.split()))[:longest].rstrip()


def _check_protocol(hello: Any) -> None:
    if hello.protocol != PROTOCOL:
        older = "this game" if hello.protocol < PROTOCOL else "the relay"
        raise Refusal(f"the relay speaks version {PROTOCOL} and this game {hello.protocol}; update {older}")


def _garbled(error: Exception) -> Refusal:
    return Refusal(f"that is not a Block Drop message: {plain(str(error), 120)}")
