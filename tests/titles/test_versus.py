"""Whole matches, and `solve` for drop, through the command line."""

from itertools import permutations
from pathlib import Path

import pytest

from game.api import Progress
from game.components.versus import Rounds
from game.engine import replay
from game.engine.match import result_of
from game.engine.timeline import Timeline
from game.solvers.drop.bot import Bot, find_level
from game.solvers.drop.pilot import Pilot
from game.solvers.drop.reading import rules_of
from game.titles import built_in

VERSUS = {"game": "drop", "mode": "versus"}
OPENER = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"]
SAMPLE = Path(__file__).parents[1] / "samples" / "versus" / "replay-1.json"


def test_a_quad_crosses_to_the_other_world(blockdrop):
    board = ["X........."] + ["XXXXX.XXXX"] * 4
    script = "cw hard wait:31 2/hard"
    [result] = blockdrop("sim", "-", stdin={**VERSUS, "board": board, "queue": "I", "script": script}).results
    risen = result["rivals"][0]["board"][-4:]
    assert result["board"] == ["X........."]
    assert len(result["rivals"][0]["board"]) == 9
    assert len(set(risen)) == 1 and risen[0].count(".") == 1


def test_both_seats_get_the_same_pieces_in_a_later_round():
    script = "hold hard " + "2/hard " * 15 + "wait:300"
    timeline = Timeline.played(built_in().blueprint({**VERSUS, "rules": {"first_to": 2}, "script": script}))
    first, second = (
        [result_of(world)[key] for key in ("piece", "next", "board", "hold")]
        for world in timeline.match.worlds
    )
    assert first == second
    assert first[0] and first[2:] == [[], None]
    assert [world.one(Rounds).wins for world in timeline.match.worlds] == [1, 0]


def test_a_match_between_bots_ends_and_its_replay_verifies():
    registry = built_in()
    timeline = Timeline(registry.blueprint({**VERSUS, "seed": 4, "rules": {"first_to": 2}, "countdown": 60}))
    pilots = [
        Pilot(world, rules_of(world), Bot(rules_of(world), find_level(name)), seat)
        for seat, (world, name) in enumerate(zip(timeline.match.worlds, ("beginner", "strong"), strict=True))
    ]
    while not timeline.match.over:
        timeline.step([command for pilot in pilots for command in pilot()])
    assert [(world.won, world.one(Rounds).wins) for world in timeline.match.worlds] == [(False, 0), (True, 2)]
    assert timeline.world.one(Progress).pieces > 10
    assert replay.played(replay.record(timeline), registry).match.result() == timeline.match.result()


def test_a_stored_match_still_verifies(blockdrop):
    [result] = blockdrop("replay", "verify", SAMPLE).results
    assert (result["won"], result["rivals"][0]["won"]) == (True, False)


@pytest.mark.parametrize(
    "variant",
    [
        {"mode": "marathon"},
        {"mode": "marathon", "lines": 200},
        {"mode": "practice"},
        {"mode": "sprint", "countdown": 20, "hold": "T"},
        {"mode": "classic"},
    ],
    ids=str,
)
def test_sim_on_a_solution_clears_the_board(blockdrop, variant):
    queues = ["".join(queue) for queue in permutations("IOTSZJL", 4)][::29]
    scenarios = [{"game": "drop", "board": OPENER, "queue": queue, **variant} for queue in queues]
    answers = blockdrop("solve", "-", stdin=scenarios).results
    solved = [
        {**each, "script": found["script"]}
        for each, found in zip(scenarios, answers, strict=True)
        if found["solvable"]
    ]
    assert solved and all(found["solvable"] is not None for found in answers)
    for result in blockdrop("sim", "-", stdin=solved).results:
        assert (result["board"], len(result["locks"])) == ([], 3)


@pytest.mark.parametrize(
    ("scenario", "moves"),
    [
        ({"board": ["XXXXXX...."], "queue": "SI"}, 1),
        ({"board": ["XXXX......"] * 2, "queue": "LOL"}, 3),
        ({"board": ["XXXX......"] * 2, "queue": "OO"}, None),
        ({"board": ["XXXXXXXX.."] * 6, "queue": "OOO"}, None),
        ({"board": ["XXXXXXXX.."] * 6, "queue": "OOO", "height": 6}, 3),
        ({"board": ["XXXXXXXXXX", "XXXXXX...."], "queue": "I"}, 1),
        ({}, None),
    ],
)
def test_a_solution_keeps_to_the_listed_pieces_and_the_height(blockdrop, scenario, moves):
    [answer] = blockdrop("solve", "-", stdin={"game": "drop", "mode": "marathon", **scenario}).results
    assert (answer["solvable"], answer.get("moves")) == (moves is not None, moves)
