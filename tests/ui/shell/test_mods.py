"""The mods screen."""

import pytest

from game.ui.shell.mods import ModsScreen
from tests.support.driver import Driver

WIDE = '"""Makes the well wider."""\ndef register(api): api.game("drop").set_rules(width=12)'


def opened(**options):
    driver = Driver(**options)
    driver.app.push(ModsScreen(driver.app, driver.app.mods))
    return driver


def running(driver):
    return [mod.name for mod in driver.app.registry.mods]


@pytest.fixture
def folder(home):
    (home / "mods").mkdir(parents=True)
    return home / "mods"


def test_a_mod_is_switched_off_and_stays_off(folder):
    (folder / "wide.py").write_text(WIDE)
    driver = opened()
    assert driver.shows("Makes the well wider.") and running(driver) == ["wide"]
    assert running(driver.keys("ENTER")) == running(again := opened()) == []
    assert running(again.buttons("a")) == running(opened()) == ["wide"]


def test_an_example_is_copied_to_the_folder_and_keeps_its_row(folder):
    driver = opened().keys("DOWN")
    name = driver.top.sources[1].name
    assert running(driver.keys("ENTER")) == [name] and list(folder.glob(f"{name}*"))
    assert running(driver.keys("ENTER")) == [] and driver.top.sources[1].name == name


def test_a_failed_mod_shows_its_line(folder):
    (folder / "broken.py").write_text("def register(api):\n    1 / 0")
    driver = opened()
    driver.app.toasts.shown.clear()
    assert driver.shows("FAILED") and driver.shows("line 2")
    assert not driver.keys("ENTER").shows("FAILED")


def test_a_mod_that_is_off_is_never_run(folder, tmp_path):
    driver = Driver()
    (folder / "new.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{WIDE}")
    driver.app.push(ModsScreen(driver.app, driver.app.mods))
    assert driver.shows("NEW") and not (tmp_path / "ran").exists()
    assert running(driver.keys("ENTER")) == ["new"]


def test_a_mod_from_the_command_line_is_off_for_this_launch_only():
    driver = opened(mods=("snake",))
    assert running(driver.keys("ENTER")) == [] and driver.app.settings.disabled_mods == ()
    assert running(driver.keys("ENTER")) == ["snake"]


def test_a_mod_shows_what_it_says_of_itself(folder):
    about = {"name": "aura", "version": "2.1", "summary": "Glows.", "requires": ["wide"], "cosmetic": True}
    (folder / "a.py").write_text(f"__mod__ = {about}\ndef register(api): pass")
    (folder / "wide.py").write_text(WIDE)
    driver = opened().keys("DOWN")
    assert driver.shows("AURA 2.1 Glows. COSMETIC · MODS FOLDER") and driver.shows("Glows. Needs wide.")


def test_an_example_that_is_a_folder_is_copied_with_its_art(folder):
    driver = opened()
    driver.keys(*["DOWN"] * [source.name for source in driver.top.sources].index("minesweeper"), "ENTER")
    assert (folder / "minesweeper" / "art" / "mine.png").exists()
    assert driver.play(game="minesweeper").session.fault is None


def test_a_replay_finds_its_mod_under_another_name(folder):
    (folder / "wide.py").write_text(WIDE)
    Driver().play(game="drop").keys("SPACE").app.close()
    (folder / "wide.py").rename(folder / "wide (1).py")
    assert Driver().choose(("continue", "drop")).world.rules.width == 12
