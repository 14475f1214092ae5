"""Tunes the bot's weights by seeded self-play.

Each step nudges every weight at random, plays the nudged bot against its opposite from both seats, and moves
towards the winner (SPSA, as chess engines are tuned). The result then plays the starting weights on fresh
seeds, and `--write` saves it only if it wins more than it loses. One seed always gives the same weights.

    python scripts/tune_bot.py --steps 500 --write
"""

import argparse
import json
import statistics

import msgspec
from tqdm import tqdm

from game.engine import reader
from game.engine.rng import Rng
from game.solvers.drop.arena import Tally, play_game
from game.solvers.drop.bot import Bot, Level
from game.solvers.drop.ruleset import guideline
from game.solvers.drop.weights import STYLES_FILE, Styles, Weights, style

STYLE = "fighter"
MOST_PIECES = 150
# Each weight is nudged by this share of its size, and by at least SMALLEST_NUDGE points.
NUDGE = 0.3
SMALLEST_NUDGE = 6.0
# `haste` is a share and not points, `attack` sets the scale, and perfect clears are too rare to learn from.
FIXED = ("haste", "attack", "perfect_clear")
LEARNING_RATE = 0.12
# Most games this short are draws, so out-attacking the other side counts too: this lead equals one win.
ATTACK_LEAD_PER_WIN = 0.2
HELD_OUT_SEEDS = 1_000_000


def duel(first: Weights, second: Weights, level: Level, seed: int, pieces: int) -> list[list[Tally]]:
    """Two games on one seed with the seats swapped. Each result lists `first` first."""
    rules = guideline()
    bots = [Bot(rules, level, weights=weights) for weights in (first, second)]
    return [play_game(rules, bots, seed, pieces), play_game(rules, bots[::-1], seed, pieces)[::-1]]


def margin(ours: Tally, theirs: Tally) -> float:
    """By how much the first player did better."""
    lead = ours.attack / max(ours.pieces, 1) - theirs.attack / max(theirs.pieces, 1)
    return theirs.lost - ours.lost + lead / ATTACK_LEAD_PER_WIN


def tune(start: Weights, level: Level, steps: int, seed: int) -> Weights:
    """The weights after this many steps."""
    rng = Rng(seed, "tuning")
    values = {name: value for name, value in msgspec.structs.asdict(start).items() if name not in FIXED}
    sizes = {name: max(abs(value) * NUDGE, SMALLEST_NUDGE) for name, value in values.items()}

    def moved(nudges: dict[str, float], by: float) -> dict[str, float]:
        return {name: value + by * nudges[name] for name, value in values.items()}

    for step in tqdm(range(steps), desc="tuning", unit="step", disable=None):
        nudges = {name: size * rng.choice((-1, 1)) for name, size in sizes.items()}
        plus, minus = (msgspec.structs.replace(start, **moved(nudges, by)) for by in (1, -1))
        games = duel(plus, minus, level, rng.below(HELD_OUT_SEEDS), MOST_PIECES)
        values = moved(
            nudges, LEARNING_RATE * (1 - step / steps / 2) * statistics.mean(margin(*g) for g in games)
        )
    return msgspec.structs.replace(start, **{name: round(value) for name, value in values.items()})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--steps", type=int, default=500, help="pairs of games to learn from")
    parser.add_argument("--checks", type=int, default=50, help="pairs of games against the starting weights")
    parser.add_argument("--nodes", type=int, default=200, help="search budget for each piece")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help=f"save better weights to {STYLES_FILE.name}")
    args = parser.parse_args()

    level = Level("tuning", pace=30, nodes=args.nodes, depth=3, style=STYLE)
    start = style(STYLE)
    tuned = tune(start, level, args.steps, args.seed)
    seeds = tqdm(range(HELD_OUT_SEEDS, HELD_OUT_SEEDS + args.checks), desc="checking", disable=None)
    games = [game for seed in seeds for game in duel(tuned, start, level, seed, 4 * MOST_PIECES)]
    wins, losses = sum(theirs.lost for _, theirs in games), sum(ours.lost for ours, _ in games)
    print(json.dumps(msgspec.structs.asdict(tuned)))
    print(f"against the starting weights: {wins} won, {losses} lost, {len(games) - wins - losses} drawn")
    if args.write and wins > losses:
        file = reader.load(STYLES_FILE, Styles)
        file.styles[STYLE] = tuned
        STYLES_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(file)) + b"\n")
        print(f"saved to {STYLES_FILE}")


if __name__ == "__main__":
    main()
