"""However the desktop ends the program, its pages are closed; and the window comes back as it was left."""

import signal
import tomllib

import pytest

from tests.support import spy
from tests.support.display import Program, virtual_display

pytestmark = pytest.mark.window

PRACTICE = ("play", "drop", "practice", "--mod", spy.__file__)


def test_the_size_outlasts_full_screen_and_a_hang_up_and_a_lost_display_closes_the_game(launch, home):
    notes = spy.Notes(home)
    program = launch(*PRACTICE)
    program.resize(700, 500)
    for size in ((1280, 900), (700, 500)):
        program.keys("F11")
        program.until(program.refind, "the new window")
        program.focus()
        program.wait_for(lambda image, size=size: image.size == size, f"a window of {size}")
    program.process.send_signal(signal.SIGHUP)
    assert (program.process.wait(30), notes.fresh()[-1]) == (0, "closed")
    assert tomllib.loads((home / "settings.toml").read_text())["window_size"] == [700, 500]

    notes = spy.Notes(home)
    with virtual_display() as display:
        program = Program(display, *PRACTICE)
        assert program.shot().size == (700, 500)
    assert program.process.communicate(timeout=30)[1] == "blockdrop: the display was lost\n"
    assert (program.process.returncode, notes.fresh()[-1]) == (1, "closed")


def test_a_window_that_another_program_destroys_closes_the_game(display, home):
    notes = spy.Notes(home)
    program = Program(display, *PRACTICE)
    program.xdotool("windowclose", program.id)
    assert "the window was destroyed" in program.process.communicate(timeout=30)[1]
    assert notes.fresh()[-1] == "closed"
