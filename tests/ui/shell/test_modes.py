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
    assert driver.shows(f"CLASSIC One preview, no hold, ever faster {run.value}")


def test_every_mode_of_every_game_can_be_chosen(driver):
    for game in driver.app.registry.games.values():
        for row, mode in enumerate(game.modes.values()):
            driver.app.back_to()
            screen = open_modes(driver, game.name)
            driver.keys(*["DOWN"] * row)
            assert screen.mode is mode and driver.keys("ENTER").top is not screen
