"""A relay and its players on a network of make-believe, whose clock the test turns."""

import random
from collections import deque
from functools import cache

from game.engine import replay
from game.engine.commands import timed
from game.engine.random_play import random_input
from game.net import terms
from game.net.client import Client
from game.net.dial import RETRY_SECONDS
from game.net.link import Link
from game.net.messages import encode, read_at_player
from game.net.relay import Relay
from game.titles import built_in

FRAME = 1 / 60
SLOW = 4 * FRAME
VERSUS = {"game": "drop", "mode": "versus"}
registry = cache(built_in)


def setup(count=2, within=None, **scenario):
    return terms.setup_for({**VERSUS, **scenario}, within or registry(), count)


class Network:
    def __init__(self, seed=0, limits=None):
        self.now, self.rng = 1000.0, random.Random(seed)
        self.relay = Relay(limits, lambda: self.now)
        self.lines, self.machines = [], []

    def connect(self, link, room="room", delay=0.0, jitter=0.0):
        self.lines.append(line := Line(self, link, room, delay, jitter))
        return line

    def join(self, name, rules=None, *, password="", plays=True, within=None, habits=None, bot="", **line):
        link = Link(name, password, rules or setup(), plays=plays, clock=lambda: self.now)
        machine = Machine(Client(link, within or registry(), habits, bot), self.connect(link, **line))
        self.machines.append(machine)
        return machine

    def turn(self, seconds=FRAME):
        self.now += seconds
        for line in self.lines:
            line.carry()
        self.relay.tend()
        for machine in self.machines:
            machine.frame(seconds)

    def run(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.turn(step)

    def until(self, condition, seconds=120, step=FRAME):
        deadline = self.now + seconds
        while not condition():
            assert self.now < deadline, "it never happened"
            self.turn(step)


class Line:
    """What `dial` and the server do between a link and the relay. `delay` is each way."""

    def __init__(self, network, link, room, delay, jitter):
        self.network, self.link, self.room, self.delay, self.jitter = network, link, room, delay, jitter
        self.bytes_up = self.bytes_down = 0
        self.on_up = self.on_down = lambda data: None
        self.socket, self._retry_at, self._down_until = None, 0, 0

    def cut(self, seconds=0.0, *, silently=False):
        """Loses whatever is on the wire. Neither end is told of a silent cut."""
        self._down_until = self.network.now + seconds
        if self.socket:
            self.socket.is_dead = True
            if not silently:
                self.network.relay.lose(self.socket)
                self._drop()

    def carry(self):
        now, socket, link = self.network.now, self.socket, self.link
        if socket:
            for data in socket.arrived(socket.up):
                self.network.relay.receive(socket, self.room, data) if socket.is_open else None
            for data in socket.arrived(socket.down):
                link.received(data)
            if not link.tend() or not (socket.is_open or socket.down or socket.is_dead):
                self._drop()
        elif now >= self._retry_at and not link.ended:
            if now < self._down_until:
                return self._drop()
            self.socket = Socket(self)
            link.opened(self.socket.send_up)
        return None

    def _drop(self):
        self.socket, self._retry_at = None, self.network.now + RETRY_SECONDS
        self.link.dropped()


class Socket:
    def __init__(self, line):
        self.line, self.up, self.down, self.is_open, self.is_dead = line, deque(), deque(), True, False

    def send(self, data):
        self.line.bytes_down += len(data) + 2
        self.line.on_down(data)
        self._carry(self.down, data)

    def send_up(self, data):
        self.line.bytes_up += len(data) + 6
        self.line.on_up(data)
        self._carry(self.up, data)

    def close(self):
        self.is_open = False

    def arrived(self, queue):
        while queue and queue[0][0] <= self.line.network.now and not self.is_dead:
            yield queue.popleft()[1]

    def _carry(self, queue, data):
        line = self.line
        queue.append((line.network.now + line.delay + line.network.rng.random() * line.jitter, data))


class Machine:
    """A player who is ready for one match, and presses whatever `keys` yields."""

    def __init__(self, client, line):
        self.client, self.line, self.link = client, line, client.link
        self.keys, self.is_eager, self.is_frozen, self._owed = None, True, False, 0

    @property
    def live(self):
        return self.client.live

    @property
    def is_done(self):
        return bool(self.live and self.live.over and (self.link.is_drained or self.link.ended))

    @property
    def replay(self):
        return replay.record(self.live.timeline)

    def mash(self, seed, request=VERSUS):
        self.keys = random_input(registry().blueprint(request), seed)
        return self

    def frame(self, seconds):
        client = self.client
        self._owed += seconds
        if self.is_frozen:
            return
        seconds, self._owed = self._owed, 0
        if client.poll() and self.is_eager and not (client.is_ready or client.live):
            client.set_ready(True)
        if client.live:
            pressed = next(self.keys) if self.keys and client.live.people else ()
            client.live.pending += [timed(each, client.live.timeline.now % 3 * 7) for each in pressed]
            for _ in client.live.advance(seconds):
                pass


class Stranger:
    """A connection that says whatever the test likes, straight to a relay."""

    def __init__(self, relay, *messages, room="room"):
        self.relay, self.room, self.heard, self.is_open = relay, room, [], True
        self.say(*messages)

    @property
    def refusal(self):
        return "" if self.is_open else getattr(self.heard[-1], "cause", "closed")

    def say(self, *messages):
        for message in messages:
            if self.is_open:
                self.relay.receive(
                    self, self.room, message if isinstance(message, bytes) else encode(message)
                )
        return self

    def last(self, kind):
        return next((each for each in reversed(self.heard) if isinstance(each, kind)), None)

    def send(self, data):
        self.heard.append(read_at_player(data))

    def close(self):
        self.is_open = False


def started(network, *machines):
    network.until(lambda: all(each.live and each.live.timeline.now > 0 for each in machines))
    return machines


def pair(network, delay=0.0, **scenario):
    rules = setup(**{"countdown": 0, **scenario})
    return started(network, network.join("Ann", rules, delay=delay), network.join("Bob", delay=delay))


def finish(network, *machines, step=SLOW):
    network.until(lambda: all(each.is_done for each in machines), step=step)
    first, *rest = (each.replay for each in machines)
    assert [each.live.stopped for each in machines] == [""] * len(machines)
    assert all(each == first for each in rest)
    return replay.played(first, machines[0].client.registry)


def troubled_match(seed, sizes=(2, 3)):
    """Also run by scripts/fuzz_net.py, on as many seeds as there is time for."""
    rng, network = random.Random(seed), Network(seed)
    seats = rng.choice(sizes)
    rules = setup(seats, rules={"first_to": 1 + (seed % 4 == 0), "height": 8}, countdown=rng.choice([0, 60]))

    def arrive(name):
        delay, jitter = rng.choice([0, 0.02, 0.15, 0.7]), rng.choice([0, 0.05, 0.4])
        habits = {"handling": {"das": rng.randrange(200), "arr": rng.randrange(40)}}.get
        return network.join(name, rules, habits=habits, delay=delay, jitter=jitter).mash(
            rng.randrange(1 << 30)
        )

    machines, cuts = [arrive(f"Player {number}") for number in range(seats + 1)], 0
    while not all(each.is_done for each in machines):
        network.turn(rng.choice([FRAME, 2 * FRAME, 5 * FRAME]))
        assert network.now < 1600, f"seed {seed} never ends"
        room, victim = network.relay.rooms.get("room"), rng.choice(machines)
        if room and room.is_playing and len(machines) == seats + 1 and rng.random() < 0.01:
            late = arrive("Latecomer")
            network.until(lambda: late.link.id)  # noqa: B023
            late.is_eager = False
            machines += [late] * room.members[-1].follows
        if rng.random() < 0.02 and cuts < 6 and victim.link.is_up and not victim.line.socket.is_dead:
            cuts += 1
            victim.line.cut(
                rng.choice([0, 0, 1, 3, 9, 15.5 * bool(victim.live)]), silently=rng.random() < 0.3
            )
    network.run(2, SLOW)
    return finish(network, *machines)
