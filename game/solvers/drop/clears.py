"""Perfect clears for many queues on one board: whether each has any, and what they all are.

`perfect.py` finds one clear for one queue. This search is exhaustive, and keeps what it learns for the next queue.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.solvers.drop.movegen import landings
from game.solvers.drop.perfect import GENERATION_COST, UNTABLED_GENERATION_COST, USUAL_HEIGHT
from game.solvers.drop.position import Position
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.drop.tilings import NO_PIECES, Tilings
from game.solvers.slices import Work

MOST_REMEMBERED = 1_500_000
NODES_PER_SLICE = 100


class Clear(NamedTuple):
    """One perfect clear. `spots` are the cells of its `moves` as they lie on the first board, with no row gone."""

    moves: tuple[Placement, ...]
    spots: tuple[int, ...]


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
        self._moves: dict[tuple[int, str], list[tuple[int, int, int]]] = {}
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

        def walk(gap: int, pieces: str, rows: list[int], so_far: Clear) -> Work[bool]:
            if not gap:
                return keep(so_far)
            board = self._areas[len(rows)] ^ gap
            for kind, rest in self._choices(pieces):
                if not (so_far.moves or position.can_hold or kind == position.queue[:1]):
                    continue
                for left, cells, spin in self._moves_into(gap, kind):
                    move, spot = Placement(kind, cells, spin), self._spread(cells, rows)
                    grown = Clear((*so_far.moves, move), (*so_far.spots, spot))
                    layout = frozenset(zip((each.piece for each in grown.moves), grown.spots, strict=True))
                    yield 2
                    if layout in seen or (left and not (yield from self._fills(left, rest))):
                        continue
                    seen.add(layout)
                    if not (yield from walk(left, rest, self._unfilled(board | cells, rows), grown)):
                        return False
            return True

        for gap in self._gaps(position.board, height):
            usable, rows = pieces[: self._most_used(gap)], list(range(self.rules.grid.top(gap)))
            if (yield from self._fills(gap, usable)) and not (
                yield from walk(gap, usable, rows, Clear((), ()))
            ):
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
            yield self._rest()
        self._spent += 2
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

    def _rest(self) -> int:
        """The work done since the last slice. Memory that has grown too large is forgotten."""
        if len(self._verdicts) + 4 * len(self._tilings.known) + 8 * len(self._moves) > self._most_remembered:
            for memory in (self._verdicts, self._moves, self._mixes, self._tilings.known):
                memory.clear()
            self._tilings.known[0] = NO_PIECES
        spent, self._spent = self._spent, 0
        return spent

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

    def _moves_into(self, gap: int, kind: str) -> list[tuple[int, int, int]]:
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
        found = self._moves[gap, kind] = [move[2:] for move in sorted(ranked)]
        return found

    def _spread(self, cells: int, rows: list[int]) -> int:
        grid = self.rules.grid
        return grid.mask((x, rows[y]) for x, y in grid.cells(cells))

    def _unfilled(self, board: int, rows: list[int]) -> list[int]:
        grid = self.rules.grid
        return [row for y, row in enumerate(rows) if board >> y * grid.stride & grid.row != grid.row]
