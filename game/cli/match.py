"""`blockdrop match`: plays two bots against each other without a window."""

import argparse
import json
import sys
from contextlib import closing

from tqdm import tqdm

from game.cli.common import add_mod_option, within
from game.cli.modded_match import ModdedContest
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput, printable, unknown
from game.solvers.drop.arena import Tally
from game.solvers.drop.bot import levels
from game.solvers.drop.contest import Contest, Standing, standing
from game.solvers.drop.outside import ANSWER_SECONDS
from game.solvers.workers import cores, unwind_when_terminated

# A bot that forfeits this many games running is broken, and waiting for the rest would only waste time.
FORFEITS_TO_STOP = 3
WIDEST_NAME = 32


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    names = ", ".join(level.name for level in levels())
    add = parser.add_argument
    add("first", metavar="A", help=f"a level ({names}, or its number) or an outside bot's command, in quotes")
    add("second", metavar="B", help="the same; with --mod, either is a level or a mod's bot")
    add("--games", type=within(int, 1, 10**6), default=100, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    add("--jobs", type=within(int, 1, 256), metavar="N", help="processes to use (default: one for each core)")
    add("--pieces", type=within(int, 1, 10**6), default=1000, metavar="N", help="a game this long is drawn")
    add("--pps", type=within(float, 0.1, 60), help="pieces a second for both, instead of each level's own")
    seconds = within(float, 0, 3600)
    add("--timeout", type=seconds, default=ANSWER_SECONDS, metavar="S", help="for an outside bot's answer")
    add("--ponder", type=seconds, default=0.0, metavar="S", help="for an outside bot to think, each piece")
    add_mod_option(parser)
    add("--json", action="store_true", help="print one line of JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    """Plays the games and prints both sides' results."""
    entrants = (args.first, args.second)
    contest = _modded(args) if args.mod else _plain(args)
    unwind_when_terminated()
    games = _play(contest, args.games, args.jobs or cores())
    standings = [standing(games, side) for side in range(2)]
    if args.json:
        players = [{"name": name, **each._asdict()} for name, each in zip(entrants, standings, strict=True)]
        print(json.dumps({"games": len(games), "players": players}))
    else:
        print(_table(entrants, standings))
    return 0


def _plain(args: argparse.Namespace) -> Contest:
    pace = round(TICKS_PER_SECOND / args.pps) if args.pps else None
    contest = Contest((args.first, args.second), args.seed, args.pieces, pace, args.timeout, args.ponder)
    for entrant in contest.entrants:
        try:
            contest.player(entrant)
        except BadInput as error:
            hint = unknown("level", entrant, (level.name for level in levels()))
            raise BadInput(f"{error.cause}; {hint}", source=error.source) from None
    return contest


def _modded(args: argparse.Namespace) -> ModdedContest:
    contest = ModdedContest((args.first, args.second), args.seed, args.pieces, tuple(args.mod), args.pps)
    contest.check()
    return contest


def _play(contest: Contest | ModdedContest, count: int, jobs: int) -> list[list[Tally]]:
    games: list[list[Tally]] = []
    with closing(contest.games(count, jobs)) as results:
        for game in tqdm(results, total=count, unit="game", leave=False, disable=None):
            games.append(game)
            for side, name in enumerate(contest.entrants):
                if not game[side].forfeit:
                    continue
                _warn(f"game {len(games)}: {name} forfeits: it {game[side].forfeit}")
                if sum(bool(each[side].forfeit) for each in games[-FORFEITS_TO_STOP:]) == FORFEITS_TO_STOP:
                    _warn(f"stopping after {FORFEITS_TO_STOP} forfeits in a row")
                    return games
    return games


def _table(entrants: tuple[str, str], standings: list[Standing]) -> str:
    names = [printable(name)[-WIDEST_NAME:] for name in entrants]
    width = max(len("bot"), *map(len, names))
    lines = [f"{'bot':{width}}  wins  draws  forfeits   score     95% interval  attack per piece"]
    for name, each in zip(names, standings, strict=True):
        interval = "{:.1%} to {:.1%}".format(*each.interval)
        counts = f"{each.wins:4}  {each.draws:5}  {each.forfeits:8}"
        lines.append(
            f"{name:{width}}  {counts}  {each.score:6.1%}  {interval:>15}  {each.attack_per_piece:16.3f}"
        )
    return "\n".join(lines)


def _warn(message: str) -> None:
    tqdm.write(f"blockdrop: warning: {printable(message)}", file=sys.stderr)
