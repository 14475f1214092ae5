"""Short, seeded runs of the long ones in scripts/."""

import subprocess
import sys
from itertools import islice

import pytest

from scripts import fuzz, soak


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_damaged_input_is_read_or_refused_cleanly(target):
    accepted, findings = zip(*islice(fuzz.attempts(target, seed=1), 150), strict=True)
    assert [finding for finding in findings if finding] == []
    assert any(accepted)


@pytest.mark.parametrize("game", soak.INVARIANTS)
def test_random_play_with_rewinds_keeps_every_invariant(game):
    assert soak.soak(game, ticks=5000) > 1


@pytest.mark.window
def test_random_events_neither_crash_the_window_nor_trap_the_player(display, pytestconfig):
    command = [sys.executable, "-m", "scripts.monkey", "--events", "500"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
