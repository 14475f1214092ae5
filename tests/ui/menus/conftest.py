"""Ways to reach a menu and to fill the saves."""

import pytest

from game.engine.timeline import Timeline


@pytest.fixture
def choose(driver):
    """Clicks the spot with a focus key."""

    def click(key):
        driver.app.compose()
        box = driver.top.spots[key].box
        return driver.click(box.x + 10, box.cy)

    return click


@pytest.fixture
def finish(driver):
    """Stores a lost game of classic. Each tick of waiting lowers its score."""

    def store(wait=0, custom=False, **scenario):
        data = {"game": "drop", "script": f"wait:{wait} " + "hard " * 40, **scenario}
        return driver.app.saves.finish(
            Timeline.played(driver.app.registry.blueprint(data)), custom=custom
        ).run

    return store
