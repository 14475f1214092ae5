"""macOS: keys by place, the layout, Cmd, quitting and the event loop. It has met only a stand-in, never a Mac."""

import ctypes
import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_uint16, c_uint32, c_ulong, c_void_p
from typing import Any

from game.engine.layout import Cap
from game.session.inputs import Input
from game.ui.platform.desktop import Desktop, Finish, symbol_of

_IN_ORDER = """
    A S D F H G Z X C V LESS B Q W E R Y T 1 2 3 4 6 5 EQUAL 9 7 MINUS 8 0 BRACKETRIGHT O U BRACKETLEFT I P - L J
    APOSTROPHE K SEMICOLON BACKSLASH COMMA SLASH N M PERIOD - - QUOTELEFT
"""
PLACES = {code: place for code, place in enumerate(_IN_ORDER.split()) if place != "-"}
"""Each typing key, by its virtual key code, which on a Mac is a place."""
CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
DISPLAY_ACTION, NO_DEAD_KEYS, SHIFT = 3, 1, 2
COMMAND_KEYS = ("LCOMMAND", "RCOMMAND")
MODIFIERS = (*COMMAND_KEYS, "LSHIFT", "RSHIFT", "LCTRL", "RCTRL", "LOPTION", "ROPTION")
# Often enough that a frame is never more than a quarter late.
TIMER_SECONDS = 1 / 240


class MacOS(Desktop):
    """Cocoa."""

    def __init__(self) -> None:
        self._down: set[str] = set()

    def adopt(self, window: Any, finish: Finish) -> None:
        view: Any = sys.modules["pyglet.window.cocoa.pyglet_view"]
        by_layout = view.getSymbol
        view.getSymbol = lambda event: (
            symbol_of(PLACES[event.keyCode()]) if event.keyCode() in PLACES else by_layout(event)
        )
        self._observer = _observe_termination(finish)
        self._carbon = _carbon()
        # The loop that pyglet uses on some Apple chips runs on a timer, and takes no interval for "at once".
        if type(sys.modules["pyglet.app"].event_loop).__name__ == "CocoaAlternateEventLoop":
            self.loop_seconds = TIMER_SECONDS

    def layout_stamp(self) -> Hashable:
        with self._layout_table() as table:
            return table

    def caps(self) -> dict[str, Cap]:
        with self._layout_table() as table:
            return {
                place: Cap(self._typed(table, code, 0), self._typed(table, code, SHIFT))
                for code, place in (PLACES.items() if table else ())
            }

    def room(self, screen: Any) -> tuple[float, float]:
        return screen.width, screen.height  # Already in points.

    def key_events(self, event: Input) -> list[Input]:
        """No key comes up while Cmd is down, and Caps Lock goes down at one stroke and up at the next."""
        if event.name == "CAPSLOCK":
            return [event._replace(pressed=True), Input(event.name, False)]
        # Its flag is checked too, since Cmd+Tab takes the window's focus before Cmd comes up.
        if (
            event.pressed
            and event.ctrl
            and event.name not in MODIFIERS
            and self._down.intersection(COMMAND_KEYS)
        ):
            return [Input(event.name, False), event, Input(event.name, False)]
        (self._down.add if event.pressed else self._down.discard)(event.name)
        if event.pressed or event.name not in COMMAND_KEYS:
            return [event]
        unsure = sorted(self._down.difference(MODIFIERS))
        self._down.difference_update(unsure)
        return [event, *(Input(name, False) for name in unsure)]

    @contextmanager
    def _layout_table(self) -> Iterator[int | None]:
        """The address of the present layout's table, if it has one."""
        carbon = self._carbon
        source = carbon.TISCopyCurrentKeyboardLayoutInputSource()
        data = source and carbon.TISGetInputSourceProperty(source, carbon.layout_property)
        yield carbon.CFDataGetBytePtr(data) if data else None
        if source:
            carbon.CFRelease(source)

    def _typed(self, table: int | None, code: int, modifiers: int) -> str:
        dead, count, text = c_uint32(), c_ulong(), (c_uint16 * 4)()
        key = (code, DISPLAY_ACTION, modifiers, self._carbon.LMGetKbdType(), NO_DEAD_KEYS)
        failed = self._carbon.UCKeyTranslate(table, *key, byref(dead), len(text), byref(count), text)
        return chr(text[0]) if count.value and not failed else ""


def _carbon() -> Any:
    carbon: Any = ctypes.CDLL(CARBON)
    translating = [c_void_p, c_uint16, c_uint16, *[c_uint32] * 3, c_void_p, c_ulong, c_void_p, c_void_p]
    for function, returns, takes in (
        (carbon.TISCopyCurrentKeyboardLayoutInputSource, c_void_p, []),
        (carbon.TISGetInputSourceProperty, c_void_p, [c_void_p, c_void_p]),
        (carbon.CFDataGetBytePtr, c_void_p, [c_void_p]),
        (carbon.CFRelease, None, [c_void_p]),
        (carbon.LMGetKbdType, ctypes.c_uint8, []),
        (carbon.UCKeyTranslate, ctypes.c_int32, translating),
    ):
        function.restype, function.argtypes = returns, takes
    carbon.layout_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    return carbon


def _observe_termination(finish: Finish) -> object:
    """Cmd+Q, the Dock's Quit and logging out all exit from inside Cocoa, after one notification."""
    cocoa: Any = sys.modules["pyglet.libs.darwin.cocoapy"]
    subclass = cocoa.ObjCSubclass("NSObject", "BlockDropObserver")

    def willTerminate_(observer: object, notification: object) -> None:  # noqa: N802  (It names the selector.)
        finish()

    subclass.method("v@")(willTerminate_)
    observer = cocoa.ObjCClass("BlockDropObserver").alloc().init()
    cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoa.get_selector("willTerminate:"),
        cocoa.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return subclass, observer  # Cocoa keeps neither alive.
