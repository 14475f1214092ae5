import pytest

from game.api import Descend, Landed


def ticks_until_lock(game):
    for ticks in range(1000):
        if game.locks:
            return ticks
        game.step()
    return None


def test_a_resting_piece_lands_half_a_second_after_contact(modern):
    game = modern("collision", "lock_delay").emit(Descend(99)).step(30)
    assert game.events(Landed) == []
    assert game.step().events(Landed) == [Landed("timer")]


@pytest.mark.parametrize("wait", [0, 58, 59, 60])
def test_the_delay_counts_from_contact_wherever_gravity_is(modern, wait):
    assert ticks_until_lock(modern(script=f"wait:{wait} floor")) == 30


def test_the_delay_counts_from_the_gravity_step_that_lands_the_piece(modern):
    assert ticks_until_lock(modern(board=["....X....."] * 18)) == 60 + 30


@pytest.mark.parametrize("move", ["left", "cw", "flip"])
def test_a_shift_or_turn_restarts_the_delay(modern, move):
    assert ticks_until_lock(modern(script=f"floor wait:20 {move}")) == 30


@pytest.mark.parametrize("press", ["left", "soft", "floor", "+soft"])
def test_a_press_that_moves_nothing_does_not(modern, press):
    assert ticks_until_lock(modern(script=f"left left left floor wait:20 {press}")) == 9


def test_the_fifteenth_reset_locks_at_once(modern):
    game = modern(script="floor " + "left right " * 7)
    assert game.locks == []
    assert len(game.play("left").locks) == 1


def test_moves_before_touching_down_are_free(modern):
    assert modern(script="left right " * 20 + "floor left").locks == []


def test_each_auto_repeat_step_uses_a_reset(modern):
    game = modern(queue="O", handling={"arr": 0, "das": 0}, script="floor +left -left,+right")
    assert game.locks == []
    assert len(game.play("-right,+left").locks) == 1


def test_a_new_lowest_row_gives_the_resets_back(modern):
    game = modern(queue="O", board=["XXXXX....."], script="floor " + "left right " * 6 + "right floor")
    assert game.play("right left " * 7).locks == []


def test_sliding_to_and_fro_over_a_gap_runs_out_of_resets(modern):
    game = modern(queue="O", board=["XXXXX..XXX"], script="floor " + "right left " * 8)
    assert game.board == ["....OO....", "....OO....", "XXXXX..XXX"]


def test_a_piece_with_no_resets_left_never_locks_in_the_air(modern):
    game = modern(queue="O", board=["XXXXX..XXX"] * 3, script="floor " + "left right " * 7 + "right wait:40")
    assert game.locks == []


@pytest.mark.parametrize("wait", range(28, 36))
def test_a_guarded_hard_drop_about_when_the_timer_ends_locks_one_piece(modern, wait):
    assert len(modern(handling={"guard": 116.7}, script=f"floor wait:{wait} hard wait:5").locks) == 1


def test_only_time_on_the_ground_counts(modern):
    assert modern("lock_delay").step(100).events(Landed) == []
    game = modern("lock_delay", board=["....X....."] * 19).step(29)
    assert game.events(Landed) == []
    assert game.step().events(Landed) == [Landed("timer")]


def test_in_practice_only_a_hard_drop_locks_unless_there_is_gravity(modern):
    resting = "floor " + "left right " * 20 + "wait:600"
    game = modern(mode="practice", script=resting)
    assert (game.locks, len(game.play("hard").locks)) == ([], 1)
    assert modern(mode="practice", rules={"gravity": "slow"}, script=resting).locks
