"""What a relay costs: `python -m benchmarks.relay [--seconds N] [--runs N]`. Linux only; it stays on loopback.

Two hard bots play a match, and what they send is recorded. A real `blockdrop serve`, which has one thread, is then sent
that by both seats of 100 rooms, in real time. Its peer is a bare forwarder of bytes under the same load.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections import deque
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.report import header, row
from game.net import messages
from game.net.limits import AWAY_SECONDS
from game.net.messages import PROTOCOL, Bye, Check, Hello, Moves, Ping, Start, Status, Welcome, encode
from tests.support import network as make_believe

network: Any = make_believe
ROOMS, RECORDED_SECONDS, USUAL_SECONDS = 100, 30, 180
TCP_AND_IP_BYTES = 52
BYE, ENTRIES, NEWS = (
    {kind.__struct_config__.tag for kind in kinds} for kinds in ([Bye], [Moves, Check], [Welcome, Start])
)
Tape = list[tuple[float, bytes]]

FORWARDER = """
import asyncio
class End(asyncio.Protocol):
    waiting = []
    def connection_made(self, transport):
        self.transport = transport
        if self.waiting:
            self.other = self.waiting.pop()
            self.other.other = self
        else:
            self.waiting.append(self)
    def data_received(self, data):
        self.other.transport.write(data)
