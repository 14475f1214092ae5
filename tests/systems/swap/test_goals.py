from game.components.swap.garbage import Inbox, Shake
from game.components.swap.state import ClearLine, Rise, StopTime
from game.testing import rig


def test_a_puzzle_is_won_with_its_last_coloured_panel_and_greys_come_to_rest(pals):
    game = pals(board=["X.....", "RR.R.."], moves=1, script="swap:2:11 settle")
    assert (game.won, game.board) == (True, ["X....."])


def test_a_puzzle_is_lost_only_once_everything_is_still(pals):
    game = pals(board=["RR.RG."], moves=1, script="swap:2:11 wait:20")
    assert not game.over
    assert (game.play("settle").over, game.won) == (True, False)


def test_a_limit_of_zero_is_no_limit(pals):
    assert not pals(board=["RG...."], moves=0, script="swap:0:11 settle " * 20).over


def test_a_puzzle_never_rises(pals):
    assert pals(board=["RG...."], script="+raise wait:2000").board == ["RG...."]


def test_the_clear_line_enters_beneath_its_row(pals):
    game = pals("raise", "raised_row", mode="stage", board=[], script="+raise wait:79")
    assert (len(game.board), game.one(ClearLine).row(game.one(Rise))) == (5, 12)


def test_a_stage_is_won_when_nothing_is_above_the_line(pals):
    game = pals(mode="stage", board=["RRR...", "XXXXXX"])
    game.one(Rise).rows = game.one(ClearLine).beneath + 1
    assert not game.step(30).over
    assert game.step(2).won


def test_an_empty_board_wins_nothing_before_the_line_is_in(pals):
    assert not pals("clear_line", mode="stage", board=[]).step(5).over


def test_time_attack_lasts_two_minutes(pals):
    game = pals("time_limit", mode="time").step(7199)
    assert not game.over
    assert game.step().won


def test_a_chain_puzzle_is_lost_when_the_board_rests_after_a_match(pals):
    keys = {"board": [".G....", "RR.R..", "XXXXGG"], "rules": {"one_chain": True}}
    assert not pals(**keys, script="swap:4:11 settle").over
    game = pals(**keys, script="swap:2:10 settle")
    assert (game.over, game.won) == (True, False)


def test_grey_panels_need_not_be_cleared(pals):
    assert not pals("puzzle", board=["XR...."]).step().over
    assert pals("puzzle", board=["XX...."]).step().won


def test_only_puzzles_allow_undo():
    modes = ("endless", "time", "stage", "puzzle")
    assert [mode for mode in modes if rig(game="swap", mode=mode).world.mode.practice] == ["puzzle"]


def test_two_plain_matches_are_no_chain_though_they_were_under_the_first_rules(pals):
    keys = {"board": ["GXGGXX", "CXCCXX"], "script": "swap:0:10 wait:9 swap:0:11 settle"}
    assert not pals(**keys, rules={"one_chain": True}).won
    assert pals(**keys, rules={"one_chain": True, "any_matches": True}).won


CLEAR = {"mode": "clear", "board": ["######", "RR.RGY"], "garbage": [{"column": 0, "row": 10, "width": 6}]}


def test_a_clear_puzzle_is_buried_to_the_top_and_waits_for_its_first_swap(pals):
    game = pals(**CLEAR, stop=50, shake=20).step(600)
    assert (game.board[:11], len(game.one(Inbox).waiting), game.over) == (["######"] * 11, 12, False)
    game.play("swap:4:11 wait:1")
    assert (game.one(StopTime).ticks, game.one(Shake).ticks) == (50, 20)
    assert not game.step(50 + 55).over
    assert (game.step(10).over, game.won) == (True, False)


def test_a_clear_puzzle_is_won_on_the_tick_that_every_block_is_hit(pals):
    game = pals(**CLEAR, script="swap:2:11 wait:4")
    assert (game.over, game.step().won) == (False, True)


def test_a_clear_puzzle_is_lost_with_its_swaps_and_cannot_be_raised(pals):
    game = pals(**CLEAR, moves=1, stop=600, script="swap:4:11 settle wait:1")
    assert (game.over, game.won, "raise" in game.world.actions) == (True, False, False)
