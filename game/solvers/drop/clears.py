"""Perfect clears for many queues on one board: whether each has any, and what they all are.

`perfect.py` finds one clear for one queue. This search is exhaustive, and keeps what it learns for the next queue.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.solvers.drop.bitboard import Grid
from game.solvers.drop.movegen import landings
from game.solvers.drop.perfect import GENERATION_COST, UNTABLED_GENERATION_COST, USUAL_HEIGHT
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.drop.tilings import NO_PIECES, Tilings
from game.solvers.slices import Work

MOST_REMEMBERED = 1_500_000
NODES_PER_SLICE, FORGOTTEN_PER_SLICE = 100, 1000


class Clear(NamedTuple):
    """One perfect clear. `spots` are the cells of its `moves` as they lie on the first board, with no row gone."""

    moves: tuple[Placement, ...]
    spots: tuple[int, ...]

    @classmethod
    def of(cls, grid: Grid, board: int, moves: tuple[Placement, ...]) -> "Clear":
        """Lays moves out on the board that they start from."""
        spots = []
        for move in moves:
            full = (board + grid.first_column) & grid.rim
            rows = [
                y
                for y in range(grid.top(board) + grid.top(move.cells))
                if not full >> y * grid.stride + grid.width & 1
            ]
            spots.append(grid.mask((x, rows[y]) for x, y in grid.cells(move.cells)))
            board |= spots[-1]
        return cls(moves, tuple(spots))

    @property
    def layout(self) -> frozenset[tuple[str, int]]:
        """Which piece lies where, in whatever order."""
        return frozenset(zip((move.piece for move in self.moves), self.spots, strict=True))


class Clears:
    """Searches under one set of rules. A board is held as its gap: the empty cells of the rows that must go.

    Hold and the queue are one string, of whose first two pieces either may be placed next.
    """

    def __init__(self, rules: Ruleset, most_remembered: int = MOST_REMEMBERED) -> None:
        self.rules = rules
        self._most_remembered = most_remembered
        self._has_hold = "hold" in rules.actions
        self._sizes = {kind: piece.shapes[0].cells.bit_count() for kind, piece in rules.pieces.items()}
        self._areas = [rules.grid.below(rows) for rows in range(rules.rows + 1)]
        self._tilings = Tilings(rules)
        self._moves: dict[tuple[int, str], tuple[tuple[int, int, int], ...]] = {}
        self._verdicts: dict[tuple[int, str], bool] = {}
        self._mixes: dict[tuple[str, int], int] = {}
        self._spent = 0

    def reach(self, board: int, height: int = USUAL_HEIGHT) -> int:
        """How many pieces, the held one included, can have a part in a clear of this board."""
        cells = max((gap.bit_count() for gap in self._gaps(board, height)), default=0)
        return cells // min(self._sizes.values()) + self._has_hold

    def fewest(self, board: int, height: int = USUAL_HEIGHT) -> int | None:
        """How many pieces a clear takes at the least, by counting cells. None if no number can do."""
        cells = min((gap.bit_count() for gap in self._gaps(board, height)), default=None)
        return cells and -(-cells // max(self._sizes.values()))

    def exists(self, board: int, queue: str, hold: str = "", height: int = USUAL_HEIGHT) -> Work[bool]:
        """Whether the board can be cleared within `height` rows."""
        pieces = hold * self._has_hold + queue
        for gap in self._gaps(board, height):
            if (yield from self._fills(gap, pieces[: self._most_used(gap)])):
                return True
        yield 1
        return False

    def count(
        self, board: int, queues: Iterable[str], hold: str = "", height: int = USUAL_HEIGHT
    ) -> Work[int]:
        """For how many of the queues a clear `exists`."""
        solved = 0
        for queue in queues:
            solved += yield from self.exists(board, queue, hold, height)
        return solved

    def each(self, position: Position, height: int, keep: Callable[[Clear], bool]) -> Work[None]:
        """Hands `keep` every clear, lowest first, until it returns false. Two orders of the same spots are one."""
        pieces = position.hold * self._has_hold + position.queue
        seen: set[frozenset[tuple[str, int]]] = set()

        def walk(gap: int, pieces: str, so_far: tuple[Placement, ...]) -> Work[bool]:
            for kind, rest in self._choices(pieces):
                if not (so_far or position.can_hold or kind == position.queue[:1]):
                    continue
                for left, cells, spin in self._moves_into(gap, kind):
                    if left and not (yield from self._fills(left, rest)):
                        continue
                    clear = Clear.of(self.rules.grid, position.board, (*so_far, Placement(kind, cells, spin)))
                    yield 3 * len(clear.moves)
                    if clear.layout not in seen:
                        seen.add(clear.layout)
                        if not ((yield from walk(left, rest, clear.moves)) if left else keep(clear)):
                            return False
            return True

        for gap in self._gaps(position.board, height):
            usable = pieces[: self._most_used(gap)]
            if (yield from self._fills(gap, usable)) and not (yield from walk(gap, usable, ())):
                return

    def _gaps(self, board: int, height: int) -> list[int]:
        """The gap for each number of rows that a clear might take. Rows that are full already go first."""
        board, _ = self.rules.grid.clear(board)
        gaps = [area ^ board for area in self._areas[max(self.rules.grid.top(board), 1) : height + 1]]
        sizes = set(self._sizes.values())
        return [gap for gap in gaps if len(sizes) > 1 or not gap.bit_count() % min(sizes)]

    def _most_used(self, gap: int) -> int:
        return gap.bit_count() // min(self._sizes.values()) + self._has_hold

    def _choices(self, pieces: str) -> list[tuple[str, str]]:
        """Each piece that can go next, and those that it leaves."""
        if self._has_hold and len(pieces) > 1 and pieces[0] != pieces[1]:
            return [(pieces[0], pieces[1:]), (pieces[1], pieces[0] + pieces[2:])]
        return [(pieces[0], pieces[1:])] if pieces else []

    def _fills(self, gap: int, pieces: str) -> Work[bool]:
        if self._has_hold and pieces[1:2] and pieces[1] < pieces[0]:
            pieces = pieces[1] + pieces[0] + pieces[2:]
        if (verdict := self._verdicts.get((gap, pieces))) is not None:
            return verdict
        if self._spent >= NODES_PER_SLICE:
            yield from self._rest()
        self._spent += 2
        if not self._mixes_of(pieces, gap.bit_count()) & self._tilings.known.get(gap, -1):
            return False
        verdict, tiled = False, self._tilings.known
        for kind, rest in self._choices(pieces):
            wanted = self._mixes_of(rest, gap.bit_count() - self._sizes[kind])
            for left, _, _ in self._moves_into(gap, kind) if wanted else ():
                mixes = tiled.get(left)
                if mixes is None:
                    mixes = yield from self._tilings.of(left)
                if not left or (mixes & wanted and (yield from self._fills(left, rest))):
                    verdict = True
                    break
            if verdict:
                break
        self._verdicts[gap, pieces] = verdict
        return verdict

    def _rest(self) -> Work[None]:
        """Ends a slice. Memory that has grown too large is forgotten, in slices too."""
        spent, self._spent = self._spent, 0
        yield spent
        if len(self._verdicts) + 4 * len(self._tilings.known) + 8 * len(self._moves) > self._most_remembered:
            for memory in (self._verdicts, self._moves, self._mixes, self._tilings.known):
                while len(memory) > 1:  # The first tiling is that of no gap, which the others build on.
                    memory.popitem()
                    if not len(memory) % FORGOTTEN_PER_SLICE:
                        yield NODES_PER_SLICE

    def _mixes_of(self, pieces: str, cells: int) -> int:
        """The mixes of every run of these pieces that has exactly so many cells."""
        if cells <= 0:
            return NO_PIECES * (not cells)
        if (mixes := self._mixes.get((pieces, cells))) is None:
            mixes = 0
            for kind, rest in self._choices(pieces):
                mixes |= self._tilings.added(self._mixes_of(rest, cells - self._sizes[kind]), kind)
            self._mixes[pieces, cells] = mixes
        return mixes

    def _moves_into(self, gap: int, kind: str) -> tuple[tuple[int, int, int], ...]:
        """The gap that each placement leaves, with its cells and spin. The tidiest come first."""
        if (found := self._moves.get((gap, kind))) is not None:
            return found
        grid, areas = self.rules.grid, self._areas
        rows, stride = grid.top(gap), grid.stride
        board, ranked = areas[rows] ^ gap, []
        for shape, places, spin in landings(self.rules, board, kind):
            places &= (1 << max(rows * stride - shape.bit_length() + 1, 0)) - 1
            while places:
                place = places & -places
                places ^= place
                after, lines = grid.clear(board | shape * place)
                left = areas[rows - lines] ^ after
                untidy = (left ^ left << 1).bit_count() + 3 * (left & after >> stride).bit_count()
                ranked.append((untidy, (place.bit_length() - 1) % stride, left, shape * place, spin))
        self._spent += len(ranked) + (GENERATION_COST if self.rules.is_tabled else UNTABLED_GENERATION_COST)
        found = self._moves[gap, kind] = tuple(move[2:] for move in sorted(ranked))
        return found
