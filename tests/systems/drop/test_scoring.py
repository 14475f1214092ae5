import pytest

from game.api import Award, Descended, RowsCleared
from game.testing import rig


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 500), (4, 800), (5, 1200)])
def test_a_clear_pays_by_its_size_times_the_level(rows, points):
    game = rig("scoring", lines=20).emit(RowsCleared(tuple(range(rows)))).step()
    assert game.score == 3 * points


def test_the_level_from_before_the_clear_counts():
    game = rig("scoring", "progress", lines=9).emit(RowsCleared((19,))).step()
    assert (game.score, game.level) == (100, 2)


@pytest.mark.parametrize(("cause", "points"), [("gravity", 0), ("soft", 7), ("hard", 14)])
def test_drops_pay_by_the_row_at_any_level(cause, points):
    assert rig("scoring", lines=50).emit(Descended(7, cause, pose=None)).step().score == points


def test_an_award_is_added_once_and_not_multiplied():
    assert rig("scoring", lines=50).emit(Award(42)).step(3).score == 42


# fmt: off

def test_two_rows_score_300_and_the_stack_falls():
    game = rig("line_clear", "scoring", board=["T.........",
                                               "IIIIJJJLLL",
                                               "SSZZOOIIII"])
    game.step()
    assert game.board == ["T........."]
    assert game.score == 300
