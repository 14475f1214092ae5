import pytest

from game.api import BadInput
from game.components.swap.state import ClearLine, Pace
from game.rules.swap.tables import Timing
from game.testing import rig


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": ["RRR"]}, "board[0]: 'RRR' has 3 cells, not 6"),
        ({"board": ["......", "RRZ..."]}, "board[1]: unknown panel 'Z'"),
        ({"board": ["R....."] * 13}, "has 13 rows"),
        ({"moves": -1}, "moves"),
        ({"timing": {"hover": 0}}, "timing.hover"),
        ({"timing": {"hovr": 3}}, "did you mean 'hover'"),
        ({"mode": "stage", "stage": 31}, "stage: there is no stage 31"),
        ({"mode": "puzzle", "puzzle": 31}, "there is no puzzle 31"),
        ({"cursor": [5, 0]}, "cursor: the cursor's left cell"),
        ({"rules": {"difficulty": "hrad"}}, "did you mean 'hard'"),
        ({"script": "wait:1 swap:5:11"}, "script, word 2"),
    ],
)
def test_bad_keys_are_named(blockdrop, keys, message):
    outcome = blockdrop("sim", "-", stdin={"game": "swap", **keys})
    assert outcome.status == 2
    assert message in outcome.err


def test_a_board_with_no_mode_is_a_puzzle_in_any_letter_case():
    assert rig(game="swap", board=["rr.r.."], script="swap:2:11 settle").won


def test_only_puzzles_are_solved(blockdrop):
    assert "only a puzzle" in blockdrop("solve", "-", stdin={"game": "swap", "mode": "endless"}).err


def test_timings_replace_the_difficultys_one_by_one():
    game = rig(game="swap", timing={"pop": 2}, rules={"difficulty": "hard"})
    assert game.one(Pace).timing == Timing(6, 22, 15, 2, 16)


@pytest.mark.parametrize(
    ("mode", "difficulty", "colors"), [("endless", "easy", 5), ("endless", "normal", 6), ("time", "easy", 6)]
)
def test_only_easy_endless_has_five_colours(mode, difficulty, colors):
    assert rig(game="swap", mode=mode, rules={"difficulty": difficulty}).one(Pace).colors == colors


def test_a_goal_replaces_the_stages():
    game = rig(game="swap", mode="stage", stage=77, goal={"speed": 9, "line": 2})
    assert (game.speed, game.one(ClearLine).beneath) == (9, 2)


def test_an_underscore_is_an_empty_cell():
    assert rig(game="swap", board=["R_G__ _"]).board == ["R.G..."]


@pytest.mark.parametrize(
    ("keys", "mode"), [({"puzzle": 7}, "puzzle"), ({"puzzle": 1}, "puzzle"), ({"stage": 1}, "stage")]
)
def test_a_number_names_its_mode(keys, mode):
    assert rig(game="swap", **keys).world.mode.name == mode


BAR = {"column": 0, "row": 10, "width": 3, "height": 1, "shock": False}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"garbage": []}, r"garbage: no block covers the # of board\[0\], at column 0, row 10"),
        ({"garbage": [BAR, BAR]}, r"garbage\[1\]: overlaps garbage\[0\] at column 0, row 10"),
        ({"garbage": [BAR | {"width": 4}]}, r"garbage\[0\]: covers column 3, row 10, which is not #"),
        ({"garbage": [BAR | {"column": 4}]}, r"garbage\[0\]: is 3 wide from column 4"),
        ({"garbage": [BAR | {"height": 3}]}, r"garbage\[0\]: is 3 high from row 10"),
        ({"garbage": [BAR | {"width": 0}]}, r"garbage\[0\].width"),
        ({"garbage": [BAR | {"colum": 0}]}, "did you mean 'column'"),
        ({"garbage": [BAR], "reveal": "RG?"}, r"reveal, letter 3: unknown panel '\?'"),
        ({"garbage": [BAR], "reveal": "R" * 6001}, "reveal"),
    ],
)
def test_bad_garbage_or_reveal_is_named_with_its_place(keys, message):
    with pytest.raises(BadInput, match=message):
        rig(game="swap", board=["###...", "RGB..."], **keys)
