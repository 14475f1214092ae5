"""Plays a recorded conversation back to each end with some of it damaged. Any exception is a finding.

python -m scripts.fuzz_net [--minutes N] [--seed N] [relay] [player] [matches]

It opens no socket. `matches` is the property test of delay, jitter and cuts, on further seeds and with 2 to 8 seats.
"""

import argparse
import asyncio
import json
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from types import SimpleNamespace
from typing import Any, cast

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from game.engine import replay
from game.net import messages, server
from game.net.client import Client
from game.net.link import Link
from game.net.relay import Relay
from scripts.fuzz import SLOW_SECONDS, mangled, mangled_file
from tests.support import network as make_believe

network: Any = make_believe
ODD_BYTES = (
    b"\xc1",
    b"\xdd\xff\xff\xff\xff",
    b"\xdb\x7f\xff\xff\xff",
    b"\x91" * 3000,
    b"\xa2\xff\xfe",
    b"\xd4\1\0",
)
PARSED_A_CASE = 500
Said = list[tuple[float, int, bytes]]
"""When, to or from which of three people, and what."""


@cache
def conversation() -> tuple[Said, Said]:
    """All that a relay heard and said in a room with a password, a bot, a spectator, a cut and a whole match."""
    world, up, down = network.Network(), Said(), Said()
    rules = network.setup(None, seats=[{}, {}, {"bot": "beginner"}], rules={"height": 8}, countdown=0)
    habits = {"handling": {"das": 90}}.get
    people = [world.join(name, rules, password="pw", habits=habits).mash(3) for name in ("Ann", "Bob", "Cy")]
    for who, each in enumerate(people):
        each.line.on_up = lambda data, who=who: up.append((world.now, who, data))
        each.line.on_down = lambda data, who=who: down.append((world.now, who, data))
    people[0].is_eager = False
    world.run(0.5)
    people[0].client.change(rules)
    people[0].is_eager = True
    world.run(3)
    people[1].line.cut()
    world.run(1)
    for each in people:
        for seat in each.live.people:
            each.live.give_up(seat)
    world.until(lambda: all(each.is_done for each in people))
    people[2].client.leave()
    world.run(0.2)
    return up, down


def damaged(data: bytes, dice: random.Random) -> bytes:
    """A message with a value changed, JSON inside it included, or failing that some of its bytes."""
    if dice.random() < 0.75:
        value = msgspec.msgpack.decode(data)
        try:
            return messages.encode(_inside_json(value, dice) if dice.random() < 0.3 else mangled(value, dice))
        except (OverflowError, UnicodeEncodeError):
            pass
    return scratched(data, dice)


def scratched(data: bytes, dice: random.Random) -> bytes:
    start = dice.randint(0, len(data))
    middle = dice.choice([b"", dice.randbytes(1), dice.randbytes(9), data[:start], dice.choice(ODD_BYTES)])
    return data[:start] + middle + data[start + dice.choice([0, 1, 1, 4, len(data)]) :]


def _inside_json(value: Any, dice: random.Random) -> Any:
    if isinstance(value, str) and value.startswith("{") and dice.random() < 0.7:
        return mangled_file(json.loads(value), dice)
    return [_inside_json(each, dice) for each in value] if isinstance(value, list) else value


def _upset(said: Said, dice: random.Random) -> Iterator[tuple[float, int, bytes, bool]]:
    """The conversation, with a few messages damaged, lost, repeated or given to the wrong person."""
    share = dice.choice([0.01, 0.03, 0.1])
    for when, who, data in said:
        if dice.random() > (0.12 if len(data) > 60 else share):
            yield when, who, data, False
        elif (roll := dice.random()) < 0.75:
            yield when, who, damaged(data, dice), True
        elif roll < 0.9:
            yield when, who, data, False
            yield when, who, dice.choice(said)[2], True


def _parse_damaged(said: Said, read: Callable[[bytes], object], dice: random.Random) -> int:
    """The parser alone takes far more messages than a conversation can. What it lets through must survive a relay."""
    kinds = list({data[1]: data for _, _, data in dice.sample(said, len(said))}.values())
    for _ in range(PARSED_A_CASE):
        try:
            message = read(damaged(dice.choice(kinds), dice))
        except messages.Refusal as refusal:
            assert str(refusal).isprintable() and len(str(refusal)) < messages.LONGEST_NOTE, refusal
        else:
            assert read(messages.encode(message)) == message
    return PARSED_A_CASE


class Wire(asyncio.Transport):
    """A socket on the relay's side, which checks that whatever is sent down it can be read."""

    def __init__(self, host: server.Server, room: str, dice: random.Random | None) -> None:
        super().__init__({"peername": ("127.0.0.1", 1)})
        self.far_end, self.heard, self.is_shut = (
            ClientProtocol(parse_uri(f"ws://relay/{room}")),
            list[Any](),
            False,
        )
        self.connection = server._Connection(host)
        self.connection.connection_made(self)
        self.far_end.send_request(self.far_end.connect())
        self._push(b"".join(self.far_end.data_to_send()), dice)

    def say(self, data: bytes, dice: random.Random | None = None) -> None:
        """With `dice`, the frame around the message is damaged."""
        self._push(Frame(Opcode.BINARY, data).serialize(mask=True), dice)

    def write(self, data: Any) -> None:
        self.far_end.receive_data(data)
        for event in self.far_end.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.BINARY:
                self.heard.append(messages.read_at_player(bytes(event.data)))

    def write_eof(self) -> None:
        self.is_shut = True

    abort = write_eof

    def is_closing(self) -> bool:
        return False

    def get_write_buffer_size(self) -> int:
        return 0

    def pause_reading(self) -> None:
        self.is_shut = True

    def _push(self, data: bytes, dice: random.Random | None) -> None:
        self.connection.data_received(scratched(data, dice) if dice else data)


