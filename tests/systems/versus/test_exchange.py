from game.components.versus import Attacked, Cancelled, GarbageArrived, GarbageSent, Incoming
from game.testing import rig


def test_an_attack_cancels_what_waits_and_the_rest_is_sent():
    game = rig("exchange", mode="versus").emit(GarbageArrived(1), GarbageArrived(2), Attacked(4)).step()
    assert game.events(Cancelled) + game.events(GarbageSent) == [Cancelled(3), GarbageSent(1)]
    assert game.one(Incoming).rows == 0


def test_a_small_attack_cancels_the_oldest_rows_and_sends_nothing():
    game = rig("exchange", mode="versus").emit(GarbageArrived(3), GarbageArrived(4), Attacked(2)).step()
    assert [batch.rows for batch in game.one(Incoming).batches] == [1, 4]
    assert game.events(GarbageSent) == []
