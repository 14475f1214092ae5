import pytest

from game.api import BadInput
from game.components.swap.state import Swaps


def test_it_starts_on_the_middle_pair_of_the_seventh_row(pals):
    assert pals("cursor").cursor == [2, 5]


@pytest.mark.parametrize(
    ("script", "cell"),
    [
        ("left", [1, 5]),
        ("left,left,up", [0, 4]),
        ("+down wait:9", [2, 6]),
        ("+down wait:10", [2, 7]),
        ("+down wait:12", [2, 9]),
        ("+down wait:9 -down,+down wait:9", [2, 7]),
        ("+right,+left,+down,+up", [2, 4]),
        ("+down +left", [2, 6]),
        ("+down +left -down", [1, 6]),
        ("+down +left -down,-left", [2, 6]),
        ("+right wait:60", [4, 5]),
        ("+left wait:60", [0, 5]),
        ("+down wait:60", [2, 11]),
        ("point:4:9", [4, 9]),
    ],
)
def test_moves_repeats_and_priorities(pals, script, cell):
    assert pals("cursor", script=script).cursor == cell


def test_it_reaches_the_top_row_in_a_puzzle(pals):
    assert pals(script="+up wait:30").cursor == [2, 0]


def test_the_top_row_is_out_of_reach_between_whole_rows(pals):
    game = pals(mode="endless", script="+up wait:30")
    assert game.cursor == [2, 0]
    assert game.step(60).cursor == [2, 1]


def test_commands_in_one_tick_keep_their_order(pals):
    assert pals("cursor", script="swap,left,swap").one(Swaps).waiting == [(2, 5, 0), (1, 5, 0)]


def test_a_countdown_allows_moves_but_not_swaps(pals):
    game = pals(board=["RG...."], countdown=10, script="swap:0:11 right wait:20")
    assert (game.board, game.cursor) == (["RG...."], [1, 11])


@pytest.mark.parametrize("word", ["swap:5:11", "swap:0:12", "point:-1:3"])
def test_a_cell_off_the_board_is_refused(pals, word):
    with pytest.raises(BadInput, match="column from 0 to 4"):
        pals(script=word)
