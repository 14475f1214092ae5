"""Worlds that meet only through what they send can be stepped in any order."""

import random
from dataclasses import dataclass
from itertools import islice

import esper
import pytest

from game.api import BadInput, GarbageArrived, Incoming, Score, SeatLeft
from game.engine import replay
from game.engine.apart import Apart
from game.engine.digest import digest
from game.engine.random_play import random_input
from game.engine.timeline import Timeline
from game.testing import rig
from game.titles import built_in

REGISTRY = built_in()
QUAD = {"mode": "versus", "board": ["X........."] + ["XXXXX.XXXX"] * 4, "queue": "I"}


def fed(blueprint, seed, ticks):
    apart = Apart(blueprint)
    for tick, commands in enumerate(islice(random_input(blueprint, seed), ticks)):
        for seat in range(len(blueprint.seats)):
            apart.feed(seat, {tick: tuple(each for each in commands if each.seat == seat)}, tick + 1)
    return apart


def run_in_any_order(apart, rng):
    while ready := [seat for seat in range(len(apart.known)) if apart.can_step(seat)]:
        seat = rng.choice(ready)
        for _ in range(rng.randint(1, 70)):
            if apart.can_step(seat):
                apart.step_seat(seat)


@pytest.mark.parametrize(("seed", "seats", "travel"), [(1, 2, 1), (2, 2, 24), (3, 3, 60), (4, 5, 7)])
def test_any_order_of_steps_records_the_game_that_stepping_together_does(seed, seats, travel):
    scenario = {
        "game": "drop",
        **QUAD,
        "seed": seed,
        "seats": [{}] * seats,
        "travel": travel,
        "countdown": 30,
    }
    blueprint = REGISTRY.blueprint({**scenario, "rules": {"first_to": 2}})
    first, second = fed(blueprint, seed, 1000), fed(blueprint, seed, 1000)
    for apart in (first, second):
        for seat in range(1, seats):
            apart.close(seat)
        apart.feed(0, {}, 2000)
        run_in_any_order(apart, random.Random(seed + (apart is first)))
    assert first.match.over and replay.record(first) == replay.record(second)
    together = replay.played(replay.parse(replay.record(first).dumps()), REGISTRY)
    assert digest(*together.match.worlds) == digest(*first.match.worlds)


def test_gathering_midway_gives_a_replay_that_verifies():
    blueprint = REGISTRY.blueprint({"game": "drop", **QUAD, "travel": 30, "rules": {"first_to": 9}})
    apart = fed(blueprint, 5, 700)
    apart.feed(0, {}, 800)
    run_in_any_order(apart, random.Random(5))
    assert [world.ticks for world in apart.match.worlds] == [730, 700] and apart.waits_for(0) == [1]
    apart.gather(690)
    again = replay.played(replay.record(apart), REGISTRY)
    assert (digest(*again.match.worlds), again.now, again.marks) == (digest(*apart.match.worlds), 690, set())


@pytest.mark.parametrize("travel", [1, 12, 31])
def test_garbage_takes_the_travel_time_and_still_rises_as_soon(travel):
    game = rig(**QUAD, travel=travel).play(f"cw hard wait:{travel - 1}")
    assert [each.rows for each in game.timeline.match.on_the_way(1, GarbageArrived)] == [4]
    assert game.at_seat(1).incoming == 0
    assert game.step().at_seat(1).one(Incoming).batches[0].due == 32
    assert game.timeline.match.on_the_way(1, GarbageArrived) == []


@dataclass
class Gift:
    points: list[int]


class Giver(esper.Processor):
    def process(self, tick):
        for command in tick.commands:
            if command.pressed:
                tick.send(gift := Gift([1]), *command.args)
                gift.points.append(100)
        for gift in tick.events(Gift):
            tick.one(Score).points += gift.points.pop()


def gifts(api):
    game = api.add_game("gifts", setup=lambda tick: esper.create_entity(Score()))
    game.mode("play", seats=3)
    game.action("give", keys="G", args=(int,), args_optional=True)
    game.add("giver", Giver)


def test_an_event_goes_to_one_seat_or_to_all_as_it_was_when_sent():
    game = rig(game="gifts", mods=gifts, travel=5).play("give:2 give wait:5")
    assert [game.at_seat(seat).score for seat in range(3)] == [0, 1, 2]
    with pytest.raises(ValueError, match="another of the 3 seats"):
        game.play("give:0")


def test_a_game_that_knows_nothing_of_leaving_is_won_by_the_last_to_stay():
    game = rig(game="gifts", mods=gifts, travel=5).play("!quit wait:9 3/!quit wait:4")
    assert (game.over, game.won, game.world.left, game.at_seat(1).over) == (True, False, True, False)
    assert game.step().at_seat(1).won
    assert game.at_seat(1).events(SeatLeft) == [SeatLeft(0), SeatLeft(2)]
    assert game.play("rewind:16").world.left is False


def test_alone_there_is_nobody_to_leave():
    with pytest.raises(BadInput, match="unknown action '!quit'"):
        Timeline.played(REGISTRY.blueprint({"game": "drop", "script": "!quit"}))
