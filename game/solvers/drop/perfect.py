"""Finds a way to clear the whole board with the pieces in view, or proves that there is none.

The search takes the tidiest gap first, so it finds most answers early and still tries everything in the end.
"""

import heapq
from functools import cache
from math import gcd, inf
from typing import NamedTuple

from game.solvers.drop.bitboard import Grid
from game.solvers.drop.movegen import landings
from game.solvers.drop.position import Position, choices
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.slices import Work

USUAL_HEIGHT = 4
DEFAULT_BUDGET = 3_000_000
# What one move generation costs, in nodes: by tables, and under rules that they cannot describe.
GENERATION_COST = 8
UNTABLED_GENERATION_COST = 600

# Board, rows left to fill, queue and hold.
_State = tuple[int, int, str, str]


class Solution(NamedTuple):
    """`moves` is empty if none was found; `proven` then says that none exists."""

    moves: list[Placement]
    proven: bool = True


def perfect_clear(
    rules: Ruleset,
    position: Position,
    height: int = USUAL_HEIGHT,
    budget: int = DEFAULT_BUDGET,
    lines_left: float = inf,
) -> Work[Solution]:
    """The lowest, and so the shortest, perfect clear that stays within `height` rows.

    The game ends after `lines_left` more lines, so only the last piece may bring the count that far.
    """
    grid = rules.grid
    search = _Search(rules, position, budget, lines_left)
    for rows in range(max(grid.top(position.board), 1), min(height, rules.rows) + 1):
        moves = yield from search.within(rows)
        if moves or search.budget <= 0:
            return Solution(moves, bool(moves))
    return Solution([])


class _Search:
    def __init__(self, rules: Ruleset, position: Position, budget: int, lines_left: float) -> None:
        self.rules = rules
        self.position = position
        self.budget = budget
        self.lines_left = lines_left
        grid = rules.grid
        kinds = set(position.queue + position.hold)
        self.sizes = {kind: rules.pieces[kind].shapes[0].cells.bit_count() for kind in kinds}
        # A piece drawn in parts can lie on both sides of a wall.
        shapes = [shape.cells for kind in kinds for shape in rules.pieces[kind].shapes]
        are_joined = all(
            grid.skyline(cells & cells >> 1) & grid.row == _spanned(grid, cells) for cells in shapes
        )
        self.unit = (gcd(*self.sizes.values()) or 1) if are_joined else 1
        self.even_columns = grid.first_column * sum(1 << x for x in range(0, grid.width, 2))
        self.left_of = [grid.first_column * ((2 << x) - 1) for x in range(grid.width)]
        # How many more cells a piece can put in even columns than in odd ones, whatever rows clear.
        self.leanings = {
            kind: {
                sign * (2 * (shape.cells & self.even_columns).bit_count() - self.sizes[kind])
                for shape in rules.pieces[kind].shapes
                for sign in (1, -1)
            }
            for kind in kinds
        }
        self.fillable = cache(self._fillable)

    def within(self, rows: int) -> Work[list[Placement]]:
        """A perfect clear of exactly this many rows."""
        rules, position, grid = self.rules, self.position, self.rules.grid
        stride = grid.stride
        has_hold = "hold" in rules.actions
        areas = [grid.below(y) for y in range(rows + 1)]
        rows_at_the_end = rows - self.lines_left
        root = (position.board, rows, position.queue, position.hold)
        if not self._is_hopeful(areas[rows] ^ position.board, position.queue, position.hold):
            return []
        came_from: dict[_State, tuple[_State, str, int, int] | None] = {root: None}
        waiting = [(0, root)]
        while waiting and self.budget > 0:
            _, state = heapq.heappop(waiting)
            board, rows, queue, hold = state
            is_root = state is root
            spent = 1
            for piece, rest, held in choices(queue, hold, has_hold and (position.can_hold or not is_root)):
                start = position.pose if is_root and piece == queue[:1] else None
                spent += GENERATION_COST if rules.is_tabled else UNTABLED_GENERATION_COST
                for shape, places, spin in landings(rules, board, piece, start):
                    places &= (1 << max(rows * stride - shape.bit_length() + 1, 0)) - 1
                    while places:
                        place = places & -places
                        places ^= place
                        spent += 1
                        after, lines = grid.clear(board | shape * place)
                        child = (after, rows - lines, rest, held)
                        if child in came_from:
                            continue
                        gap = areas[rows - lines] ^ after
                        if not after:
                            came_from[child] = (state, piece, shape * place, spin)
                            return _trace(came_from, child)
                        if rows - lines > rows_at_the_end and self._is_hopeful(gap, rest, held):
                            came_from[child] = (state, piece, shape * place, spin)
                            heapq.heappush(waiting, (self._untidiness(after, gap), child))
            self.budget -= spent
            yield spent
        return []

    def _untidiness(self, board: int, gap: int) -> int:
        """The length of the gap's edge, with extra for every roof over it."""
        stride = self.rules.grid.stride
        return (gap ^ gap << 1).bit_count() + 3 * (gap & board >> stride).bit_count() + gap.bit_count() // 2

    def _is_hopeful(self, gap: int, queue: str, hold: str) -> bool:
        """False if counting cells shows that the pieces cannot fill the gap."""
        cells = gap.bit_count()
        if 2 * (gap & self.even_columns).bit_count() - cells not in self.fillable(queue, hold, cells):
            return False
        # No piece can cross between two columns that are not side by side empty in any row.
        grid = self.rules.grid
        walled = ~grid.skyline(gap & gap >> 1) & grid.row >> 1
        while walled:
            x = walled.bit_length() - 1
            walled ^= 1 << x
            if (gap & self.left_of[x]).bit_count() % self.unit:
                return False
        return True

    def _fillable(self, queue: str, hold: str, cells: int) -> frozenset[int]:
        """The leanings of every run of pieces that has exactly this many cells."""
        if cells <= 0:
            return frozenset(() if cells else (0,))
        return frozenset(
            own + later
            for piece, rest, held in choices(queue, hold, "hold" in self.rules.actions)
            for later in self.fillable(rest, held, cells - self.sizes[piece])
            for own in self.leanings[piece]
        )


def _spanned(grid: Grid, cells: int) -> int:
    """A bit for each column of a shape but its last."""
    return (1 << (grid.skyline(cells) & grid.row).bit_length() - 1) - 1


def _trace(came_from: dict[_State, tuple[_State, str, int, int] | None], state: _State) -> list[Placement]:
    moves = []
    while step := came_from[state]:
        state = step[0]
        moves.append(Placement(*step[1:]))
    return moves[::-1]
