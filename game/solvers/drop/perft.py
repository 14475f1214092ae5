"""Counts move sequences, the standard check that a move generator is exact."""

from collections.abc import Iterator
from functools import lru_cache

from game.solvers.drop.movegen import landings, placements
from game.solvers.drop.ruleset import Ruleset


# Only a queue that repeats a piece often meets a board twice, and then it saves most of the work.
@lru_cache(maxsize=1 << 17)
def perft(rules: Ruleset, queue: str, board: int = 0) -> int:
    """The number of ways to place the whole queue in order, without hold."""
    if not queue:
        return 1
    if len(queue) == 1:
        return sum(places.bit_count() for _, places, _ in landings(rules, board, queue))
    return sum(perft(rules, queue[1:], after) for after in boards_after(rules, queue[0], board))


def boards_after(rules: Ruleset, queue: str, board: int = 0) -> Iterator[int]:
    """The board left by each way of placing the queue. Equal boards are not merged."""
    if not queue:
        yield board
        return
    for placement in placements(rules, board, queue[0]):
        yield from boards_after(rules, queue[1:], rules.grid.clear(board | placement.cells)[0])
