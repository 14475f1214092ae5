import pytest

from game.components.swap.events import Popped


@pytest.mark.parametrize(
    ("board", "sizes"),
    [
        (["RRR..."], [3]),
        (["R.....", "R.....", "R....."], [3]),
        (["RRRRR."], [5]),
        (["R.....", "R.....", "RRR..."], [5]),
        (["RRRGGG"], [6]),
        (["RR.R.."], []),
        (["..R...", ".RG...", "RGB..."], []),
        (["XXXR.."], []),
        (["!!!OOO"], [6]),
    ],
)
def test_what_lines_up_in_one_tick_is_one_group(pals, board, sizes):
    assert [match["size"] for match in pals("matching", board=board).step(3).matches] == sizes


def test_panels_pop_in_reading_order_and_empty_together(pals):
    board = ["R.....", "R.....", "RRRG.."]
    game = pals("matching", "clearing", board=board).step(20)
    assert game.events(Popped) == []
    assert len(game.step().events(Popped)) == 1
    assert game.step(19).board == board
    assert game.step().board == ["...G.."]
    assert [pop.cell for pop in game.events(Popped)] == [(0, 9), (0, 10), (0, 11), (1, 11), (2, 11)]
