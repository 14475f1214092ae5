"""Finds the fewest swaps that clear a puzzle, letting the board settle after each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from game.rules.swap.panels import COLUMNS, Cell
from game.rules.swap.tables import Timing
from game.solvers.slices import Work, finish
from game.solvers.swap import packed
from game.solvers.swap.bounds import NEVER, shifts_for
from game.solvers.swap.buried import Physics, Pile
from game.solvers.swap.packed import ABOVE_FLOOR, CELL_AT, RIGHT, UP

# How many swaps a search may try before it gives up. A count, so that every machine gives the same answer.
BUDGET = 2_500_000
# How many positions are expanded between two pauses of `search`.
SLICE = 4
_COLUMN_MASKS = tuple(((1 << RIGHT) - 1) << column * RIGHT for column in range(COLUMNS))
# As many swaps as take about as long as checking a solution.
CHECK_COST = 2000

Position = TypeVar("Position", int, Pile)
# Says whether some swaps really win.
Check = Callable[[Sequence[Cell]], Work[bool]]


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
    rows: Sequence[str],
    limit: int,
    timing: Timing,
    budget: int = BUDGET,
    *,
    one_chain: bool = False,
    wins: Check | None = None,
) -> Work[Solution]:
    """`solve` in slices of about a millisecond, so that a window can go on drawing."""
    start = packed.settled(packed.pack(rows), timing)
    if not packed.colored(start):
        return Solution(True)
    whole = packed.occupied(packed.pack(rows)).bit_count()

    def worth_trying(board: int, left: int) -> int:
        return 0 if one_chain and packed.occupied(board).bit_count() < whole else _worth_trying(board, left)

    space = _Space(worth_trying, lambda board, swap: packed.after_swap(board, swap, timing), packed.colored)
    return (yield from space.breadth_first(start, limit, budget, wins))


def among_garbage(
    start: Pile,
    limit: int,
    physics: Physics,
    budget: int,
    *,
    one_chain: bool = False,
    wins: Check | None = None,
) -> Work[Solution]:
    """The same for a still board with blocks on it."""
    whole = packed.occupied(start.board).bit_count()

    def worth_trying(pile: Pile, left: int) -> int:
        if one_chain and packed.occupied(pile.board).bit_count() < whole:
            return 0
        garbage = sum(pile.blocks)
        is_open_ended = physics.stops_at_all_hit or bool(garbage and physics.reveal[COLUMNS * pile.dealt :])
        return _worth_trying(pile.board, left, is_open_ended) & ~(garbage | garbage >> RIGHT)

    def remains(pile: Pile) -> int:
        return pile.board if physics.stops_at_all_hit else packed.colored(pile.board) & ~sum(pile.blocks)

    return (
        yield from _Space(worth_trying, physics.after_swap, remains).breadth_first(start, limit, budget, wins)
    )


@dataclass(frozen=True, slots=True)
class _Space(Generic[Position]):
    """The swaps to try with so many left, as a mask; where one leads; and what `remains` to be cleared there."""

    worth_trying: Callable[[Position, int], int]
    after: Callable[[Position, int], Position]
    remains: Callable[[Position], int]

    def breadth_first(self, start: Position, limit: int, budget: int, wins: Check | None) -> Work[Solution]:
        """The first solution is a shortest one."""
        parents: dict[Position, Position | None] = {start: None}
        level: list[Position] = [start]
        made, after, remains = 0, self.after, self.remains
        position: Position
        while level:
            left = limit - made if limit else NEVER - 1
            following: list[Position] = []
            for count, position in enumerate(level):
                if count % SLICE == 0:
                    yield SLICE
                swaps = self.worth_trying(position, left)
                budget -= swaps.bit_count()
                if budget < 0:
                    return Solution(None)
                for swap in packed.bits(swaps):
                    child = after(position, swap)
                    if not remains(child):
                        route = (*self._route(position, parents), CELL_AT[swap])
                        if wins is None or (yield from wins(route)):
                            return Solution(True, route)
                        budget -= CHECK_COST
                    elif left > 1 and child not in parents:
                        parents[child] = position
                        following.append(child)
            level, made = following, made + 1
        return Solution(False)

    def _route(self, position: Position, parents: dict[Position, Position | None]) -> list[Cell]:
        swaps = []
        while (parent := parents[position]) is not None:
            tried = packed.bits(self.worth_trying(parent, NEVER - 1))
            swaps.append(next(CELL_AT[swap] for swap in tried if self.after(parent, swap) == position))
            position = parent
        return swaps[::-1]


def _worth_trying(board: int, left: int, is_open_ended: bool = False) -> int:
    """The swaps that might lead to a win in `left` swaps. It is open-ended if the panels in sight do not decide."""
    colors = packed.color_masks(board)
    needs = [0] if is_open_ended else [0, *map(_shifts_needed, colors)]
    if max(needs) > left or sum(needs) > 2 * left:  # `bounds.within_reach`, with the counting cached.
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
    return shifts_for(tuple((color & column).bit_count() for column in _COLUMN_MASKS))
