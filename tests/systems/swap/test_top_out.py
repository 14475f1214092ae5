import pytest

from game.components.swap.events import Alarm
from game.components.swap.state import Grace, Rise


@pytest.mark.parametrize(("difficulty", "grace"), [("easy", 90), ("normal", 60), ("hard", 30)])
def test_the_game_ends_when_the_grace_is_spent(pals, tower, difficulty, grace):
    game = pals("top_out", mode="endless", board=tower(12), rules={"difficulty": difficulty}).step(grace - 1)
    assert not game.over
    assert (game.step().over, game.won) == (True, False)


def test_raise_does_nothing_at_the_top(pals, tower):
    game = pals(mode="endless", board=tower(12), script="+raise wait:25")
    assert (game.over, game.board, game.score, game.one(Rise).steps) == (False, tower(12), 0, 0)


@pytest.mark.parametrize("gap", [0, 1, 3, 5])
def test_endless_swapping_at_the_top_still_loses(pals, tower, gap):
    assert pals(mode="endless", board=tower(12), script=f"swap:0:5 wait:{gap} " * 100).over


def test_so_does_swapping_all_over_the_board(pals):
    tour = "".join(f"swap:{column}:{row} wait:2 " for row in range(12) for column in range(5))
    assert pals(mode="endless", board=["XXXXXX"] * 12, script=tour * 2).over


def test_grace_refills_once_the_top_row_is_clear(pals, tower):
    game = pals(mode="endless", board=["R.....", *tower(12)[1:]], script="wait:40 swap:0:0")
    assert game.one(Grace).ticks < 25
    assert game.play("wait:1 swap:1:0 settle").one(Grace).ticks == 60


def test_the_alarm_sounds_from_the_tenth_row(pals, tower):
    assert pals("danger", mode="endless", board=tower(9)).step(61).events(Alarm) == []
    assert pals("danger", mode="endless", board=tower(10)).step(61).events(Alarm) == [Alarm(False)] * 2
