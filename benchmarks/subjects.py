"""One measurement of one program in a window. `window` runs each in a process of its own."""

import json
import os
import random
import statistics
import sys
import time
from functools import partial
from types import SimpleNamespace

from benchmarks.report import resident_megabytes

HALF_FULL = ["IJLOSTZ.IJ", "LOS.TZIJLO", "S.TZIJLOST", "ZIJLO.STZI", "JLOSTZIJ.L"] * 2
FRAMES, PRESSES = 300, 40
WARM_UP_SECONDS, LOOP_SECONDS = 2, 6


def our_window(who: str):
    """Classic with its effects on, unless `who` is `calm`, on a board that is half full, unless it is `full`."""
    from game.session.options import Options
    from game.ui.platform.launch import new_app
    from game.ui.platform.window import GameWindow

    app = new_app(Options(no_mods=True))
    for comfort in ("reduced_motion", "reduced_flashing"):
        app.settings.set(comfort, who == "calm")
    app.play({"game": "drop", "board": (HALF_FULL * 2)[2:] if who == "full" else HALF_FULL, "seed": 1})
    return GameWindow(app)


def example_window():
    import arcade
    from arcade.examples import tetris

    window = arcade.Window(tetris.WINDOW_WIDTH, tetris.WINDOW_HEIGHT, tetris.WINDOW_TITLE)
    view = tetris.GameView()
    view.setup()
    for row in range(tetris.ROW_COUNT // 2, tetris.ROW_COUNT):
        view.board[row] = [
            0 if col == row % 10 else 1 + (row + col) % 7 for col in range(tetris.COLUMN_COUNT)
        ]
    view.update_board()
    view.drop = lambda: None  # Its pieces fall so fast that the game would end before the measurement does.
    window.show_view(view)
    return window


def count_draw_calls() -> list[int]:
    calls = [0]

    def counted(function):
        def call(*args):
            calls[0] += 1
            return function(*args)

        return call

    for name, module in list(sys.modules.items()):
        for attribute, value in list(vars(module).items()) if name.startswith(("pyglet", "arcade")) else ():
            if attribute.startswith(("glDrawArrays", "glDrawElements", "glMultiDraw")):
                setattr(module, attribute, counted(value))
    return calls


def frames(who: str) -> dict[str, float]:
    """Every frame takes a key press, so every frame is a new picture."""
    from pyglet import gl
    from pyglet.window import key

    window = example_window() if who == "example" else our_window(who)

    def frame(number: int) -> None:
        pressed = (key.LEFT, key.RIGHT)[number % 2]
        if who == "example":
            window.current_view.on_key_press(pressed, 0)
            window.current_view.on_update(1 / 60)
            window.current_view.on_draw()
            window.flip()
        else:
            window.on_key_press(pressed, 0)
            window.on_key_release(pressed, 0)
            window.frame(1 / 60)
        gl.glFinish()

    window.dispatch_events()
    for number in range(20):
        frame(number)
    calls = count_draw_calls()
    frame(0)
    draw_calls = calls[0]
    started = time.process_time()
    for number in range(1, 1 + (FRAMES if who != "full" else 1)):
        frame(number)
    assert calls[0] > (FRAMES if who != "full" else 1), "some frames drew nothing"
    return {"ms": (time.process_time() - started) / FRAMES * 1000, "draw_calls": draw_calls}


def busiest(_: str) -> dict[str, float]:
    """The scenes follow one another in one window. Opening one counts all that starting its game takes."""
    from scripts.scenes import BUSIEST, real_window

    figures = {}
    with real_window() as window:
        from pyglet import gl

        def frame(first=lambda app: None) -> float:
            started = time.process_time()
            first(window.app)
            window.frame(1 / 60)
            gl.glFinish()
            return (time.process_time() - started) * 1000

        for name, (begin, count) in BUSIEST.items():
            window.app.back_to()
            for _ in range(30):
                frame()
            figures[f"{name} opening"], times = frame(begin), [frame() for _ in range(count)]
            figures[f"{name} median"], figures[f"{name} worst"] = statistics.median(times), max(times)
            figures[f"{name} 99th"] = statistics.quantiles(times, n=100)[-1]
    return figures


def loop(who: str) -> None:
    """The program's own event loop, with no input."""
    import pyglet

    window = example_window() if who == "example" else our_window(who)
    if who == "paused":
        window.app.top.pause()

    def begin(_: float) -> None:
        cpu, wall = time.process_time(), time.perf_counter()
        pyglet.clock.schedule_once(
            lambda _: finish({"percent": (time.process_time() - cpu) / (time.perf_counter() - wall) * 100}),
            LOOP_SECONDS,
        )

    pyglet.clock.schedule_once(begin, WARM_UP_SECONDS)
    window.run() if who == "example" else window.run_until_closed()


def latency(who: str) -> None:
    """In the program's own loop, from the moment that a key is due to the end of the first frame drawn after it."""
    import pyglet
    from pyglet.window import key

    window = example_window() if who == "example" else our_window(who)
    rng, waits, waiting, flip = random.Random(1), [], [], window.flip
    column = (lambda: window.current_view.stone_x) if who == "example" else partial(our_column, window)

    def plan() -> None:
        delay = rng.uniform(0.05, 0.1)
        clock = pyglet.clock.get_default()
        clock.schedule_once(press, delay + time.perf_counter() - clock.last_ts, time.perf_counter() + delay)

    def press(_: float, due: float) -> None:
        waiting.append((due, column()))
        target = window.current_view if who == "example" else window
        target.on_key_press(pressed := (key.LEFT, key.RIGHT)[len(waits) % 2], 0)
        target.on_key_release(pressed, 0)

    def timed_flip() -> None:
        flip()
        pyglet.gl.glFinish()
        if waiting and column() != waiting[0][1]:
            waits.append(time.perf_counter() - waiting.pop()[0])
            finish({"ms": statistics.median(waits) * 1000}) if len(waits) == PRESSES else plan()

    window.flip = timed_flip
    pyglet.clock.schedule_once(lambda _: plan(), 1)
    window.run() if who == "example" else window.run_until_closed()


def our_column(window) -> object:
    from game.api import ActivePiece

    return window.app.top.session.world.one(ActivePiece).pose.origin.col


def launch(who: str) -> None:
    """Up to the first picture on screen: our home screen, or an empty window."""

    def report() -> None:
        finish({"at": time.time(), "megabytes": resident_megabytes()})

    if who == "ours":
        from game.cli import main

        # The icon is the first thing that follows the first frame. Importing the window here would spoil the measure.
        sys.modules["game.ui.platform.icon"] = SimpleNamespace(sizes=report)
        main([])
    else:
        import arcade

        window = arcade.Window(960, 680)
        window.clear()
        window.flip()
        report()


def finish(result: object) -> None:
    print(json.dumps(result), flush=True)
    os._exit(0)


if __name__ == "__main__":
    measures = {each.__name__: each for each in (frames, busiest, loop, latency, launch)}
    finish(measures[sys.argv[1]](sys.argv[2]))
