import pytest

from game.session.session import Session
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in


@pytest.fixture(scope="session")
def registry():
    return built_in()


@pytest.fixture
def settings(registry):
    settings = Settings()
    settings.declare(registry)
    return settings


@pytest.fixture
def saves(home):
    return Saves.open()


@pytest.fixture
def start(registry, settings, saves):
    """`start("sprint", seed=1)` is a session of Block Drop with no countdown."""

    def started(mode="classic", *, pads=(), custom=False, **request):
        request = {"game": "drop", "mode": mode, "countdown": 0, **request}
        return Session.start(request, registry, settings, saves, pads, custom=custom)

    return started
