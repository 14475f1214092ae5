"""`blockdrop perft`: counts the ways to place a queue on an empty board."""

import argparse

from tqdm import tqdm

from game.engine.errors import BadInput, quote, unknown
from game.solvers.drop.perft import boards_after, perft
from game.solvers.drop.ruleset import perft_rules

# Each piece multiplies the work by about twenty, so more than this would never end.
LONGEST_QUEUE = 12
# The progress bar has one step for each way of placing this many pieces.
SPLIT_DEPTH = 2


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("queue", metavar="QUEUE", nargs="+", help="piece letters, such as IOLJS")


def run(args: argparse.Namespace) -> int:
    """Prints the count, under SRS with no hold and no half turns."""
    rules = perft_rules()
    queue = "".join(" ".join(args.queue).replace(",", " ").split())
    source = f"queue {quote(queue)}"
    for number, letter in enumerate(queue, 1):
        if letter.upper() not in rules.pieces:
            raise BadInput(unknown("piece", letter, rules.pieces), source=source, place=f"letter {number}")
    if not 1 <= len(queue) <= LONGEST_QUEUE:
        raise BadInput(f"needs from 1 to {LONGEST_QUEUE} pieces, not {len(queue)}", source=source)
    queue = queue.upper()
    boards = tqdm(list(boards_after(rules, queue[:SPLIT_DEPTH])), delay=2, leave=False, disable=None)
    print(sum(perft(rules, queue[SPLIT_DEPTH:], board) for board in boards))
    return 0
