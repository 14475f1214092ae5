"""A stand-in for what pyglet 2.1 does on macOS, as read in its source. No Mac was involved.

Run as a program, it puts the real game and window on top of it, under X11, and plays one of the `ACTS`.
"""

import ctypes
import os
import signal
import sys
from types import SimpleNamespace

from game.ui.platform import macos
from tests.support.layouts import LAYOUTS

CODES = {place: code for code, place in macos.PLACES.items()}
COMMAND, LEFT_COMMAND = 1 << 6, 0xFFED


class Cocoa:
    """The Objective-C runtime, the notification centre, Carbon's layout tables and pyglet's view, all in one."""

    layout_property = "layout data"

    def __init__(self, layout):
        self.layout, self.retained = layout, 0
        self._methods, self._observed = {}, []
        self.modules = {
            "pyglet.libs.darwin.cocoapy": self,
            "pyglet.window.cocoa.pyglet_view": SimpleNamespace(getSymbol=self._symbol_by_layout),
        }
        self.ObjCClass = self.ObjCSubclass = self.alloc = self.init = self.defaultCenter = lambda *_: self
        self.get_selector = self.get_NSString = str
        self.method = lambda _: lambda body: self._methods.update({body.__name__.replace("_", ":"): body})
        self.addObserver_selector_name_object_ = lambda *entry: self._observed.append(entry)
        self.TISGetInputSourceProperty = lambda source, name: source if name == self.layout_property else None
        self.CFDataGetBytePtr, self.LMGetKbdType = lambda data: data, lambda: 40
        self.TISCopyCurrentKeyboardLayoutInputSource = lambda: self._retain(1)
        self.CFRelease = lambda _: self._retain(-1)
        self.UCKeyTranslate = self._translate

    def symbol(self, place):
        """What pyglet would report for a key."""
        event = SimpleNamespace(keyCode=lambda: CODES[place])
        return self.modules["pyglet.window.cocoa.pyglet_view"].getSymbol(event)

    def terminate(self):
        """As Cmd+Q does: one notification, and no `finally`."""
        for observer, selector, name, _ in self._observed:
            if name == "NSApplicationWillTerminateNotification":
                self._methods[selector](observer, None)
        os._exit(0)

    def _symbol_by_layout(self, event):
        typed = LAYOUTS[self.layout].caps[macos.PLACES[event.keyCode()]].plain
        return ord(typed) if typed.isascii() else None

    def _retain(self, change):
        self.retained += change
        return self.layout

    def _translate(self, table, code, action, modifiers, kind, options, dead, room, count, text):
        text[0], count._obj.value = ord(LAYOUTS[table].caps[macos.PLACES[code]][bool(modifiers)]), 1
        return 0


class CocoaAlternateEventLoop:
    """A timer calls back into Python, where an exception goes unheard. `act` yields between its turns."""

    def __init__(self, act):
        self._act, self._has_exit = act, False

    def run(self, interval):
        import pyglet

        print(f"timer: {interval or 0:.4f}", flush=True)
        pyglet.window.Window._enable_event_queue = False
        (window,) = (each for each in pyglet.app.windows if hasattr(each, "app"))
        act = self._act(window)
        turn = ctypes.CFUNCTYPE(None)(lambda: (next(act, None), window.draw(0), pyglet.clock.tick()))
        signal.alarm(30)
        while not self._has_exit:
            turn()
            signal.sigtimedwait([], 0.02)

    def exit(self):
        self._has_exit = True


def undo_twice_then_quit(window, cocoa):
    window.dispatch_event("on_key_press", LEFT_COMMAND, COMMAND)
    for _ in range(2):
        yield window.dispatch_event("on_key_press", cocoa.symbol("Z"), COMMAND)
    window.dispatch_event("on_key_release", LEFT_COMMAND, 0)
    window.dispatch_event("on_key_press", None, 0)
    window.dispatch_event("on_key_press", cocoa.symbol("Z"), 0)
    yield from range(5)
    cocoa.terminate()


def fail_in_a_handler(window, cocoa):
    window.app.pointer = lambda _: 1 / 0
    yield window.dispatch_event("on_mouse_motion", 1, 1, 0, 0)


ACTS = {act.__name__: act for act in (undo_twice_then_quit, fail_in_a_handler)}


def main(act, *arguments):
    from game import cli
    from game.ui.platform import launch

    cocoa = Cocoa("ru")

    class StoodIn(macos.MacOS):
        def adopt(self, window, finish):
            sys.modules.update(cocoa.modules)
            sys.modules["pyglet.app"].event_loop = CocoaAlternateEventLoop(
                lambda shown: ACTS[act](shown, cocoa)
            )
            super().adopt(window, finish)

    macos._carbon, launch.X11 = lambda: cocoa, StoodIn
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
