"""`blockdrop chance` on the published boards, as a whole process, and its search against one search a queue.

Run it with `python -m benchmarks.chance`; it takes about half a minute.
"""

import gc
import json
import os
import statistics
import subprocess
import sys
import time

from benchmarks import report
from benchmarks.bots import PERFECT_CLEARS
from game.rules.drop.patterns import Pattern
from game.solvers.drop.clears import Clears
from game.solvers.drop.odds import MOST_REMEMBERED, Odds
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import guideline
from game.solvers.slices import finish

RUNS, SLICED_QUEUES = 5, 100
TARGET_SECONDS = 2
SEVEN_PIECES = "XX......../XX......../XXXX....../XXXXXXXX.."


def command(rows: str, pattern: str) -> tuple[dict[str, int], float, float]:
    """What the command prints, and the median seconds that it takes: by the clock, and of CPU."""
    field = "4\n" + rows.replace("/", "\n").replace(".", "_")
    walls, cpus = [], []
    for _ in range(RUNS):
        start, before = time.perf_counter(), os.times()
        words = [sys.executable, "-m", "game", "chance", "-", pattern]
        done = subprocess.run(words, input=field, capture_output=True, text=True, check=True)
        walls.append(time.perf_counter() - start)
        cpus.append(sum(os.times()[2:4]) - sum(before[2:4]))
    return json.loads(done.stdout), statistics.median(walls), statistics.median(cpus)


def searches(rows: str, pattern: str, every: int) -> tuple[float, float]:
    """Milliseconds of CPU for the whole pattern: shared, and apart as judged by one queue in so many."""
    rules, queues = guideline(), list(Pattern.read(pattern).queues())
    board, start = rules.grid.parse(rows.split("/")), time.process_time()
    finish(Clears(rules).count(board, queues))
    middle = time.process_time()
    for queue in queues[::every]:
        finish(perfect_clear(rules, Position(board, queue)))
    return 1000 * (middle - start), 1000 * (time.process_time() - middle) * every


def longest_slice() -> float:
    """The most milliseconds of CPU for which practice's search cannot be stopped, on an empty board."""
    gc.collect()
    gc.freeze()  # As the program does with what it has imported.
    odds, longest = Odds(Clears(guideline(), MOST_REMEMBERED), Position(0, "TSZLJOI")), 0.0
    before = time.process_time()
    for _ in odds.run():
        now = time.process_time()
        longest, before = max(longest, now - before), now
        if odds.tried == SLICED_QUEUES:
            break
    return 1000 * longest


def main() -> int:
    report.header()
    is_met = True
    for rows, first, published in PERFECT_CLEARS:
        pattern = ",".join([*first, "*p4"])
        printed, wall, cpu = command(rows, pattern)
        is_met &= printed == {"solved": published, "of": 840} and wall < TARGET_SECONDS
        report.row(f"{pattern}: solved of {printed['of']}", printed["solved"], published, "equal")
        report.row(f"{pattern}: seconds, whole command", wall, target=f"under {TARGET_SECONDS}")
        report.row(f"{pattern}: seconds of CPU, whole command", cpu)
        report.row(f"{pattern}: ms of search, against one a queue", *searches(rows, pattern, 1))
    report.row("*p7: ms of search, against one a queue", *searches(SEVEN_PIECES, "*p7", 29))
    slices = statistics.median(longest_slice() for _ in range(3))
    report.row("practice: ms of the longest slice", slices, target="under a frame")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
