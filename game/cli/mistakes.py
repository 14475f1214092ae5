"""`blockdrop school mine`: a replay's mistakes as puzzles."""

import argparse
from typing import Any

from tqdm import tqdm

from game.cli.common import add_mod_option, print_scenarios, registry_with, reporting, within
from game.engine import replay
from game.engine.errors import BadInput, counted
from game.engine.reader import name_of
from game.engine.timeline import Timeline
from game.solvers.drop.analysis import Analysis
from game.solvers.drop.mistakes import winning_script
from game.solvers.slices import Job, finish
from game.titles import built_in

NODES_PER_STEP = 20_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("replay", metavar="REPLAY", help="a game of Block Drop; - for standard input")
    parser.add_argument(
        "--seat", type=within(int, 1, 99), default=1, metavar="N", help="whose (default: the first)"
    )
    add_mod_option(parser)
    parser.set_defaults(act=run)


def run(args: argparse.Namespace) -> int:
    """Prints a list of scenarios, which need no mod, each with the script that wins it."""
    recorded = replay.read(args.replay)
    registry = registry_with(args.mod, recorded.mods)
    with reporting(name_of(args.replay)):
        timeline = replay.cue_up(recorded, registry)
        if (game := timeline.blueprint.game.name) != "drop":
            raise BadInput(f"is a game of {game}, and only those of drop are analysed")
        if args.seat > (seats := len(timeline.match.worlds)):
            raise BadInput(f"has {counted(seats, 'seat')}, so there is no seat {args.seat}")
        analysis = Analysis(replay.played(recorded, registry), args.seat - 1)
        job = Job(analysis.run())
        with tqdm(
            total=100, delay=2, leave=False, disable=None, bar_format="{l_bar}{bar}| {remaining}"
        ) as bar:
            while not job.advance(NODES_PER_STEP):
                bar.update(int(100 * analysis.progress) - bar.n)
        puzzles = finish(analysis.puzzles(job.result or ()))
    plain, scenarios = built_in(), list[dict[str, Any]]()
    for puzzle in puzzles:
        if script := winning_script(Timeline(plain.blueprint(puzzle.scenario()))):
            words = {"name": puzzle.name, "note": f"{puzzle.reason}. {puzzle.text}"}
            scenarios.append({**puzzle.scenario(), **words, "script": script})
    print_scenarios(scenarios)
    return 0
