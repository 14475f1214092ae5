"""The real window on Windows, or in Wine by way of `scripts/wine.py`."""

import subprocess
import sys

import pytest

from tests.support import spy

pytestmark = [pytest.mark.window, pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")]


def act(name):
    command = [sys.executable, "-m", "tests.support.win32", name, "play", "drop", "practice", "--mute"]
    done = subprocess.run([*command, "--mod", spy.__file__], capture_output=True, text=True, timeout=120)
    if "OpenGL 3.3" in done.stderr:
        pytest.skip("needs OpenGL 3.3")
    return done


def test_a_drag_flips_nothing_a_key_goes_by_place_and_logging_out_closes_the_game(home):
    notes = spy.Notes(home)
    done = act("drag_type_and_log_out")
    assert (done.returncode, done.stdout) == (0, "flips: 0, vsync: True\n"), done.stderr
    assert notes.fresh()[1:] == ["+ccw", "-ccw", "closed"]


def test_an_exception_in_a_callback_is_reported_as_a_crash(home):
    notes = spy.Notes(home)
    done = act("fail_in_a_handler")
    assert (done.returncode, notes.fresh()[-1]) == (1, "closed")
    assert "blockdrop: crashed: ZeroDivisionError" in done.stderr


def test_closing_the_console_closes_the_game(home):
    notes = spy.Notes(home)
    assert (act("close_the_console").returncode, notes.fresh()[-1]) == (0, "closed")
