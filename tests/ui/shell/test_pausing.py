"""A pause gives a timed run nothing, and every other advantage is named."""

import pytest

from game.api import ActivePiece
from game.session.inputs import Input
from tests.support.driver import Driver

WON_BY_A_DROP = {
    "game": "drop",
    "mode": "sprint",
    "countdown": 0,
    "lines": 39,
    "queue": "I",
    "board": ["XXX....XXX"],
}
TIMED = [("drop", "sprint"), ("drop", "ultra"), ("drop", "dig"), ("swap", "time"), ("swap", "endless")]
PAUSES = {
    "key": lambda each: each.keys("P"),
    "menu": lambda each: each.keys("ESCAPE"),
    "focus": lambda each: each.app.interrupt(),
}


def visible(driver):
    """A picture that is painted ahead of its use is drawn once, wholly clear."""
    return [(layer.clip, quad) for layer in driver.app.compose().layers for quad in layer.quads if quad[5][3]]


@pytest.mark.parametrize(("game", "mode"), TIMED)
def test_two_different_games_look_the_same_while_paused_and_counting_down(driver, game, mode):
    seen = []
    for seed in (1, 2):
        frames = [visible(driver.play(game=game, mode=mode, seed=seed, countdown=0).keys("SPACE"))]
        for pause in PAUSES.values():
            pause(driver)
            frames += [visible(driver), visible(driver.keys("P").frames(2))]
        assert (driver.timeline.now, driver.session.marks) == (2, set())
        seen.append(frames)
    assert seen[0][0] != seen[1][0] and seen[0][1:] == seen[1][1:]


def test_a_mods_game_that_records_a_time_is_hidden_too():
    driver = Driver(mods=("minesweeper",)).play(game="minesweeper", seed=1)
    assert driver.shows("MINES") and not driver.keys("P").shows("MINES") and driver.shows("PAUSED")


def test_a_pause_ends_with_three_seconds_in_which_only_a_held_direction_counts(driver):
    driver.play(**WON_BY_A_DROP).keys("P", "P", "SPACE").app.input(Input("LEFT"))
    assert driver.frames(11, 0.25).timeline.now == 1 and driver.shows("1")
    assert driver.frames(1, 0.25).session.running
    assert driver.frames().timeline.as_script() == "wait:1 +left"
    assert driver.world.one(ActivePiece).pose.origin.col == 2


def test_a_hidden_pause_leaves_the_run_ranked(driver):
    assert driver.play(**WON_BY_A_DROP).keys("P", "ENTER").counted_in().keys("SPACE").shows("NEW BEST")


def test_classic_keeps_its_veil_and_resumes_at_once(driver):
    assert driver.play(game="drop").keys("P").shows("NEXT") and driver.keys("P").session.running


PEEKS = {
    "the inspector": lambda each: each.keys("P", "F3", "F3"),
    "a pause under the inspector": lambda each: each.keys("F3", "P", "F3"),
    "a saved moment": lambda each: each.keys("P", "F2"),
    "the clipboard": lambda each: each.keys("P").app.copy("a board"),
    "the viewer": lambda each: (each.watch(each.timeline), each.keys("ESCAPE")),
    "a suspended program": lambda each: each.frames(1, 10).keys("P"),
}


@pytest.mark.parametrize("peek", PEEKS)
def test_any_way_of_seeing_the_board_while_paused_marks_the_run(driver, peek):
    PEEKS[peek](driver.play(**WON_BY_A_DROP))
    assert any("no longer ranked" in text for text in driver.frames().toasts)
    driver.keys("P").counted_in().keys("SPACE")
    assert driver.shows("Not ranked: board seen while paused") and not driver.shows("NEW BEST")


def test_a_chosen_seed_is_named_on_the_result_the_records_the_list_and_the_replay(driver):
    driver.play(**WON_BY_A_DROP, seed=5, chosen=True).keys("R").keys("SPACE")
    assert driver.shows("Not ranked: chosen seed") and not driver.shows("NEW BEST")
    driver.app.back_to()
    assert driver.choose("replays").shows("· chosen seed")
    assert driver.keys("ESCAPE").choose("records").shows("Not ranked: chosen seed")
    assert driver.choose("run 0").frames(3).shows("TAKE OVER") and driver.shows("Not ranked: chosen seed")


def test_a_seed_that_the_mode_deals_is_not_the_players_choice(tmp_path):
    code = "def register(api): api.game('drop').prepare(lambda shell, request: {**request, 'seed': 7})"
    (file := tmp_path / "daily.py").write_text(code)
    driver = Driver(mods=(str(file),)).play(game="drop", chosen=True).keys("R")
    assert (driver.world.scenario.seed, driver.session.marks) == (7, set())


@pytest.mark.parametrize(
    ("game", "mode", "acts"),
    [("drop", "sprint", {"soft"}), ("drop", "classic", {"soft"}), ("swap", "endless", {"down"})],
)
def test_a_direction_that_is_down_as_play_resumes_acts_and_a_drop_or_a_swap_does_not(
    driver, game, mode, acts
):
    driver.play(game=game, mode=mode, countdown=0).keys("P")
    for key in ("DOWN", "SPACE"):
        driver.app.input(Input(key))
    assert driver.keys("P").counted_in().frames(2).world.held == acts
    driver.app.input(Input("DOWN", False))
    assert not driver.frames(2).world.held
