"""A hidden window, for reporting on the machine and for drawing off screen."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.engine.errors import BadInput
from game.ui.startup import graphics

if TYPE_CHECKING:
    import arcade

    from game.ui.renderer import Renderer


@contextmanager
def offscreen() -> Iterator["Renderer"]:
    """A renderer whose `image_of(frame)` works with no visible window, and on Linux with no display."""
    with _hidden_window(
        mute=True, headless=sys.platform == "linux" and not os.environ.get("DISPLAY")
    ) as window:
        from game.ui.renderer import Renderer

        yield Renderer(window.ctx)


def describe() -> dict[str, str]:
    """What OpenGL, sound and controllers this machine has. It never raises for their absence."""
    found = {"OpenGL": "", "Sound": "not checked", "Controllers": "not checked"}
    try:
        with _hidden_window() as window:
            info = window.context.get_info()
            found["OpenGL"] = f"{info.get_version_string()}, {info.get_renderer()}"
    except BadInput as error:
        found["OpenGL"] = f"unavailable: {error}"
    if "arcade" in sys.modules:
        import pyglet

        driver = type(pyglet.media.get_audio_driver()).__name__
        found["Sound"] = "none; the game plays silently" if driver in ("SilentDriver", "NoneType") else driver
        try:
            found["Controllers"] = (
                ", ".join(str(each.name) for each in pyglet.input.get_controllers()) or "none"
            )
        except Exception as error:  # Without a display or /dev/input this fails in several different ways.
            found["Controllers"] = "none" if isinstance(error, OSError) else "not checked"
    return found


@contextmanager
def _hidden_window(*, mute: bool = False, headless: bool = False) -> Iterator["arcade.Window"]:
    with graphics(mute=mute, headless=headless):
        import arcade

        window = arcade.Window(64, 64, visible=False, antialiasing=False)
    try:
        yield window
    finally:
        window.close()
