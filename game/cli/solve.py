"""`blockdrop solve`: asks each scenario's game for a winning script."""

import argparse
import sys

from tqdm import tqdm

from game.cli.common import add_mod_option, print_json, read_scenarios, registry_with, reporting, warn
from game.engine.errors import BadInput
from game.engine.reader import name_of
from game.engine.world import World
from game.rules.drop.scenario import PERFECT_CLEAR_MODE, DropScenario

NO_HOLD = (
    f'classic has no hold; to solve with it, add "mode": "{PERFECT_CLEAR_MODE}" or any other modern mode'
)


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("file", metavar="FILE", help="a scenario or a list of them; - for standard input")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> int:
    """Prints one line of JSON for each scenario."""
    scenarios = read_scenarios(args.file, registry_with(args.mod))
    has_hinted = False
    # The bar would tangle with results on the same terminal, where they show the progress themselves.
    for place, blueprint in tqdm(
        scenarios, unit="puzzle", delay=2, leave=False, disable=sys.stdout.isatty() or None
    ):
        with reporting(name_of(args.file), place):
            if blueprint.game.solver is None:
                raise BadInput(f"the game {blueprint.game.name} has no solver")
            found = blueprint.game.solver(World(blueprint))
        steps = {"moves": found.moves, "script": found.script} if found.solvable else {}
        print_json({"solvable": found.solvable, **steps})
        scenario = blueprint.scenario
        is_classic = isinstance(scenario, DropScenario) and scenario.mode == "classic"
        if found.solvable is False and is_classic and not has_hinted:
            has_hinted = True
            warn(BadInput(NO_HOLD, source=name_of(args.file), place=place))
    return 0
