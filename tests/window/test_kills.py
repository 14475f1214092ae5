"""A short run of scripts/kills.py, and a quit on a disk that takes nothing."""

import subprocess
import sys

import pytest

pytestmark = [pytest.mark.window, pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")]


def test_a_kill_in_each_game_costs_little_and_leaves_nothing(display, pytestconfig):
    command = [sys.executable, "-m", "scripts.kills", "--kills", "3", "--longest", "1.8", "--seed", "2"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "3 games kept" in done.stdout


def test_a_game_that_cannot_be_saved_ends_with_a_message_and_a_status(launch, home):
    home.mkdir()
    (home / "unfinished").write_text("a file in the folder's place")
    program = launch("play", "drop")
    before = program.shot()
    program.keys("space")
    program.wait_for(lambda image: image != before)
    program.keys("p")
    assert "a game in progress could not be saved" in program.quit() and program.process.returncode == 1
