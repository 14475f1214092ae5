"""`blockdrop sim`: runs scenarios through the real systems."""

import argparse
import json
from contextlib import closing
from pathlib import Path
from typing import Any

from game.cli.common import add_mod_option, print_json, read_scenarios, registry_with, reporting, warn
from game.engine import replay
from game.engine.errors import BadInput
from game.engine.reader import name_of
from game.engine.scripted import Scripted
from game.storage.files import write_output

EXPECTATION_FAILED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("file", metavar="FILE", help="a scenario or a list of them; - for standard input")
    add_mod_option(parser)
    parser.add_argument("--record", metavar="OUT", type=Path, help="write the replay of the one scenario")
    parser.add_argument(
        "--check", action="store_true", help="exit with 1 if a result differs from its `expect`"
    )


def run(args: argparse.Namespace) -> int:
    """Prints one line of JSON for each scenario, or nothing if any of them is bad."""
    source = name_of(args.file)
    scenarios = read_scenarios(args.file, registry_with(args.mod))
    if args.record and len(scenarios) != 1:
        raise BadInput(f"--record needs exactly one scenario, not {len(scenarios)}", source=source)
    if args.record == Path("-"):
        raise BadInput("--record needs the name of a file, since the result goes to standard output")
    if args.record and args.record.resolve() == Path(args.file).resolve():
        raise BadInput("--record would overwrite the scenario; choose another file", source=source)
    results, surprises = [], []
    for place, blueprint in scenarios:
        with reporting(source, place), closing(Scripted(blueprint)) as timeline:
            timeline.play(timeline.opening)
            results.append(timeline.match.result())
            if args.record:
                write_output(args.record, replay.record(timeline).dumps())
        if args.check:
            surprises += [
                BadInput(text, source=source, place=place)
                for text in _unmet(blueprint.scenario.expect, results[-1])
            ]
    for result in results:
        print_json(result)
    for surprise in surprises:
        warn(surprise)
    return EXPECTATION_FAILED if surprises else 0


def _unmet(expect: dict[str, Any], result: dict[str, Any]) -> list[str]:
    printed = json.loads(json.dumps(result, default=str))
    return [
        f"{key} is {printed.get(key)}, not {value}"
        for key, value in expect.items()
        if printed.get(key) != value
    ]
