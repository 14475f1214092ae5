"""Garbage from the match that earns it to the board that it shakes, and the rounds of a match."""

from itertools import pairwise

import pytest

from game.api import KnockedOut, Rounds
from game.components.swap.events import Matched, Popped, RowEntered
from game.components.swap.garbage import (
    BlockArrived,
    BlockDropped,
    BlockEarned,
    BlockLanded,
    BlockSent,
    GarbageBlock,
    Inbox,
    Outbox,
    Shake,
    ShockSupply,
)
from game.components.swap.stack import Stack, SwapPanel
from game.components.swap.state import Chain, Grace, Pace, Rise
from game.rules.swap.garbage import Parcel
from game.rules.swap.panels import PREVIEW
from game.rules.swap.tables import LEVELS
from game.testing import rig

DROP = ("garbage_queue", "garbage_drop")
FULL = ["XXXXXX"] * 12


def preview(game):
    return "".join(game.world.get(each, SwapPanel).color for each in game.one(Stack).rows[PREVIEW])


def test_sends_lists_a_chain_once_at_its_full_height(pals):
    links = [Matched(size, chain, (0, 0)) for size, chain in ((4, 1), (3, 2), (5, 3), (3, 2))]
    assert pals("attack", board=["R....."]).emit(*links).step().sends == [[3, 1], [4, 1], [6, 1], [6, 2]]


@pytest.mark.parametrize("travel", [1, 24, 60])
def test_a_block_appears_151_ticks_after_its_match_however_far_the_rival_is(pals, travel):
    game = pals(mode="versus", travel=travel, seats=[{"board": ["RRRR.."]}, {"board": []}]).step()
    rival = game.at_seat(1)
    assert game.events(Matched)
    assert (len(game.step(90).events(BlockSent)), len(game.step().events(BlockSent))) == (0, 1)
    assert (rival.step(59).all(GarbageBlock), rival.step().one(GarbageBlock).bottom) == ([], -1)


def test_a_chain_that_goes_on_holds_back_all_behind_it(pals):
    game = pals("telegraph", mode="versus", board=[])
    game.one(Chain).counter = 2
    game.emit(BlockEarned(Parcel(3)), BlockEarned(Parcel(6, 1, "chain"))).step(200)
    assert not game.events(BlockSent)
    game.emit(BlockEarned(Parcel(6, 2, "chain"))).step()
    game.one(Chain).counter = 0
    assert not game.step(90).events(BlockSent)
    assert [each.parcel for each in game.step().events(BlockSent)] == [Parcel(6, 2, "chain"), Parcel(3)]
    assert game.one(Outbox).cells_sent == 15


@pytest.mark.parametrize(
    ("width", "columns"), [(3, [0, 3, 0, 3]), (4, [0, 1, 2, 0]), (5, [0, 1, 0, 1]), (6, [0, 0, 0, 0])]
)
def test_each_width_takes_its_columns_in_turn_one_block_at_a_time(pals, width, columns):
    game = pals(*DROP, "gravity", mode="versus", board=[]).emit(*[BlockArrived(Parcel(width))] * 4)
    assert [(each.row, each.falling) for each in game.step().all(GarbageBlock)] == [(-1, True)]
    dropped = game.step(70).events(BlockDropped)
    assert [game.world.get(each.entity, GarbageBlock).column for each in dropped] == columns


@pytest.mark.parametrize(("height", "drops"), [(1, False), (2, True)])
def test_only_a_low_block_waits_for_calm(pals, height, drops):
    game = (
        pals(mode="versus", board=["RRR..."]).step().emit(BlockArrived(Parcel(6, height, "chain"))).step(20)
    )
    assert bool(game.events(BlockDropped)) == drops
    assert game.step(20).events(BlockDropped)


def test_nothing_drops_on_a_board_that_is_topped_out(pals):
    game = pals(*DROP, mode="versus", board=FULL).emit(BlockArrived(Parcel(6, 2, "chain"))).step(9)
    assert (game.all(GarbageBlock), len(game.one(Inbox).waiting)) == ([], 1)


