"""Unfinished games on the home screen, and the ways back into them."""

import errno
import json

import pytest

from game.storage import journal
from game.ui.kit.menu_page import Cell
from game.ui.shell import loading
from game.ui.shell.loading import LoadingScreen
from tests.support.driver import Driver


def leave(driver, *keys, **request):
    result = driver.play(**{"game": "drop", "countdown": 0, **request}).keys(*keys).result
    driver.app.back_to()
    return result


def test_home_lists_each_modes_game_with_the_last_played_first(driver):
    results = {mode: leave(driver, "SPACE", mode=mode) for mode in ("classic", "dig", "sprint")}
    again = Driver()
    assert again.shows("CONTINUE 0:00 SPRINT 0:00 DIG") and again.shows("ALL 3")
    assert again.choose(("unfinished", "drop")).choose(Cell(2)).result == results["classic"]
    again.app.back_to()
    assert again.choose(("continue second", "drop")).result == results["sprint"]


def test_a_game_is_forgotten_only_when_asked_twice(driver):
    leave(driver, "SPACE")
    assert driver.keys("DOWN", "DELETE", "ENTER").shows("CONTINUE")
    assert not driver.keys("DELETE", "DOWN", "ENTER").shows("CONTINUE")
    assert driver.top.focus == ("play", "drop") and Driver().app.saves.unfinished.games() == []


def test_each_level_keeps_its_own_game_and_a_set_position_passes_for_none(driver):
    for request in ({"level": 1}, {"level": 2}, {"level": 2, "custom": True}):
        leave(driver, "Z", game="coffee", **request)
    assert driver.shows("SCENARIO") and driver.shows("LEVEL 2") and not driver.shows("CAMPAIGN")
    for level in (1, 2):
        assert driver.app.resume({"game": "coffee", "level": level})
        assert (driver.world.scenario.level, driver.session.marks) == (level, {"continued"})
    assert not driver.app.resume({"game": "coffee", "level": 3})


def test_a_request_for_a_default_value_matches_no_other(driver):
    leave(driver, "LEFT", game="swap", mode="puzzle", puzzle=2)
    assert not driver.app.resume({"game": "swap", "mode": "puzzle", "puzzle": 1})


@pytest.mark.parametrize("game", ["swap", "drop"])
def test_a_continued_game_shows_its_board_and_enter_starts_a_countdown(driver, game):
    leave(driver, "SPACE", game=game)
    driver.choose(("continue", game)).frames(30)
    assert driver.shows("SCORE") and driver.shows("ENTER TO PLAY ON") and not driver.shows("PAUSED")
    assert driver.keys("ENTER").frames(11, 0.25).timeline.now == 2 and driver.shows("SCORE")
    assert driver.frames(2, 0.25).timeline.now > 2


def test_a_long_game_loads_a_slice_a_frame_and_can_be_put_off(driver, monkeypatch):
    monkeypatch.setattr(loading, "SECONDS_PER_FRAME", 0)
    driver.play(game="drop", mode="practice").keys("SPACE").timeline.wait(4000)
    result = driver.result
    driver.app.back_to()
    assert driver.keys("DOWN", "ENTER").frames(6).shows("of 1:06") and isinstance(driver.top, LoadingScreen)
    assert driver.keys("ESCAPE", "ENTER").counted_in().result == result and len(driver.app.pages) == 2


def test_the_mode_last_played_is_two_presses_from_launch(driver):
    driver.play(game="drop", mode="marathon", rules={"goal_lines": 0}, seed=5).keys(*["SPACE"] * 30)
    again = Driver()
    assert again.shows("PLAY AGAIN MARATHON")
    scenario = again.keys("DOWN", "ENTER").world.scenario
    assert (scenario.mode, scenario.rules, again.session.marks) == ("marathon", {"goal_lines": 0}, set())


def test_a_full_disk_is_told_in_play_and_at_the_end_and_the_game_is_kept_meanwhile(
    driver, monkeypatch, capsys
):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(journal, "write_atomically", full)
    result = leave(driver, "SPACE")
    assert "cannot be saved: no space left" in driver.frames(1, 1).toasts[0]
    assert driver.keys("DOWN", "ENTER").result == result
    driver.app.close()
    assert (
        driver.app.status == 1
        and "a game in progress could not be saved: no space" in capsys.readouterr().err
    )


def test_a_list_of_scenarios_goes_on_to_the_next(blockdrop, driver, monkeypatch, tmp_path):
    (file := tmp_path / "pack.json").write_text(
        json.dumps([{"game": "drop", "name": name} for name in "abcd"])
    )
    monkeypatch.setattr("game.ui.platform.launch.new_app", lambda _: driver.app)
    monkeypatch.setattr("game.ui.platform.launch.run", lambda _: 0)
    assert blockdrop("play", "--scenario", file, "--number", 2).status == 0
    assert driver.keys(*["SPACE"] * 15).shows("NEXT ▶") and driver.keys("N").world.scenario.name == "c"
    assert driver.keys("ESCAPE").choose("next").world.scenario.name == "d"
    assert (driver.session.marks, len(driver.app.pages)) == ({"scenario"}, 2)
    assert "next" not in driver.keys("ESCAPE").spots


@pytest.mark.parametrize("game", ["drop", "swap"])
def test_a_continued_match_leads_back_to_its_lobby(driver, game):
    leave(driver, "SPACE", game=game, mode="versus", seats=[{}, {"bot": "easy"}])
    driver.app.continue_game(*driver.app.saves.unfinished.games())
    assert driver.frames().keys("ESCAPE").shows("BACK TO VERSUS")
    _, lobby = driver.choose("back").app.pages
    assert type(lobby).__module__ == f"game.ui.games.{game}.versus.lobby"
