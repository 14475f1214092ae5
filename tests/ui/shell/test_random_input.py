"""Random input on every menu neither crashes nor strands the player."""

import random

import pytest

from game.ui.shell.home import HomeScreen

KEYS = [
    *["UP", "DOWN", "LEFT", "RIGHT", "ENTER"] * 3,
    "TAB",
    "DELETE",
    "END",
    "PAGEUP",
    "SPACE",
    "T",
    "5",
    "233",
]
BUTTONS = ["a", "x", "y", "dpup", "dpdown", "dpleft", "dpright", "leftshoulder", "righttrigger", "start"]


@pytest.mark.parametrize(
    "page", [("modes", "drop"), "online", "school", "records", "replays", "mods", "settings"], ids=str
)
def test_random_input(driver, finish, page, seed=1, events=250):
    for wait in range(10):
        finish(wait * 50)
    screen, chance = driver.choose(page).top, random.Random(seed)
    for _ in range(events):
        x, y, kind = chance.randrange(-20, 980), chance.randrange(-20, 700), chance.randrange(10)
        if kind < 5:
            driver.keys(chance.choice(KEYS), shift=chance.random() < 0.1)
        elif kind < 7:
            driver.buttons(chance.choice(BUTTONS))
        elif kind < 8:
            driver.click(x, y)
        else:
            details = {"secondary": chance.random() < 0.2, "scroll": chance.choice((-1, 1))}
            driver.pointer(chance.choice(("press", "move", "release", "scroll")), x, y, **details)
        if screen not in driver.app.pages:
            driver.app.back_to()
            screen = driver.choose(page if page in driver.frames().spots else "mods").top
        elif chance.random() < 0.1:
            driver.app.back_to(type(screen))
    driver.app.back_to(type(screen))
    assert any(isinstance(driver.keys("ESCAPE").top, HomeScreen) for _ in range(2))
