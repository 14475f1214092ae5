"""`blockdrop replay`: checks, shows and exports recorded games."""

import argparse

from game.cli.common import add_mod_option, print_json, registry_with, reporting, warn
from game.engine import replay
from game.engine.reader import name_of


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    verbs = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    verify = verbs.add_parser("verify", help="play a replay without a window, check it and print its result")
    verify.set_defaults(verb=_verify)
    for verb in (verify,):
        verb.add_argument("file", metavar="FILE", help="a replay; - for standard input")
        add_mod_option(verb)


def run(args: argparse.Namespace) -> int:
    """Runs the chosen command."""
    args.verb(args)
    return 0


def _verify(args: argparse.Namespace) -> None:
    recorded, registry = replay.read(args.file), registry_with(args.mod)
    with reporting(name_of(args.file)):
        timeline = replay.played(recorded, registry)
        result = timeline.match.result()
    for difference in replay.differences(recorded, timeline):
        warn(f"{name_of(args.file)}: it still plays the same, although {difference}")
    print_json(result)
