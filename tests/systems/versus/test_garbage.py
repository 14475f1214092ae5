from game.api import ToppedOut
from game.components.drop.events import LockScored
from game.components.versus import GarbageArrived, Incoming
from game.rules.drop.attack import Batch
from game.testing import rig

QUIET_LOCK = LockScored(lines=0, points=0)


def with_garbage(*batches, systems=("garbage",), **scenario):
    game = rig(*systems, mode="versus", **scenario)
    game.one(Incoming).batches += batches
    return game


def test_each_attack_rises_with_one_hole_column():
    game = with_garbage(Batch(2, hole=0, due=0), Batch(1, hole=9, due=0), board=["TTT......."])
    assert game.emit(QUIET_LOCK).step().board == ["TTT.......", ".XXXXXXXXX", ".XXXXXXXXX", "XXXXXXXXX."]


def test_garbage_waits_half_a_second_and_then_for_a_lock():
    game = rig("exchange", "garbage", mode="versus").emit(GarbageArrived(2)).step(29)
    assert game.emit(QUIET_LOCK).step(100).board == []
    assert len(game.emit(QUIET_LOCK).step().board) == 2


def test_at_most_eight_rows_rise_at_one_lock():
    game = with_garbage(Batch(11, hole=3, due=0)).emit(QUIET_LOCK).step()
    assert (len(game.board), game.one(Incoming).rows) == (8, 3)


def test_a_clear_finishes_before_garbage_that_is_due_rises():
    game = with_garbage(Batch(2, hole=0, due=0), systems=(), board=["J.........", "LLL....JJJ"], queue="IO")
    assert game.press("hard").board == ["J........."]
    assert game.press("hard").board == ["....OO....", "J...OO....", ".XXXXXXXXX", ".XXXXXXXXX"]


def test_a_cell_pushed_out_of_the_top_tops_out():
    game = with_garbage(Batch(2, hole=3, due=0), board=["X........."] * 39).emit(QUIET_LOCK).step()
    assert game.events(ToppedOut)
