"""Real keys, by their X keycodes, under the us, de, fr and ru layouts."""

import ctypes
import json
import shutil

import pytest

from game.ui.platform.x11 import CORE_KEYBOARD
from tests.support import spy
from tests.support.display import Program, set_layout, virtual_display
from tests.support.spy import taps

pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap"),
]


@pytest.fixture
def own_display(display):
    """A layout belongs to the whole X server, so the other tests' is left alone."""
    with virtual_display() as name:
        yield name


@pytest.fixture
def play(own_display, home):
    started = []

    def start(layout, scenario, settings=""):
        notes = spy.Notes(home)
        (home / "settings.toml").write_text(settings, encoding="utf-8")
        (home / "game.json").write_text(json.dumps({"game": "drop", **scenario}))
        set_layout(own_display, layout)
        started.append(Program(own_display, "play", "--scenario", home / "game.json", "--mod", spy.__file__))
        return started[-1], notes

    yield start
    assert [(program.quit(), program.process.returncode) for program in started] == [("", 0)]


def switch_to_second_layout(display):
    """As a desktop's shortcut does. xdotool would switch back after any key."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    xlib.XkbLockGroup(connection, CORE_KEYBOARD, 1)
    xlib.XCloseDisplay(connection)


def test_two_players_have_every_action_as_the_layout_is_switched_under_them(play):
    program, notes = play("us", {"mode": "versus", "seats": [{}, {}]})
    for layout in spy.LEGENDS:
        set_layout(program.display, layout)
        spy.try_both_halves(program, notes, layout)


def test_one_player_from_a_russian_start(play):
    stored = 'version = 1\n[keys.drop]\nleft = ["LEFT", "J"]\nright = ["Q", "NUM_6"]\nsoft = ["RCTRL"]\n'
    program, notes = play("ru", {"mode": "practice"}, stored)
    control, right_control, shift, pad_6 = 37, 105, 50, 85

    def hold(modifiers, *places):
        program.places(*modifiers, action="keydown")
        program.places(*places)
        program.places(*modifiers, action="keyup")

    program.places("Z", "X", "C", "P", "R", "Q")
    notes.expect(program, f"shows:ЯФ {taps('ccw', 'cw', 'hold')} pause restart {taps('right')}")
    hold([control], "Z", "Y")
    hold([control, shift], "Z")
    notes.expect(program, "undo -ccw redo redo -ccw -hold")
    hold([right_control], "Z")
    notes.expect(program, "+soft +ccw -ccw -soft")
    hold(["Left"], "J")
    hold([shift], pad_6)
    notes.expect(program, "+left +left -left +hold +right -right -hold")

    set_layout(program.display, "fr")  # The stored Q now lies in the place of the half turn, which gives way.
    notes.expect(program, "shows:WA")
    program.places("A", "Q")
    hold([control], "W")
    notes.expect(program, f"{taps('right', 'flip')} undo")

    set_layout(program.display, "de,ru")
    notes.expect(program, "shows:YA")
    program.keys("F6")
    program.places("Z", "SEMICOLON")
    program.keys("Cyrillic_ya")
    notes.expect(program, "typed:y typed:ö typed:я")
    program.keys("Escape")
    switch_to_second_layout(program.display)
    program.until(lambda: notes.fresh()[-1:] == ["shows:ЯФ"], "the second layout's legends")
