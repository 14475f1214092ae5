"""Versus and the coach in a real window."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from game.ui.kit import theme
from tests.support.display import count

pytestmark = pytest.mark.window

RIVAL_FLOOR = (602, 582, 856, 632)
PLAYER_FLOOR = (122, 582, 376, 632)
BRIGHT = 230


def has_blocks(image, box):
    return max(high for _, high in image.crop(box).getextrema()) > BRIGHT


def test_a_match_is_chosen_in_the_lobby_and_both_sides_play(launch):
    program = launch("play", "drop", "versus", "--seed", 1)
    program.keys("Right", "Right", "Right", "Right", "Return")
    program.wait_for(lambda image: count(image, theme.GOLD, (200, 280, 300, 380)) > 200, "the countdown")
    image = program.wait_for(lambda image: has_blocks(image, RIVAL_FLOOR), "the bot's first piece")
    assert not has_blocks(image, PLAYER_FLOOR)
    program.keys("space")
    program.wait_for(lambda image: has_blocks(image, PLAYER_FLOOR), "our first piece")


def test_an_outside_bot_that_ignores_everything_ends_with_the_window(launch, tmp_path):
    pid_file, scenario = tmp_path / "pid", tmp_path / "match.json"
    stubborn = f"import os, time; open({str(pid_file)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    scenario.write_text(json.dumps({"game": "drop", "mode": "versus", "name": "YOU vs GUEST"}))
    program = launch("play", "--scenario", scenario, "--bot", shlex.join([sys.executable, "-c", stubborn]))
    pid = program.until(lambda: pid_file.exists() and pid_file.read_text(), "the bot to start")
    assert "Traceback" not in program.quit()
    assert not Path("/proc", pid).exists()


def test_the_coach_outlines_a_perfect_clear(launch, tmp_path):
    scenario = tmp_path / "puzzle.json"
    scenario.write_text(
        json.dumps({"game": "drop", "mode": "practice", "board": ["XXXXXX...."], "queue": "IS"})
    )
    program = launch("play", "--scenario", scenario)
    gap = (500, 560, 630, 646)
    assert count(program.shot(), theme.GOLD, gap) == 0
    program.keys("g")
    program.wait_for(lambda image: count(image, theme.GOLD, gap) > 400, "the outline")
