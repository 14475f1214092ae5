from pathlib import Path

from game.testing import rig

MOD = Path(__file__).with_name("my_game.py")


def test_the_system_alone_takes_only_the_next_number():
    game = rig("pick", game="my_game", mods=MOD)
    first, second, *rest = game.left
    game.press("pick", *second).press("pick", *first)
    assert (game.left, game.misses) == ([second, *rest], 1)


def test_a_click_on_each_number_in_order_darkens_it_and_wins():
    game = rig(game="my_game", mods=MOD)
    for col, row in game.left:
        x, y = col * 120 + 20, row * 120 + 60  # In the view's units.
        assert game.picture().getpixel((x, y))[:3] == (0xF7, 0xD8, 0x42)
        assert game.click(x, y).picture().getpixel((x, y))[:3] == (0x23, 0x26, 0x3D)
    assert (game.won, game.score) == (True, 160)
