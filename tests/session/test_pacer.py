import pytest

from game.session.pacer import Pacer


@pytest.mark.parametrize("hertz", [20, 40, 60, 75, 144])
@pytest.mark.parametrize("urgent", [False, True])
def test_game_speed_does_not_depend_on_the_frame_rate(hertz, urgent):
    pacer = Pacer()
    assert abs(sum(pacer.ticks(1 / hertz, urgent=urgent) for _ in range(10 * hertz)) - 600) <= 1


def test_a_stall_brings_no_burst():
    pacer = Pacer()
    assert [pacer.ticks(seconds) for seconds in (5, 1 / 60, 1 / 60)] == [1, 1, 1]


def test_jitter_does_not_skip_or_double_ticks():
    pacer = Pacer()
    assert {pacer.ticks(1 / 60 + jitter) for jitter in (-0.002, 0.002) * 50} == {1}


def test_a_press_borrows_a_tick_so_that_it_shows_at_once():
    assert (Pacer().ticks(0.001), Pacer().ticks(0.001, urgent=True)) == (0, 1)
