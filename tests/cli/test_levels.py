import json

import pytest

from game.rules.coffee.campaign import LEVELS_FILE


def test_the_default_seed_prints_the_shipped_levels_with_a_progress_bar(blockdrop):
    outcome = blockdrop("levels", "--count", 4)
    assert json.loads(outcome.out) == json.loads(LEVELS_FILE.read_text())[:4]
    assert "4/4" in outcome.err


@pytest.mark.parametrize(
    "options",
    [("--seed", 7, "--count", 3), ("--seed", 7, "--first", 55, "--count", 56), ("--daily", "2026-12-21")],
)
def test_what_it_writes_wins_at_par(blockdrop, tmp_path, options):
    assert blockdrop("levels", *options, "--out", tmp_path / "new.json").out == ""
    assert {each["stars"] for each in blockdrop("sim", tmp_path / "new.json").results} == {3}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--count", 73), "--count: must be from 1 to 72"),
        (("--first", 5, "--count", 4), "--first: must be from 1 to 4"),
        (("--daily", "Tuesday"), "--daily: 'Tuesday' is not a date"),
        (("--out", "."), "is a folder"),
    ],
)
def test_bad_options_get_a_message(blockdrop, options, message):
    outcome = blockdrop("levels", *options)
    assert outcome.status == 2
    assert message in outcome.err
