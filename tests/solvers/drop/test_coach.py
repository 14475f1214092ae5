import pytest

from game.solvers.drop.coach import Mistake, Turn, advise, costliest, describe, review, reviewer
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import FULL, Placement, guideline
from game.solvers.slices import finish

RULES = guideline()
COACH = reviewer(RULES)


def turn(picture, queue, spin=0, **more):
    """The piece is drawn with `#` where it was played."""
    rows = picture.split("/")
    board = RULES.grid.parse([row.replace("#", ".") for row in rows])
    cells = RULES.grid.parse([row.replace("X", ".") for row in rows])
    return Turn(1, 0, 1, Position(board, queue, **more), Placement(queue[0], cells, spin))


@pytest.mark.parametrize(
    ("picture", "queue", "reason"),
    [
        ("##......../##......../X.XXXXX.../XXXXXXXXX.", "OLJ", "Made a hole"),
        (".#......../###......./XXXX....../XXX...XXXX/XXXX.XXXXX", "TO", "Missed a T-spin"),
        ("####....../XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./X.XXXXXXXX", "I", "Missed a quad"),
        ("####....../XXXXXX....", "IOL", "Missed a perfect clear"),
        ("....##..../XXXX##..../XXX...XXXX/XXXX.XXXXX", "OJT", "Blocked a T-spin slot"),
    ],
)
def test_a_costly_move_gets_a_plain_reason(picture, queue, reason):
    played = turn(picture, queue, can_hold=False)
    mistake = finish(review(COACH, played))
    assert mistake.reason == reason
    assert mistake.better != played.played


def test_a_good_move_is_not_marked():
    played = turn("XXXX....../XXX###XXXX/XXXX#XXXXX", "TOL", FULL)
    assert finish(review(COACH, played)) is None
    assert describe(RULES, played.position, played.played) == "T-spin double"


def test_advice_prefers_a_perfect_clear():
    advice = finish(advise(COACH, Position(RULES.grid.parse(["XXXX......"] * 2), "OOOT")))
    assert [each.piece for each in advice.perfect_clear] == ["O", "O", "O"]
    assert advice.placement == advice.perfect_clear[0]


def test_without_one_advice_is_the_best_placement():
    advice = finish(advise(COACH, Position(RULES.grid.parse(["XXXXXXXXX."] * 9), "I")))
    assert not advice.perfect_clear
    assert {x for x, _ in RULES.grid.cells(advice.placement.cells)} == {9}


def test_the_costliest_are_kept_in_the_order_played():
    mistakes = [Mistake(Turn(number, 0, 0, None, None), None, number % 10, "") for number in range(20)]
    assert [each.turn.number for each in costliest(mistakes)] == [6, 7, 8, 9, 16, 17, 18, 19]
