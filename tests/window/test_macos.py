"""The real game on a stand-in for pyglet's macOS. No Mac was tried."""

import os
import subprocess
import sys

import pytest

from tests.support import spy

pytestmark = pytest.mark.window


def act(display, name):
    command = [sys.executable, "-m", "tests.support.cocoa", name, "play", "drop", "practice", "--mute"]
    env = {**os.environ, "DISPLAY": display}
    return subprocess.run(
        [*command, "--mod", spy.__file__], env=env, capture_output=True, text=True, check=False
    )


def test_cmd_z_works_twice_on_a_russian_layout_and_cmd_q_closes_the_game(display, home):
    notes = spy.Notes(home)
    done = act(display, "undo_twice_then_quit")
    assert (done.returncode, done.stdout, done.stderr) == (0, "timer: 0.0042\n", "")
    assert [word for word in notes.fresh() if word != "-ccw"] == [
        "shows:ЯФ",
        "undo",
        "undo",
        "+ccw",
        "closed",
    ]


def test_an_exception_in_a_callback_is_reported_as_a_crash(display, home):
    notes = spy.Notes(home)
    done = act(display, "fail_in_a_handler")
    assert (done.returncode, notes.fresh()[-1]) == (1, "closed")
    assert done.stderr.startswith("blockdrop: crashed: ZeroDivisionError") and list(
        home.glob("crashes/*.log")
    )
