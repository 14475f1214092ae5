"""Asks the graphics, sound and input libraries what this machine has."""

import sys

from game.engine.errors import BadInput
from game.ui.platform.startup import graphics


def describe() -> dict[str, str]:
    """What OpenGL, sound and controllers this machine has. It never raises for their absence."""
    found = {"OpenGL": "", "Sound": "not checked", "Controllers": "not checked"}
    try:
        with graphics():
            import arcade

            window = arcade.Window(64, 64, visible=False, antialiasing=False)
        info = window.context.get_info()
        found["OpenGL"] = f"{info.get_version_string()}, {info.get_renderer()}"
        window.close()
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
