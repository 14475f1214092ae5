import pytest

from tests.support.author import Author


@pytest.fixture
def author():
    started = Author()
    yield started
    started.app.close()
