"""The settings and rebinding screens."""

import pytest

from game.storage.settings import Settings
from game.ui.kit.menu_page import Cell
from game.ui.shell.binding_groups import by_game
from game.ui.shell.rebinding import LISTEN_SECONDS, RebindingScreen


@pytest.fixture
def rebinding(driver):
    driver.app.push(RebindingScreen(driver.app, driver.app.mods))
    return driver


def saved(driver, device, action="left"):
    return Settings.load().bound(device, "drop", driver.app.registry.game("drop").actions[action])


@pytest.mark.parametrize(
    "name", [name for name, value in Settings().table("").items() if type(value) is bool]
)
def test_each_switch_is_saved_at_once(driver, name):
    driver.choose("settings")
    before = getattr(driver.app.settings, name)
    assert getattr(driver.choose(name).app.settings, name) is getattr(Settings.load(), name) is not before
    assert getattr(driver.buttons("a").app.settings, name) is before


def test_a_volume_steps_and_drags_within_its_limits(driver):
    driver.choose("settings")
    assert driver.keys("RIGHT", "RIGHT", "LEFT").app.settings.music_volume == 55
    box = driver.spots["effects_volume"]
    driver.pointer("press", box.right - 168, box.cy)
    assert Settings.load().effects_volume == 50
    driver.pointer("move", -50, 0).pointer("release", -50, 0).keys("LEFT")
    assert Settings.load().effects_volume == 0


def test_a_game_adds_a_page(driver):
    assert driver.choose("settings").choose(("page", "Handling")).top.title == "HANDLING"


def test_a_new_key_works_in_play(rebinding):
    assert saved(rebinding.keys("ENTER", "J"), "keys") == ("J",)
    rebinding.app.play({"game": "drop"})
    assert rebinding.keys("LEFT", "J").timeline.as_script().split()[-1:] == ["left"]
    assert rebinding.timeline.as_script().count("left") == 1


def test_a_controller_alone_rebinds_clears_and_resets(rebinding):
    assert saved(rebinding.buttons(*["dpright"] * 4, "a", "b"), "buttons") == ("dpleft", "b")
    assert saved(rebinding.buttons("dpleft", "x"), "buttons") == ("b",)
    assert saved(rebinding.buttons("dpup", "a"), "buttons") == ("dpleft",)


@pytest.mark.parametrize(
    ("key", "other"), [("X", "Turn right"), ("P", "Pause"), ("F11", None), ("F2", "saving")]
)
def test_a_conflict_is_shown(rebinding, key, other):
    rebinding.keys("ENTER", key)
    assert rebinding.shows(f"{key} is bound to both Move left and {other}" if other else "No conflicts")


def test_the_default_bindings_have_no_conflicts(rebinding):
    for _ in by_game(rebinding.app.registry):
        assert rebinding.top.clashes() == {}
        rebinding.keys("TAB")


def test_practice_keys_clash_with_the_games_and_a_shared_keyboard_does_not(rebinding):
    tables = [(group.name, action.label) for group, action in rebinding.top.listed]
    coach, shared = tables.index(("practice", "Coach")), [name for name, _ in tables].index("versus")
    rebinding.keys(*["DOWN"] * shared, "ENTER", "SPACE")
    assert saved(rebinding, "keys") == ("LEFT",) and rebinding.shows("No conflicts")
    rebinding.keys(*["UP"] * (shared - coach), "ENTER", "SPACE")
    assert rebinding.shows("SPACE is bound to both Coach and Hard drop")
    assert rebinding.keys("END", "ENTER").shows("No conflicts")


def test_listening_ends_on_escape_a_click_or_its_own(rebinding):
    screen = rebinding.top
    assert rebinding.keys("ENTER", "ESCAPE").top is screen
    assert rebinding.buttons("a", "b").top is screen
    assert rebinding.keys("ENTER").click(5, 5).top is screen
    assert rebinding.keys("ENTER").frames(2, LISTEN_SECONDS).top is screen
    assert saved(rebinding, "keys") == ("LEFT",)


def test_a_long_list_scrolls_with_the_focus_and_the_wheel(rebinding):
    assert not rebinding.shows("Default keys")
    assert rebinding.keys("END").shows("Default keys")
    for _ in rebinding.top.listed:
        rebinding.pointer("scroll", 0, 0, scroll=1)
    assert Cell(0) in rebinding.spots and rebinding.top.focus in rebinding.spots
