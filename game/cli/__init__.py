"""The command line. Each command is a module with `configure(parser)` and `run(args)`, loaded when it is used.

This one imports little, so that Ctrl+C is in hand from the first moment.
"""

import argparse
import importlib
import os
import signal
import sys
from collections.abc import Sequence

from game import __version__

INTERRUPTED = 130
COMMANDS = {
    "play": "open the window, straight into a game if one is named",
    "sim": "run scenarios without a window",
    "solve": "solve the puzzles in scenarios",
    "replay": "verify, watch or export a replay",
    "saves": "print the runs, unfinished games and progress that are stored",
    "share": "turn scenarios into one-line codes, and back",
    "serve": "run a relay for network play",
    "join": "join a room on a relay",
    "mod": "create, list and check mods",
    "systems": "print the schedule of a game",
    "fumen": "decode and encode shared boards",
    "perft": "count the placements of a queue of pieces",
    "chance": "count the queues of a pattern that allow a perfect clear",
    "tbp": "serve our bot over the Tetris Bot Protocol",
    "match": "play two bots against each other",
    "school": "print and check lessons and puzzles",
    "levels": "generate Coffee Block Rush levels",
    "art": "export and check Panel Pals art packs",
    "doctor": "report on this installation",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. Without `argv` it is the whole process, streams and signals."""
    takes_ctrl_c = argv is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler

    def on_ctrl_c(handler: object) -> None:
        if takes_ctrl_c:
            signal.signal(signal.SIGINT, handler)  # type: ignore[arg-type]

    # An import can swallow a KeyboardInterrupt or turn it into another error, and there is nothing to tidy yet.
    on_ctrl_c(lambda *_: os._exit(_interrupted()))
    from game.cli import dispatch, streams

    if argv is None:
        streams.guard()
    try:
        arguments = list(sys.argv[1:] if argv is None else argv)
        return dispatch.run(arguments, _parser, lambda: on_ctrl_c(signal.default_int_handler))
    except KeyboardInterrupt:
        return _interrupted()
    finally:
        on_ctrl_c(signal.SIG_IGN)


def _interrupted() -> int:
    if sys.stderr:
        print("blockdrop: interrupted", file=sys.stderr, flush=True)
    return INTERRUPTED


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blockdrop",
        description="A puzzle arcade: Block Drop, Coffee Block Rush and Panel Pals.",
        epilog="With no command it opens the window, and takes the options of `play`, such as --mute and --touch.",
    )
    parser.add_argument("--version", action="version", version=f"Block Drop {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = importlib.import_module(f"{__name__}.{name}")
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser
