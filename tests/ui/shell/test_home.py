"""The home screen."""

import pytest

from game.ui.shell.home import DEMO_AFTER_SECONDS
from tests.support.driver import Driver

PAGES = ["SCHOOL", "ONLINE", "WORKSHOP", "RECORDS", "REPLAYS", "MODS", "SETTINGS"]


def playing(driver):
    blueprint = driver.timeline.blueprint
    return blueprint.game.name, blueprint.mode.name


def test_enter_at_launch_starts_classic_even_before_the_first_frame(driver):
    assert playing(driver.keys("ENTER")) == ("drop", "classic")


def test_every_game_has_a_card(driver):
    assert all(driver.frames(60).shows(game.title.upper()) for game in driver.app.registry.games.values())


@pytest.mark.parametrize("page", PAGES)
def test_each_page_opens_by_keyboard_controller_and_pointer(driver, page):
    home, steps = driver.top, PAGES.index(page)
    assert driver.keys("DOWN", "DOWN", *["RIGHT"] * steps, "ENTER").top.title == page
    assert driver.keys("ESCAPE").top is home
    home.focus = ("play", "drop")
    assert driver.buttons("dpdown", "dpdown", *["dpright"] * steps, "a").top.title == page
    assert driver.buttons("b").top is home
    assert driver.choose(page.lower()).top.title == page
    assert driver.click(60, 48).top is home


def test_left_and_right_stay_in_their_row(driver):
    assert driver.keys("DOWN", "RIGHT").top.focus == ("modes", "coffee")
    assert driver.keys("LEFT", "LEFT", "UP").top.focus == ("play", "swap")


def test_escape_asks_before_quitting(driver):
    assert not driver.keys("ESCAPE", "ENTER").app.host.wants_to_quit
    assert driver.keys("ESCAPE", "DOWN", "ENTER").app.host.wants_to_quit


def test_a_game_that_was_quit_can_be_continued_at_the_next_launch(driver):
    result = driver.keys("ENTER", "LEFT", "SPACE").frames(90).result
    driver.app.close()
    again = Driver()
    assert again.shows("CONTINUE 0:01")
    assert again.keys("DOWN", "ENTER").result == result and again.session.paused
    again.keys("P").counted_in().keys(*["SPACE"] * 30).app.back_to()
    assert not again.shows("CONTINUE") and again.app.saves.replays()[0].marks == ("continued",)


def test_a_game_that_needs_a_missing_mod_says_so_and_is_kept():
    modded = Driver(mods=("bombs",))
    modded.app.play(
        {"game": "drop", "mode": "bombs"}
        if "bombs" in modded.app.registry.game("drop").modes
        else {"game": "drop"}
    )
    modded.keys("LEFT").app.close()
    plain = Driver().keys("DOWN", "ENTER")
    assert plain.shows("needs the mod 'bombs'")
    assert plain.keys("ENTER").shows("CONTINUE")
    assert not plain.keys("ENTER", "DOWN", "ENTER").shows("CONTINUE")


def test_a_mods_game_gets_a_card_past_the_last():
    driver = Driver(mods=("snake",))
    assert not driver.shows("SNAKE")
    assert driver.keys("RIGHT", "RIGHT", "RIGHT").shows("SNAKE")
    assert playing(driver.keys("ENTER"))[0] == "snake"


def test_a_demo_plays_when_idle_and_enter_still_starts_a_game(driver):
    assert not driver.frames(1, DEMO_AFTER_SECONDS - 1).shows("PRESS ENTER TO PLAY")
    assert driver.frames(2, 1).shows("PRESS ENTER TO PLAY")
    assert not driver.pointer("move", 5, 5).shows("PRESS ENTER TO PLAY")
    assert playing(driver.frames(2, DEMO_AFTER_SECONDS).keys("ENTER")) == ("drop", "classic")


def test_no_demo_plays_in_a_window_that_has_lost_the_focus(driver):
    driver.app.interrupt()
    assert driver.frames(3, DEMO_AFTER_SECONDS).top.demo is None and not driver.app.update(1)


def test_with_reduced_motion_nothing_moves(driver):
    driver.app.settings.set("reduced_motion", True)
    still = driver.app.compose()
    assert driver.frames(3, DEMO_AFTER_SECONDS).app.compose() == still


def test_games_that_were_barely_begun_do_not_push_a_longer_one_off_home(driver):
    for mode, ticks in (("marathon", 1000), ("sprint", 9), ("dig", 9)):
        driver.play(game="drop", mode=mode, countdown=0).keys("LEFT")
        for _ in range(ticks):
            driver.session.step()
        driver.app.back_to()
    assert driver.shows("DIG") and driver.shows("MARATHON") and not driver.shows("SPRINT")
