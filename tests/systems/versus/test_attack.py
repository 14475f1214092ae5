from game.components.drop.events import LockScored
from game.components.versus import Attacked
from game.testing import rig


def test_a_back_to_back_t_spin_double_attacks_with_five_and_a_single_with_none():
    game = rig("attack", mode="versus")
    game.emit(LockScored(2, 0, "full", back_to_back=True), LockScored(1, 0)).step()
    assert game.events(Attacked) == [Attacked(5)]
