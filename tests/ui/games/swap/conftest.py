import pytest

from game.ui.games.swap.board import CELL, WELL


@pytest.fixture
def centre():
    """The window position of a cell's centre, on a stack that has not risen."""
    return lambda column, row: (WELL.x + (column + 0.5) * CELL, WELL.y + (row + 0.5) * CELL)


@pytest.fixture
def play(driver):
    """Starts a game with no countdown, and returns its session before the first tick."""

    def start(**keys):
        driver.app.play({"game": "swap", "countdown": 0, **keys})
        driver.app.compose()
        return driver.session

    return start
