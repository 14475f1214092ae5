"""Block Drop's lessons and drills on screen."""

import copy

import pytest

from game.components.drop.school import Drill
from game.session.inputs import Input
from game.solvers.drop.school import recital
from game.solvers.drop.school.guide import way_on
from game.solvers.slices import finish
from game.ui.games.drop.school.drills import Bests
from game.ui.shell.school.marks import Marks
from scripts import follow_keys
from tests.support.driver import Driver


def at(lesson, **options):
    driver = Driver(**options)
    driver.app.school("drop", lesson)
    return driver.frames()


def hold(driver, key, frames=70):
    driver.app.input(Input(key, True))
    for _ in range(frames):
        driver.app.update(1 / 60)
    driver.app.input(Input(key, False))
    return driver.frames()


def test_from_the_home_screen_to_a_t_spin_double():
    driver = Driver().frames().choose("school").keys("ENTER", "RIGHT", "RIGHT", "ENTER", "ENTER", "SPACE")
    assert driver.shows("The T missed its slot.")
    assert driver.keys("ENTER").frames().shows("Press ↑, ↓ held down, ↑, SPACE")
    assert hold(driver.keys("UP"), "DOWN").keys("UP").frames().shows("Press SPACE")
    assert driver.keys("SPACE").shows("PASSED")
    assert Marks.load(driver.app).courses == {"drop/basics": {"tsd": 1}}


def test_the_last_hint_outlines_the_way_or_says_that_there_is_none():
    driver = at("basics/roof").keys("ENTER", "H", "H")
    assert driver.top.stage.scene.view.guide.move is None
    assert driver.keys("H").frames().shows("First C to hold")
    assert driver.keys("SPACE", "H").frames(3).shows("There is no way on from here.")


@pytest.mark.parametrize("key", ["ENTER", "BACKSPACE", "H"])
def test_a_loss_is_taken_back_to_before_the_piece_that_is_blamed(key):
    driver = at("basics/move").keys("ENTER", "SPACE").frames(10).keys("SPACE").frames(8, 0.1)
    assert driver.shows("The I covered")
    assert driver.keys(key).top.is_playing
    assert driver.top.stage.session.match.result()["pieces"] == 0
    assert not driver.frames(3).shows("There is no way on")


def test_in_play_only_the_last_piece_is_taken_back():
    driver = at("basics/well").keys("ENTER", "SPACE").frames(10).keys("SPACE").frames(10)
    assert driver.top.is_playing
    assert driver.keys("BACKSPACE").top.stage.session.match.result()["pieces"] == 1


def test_a_hint_goes_once_the_puzzle_has_moved_on():
    driver = Driver()
    driver.app.school("drop", "puzzles/quad-1")
    assert driver.frames().keys("H").shows("Start with the")
    assert not driver.keys("SPACE").frames().shows("Start with the") and driver.top.is_playing


def test_the_combo_drill_speaks_of_no_run_where_there_was_none():
    driver = Driver().play(game="drop", mode="combo_drill", queue="OO").keys("UP", "RIGHT", "RIGHT", "RIGHT")
    assert "Each must clear a line." in driver.keys("SPACE").world.one(Drill).news


def test_an_opener_keeps_its_bag_until_it_is_built():
    driver = at("openers/pco-first-memory")
    bag = driver.top.stage.session.match.result()["next"]
    while driver.top.is_playing:
        driver.keys("SPACE").frames(8)
    assert driver.keys("R").top.stage.session.match.result()["next"] == bag


def test_a_mod_that_changes_the_rules_stays_out_of_the_course():
    driver = at("basics/hold", mods=("pentominoes", "bombs", "rising_floor")).keys("ENTER")
    assert not driver.top.stage.session.timeline.blueprint.mods and driver.toasts == []


def test_a_lesson_played_as_a_scenario_has_a_card_that_says_what_went_wrong():
    scenario = {
        "queue": "T",
        "board": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"],
        "rules": {"aim": {"do": {"tsd": 1}}},
    }
    driver = Driver().play(custom=True, game="drop", mode="lesson", **scenario).keys("SPACE").frames()
    assert driver.shows("NOT QUITE") and driver.shows("Lower it with ↓")
    assert not driver.frames(8, 0.1).choose("undo").world.over


def test_a_drill_stores_its_best_run_but_not_one_with_hints():
    for seed, keys, best in ((1, ["H"], 0), (1, [], 1)):
        driver = Driver().play(game="drop", mode="combo_drill", seed=seed).keys(*keys)
        recital.make(planned := copy.deepcopy(driver.timeline), finish(way_on(planned.world)).moves[0])
        for tick in range(driver.timeline.now, planned.length):
            driver.session.send(*planned.batches.get(tick, ()))
            driver.app.update(1 / 60)
        assert driver.world.one(Drill).streak == 1
        assert driver.app.progress("drop.drills", Bests).runs.get("combo_drill", 0) == best
        driver.app.close()


@pytest.mark.parametrize("mode", follow_keys.MODES[1:])
def test_following_the_guides_keys_costs_no_fault_and_needs_no_other_key(mode):
    found = follow_keys.follow(Driver().app, mode, 12)
    assert (found["pieces"], found["faults"], found["keys lacked"], found["misses"]) == (12, 0, 0, 0)


def test_the_keys_of_a_showing_tell_a_hold_from_a_tap(driver):
    driver.app.school("drop")
    showing = driver.frames().keys("ENTER", "ENTER").top.stage
    assert [press[1:] for press in showing.presses[:2]] == [("right", True), ("hard", False)]
    assert driver.shows("held → SPACE held ← SPACE")


def test_in_a_tall_window_a_hint_leaves_the_lesson_its_whole_text(driver):
    driver.app.size = (600, 1000)
    driver.app.school("drop")
    driver.frames().keys("ENTER", "ENTER", "ENTER", "H")
    assert (
        driver.shows("so take your time.") and driver.shows("fits the long gap") and driver.shows("Lines 0/1")
    )
