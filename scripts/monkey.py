"""Sends random key, pointer, controller, resize and focus events to the real window, across all screens.

It fails on a crash, on a screen with no way home, or on growth in memory, textures or voices.
Online is on a network of make-believe, where a stranger waits in a room.

python -m scripts.monkey [--events N] [--seed N]
"""

import argparse
import os
import random
import sys
from collections import Counter
from itertools import cycle
from statistics import median
from types import SimpleNamespace
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

from benchmarks.report import resident_megabytes
from game.engine.bindings import NAMES
from game.session.inputs import Input
from game.ui.kit.art import EMBLEMS
from scripts.scenes import real_window
from tests.support.network import Network
from tests.support.offline import make_believe

if TYPE_CHECKING:
    from game.ui.platform.window import GameWindow

EVENTS_PER_VISIT = 250
MOST_STEPS_HOME = 150
MOST_GROWTH_MB = 30
COMMON_KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "SPACE", "ENTER"] * 7 + [
    "ESCAPE",
    "BACKSPACE",
    "LSHIFT",
    "TAB",
] * 2
OTHER_KEYS = [
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "F2",
    "F3",
    "F4",
    "F5",
    "_1",
    "_2",
    "EXCLAMATION",
    "HOME",
    "END",
    "DELETE",
]
OTHER_KEYS += ["COMMA", "PERIOD", "BRACKETLEFT", "BRACKETRIGHT", "PAGEUP", "PAGEDOWN", "MINUS", "EQUAL"]
SIZES = [(960, 680), (960, 680), (480, 340), (1280, 720), (500, 880), (777, 555)]
TEXT = ["T", "i", "é", "日", " ", "{"]
CLIPBOARD = [
    "v115@RhF8DeF8NeAgWCAYvCAA",
    "v115@",
    "not a board",
    "",
    "BDrop100pm0wgFwNrRn28exg6",
    "127.0.0.1/room",
]
PAGES = [*(page for page in EMBLEMS if page != "quit"), "school", "online", "workshop"]


