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
from game.solvers.coffee.recipes import CAMPAIGN_SEED, campaign, daily, idea_of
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
        help="end at level N; all take minutes",
    )
    parser.add_argument(
        "--first", type=int, default=1, metavar="N", help="begin at level N; axes, ice and keys come from 49"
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
    if not 1 <= args.first <= args.count:
        raise BadInput(f"must be from 1 to {args.count}, not {args.first}", place="--first")
    if args.out and args.out.is_dir():
        raise BadInput("is a folder; name a file", source=str(args.out))
    if args.daily is not None:
        day = _day(args.daily)
        scenarios = [as_scenario(daily(day).run(), mode="daily", date=day.isoformat())]
    else:
        total = args.count - args.first + 1
        puzzles = tqdm(campaign(args.seed, args.count, args.first), total=total, unit="level", desc="Brewing")
        scenarios = [
            as_scenario(each, **labels_of(number)) for number, each in enumerate(puzzles, args.first)
        ]
    if args.out:
        write_output(args.out, dumps(scenarios))
    else:
        print(dumps(scenarios), end="")
    return 0


def labels_of(number: int) -> dict[str, str]:
    """A campaign level's name, and the line that tells its idea."""
    idea = idea_of(number)
    return {"name": idea.name, "note": idea.note} if idea else {"name": f"Level {number}"}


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
