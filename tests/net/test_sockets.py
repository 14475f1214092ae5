"""A relay on a real port, and a player's line to it."""

import json
import os
import socket
import threading
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.net import address, limits
from game.net.dial import dial
from game.net.limits import Limits
from game.net.link import Link
from game.net.messages import Bye, Ping, Pong, Status, encode, read_at_player
from tests.net.test_relay import hello
from tests.support.network import setup
from tests.support.relays import relay_here, until


@pytest.fixture
def relay():
    with relay_here(Limits(connections=4)) as serving:
        yield serving


def call(relay, room):
    return connect(f"{relay.address}/{room}", proxy=None, close_timeout=0.1)


def get(relay, path):
    (web := HTTPConnection("127.0.0.1", relay.port, timeout=30)).request("GET", path)
    with web.getresponse() as response:
        return response.status, response.read().decode()


def next_of(kind, line):
    while not isinstance(message := read_at_player(line.recv(30)), kind):
        pass
    return message


def dialled(where):
    link = Link("Ann", setup=setup())
    return link, dial(link, address.parse(where))


def test_the_health_address_counts_rooms_and_any_other_says_what_this_is(relay):
    with call(relay, "a") as line:
        line.send(encode(hello("Ann")))
        line.recv(30)
        status, text = get(relay, "/health")
    assert (status, json.loads(text)) == (
        200,
        {"ok": True, "protocol": 1, "rooms": 1, "matches": 0, "connections": 2},
    )
    assert get(relay, "/") == (426, "this is a Block Drop relay; use blockdrop join\n")


@pytest.mark.parametrize(
    ("messages", "refusal"),
    [
        ([encode(Ping(0, 0))] * 5000, "the limit is 150 messages a second"),
        ([encode(Status(0, False, True, "", " " * 2000, ""))] * 500, "the limit is 16 KB a second"),
        (["text"], "a message is one binary frame"),
        ([bytes(limits.LARGEST_TO_RELAY + 1)], "message too big"),
    ],
    ids=["messages", "bytes", "text", "size"],
)
def test_whoever_passes_a_limit_is_cut_off_and_another_room_is_still_served(relay, messages, refusal):
    with call(relay, "a") as rude, call(relay, "b") as other:
        other.send(encode(hello("Ann")))
        with suppress(ConnectionClosed):
            for message in (encode(hello("Eve")), *messages):
                rude.send(message)
        try:
            said = next_of(Bye, rude).cause
        except ConnectionClosed as closed:
            said = str(closed)
        other.send(encode(Ping(7, 0)))
        # Windows throws away what is unread when a connection is reset, as a flood's is.
        is_reset = os.name == "nt" and "no close frame" in said
        assert (refusal in said or is_reset) and next_of(Pong, other).stamp == 7


def test_a_connection_too_many_and_one_that_says_nothing_are_turned_away(relay, monkeypatch):
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(call(relay, "a"))
        # The answer comes before any request, which a WebSocket client may take for a dropped line.
        with socket.create_connection(("127.0.0.1", relay.port), 30) as fifth:
            assert fifth.recv(1024).startswith(b"HTTP/1.1 503")
    until(lambda: not relay.connections)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.3)
    with socket.create_connection(("127.0.0.1", relay.port), 30) as silent:
        assert silent.recv(1) == b""


def test_a_line_that_drops_comes_back_with_all_that_was_posted_and_a_shutdown_is_explained(relay):
    link, line = dialled(f"{relay.address}/a")
    member = until(lambda: link.is_up and relay.relay.rooms["a"].members)[0]
    first = member.peer
    relay.work.call(first._transport.abort)
    link.post(*(Status(number, False, True, "", "", "") for number in range(20)))
    until(lambda: member.peer not in (first, None) and link.is_drained)
    assert (member.taken, member.status.revision, link.id) == (20, 19, 1)
    relay.work.stop(5)
    line.wait(30)
    assert link.ended == "the relay has been shut down"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"HTTP/1.1 302 Found\r\nLocation: /b\r\nContent-Length: 0\r\n\r\n", "it answered 302"),
        (b"SSH-2.0\r\n", "what answers there is not a relay"),
    ],
)
def test_something_else_on_the_port_is_explained_and_no_redirect_is_followed(answer, cause):
    with socket.create_server(("127.0.0.1", 0)) as other:

        def serve():
            with other.accept()[0] as caller:
                caller.recv(4096)
                caller.sendall(answer)

        threading.Thread(target=serve, daemon=True).start()
        link, line = dialled(f"127.0.0.1:{other.getsockname()[1]}/a")
        line.wait(30)
    assert cause in link.ended


def test_play_that_is_kept_to_this_machine_dials_nothing_else(monkeypatch):
    monkeypatch.setattr("game.net.dial._Call", lambda *_, **__: pytest.fail("it dialled"))
    link, line = dialled("relay.invalid/a")
    line.wait(30)
    assert link.ended == "BLOCKDROP_INTERFACE keeps play to this machine"
