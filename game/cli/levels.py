"""`blockdrop levels`: runs the seeded generator of Coffee Block Rush."""

import argparse
import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from tqdm import tqdm

from game.engine.errors import BadInput, quote
from game.engine.scenario import SCENARIO_VERSION
from game.rules.coffee.level import Puzzle, script_of
from game.rules.coffee.scenario import LEVEL_COUNT, write_puzzle
from game.solvers.coffee.recipes import CAMPAIGN_SEED, campaign, daily
from game.storage.files import write_output


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.epilog = "It prints a list of scenarios, each with its proven par and a script that wins at par."
    parser.add_argument(
        "--seed", type=int, default=CAMPAIGN_SEED, help="the default makes the shipped levels"
    )
    parser.add_argument(
        "--count",
        type=int,
        default=LEVEL_COUNT,
        metavar="N",
        help="only the first N levels; all take minutes",
    )
    parser.add_argument(
        "--daily",
        nargs="?",
        const="today",
        metavar="DATE",
        help="make the level of a day (2026-03-14) instead",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write to a file, not standard output")


def run(args: argparse.Namespace) -> int:
    """Generates the levels."""
    if not 1 <= args.count <= LEVEL_COUNT:
        raise BadInput(f"must be from 1 to {LEVEL_COUNT}, not {args.count}", place="--count")
    if args.out and args.out.is_dir():
        raise BadInput("is a folder; name a file", source=str(args.out))
    if args.daily is not None:
        day = _day(args.daily)
        scenarios = [as_scenario(daily(day).run(), mode="daily", date=day.isoformat())]
    else:
        puzzles = tqdm(campaign(args.seed, args.count), total=args.count, unit="level", desc="Brewing")
        scenarios = [as_scenario(puzzle, name=f"Level {number}") for number, puzzle in enumerate(puzzles, 1)]
    if args.out:
        write_output(args.out, dumps(scenarios))
    else:
        print(dumps(scenarios), end="")
    return 0


def as_scenario(puzzle: Puzzle, **labels: str) -> dict[str, Any]:
    """A scenario that plays the puzzle's solution."""
    keys = write_puzzle(puzzle)
    return {
        "version": SCENARIO_VERSION,
        "game": "coffee",
        **labels,
        **keys,
        "script": script_of(puzzle.solution),
    }


def dumps(scenarios: Iterable[dict[str, Any]]) -> str:
    """JSON with a line for each key, board row and gate, so that a level can be read and edited."""

    def line(key: str, value: Any) -> str:
        if isinstance(value, list):
            return f'    "{key}": [\n      ' + ",\n      ".join(map(json.dumps, value)) + "\n    ]"
        return f'    "{key}": {json.dumps(value)}'

    objects = ("  {\n" + ",\n".join(line(*item) for item in each.items()) + "\n  }" for each in scenarios)
    return "[\n" + ",\n".join(objects) + "\n]\n"


def _day(text: str) -> date:
    try:
        return date.today() if text.strip().lower() == "today" else date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quote(text)} is not a date such as 2026-03-14", place="--daily") from None
