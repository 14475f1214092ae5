"""The coach in practice and Analyse in the viewer, with no window."""

import shlex
import sys
import time

import pytest

from game.engine.commands import tap
from game.engine.timeline import Timeline
from game.session.inputs import Input
from game.solvers.drop.paths import key_path
from game.solvers.drop.reading import board_of, rules_of
from tests.support.driver import Driver

SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX", "XXXXXXX.XX", "X.XXXXXXXX", "XXXXX.XXXX", "XX.XXXXXXX"]


def coached(driver, **scenario):
    return driver.play(game="drop", mode="practice", seed=1, **scenario).keys("G").session


def advice(driver):
    deadline = time.monotonic() + 30
    practice = driver.top.scene.watchers[-1]
    while driver.app.update(1 / 60) and not practice.coach.advice:
        assert time.monotonic() < deadline
    return practice.coach.advice


def follow(driver):
    world, goal = driver.world, advice(driver).placement
    rules = rules_of(world)
    holds = driver.shows("HOLD FIRST")
    for action in ["hold"] * holds + key_path(rules, board_of(world, rules), goal):
        driver.session.send(*tap(action))
        driver.app.update(1 / 60)


def test_following_the_coach_clears_the_board(driver):
    session = coached(driver, queue="TSZLJOIOLTS")
    for left in range(10, 0, -1):
        assert len(advice(driver).perfect_clear) == left
        follow(driver)
    assert session.timeline.match.result()["board"] == []


def test_it_names_a_spin_and_follows_undo_until_it_is_switched_off(driver):
    coached(driver, board=SLOT, queue="TOOOOOO")
    first = advice(driver)
    assert driver.shows("T-SPIN DOUBLE")
    assert advice(driver.keys("SPACE")) != first
    assert advice(driver.keys("BACKSPACE")) == first
    assert not driver.keys("G").shows("T-SPIN DOUBLE")


def test_an_outside_coach_is_asked_even_after_a_hold_against_its_advice():
    driver = Driver(bot=shlex.join([sys.executable, "-m", "game", "tbp"]))
    coached(driver, board=SLOT, queue="TOOOOOO")
    assert advice(driver).placement.piece == "T"
    assert advice(driver.keys("C")).placement.piece == "O"
    assert driver.shows("BLOCK DROP:")
    driver.app.close()


def test_ours_takes_over_from_an_outside_coach_that_fails():
    driver = Driver(bot=shlex.join([sys.executable, "-S", "-c", "print(print)"]))
    coached(driver, board=SLOT, queue="TOOOOOO")
    assert advice(driver).placement.spin
    assert driver.shows("is not JSON")
    driver.app.close()


@pytest.fixture
def analysed(driver):
    def start(**scenario):
        timeline = Timeline.played(driver.app.registry.blueprint({"game": "drop", **scenario}))
        driver.watch(timeline)
        return driver.keys("A").frames(10).top

    return start


def test_analyse_marks_the_bar_and_gives_the_reason_and_the_better_move(driver, analysed):
    viewer = analysed(
        mode="marathon", board=SLOT, queue="ITOOOOOO", script="cw right right right right hard hard"
    )
    assert viewer.playback.now == viewer.bars.marks[0]
    driver.keys(*["BRACKETRIGHT"] * (len(viewer.bars.marks) - 1))
    assert viewer.playback.now == 6
    assert driver.shows("Missed a T-spin") and driver.shows("T-spin double")


@pytest.mark.parametrize(("key", "mode"), [("R", "marathon"), ("G", "practice")])
def test_the_position_can_be_tried_again(driver, analysed, key, mode):
    analysed(mode="marathon", board=SLOT, queue="TOOOOOO", hold="I", script="hard")
    timeline = driver.keys(key).timeline
    result = timeline.match.result()
    assert (timeline.blueprint.mode.name, result["board"], result["hold"], result["next"]) == (
        mode,
        SLOT,
        "I",
        "OOOOO",
    )


def test_either_side_of_a_match_can_be_analysed(driver, analysed):
    viewer = analysed(mode="versus", board=SLOT, queue="TOOOOOO", script="2/hard")
    assert not viewer.bars.marks and driver.shows("No piece was placed")
    assert driver.keys("TAB").frames(5).shows("Missed a T-spin")


def press_as_told(driver):
    """Presses the keys in the coach's caption, holding those that it says to."""
    while not advice(driver) or not (words := driver.top.scene.watchers[-1].coach._caption.partition(":")[2]):
        driver.frames()
    names = {"←": "LEFT", "→": "RIGHT", "↑": "UP", "↓": "DOWN"}
    for press in words.replace("HOLD FIRST, WITH ", "").strip().split("  "):
        label, _, until = press.partition(" TO ")
        assert label != "-"
        driver.app.input(Input(names.get(label, label), True))
        for _ in range(80 if until else 0):
            driver.session.step()
        driver.app.input(Input(names.get(label, label), False))
        driver.session.step()


def test_following_the_coachs_keys_makes_no_finesse_fault(driver):
    driver.play(game="drop", mode="practice", seed=3).keys("G")
    while driver.result["pieces"] < 4:
        press_as_told(driver)
    assert driver.result["faults"] == 0


def test_the_keys_for_a_spin_are_ones_that_the_player_has(driver):
    coached(driver, board=SLOT, queue="TOOOOOO")
    press_as_told(driver)
    assert [(lock["spin"], lock["lines"]) for lock in driver.result["locks"]] == [("full", 2)]
