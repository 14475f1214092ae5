import pytest

from tests.ui.coffee.cafe import Cafe


@pytest.fixture
def cafe(driver):
    yield Cafe(driver)
    assert [toast.text for toast in driver.app.toasts.shown if "Controller" not in toast.text] == []
