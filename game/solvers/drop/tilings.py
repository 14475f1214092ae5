"""Which mixes of pieces could fill a gap, if pieces could be put anywhere. It prunes the search for clears.

A mix says of each kind whether there are none, one, or more. A set of mixes is an integer with a bit for each,
so one shift adds a piece to all of them.
"""

from collections import defaultdict
from itertools import combinations

from game.solvers.drop.ruleset import Ruleset
from game.solvers.slices import Work

# Larger sets of pieces share these places, which only prunes less.
KINDS_TOLD_APART = 7
MIXES: int = 3**KINDS_TOLD_APART
NO_PIECES = 1
ANY_MIX = (1 << MIXES) - 1
# Beyond these, tiling a gap costs more than it saves.
MOST_ROWS, MOST_CELLS = 8, 40
GAPS_PER_SLICE, NODES_PER_GAP = 16, 3


class Tilings:
    """`known` remembers every gap, and every part of one, that has been tiled."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.known = {0: NO_PIECES}
        self._steps: dict[str, int] = {
            kind: 3 ** (at % KINDS_TOLD_APART) for at, kind in enumerate(rules.pieces)
        }
        self._several = {step: _with_several(step) for step in self._steps.values()}
        self._covers: dict[tuple[int, int], list[tuple[str, list[int]]]] = {}
        self._tiled = 0

    def added(self, mixes: int, kind: str) -> int:
        """The mixes with one more piece of a kind."""
        step = self._steps[kind]
        several = mixes & self._several[step]
        return (mixes ^ several) << step | several

    def of(self, gap: int) -> Work[int]:
        """The mixes that may fill a gap. None that can is left out."""
        rows = self.rules.grid.top(gap)
        if rows > MOST_ROWS or gap.bit_count() > MOST_CELLS:
            return ANY_MIX
        return self.known[gap] if gap in self.known else (yield from self._tile(gap, rows))

    def _tile(self, gap: int, rows: int) -> Work[int]:
        """Fills from the left, so that gaps which differ only there share the rest of the work."""
        grid, known = self.rules.grid, self.known
        columns = grid.skyline(gap)
        leftmost = gap & grid.first_column * (columns & -columns)
        cell = leftmost & -leftmost
        found = 0
        for kind, covers in self._covers.get((cell, rows)) or self._covering(cell, rows):
            mixes = 0
            for cells in covers:
                if cells & gap == cells:
                    rest = known.get(gap ^ cells)
                    mixes |= (yield from self._tile(gap ^ cells, rows)) if rest is None else rest
            if mixes:
                found |= self.added(mixes, kind)
        known[gap] = found
        self._tiled += 1
        if not self._tiled % GAPS_PER_SLICE:
            yield GAPS_PER_SLICE * NODES_PER_GAP
        return found

    def _covering(self, cell: int, rows: int) -> list[tuple[str, list[int]]]:
        """Each piece whose lowest leftmost cell is this one. Its rows may be parted by others that clear first."""
        grid = self.rules.grid
        row, column = divmod(cell.bit_length() - 1, grid.stride)
        found = defaultdict(list)
        for kind, piece in self.rules.pieces.items():
            for shape in {shape.cells for shape in piece.shapes}:
                cells = list(grid.cells(shape))
                if column + max(cells)[0] >= grid.width:
                    continue
                for ys in combinations(range(rows), grid.top(shape)):
                    if ys[min(cells)[1]] == row:
                        found[kind].append(grid.mask((column + x, ys[y]) for x, y in cells))
        self._covers[cell, rows] = list(found.items())
        return self._covers[cell, rows]


def _with_several(step: int) -> int:
    """The mixes whose digit at this step, in base 3, is 2."""
    return ((1 << step) - 1 << 2 * step) * (ANY_MIX // ((1 << 3 * step) - 1))
