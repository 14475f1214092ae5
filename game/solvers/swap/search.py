"""Finds the fewest swaps that clear a puzzle, letting the board settle after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.rules.swap.panels import COLUMNS, Cell
from game.rules.swap.tables import Timing
from game.solvers.slices import Work, finish
from game.solvers.swap import packed
from game.solvers.swap.packed import ABOVE_FLOOR, CELL_AT, RIGHT, UP

# How many swaps a search may try before it gives up. A count, so that every machine gives the same answer.
BUDGET = 2_500_000
# How many positions are expanded between two pauses of `search`.
SLICE = 4
_COLUMN_MASKS = tuple(((1 << RIGHT) - 1) << column * RIGHT for column in range(COLUMNS))
_NEVER = 99


@dataclass(frozen=True, slots=True)
class Solution:
    """`solvable` is None if the budget ran out. `swaps` holds the left cell of each swap."""

    solvable: bool | None
    swaps: tuple[Cell, ...] = ()

    @property
    def script(self) -> str:
        """The swaps as a scenario script."""
        return " ".join(["settle", *(f"swap:{column}:{row} settle" for column, row in self.swaps)])


def solve(
    rows: Sequence[str], limit: int, timing: Timing, budget: int = BUDGET, *, one_chain: bool = False
) -> Solution:
    """The shortest solution within `limit` swaps; 0 means no limit. With `one_chain`, only the last may match."""
    return finish(search(rows, limit, timing, budget, one_chain=one_chain))


def search(
    rows: Sequence[str], limit: int, timing: Timing, budget: int = BUDGET, *, one_chain: bool = False
) -> Work[Solution]:
    """`solve` in slices of about a millisecond, so that a window can go on drawing.

    Breadth first, so the first solution is a shortest one.
    """
    start = packed.settled(packed.pack(rows), timing)
    if not packed.colored(start):
        return Solution(True)
    whole = packed.occupied(packed.pack(rows)).bit_count()
    parents = {start: 0}
    level, made = [start], 0
    while level:
        left = limit - made if limit else _NEVER - 1
        following = []
        for count, board in enumerate(level):
            if count % SLICE == 0:
                yield SLICE
            if one_chain and packed.occupied(board).bit_count() < whole:
                continue
            swaps = _worth_trying(board, left)
            budget -= swaps.bit_count()
            if budget < 0:
                return Solution(None)
            for swap in packed.bits(swaps):
                child = packed.after_swap(board, swap, timing)
                if not packed.colored(child):
                    return Solution(True, (*_route(board, parents, timing), CELL_AT[swap]))
                if left > 1 and child not in parents:
                    parents[child] = board
                    following.append(child)
        level, made = following, made + 1
    return Solution(False)


def _worth_trying(board: int, left: int) -> int:
    """The swaps that might lead to a win in `left` swaps."""
    colors = packed.color_masks(board)
    needs = [_shifts_needed(color) for color in colors]
    # One swap shifts two panels, and it is useless unless their colours differ.
    if max(needs) > left or sum(needs) > 2 * left:
        return 0
    swaps = packed.useful_swaps(board)
    return swaps & _may_match(board, colors) if left == 1 else swaps


def _may_match(board: int, colors: list[int]) -> int:
    """The swaps that complete a line at once or make something fall."""
    solid = packed.occupied(board)
    gaps = ~solid
    covered, unsupported = solid >> UP, gaps << UP & ABOVE_FLOOR
    swaps = gaps >> RIGHT & (covered | unsupported >> RIGHT) | gaps & (covered >> RIGHT | unsupported)
    for color in colors:
        above, below, before, after = color >> UP, color << UP, color << RIGHT, color >> RIGHT
        upright = above & above >> UP | above & below | below & below << UP
        swaps |= color & (upright | after & after >> RIGHT) >> RIGHT
        swaps |= after & (upright | before & before << RIGHT)
    return swaps


@lru_cache(maxsize=1 << 16)
def _shifts_needed(color: int) -> int:
    return _shifts_for(tuple((color & column).bit_count() for column in _COLUMN_MASKS))


@lru_cache(maxsize=1 << 16)
def _shifts_for(counts: tuple[int, ...]) -> int:
    """A lower bound on the sideways steps that one colour needs, given its count in each column.

    Only a swap moves a panel to another column.
    """
    if sum(counts) < 3:
        return _NEVER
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


def _route(board: int, parents: dict[int, int], timing: Timing) -> list[Cell]:
    swaps = []
    while parent := parents[board]:
        tried = packed.bits(packed.useful_swaps(parent))
        swaps.append(
            next(CELL_AT[swap] for swap in tried if packed.after_swap(parent, swap, timing) == board)
        )
        board = parent
    return swaps[::-1]
