"""The example that counts T-spins, and its bot."""

import pytest

from game.api import Award, LockScored, PieceLocked, Progress
from game.engine.bots import Bot
from game.testing import rig

TSD = ["X..XXXXXXX", "X...XXXXXX", "XX.XXXXXXX"]


def locked(kind):
    return PieceLocked(kind, (), (), 0)


def shown(game):
    [row] = [
        part for part in game.world.blueprint.game.parts_of("hud", game.world.mode) if part.owner == "t_spins"
    ]
    return row.title, row.load()(game.world)


def played(game, pieces):
    bot = Bot(game.world, "greedy")
    while game.one(Progress).pieces < pieces and not game.world.over:
        game.world.step(bot.commands())
    return game


def test_each_t_spin_that_clears_pays_more_than_the_last():
    game = rig("t_spins", mods="t_spins", mode="marathon")
    for kind, lines, spin in [
        ("T", 2, "full"),
        ("T", 0, "full"),
        ("T", 1, "none"),
        ("S", 1, "mini"),
        ("T", 1, "mini"),
    ]:
        game.emit(locked(kind), LockScored(lines, 0, spin)).step()
    assert (game.events(Award), shown(game)) == ([Award(100), Award(200)], ("T-SPINS", 2))


def test_the_bot_holds_for_a_t_spin_double_and_is_paid_for_it():
    game = played(rig(mods="t_spins", mode="marathon", board=TSD, queue="OT"), pieces=1)
    before = game.score
    assert game.locks == [{"lines": 2, "spin": "full", "points": 1200}]
    assert (game.step().score - before, shown(game)) == (100, ("T-SPINS", 1))


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_the_bot_keeps_a_game_going(mode):
    game = played(rig(mods="t_spins", mode=mode, seed=1), pieces=40)
    assert not game.over and game.lines >= 12
