from game.api import Descend, Rotate, Shift
from game.testing import rig


def shift_ticks(script, ticks):
    """For each tick from the script's last word on, the columns asked for."""
    *before, last = script.split()
    game = rig("input", script=" ".join(before))
    asked = {}
    for tick in range(ticks):
        seen = len(game.events(Shift))
        game.play(last if tick == 0 else "wait:1")
        if columns := sum(shift.columns for shift in game.events(Shift)[seen:]):
            asked[tick] = columns
    return asked


def test_a_tap_within_one_tick_is_not_lost():
    assert rig("input").play("left cw").events(Shift | Rotate) == [Shift(-1), Rotate(1)]


def test_a_held_direction_repeats_after_170_ms_then_every_50():
    assert shift_ticks("+left", 21) == {0: -1, 11: -1, 14: -1, 17: -1, 20: -1}


def test_soft_drop_repeats_every_50_ms():
    assert rig("input").play("+soft wait:9").events(Descend) == [Descend(1, "soft")] * 4


def test_rotation_and_hard_drop_never_repeat():
    game = rig("input").play("+cw,+hard wait:60")
    assert (len(game.events(Rotate)), len(game.events(Descend))) == (1, 1)


def test_the_newer_direction_wins():
    assert set(shift_ticks("+left wait:20 +right", 30).values()) == {1}


def test_left_resumes_its_repeat_after_a_tap_of_right():
    assert list(shift_ticks("+left wait:20 right wait:1", 9).values()) == [-1, -1, -1]


def test_a_release_stops_the_repeat():
    assert shift_ticks("+left wait:20 -left", 30) == {}


def test_commands_after_a_hard_drop_wait_for_the_next_piece():
    game = rig("input").play("hard,left")
    assert game.events(Shift) == []
    assert game.step().events(Shift) == [Shift(-1)]