def test_shakes_never_add_and_restart_at_the_largest_since_the_board_was_still(pals):
    game = pals("shake", mode="versus", board=[]).emit(BlockLanded(0, 66)).step(31)
    assert game.one(Shake).ticks == 36
    assert game.emit(BlockLanded(0, 18)).step().one(Shake).ticks == 66
    assert game.step(66).emit(BlockLanded(0, 18)).step().one(Shake).ticks == 18


def test_rows_that_were_out_of_sight_shake_again_when_they_land_in_it(pals):
    board, incoming = ["R.....", *["X....."] * 10], [{"width": 6, "height": 3}]
    game = pals(mode="versus", board=board, incoming=incoming, script="wait:9 swap:0:1 wait:30")
    assert [each.shake for each in game.events(BlockLanded)] == [66, 66]


def test_nobody_loses_or_rises_while_the_board_shakes(pals):
    game = pals(mode="versus", board=FULL[1:], incoming=[{"width": 6, "height": 4}], script="+raise wait:76")
    assert (game.one(Grace).ticks, game.one(Rise).rows) == (LEVELS[5].grace, 0)
    assert game.step(LEVELS[5].grace + 5).over


def test_pops_earn_shock_panels_up_to_the_levels_limit_and_rows_bring_them(pals):
    game = pals("shock", "new_row", mode="versus", board=[], rules={"level": 9})
    pop = Popped((0, 0), "R", 1, 1)
    assert game.emit(*[pop] * 73).step().one(ShockSupply).owed == 1
    assert game.emit(*[pop] * 999).step().one(ShockSupply).owed == 6
    rows = []
    for _ in range(5):
        game.one(Rise).steps = 16
        rows.append(preview(game.step()))
    assert [row.count("!") for row in rows] == [2, 2, 1, 1, 0]
    assert not any(
        a == b == "!" for above, below in pairwise(rows) for a, b in zip(above, below, strict=True)
    )


def test_a_classic_difficulty_has_no_shock_panels(pals):
    game = pals("shock", "new_row", mode="versus", board=[], rules={"difficulty": "hard"})
    assert "!" not in preview(game.emit(*[Popped((0, 0), "R", 1, 1)] * 99, RowEntered()).step())


@pytest.mark.parametrize(("level", "has_twins"), [(7, True), (8, False)])
def test_from_level_8_no_row_has_equal_neighbours(level, has_twins):
    rows = [
        row
        for seed in range(9)
        for row in rig(game="swap", mode="versus", seed=seed, rules={"level": level}).board
    ]
    assert any(a == b != "." for row in rows for a, b in pairwise(row)) == has_twins


def test_each_seat_has_a_level_of_its_own():
    game = rig(game="swap", mode="versus", seats=[{"pal": {"level": 1}}, {"pal": {"level": 10}}])
    assert [game.at_seat(seat).one(Pace).speed for seat in (0, 1)] == [1, 32]
    assert rig(game="swap", mode="versus", pal={"level": 1}, rules={"level": 10}).one(Pace).speed == 32


def test_the_last_alive_wins_and_losing_together_is_a_draw(pals):
    game = pals(mode="versus", seats=[{"board": []}, {"board": FULL}]).step(60)
    assert (game.won, game.at_seat(1).over, game.at_seat(1).won) == (True, True, False)
    game = pals(mode="versus", board=FULL).step(60)
    assert (game.over, game.won, game.at_seat(1).won, game.one(Rounds).verdict) == (
        True,
        False,
        False,
        "drawn",
    )


def test_the_next_round_has_a_new_board_that_is_alike_in_both_seats_and_no_garbage():
    game = rig(game="swap", mode="versus", seed=1, rules={"first_to": 2})
    first = game.board
    game.emit(BlockArrived(Parcel(6, 2, "chain")), BlockArrived(Parcel(3))).step(5).emit(KnockedOut()).step(
        243
    )
    assert game.board == game.at_seat(1).board != first
    assert (game.one(Rounds).number, game.all(GarbageBlock), game.incoming) == (2, [], [])
    assert len(game.all(SwapPanel)) == 36


def test_training_drops_its_pattern_in_turn(pals):
    game = pals("pattern", mode="training", rules={"pattern": "chains", "interval": 2}).step(421)
    assert [each.parcel.height for each in game.events(BlockArrived)] == [1, 2, 3, 1]
