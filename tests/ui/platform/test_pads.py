"""A fake device inside a real pyglet Controller gives real controller events."""

import pyglet
import pytest

pyglet.options.shadow_window = False

try:
    from pyglet.input import base
    from pyglet.input.controller import _parse_mapping

    from game.ui.platform.pads import Pads
except (ImportError, AttributeError) as error:
    pytest.skip(f"pyglet's input needs the system's window libraries: {error}", allow_module_level=True)

MAPPING = "0,Test pad,a:b0,start:b1,dpleft:b2,leftx:a0,lefty:a1,righttrigger:a2,"


class FakeDevice(base.Device):
    def __init__(self, can_open=True):
        super().__init__(None, "Test pad")
        self.can_open = can_open
        self.buttons = [base.Button(str(number)) for number in range(3)]
        self.axes = [base.AbsoluteAxis(name, -100, 100) for name in ("x", "y", "z")]

    def get_controls(self):
        return [*self.buttons, *self.axes]

    def get_guid(self):
        return "0"

    def open(self, window=None, exclusive=False):
        if not self.can_open:
            raise PermissionError


@pytest.fixture
def pads(driver):
    return Pads(driver.app.input, driver.app.pad_changed)


def plug(pads, **options):
    controller = base.Controller(FakeDevice(**options), _parse_mapping(MAPPING))
    pads.connect(controller)
    return controller


def test_a_controller_plugged_in_mid_game_plays_and_unplugging_pauses(driver, pads):
    session = driver.play(game="drop").session
    controller = plug(pads)
    for button in (controller.device.buttons[0], controller.device.buttons[2]):
        button.value = True
        driver.frames()
    assert session.timeline.as_script() == "wait:1 +cw +left"
    pads.disconnect(controller)
    assert (session.paused, driver.app.keyboard.held, driver.app.pads) == (True, set(), {})


def test_the_stick_is_a_d_pad_that_does_not_chatter_or_slip_into_a_hard_drop(driver, pads):
    screen = driver.play(game="drop").top
    x, y, _ = plug(pads).device.axes
    for axis, value in [(x, 30), (x, 70), (x, 50), (x, 90), (y, -65), (y, 0), (x, 10)]:
        axis.value = value
    assert driver.frames().top is screen
    assert driver.timeline.as_script() == "wait:1 right"


def test_numbers_are_reused_and_one_that_cannot_be_opened_is_ignored(driver, pads):
    first, _ = plug(pads), plug(pads)
    pads.disconnect(first)
    plug(pads, can_open=False)
    assert sorted(driver.app.pads) == [1]
    plug(pads)
    assert sorted(driver.app.pads) == [0, 1]
