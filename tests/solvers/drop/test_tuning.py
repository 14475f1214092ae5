import runpy
from pathlib import Path

from game.solvers.drop.arena import Tally
from game.solvers.drop.bot import Level
from game.solvers.drop.weights import style

SCRIPT = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "tune_bot.py"))
LEVEL = Level("quick", pace=30, nodes=1, depth=1, style="fighter")


def test_one_seed_always_tunes_to_the_same_weights():
    start = style("fighter")
    tuned = SCRIPT["tune"](start, LEVEL, steps=1, seed=1)
    assert tuned == SCRIPT["tune"](start, LEVEL, steps=1, seed=1) != start
    assert (tuned.attack, tuned.haste) == (start.attack, start.haste)


def test_winning_and_attacking_more_both_count():
    def margin(our_attack, they_lost):
        return SCRIPT["margin"](Tally(100, 40, our_attack, False), Tally(100, 40, 50, they_lost))

    assert margin(40, False) < margin(50, False) == 0 < margin(50, True) < margin(60, True)
