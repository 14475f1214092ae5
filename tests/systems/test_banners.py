from game.api import Banner
from game.testing import rig


def test_a_banner_comes_down_when_its_time_is_up():
    game = rig("banners")
    game.create(Banner("HELLO", ticks=3))
    assert game.step(2).all(Banner) == [Banner("HELLO", ticks=1)]
    assert game.step().all(Banner) == []
