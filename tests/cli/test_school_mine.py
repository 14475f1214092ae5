import json

import pytest


def recorded(blockdrop, tmp_path, **scenario):
    done = blockdrop(
        "sim", "-", "--record", tmp_path / "game.json", stdin={"game": "drop", "seed": 2, **scenario}
    )
    assert done.status == 0
    return tmp_path / "game.json"


@pytest.mark.parametrize(
    "scenario",
    [
        {"mode": "marathon"},
        {"mode": "classic"},
        {"mode": "custom", "rules": {"width": 7, "height": 14, "rotation": "srs+", "spins": "all"}},
        {"mode": "master", "script": "+soft wait:300"},
    ],
    ids=lambda scenario: scenario["mode"],
)
def test_each_puzzle_is_won_by_its_script_and_not_by_a_drop_or_by_waiting(blockdrop, tmp_path, scenario):
    path = recorded(blockdrop, tmp_path, **{"script": "hard left hard cw hard right hard", **scenario})
    puzzles = json.loads(blockdrop("school", "mine", path).out)
    assert puzzles and all(result["won"] for result in blockdrop("sim", "-", stdin=puzzles).results)
    idle = [{**puzzle, "script": script} for puzzle in puzzles for script in ("hard hard", "wait:100")]
    assert not any(result["won"] for result in blockdrop("sim", "-", stdin=idle).results)


def test_each_seat_has_its_own_and_a_clean_game_has_none(blockdrop, tmp_path):
    path = recorded(blockdrop, tmp_path, mode="versus", queue="SOOO", script="2/hard 2/hard")
    assert json.loads(blockdrop("school", "mine", path).out) == []
    assert json.loads(blockdrop("school", "mine", path, "--seat", 2).out)
    assert "has 2 seats, so there is no seat 3" in blockdrop("school", "mine", path, "--seat", 3).err


def test_another_games_replay_is_refused(blockdrop, tmp_path):
    done = blockdrop("school", "mine", recorded(blockdrop, tmp_path, game="coffee"))
    assert (done.status, done.out) == (2, "") and "game.json: is a game of coffee" in done.err
