import pytest

from game.api import Descend, Landed, Rotate, Shift, Timeline
from game.components.drop.events import Move
from game.components.drop.modern_events import Swap
from game.testing import rig


def shifts_by_tick(game, script, ticks):
    """The columns asked for in each tick that asks for any, where the script's last tick is 0."""
    found = {}
    for tick in range(ticks + 1):
        game.step() if tick else game.play(script)
        if columns := sum(event.columns for event in game.world.emitted if isinstance(event, Shift)):
            found[tick] = columns
    return found


def left_edge(game):
    return min(col for col, _ in game.piece)


def test_each_action_becomes_its_request_in_the_order_pressed(modern):
    game = modern("input", script="left,ccw,flip,cw,soft,right")
    assert game.events(Move) == [Shift(-1), Rotate(-1), Rotate(2), Rotate(1), Descend(1, "soft"), Shift(1)]


def test_a_held_direction_moves_at_once_then_after_das_then_every_arr(modern):
    assert shifts_by_tick(modern("input"), "+right", 14) == {0: 1, 10: 1, 12: 1, 14: 1}


@pytest.mark.parametrize("arr", [1, 5, 10, 25, 40])
def test_a_repeat_rate_finer_than_a_tick_is_exact_over_a_second(modern, arr):
    game = modern("input", handling={"das": 100, "arr": arr})
    assert sum(shifts_by_tick(game, "+right", 66).values()) == 2 + 1000 // arr


def test_the_newer_direction_wins_and_hands_back_on_release(modern):
    game = modern("input", script="+left wait:20")
    assert shifts_by_tick(game, "+right", 5) == {0: 1}
    assert shifts_by_tick(game, "-right", 4) == {0: -1, 2: -1, 4: -1}


def test_left_resumes_its_repeat_after_right_is_tapped(modern):
    game = modern("input", script="+left wait:10 right")
    assert shifts_by_tick(game, "wait:1", 2) == {0: -1, 2: -1}


def test_with_recharge_the_older_direction_waits_again(modern):
    game = modern("input", handling={"recharge": True}, script="+left wait:20 +right")
    assert shifts_by_tick(game, "-right", 10) == {10: -1}


def test_turns_hold_and_hard_drop_never_repeat(modern):
    game = modern("input", script="+hold +cw +hard wait:100")
    assert (len(game.events(Move)), len(game.events(Swap))) == (2, 1)


def test_half_turns_can_be_switched_off(modern):
    assert modern("input", rules={"half_turns": False}, script="flip").events(Move) == []


def test_arr_zero_slides_to_the_wall_as_das_ends(modern):
    game = modern(handling={"das": 100, "arr": 0}, script="+left wait:5")
    assert left_edge(game) == 2
    assert left_edge(game.step()) == 0


def test_arr_zero_slides_again_in_the_tick_of_a_turn(modern):
    game = modern(queue="I", handling={"arr": 0}, script="+left wait:10 cw")
    assert {col for col, _ in game.piece} == {0}


def test_arr_zero_tucks_in_the_tick_of_a_fall(modern):
    board = ["XXX......."] * 18 + [".........."] * 2
    game = modern(
        queue="O", board=board, handling={"arr": 0, "sdf": 20}, script="+left wait:10 +soft wait:17"
    )
    assert left_edge(game) == 3
    assert left_edge(game.step()) == 0


def test_the_charge_survives_a_lock(modern):
    game = modern(queue="OO", handling={"arr": 0}, script="+left wait:10 hard hard")
    assert game.board == ["OO........"] * 4


def test_das_charges_during_the_countdown_and_nothing_moves(modern):
    game = modern(countdown=30, handling={"arr": 0}, script="+left hard wait:28")
    assert (left_edge(game), game.locks) == (3, [])
    assert left_edge(game.step()) == 0


@pytest.mark.parametrize("press", ["hard", "hold"])
def test_das_cut_delay_pauses_the_repeat_for_a_new_piece(modern, press):
    game = modern(handling={"arr": 0, "dcd": 50}, script=f"+left wait:20 {press} wait:2")
    assert left_edge(game) == 3
    assert left_edge(game.step()) == 0


def test_das_cut_delay_pauses_the_repeat_after_a_turn(modern):
    game = modern(queue="I", handling={"arr": 0, "dcd": 50}, script="+left wait:20 cw wait:2")
    assert left_edge(game) == 2
    assert left_edge(game.step()) == 0


def test_commands_after_a_hard_drop_wait_for_the_next_piece(modern):
    game = modern(queue="OO", script="hard,left")
    assert (game.board, left_edge(game)) == (["....OO...."] * 2, 4)
    assert left_edge(game.step()) == 3


def test_hard_drop_is_ignored_for_seven_ticks_after_a_piece_locks_by_itself(modern):
    game = modern("input", handling={"guard": 116.7}).emit(Landed("timer")).play("hard " * 7)
    assert game.events(Descend) == []
    assert len(game.play("hard").events(Descend)) == 1


def test_the_guard_is_off_unless_asked_for_and_never_follows_a_hard_drop(modern):
    assert len(modern(queue="TOI", script="floor wait:30 hard").locks) == 2
    assert len(modern(handling={"guard": 500}, script="hard hard").locks) == 2


def test_dcd_holds_back_a_repeat_that_has_not_begun_except_under_the_first_rules():
    keys = {
        "queue": "OO",
        "handling": {"das": 150, "arr": 0, "dcd": 200},
        "script": "+right wait:6 hard wait:4",
    }
    game = rig(mode="custom", rules={"gravity": "none"}, **keys)
    assert min(game.piece)[0] == 4 and min(game.step(9).piece)[0] == 8
    released = Timeline.played(game.registry.blueprint(game.world.scenario, 1))
    assert min(released.match.result()["piece"])[0] == 8


def test_dcd_holds_it_back_after_a_turn_too():
    game = rig(mode="custom", queue="O", handling={"das": 150, "arr": 0, "dcd": 200})
    assert min(game.play("+right wait:6 cw wait:11").piece)[0] == 5 and min(game.step().piece)[0] == 8


@pytest.mark.parametrize(
    ("debounce", "script", "pieces"),
    [
        (0, "hard hard", 2),
        (50, "hard,hard wait:5", 1),
        (50, "hard wait:1 hard", 1),
        (50, "hard wait:2 hard", 2),
    ],
)
def test_a_bounce_drops_one_piece(debounce, script, pieces):
    assert rig(mode="custom", handling={"debounce": debounce}, script=script).pieces == pieces
