"""Pasting, with a time limit."""

import signal
import sys
from types import FrameType
from typing import Any

PATIENCE_SECONDS = 1.0
LONGEST_PASTE = 1 << 20


def paste_from(window: Any) -> str:
    """The clipboard's text, or nothing if it has none or its owner does not answer."""
    if sys.platform != "linux":
        return str(window.get_clipboard_text() or "")[:LONGEST_PASTE]
    # On X11 pyglet waits for the other program for ever.
    previous = signal.signal(signal.SIGALRM, _give_up)
    signal.setitimer(signal.ITIMER_REAL, PATIENCE_SECONDS)
    try:
        return str(window.get_clipboard_text() or "")[:LONGEST_PASTE]
    except (TimeoutError, ValueError):
        return ""
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def _give_up(number: int, frame: FrameType | None) -> None:
    raise TimeoutError