async def main():
    server = await asyncio.get_running_loop().create_server(End, "127.0.0.1", 0)
    print(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
    await server.serve_forever()
asyncio.run(main())
"""


def recorded(seats: int, seconds: float) -> tuple[list[Tape], float, float]:
    """What each seat sends in a match, and the busiest one's bytes and messages a second, up and down together."""
    world, rules = network.Network(), network.setup(seats, rules={"first_to": 99}, countdown=0, seed=1)
    people = [world.join(f"P{seat}", rules, bot="hard") for seat in range(seats)]
    network.started(world, *people)
    began, tapes, counts = world.now, [Tape() for _ in people], [0] * seats
    for seat, each in enumerate(people):

        def count(data: bytes, seat: int = seat) -> None:
            counts[seat] += 1

        each.line.bytes_up = each.line.bytes_down = 0
        each.line.on_up = lambda data, seat=seat: tapes[seat].append((world.now - began, data))
        each.line.on_down = count
    world.run(seconds)
    most = max(each.line.bytes_up + each.line.bytes_down for each in people)
    return (
        tapes,
        most / seconds,
        max(len(tape) + down for tape, down in zip(tapes, counts, strict=True)) / seconds,
    )


def looped(tape: Tape, seconds: float) -> Tape:
    """A tape of any length, whose moves follow on from each other from tick 0."""
    out, tick = Tape(), 0
    for lap in range(int(seconds // RECORDED_SECONDS) + 1):
        for when, data in tape:
            if isinstance(message := messages.read_at_relay(data), Moves):
                message.start, tick = tick, tick + message.count
            if (
                isinstance(message, Moves | Check | Ping)
                and (when := when + lap * RECORDED_SECONDS) < seconds
            ):
                out.append((when, encode(message)))
    return out


@lru_cache(maxsize=1000)
def framed(data: bytes) -> bytes:
    return Frame(Opcode.BINARY, data).serialize(mask=True)


class Seat(asyncio.Protocol):
    """Sends a tape, and notes how long each of its entries takes to reach the other seat."""

    other: "Seat"

    def __init__(self, address: str, delays: list[float], is_bare: bool) -> None:
        self.websocket, self.is_bare, self.delays = ClientProtocol(parse_uri(address)), is_bare, delays
        self.sent: deque[tuple[float, int]] = deque()
        self.news, self.is_open, self._unmatched, self._unread = asyncio.Event(), False, 0, b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        if not self.is_bare:
            self.websocket.send_request(self.websocket.connect())
            self.transport.write(b"".join(self.websocket.data_to_send()))

    def data_received(self, data: bytes) -> None:
        now, sent = time.perf_counter(), self.other.sent if hasattr(self, "other") else deque()
        if self.is_bare:
            self._unmatched += len(data)
            while sent and sent[0][1] <= self._unmatched:
                self._unmatched -= sent[0][1]
                self.delays.append(now - sent.popleft()[0])
            return
        self._unread += data
        while self.is_open and (message := self._next_message()):
            assert message[1] not in BYE, message
            if message[1] in ENTRIES:
                self.delays.append(now - sent.popleft()[0])
            elif message[1] in NEWS:
                self.news.set()
        if not self.is_open and self._unread.endswith(b"\r\n\r\n"):
            self.is_open, self._unread = True, b""
            self.news.set()

    def _next_message(self) -> bytes:
        """Frames are read by hand, so that the load costs less than the relay that it measures."""
        data = self._unread
        start = 4 if data[1:2] == b"\x7e" else 2
        end = start + int.from_bytes(data[2:4] if start == 4 else data[1:2])
        if len(data) < end:
            return b""
        self._unread = data[end:]
        return data[start:end]

    def say(self, data: bytes, is_timed: bool = False) -> None:
        frame = framed(data)
        if is_timed or self.is_bare:
            self.sent.append((time.perf_counter(), len(frame)))
        self.transport.write(frame)

    async def hear(self) -> None:
        await self.news.wait()
        self.news.clear()


async def open_room(address: str, delays: list[float], is_bare: bool) -> list[Seat]:
    port, seats = parse_uri(address).port, list[Seat]()
    for name in ("Ann", "Bob"):
        seats.append(seat := Seat(address, delays, is_bare))
        await asyncio.get_running_loop().create_connection(lambda: seat, "127.0.0.1", port)
        if not is_bare:
            await seat.hear()
            seat.say(encode(Hello(PROTOCOL, os.urandom(16), name, "", network.setup())))
            await seat.hear()
            seat.say(encode(Ping(0, 0)))
            seat.say(encode(Status(1, True, True, "", "", "")))
    seats[0].other, seats[1].other = seats[1], seats[0]
    return seats


def usage(pid: int) -> tuple[float, float, float]:
    """A process's seconds on the CPU, its megabytes, and the seconds for which it wanted a core and had none."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    running, waiting, _ = map(int, Path(f"/proc/{pid}/schedstat").read_text().split())
    return running / 1e9, pages * os.sysconf("SC_PAGE_SIZE") / 2**20, waiting / 1e9


async def load(pid: int, address: str, tapes: list[Tape], seconds: float, is_bare: bool) -> dict[str, float]:
    delays, empty = list[float](), usage(pid)[1]
    rooms = [await open_room(f"{address}/room{number}", delays, is_bare) for number in range(ROOMS)]
    for seat in () if is_bare else (seat for room in rooms for seat in room):
        await asyncio.wait_for(seat.hear(), AWAY_SECONDS)
    # Rooms are out of step with each other, as real ones are.
    due = sorted(
        (when + number / ROOMS, number, seat, data)
        for seat, tape in enumerate(tapes)
        for when, data in tape
        for number in range(ROOMS)
    )
    began, before, resting_at = time.perf_counter(), usage(pid), 0.0
    for when, number, place, data in due:
        if when > resting_at:
            await asyncio.sleep(max(began + when - time.perf_counter(), 0))
            resting_at = when + 0.001
        rooms[number][place].say(data, data[1] != Ping.__struct_config__.tag)
    while any(seat.sent for room in rooms for seat in room):
        await asyncio.sleep(0.01)
    spent, megabytes, starved = usage(pid)
    for room in rooms:
        room[0].transport.abort()
        room[1].transport.abort()
    shares = statistics.quantiles(delays, n=100)
    return {
        "share of one core, %": 100 * (spent - before[0]) / seconds,
        "kept from a core by other programs, %": 100 * (starved - before[2]) / seconds,
        "CPU for a message, µs": 1e6 * (spent - before[0]) / len(due),
        "seat to seat, median ms": 1000 * shares[49],
        "seat to seat, 99th percentile ms": 1000 * shares[98],
        "messages a second": len(due) / (time.perf_counter() - began - 1),
        "memory, MB": megabytes,
        "memory for a room, KB": 1024 * (megabytes - empty) / ROOMS,
    }


def under_load(tapes: list[Tape], seconds: float, is_bare: bool) -> dict[str, float]:
    words = ["-c", FORWARDER] if is_bare else ["-m", "game", "serve", "--port", "0"]
    with subprocess.Popen(
        [sys.executable, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            assert process.stdout
            address = process.stdout.readline().split()[-1].decode()
            return asyncio.run(load(process.pid, address, tapes, seconds, is_bare))
        finally:
            process.kill()


def one_room(tapes: list[Tape], is_traced: bool) -> tuple[float, float, float]:
    """With no sockets: µs for each of the last 2,000 messages, the KB kept, and ms to serve a latecomer all of it."""
    world, rules = network.Network(), network.setup()
    ready = Ping(0, 0), Status(1, True, True, "", "", "")
    people = [
        network.Stranger(world.relay, Hello(PROTOCOL, os.urandom(16), "", "", rules), *ready) for _ in tapes
    ]
    world.turn()
    said = sorted((when + world.now, seat, data) for seat, tape in enumerate(tapes) for when, data in tape)
    for each in people:
        each.send = len
    if is_traced:
        tracemalloc.start()
    for part in (said[:-2000], said[-2000:]):
        start = time.process_time()
        for world.now, seat, data in part:
            world.relay.receive(people[seat], "room", data)
    each_message, start = (time.process_time() - start) / 2000, time.process_time()
    del part
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert all(each.is_open for each in people)
    cursors = {0: 0, 1: 0}
    while cursors:
        world.relay.rooms["room"].record.backlog(cursors)
    return 1e6 * each_message, kept / 1024, 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    header()
    tapes, *two = recorded(2, RECORDED_SECONDS)
    for label, (size, count) in (("2 hard bots", two), ("8 hard bots", recorded(8, 8)[1:])):
        row(f"{label}: bytes a second for each", size, target="under 2,048, up and down")
        row("  with TCP and IP, a packet each", size + count * TCP_AND_IP_BYTES)
    print(f"\n{ROOMS} rooms of two; the peer is a bare forwarder; medians of {args.runs} runs")
    played = [looped(tape, args.seconds) for tape in tapes]
    runs = [
        [under_load(played, args.seconds, is_bare) for is_bare in (False, True)] for _ in range(args.runs)
    ]
    for figure in runs[0][0]:
        ours, peer = (statistics.median(run[side][figure] for run in runs) for side in (0, 1))
        row(figure, ours, peer)
    print(f"\nOne room after {10 * USUAL_SECONDS // 60} minutes; the peer is after {USUAL_SECONDS // 60}")
    lengths = [[looped(tape, times * USUAL_SECONDS) for tape in tapes] for times in (10, 1)]
    timed = [[one_room(each, False) for each in lengths] for _ in range(5)]
    for place, figure in ((0, "CPU for a message, without sockets, µs"), (2, "CPU to serve a latecomer, ms")):
        ours, peer = (statistics.median(run[side][place] for run in timed) for side in (0, 1))
        row(figure, ours, peer)
    row("its log, KB", one_room(lengths[0], True)[1], one_room(lengths[1], True)[1])


if __name__ == "__main__":
    main()
