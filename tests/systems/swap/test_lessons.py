import json

import pytest

from game.api import Verdict
from game.engine.folders import RESOURCES
from game.testing import rig

COURSE = json.loads((RESOURCES / "courses" / "swap" / "chains.json").read_text(encoding="utf-8"))
LESSONS = {lesson["id"]: lesson["scenario"] for lesson in COURSE["lessons"]}


def tried(name, script=None):
    own, shared = LESSONS[name], COURSE["scenario"]
    keys = shared | own | {"rules": shared["rules"] | own["rules"]}
    return rig(**keys | {"script": own["script"] if script is None else script})


def test_there_are_twelve():
    assert len(LESSONS) == 12


@pytest.mark.parametrize("name", LESSONS)
def test_each_is_won_by_its_script_and_not_by_waiting(name):
    assert tried(name).won
    assert not tried(name, "wait:300").over


@pytest.mark.parametrize("name", ["busy", "slide", "catch", "off"])
def test_a_lesson_of_quick_hands_is_lost_by_one_who_waits_for_the_board(name):
    game = tried(name, LESSONS[name]["script"].replace("swap", "settle swap"))
    assert (game.over, game.won) == (True, False)


@pytest.mark.parametrize(
    ("name", "script", "reason"),
    [
        ("four", "swap:4:11", "You are out of swaps."),
        ("three", "swap:2:11 settle swap:0:11", "Nothing fell into a match, so there was no chain."),
        ("lag", "swap:0:11 settle swap:4:11", "The chain ended at 2."),
        ("hit", "swap:4:11", "That match did not touch the garbage."),
    ],
)
def test_a_miss_is_explained(name, script, reason):
    assert tried(name, script + " settle wait:1").one(Verdict).reason == reason


def test_a_swap_too_many_is_refused_and_spoils_nothing():
    assert tried("chain", "swap:1:11 wait:9 swap:3:11 settle").won


def test_solve_looks_for_the_aim_and_not_for_an_empty_board(blockdrop):
    scenario = {**COURSE["scenario"], **LESSONS["four"], "script": ""}
    assert blockdrop("solve", "-", stdin=scenario).results[0]["moves"] == 1
