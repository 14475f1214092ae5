"""Attack, exchange and rising garbage, each alone."""

from game.api import ToppedOut
from game.components.drop.events import LockScored
from game.components.versus import Attacked, Cancelled, Firepower, GarbageArrived, GarbageSent, Incoming
from game.rules.drop.attack import Batch
from game.testing import rig

QUIET_LOCK = LockScored(lines=0, points=0)


def with_garbage(*batches, systems=("garbage",), **scenario):
    game = rig(*systems, mode="versus", **scenario)
    game.one(Incoming).batches += batches
    return game


def test_a_back_to_back_t_spin_double_attacks_with_five_and_a_single_with_none():
    game = rig("attack", mode="versus")
    game.emit(LockScored(2, 0, "full", back_to_back=True), LockScored(1, 0)).step()
    assert game.events(Attacked) == [Attacked(5)]


def test_an_attack_cancels_what_waits_and_the_rest_is_sent():
    game = rig("exchange", mode="versus").emit(GarbageArrived(1), GarbageArrived(2), Attacked(4)).step()
    assert game.events(Cancelled) + game.events(GarbageSent) == [Cancelled(3), GarbageSent(1)]
    assert game.world.take_sent() == [GarbageArrived(1)]
    assert (game.one(Incoming).rows, game.one(Firepower)) == (0, Firepower(made=4, sent=1))


def test_a_small_attack_cancels_the_oldest_rows_and_sends_nothing():
    game = rig("exchange", mode="versus").emit(GarbageArrived(3), GarbageArrived(4), Attacked(2)).step()
    assert [batch.rows for batch in game.one(Incoming).batches] == [1, 4]
    assert game.world.take_sent() == []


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