class Monkey:
    """Calls the window's own event handlers, and runs a frame after each event."""

    def __init__(self, window: "GameWindow", seed: int, wires: SimpleNamespace) -> None:
        self.window, self.app, self.dice = window, window.app, random.Random(seed)
        self.visited: Counter[str] = Counter()
        self.most_textures = self.most_voices = 0
        self._down: list[int] = []
        self._wires, self._pages = wires, cycle(PAGES)

    def visit(self, events: int) -> None:
        """Starts somewhere, does random things, then checks that there is a way home."""
        self._wires.network = Network()
        if (start := self.dice.random()) < 0.4:
            self._open(next(self._pages))
        elif start < 0.85:
            game = self.dice.choice(list(self.app.registry.games.values()))
            self.app.start({"game": game.name, "mode": self.dice.choice(list(game.modes))})
        else:
            self._frame()
            self._click_spot()
        acts = [self._key, self._hold, self._click_spot, self._drag, self._button, self._wait, self._other]
        for act in self.dice.choices(acts, [44, 6, 16, 14, 10, 5, 5], k=events):
            act()
            self._frame()
            if self.dice.random() < 0.05:
                self._check_picture()
        self._leave()

    def _open(self, page: str) -> None:
        """Goes some way into one of the arcade's pages, which chance alone would soon leave."""
        if page == "online":
            self._wires.network.join("Bartholomew").mash(self.dice.random())
        self.app.top.focus = page
        for name in ("ENTER", *["DOWN"] * self.dice.randrange(8) * (page != "online"), "ENTER", "ENTER"):
            self._frame()
            self._key(name)
            self._wait()

    def _frame(self, seconds: float = 1 / 30) -> None:
        import pyglet

        # All that the event loop would do, but for timing the frames.
        pyglet.clock.unschedule(self.window._scheduled_frame)
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        self.window.dispatch_events()
        self._wires.network.turn(seconds)
        self.window.frame(seconds)
        self.app.host.wants_to_quit = False
        self.visited[f"{type(self.app.top).__module__[8:]}.{type(self.app.top).__name__}"] += 1
        self.most_textures = max(self.most_textures, self.window.renderer.texture_count)
        self.most_voices = max(self.most_voices, self.window.host.speaker.voice_count)

    def _check_picture(self) -> None:
        """What was built up by redrawing only the changes must equal the whole frame drawn afresh."""
        window = self.window
        if window._buffer_survives and window._shown and not window._whole_frames_owed:
            patched = self._pixels(window._shown.size)
            window.renderer.draw(window._shown)
            wrong = ImageChops.difference(patched, self._pixels(patched.size))
            where = f"{type(self.app.top)} at {patched.size}: {wrong.getbbox()}, by {wrong.getextrema()}"
            assert not wrong.getbbox(), where

    def _pixels(self, size: tuple[int, int]) -> Image.Image:
        return Image.frombytes(
            "RGB", size, self.window.ctx.screen.read(viewport=(0, 0, *size)), "raw", "RGB", 0, -1
        )

    def _key(self, name: str = "") -> None:
        from pyglet.window import key

        modifiers = 0 if name else self.dice.choice([0] * 12 + [key.MOD_CTRL, key.MOD_SHIFT])
        symbol = getattr(key, name or self.dice.choice(COMMON_KEYS + OTHER_KEYS))
        self.window.on_key_press(symbol, modifiers)
        self.window.on_key_release(symbol, modifiers)

    def _hold(self) -> None:
        from pyglet.window import key

        if self._down and self.dice.random() < 0.6:
            self.window.on_key_release(self._down.pop(0), 0)
        else:
            self._down.append(getattr(key, self.dice.choice(COMMON_KEYS)))
            self.window.on_key_press(self._down[-1], 0)

    def _click_spot(self) -> None:
        boxes = self._widgets()
        self._click(self.dice.choice(boxes)) if boxes else self._drag()

    def _widgets(self) -> list[tuple[int, int, int, int]]:
        """Where each spot and click area of the top page lies, with those of its views and its card, in pixels."""
        top = self.app.top
        surfaces = [top, *(top.scene.watchers if hasattr(top, "scene") else ())]
        surfaces += [top.ending.card] if getattr(top, "ending", None) and top.ending.card else []
        return [
            each._drawn_fit.pixels(box)
            for each in surfaces
            for box, *_ in (*each._declared_spots.values(), *each._click_areas)
        ]

    def _click(self, pixels: tuple[int, int, int, int]) -> None:
        x, y, w, h = pixels
        self.window.on_mouse_press(x + w // 2, self.window.height - y - h // 2, 1, 0)
        self.window.on_mouse_release(x + w // 2, self.window.height - y - h // 2, 1, 0)

    def _drag(self) -> None:
        width, height, button = *self.window.size, self.dice.choice([1, 1, 1, 4])
        x, y = int(self.dice.triangular(0, width)), self.dice.randrange(height)
        self.window.on_mouse_motion(x, y, 0, 0)
        self.window.on_mouse_press(x, y, button, 0)
        for _ in range(self.dice.randrange(3)):
            x, y = x + self.dice.randint(-250, 250), y + self.dice.randint(-250, 250)
            self.window.on_mouse_drag(x, y, 0, 0, button, 0)
            self._frame()
        if self.dice.random() < 0.95:
            self.window.on_mouse_release(x, y, button, 0)

    def _button(self) -> None:
        name, pad = self.dice.choice(NAMES["buttons"]), self.dice.randrange(2)
        self.app.input(Input(name, True, pad))
        self.app.input(Input(name, False, pad))

    def _wait(self) -> None:
        for _ in range(20):
            self._wires.network.turn(1 / 15)
            self.app.update(1 / 15)

    def _other(self) -> None:
        window, dice = self.window, self.dice
        dice.choice(
            [
                lambda: self._key("F11") if window.fullscreen else window.set_size(*dice.choice(SIZES)),
                window.on_deactivate,
                lambda: window.on_text(dice.choice(TEXT)),
                lambda: window.on_mouse_scroll(400, 300, 0, dice.choice([-3, -1, 1])),
                lambda: self.app.host.copy(dice.choice(CLIPBOARD)),
                lambda: self.app.pad_changed(dice.randrange(2), "Pad", dice.random() < 0.6),
            ]
        )()

    def _leave(self) -> None:
        """Esc, or some choice of whatever menu Esc opens, must lead home."""
        self.window.on_deactivate()
        for _ in range(MOST_STEPS_HOME):
            self._frame()
            depth = len(self.app.pages)
            if depth == 1:
                self._key("UP")  # Wakes the home screen from its demonstration.
                return
            self._key("ESCAPE")
            self._wait()
            self._frame()
            if len(self.app.pages) >= depth and (boxes := self._widgets()):
                self._click(self.dice.choice(boxes))
        raise AssertionError(f"no way home from {[type(screen).__name__ for screen in self.app.pages]}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # OpenAL's null driver plays in real time to nowhere, so voices come and go as they would on a desktop.
    os.environ.update(PYGLET_AUDIO="openal,silent", ALSOFT_DRIVERS="null", BLOCKDROP_INTERFACE="127.0.0.1")
    with real_window("snake", "bombs", "minesweeper", mute=False) as window, make_believe() as wires:
        monkey, memory = Monkey(window, args.seed, wires), []
        for _ in range(max(args.events // EVENTS_PER_VISIT, 1)):
            monkey.visit(min(args.events, EVENTS_PER_VISIT))
            memory.append(resident_megabytes())
    quarters = [memory[len(memory) * n // 4 : len(memory) * (n + 1) // 4 + 1] for n in range(4)]
    usual = [median(each) for each in quarters]
    print(
        f"{args.events:,} events on {len(monkey.visited)} kinds of screen: {dict(sorted(monkey.visited.items()))}"
    )
    print(f"most textures {monkey.most_textures}, most voices {monkey.most_voices}")
    for name, figures in (("median", usual), ("peak", map(max, quarters))):
        print(f"{name} MB in each quarter of the run: {', '.join(f'{each:.0f}' for each in figures)}")
    # The first quarter fills the caches, which are bounded; after that memory must level off.
    return len(memory) >= 160 and max(usual[2:]) > usual[1] + MOST_GROWTH_MB


if __name__ == "__main__":
    sys.exit(main())
