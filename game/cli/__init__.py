"""The command line. Each command is a module with `configure(parser)` and `run(args)`, loaded when it is used."""

import argparse
import gc
import importlib
import io
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from game import __version__
from game.engine.errors import BadInput, Slip, printable

BAD_INPUT = 2
INTERRUPTED = 130
COMMANDS = {
    "play": "open the window, straight into a game if one is named",
    "sim": "run scenarios without a window",
    "solve": "solve the puzzles in scenarios",
    "replay": "verify, watch or export a replay",
    "mod": "create, list and check mods",
    "systems": "print the schedule of a game",
    "fumen": "decode and encode shared boards",
    "perft": "count the placements of a queue of pieces",
    "tbp": "serve our bot over the Tetris Bot Protocol",
    "match": "play two bots against each other",
    "levels": "generate Coffee Block Rush levels",
    "art": "export and check Panel Pals art packs",
    "doctor": "report on this installation",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "play")
    with _uncollected():
        args = _parser(arguments[0]).parse_args(arguments)
    try:
        with _slips_in_one_line():
            status: int = args.run(args) or 0
        sys.stdout.flush()
    except BadInput as error:
        print(f"blockdrop: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has seen enough. Python flushes once more on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


@contextmanager
def _uncollected() -> Iterator[None]:
    """What a command imports lives for ever, and searching it for garbage would take a tenth of the start-up."""
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # Only once, since a later call may have garbage about.
            gc.freeze()
        gc.enable()


@contextmanager
def _slips_in_one_line() -> Iterator[None]:
    """Prints a mod's slip in play as our other warnings are printed."""
    show_other = warnings.showwarning

    def show(message: Warning | str, kind: type[Warning], file: str, line: int, *rest: Any) -> None:
        if kind is Slip:
            print(printable(f"blockdrop: warning: {file}: line {line}: {message}"), file=sys.stderr)
        else:
            show_other(message, kind, file, line, *rest)

    warnings.showwarning = show  # type: ignore[assignment]
    try:
        yield
    finally:
        warnings.showwarning = show_other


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
