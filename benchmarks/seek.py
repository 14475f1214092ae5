"""Seeking in a loaded 30-minute replay: under one frame, and under 50 MB more memory.

Run it with `python -m benchmarks.seek`. It plays half an hour of classic, then loads the replay in a fresh process.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from benchmarks.report import resident_megabytes
from game.api import ActivePiece, Well
from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.commands import tap
from game.engine.timeline import Timeline
from game.engine.world import World
from game.session.playback import Playback
from game.titles import built_in

MINUTES = 30
RANDOM_SEEKS = 2000
FRAME_MS = 16
MEMORY_LIMIT_MB = 50


def record_long_game(ticks: int) -> replay.Replay:
    """Classic, played by a greedy stacker at about three pieces a second, one key at a time."""
    timeline = Timeline(built_in().blueprint({"game": "drop", "seed": 1}))
    world, scratch = timeline.world, World(timeline.blueprint)

    def press(action: str) -> None:
        timeline.step(tap(action))
        timeline.wait(1)

    while timeline.now < ticks:
        if world.over:
            raise SystemExit(f"the stacker topped out at {clock_text(timeline.now)}")
        timeline.wait(9)
        turns, column = _best_placement(world, scratch)
        for _ in range(turns):
            press("cw")
        shift = column - min(cell[0] for cell in world.one(ActivePiece).cells)
        for _ in range(abs(shift)):
            press("right" if shift > 0 else "left")
        press("hard")
    return replay.record(timeline)


def _best_placement(world: World, scratch: World) -> tuple[int, int]:
    rows, width = list(world.one(Well).board.row_masks()), world.rules.width
    scratch.restore(world.snapshot())
    choices = []
    for turns in range(4):
        cells = scratch.one(ActivePiece).cells
        left, top = min(cell[0] for cell in cells), min(cell[1] for cell in cells)
        for column in range(width - max(cell[0] for cell in cells) + left):
            shape = [(x - left + column, y - top) for x, y in cells]
            choices.append((_cost(rows, shape, width), turns, column))
        scratch.step(tap("cw"))
    return min(choices)[1:]


def _cost(before: list[int], shape: Iterable[tuple[int, int]], width: int) -> float:
    """Height, ragged edges and holes after a straight drop."""
    rows, fall, full = list(before), 0, (1 << width) - 1
    while all(y + fall + 1 < len(rows) and not rows[y + fall + 1] >> x & 1 for x, y in shape):
        fall += 1
    for x, y in shape:
        rows[y + fall] |= 1 << x
    cost = -fall - sum(y for _, y in shape) / 4 - 3.0 * rows.count(full)
    above = covered = 0
    for row in [*(row for row in rows if row != full), full]:
        walled = row << 1 | 1 | 1 << width + 1
        edges = ((walled ^ walled >> 1) & (full << 1 | 1)).bit_count() - 2
        cost += edges + 2 * (row ^ above).bit_count() + 3 * (covered & ~row).bit_count()
        above, covered = row, covered | row
    return cost


def measure(file: Path) -> bool:
    """Loads a replay as the viewer does, seeks all over it and prints the figures. Returns whether they pass."""
    registry = built_in()
    start_memory, start = resident_megabytes(), time.process_time()
    playback = Playback(replay.read(file), registry)
    playback.load_some()
    watchable, timeline = time.process_time() - start, playback.timeline
    while not playback.is_loaded:
        playback.load_some()
    loading = time.process_time() - start
    chance = random.Random(1)
    # The tick before a keyframe is the farthest from any, so every one of those is tried too.
    targets = [*range(replay.VIEWER_KEYFRAME_EVERY - 1, timeline.length, replay.VIEWER_KEYFRAME_EVERY)]
    targets += [chance.randrange(timeline.length) for _ in range(RANDOM_SEEKS)]
    chance.shuffle(targets)
    costs = []
    for tick in targets:
        start = time.process_time()
        timeline.seek(tick)
        costs.append((time.process_time() - start) * 1000)
    memory = resident_megabytes() - start_memory
    print(
        f"replay    {clock_text(timeline.length, hundredths=False)} long, {file.stat().st_size / 1024:.0f} KB"
    )
    print(
        f"loading   {watchable:.2f} s of CPU until it plays, and {loading:.2f} until it is checked to its end"
    )
    print(
        f"{len(costs)} seeks: median {statistics.median(costs):.1f} ms, 99th percentile "
        f"{statistics.quantiles(costs, n=100)[-1]:.1f} ms, worst {max(costs):.1f} ms (limit {FRAME_MS})"
    )
    print(f"memory    {memory:+.1f} MB (limit {MEMORY_LIMIT_MB})")
    return max(costs) < FRAME_MS and memory < MEMORY_LIMIT_MB


def main() -> int:
    """Measures the replay given, or records one first."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a replay of any game, to measure instead")
    if file := parser.parse_args().file:
        return 0 if measure(file) else 1
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "long.json"
        file.write_text(record_long_game(MINUTES * 60 * TICKS_PER_SECOND).dumps(), encoding="utf-8")
        return subprocess.run([sys.executable, __file__, file], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
