import pytest

from game.components.swap.events import Emptied, Matched, RowEntered
from game.components.swap.state import Rise, StopTime, Swaps

BOARD = ["XXXXXX"]


def test_a_row_takes_the_speeds_number_of_ticks_and_lifts_the_cursor(pals):
    game = pals("rise", "new_row", mode="endless", board=BOARD, rules={"speed": 30}).step(137)
    assert (len(game.board), game.one(Rise).steps) == (1, 15)
    assert (len(game.step().board), game.cursor) == (2, [2, 4])
    assert len(game.step(138 * 3).board) == 5


def test_a_tap_on_raise_finishes_the_row_and_scores_one(pals):
    game = pals(mode="endless", board=BOARD, script="raise wait:14")
    assert len(game.board) == 1
    assert (len(game.step().board), game.score) == (2, 1)
    assert len(game.step(40).board) == 2


def test_holding_raise_brings_row_after_row(pals):
    assert len(pals("raise", "raised_row", mode="endless", board=BOARD, script="+raise wait:47").board) == 4


def test_a_raise_during_a_clear_is_dropped(pals):
    assert pals(mode="endless", board=["RRRXXX"], script="wait:5 raise wait:50").events(RowEntered) == []


def test_a_match_cancels_a_raise(pals):
    game = pals("raise", mode="endless", board=BOARD, script="raise wait:3").emit(Matched(3, 1, (0, 0)))
    assert game.step(30).one(Rise).steps == 4


def test_a_swap_pressed_as_a_row_enters_goes_up_with_it(pals):
    game = pals(mode="endless", board=["!OXXXX"], script="raise wait:14 swap:0:11 settle")
    assert game.board[0] == "O!XXXX"


def test_swapping_thin_air_does_not_hold_the_stack(pals):
    game = pals(mode="endless", board=BOARD, rules={"speed": 50}, script="swap:0:1 " * 48)
    assert len(game.board) == 2


def test_the_rise_is_locked_while_panels_move(pals):
    game = pals(mode="endless", board=["RRRXXX"], rules={"speed": 50}).step(31)
    assert game.one(Rise).steps == 0
    assert game.step(9).one(Rise).steps > 0


@pytest.mark.parametrize(
    ("difficulty", "size", "chain", "height", "ticks"),
    [
        ("normal", 3, 1, 1, 0),
        ("normal", 4, 1, 1, 120),
        ("normal", 3, 2, 1, 180),
        ("easy", 5, 2, 1, 300),
        ("hard", 4, 1, 12, 240),
        ("hard", 3, 1, 12, 0),
    ],
)
def test_stop_time_awards(pals, tower, difficulty, size, chain, height, ticks):
    game = pals("stop_award", mode="endless", board=tower(height), rules={"difficulty": difficulty})
    assert game.emit(*[Matched(size, chain, (0, 0))] * 2).step().one(StopTime) == StopTime(
        ticks, 15 + 5 * size
    )


def test_stop_time_runs_after_the_clear_and_halts_the_stack(pals):
    game = pals(mode="endless", board=["RRRRXX"], rules={"speed": 50}).step(36)
    assert game.one(StopTime) == StopTime(120, 0)
    assert game.step(119).one(Rise).steps == 0
    assert game.step(4).one(Rise).steps == 1


def test_raising_gives_up_the_stop_time(pals):
    assert pals(mode="endless", board=["RRRRXX"], script="settle wait:3 raise").one(StopTime).ticks == 0


def test_speed_follows_panels_cleared_and_carries_the_surplus(pals):
    game = pals("speed", mode="endless")
    assert game.emit(Emptied(((0, 0),) * 8)).step().speed == 1
    assert game.emit(Emptied(((0, 0),) * 13)).step().speed == 3


def test_a_stage_speeds_up_with_time(pals):
    game = pals("speed", mode="stage").step(900)
    assert (game.speed, game.step().speed) == (1, 2)


def test_the_rise_is_locked_while_anything_moves_and_for_a_tick_after(pals):
    game = pals("rise_lock", mode="endless", board=BOARD)
    game.one(Swaps).queued = (0, 11)
    assert game.step().one(Rise).locked
    game.one(Swaps).queued = None
    assert [game.step().one(Rise).locked for _ in range(2)] == [True, False]


def test_a_locked_stack_takes_no_step(pals):
    game = pals("rise", mode="endless", board=BOARD, rules={"speed": 30})
    assert game.step(69).one(Rise).steps == 8
    game.one(Rise).locked = True
    assert game.step(69).one(Rise).steps == 8


def test_a_queued_swap_goes_up_with_the_stack(pals):
    game = pals("new_row", mode="endless", board=BOARD)
    game.one(Rise).steps, game.one(Swaps).queued = 16, (0, 11)
    assert game.step().events(RowEntered) == [RowEntered()]
    assert (game.board[0], len(game.board), game.one(Swaps).queued) == ("XXXXXX", 2, (0, 10))


def test_stop_time_starts_to_run_once_the_clear_is_over(pals):
    game = pals("stop_time", mode="endless", board=BOARD)
    game.one(StopTime).pre_stop, game.one(StopTime).ticks = 3, 10
    assert game.step(5).one(StopTime) == StopTime(ticks=8, pre_stop=0)
    assert game.step(20).one(StopTime) == StopTime()
