import pytest

from game.api import Descend
from game.testing import rig


def falls(game):
    return sum(request.rows for request in game.events(Descend) if request.cause == "gravity")


def test_the_first_row_comes_after_800_ms():
    game = rig("gravity")
    assert falls(game.step(47)) == 0
    assert falls(game.step()) == 1


@pytest.mark.parametrize(
    ("lines", "interval_ms"), [(0, 800), (10, 730), (90, 170), (100, 100), (110, 80), (900, 80)]
)
def test_the_rate_is_exact_even_between_ticks(lines, interval_ms):
    assert falls(rig("gravity", lines=lines).step(30 * 60)) == 30_000 // interval_ms


def test_a_soft_drop_restarts_the_interval():
    game = rig("gravity").step(40).emit(Descend(1, "soft")).step()
    assert falls(game.step(47)) == 0
    assert falls(game.step()) == 1
