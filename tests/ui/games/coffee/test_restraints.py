"""Axes, ice, locks, redo and the conveyor, as they are seen and heard."""

import math
from itertools import pairwise
from pathlib import Path

import pytest

from game.rules.coffee.campaign import campaign_puzzle
from game.ui.games.coffee.art import crates, fittings
from game.ui.games.coffee.art.counter import BELT_WIDTH, RIM
from game.ui.games.coffee.conveyor import CUP, Conveyor
from tests.ui.games.coffee.cafe import SHOP

SAMPLES = Path(__file__).parents[3] / "samples"


def test_a_level_shows_its_name_and_idea_until_the_first_move(cafe):
    assert cafe.start(level=49).shows("On rails An arrow shows")
    cafe.move(campaign_puzzle(49).solution[0])
    assert not cafe.shows("On rails")


def test_a_crate_keeps_to_its_axis_and_says_so_only_when_pulled_well_off_it(cafe):
    heard = cafe.start(level=49).listen()
    cafe.drag((4, 1), (3.2, 2))
    assert (cafe.result["moves"], "refuse" in heard) == (1, False)
    cafe.drag((4, 2), (2, 2), (1, 2))
    assert (cafe.result["moves"], heard.count("refuse"), cafe.shows("only slides up and down")) == (
        1,
        1,
        True,
    )


@pytest.mark.parametrize(
    ("number", "cell", "words", "sound", "shaking"),
    [
        (55, (1, 1), "Frozen solid It thaws after 2 more orders", "frozen", "C"),
        (61, (2, 0), "Locked", "rattle", "AC"),
    ],
)
def test_a_held_crate_shakes_and_is_not_picked_up(cafe, number, cell, words, sound, shaking):
    heard = cafe.start(level=number).listen()
    cafe.drag(cell, (cell[0] + 1, cell[1]))
    assert (cafe.result["moves"], heard, "".join(cafe.view.hand.shakes)) == (0, [sound], shaking)
    assert cafe.shows(words)
    cafe.view.hand.chosen = shaking[0]
    cafe.buttons("a")
    assert (cafe.view.hand.held, heard) == (None, [sound] * 2)


def test_ice_counts_down_bursts_and_comes_back_with_a_bomb(cafe):
    heard, (first, second, _) = cafe.start(level=55).listen(), campaign_puzzle(55).solution
    assert cafe.drawn(fittings.frost_badge) == [(2,)]
    cafe.move(first)
    assert (cafe.drawn(fittings.frost_badge), "crack" in heard) == ([(1,)], True)
    cafe.move(second)
    assert (cafe.drawn(fittings.frost_badge), "thaw" in heard) == ([], True)
    assert cafe.drawn(fittings.shard)
    cafe.keys("Z")
    assert (cafe.drawn(fittings.frost_badge), cafe.drawn(fittings.shard)) == ([(1,)], [])


@pytest.mark.parametrize("calm", [False, True])
def test_a_key_opens_its_lock(cafe, calm):
    cafe.app.settings.set("reduced_motion", calm)
    heard = cafe.start(level=61).listen()
    assert (cafe.drawn(fittings.key), cafe.drawn(fittings.padlock)) == ([(0,)], [(0,)])
    cafe.move(campaign_puzzle(61).solution[0])
    cafe.frames(35)
    assert (cafe.drawn(fittings.padlock), "unlock" in heard) == ([(0, True)], True)
    cafe.frames(30)
    assert cafe.drawn(fittings.padlock) + cafe.drawn(fittings.chains) + cafe.drawn(fittings.key) == []


def test_pairs_keep_their_letters_and_covered_crates_show_their_marks(cafe):
    cafe.start(level=63)
    assert sorted(cafe.drawn(fittings.padlock)) == sorted(cafe.drawn(fittings.key)) == [(0,), (1,), (2,)]
    assert {color for _, color in cafe.drawn(fittings.seals)} == {"orange", "yellow", "green"}
    for move in campaign_puzzle(63).solution:
        if cafe.view.hand.level.crate("A"):
            cafe.move(move)
    cafe.frames(15, 0.1)
    assert sorted(cafe.drawn(fittings.key)) == [(1,), (2,)]


@pytest.mark.parametrize(
    "redo",
    [
        lambda cafe: cafe.keys("Y", ctrl=True),
        lambda cafe: cafe.keys("Z", ctrl=True, shift=True),
        lambda cafe: cafe.buttons("righttrigger"),
        lambda cafe: cafe.press("redo"),
    ],
)
def test_redo_is_offered_after_a_bomb_and_returns_it(cafe, redo):
    cafe.start(**SHOP).drag((2, 1), (1, 0))
    assert not cafe.shows("REDO")
    assert cafe.keys("Z").shows("REDO")
    redo(cafe)
    assert [cafe.frames(2).result[key] for key in ("moves", "score", "bombs")] == [1, 40, 3]
    assert cafe.shows("You have the bomb back") and "redo" not in cafe.spots


@pytest.mark.parametrize("size", [(1, 2), (8, 8), (12, 3)])
def test_a_cup_rides_smoothly_round_all_four_sides(size):
    belt = Conveyor(*size, ())
    points = [belt.point(3, step * belt.length / 500) for step in range(501)]
    assert all(0.99 < math.dist(*pair) * 500 / belt.length < 1.001 for pair in pairwise(points))
    out = RIM + BELT_WIDTH / 2
    assert [(min(values), max(values)) for values in zip(*points, strict=True)] == [
        pytest.approx((-out, side + out)) for side in size
    ]


@pytest.mark.parametrize("number", [1, 48, 54, 72])
def test_every_order_has_cups_on_the_belt_and_none_touch(number):
    level = campaign_puzzle(number).level
    belt = Conveyor(level.width, level.height, tuple((c.name, len(c.shape)) for c in level.crates if c.color))
    points = [belt.point(seat, 0) for seats in belt.seats.values() for seat in seats]
    assert all(belt.seats.values()) and len(belt.seats) == level.orders
    assert min(math.dist(one, other) for at, one in enumerate(points) for other in points[:at]) > CUP


def test_a_serve_takes_its_cups_off_the_belt_and_a_bomb_puts_them_back(cafe):
    before = sorted(cafe.start(**SHOP).drawn(crates.cup))
    assert before == [("blue",)] * 8 + [("red",)] * 8
    cafe.drag((2, 1), (1, 0))
    cafe.until(lambda: not cafe.view.is_serving)
    assert cafe.drawn(crates.cup) == [("red",)] * 8
    cafe.keys("Z")
    assert sorted(cafe.drawn(crates.cup)) == before


def test_the_samples_with_every_mechanic_still_open(blockdrop):
    assert blockdrop("sim", "--check", SAMPLES / "coffee-level-1-restraints.json").status == 0
    assert blockdrop("replay", "verify", SAMPLES / "coffee-replay-2-restraints.json").results[0]["won"]
