"""How many swaps a board needs at the least, whenever they are made."""

from collections.abc import Iterable
from functools import lru_cache

from game.rules.swap.panels import COLUMNS

NEVER = 9999


def within_reach(colors: Iterable[tuple[int, ...]], swaps: int) -> bool:
    """False if colours, each given by its count in every column, cannot all be cleared with so many swaps."""
    needs = [0, *map(shifts_for, colors)]
    # One swap shifts two panels, and it is useless unless their colours differ.
    return max(needs) <= swaps and sum(needs) <= 2 * swaps


@lru_cache(maxsize=1 << 16)
def shifts_for(counts: tuple[int, ...]) -> int:
    """A lower bound on the sideways steps that one colour needs, given its count in each column.

    Only a swap moves a panel to another column.
    """
    if sum(counts) < 3:
        return NEVER
    spreads, shifts = {counts}, 0
    while not any(map(_could_clear, spreads)):
        spreads = {moved for spread in spreads for moved in _one_shift_from(spread)}
        shifts += 1
    return shifts


def _could_clear(counts: tuple[int, ...]) -> bool:
    """A column with one or two of a colour can lose them only to a line across three columns."""
    return all(
        count not in (1, 2)
        or any(all(counts[first : first + 3]) for first in range(max(column - 2, 0), min(column, 3) + 1))
        for column, count in enumerate(counts)
    )


def _one_shift_from(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [
        (*counts[:column], counts[column] - step, counts[column + 1] + step, *counts[column + 2 :])
        for column in range(COLUMNS - 1)
        for step in (1, -1)
        if counts[column] >= step and counts[column + 1] >= -step
    ]
