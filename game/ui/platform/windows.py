"""Windows: keys by place, the layout, vsync, controllers' latency, and being told to end."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from game.engine.layout import PLACES, Cap
from game.ui.platform.desktop import Desktop, Finish, symbol_of

KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN, WM_KEYUP and their WM_SYS twins
WM_ENDSESSION = 0x16
CTRL_CLOSE_EVENT = 2
VK_SHIFT = 0x10
SCAN_CODE_TO_VIRTUAL_KEY = 1
KEEP_DEAD_KEY_STATE = 4
# Past every real virtual key, so a place can go through pyglet's own table.
FIRST_PLACE_KEY = 0x1000
PAD_POLL_SECONDS = 0.004
# Windows waits five seconds for a program whose console has been closed.
CLOSING_SECONDS = 4.5


class Windows(Desktop):
    """Windows 10 and later."""

    def adopt(self, window: Any, finish: Finish) -> None:
        from pyglet.libs.win32.winkey import keymap

        load = getattr(ctypes, "WinDLL")  # noqa: B009  (Other systems have none, and nor have their types.)
        self._user32 = load("user32")
        self._user32.GetKeyboardLayout.restype = ctypes.c_void_p
        keymap.update({FIRST_PLACE_KEY + code: symbol_of(place) for code, place in PLACES.items()})
        for message in KEY_MESSAGES:
            window._event_handlers[message] = partial(_by_place, window._event_handlers[message])
        window._event_handlers[WM_ENDSESSION] = lambda _, is_ending, __: finish() if is_ending else None
        # pyglet leaves vsync to the compositor in a window, and then never waits for that either.
        window.set_vsync = window.context.set_vsync
        window.set_vsync(True)
        self._on_console = getattr(ctypes, "WINFUNCTYPE")(ctypes.c_int, ctypes.c_uint)(_on_console_event)  # noqa: B009
        load("kernel32").SetConsoleCtrlHandler(self._on_console, True)

    def layout_stamp(self) -> Hashable:
        return int(self._user32.GetKeyboardLayout(0) or 0)

    def caps(self) -> dict[str, Cap]:
        caps = {}
        for code, place in PLACES.items():
            key = self._user32.MapVirtualKeyW(code, SCAN_CODE_TO_VIRTUAL_KEY)
            letter = chr(key) if chr(key).isascii() and (chr(key).isdigit() or chr(key).isupper()) else ""
            caps[place] = Cap(self._typed(key, code, False), self._typed(key, code, True), letter)
        return caps

    def after_opening_pads(self) -> None:
        """pyglet asks XInput every 16 ms, which can cost a press a whole tick, or lose a quick one."""
        if xinput := sys.modules.get("pyglet.input.win32.xinput"):
            xinput.time = _Hurried(xinput.time, xinput._device_manager)  # type: ignore[attr-defined]

    def _typed(self, key: int, code: int, shift: bool) -> str:
        state, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        state[VK_SHIFT] = 0x80 * shift
        count = self._user32.ToUnicode(key, code, state, text, len(text), KEEP_DEAD_KEY_STATE)
        return text.value[:1] if count else ""


class _Hurried:
    """Stands in for `time` in pyglet's polling thread, which has already read its rate once and for all."""

    def __init__(self, time: Any, manager: Any) -> None:
        self._time, self._manager = time, manager

    def sleep(self, seconds: float) -> None:
        self._time.sleep(PAD_POLL_SECONDS if self._manager._connected_devices else seconds)


def _by_place(handle: Callable[[int, int, int], object], message: int, key: int, details: int) -> object:
    code = details >> 16 & 0x1FF  # With the bit of an extended key, which never types.
    return handle(message, FIRST_PLACE_KEY + code if code in PLACES else key, details)


def _on_console_event(event: int) -> bool:
    """The process ends when this returns, so it asks the main thread to quit, and waits."""
    if event < CTRL_CLOSE_EVENT:
        return False  # Ctrl+C and Ctrl+Break are signals already.
    signal.raise_signal(signal.SIGINT)
    threading.main_thread().join(CLOSING_SECONDS)
    return True
