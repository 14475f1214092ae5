import shlex
import sys
import time

import pytest

from game.api import BadInput, Progress
from game.engine.bots import Bot
from game.engine.match import Match
from game.solvers.drop.bot import levels
from game.solvers.drop.seated import built_in_bot, outside_bot
from game.testing import rig
from game.titles import built_in

REGISTRY = built_in()


def match_of(mode="versus", **scenario):
    return Match(REGISTRY.blueprint({"game": "drop", "mode": mode, "seed": 1, **scenario}))


def pieces_after(match, ticks):
    bots = [Bot(world, match.blueprint.seats[world.seat].bot) for world in match.worlds]
    for _ in range(ticks):
        match.step([command for bot in bots for command in bot.commands()])
    return [world.one(Progress).pieces for world in match.worlds]


def test_every_level_can_sit_in_every_mode():
    drop = REGISTRY.game("drop")
    for mode in drop.modes.values():
        assert {part.name for part in drop.parts_of("bot", mode)} >= {level.name for level in levels()}
    world = match_of("classic").worlds[0]
    assert [Bot(world, level.name).name for level in levels()] == [level.name for level in levels()]


def test_each_seat_plays_at_its_levels_pace():
    assert pieces_after(match_of(seats=[{"bot": "beginner"}, {"bot": "medium"}]), 400) == [3, 6]


def test_the_second_of_two_twins_is_a_tick_slower():
    assert pieces_after(match_of(seats=[{"bot": "medium"}, {"bot": "medium"}]), 240) == [4, 3]


def test_an_unknown_level_or_program_is_named():
    world = match_of().worlds[0]
    with pytest.raises(BadInput, match="did you mean 'strong'"):
        built_in_bot("stronk", world)
    with pytest.raises(BadInput, match="no-such-bot"):
        outside_bot("no-such-bot", world)


def test_an_outside_bot_that_stops_says_why_and_loses():
    match = match_of()
    guest = outside_bot(f"{shlex.quote(sys.executable)} -c pass", match.worlds[1])
    while not match.over:
        match.step(next(guest))
        time.sleep(0.005)
    guest.close()
    assert match.worlds[0].won and guest.forfeit.startswith("stopped without sending 'info'")


@pytest.mark.parametrize(("level", "pps"), [("hard", 6), ("beginner", 4), ("hard", 0.5)])
def test_a_bots_speed_is_apart_from_its_skill(level, pps):
    game = rig(mode="sprint", seed=2, seats=[{"bot": level, "pps": pps}])
    assert game.step(240).pieces == 4 * pps
