import pytest

from tests.support.driver import Driver


@pytest.fixture
def playing():
    driver = Driver(touch=True)
    driver.app.play({"game": "drop"})
    return driver.frames()


def actions(driver):
    return [word for word in driver.timeline.as_script().split() if not word.startswith("wait")]


def test_there_are_five_56_px_buttons_only_when_asked_for(playing, driver):
    assert [(box.w, box.h) for box in playing.view.touch.buttons.values()] == [(56, 56)] * 5
    driver.app.play({"game": "drop"})
    assert driver.frames().view.touch.buttons == {}


@pytest.mark.parametrize(
    ("action", "times"), [("left", 10), ("soft", 10), ("right", 10), ("cw", 1), ("hard", 1)]
)
def test_holding_a_button_for_a_second(playing, action, times):
    box = playing.view.touch.buttons[action]
    before = playing.app.compose()
    playing.pointer("press", box.cx, box.cy)
    assert playing.app.compose() != before
    playing.frames(60).pointer("release", 0, 0).frames(30)
    assert actions(playing) == [action] * times


@pytest.mark.parametrize(
    ("dx", "dy", "expected"),
    [(3, 2, ["cw"]), (-90, 9, ["left"]), (60, 0, ["right"]), (9, 900, ["hard"]), (0, -90, [])],
)
def test_taps_and_swipes_on_the_board(playing, dx, dy, expected):
    board = playing.view.board
    playing.pointer("press", board.cx, board.cy).pointer("release", board.cx + dx, board.cy + dy)
    assert actions(playing) == expected


def test_the_pointer_alone_can_open_the_menu_and_resume(playing):
    screen = playing.top
    assert playing.click(928, 32).shows("RESUME")
    playing.choose("resume")
    assert (playing.top, screen.session.paused) == (screen, False)
