"""`blockdrop doctor` with a display to look at."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.window


def test_it_names_the_opengl_version(home, display):
    command = [sys.executable, "-m", "game", "doctor"]
    done = subprocess.run(command, env={**os.environ, "DISPLAY": display}, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    (line,) = (line for line in done.stdout.splitlines() if "OpenGL" in line)
    assert float(line.split()[1].rstrip(",")) >= 3.3 and not home.exists()
