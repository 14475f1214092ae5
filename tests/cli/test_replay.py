"""`blockdrop replay`, and the committed replays that every release must still play."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.titles import built_in

SAMPLES = Path(__file__).parents[1] / "samples"
SCENARIO = {"game": "drop", "seed": 3, "script": "left hard wait:100 cw +right wait:40 -right hard wait:90"}
WIDE = "def register(api):\n    api.game('drop').set_rules(width=12)\n"


@pytest.fixture
def recorded(blockdrop, tmp_path):
    """Records the scenario, and returns the replay's path and what `sim` printed."""

    def record(*options, **changes):
        path = tmp_path / "mon café.json"
        printed = blockdrop("sim", "-", "--record", path, *options, stdin=SCENARIO).out
        path.write_text(json.dumps(json.loads(path.read_text()) | changes))
        return path, printed

    return record


def test_verify_prints_what_sim_printed(blockdrop, recorded):
    path, printed = recorded()
    assert blockdrop("replay", "verify", path) == (0, printed, "")
    assert blockdrop("replay", "verify", "-", stdin=path.read_text()) == (0, printed, "")
    path.write_bytes(path.read_text().encode("utf-16"))
    assert blockdrop("replay", "verify", path) == (0, printed, "")


def test_a_mismatch_names_the_tick(blockdrop, recorded):
    path, _ = recorded(commands=SCENARIO["script"].replace("right", "left"))
    status, out, err = blockdrop("replay", "verify", path)
    assert (status, out) == (2, "") and "tick 120" in err and path.name in err


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 99}, "version 99"),
        ({"rules_version": 99}, "version 99"),
        ({"checksums": ""}, "tick 60"),
        ({"ticks": 5}, "header says 5"),
        ({"commands": "jump"}, "jump"),
        ({"scenario": {"game": "chess"}}, "chess"),
        ({"format": "other"}, "format"),
    ],
)
def test_any_failure_exits_2_with_its_cause(blockdrop, recorded, changes, cause):
    status, out, err = blockdrop("replay", "verify", recorded(**changes)[0])
    assert (status, out) == (2, "") and cause in err and err.count("\n") == 1


def test_a_missing_mod_is_named_and_never_loaded_by_the_replay(blockdrop, recorded, tmp_path, monkeypatch):
    (mod := tmp_path / "wide.py").write_text(WIDE)
    path, printed = recorded("--mod", mod)
    assert blockdrop("replay", "verify", path, "--mod", mod) == (0, printed, "")
    mod.write_text(WIDE + "open('ran', 'w').close()\n")
    monkeypatch.chdir(tmp_path)
    status, _, err = blockdrop("replay", "verify", path)
    assert status == 2 and "'wide'" in err and not (tmp_path / "ran").exists()
    status, out, err = blockdrop("replay", "verify", path, "--mod", mod)
    assert (status, out) == (0, printed) and "'wide' has changed" in err


def test_a_mangled_replay_verifies_or_exits_2(blockdrop, recorded):
    text = recorded()[0].read_text()

    @settings(max_examples=60)
    @given(st.integers(0, len(text) - 1), st.integers(0, 6), st.text('09a-+:,"[]{} \\', max_size=4))
    def mangle(at, cut, inserted):
        mangled = text[:at] + inserted + text[at + cut :]
        assert blockdrop("replay", "verify", "-", stdin=mangled).status in (0, 2)

    mangle()


def test_export_writes_an_animated_gif_with_a_progress_bar_and_no_display(blockdrop, recorded, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    path, _ = recorded()
    status, out, err = blockdrop("replay", "export", path, "--scale", 0.5, "--start", 1, "--end", "0:03")
    assert (status, out.strip()) == (0, str(path.with_suffix(".gif"))) and "100%" in err
    with Image.open(path.with_suffix(".gif")) as gif:
        assert gif.size == (480, 340) and gif.n_frames > 4


@pytest.mark.parametrize(
    ("options", "changes", "cause"),
    [
        (["--start", "9"], {}, "--start must come before"),
        (["--speed", "0"], {}, "--speed"),
        (["--end", "soon"], {}, "--end"),
        (["mon café.json"], {}, "would overwrite"),
        (["mon café.json/a.gif", "--end", "0"], {}, "cannot be written"),
        ([], {"checksums": ""}, "tick 60"),
        ([], {"mods": [{"name": "gone", "sha256": ""}]}, "'gone'"),
    ],
)
def test_an_export_that_cannot_be_done_says_why(blockdrop, recorded, monkeypatch, options, changes, cause):
    path, _ = recorded(**changes)
    monkeypatch.chdir(path.parent)
    status, _, err = blockdrop("replay", "export", path, *options)
    assert status == 2 and cause in err and not path.with_suffix(".gif").exists()


def test_watch_refuses_a_bad_replay_before_opening_a_window(blockdrop, recorded):
    status, _, err = blockdrop("replay", "watch", recorded(commands="jump")[0])
    assert status == 2 and "jump" in err and "mon café.json" in err


def test_committed_replays_verify_under_two_hash_seeds():
    files = sorted(SAMPLES.glob("replay-*.json"))
    code = "import sys, game.cli as c; sys.exit(max(c.main(['replay', 'verify', f]) for f in sys.argv[1:]))"
    outputs = []
    for seed in ("1", "4242"):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        done = subprocess.run(
            [sys.executable, "-c", code, *files], env=environment, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        outputs.append(done.stdout)
    assert outputs[0] == outputs[1] and len(outputs[0].splitlines()) == len(files) > 0


def test_every_game_has_a_committed_replay():
    assert all(any(SAMPLES.glob(f"replay-*-{game}-*.json")) for game in built_in().games)


def test_the_version_1_scenario_plays_to_its_expected_result(blockdrop):
    assert blockdrop("sim", SAMPLES / "scenario-1.json", "--check").results[0]["lines"] == 11


def test_export_counts_from_the_end_of_the_countdown_and_takes_no_mods(blockdrop, tmp_path):
    path, scenario = tmp_path / "run.json", {"game": "drop", "countdown": 180, "script": "wait:300"}
    blockdrop("sim", "-", "--record", path, stdin=scenario)
    outcome = blockdrop("replay", "export", path, "--no-mods", "--start", "3")
    assert (outcome.status, "the end, which is at 0:02.00" in outcome.err) == (2, True)
