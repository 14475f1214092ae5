from game.api import Award
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, SERVED


def test_scoring_pays_beans_and_awards():
    assert rig("scoring", **CAFE).emit(SERVED, Award(7)).step().score == 47
