from game.components.coffee import CrateMoved
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, drag


def test_a_crate_slides_along_any_free_path():
    game = drag(rig("slide", **CAFE), "C", 2, 0)
    assert game.board == ["A.C#", "A.BB", "...."]
    assert game.events(CrateMoved)[0].path == ((0, 2), (1, 2), (1, 1), (1, 0), (2, 0))


def test_nothing_happens_without_a_free_path_to_somewhere_new():
    game = rig("slide", **CAFE)
    for move in [("A", 3, 1), ("A", 0, 0), ("A", -1, 0), ("C", 3, 0), ("C", 99, 99), ("Z", 1, 1)]:
        drag(game, *move)
    assert game.board == CAFE["board"]
    assert game.events(CrateMoved) == []
