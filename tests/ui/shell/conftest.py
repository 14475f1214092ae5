"""A way to fill the saves."""

import pytest

from game.engine.timeline import Timeline


@pytest.fixture
def finish(driver):
    """Stores a lost game of classic. Each tick of waiting lowers its score."""

    def store(wait=0, custom=False, **scenario):
        data = {"game": "drop", "script": f"wait:{wait} " + "hard " * 40, **scenario}
        timeline = Timeline.played(driver.app.registry.blueprint(data))
        timeline.marks |= {"scenario"} if custom else set()
        return driver.app.saves.finish(timeline).run

    return store
