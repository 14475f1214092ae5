"""Inputs a second through the whole classic schedule, beside two engines with no entities; and long games."""

import time
import tracemalloc
from collections.abc import Callable
from itertools import cycle, islice
from statistics import median

import tetris
from terminal_tetris import engine as tetris_tui

from benchmarks import report
from game.engine.commands import tap
from game.engine.rng import Rng
from game.engine.timeline import Timeline
from game.engine.world import World
from game.titles import built_in

INPUTS = 5_000
ROUNDS = 25
MIX = ("left", "left", "left", "right", "right", "right", "cw", "cw", "soft", "hard")
SHORT_GAME = 30_000
REGISTRY = built_in()


def ours(inputs: list[str]) -> None:
    taps = {action: tap(action) for action in MIX}
    blueprint, waiting = REGISTRY.blueprint({"game": "drop", "seed": 1}), iter(inputs)
    for first in waiting:
        world = World(blueprint)
        with world.active():
            world.step(taps[first])
            for action in waiting:
                world.step(taps[action])
                if world.over:
                    break


def python_tetris(inputs: list[str]) -> None:
    game = tetris.BaseGame(seed=1)
    calls = {
        "left": game.left,
        "right": game.right,
        "cw": game.rotate,
        "soft": game.soft_drop,
        "hard": game.hard_drop,
    }
    for action in inputs:
        calls[action]()
        if game.lost:
            game.reset()


def terminal(inputs: list[str]) -> None:
    game = tetris_tui.Game(seed=1)
    for action in inputs:
        game.update(0, [action])
        if game.phase != tetris_tui.PLAYING:
            game.reset()


def cpu_seconds(work: Callable[..., object], *args: object) -> float:
    started = time.process_time()
    work(*args)
    return time.process_time() - started


def play_on(timeline: Timeline, ticks: int) -> None:
    """Lays squares side by side for ever, two pieces a second."""
    columns = [["left"] * 4, ["left"] * 2, [], ["right"] * 2, ["right"] * 4]
    lap = [[*map(tap, [*moves, "hard"]), *[()] * (29 - len(moves))] for moves in columns]
    for commands in islice(cycle(batch for piece in lap for batch in piece), ticks):
        timeline.step(commands)
    assert not timeline.match.over


def endless_timeline() -> Timeline:
    return Timeline(REGISTRY.blueprint({"game": "drop", "queue": "O" * (SHORT_GAME // 3 + 9)}))


def long_game() -> None:
    timeline = endless_timeline()
    tenths = [cpu_seconds(play_on, timeline, SHORT_GAME) / SHORT_GAME * 1e6 for _ in range(10)]
    report.row("µs a tick: last tenth of 83 min, and first", tenths[-1], tenths[0], "about 1")
    timeline = endless_timeline()
    tracemalloc.start()
    play_on(timeline, SHORT_GAME)
    early, script = tracemalloc.get_traced_memory()[0], len(timeline.as_script())
    play_on(timeline, 9 * SHORT_GAME)
    grown = tracemalloc.get_traced_memory()[0] - early
    tracemalloc.stop()
    report.row(
        "KB of growth over it, and of its replay's text",
        grown / 1024,
        (len(timeline.as_script()) - script) / 1024,
    )


def main() -> None:
    rng = Rng(1)
    inputs = [rng.choice(MIX) for _ in range(INPUTS)]
    rounds = [
        [cpu_seconds(engine, inputs) for engine in (ours, python_tetris, terminal)] for _ in range(ROUNDS)
    ]
    mine, slower, faster = (INPUTS / median(times) for times in zip(*rounds, strict=True))
    report.header()
    report.row("Inputs a second, and python-tetris", mine, slower, "3 or more")
    report.row("Inputs a second, and tetris-tui", mine, faster, "towards 1")
    long_game()


if __name__ == "__main__":
    main()
