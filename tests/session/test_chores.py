from itertools import count

import pytest

from game.session.chores import Chore, work_for


@pytest.fixture(autouse=True)
def a_second_passes_at_each_look_at_the_clock(monkeypatch):
    monkeypatch.setattr("game.session.chores.time.perf_counter", count().__next__)


def test_a_step_is_taken_even_with_no_time():
    assert work_for(0, lambda: True)
    assert not work_for(0, lambda: False)


def test_a_chore_stops_when_its_time_is_up_and_carries_on_from_there():
    chore = Chore(range(0, 50, 10))
    assert (chore.work_for(2), chore.reached) == (False, 20)
    assert (chore.work_for(9), chore.reached) == (True, 40)