async def _against_a_relay(dice: random.Random) -> int:
    said, now, hurt = conversation()[0], 0.0, 0
    relay = Relay(clock=lambda: now)
    host = server.Server(relay, cast(Any, SimpleNamespace(getsockname=lambda: ("", 0))))
    now = said[0][0]
    (bystander := Wire(host, "other", None)).say(said[0][2])
    wires: dict[int, Wire] = {}
    hellos = {who: data for _, who, data in reversed(said) if data[1] == 0}
    for now, who, data, is_hurt in _upset(said, dice):  # noqa: B007
        is_hello = data[1:2] == b"\0" and not is_hurt
        if is_hello or who not in wires or wires[who].is_shut:
            if who in wires:
                wires[who].connection.connection_lost(None)
            wires[who] = Wire(host, "room", dice if (is_torn := dice.random() < 0.1) else None)
            hurt += is_torn
            if not is_hello and dice.random() < 0.7:
                wires[who].say(hellos[who])
        wires[who].say(data, dice if (is_torn := dice.random() < 0.005) else None)
        hurt += is_hurt or is_torn
        relay.tend()
    assert not bystander.is_shut and len(relay.rooms["other"].members) == 1, "another room was disturbed"
    now += 100
    relay.tend()
    assert not relay.rooms, "a room outlived everybody in it"
    for wire in (bystander, *wires.values()):
        wire.connection.connection_lost(None)
    return hurt


def against_a_relay(dice: random.Random) -> int:
    """Through the handshake and the frames too. Returns how many messages were damaged."""
    return asyncio.run(_against_a_relay(dice)) + _parse_damaged(
        conversation()[0], messages.read_at_relay, dice
    )


def against_a_player(dice: random.Random) -> int:
    """Whatever match comes of it must leave a replay that verifies. Returns how many messages were damaged."""
    me, hurt = dice.choice([1, 2]), 0
    said = [each for each in conversation()[1] if each[1] == me]
    now = before = said[0][0]
    client = Client(link := Link("Bob", clock=lambda: now), network.registry())
    link.opened(messages.read_at_relay)  # Which raises if it answers with something that no relay would take.
    for now, _, data, is_hurt in _upset(said, dice):
        link.received(data)
        link.ended, hurt = "", hurt + is_hurt
        client.poll()
        for _ in client.live.advance(now - before) if client.live else ():
            pass
        before = now
    client.leave()
    if client.live:
        assert not client.live.stopped.startswith("The game failed"), client.live.stopped
        replay.played(replay.parse(replay.record(client.live.timeline).dumps()), client.registry)
    return hurt + _parse_damaged(said, messages.read_at_player, dice)


def a_troubled_match(dice: random.Random) -> int:
    network.troubled_match(dice.randrange(1 << 30), range(2, 9))
    return 0


TARGETS: dict[str, Callable[[random.Random], int]] = {
    "relay": against_a_relay,
    "player": against_a_player,
    "matches": a_troubled_match,
}


def attempts(target: str, seed: int) -> Iterator[tuple[int, str]]:
    """Tries conversations for ever. Yields how many messages of each were damaged, and any finding."""
    for number in count():
        started, hurt, finding = time.process_time(), 0, ""
        try:
            hurt = TARGETS[target](random.Random(f"{target} {seed} {number}"))
        except Exception:
            finding = traceback.format_exc(limit=-3)
        if target != "matches" and time.process_time() - started > SLOW_SECONDS:
            finding = "slow"
        yield hurt, finding and f"{finding}in case {number}"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", metavar="TARGET", nargs="*", help=", ".join(TARGETS))
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time, for each target")
    parser.add_argument("--seed", type=int, default=0)
    args, kinds, say = parser.parse_args(), set[str](), partial(print, flush=True)
    for target in args.targets or TARGETS:
        start, hurt, found, told = time.process_time(), 0, 0, 0
        for tried, (more, finding) in enumerate(attempts(target, args.seed), 1):
            hurt, found, minutes = hurt + more, found + bool(finding), (time.process_time() - start) / 60
            if finding and (kind := finding.rpartition("Error")[0][-300:]) not in kinds:
                kinds.add(kind)
                say(finding, end="\n\n")
            if int(minutes) > told or minutes >= args.minutes:
                told = int(minutes)
                say(
                    f"{target}: {minutes:.1f} minutes, {tried:,} cases, {hurt:,} damaged messages, {found} findings"
                )
            if minutes >= args.minutes:
                break
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
