"""The records and replays screens."""

import shutil

import pytest

from game.engine import replay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell
from game.ui.shell.plot import draw_progress
from game.ui.shell.viewer.screen import ViewerScreen


def test_records_list_the_best_runs_in_order_and_play_them(driver, finish):
    low, _, high = finish(wait=200), finish(custom=True), finish()
    driver.choose("records")
    assert driver.shows(f"1 {high.value}") and driver.shows(f"2 {low.value}") and driver.shows("RUN 2")
    assert driver.shows(f"- {high.value} Not ranked: set position") and "run 3" not in driver.spots
    assert driver.buttons("dpright", "dpdown", "a").top.playback.replay == replay.read(low.replay)


def test_other_rules_get_a_row_of_their_own(driver, finish):
    finish(rules={"width": 12})
    assert driver.choose("records").shows("Width 12") and driver.shows("NO RECORD YET")
    assert not driver.keys("DOWN").shows("NO RECORD YET")


def test_every_row_of_every_tab_draws(driver):
    driver.choose("records")
    for game in driver.app.registry.games.values():
        assert driver.keys(*["DOWN"] * 8).top.game is game
        driver.buttons("rightshoulder")


@pytest.mark.parametrize("lowest_wins", [False, True])
@pytest.mark.parametrize("values", [[5], [0, 0], [3, 9, 1, 4], [*range(300)], [-2.5, 1e18]])
def test_the_plot_stays_in_its_box_with_the_best_at_the_top(values, lowest_wins):
    canvas = Canvas((600, 256))
    draw_progress(canvas, Box(0, 0, 600, 256), values, str, lowest_wins=lowest_wins)
    quads = [quad for layer in canvas.finish().layers for quad in layer.quads]
    assert all(0 <= x + w / 2 <= 600 and 0 <= y + h / 2 <= 256 for _, x, y, w, h, _, _ in quads)
    heights = {
        color: [y + h / 2 for _, _, y, _, h, tint, _ in quads if tint == theme.rgba(color)]
        for color in (theme.GOLD, theme.ACCENT)
    }
    assert min(heights[theme.GOLD]) <= min(heights[theme.ACCENT], default=256)


def test_replays_are_watched_starred_and_deleted(driver, finish):
    older, newer = finish(), finish(custom=True, lines=7)
    assert driver.choose("replays").shows("Lines 7 · set position") and driver.shows(
        "The last 50 games are kept"
    )
    assert driver.keys("DOWN", "ENTER").top.playback.replay == replay.read(older.replay)
    driver.keys("ESCAPE", "RIGHT", "ENTER")
    assert [run.kept for run in driver.app.saves.replays()] == [False, True]
    driver.keys("UP", "DELETE", "ENTER")
    assert newer.replay.exists()
    driver.choose(Cell(0, 2)).keys("DOWN", "ENTER")
    assert not newer.replay.exists() and len(driver.top.entries) == 1
    assert driver.buttons("x", "dpdown", "a").shows("NO REPLAYS YET")


def test_a_friends_file_is_listed_and_a_bad_one_is_explained(driver, finish):
    run = finish()
    shutil.copy(run.replay, run.replay.with_name("a friend.json"))
    run.replay.with_name("notes.txt").write_text("hello")
    run.replay.unlink()
    screen = driver.choose("replays").top
    assert driver.keys("ENTER").top is screen and driver.shows("cannot be read")
    assert isinstance(driver.keys("DOWN", "ENTER").top, ViewerScreen)
    assert driver.keys("ESCAPE", "DOWN", "ENTER").top is screen and driver.shows("notes.txt: line 1")


def test_it_opens_on_the_table_last_played_and_calls_a_mix_by_its_name(driver):
    driver.play(game="drop", mode="custom", name="My mix", rules={"gravity": "slow"}).keys(*["SPACE"] * 30)
    driver.app.back_to()
    assert driver.choose("records").shows("CUSTOM") and driver.shows("My mix")
    assert driver.shows("Gravity slow") and driver.top.selected > 0
