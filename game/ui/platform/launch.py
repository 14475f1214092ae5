"""Opens the window on an App, and sees that it ends tidily however it ends."""

import gc
import signal
import sys
from functools import cache

from game.session.mods import ModManager
from game.session.options import Options
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in
from game.ui.platform.macos import MacOS
from game.ui.platform.startup import graphics
from game.ui.platform.windows import Windows
from game.ui.platform.x11 import X11
from game.ui.shell.app import App
from game.ui.shell.crash import report_crash

CRASHED = 1
ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def new_app(options: Options) -> App:
    """An App on its home screen, not yet in a window."""
    app = App(ModManager(options, Settings.load(), built_in(options.bot)), Saves.open())
    for message in [*app.registry.warnings, *app.mods.faults]:
        print(f"blockdrop: warning: {message}", file=sys.stderr)
    return app


def run(app: App) -> int:
    """Runs until the window closes, and returns the exit status."""
    desktop = {"win32": Windows, "darwin": MacOS}.get(sys.platform, X11)()
    asked_to_end: list[int] = []
    ending = [number for number in ENDING_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]

    def on_signal(number: int, frame: object) -> None:
        asked_to_end.append(number)
        app.host.quit()  # Between frames, so that no tick is torn.

    def hear_signals() -> None:
        for number in ending:
            signal.signal(number, on_signal)

    hear_signals()
    gc.disable()  # What the libraries make as they start lives for ever, so collecting meanwhile only costs time.
    try:
        with graphics(mute=app.options.mute):
            from game.ui.platform.window import GameWindow

            window = GameWindow(app, desktop)
    finally:
        gc.enable()

    @cache
    def finish() -> None:
        """The one way out for a quit, a signal, a lost display and a log-out."""
        window.host.quit()
        window.sizing.save()
        app.close()
        window.host.speaker.close()

    hear_signals()  # Again, since on macOS pyglet has taken two, to exit at once.
    if asked_to_end:
        finish()
        if asked_to_end[0] == signal.SIGINT:
            raise KeyboardInterrupt
        return 0
    try:
        desktop.adopt(window, finish)
        window.run_until_closed()
    except Exception as error:
        print(report_crash(app, error), file=sys.stderr)
        window.host.speaker.close()
        return CRASHED
    finish()
    window.close()
    return 0
