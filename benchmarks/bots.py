"""Move generation, the perfect-clear solver and the bot, against published figures and our own targets.

Run it with `python -m benchmarks.bots [PART]...`; all parts take about a quarter of an hour on one core. The comparison
needs botris-interface 0.1.21 in an environment of its own: name that Python with `--botris`.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise, permutations

from game.rules.drop.pieces import TETROMINOES
from game.solvers.drop.arena import play_game
from game.solvers.drop.bot import Bot, levels
from game.solvers.drop.contest import Z_95, Contest, standing
from game.solvers.drop.movegen import placements
from game.solvers.drop.perft import perft
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Placement, Ruleset, guideline, perft_rules
from game.solvers.drop.script import solve
from game.solvers.drop.simplified import BCTS, lines_cleared
from game.solvers.slices import Work
from game.titles import built_in

PERFT = {"IOLJS": 3_497_187, "TIOLJ": 7_451_934, "IIIIII": 33_325_433}
PERFECT_CLEARS = (
    ("XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X", "", 514),
    ("XX.....XXX/XXX....XXX/XXXX...XXX/XXX....XXX", "I", 711),
)
BOARDS = 100
PUBLISHED_BCTS_LINES, BCTS_GAMES = 3800, 500
SURVIVAL_PIECES, SURVIVAL_SEEDS = 10_000, 5
LADDER_GAMES = 100
BOTRIS_TIMER = """
import json, sys, time
from botris.engine import generate_moves
from botris.engine.models import PIECES
boards = [[["G" if mark == "X" else None for mark in row] for row in reversed(rows)] for rows in json.load(sys.stdin)]
start = time.process_time()
for board in boards:
    for piece in PIECES:
        generate_moves(board, piece, None, 20, 10, "bfs")
print(len(boards) * len(PIECES) / (time.process_time() - start))
"""

# A line to print, and whether it meets its target.
Findings = Iterator[tuple[str, bool]]


def exactness(_: argparse.Namespace) -> Findings:
    """Perft to depth 5, and six I pieces, which can stack up to the spawn."""
    for queue, published in PERFT.items():
        start = time.process_time()
        count = perft(perft_rules(), queue)
        yield (
            f"{queue}: {count:,} (published {published:,}) in {time.process_time() - start:.1f} s",
            count == published,
        )


def generation(args: argparse.Namespace) -> Findings:
    """Every piece on boards from real games, garbage and overhangs included."""
    rules, boards = guideline(), _boards_from_play()
    start, rounds = time.process_time(), 50
    for board in boards * rounds:
        for kind in rules.pieces:
            placements(rules, board, kind)
    ours = len(boards) * rounds * len(rules.pieces) / (time.process_time() - start)
    if not args.botris:
        yield f"{ours:,.0f} generations a second; give --botris for the comparison", True
        return
    drawn = json.dumps([rules.grid.draw(board) for board in boards])
    timed = subprocess.run(
        [args.botris, "-c", BOTRIS_TIMER], input=drawn, stdout=subprocess.PIPE, text=True, check=True
    )
    theirs = float(timed.stdout.split()[-1])
    yield (
        f"{ours:,.0f} generations a second, botris {theirs:,.0f}: {ours / theirs:.0f} times (target 75)",
        ours >= 75 * theirs,
    )


def perfect_clears(_: argparse.Namespace) -> Findings:
    """The two published sets, as `blockdrop solve` does them: each answer is also played through the systems."""
    registry = built_in()
    for board, first, published in PERFECT_CLEARS:
        start = time.process_time()
        scenario = {"game": "drop", "mode": "marathon", "board": board.split("/")}
        queues = [first + "".join(queue) for queue in permutations(TETROMINOES.kinds, 4)]
        solved = sum(
            bool(solve(registry.blueprint({**scenario, "queue": queue})).solvable) for queue in queues
        )
        seconds = time.process_time() - start
        yield (
            f"{solved}/{len(queues)} (published {published}) in {seconds:.1f} s (limit 30)",
            solved == published and seconds < 30,
        )


def published_controller(_: argparse.Namespace) -> Findings:
    """The BCTS weights on a 10x10 board."""
    rules = Ruleset(rows=10)
    lines = [lines_cleared(rules, BCTS, seed) for seed in range(BCTS_GAMES)]
    mean, reach = statistics.mean(lines), Z_95 * statistics.stdev(lines) / len(lines) ** 0.5
    text = f"{mean:,.0f} +-{reach:,.0f} lines in {len(lines)} games (published {PUBLISHED_BCTS_LINES:,})"
    yield text, abs(mean - PUBLISHED_BCTS_LINES) <= reach


def survival(_: argparse.Namespace) -> Findings:
    """The top level alone."""
    for seed in range(1, SURVIVAL_SEEDS + 1):
        start = time.process_time()
        [tally] = play_game(guideline(), [Bot(guideline())], seed, SURVIVAL_PIECES)
        speed, attack = tally.pieces / (time.process_time() - start), tally.attack / tally.pieces
        text = f"seed {seed}: {tally.pieces:,} pieces, {attack:.3f} attack each (target 0.5), "
        text += f"{speed:.0f} a second (target 5)"
        yield text, not tally.lost and attack >= 0.5 and speed >= 5


def ladder(_: argparse.Namespace) -> Findings:
    """Each level against the one below."""
    for lower, higher in pairwise(levels()):
        games = list(Contest((higher.name, lower.name)).games(LADDER_GAMES))
        ours = standing(games, 0)
        text = f"{higher.name} beats {lower.name} in {ours.wins} of {len(games)} (target 70), "
        text += f"with {ours.attack_per_piece:.2f} attack a piece"
        yield text, ours.wins >= 0.7 * len(games)


def _boards_from_play() -> list[int]:
    boards: list[int] = []

    class Watched(Bot):
        def think(self, position: Position) -> Work[Placement | None]:
            boards.append(position.board)
            return super().think(position)

    seed = 0
    while len(boards) < 3 * BOARDS:
        seed += 1
        play_game(guideline(), [Watched(guideline(), levels()[2], seat) for seat in range(2)], seed, BOARDS)
    return boards[: 3 * BOARDS : 3]


PARTS: dict[str, Callable[[argparse.Namespace], Findings]] = {
    "perft": exactness,
    "movegen": generation,
    "solve": perfect_clears,
    "bcts": published_controller,
    "ladder": ladder,
    "survival": survival,
}


def main() -> int:
    """Runs the parts named, or all. Exits with 1 if any misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--botris", metavar="PYTHON", help="a Python that has botris-interface")
    args = parser.parse_args()
    if strays := set(args.parts) - set(PARTS):
        parser.error(f"unknown part {min(strays)}; choose from {', '.join(PARTS)}")
    missed = False
    for name in args.parts or PARTS:
        for text, is_met in PARTS[name](args):
            print(f"{name:9} {text}{'' if is_met else '  MISSED'}", flush=True)
            missed |= not is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
