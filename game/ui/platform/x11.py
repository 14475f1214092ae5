"""X11: keys by place, the layout, and a display that goes away."""

import atexit
import ctypes
import locale
import os
import sys
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from game.engine.layout import PLACES, Cap
from game.ui.platform.desktop import Desktop, Finish, symbol_of

FIRST_KEYCODE = 8
"""What X adds to a scan code."""
SPACE_BAR = 0x39 + FIRST_KEYCODE
CORE_KEYBOARD = 0x100
SHIFT, GROUP_SHIFT = 1, 13
DESTROY_NOTIFY, MAPPING_NOTIFY = 17, 34
RIGHT_ALT, ALT_GR = 0xFFEA, (0xFE03, 0xFF7E)
DISPLAY_LOST = 1
_DEAD_KEYS = dict(enumerate("`\xb4^~\xaf\u02d8\u02d9\xa8\xb0\u02dd\u02c7\xb8\u02db", 0xFE50))


class X11(Desktop):
    """XWayland too."""

    def __init__(self) -> None:
        self._remappings = 0

    def adopt(self, window: Any, finish: Finish) -> None:
        from pyglet.libs.x11 import xlib

        # A handle of our own, since pyglet has given the functions of its one their types.
        self._lib = ctypes.CDLL(xlib._lib._name)
        self._lib.XkbKeycodeToKeysym.restype = ctypes.c_ulong
        self._display = ctypes.cast(window.display._display, ctypes.c_void_p)
        self._read_key, window._event_text_symbol = window._event_text_symbol, self._text_and_symbol
        window._event_drag_enter = partial(_drag_entered, window, window._event_drag_enter)
        window.push_handlers(on_file_drop=lambda *_: _finish_drop(window))
        window.display._window_map[0] = self._on_windowless_event
        window._event_handlers[DESTROY_NOTIFY] = lambda _: _leave(finish, "the window was destroyed")
        handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)
        self._on_loss = handler(lambda _: _leave(finish, "the display was lost"))
        self._lib.XSetIOErrorHandler(self._on_loss)

    def layout_stamp(self) -> Hashable:
        return self._group(), self._remappings

    def caps(self) -> dict[str, Cap]:
        state = self._group() << GROUP_SHIFT
        return {
            place: Cap(*(self._typed(code + FIRST_KEYCODE, state | shift) for shift in (0, SHIFT)))
            for code, place in (PLACES.items() if self._has_pc_codes() else ())
        }

    def _text_and_symbol(self, event: Any) -> tuple[str | None, int]:
        """The text follows the layout. The symbol does not, nor Shift, so a release always matches its press."""
        (text, symbol), keycode = self._read_key(event), event.xkey.keycode
        if (place := PLACES.get(keycode - FIRST_KEYCODE)) and self._has_pc_codes():
            return text, symbol_of(place)
        plain = self._lib.XkbKeycodeToKeysym(self._display, keycode, 0, 0) if keycode else 0
        return text, RIGHT_ALT if plain in ALT_GR else plain or symbol

    def _has_pc_codes(self) -> bool:
        """An X server on a Mac numbers its keys otherwise, and there they go by what they type."""
        return bool(self._lib.XkbKeycodeToKeysym(self._display, SPACE_BAR, 0, 0) == ord(" "))

    def _on_windowless_event(self, event: Any) -> None:
        """pyglet drops these, so Xlib would go on typing in the old layout."""
        if event.type == MAPPING_NOTIFY:
            self._lib.XRefreshKeyboardMapping(ctypes.byref(event))
            self._remappings += 1

    def _group(self) -> int:
        """Which of the configured layouts is active. It is the first byte of an XkbStateRec."""
        state = (ctypes.c_ubyte * 32)()
        self._lib.XkbGetState(self._display, CORE_KEYBOARD, state)
        return int(state[0])

    def _typed(self, keycode: int, state: int) -> str:
        keysym, text = ctypes.c_ulong(), ctypes.create_string_buffer(16)
        self._lib.XkbLookupKeySym(self._display, keycode, state, None, ctypes.byref(keysym))
        if keysym.value < 0x100:
            return chr(keysym.value).strip("\0")
        self._lib.XkbTranslateKeySym(self._display, ctypes.byref(keysym), 0, text, len(text) - 1, None)
        return _DEAD_KEYS.get(keysym.value) or text.value.decode(locale.getencoding(), errors="ignore")


def _drag_entered(window: Any, read_long_list: Callable[[Any], None], event: Any) -> None:
    """pyglet raises on a drag that offers up to three types, which are then in the message itself."""
    source, flags, *types = event.xclient.data.l
    if flags & 1:
        read_long_list(event)
    else:
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None


def _finish_drop(window: Any) -> None:
    """pyglet says so to the root window, and would leave the file manager waiting."""
    from pyglet.libs.x11 import xlib

    event = xlib.XEvent()
    message, atoms = event.xclient, window._xdnd_atoms
    message.type, message.message_type, message.format = xlib.ClientMessage, atoms["XdndFinished"], 32
    message.window = window._xdnd_source
    message.data.l[:3] = [window._window, 1, atoms["XdndActionCopy"]]
    xlib.XSendEvent(window._x_display, window._xdnd_source, False, xlib.NoEventMask, ctypes.byref(event))
    xlib.XFlush(window._x_display)


def _leave(finish: Finish, cause: str) -> None:
    """Xlib ends the process as soon as its handler returns, and nothing may touch the window again."""
    try:
        print(f"blockdrop: {cause}", file=sys.stderr)
        finish()
        atexit._run_exitfuncs()
    finally:
        os._exit(DISPLAY_LOST)
