"""The options of the modern modes, and the systems of Survival and Zen."""

from itertools import pairwise

import pytest

from game.api import GarbageRose, ToppedOut
from game.testing import rig


def test_marathon_starts_at_a_chosen_level_and_rises_once_the_lines_catch_up():
    levels = [rig(mode="marathon", rules={"start_level": 7}, lines=lines).level for lines in (0, 69, 70)]
    assert levels == [7, 7, 8]


@pytest.mark.parametrize(("messiness", "least", "most"), [(0, 0, 0), (50, 2, 7), (100, 9, 9)])
def test_messiness_is_how_often_the_hole_moves(messiness, least, most):
    holes = [row.index(".") for row in rig("dig", mode="dig", rules={"messiness": messiness}).board]
    assert least <= sum(a != b for a, b in pairwise(holes)) <= most


@pytest.mark.parametrize(
    ("shrinks", "lines", "ticks"), [(False, 290, 30), (True, 180, 30), (True, 280, 15), (True, 900, 9)]
)
def test_the_lock_delay_shrinks_once_gravity_is_instant(shrinks, lines, ticks):
    game = rig(mode="custom", lines=lines, rules={"lock_shrinks": shrinks})
    assert game.step(ticks).pieces == 0 and game.step().pieces == 1


def test_the_tide_rises_by_the_clock_and_quickens():
    game = rig("tide", mode="survival", rules={"tide": 1000})
    assert game.step(59).board == [] and game.step().board[0].count("X") == 9
    assert len(game.step(540).events(GarbageRose)) == 10 and len(game.step(600).events(GarbageRose)) == 22


def test_a_resting_piece_rides_up_on_the_tide():
    game = rig(mode="survival", queue="I", rules={"tide": 250}).play("floor wait:15")
    assert {row for _, row in game.piece} == {18}


def test_survival_ends_when_the_stack_is_pushed_out():
    assert rig(mode="survival", rules={"tide": 250}).step(600).over


def test_renewal_empties_the_well_and_keeps_the_score():
    game = rig("game_over", mode="zen", board=["XXXXX....."], score=70).emit(ToppedOut()).step()
    assert (game.board, game.score, game.over) == ([], 70, False)


def test_zen_cannot_be_lost():
    game = rig(mode="zen").play("hard " * 60)
    assert not game.over and game.pieces > 50 and game.step().piece
