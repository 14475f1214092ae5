"""Our top bot in Master and Retro, pressing keys through the real systems, on ten seeds.

Run it with `python -m benchmarks.schools [master|retro]...`. Each game is recorded, and its replay verified.
"""

import argparse
import sys
import time

from game.engine import replay
from game.engine.bots import Bot
from game.engine.clock import clock_text
from game.engine.timeline import Timeline
from game.titles import built_in

SEEDS = range(1, 11)
STARTS = {"master": 0, "retro": 18}
RETRO_TARGET = 500_000
REGISTRY = built_in()


def played(mode: str, seed: int) -> Timeline:
    """A whole game."""
    scenario = {"game": "drop", "mode": mode, "seed": seed, "rules": {"start_level": STARTS[mode]}}
    timeline = Timeline(REGISTRY.blueprint(scenario))
    bot = Bot(timeline.world, "hard")
    while not timeline.match.over:
        timeline.step(bot.commands())
    return timeline


def run(mode: str, seeds: range) -> bool:
    """Prints a line for each seed. Returns whether most met the target."""
    met = 0
    for seed in seeds:
        started = time.process_time()
        timeline = played(mode, seed)
        seconds = time.process_time() - started
        result = replay.played(replay.record(timeline), REGISTRY).match.result()
        met += result["won"] if mode == "master" else result["score"] >= RETRO_TARGET
        own = f"grade {result['grade']}" if mode == "master" else f"{result['quad_share']}% from quads"
        print(
            f"{mode} seed {seed:2}: level {result['level']:3}, {result['score']:9,} points, {result['lines']} lines, "
            f"{own}, {clock_text(result['ticks'])}, {1000 * seconds / result['pieces']:.0f} ms of CPU a piece",
            flush=True,
        )
    print(f"{mode}: {met} of {len(seeds)} met the target")
    return 2 * met > len(seeds)


def main() -> int:
    """Exits with 1 unless most seeds reach level 999 in Master, and 500,000 points from level 18 in Retro."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", metavar="MODE", help=" or ".join(STARTS))
    parser.add_argument(
        "--seeds", type=int, nargs=2, default=(SEEDS[0], SEEDS[-1]), metavar=("FIRST", "LAST")
    )
    args = parser.parse_args()
    if strays := set(args.modes) - set(STARTS):
        parser.error(f"unknown mode {min(strays)}; choose from {', '.join(STARTS)}")
    results = [run(mode, range(args.seeds[0], args.seeds[1] + 1)) for mode in args.modes or STARTS]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
