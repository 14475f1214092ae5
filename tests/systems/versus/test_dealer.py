from game.api import RoundSetUp
from game.testing import rig


def test_the_dealer_gives_a_round_the_same_pieces_whatever_came_before():
    def dealt(number, queue):
        return rig("dealer", mode="versus", queue=queue).emit(RoundSetUp(number)).step().next

    assert dealt(2, "") == dealt(2, "SSSSSSSSSSSS") != dealt(3, "")
