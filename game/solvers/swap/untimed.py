"""Rules a board out whatever the timing, by playing a game that is kinder than the real one.

Here a panel may hang in the air for as long as suits it, and a line clears only if and when that is wanted.
Every real game is one of these, so a board that cannot be cleared here cannot be cleared at all.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.rules.swap.panels import COLUMNS, GREY, ROWS
from game.solvers.slices import Work
from game.solvers.swap.bounds import within_reach

# With more swaps than this there are too many boards to rule any out.
MOST_SWAPS = 5

Column = tuple[tuple[str, int], ...]
"""From the floor up, each panel's colour and the greatest height that it can still have."""
Board = tuple[Column, ...]
# A panel, by its column and its place in it.
_Line = frozenset[tuple[int, int]]


class _Cut(NamedTuple):
    """A panel or a gap that a swap could take out of a column."""

    below: Column
    color: str
    above: Column
    height: int


class Untimed:
    """It remembers its answers. Once `budget` boards have been looked at, it rules no new one out."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._known: dict[tuple[Board, int], bool] = {}

    def could_clear(self, board: Board, swaps: int) -> Work[bool]:
        """False only if no such number of swaps, at any moments, would leave nothing but grey."""
        if (known := self._known.get((board, swaps))) is None:
            known = self._known[board, swaps] = yield from self._search(board, swaps)
        return known

    def _search(self, board: Board, swaps: int) -> Work[bool]:
        self._budget -= 1
        if not is_within_reach(board, swaps):
            return False
        if self._budget < 0 or all(color == GREY for column in board for color, _ in column):
            return True
        yield 1
        for following in _after_a_match(board):
            if (yield from self.could_clear(following, swaps)):
                return True
        for following in _after_a_swap(board) if swaps else ():
            if (yield from self.could_clear(following, swaps - 1)):
                return True
        return False


def is_within_reach(board: Board, swaps: int) -> bool:
    """False if the colours are too far apart for so many swaps."""
    counts: dict[str, list[int]] = {}
    for x, column in enumerate(board):
        for color, _ in column:
            if color != GREY:
                counts.setdefault(color, [0] * COLUMNS)[x] += 1
    return within_reach(map(tuple, counts.values()), swaps)


def _after_a_swap(board: Board) -> Iterator[Board]:
    """Each is made as high up as it can be, since the panels can always fall afterwards."""
    for x in range(COLUMNS - 1):
        for left, right in product(_cuts(board[x]), _cuts(board[x + 1])):
            height = min(left.height, right.height)
            if left.color != right.color and height >= max(len(left.below), len(right.below)):
                pair = _filled(left, right.color, height), _filled(right, left.color, height)
                yield (*board[:x], *pair, *board[x + 2 :])


def _cuts(column: Column) -> list[_Cut]:
    found = [_Cut(column, "", (), ROWS - 1)]
    for place, (color, height) in enumerate(column):
        found.append(_Cut(column[:place], color, column[place + 1 :], height))
        if height > place:
            found.append(_Cut(column[:place], "", column[place:], height - 1))
    return found


def _filled(cut: _Cut, color: str, height: int) -> Column:
    """The column with another panel, or none, in the cut. What is below has sunk to make room."""
    sunk = ((each, min(most, limit)) for limit, (each, most) in enumerate(cut.below, height - len(cut.below)))
    return (*sunk, *[(color, height)] * bool(color), *cut.above)


def _after_a_match(board: Board) -> Iterator[Board]:
    """Lines that share a panel may go together."""
    lines = list(_lines(board))
    groups, seen = lines[:], set(lines)
    for group in groups:
        yield tuple(
            tuple(panel for place, panel in enumerate(column) if (x, place) not in group)
            for x, column in enumerate(board)
        )
        for line in lines:
            if line & group and (larger := line | group) not in seen:
                seen.add(larger)
                groups.append(larger)


def _lines(board: Board) -> Iterator[_Line]:
    for x, column in enumerate(board):
        for place, (color, height) in enumerate(column):
            if color == GREY:
                continue
            if [each for each, _ in column[place + 1 : place + 3]] == [color, color]:
                yield frozenset((x, place + step) for step in range(3))
            if x + 2 < COLUMNS:
                alike = (
                    [(n, most) for n, (each, most) in enumerate(near) if each == color]
                    for near in board[x + 1 : x + 3]
                )
                for (second, its_most), (third, last_most) in product(*alike):
                    if min(height, its_most, last_most) >= max(place, second, third):
                        yield frozenset(((x, place), (x + 1, second), (x + 2, third)))
