"""Controllers, as they come and go. Sticks, triggers and the d-pad all become buttons."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet.input
from pyglet.math import Vec2

from game.session.inputs import Input

# A stick must come most of the way back before it lets go, so that it does not chatter at the edge.
PRESS_AT, RELEASE_AT = 0.6, 0.4
_DIRECTIONS = {"dpleft": (-1, 0), "dpright": (1, 0), "dpup": (0, 1), "dpdown": (0, -1)}


class Pad:
    """Turns one controller's events into `Input`s."""

    def __init__(self, number: int, send: Callable[[Input], None]) -> None:
        self.number = number
        self._send = send
        self._down: set[tuple[str, str]] = set()

    def on_button_press(self, controller: object, name: str) -> None:
        """A button went down."""
        self._set("button", name, True)

    def on_button_release(self, controller: object, name: str) -> None:
        """A button came up."""
        self._set("button", name, False)

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        """The d-pad moved."""
        for name, (x, y) in _DIRECTIONS.items():
            self._set("dpad", name, vector.x * x + vector.y * y > 0)

    def on_stick_motion(self, controller: object, stick: str, vector: Vec2) -> None:
        """A stick moved. Only its stronger axis counts, or a sloppy push sideways would hard drop."""
        for name, (x, y) in _DIRECTIONS.items() if stick == "leftstick" else ():
            along, across = vector.x * x + vector.y * y, abs(vector.x * y + vector.y * x)
            self._set_analog("stick", name, along if along >= across else 0)

    def on_trigger_motion(self, controller: object, trigger: str, value: float) -> None:
        """A trigger moved."""
        self._set_analog("trigger", trigger, value)

    def _set_analog(self, part: str, name: str, value: float) -> None:
        self._set(part, name, value > (RELEASE_AT if (part, name) in self._down else PRESS_AT))

    def _set(self, part: str, name: str, down: bool) -> None:
        was_down = any(each == name for _, each in self._down)
        (self._down.add if down else self._down.discard)((part, name))
        if any(each == name for _, each in self._down) != was_down:
            self._send(Input(name, not was_down, pad=self.number))


class Pads:
    """The connected controllers, numbered from 0. A new one takes the lowest free number."""

    def __init__(self, send: Callable[[Input], None], changed: Callable[[int, str, bool], None]) -> None:
        self._send, self._changed = send, changed
        self._pads: dict[Any, Pad] = {}
        self._manager: Any = None

    def watch(self) -> None:
        """Opens the controllers that are plugged in, and listens for more."""
        with suppress(OSError):  # There is no /dev/input, or it may not be read.
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
            for controller in self._manager.get_controllers():
                self.connect(controller)

    def connect(self, controller: Any) -> None:
        """Starts listening to a controller, unless it cannot be opened."""
        if controller in self._pads:
            return
        try:
            controller.open()
        except (OSError, pyglet.input.DeviceException):
            return
        taken = {pad.number for pad in self._pads.values()}
        pad = self._pads[controller] = Pad(min(set(range(len(taken) + 1)) - taken), self._send)
        controller.push_handlers(pad)
        self._changed(pad.number, str(controller.name), True)

    def disconnect(self, controller: Any) -> None:
        """Stops listening to a controller."""
        if pad := self._pads.pop(controller, None):
            controller.remove_handlers(pad)
            self._changed(pad.number, str(controller.name), False)
