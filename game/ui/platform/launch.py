"""Opens the window on an App, and sees that it ends tidily however it ends."""

import gc
import signal
import sys

from game.session.mods import ModManager
from game.session.options import Options
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.titles import built_in
from game.ui.platform.startup import graphics
from game.ui.shell.app import App
from game.ui.shell.crash import report_crash

CRASHED = 1


def new_app(options: Options) -> App:
    """An App on its home screen, not yet in a window."""
    app = App(ModManager(options, Settings.load(), built_in(options.bot)), Saves.open())
    for message in [*app.registry.warnings, *app.mods.faults]:
        print(f"blockdrop: warning: {message}", file=sys.stderr)
    return app


def run(app: App) -> int:
    """Runs until the window closes, and returns the exit status."""
    gc.disable()  # What the libraries make as they start lives for ever, so collecting meanwhile only costs time.
    try:
        with graphics(mute=app.options.mute):
            from game.ui.platform.window import GameWindow

            window = GameWindow(app)
    finally:
        gc.enable()
    signal.signal(signal.SIGTERM, lambda *_: app.host.quit())
    try:
        window.run_until_closed()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        print(report_crash(app, error), file=sys.stderr)
        return CRASHED
    finally:
        window.host.speaker.close()
    app.close()
    window.close()
    return 0
