"""Runs one command, and ends whatever goes wrong outside the program with one line."""

import argparse
import gc
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.cli.streams import OutputLost
from game.engine.errors import BadInput, Slip, printable

BAD_INPUT = 2
CLOSED_PIPE = 141


def run(
    arguments: list[str], parser_of: Callable[[str], argparse.ArgumentParser], started: Callable[[], object]
) -> int:
    """Returns the exit status. `started` is called once the command has been imported."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "play")
    try:
        try:
            with _uncollected():
                args = parser_of(arguments[0]).parse_args(arguments)
            started()
            with _slips_in_one_line():
                return args.run(args) or 0
        finally:
            sys.stdout.flush()
    except BadInput as error:
        fault = error
    except OutputLost as error:
        if error.is_closed_pipe:  # The reader has seen enough.
            return CLOSED_PIPE
        fault = BadInput(f"cannot be written: {error}", source="standard output")
    except OSError as error:
        fault = BadInput((error.strerror or str(error)).lower(), source=str(error.filename or ""))
    except RuntimeError as error:  # pathlib has no class for these two.
        if str(error).startswith("Symlink loop"):
            fault = BadInput("is a link that leads back to itself", source=str(error).split("'", 1)[1][:-1])
        elif str(error).startswith("Could not determine home"):
            fault = BadInput("a path starts with ~ and the name of no user")
        else:
            raise
    print(f"blockdrop: {fault}", file=sys.stderr)
    return BAD_INPUT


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
