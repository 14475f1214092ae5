import os
import subprocess
import sys

import pytest

from game.ui.platform.startup import advice_for


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line():
    env = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=env, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr or "system library" in done.stderr


def test_an_unknown_failure_is_not_explained_away():
    assert advice_for(ValueError("anything")) is None
