"""`blockdrop solve` on perfect clears."""

import json

import pytest

NEEDS_HOLD = {"game": "drop", "board": ["XXXXXX...."], "queue": "SI"}


def test_a_height_without_a_mode_allows_hold_in_solve_sim_and_replays(blockdrop, tmp_path):
    scenario, path = {**NEEDS_HOLD, "height": 4, "lines": 149}, tmp_path / "run.json"
    (found,) = blockdrop("solve", "-", stdin=scenario).results
    (result,) = blockdrop("sim", "-", "--record", path, stdin={**scenario, "script": found["script"]}).results
    assert (result["won"], result["board"], result["hold"]) == (True, [], "S")
    assert blockdrop("replay", "verify", path).results == [result]
    assert json.loads(path.read_text())["scenario"]["height"] == 4


def test_classic_says_once_that_it_has_no_hold(blockdrop):
    outcome = blockdrop("solve", "-", stdin=json.dumps([NEEDS_HOLD] * 2))
    assert (outcome.status, outcome.results) == (0, [{"solvable": False}] * 2)
    assert outcome.err.count("classic has no hold") == 1


@pytest.mark.parametrize(
    ("board", "queue", "solvable"),
    [(["XXXXXXXX.."] * 4, "OO", False), (["XX......XX"] * 2, "OOO", True), (["XXXXXXXX.."] * 4, "II", True)],
)
def test_only_the_last_piece_may_end_the_game(blockdrop, board, queue, solvable):
    scenario = {"game": "drop", "mode": "marathon", "lines": 149, "board": board, "queue": queue}
    assert blockdrop("solve", "-", stdin=scenario).results[0]["solvable"] is solvable
