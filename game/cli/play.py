"""`blockdrop` and `blockdrop play`: the window."""

import argparse
from typing import Any

from game.cli.common import add_mod_option, read_scenarios, reporting, warn
from game.engine.errors import BadInput
from game.engine.reader import name_of
from game.engine.registry import Registry
from game.engine.scenario import to_data
from game.engine.schema import pick
from game.session.options import Options
from game.ui.platform import launch


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("game", metavar="GAME", nargs="?", help="drop, coffee, swap, or a mod's game")
    parser.add_argument("mode", metavar="MODE", nargs="?", help="by default the game's first")
    parser.add_argument("--seed", metavar="N", type=int, help="deal the same game every time")
    parser.add_argument("--scenario", metavar="FILE", help="start from this position, after its script")
    parser.add_argument(
        "--number", metavar="N", type=int, help="which scenario of a list to start with, from 1"
    )
    add_mod_option(parser)
    parser.add_argument("--no-mods", action="store_true", help="skip the mods folder and installed mods")
    parser.add_argument("--watch", action="store_true", help="reload mods whenever their files are saved")
    parser.add_argument("--mute", action="store_true", help="never open a sound device")
    parser.add_argument("--touch", action="store_true", help="show the on-screen buttons")
    parser.add_argument(
        "--bot", metavar="COMMAND", default="", help="an outside bot to be the rival and the coach"
    )


def run(args: argparse.Namespace) -> int:
    """Checks everything that was asked for, then opens the window."""
    options = Options(tuple(args.mod), args.no_mods, args.watch, args.mute, args.touch, args.bot)
    if args.bot:
        from game.solvers.drop.child import split_command

        split_command(args.bot)  # A mistyped command is reported now, not in the middle of a match.
    app = launch.new_app(options)
    chosen = {key: value for key in ("game", "mode", "seed") if (value := getattr(args, key)) is not None}
    if args.scenario:
        with reporting(name_of(args.scenario)), app.mods.blaming():
            first, *rest = ({**each, **chosen} for each in _from_file(args, app.registry))
            app.play(first, custom=True, then=rest)
    elif chosen:
        _refuse_mode_as_game(args.game, app.registry)
        with app.mods.blaming():
            app.start({"game": next(iter(app.registry.games)), **chosen})
    return launch.run(app) or app.status


def _refuse_mode_as_game(name: str | None, registry: Registry) -> None:
    for game in registry.games.values():
        if name in game.modes and name not in registry.games:
            raise BadInput(f"'{name}' is a mode, not a game; try: blockdrop play {game.name} {name}")


def _from_file(args: argparse.Namespace, registry: Registry) -> list[dict[str, Any]]:
    """The chosen scenario, and those that follow it. A game that is named passes over any of another."""
    scenarios = [blueprint.scenario for _, blueprint in read_scenarios(args.scenario, registry)]
    number = 1 if args.number is None else args.number
    if not 1 <= number <= len(scenarios):
        raise BadInput(f"has no scenario {number}; it holds {len(scenarios)}")
    if len(scenarios) > 1 and args.number is None:
        warn(f"{args.scenario} holds {len(scenarios)} scenarios; playing the first (see --number)")
    scenario = scenarios[number - 1]
    if args.game and pick("game", args.game, registry.games) != scenario.game:
        raise BadInput(f"is a scenario of {scenario.game}, not of {args.game}")
    following = (each for each in scenarios[number - 1 :] if each.game == scenario.game or not args.game)
    return [{"seed": each.seed, **to_data(each)} for each in following]
