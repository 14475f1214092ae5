"""Ways in and out of the modern screens, and what they must not hide."""

import pytest

from game.api import ActivePiece
from game.engine.timeline import Timeline
from game.ui.kit import theme
from game.ui.shell.viewer.screen import ViewerScreen
from game.view import WIDTH

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]


def play(driver, mode, **scenario):
    return driver.play(game="drop", mode=mode, **scenario)


def view(driver, tool="", **scenario):
    timeline = Timeline.played(
        driver.app.registry.blueprint({"game": "drop", "mode": "marathon", **scenario})
    )
    driver.watch(timeline, tool)
    return driver.frames(12).top


def test_ctrl_does_not_turn_the_piece(driver):
    world = play(driver, "practice", queue="T").world
    driver.keys("LCTRL").keys("C", ctrl=True)
    assert world.one(ActivePiece).pose.rotation == 0


@pytest.mark.parametrize(("key", "is_analysed"), [("W", False), ("A", True)])
def test_the_result_opens_the_replay_but_not_on_a_late_turn(driver, key, is_analysed):
    screen = play(driver, "marathon", countdown=0).top
    while not driver.session.over:
        driver.keys("SPACE")
    assert driver.keys("A").top is screen
    assert driver.frames(40).shows("REPLAY W ANALYSE A")
    assert isinstance(driver.keys(key).top, ViewerScreen)
    assert driver.frames(20).shows("ANALYSIS") is is_analysed


@pytest.mark.parametrize("key", ["G", "R"])
def test_trying_a_mistake_again_leads_back_to_the_analysis(driver, key):
    viewer = view(driver, "Analyse", board=SLOT, queue="TOOOOOO", script="hard")
    assert driver.keys(key, "ESCAPE").shows("BACK TO ANALYSIS")
    assert driver.keys("DOWN", "ENTER").top is viewer


@pytest.mark.parametrize(("handling", "warns"), [({}, False), ({"das": 50}, True)])
def test_taking_over_says_when_the_handling_is_not_yours(driver, handling, warns):
    view(driver, handling=handling, script="hard wait:60")
    assert driver.keys("T").shows("keeps the handling") is warns


def test_the_viewer_and_continue_show_the_games_own_time(driver):
    view(driver, countdown=180, script="wait:180 hard wait:200").playback.show(240)
    assert driver.text().count("0:01.00") == 2
    play(driver, "sprint", countdown=180, script="wait:180 hard wait:130")
    driver.app.back_to()
    assert driver.shows("CONTINUE 0:02 SPRINT")


def test_handling_says_when_a_game_will_take_its_changes(driver):
    assert not driver.choose("settings").choose(("page", "Handling")).shows("when you restart")
    assert play(driver, "sprint").keys("ESCAPE").choose("handling").shows("when you restart")


def test_records_have_no_empty_row_for_custom(driver):
    driver.choose("records")
    assert driver.shows("DIG") and not driver.shows("CUSTOM")


def test_the_caption_under_the_well_clears_the_touch_buttons(driver):
    driver.app.settings.set("touch_buttons", True)
    layout = play(driver, "marathon", queue="T").view
    assert driver.frames().keys("LEFT", "LEFT", "LEFT", "SPACE").shows("FINESSE: DAS LEFT")
    assert layout.board.bottom + 32 <= layout.touch.buttons["left"].y


def test_a_wide_low_well_fills_the_window_and_keeps_its_keys(driver):
    assert play(driver, "marathon", rules={"width": 24, "height": 10}).view.board.w > 600
    assert driver.shows("ESC MENU")


@pytest.mark.parametrize("width", [4, 10, 12, 13, 16, 40])
def test_the_far_columns_keep_a_margin(driver, width):
    layout = play(driver, "marathon", rules={"width": width, "height": 22}).view
    assert layout.far_left.x >= 16 and layout.far_right.right <= WIDTH - 16


def test_a_pause_dims_the_cells_above_the_well(driver, monkeypatch):
    well, shaded = play(driver, "marathon", queue="O").view.well, []
    monkeypatch.setattr(
        "game.ui.kit.canvas.Canvas.rect", lambda _, area, color, *rest: shaded.append((area, color))
    )
    driver.keys("P")
    assert (well.area((4, -1)), theme.SHADE) in shaded


def test_the_first_click_on_a_rival_only_selects(driver):
    driver.app.start({"game": "drop", "mode": "versus"})
    lobby = driver.frames().top
    for rival in lobby.rivals[:2]:
        box = driver.spots[rival]
        assert (driver.click(box.cx, box.cy).top, lobby.shown) == (lobby, rival)
    assert driver.click(box.cx, box.cy).view.player(1).bot == rival.bot


def test_tab_shows_the_boards_behind_a_matchs_result(driver):
    screen = play(driver, "versus", name="YOU vs BEGINNER", countdown=0).session
    while not screen.over:
        driver.keys("SPACE")
    assert not driver.frames(130).keys("TAB").shows("BEGINNER WINS")
    assert driver.keys("TAB").shows("BEGINNER WINS")
