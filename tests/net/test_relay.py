"""What a relay lets a connection do, and what it does not."""

import logging

import msgspec
import pytest
from msgspec.structs import replace

from game.net import limits
from game.net.limits import Limits
from game.net.messages import (
    PROTOCOL,
    Backlog,
    Change,
    Done,
    Hello,
    Leave,
    More,
    Moves,
    Ping,
    Press,
    Roster,
    Start,
    Status,
    Welcome,
)
from game.net.relay import Relay
from tests.support.network import Network, Stranger, setup

RULES = setup()
READY = Ping(0, 0), Status(1, True, True, "", "", "")


def hello(name, password="", **fields):
    """Each name has a ticket of its own."""
    return replace(Hello(PROTOCOL, name.encode()[:16].ljust(16), name, password, RULES), **fields)


def playing(network, room="room", password=""):
    people = [Stranger(network.relay, hello(name, password), *READY, room=room) for name in ("Ann", "Bob")]
    network.turn()
    assert [each.last(Start).yours for each in people] == [[0], [1]]
    return people


def stay(network, seconds, *people):
    for _ in range(seconds):
        for each in people:
            each.say(Ping(0, 0))
        network.turn(1)


@pytest.mark.parametrize(
    ("message", "refusal"),
    [
        (Moves(0, 5, 5), "seat 1 is not yours"),
        (Moves(1, 0, 5), "that seat's next tick is 5, not 0"),
        (Moves(1, 6, 5), "that seat's next tick is 5, not 6"),
        (Moves(1, 5, 600), "that seat is playing faster than the clock"),
        (hello("Ann"), "hello is said once"),
        (b"\xc1", "that is not a Block Drop message"),
        (Start(1, RULES, 0, 24, [], []), "that is not a Block Drop message"),
    ],
)
def test_nobody_sends_for_another_seat_the_past_or_the_future(message, refusal):
    ann, bob = playing(network := Network())
    assert bob.say(Moves(1, 0, 5), message).refusal.startswith(refusal)
    assert [each for each in ann.heard if isinstance(each, Moves)] == [
        Moves(1, 0, 5),
        Moves(1, 5, 0, last=True),
    ]
    assert ann.is_open and network.relay.rooms["room"].record.open == {0: 0}


def test_a_spectator_neither_moves_nor_reports_nor_changes_the_rules():
    ann, _ = playing(network := Network())
    eve, heard = Stranger(network.relay, hello("Eve")), len(ann.heard)
    eve.say(Done(0, 1, 1, [0]), Change(setup(3)), Moves(0, 0, 1))
    assert (eve.refusal, ann.heard[heard:], network.relay.rooms["room"].setup) == (
        "seat 1 is not yours",
        [],
        RULES,
    )


def test_only_the_host_changes_the_rules_and_that_unreadies_everybody():
    network = Network()
    ann, bob = Stranger(network.relay, hello("Ann")), Stranger(network.relay, hello("Bob"), *READY)
    bob.say(Change(setup(4)))
    ann.say(Change(setup(2, seed=5)), *READY)
    network.turn()
    roster = bob.last(Roster)
    assert (roster.setup, roster.is_playing) == (setup(2, seed=5), False)
    assert [each.is_ready for each in roster.people] == [False, False]


def test_a_seat_is_retaken_by_its_ticket_and_not_by_its_name():
    _, bob = playing(network := Network(), password="sesame")
    network.relay.lose(bob)
    claim = hello("Bob", "sesame", ticket=bytes(16), match=1, seats=[1])
    assert (
        Stranger(network.relay, replace(claim, is_back=True)).refusal == "the room no longer has your place"
    )
    assert (eve := Stranger(network.relay, claim)).last(Start).yours == []
    assert [each.name for each in eve.last(Roster).people] == ["Ann", "Bob", "Bob 2"]
    back = Stranger(network.relay, hello("Bob", is_back=True), Moves(1, 0, 1))
    assert (back.is_open, back.last(Welcome).id, back.last(Start).yours) == (True, 2, [1])
    assert not any(b"Bob".ljust(16) in msgspec.msgpack.encode(each) for each in eve.heard)


