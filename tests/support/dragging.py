"""Drops a file on a window as a file manager does, by the XDND protocol."""

import ctypes
import time
from pathlib import Path

from tests.support.display import PATIENCE_SECONDS


def drop_file(display, window, path):
    """Returns once the window has said that it is done with it."""
    from pyglet.libs.x11 import xlib

    server, target = xlib.XOpenDisplay(display.encode()), int(window)
    source = xlib.XCreateSimpleWindow(server, xlib.XDefaultRootWindow(server), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(server, name.encode(), False)

    def send(event):
        xlib.XSendEvent(server, target, False, 0, ctypes.byref(event))
        xlib.XFlush(server)

    def tell(name, *data):
        message = (event := xlib.XEvent()).xclient
        message.type, message.window, message.message_type, message.format = (
            xlib.ClientMessage,
            target,
            atom(name),
            32,
        )
        message.data.l[: len(data) + 1] = [source, *data]
        send(event)

    def answer(asked):
        text = Path(path).as_uri().encode() + b"\r\n"
        data = (ctypes.c_ubyte * len(text)).from_buffer_copy(text)
        xlib.XChangeProperty(
            server, target, asked.property, asked.target, 8, xlib.PropModeReplace, data, len(text)
        )
        reply = (event := xlib.XEvent()).xselection
        reply.type, reply.requestor, reply.selection = xlib.SelectionNotify, target, asked.selection
        reply.target, reply.property = asked.target, asked.property
        send(event)

    try:
        xlib.XSetSelectionOwner(server, atom("XdndSelection"), source, 0)
        tell("XdndEnter", 5 << 24, atom("text/uri-list"))
        tell("XdndPosition", 0, 100 << 16 | 100, 0, atom("XdndActionCopy"))
        tell("XdndDrop")
        deadline, event = time.monotonic() + PATIENCE_SECONDS, xlib.XEvent()
        while not (event.type == xlib.ClientMessage and event.xclient.message_type == atom("XdndFinished")):
            assert time.monotonic() < deadline, "the window never finished the drop"
            if not xlib.XPending(server):
                time.sleep(0.05)
                continue
            xlib.XNextEvent(server, ctypes.byref(event))
            if event.type == xlib.SelectionRequest:
                answer(event.xselectionrequest)
    finally:
        xlib.XCloseDisplay(server)
