"""Keys through the whole program: chords, several keys for one action, and rebinding on another layout."""

import tomllib

from game.session.inputs import Input
from game.ui.shell.rebinding import RebindingScreen
from tests.support.layouts import LAYOUTS


def test_ctrl_shift_z_redoes_though_shift_is_the_hold_key(driver):
    driver.play(game="drop", mode="practice").keys("SPACE").frames(5)
    placed = driver.result["board"]
    driver.app.input(Input("LCTRL"))
    assert driver.keys("Z", ctrl=True).frames(5).result["board"] == []
    driver.app.input(Input("LSHIFT", ctrl=True))
    driver.frames(5).keys("Z", ctrl=True, shift=True)
    assert (driver.result["board"], driver.result["hold"]) == (placed, None)


def test_the_repeat_goes_on_when_one_of_two_keys_is_let_go(driver):
    driver.app.settings.rebind(
        "keys", "drop", driver.app.registry.game("drop").actions["left"], ["LEFT", "J"]
    )
    driver.play(game="drop", mode="practice").app.input(Input("LEFT"))
    driver.keys("J").frames(40)
    assert min(column for column, _ in driver.result["piece"]) == 0


def test_a_key_chosen_by_pressing_it_keeps_its_place_and_the_others_their_letters(driver, home):
    settings, left = driver.app.settings, driver.app.registry.game("drop").actions["left"]
    settings.rebind("keys", "drop", left, ["LEFT", "J"])
    settings.use_layout(LAYOUTS["de"])
    driver.app.push(RebindingScreen(driver.app, driver.app.mods))
    driver.frames().keys("RIGHT", "RIGHT", "ENTER", "SEMICOLON")
    stored = tomllib.loads((home / "settings.toml").read_text())
    assert stored["keys"]["drop"]["left"] == ["LEFT", "J", "@SEMICOLON"]
    assert driver.shows("Move left ← J Ö")
    settings.use_layout(LAYOUTS["ru"])
    assert driver.shows("О Ж")


def test_a_cards_keys_are_shown_as_the_keyboard_has_them(driver):
    driver.app.settings.use_layout(LAYOUTS["ru"])
    driver.play(game="drop", mode="sprint", countdown=0).keys(*["SPACE"] * 25).frames(200)
    assert driver.shows("Ц") and driver.shows("Ф")
