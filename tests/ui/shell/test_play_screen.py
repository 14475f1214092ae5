import json

import pytest

from game.api import ActivePiece
from game.session.inputs import Input
from game.ui.shell.crash import report_crash
from tests.support.driver import Driver


@pytest.fixture
def screen(driver):
    driver.app.play({"game": "drop", "queue": "T" * 30})
    return driver.top


def column(screen):
    return screen.session.timeline.world.one(ActivePiece).pose.origin.col


def test_the_sidebar_starts_at_zero_and_lists_the_keys(driver, screen):
    assert driver.shows("NEXT SCORE 0 LEVEL 1 LINES 0 ← → MOVE ↓ SOFT DROP ↑ ROTATE SPACE HARD DROP P PAUSE")


def test_a_key_press_shows_in_the_next_frame_however_soon_that_is(driver, screen):
    before = driver.app.compose()
    driver.app.input(Input("LEFT"))
    driver.app.update(0.001)
    assert driver.app.compose() != before


def test_nothing_is_redrawn_between_gravity_steps(driver, screen):
    driver.frames(2)
    redraws = 0
    for _ in range(96):
        driver.app.update(1 / 60)
        redraws += driver.app.dirty
        driver.app.compose()
    assert redraws == 2


def test_p_pauses_and_resumes(driver, screen):
    driver.keys("P")
    tick = screen.session.timeline.now
    driver.keys("LEFT").frames(100)
    assert (screen.session.timeline.now, driver.shows("PAUSED P TO RESUME"), driver.app.update(1)) == (
        tick,
        True,
        False,
    )
    driver.keys("P")
    assert (screen.session.timeline.now, column(screen), driver.shows("PAUSED")) == (tick + 1, 3, False)


@pytest.mark.parametrize(
    "interrupt", [lambda app: app.interrupt(), lambda app: app.pad_changed(0, "pad", False)]
)
def test_losing_focus_or_a_controller_pauses_and_releases_every_key(driver, screen, interrupt):
    driver.app.input(Input("LEFT"))
    driver.frames(2)
    interrupt(driver.app)
    assert screen.session.paused
    driver.keys("P").frames(30)
    assert column(screen) == 2
    driver.keys("LEFT")
    assert column(screen) == 1


def test_a_key_let_go_in_the_menu_does_not_stick(driver, screen):
    driver.app.input(Input("RIGHT"))
    driver.frames(2).keys("ESCAPE")
    driver.app.input(Input("RIGHT", pressed=False))
    assert driver.shows("RESUME RESTART SETTINGS OPEN IN WORKSHOP HOME")
    driver.keys("ENTER").frames(30)
    assert column(screen) == 4


def test_esc_twice_goes_back_to_whatever_was_happening(driver, screen):
    assert not driver.keys("ESCAPE", "ESCAPE").session.paused
    assert driver.keys("P", "ESCAPE", "ESCAPE").session.paused


def test_a_finished_game_can_be_watched_from_its_menu(driver, screen):
    driver.keys(*["SPACE"] * 12, "ESCAPE", "ENTER").frames(10)
    assert driver.top.timeline.length == screen.session.timeline.length
    assert driver.keys("ESCAPE").top is screen


def test_a_narrow_window_is_filled_by_the_board_and_its_sidebar(screen):
    assert screen.scene.view.fit((600, 900)).scale == 1


def test_game_over_shows_the_result_and_enter_restarts(driver, screen):
    driver.keys(*["SPACE"] * 12)
    assert driver.top is screen
    assert driver.shows("GAME OVER ENTER TO RESTART SCORE")
    assert driver.shows("NEW BEST")
    driver.keys("ENTER")
    assert (driver.session.over, driver.result["board"], len(driver.app.pages)) == (
        False,
        [],
        2,
    )


def test_a_controller_plays(driver, screen):
    driver.buttons("dpleft", "a", "dpup")
    assert screen.session.timeline.as_script() == "left cw hard"


def test_undo_works_in_practice_only(driver, screen):
    assert len(driver.keys("SPACE", "BACKSPACE").timeline.turns()) == 1
    practice = driver.play(game="drop", mode="practice").session
    driver.keys("SPACE", "SPACE", "SPACE", "BACKSPACE", "BACKSPACE").frames(5)
    assert len(practice.timeline.turns()) == 1


def test_quitting_keeps_the_game_to_continue(driver, screen):
    driver.keys("SPACE").app.close()
    assert [each.as_replay().commands for each in Driver().app.saves.unfinished.games()] == ["hard"]


def test_f2_saves_the_moment_as_a_scenario_that_checks_itself(driver, screen, home, blockdrop):
    driver.keys("LEFT", "SPACE", "F2")
    (path,) = (home / "scenarios").iterdir()
    assert json.loads(path.read_text())["expect"]["board"] == ["...T......", "..TTT....."]
    assert blockdrop("sim", path, "--check").status == 0


def test_a_crash_leaves_a_log_and_the_replay_and_says_where(driver, screen, home, blockdrop):
    driver.keys("SPACE")
    message = report_crash(driver.app, RuntimeError("boom"))
    replay, log = sorted((home / "crashes").iterdir())
    assert str(log) in message
    assert "RuntimeError: boom" in log.read_text()
    assert blockdrop("replay", "verify", replay).results[0]["score"] == 36


def test_ctrl_z_and_y_undo_and_redo_and_a_restart_can_be_undone(driver):
    two = driver.play(game="drop", mode="practice").keys("SPACE", "SPACE").result["board"]
    one = driver.keys("Z", ctrl=True).result["board"]
    assert [] != one != two == driver.keys("Y", ctrl=True).result["board"]
    assert driver.keys("Z", ctrl=True).keys("Z", ctrl=True, shift=True).result["board"] == two
    assert (driver.keys("R").result["board"], driver.keys("BACKSPACE").result["board"]) == ([], two)


def test_the_menu_leads_back_to_the_page_that_a_game_came_from(driver):
    modes = driver.choose(("modes", "drop")).top
    assert driver.keys("ENTER", "ESCAPE").shows("RESUME BACK TO MODES RESTART")
    assert driver.choose("back").top is modes


def test_the_keys_for_pause_and_restart_work_in_the_menu(driver, screen):
    assert driver.keys("SPACE", "ESCAPE", "P").top is screen and driver.session.running
    assert driver.keys("ESCAPE", "R").top is screen and driver.result["board"] == []


def test_on_a_result_space_never_chooses_and_tab_lifts_the_card(driver, screen):
    assert driver.keys(*["SPACE"] * 12).frames(60).keys("SPACE").shows("GAME OVER")
    assert not driver.keys("TAB").shows("GAME OVER") and driver.shows("TAB FOR THE RESULT")
    assert driver.click(400, 300).shows("GAME OVER")
    assert not driver.click(400, 300).session.over


def test_a_button_that_was_being_pressed_in_play_does_not_dismiss_the_result(driver, screen):
    while not driver.session.over:
        driver.buttons("dpup")
    assert driver.buttons("a").session.over and not driver.frames(40).buttons("a").session.over


def test_stepping_in_the_inspector_is_named_on_the_result(driver, screen):
    assert driver.keys("F3", "F4", "F3", "P", *["SPACE"] * 12).shows("stepped tick by tick")
    assert driver.app.saves.tables() == []
