"""The real program in a real window, driven with xdotool."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from PIL import ImageColor, ImageGrab

from game.engine.layout import PLACES

PATIENCE_SECONDS = 30


@contextmanager
def virtual_display(size="1280x900"):
    """Starts an X server of our own, and yields its name."""
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    try:
        with os.fdopen(reading) as announcement:
            yield f":{int(announcement.readline())}"
    finally:
        server.terminate()
        server.wait()


def set_layout(display, *arguments):
    """Switches an X server to a layout, such as `de`."""
    env = {**os.environ, "DISPLAY": display}
    # The first key that xdotool sends brings its own keyboard's layout with it, so that comes first.
    subprocess.run(["xdotool", "key", "F13"], env=env, check=True)
    subprocess.run(["setxkbmap", *arguments], env=env, check=True)


def count(image, color, box=None, tolerance=2):
    """How many pixels of an image, or of its (left, top, right, bottom) box, have a colour."""
    wanted = ImageColor.getrgb(color)
    area = image.crop(box) if box else image
    found = area.getcolors(area.width * area.height)
    return sum(
        n for n, pixel in found if all(abs(a - b) <= tolerance for a, b in zip(pixel, wanted, strict=True))
    )


class Program:
    """A running `blockdrop`. Coordinates are window pixels from the top left."""

    def __init__(self, display, *arguments, env=None, command=(sys.executable, "-m", "game"), **popen):
        self.display = display
        self.env = {
            **os.environ,
            "DISPLAY": display,
            "PYGLET_AUDIO": "silent",
            "BLOCKDROP_INTERFACE": "127.0.0.1",
            **(env or {}),
        }
        self.xdotool("mousemove", 1279, 899)
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)], env=self.env, stderr=subprocess.PIPE, text=True, **popen
        )
        self.id = self.until(self._find_window, "the window to open")
        self.xdotool("windowmove", self.id, 0, 0)
        self.focus()
        self.wait_for(lambda image: len(image.getcolors(1 << 20)) > 2, "the first frame")

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.id)

    def keys(self, *names):
        self.xdotool("key", "--delay", 40, *names)

    def places(self, *names, action="key"):
        """Presses keys by their places on a US keyboard. `action` may be `keydown` or `keyup`."""
        codes = {place: code + 8 for code, place in PLACES.items()}
        self.xdotool(action, "--delay", 40, *(codes.get(name, name) for name in names))

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.id, int(x), int(y), "click", button)

    def drag(self, *points):
        """Presses at the first point, moves through the rest, and lets go."""
        (x, y), *rest = [(int(x), int(y)) for x, y in points]
        moves = [word for x, y in rest for word in ("sleep", 0.05, "mousemove", "--window", self.id, x, y)]
        self.xdotool(
            "mousemove", "--window", self.id, x, y, "mousedown", 1, *moves, "sleep", 0.05, "mouseup", 1
        )

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.id, width, height)

    def shot(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        where = {key: int(value) for key, value in (line.split("=") for line in lines)}
        x, y = where.get("X", 0), where.get("Y", 0)
        box = (x, y, x + where.get("WIDTH", 1), y + where.get("HEIGHT", 1))
        return ImageGrab.grab(box, xdisplay=self.display).convert("RGB")

    def wait_for(self, looks_right, what="the picture to change"):
        """Returns the first screenshot that passes a check."""
        return self.until(lambda: image if looks_right(image := self.shot()) else None, what)

    def until(self, attempt, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := attempt()):
            assert self.process.poll() is None, (
                f"it ended while waiting for {what}: {self.process.stderr.read()}"
            )
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.05)
        return found

    def quit(self):
        """Ends the program as a desktop would, and returns what it wrote to standard error."""
        if self.process.poll() is None:
            self.process.terminate()
        try:
            return self.process.communicate(timeout=PATIENCE_SECONDS)[1]
        finally:
            self.process.kill()

    def refind(self):
        """Follows the program to its new window, once going full screen has replaced the old one."""
        old, self.id = self.id, self._find_window() or self.id
        return self.id != old

    def _find_window(self):
        return next(iter(self.xdotool("search", "--onlyvisible", "--name", "Block Drop").split()), None)
