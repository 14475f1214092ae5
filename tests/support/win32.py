"""Run as a program on Windows, it opens the real game and sends its window one of the `ACTS`' messages."""

import ctypes
import os
import sys
import threading

from game import cli
from game.ui.platform import launch, windows

WM_KEYDOWN, WM_KEYUP, WM_MOUSEWHEEL = 0x100, 0x101, 0x20A


def send(window, message, first, second):
    ctypes.WinDLL("user32").SendMessageW(
        ctypes.c_void_p(window._hwnd), message, first, ctypes.c_ssize_t(second)
    )


def drag_type_and_log_out(window):
    import pyglet

    flips = []
    window.flip = lambda: flips.append(1)
    pyglet.app.event_loop._redraw_windows(0)  # As it does while the title bar is held.
    del window.flip
    print(f"flips: {len(flips)}, vsync: {window.context.get_vsync()}", flush=True)
    send(window, WM_KEYDOWN, ord("Y"), 0x2C << 16)  # The key in Z's place on a German keyboard.
    send(window, WM_KEYUP, ord("Y"), 0x2C << 16 | 3 << 30)
    yield from range(10)
    send(window, windows.WM_ENDSESSION, 1, 0)
    os._exit(0)


def fail_in_a_handler(window):
    window.app.pointer = lambda _: 1 / 0
    yield send(window, WM_MOUSEWHEEL, 120 << 16, 0)


def close_the_console(window):
    yield threading.Thread(
        target=windows._on_console_event, args=[windows.CTRL_CLOSE_EVENT], daemon=True
    ).start()


ACTS = {act.__name__: act for act in (drag_type_and_log_out, fail_in_a_handler, close_the_console)}


def main(act, *arguments):
    class Acting(windows.Windows):
        def adopt(self, window, finish):
            import pyglet

            super().adopt(window, finish)
            steps = ACTS[act](window)
            pyglet.clock.schedule_interval(lambda _: next(steps, None), 0.05)

    launch.Windows = Acting
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
