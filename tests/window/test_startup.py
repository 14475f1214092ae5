"""A display that the window cannot use gets one line of advice."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.window


def test_old_opengl_gets_one_line(display):
    env = {**os.environ, "DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=env, capture_output=True, text=True, timeout=60, check=False
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "OpenGL 3.3" in done.stderr


@pytest.mark.parametrize("library", ["GL", "X11", "freetype"])
def test_a_missing_system_library_gets_one_line(display, library):
    code = f"""
import ctypes, ctypes.util, sys
find, load = ctypes.util.find_library, ctypes.cdll.LoadLibrary
ctypes.util.find_library = lambda name: None if name == "{library}" else find(name)
ctypes.cdll.LoadLibrary = lambda name: load("absent" if "lib{library}." in name or name == "{library}" else name)
from game.cli import main
sys.exit(main([]))
"""
    env = {**os.environ, "DISPLAY": display}
    done = subprocess.run(
        [sys.executable, "-c", code], env=env, capture_output=True, text=True, timeout=20, check=False
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert "apt install" in done.stderr
