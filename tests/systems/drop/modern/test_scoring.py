import pytest

from game.api import Award, PieceLocked, RowsCleared
from game.components.drop.events import LevelReached
from game.components.drop.modern_events import Spun

LOCKED = PieceLocked("T", (), (), 0)


def scored(modern, pieces, board=("X.........",), **scenario):
    """Plays locks such as "2 full:1 0" through the scoring and the count of lines."""
    game = modern("scoring", "progress", board=board, **scenario)
    for word in pieces.split():
        spin, _, lines = word.rpartition(":")
        clear = [RowsCleared(tuple(range(int(lines))))] * (lines != "0")
        game.emit(*[Spun(spin)] * bool(spin), LOCKED, *clear).step()
    return game


def points(game):
    return [lock["points"] for lock in game.locks]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ("1 0 2 0 3 0 4", [100, 0, 300, 0, 500, 0, 800]),
        ("mini:0 mini:1 0 1 0 mini:2", [100, 200, 0, 100, 0, 400]),
        ("full:0 full:1 0 1 0 full:2 0 1 0 full:3", [400, 800, 0, 100, 0, 1200, 0, 100, 0, 1600]),
        ("1 1 1 0 1", [100, 150, 200, 0, 100]),
        ("4 0 4", [800, 0, 1200]),
        ("4 4", [800, 1250]),
        ("mini:1 0 mini:1", [200, 0, 300]),
        ("4 full:0 full:2", [800, 400, 1800]),
        ("full:0 4", [400, 800]),
        ("4 0 1 0 4", [800, 0, 100, 0, 800]),
    ],
)
def test_clears_spins_combos_and_back_to_back(modern, pieces, expected):
    assert points(scored(modern, pieces)) == expected


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [("1", [900]), ("2", [1500]), ("3", [2300]), ("4 0 4", [2800, 0, 4400]), ("4 0 full:2", [2800, 0, 3000])],
)
def test_a_perfect_clear_adds_its_bonus(modern, pieces, expected):
    assert points(scored(modern, pieces, board=())) == expected


def test_a_clear_pays_at_the_level_from_before_it(modern):
    game = scored(modern, "2 1", lines=18)
    assert (points(game), game.events(LevelReached)) == ([600, 450], [LevelReached(3)])


def test_drops_and_awards_are_not_multiplied(modern):
    assert modern(lines=30, script="soft soft hard").emit(Award(7)).step().score == 2 + 2 * 17 + 7


def test_a_clear_with_no_lock_pays_plainly_and_leaves_the_streaks(modern):
    game = scored(modern, "4").emit(RowsCleared((19,))).step().emit(LOCKED, RowsCleared((0, 1, 2, 3))).step()
    assert (game.score, game.lines) == (800 + 100 + 1250, 9)
