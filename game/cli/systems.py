"""`blockdrop systems`: prints a schedule."""

import argparse

from game.cli.common import add_mod_option, print_table, registry_with


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("mode", metavar="MODE", nargs="?", default="", help="by default the game's first")
    add_mod_option(parser)


def run(args: argparse.Namespace) -> int:
    """Prints each slot in running order, with what runs in it and whose that is."""
    blueprint = registry_with(args.mod).blueprint({"game": args.game, "mode": args.mode})
    rows = [("PHASE", "NAME", "OWNER", "DOES")]
    for slot in blueprint.slots:
        summary = (slot.system.__doc__ or slot.system.__name__) if slot.system else "(disabled)"
        rows.append((slot.phase, slot.name, slot.owner or "core", summary.strip().partition("\n")[0]))
    print_table(rows)
    print(f"\nModes of {blueprint.game.name}: {', '.join(blueprint.game.modes)}")
    return 0
