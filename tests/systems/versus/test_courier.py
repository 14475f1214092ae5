from game.api import Attacked, GarbageArrived, GarbageSent
from game.components.versus import Firepower
from game.testing import rig


def test_sent_rows_go_to_the_other_world_and_are_counted():
    game = rig("versus_send", mode="versus").emit(Attacked(4), GarbageSent(1)).step()
    assert game.step().at_seat(1).events(GarbageArrived) == [GarbageArrived(1)]
    assert game.one(Firepower) == Firepower(made=4, sent=1)
