"""`blockdrop tbp`: our bot on standard input and output, for any Tetris Bot Protocol frontend."""

import argparse
import sys

import msgspec

from game.cli.common import warn
from game.engine.errors import BadInput, unknown
from game.solvers.drop import tbp
from game.solvers.drop.bot import find_level, levels
from game.solvers.drop.server import Server

MOST_NODES = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    top = levels()[-1]
    parser.add_argument("--level", default=top.name, help=f"whose search to use (default: {top.name})")
    parser.add_argument("--nodes", type=int, metavar="N", help="placements to judge for each suggestion")


def run(args: argparse.Namespace) -> int:
    """Answers until `quit` or the end of the input. A bad message gets a warning and is otherwise ignored."""
    level = find_level(args.level)
    if level is None:
        raise BadInput(unknown("level", args.level, (each.name for each in levels())), place="--level")
    if args.nodes is not None:
        if not 1 <= args.nodes <= MOST_NODES:
            raise BadInput(f"must be from 1 to {MOST_NODES:,}", place="--nodes")
        level = msgspec.structs.replace(level, nodes=args.nodes)
    server = Server(level)
    _send(server.greeting())
    for number, line in enumerate(tbp.read_lines(sys.stdin.buffer) if sys.stdin else (), 1):
        try:
            _send(server.answer(tbp.decode(line)) if line.strip() else b"")
        except BadInput as error:
            warn(error.within("standard input", f"line {number}"))
        if server.finished:
            break
    return 0


def _send(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()
