"""What is left behind when the program fails unexpectedly."""

import platform
import traceback
from contextlib import suppress

from game import __version__
from game.engine import replay
from game.engine.folders import user_folder
from game.engine.timeline import Timeline
from game.storage.files import fresh_path, write_atomically
from game.ui.shell.app import App


def report_crash(app: App, error: Exception) -> str:
    """Writes a log, and the replay of any game on screen. Returns what to tell the player."""
    mods = ", ".join(mod.name for mod in app.registry.mods) or "none"
    log = f"Block Drop {__version__}, Python {platform.python_version()}, {platform.platform()}\nMods: {mods}\n\n"
    log += "".join(traceback.format_exception(error))
    timelines = [
        holder.timeline for page in app.pages if hasattr(holder := getattr(page, "session", page), "timeline")
    ]
    path = fresh_path(user_folder() / "crashes", "crash", ".log")
    message = f"blockdrop: crashed: {type(error).__name__}: {error}"
    try:
        write_atomically(path, log.encode(errors="backslashreplace"))
    except OSError:
        return f"{log}\n{message}"
    message += f"\nThe log is {path}"
    # The game may be in any state, and a second failure must not hide the first.
    with suppress(Exception):
        write_atomically(
            path.with_suffix(".json"), replay.record(_up_to_last_whole_tick(timelines[-1])).dumps()
        )
        message += f"\nThe replay is {path.with_suffix('.json')}"
    for page in reversed(app.pages):
        with suppress(Exception):
            page.on_close()
    return message


def _up_to_last_whole_tick(timeline: Timeline) -> Timeline:
    """A half-played tick has no true checksum, so the game is played again up to the last whole one."""
    return timeline.replayed_under(timeline.blueprint)