def test_a_password_keeps_strangers_out_and_cannot_be_guessed_quickly():
    network = Network()
    Stranger(network.relay, hello("Ann", "sésame"))
    tries = [Stranger(network.relay, hello("Eve", guess)) for guess in ("", *"abcd", "sésame")]
    assert [len(each.heard) for each in tries] == [1] * 6
    assert [tries[at].refusal for at in (0, 1, 5)] == [
        "the room needs a password",
        "the password is wrong",
        "too many wrong passwords have been tried; wait a few seconds",
    ]
    network.turn(2)
    assert all(Stranger(network.relay, hello(f"Friend {n}", "sésame")).is_open for n in range(10))


def test_rooms_and_spectators_past_the_limits_are_refused_at_once():
    ann, bob = playing(network := Network(limits=Limits(rooms=1, spectators=1)))
    assert Stranger(network.relay, hello("Cy"), room="more").refusal == "the relay is full: it takes 1 room"
    assert Stranger(network.relay, hello("Cy")).is_open
    assert (
        Stranger(network.relay, hello("Di")).refusal == "the room is full: it takes 2 players and 1 spectator"
    )
    ann.say(Moves(0, 0, 1))
    assert bob.last(Moves) == Moves(0, 0, 1)


@pytest.mark.parametrize(
    "changes",
    [
        {"name": "n" * 41},
        {"password": "p" * 129},
        {"ticket": b""},
        {"setup": replace(RULES, bots=[""] * 9)},
        {"setup": replace(RULES, scenario=" " * 17_000)},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_hello_past_a_limit_makes_no_room(changes):
    relay = Network().relay
    assert "not a Block Drop message" in Stranger(relay, replace(hello("Ann"), **changes)).refusal
    assert not relay.rooms


@pytest.mark.parametrize(("version", "older"), [(PROTOCOL + 1, "the relay"), (PROTOCOL - 1, "this game")])
def test_another_version_is_named_whatever_else_its_hello_holds(version, older):
    assert Stranger(Network().relay, msgspec.msgpack.encode([0, version, {}])).refusal.endswith(
        f"update {older}"
    )


def test_an_idle_room_is_closed_and_forgotten():
    network = Network(limits=Limits(idle_minutes=2))
    stay(network, 119, ann := Stranger(network.relay, hello("Ann")))
    assert ann.is_open
    stay(network, 2, ann)
    assert (ann.refusal, network.relay.rooms) == ("the room was idle for 2 minutes", {})


def test_when_the_host_leaves_the_next_takes_over_and_a_spectator_gets_the_seat():
    network = Network()
    ann, _, cy = (Stranger(network.relay, hello(name)) for name in ("Ann", "Bob", "Cy"))
    ann.say(Leave())
    network.turn()
    assert [(each.name, each.seat) for each in cy.last(Roster).people] == [("Bob", 0), ("Cy", 1)]


def test_a_long_match_reaches_a_latecomer_in_parts_and_its_log_has_a_limit():
    ann, _ = playing(network := Network())
    big = (Press(0, 0, ("x" * 200,)),) * 100
    while ann.is_open:
        ann.say(Moves(0, 0, 0, big))
    assert ann.refusal == "a seat may send 2 MB in one match"
    record = network.relay.rooms["room"].record
    bob = Stranger(network.relay, hello("Cy"))
    while bob.last(Backlog).has_more:
        bob.say(More())
    parts = [each for each in bob.heard if isinstance(each, Backlog)]
    assert sum(len(each.entries) for each in parts) == record.length(0) > 100
    assert max(len(msgspec.msgpack.encode(each)) for each in parts) < limits.LARGEST_FROM_RELAY


def test_names_stay_text_in_the_roster_and_the_log(caplog):
    caplog.set_level(logging.INFO, "blockdrop.relay")
    ann = Stranger(Network().relay, hello("%s{0}\x1b[2J\nroom x: \u202eeve"), room="%d")
    name, (line,) = ann.last(Roster).people[0].name, caplog.messages
    assert name.isprintable() and name.startswith("%s{0}") and line.isprintable() and "'%d'" in line


def test_a_mistyped_room_at_a_players_own_relay_is_called_that():
    refusal = Stranger(Relay(only="ann"), hello("Cy"), room="anne").refusal
    assert refusal == "there is no room 'anne' there; check what follows the slash"


def test_the_log_says_that_somebody_left(caplog):
    caplog.set_level(logging.INFO, "blockdrop.relay")
    Stranger(Network().relay, hello("Ann"), Leave())
    assert caplog.messages[-1].endswith("'Ann' left")
