import pytest

from tests.ui.games.coffee.cafe import Cafe


@pytest.fixture
def cafe(driver):
    yield Cafe(driver)
    assert [text for text in driver.toasts if "Controller" not in text] == []
