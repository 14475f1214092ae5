"""Opens the window on an App, and sees that it ends tidily however it ends."""

import signal
import sys

from game.ui.app import App
from game.ui.crash import report_crash
from game.ui.options import Options
from game.ui.startup import graphics

CRASHED = 1


def new_app(options: Options) -> App:
    """An App on its home screen, not yet in a window."""
    from game.ui.menus.home import HomeScreen

    app = App(options)
    for message in [*app.registry.warnings, *app.mods.faults]:
        print(f"blockdrop: warning: {message}", file=sys.stderr)
    app.push(HomeScreen(app))
    return app


def run(app: App) -> int:
    """Runs until the window closes, and returns the exit status."""
    with graphics(mute=app.options.mute):
        from game.ui.window import GameWindow

        window = GameWindow(app)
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
