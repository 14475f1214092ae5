import json
import subprocess
import sys

import pytest

from game import __version__
from game.cli import COMMANDS

SCENARIO = {
    "game": "drop",
    "seed": 1,
    "lines": 9,
    "queue": "OT",
    "board": ["IIII..JJJJ"],
    "script": "hard wait:48",
}


def test_it_prints_one_line_for_each_scenario(blockdrop):
    first, second = blockdrop("sim", "-", stdin=[SCENARIO, {"game": "drop"}]).results
    assert (first["score"], first["level"], first["board"], first["hold"]) == (136, 2, ["....OO...."], None)
    assert first["piece"] == [[4, 1], [3, 2], [4, 2], [5, 2]]
    assert (second["score"], second["over"], second["locks"]) == (0, False, [])


def test_a_loosely_written_scenario_gives_the_clean_result(blockdrop):
    loose = """{"Game": " DROP", "MODE": "Classic", "seed": "1", "lines": 9, "queue": "o t",
        "board": ["", " iiii..jjjj ",], // a row
        "script": "Hard  wait:48
        "}"""
    assert blockdrop("sim", "-", stdin=loose).results == blockdrop("sim", "-", stdin=SCENARIO).results


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "dorp"}, "did you mean 'drop'"),
        ({"game": None}, "unknown game"),
        ({"mode": "maraton"}, "did you mean 'marathon'"),
        ({"board": ["XXX"]}, "board[0]: has 3 cells, but the well is 10 wide"),
        ({"board": ["XXXX?XXXXX"]}, "board[0]: '?' at position 4"),
        ({"board": ["X........."] * 21}, "has 21 rows"),
        ({"board": "XXXX..XXXX"}, "board: expected a list"),
        ({"queue": "TQ"}, "queue: 'Q' at position 1"),
        ({"lines": -1}, "lines: expected a whole number >= 0"),
        ({"seed": 1.5}, "seed: expected a whole number"),
        ({"seed": 10**30}, "seed"),
        ({"script": "hard jump"}, "script, word 2: unknown action 'jump'"),
        ({"rules": {"width": 10**6}}, "rules.width"),
        ({"rules": {"rotation": "ars"}}, "unknown rotation 'ars'"),
        ({"mods": ["evil.py"]}, "unknown key 'mods'"),
        ({"version": 2}, "is a version 2 scenario"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(blockdrop, tmp_path, change, message):
    path = tmp_path / "cases.json"
    path.write_text(json.dumps([SCENARIO, {**SCENARIO, **change}]))
    status, out, err = blockdrop("sim", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"{path}: scenario 2" in err
    assert message in err


def test_recording_needs_exactly_one_scenario_and_never_overwrites_it(blockdrop, tmp_path):
    path = tmp_path / "one.json"
    path.write_text(json.dumps(SCENARIO))
    assert "exactly one" in blockdrop("sim", "-", "--record", tmp_path / "out", stdin=[SCENARIO] * 2).err
    assert "the name of a file" in blockdrop("sim", path, "--record", "-").err
    assert "would overwrite" in blockdrop("sim", path, "--record", path).err
    assert "cannot be written" in blockdrop("sim", path, "--record", path / "out").err
    assert [each.name for each in tmp_path.iterdir()] == ["one.json"]


def test_check_compares_the_result_with_what_is_expected(blockdrop):
    assert blockdrop("sim", "-", "--check", stdin={**SCENARIO, "expect": {"score": 136}}).status == 0
    failed = blockdrop("sim", "-", "--check", stdin={**SCENARIO, "expect": {"score": 1}})
    assert failed.status == 1
    assert "score is 136, not 1" in failed.err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(blockdrop, command):
    status, out, _ = blockdrop(command, "--help")
    assert (status, f"usage: blockdrop {command}" in out) == (0, True)


def test_version(blockdrop):
    assert blockdrop("--version").out == f"Block Drop {__version__}\n"


def test_headless_commands_never_load_the_window_libraries(home):
    code = (
        "import sys, importlib, game.cli, game.api, game.testing, game.toolkit\n"
        "for name in game.cli.COMMANDS: importlib.import_module('game.cli.' + name)\n"
        "game.cli.main(['sim', '-'])\n"
        "assert not {'arcade', 'pyglet'} & set(sys.modules)"
    )
    every_game = json.dumps([{"game": game} for game in ("drop", "coffee", "swap")])
    done = subprocess.run(
        [sys.executable, "-c", code], input=every_game, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr, done.stdout.count("\n")) == (0, "", 3)
    assert not home.exists()
