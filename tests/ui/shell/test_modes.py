"""Choosing a mode and its options."""

import pytest

from game.ui.kit.menu_page import Cell
from game.ui.shell.modes import ModesScreen


def open_modes(driver, game):
    driver.app.push(ModesScreen(driver.app, driver.app.mods, driver.app.saves, game))
    return driver.top


@pytest.fixture
def on_sprint(driver):
    def open_list():
        driver.app.back_to()
        open_modes(driver, "drop")
        return driver.keys(*["DOWN"] * list(driver.top.game.modes).index("sprint"))

    return open_list


def test_enter_plays_the_mode_with_its_own_values(on_sprint):
    blueprint = on_sprint().keys("ENTER").timeline.blueprint
    assert (blueprint.mode.name, blueprint.rules.goal_lines) == ("sprint", 40)


def test_an_option_is_changed_and_remembered(on_sprint):
    assert on_sprint().buttons("dpright", "dpright", "a").timeline.blueprint.rules.goal_lines == 100
    assert on_sprint().keys("ENTER").timeline.blueprint.rules.goal_lines == 100


def test_escape_leaves_the_options_before_the_screen(on_sprint):
    driver = on_sprint()
    screen = driver.top
    assert driver.keys("RIGHT", "ESCAPE").top is screen and isinstance(screen.focus, Cell)
    assert driver.keys("ESCAPE").top is not screen


def test_a_finger_reaches_the_options_before_playing(driver):
    screen = open_modes(driver, "drop")
    assert driver.choose(Cell(2)).top is screen
    driver.pointer("move", 100, 110, down=False)
    assert driver.choose("play").timeline.blueprint.mode.name == list(screen.game.modes)[2]


def test_the_best_is_shown(driver, finish):
    run = finish()
    open_modes(driver, "drop")
    assert driver.shows(f"CLASSIC {run.value}")


def test_every_mode_of_every_game_can_be_chosen(driver):
    for game in driver.app.registry.games.values():
        for row, mode in enumerate(open_modes(driver, game.name).modes):
            driver.app.back_to()
            screen = open_modes(driver, game.name)
            driver.keys(*["DOWN"] * row)
            assert screen.mode is mode and driver.keys("ENTER").top is not screen


def test_modes_stand_in_groups_and_tab_goes_to_the_next(driver):
    screen = open_modes(driver, "drop")
    assert driver.shows("OLD SCHOOL") and driver.keys("TAB", "TAB").top.mode.name == "master"
    assert driver.buttons("leftshoulder").top.mode.name == "sprint"
    assert sorted(mode.name for mode in screen.modes) == sorted(screen.game.modes)


def test_each_moment_of_a_picture_can_be_played(driver):
    game = driver.app.registry.game("drop")
    for part in game.parts_of("picture"):
        for mode in part.modes:
            assert not driver.app.try_out({"game": "drop", "mode": mode, **part.target}).over


def test_a_mode_is_pictured_through_its_own_view(driver):
    screen = open_modes(driver, "drop")
    driver.frames(3, 0.1).keys("TAB", "TAB", "DOWN").frames(3, 0.1)
    classic, retro = screen._pictures["classic"], screen._pictures["retro"]
    assert classic.size == retro.size == (960, 680) and classic.tobytes() != retro.tobytes()
