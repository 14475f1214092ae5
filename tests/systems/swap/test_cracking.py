"""Garbage that falls, is hit, and turns into panels."""

import pytest

from game.components.swap.garbage import BlockLanded, BlocksHit, CellCracked, Cracking, GarbageBlock
from game.components.swap.stack import Chaining, Motion, Stack, State, SwapPanel
from game.components.swap.state import Chain, StopTime

HIT = ("matching", "garbage_hit")


def test_a_block_drops_a_row_a_tick_with_no_hover_and_takes_its_riders_along(buried):
    game = buried("gravity", board=["R.....", "aaa...", "......", "......", "..G..."]).step()
    assert game.board == ["R.....", "###...", "......", "..G..."]
    assert (game.step().board, game.all(Chaining)) == (["R.....", "###...", "..G..."], [])
    assert (game.one(GarbageBlock).falling, game.step().one(GarbageBlock).falling) == (True, False)


def test_garbage_cannot_be_swapped(buried):
    game = buried(board=["aaaR.."], script="swap:2:11 settle swap:0:11 settle")
    assert (game.board, game.moves) == (["###R.."], 0)


def test_a_starting_block_in_sight_never_shakes(buried):
    assert [each.shake for each in buried(board=["aaa...", "...R.."]).step(5).events(BlockLanded)] == [0]


def test_the_chain_signal_does_not_pass_through_a_block(buried):
    game = buried(board=["B.....", "aaa...", "Y.....", "RRR..."])
    flagged = {
        cell
        for _ in range(50)
        for cell, entity in game.step().one(Stack).cells()
        if game.world.get(entity, Chaining)
    }
    assert (flagged, game.board) == ({(0, 10), (0, 11)}, ["B.....", "###...", "Y....."])


@pytest.mark.parametrize(
    ("board", "widths"),
    [
        (["aaa...", "RRR..."], [3]),
        (["RRRaaa"], [3]),
        (["...aaa", "RRRXXX"], []),
        (["bbbb..", "aaa...", "RRR..."], [3, 4]),
        (["bbbbb.", "ssss..", "aaa...", "RRR..."], [3]),
        (["ttttt.", "ssss..", "RRRaa."], [2, 4, 5]),
    ],
)
def test_a_hit_crosses_edges_but_not_corners_and_spreads_within_a_kind(buried, board, widths):
    world = buried(*HIT, board=board).step().world
    assert sorted(world.get(entity, GarbageBlock).width for entity, _ in world.all(Cracking)) == widths


def test_a_falling_block_and_one_out_of_sight_are_spared(buried, pals):
    game = buried(*HIT, board=["aaa...", "RRR..."])
    game.one(GarbageBlock).falling = True
    assert not game.step().events(BlocksHit)
    board, above = ["RRRXXX", *["XXXXXX"] * 11], [{"column": 0, "row": -1, "width": 6}]
    assert not pals(*HIT, board=board, garbage=above).step().events(BlocksHit)


def test_cells_open_from_the_bottom_right_and_only_the_bottom_row_converts(buried):
    game = buried(*HIT, "garbage_open", board=["aaa...", "aaa...", "RRR..."], reveal="GYCPPP").step(35)
    assert [each.ticks for each in game.events(BlocksHit)] == [10 + 5 + (3 + 6) * 5]
    assert (len(game.events(CellCracked)), len(game.step().events(CellCracked))) == (0, 1)
    assert game.step(24).board[:2] == ["###...", "###..."]
    assert game.step().board[:2] == ["###...", "GYC..."]
    shown = [each.cell for each in game.events(CellCracked)]
    assert shown == [(2, 10), (1, 10), (0, 10), (2, 9), (1, 9), (0, 9)]


def test_opened_panels_hover_flagged_so_a_match_on_the_spot_is_a_link(buried):
    game = buried(board=["RRRaaa"], reveal="XXXGGG").step(46)
    assert [(each.state, each.timer) for each in game.all(Motion)] == [(State.HOVERING, 21)] * 3
    assert game.play("settle").matches == [{"size": 3, "chain": 1}, {"size": 3, "chain": 2}]


def test_a_link_keeps_its_chain_alive_while_the_garbage_that_it_hit_clears(buried):
    game = buried(board=["G.....", "R.....", "R..aaa", "RGGaaa"])
    while not game.events(BlocksHit):
        game.step()
    assert game.step(50).one(Chain).counter == 2


def test_each_row_of_blocks_takes_six_letters_lowest_first_and_then_a_puzzle_deals_grey(buried):
    game = buried(*HIT, board=["cc....", "bbbaa.", "RRRdd."], reveal="RYGCPB" + "BPCGYR").step()
    blocks = dict(game.world.all(GarbageBlock))
    colors = {
        (blocks[entity].column, blocks[entity].row): each.colors for entity, each in game.world.all(Cracking)
    }
    assert colors == {(3, 11): "CP", (0, 10): "BPC", (3, 10): "GY", (0, 9): "XX"}


def test_both_seats_draw_the_same_colours_from_a_stream_of_their_own(buried):
    game = buried(mode="versus", board=["aaaaaa", "RRR..."], script="+raise wait:2")
    colors = [game.at_seat(seat).one(Cracking).colors for seat in (0, 1)]
    assert colors[0] == colors[1] and "X" not in colors[0]


def test_the_stack_waits_for_the_garbage_to_clear(buried):
    game = buried(*HIT, "stop_award", mode="endless", board=["aaaaaa", "RRR..."]).step()
    assert game.one(StopTime).pre_stop == 10 + 5 + 9 * 5


def test_a_mod_that_removes_one_cell_removes_the_whole_block(buried):
    game = buried(board=["aaa...", "RGB..."])
    with game.world.active():
        game.one(Stack).put(1, 10, 0)
    assert (game.board, game.all(GarbageBlock)) == (["RGB..."], [])


@pytest.mark.parametrize("mode", ["endless", "versus", "training", "clear"])
def test_a_stack_rises_under_garbage_that_lies_on_the_floor(buried, mode):
    game = buried(mode=mode, board=["aaaRGB"]).step(2)
    assert all(game.world.get(entity, SwapPanel) for entity in game.one(Stack).rows[12])
