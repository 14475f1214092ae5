"""Addresses as people type them, and rules and mods that differ."""

import pytest
from msgspec.structs import replace

from game.engine import mods
from game.engine.errors import BadInput
from game.net import address, terms
from tests.support.network import Network, finish, registry, setup, started

MOD = "def register(api):\n    api.game('drop').set_rules(previews={})\n"


def with_mod(folder, previews):
    (path := folder / str(previews) / "short.py").parent.mkdir()
    path.write_text(MOD.format(previews), encoding="utf-8")
    return mods.load(registry().copy(), [mods.named(str(path))])[0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ws://10.0.0.2:81/friday", "ws://10.0.0.2:81/friday"),
        (" <10.0.0.2/Friday/>\n", "ws://10.0.0.2:7667/friday"),
        ("https://example.org/play/Café night", "wss://example.org/play/caf%C3%A9%20night"),
        ("[::1]:9/a", "ws://[::1]:9/a"),
    ],
)
def test_an_address_has_one_spelling(typed, meant):
    assert str(address.parse(typed)) == str(address.parse(meant)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ws://host:1", "names no room"),
        ("ftp://host/a", "begins with ws://"),
        ("host:99999/a", "is not an address"),
        ("ann@host/a", "is not an address"),
        ("host/" + "a" * 65, "limit of 64"),
        ("host/%0a..", "cannot be the name of a room"),
    ],
)
def test_a_bad_address_is_explained(typed, cause):
    with pytest.raises(BadInput, match=cause):
        address.parse(typed)


@pytest.mark.parametrize(
    ("host", "guest", "named"),
    [
        (1, None, "the room uses the mod 'short', which is not loaded"),
        (None, 1, "the room does not use the mod 'short'"),
        (1, 2, "the room has another version of the mod 'short'"),
    ],
)
def test_other_mods_are_named_to_everybody_and_nothing_starts(host, guest, named, tmp_path):
    network = Network()
    host, guest = (with_mod(tmp_path, each) if each else registry() for each in (host, guest))
    ann = network.join("Ann", setup(within=host), within=host)
    bob = network.join("Bob", within=guest)
    network.run(1)
    assert (bob.client.problem, ann.client.roster.people[1].problem, ann.live) == (named, named, None)


def test_so_are_other_rules():
    ours = setup()
    with pytest.raises(BadInput, match="the room plays version 99 of the rules"):
        terms.checked(replace(ours, stamp=replace(ours.stamp, rules_version=99)), registry())
    with pytest.raises(BadInput, match="drop classic cannot be played with others"):
        setup(mode="classic")


@pytest.mark.parametrize(
    "request_", [{"game": game.name, "mode": mode.name} for game, mode in terms.modes_of(registry())], ids=str
)
def test_every_mode_with_seats_plays_online(request_):
    network, rules = Network(), setup(None, countdown=0, **request_)
    people = started(
        network, *(network.join(f"P{seat}", rules, delay=0.1) for seat in range(len(rules.bots)))
    )
    for seed, each in enumerate(people):
        each.mash(seed, request_)
    network.run(2)
    for seat, each in enumerate(people[1:], 1):
        each.live.give_up(seat)
    timeline = finish(network, *people)
    assert timeline.batches and timeline.match.over
