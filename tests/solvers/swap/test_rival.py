from copy import deepcopy
from itertools import pairwise

import pytest

from game.components.swap.events import Matched
from game.components.swap.garbage import BlocksHit, Cracking
from game.components.swap.state import Pace, Supply
from game.engine.bots import Bot
from game.engine.rng import Rng
from game.rules.swap.panels import COLORS
from game.solvers.slices import finish
from game.solvers.swap import packed
from game.solvers.swap.buried import Physics
from game.solvers.swap.rival import COACH, SKILLS, advice
from game.solvers.swap.rival.sight import look
from game.solvers.swap.solving import pile_of
from game.testing import rig

SLAB = {"column": 0, "row": 7, "width": 6, "height": 2}
BURIED = {"board": ["######", "######", "RGYRCP", "GYCPRG", "YCPRGY"], "garbage": [SLAB]}


def played(name, ticks, **keys):
    """The world, and the tick and the command of each key that went down."""
    world = rig(game="swap", **keys).world
    bot, presses = Bot(world, name), []
    for tick in range(ticks):
        commands = bot.commands()
        presses += [(tick, each) for each in commands if each.pressed]
        world.step(commands)
    return world, presses


@pytest.mark.parametrize("name", SKILLS)
def test_every_level_scores_with_a_players_keys_at_its_own_pace(name):
    world, presses = played(name, 700, mode="training", seed=2)
    assert world.history(Matched)
    assert {each.action for _, each in presses} <= {"up", "down", "left", "right", "swap", "raise"}
    assert not any(each.args for _, each in presses)
    assert min(later - sooner for (sooner, _), (later, _) in pairwise(presses)) >= SKILLS[name].pace


def test_the_top_level_clears_garbage_and_chains_off_it():
    world, _ = played("hard", 900, mode="training", seed=1, rules={"pattern": "none"}, **BURIED)
    hit_at = world.history(BlocksHit)[0][0]
    assert max(match.chain for tick, match in world.history(Matched) if tick > hit_at) >= 3


def test_a_higher_level_wins(blockdrop):
    seats = [{"bot": "medium"}, {"bot": "beginner"}]
    match = {
        "game": "swap",
        "mode": "versus",
        "seed": 7,
        "rules": {"level": 8},
        "seats": seats,
        "script": "wait:9000",
    }
    assert blockdrop("sim", "-", stdin=match).results[0]["won"]


def test_it_cannot_see_colours_that_have_not_been_shown():
    game = rig(
        game="swap", mode="versus", board=["######", "RRRGYC"], garbage=[{**SLAB, "row": 10, "height": 1}]
    )
    twin = deepcopy(game.step(5))
    twin.one(Cracking).colors = "PPPPPP"
    assert look(game.world) == look(twin.world)
    assert look(game.step(100).world) != look(twin.step(100).world)


def test_its_advice_for_a_chain_makes_one():
    game = rig(game="swap", mode="training", board=["GXXXXX", "RXXXXX", "RXXXXX", "GRGXXX", *["XXXXXX"] * 4])
    route, words = finish(advice(game.world, COACH))
    while cell := route.next_swap(game.world):
        route.advance()
        game.press("swap", *cell).step(6)
    assert (words, game.play("settle").matches[-1]["chain"]) == ("This makes a chain!", 2)


@pytest.mark.parametrize("seed", range(8))
def test_the_solvers_garbage_falls_and_opens_as_the_systems_does(seed):
    luck = Rng(seed)
    rows, reveal = ("".join(luck.choice(COLORS[:4]) for _ in range(count)) for count in (22, 36))
    board = ["######", "######", "###" + rows[:2] + ".", rows[2:7] + ".", rows[7:12] + ".", rows[12:18]]
    blocks = [{**SLAB, "row": 6}, {"column": 0, "row": 8, "width": 3, "shock": seed % 2 == 0}]
    game = rig(game="swap", board=board, garbage=blocks, reveal=reveal, script="settle")
    for _ in range(12):
        pile = pile_of(game.world)
        garbage = sum(pile.blocks)
        swaps = list(packed.bits(packed.useful_swaps(pile.board) & ~(garbage | garbage >> packed.RIGHT)))
        if game.over or not swaps:
            break
        swap = luck.choice(swaps)
        expected = Physics(game.one(Pace).timing, game.one(Supply).reveal).after_swap(pile, swap)
        found = pile_of(game.press("swap", *packed.CELL_AT[swap]).play("settle").world)
        assert (found.board, set(found.blocks)) == (expected.board, set(expected.blocks))
