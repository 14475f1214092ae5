"""Mods in a running program."""

import pytest

from game.engine.faults import ModFault
from tests.support.driver import Driver

ONE_ROW = {"game": "drop", "queue": "OT", "board": ["XXXX..XXXX"]}


def score(driver):
    return driver.session.timeline.match.result()["score"]


@pytest.fixture
def watching(write, jackpot):
    driver = Driver(mods=(str(write("prize.py", jackpot)),), watch=True)
    driver.app.play(ONE_ROW)
    return driver.keys("SPACE").frames(3)


def test_saving_replays_the_game_under_the_new_code_paused_at_the_same_tick(watching, write, jackpot):
    watching.keys("P")
    tick = watching.session.timeline.now
    write("prize.py", jackpot.replace("50", "5000"))
    watching.frames(20)
    assert (score(watching), watching.session.timeline.now, watching.session.paused) == (5136, tick, True)


@pytest.mark.parametrize("mistake", ["50 *", "1 / 0"])
def test_a_mistake_shows_on_screen_and_the_old_code_stays(watching, write, jackpot, mistake):
    write("prize.py", jackpot.replace("50 * len(cleared.rows)", mistake))
    watching.frames(20)
    assert watching.shows("line 7")
    assert score(watching) == 186
    write("prize.py", jackpot.replace("50", "6"))
    watching.frames(20)
    assert (score(watching), watching.shows("line 7")) == (142, False)


def test_a_file_dropped_into_the_mods_folder_joins_the_running_game(watching, write, jackpot):
    write("home/mods/second.py", jackpot.replace('"jackpot"', '"second"'))
    assert score(watching.frames(20)) == 236


def test_a_mod_that_raises_pauses_the_game_which_can_go_on_without_it(write, jackpot):
    driver = Driver(mods=(str(write("bad.py", jackpot.replace("50 *", "1 / 0 *"))),))
    driver.app.play(ONE_ROW)
    screen = driver.top
    driver.keys("LEFT", "RIGHT", "SPACE")
    assert isinstance(screen.session.fault, ModFault)
    assert driver.frames().shows("line 7: mod 'bad' failed: ZeroDivisionError")
    driver.keys("ENTER", "P", "SPACE")
    assert (driver.top, screen.session.fault, score(driver)) == (screen, None, 136)


def test_a_mod_shows_things_and_gets_a_key_with_components_alone():
    driver = Driver(mods=("rising_floor", "invisible"))
    driver.app.play(ONE_ROW)
    screen = driver.top
    driver.keys("V")
    assert driver.shows("FLOOR 8.0s")
    assert driver.shows("V PEEK")
    assert "peek" in screen.session.timeline.as_script()


def test_the_inspector_lists_owners_counts_and_events_and_steps_one_tick():
    driver = Driver(mods=("bombs",))
    driver.app.play(ONE_ROW)
    screen = driver.top
    driver.keys("F3", "LEFT")
    for words in ("gravity [core]", "blast [bombs]", "LockedCell 8", "Shifted(-1)"):
        assert driver.shows(words)
    tick = screen.session.timeline.now
    driver.keys("F4", "F4").frames(5)
    assert screen.session.timeline.now == tick + 2


def test_a_mods_own_game_is_playable():
    driver = Driver(mods=("snake",))
    driver.app.play({"game": "snake"})
    assert driver.frames(80).shows("SCORE 10")
