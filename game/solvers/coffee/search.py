"""Finds the fewest drags that serve every crate, or proves that no drags do.

Serving only frees space and every other drag can be taken back. So a crate that can be served is served at
once, a solvable level has no dead ends, and only the *shuffles* (drags that serve nothing) need counting.

A first pass commits to the nearest serve again and again. It is quick, and it alone decides whether there is
a solution. A second pass, breadth first over shuffles, then looks for a shorter one.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.rules.coffee.level import Level, Move
from game.rules.coffee.values import SOLVER_MEGABYTES, SOLVER_STATES
from game.solvers.coffee.bitboard import Bitboard, Places

SLICE = 200
"""Positions looked at between chances to stop: about two milliseconds."""

WORTH_TRYING_PAIRS = 20_000
"""The budget above which looking at each pair of crates on its own is cheap beside the search."""

Trail = tuple["Trail", int] | None
"""The drags so far as a linked list, newest first."""

Row = tuple[int, Places, int, int, Trail]
"""A `Node` as a plain tuple, which the hot loop builds several times faster."""


class Node(NamedTuple):
    """A position: its key, its places, those as bits, the places worth dragging to, and the way there."""

    key: int
    places: Places
    occupied: int
    targets: int
    trail: Trail


@dataclass(frozen=True, slots=True)
class Budget:
    """A search stops at whichever of these it meets first."""

    states: int = SOLVER_STATES
    megabytes: int = SOLVER_MEGABYTES


class Search:
    """One search, which can be run a slice at a time.

    `solvable` is None until it is known. `plan` is the best solution so far, and `optimal` says that no
    shorter one exists. `done` is set once there is an answer or the budget is spent.
    """

    def __init__(self, level: Level, budget: Budget | None = None) -> None:
        self.solvable: bool | None = None
        self.plan: list[Move] | None = None
        self.optimal = False
        self.done = False
        self.states = 0
        self._orders = level.orders
        self._board = Bitboard(level)
        budget = budget or Budget()
        self._limit = min(budget.states, budget.megabytes * 2**20 // self._bytes_per_state())
        self._work = self._passes()

    def step(self) -> None:
        """Searches one more slice."""
        if not self.done and (next(self._work, True) or self.states >= self._limit):
            self.done = True
            self._work.close()

    def run(self) -> "Search":
        """Searches to the end."""
        while not self.done:
            self.step()
        return self

    def _bytes_per_state(self) -> int:
        """The worst case, in which every position is still waiting in the frontier."""
        board = self._board
        bits = 2 * len(board.bits) + max(board.codes).bit_length()
        return 540 + 8 * len(board.start) + bits * 4 // 30

    def _passes(self) -> Generator[None, None, None]:
        board = self._board
        # Fewer crates are never harder, so a jam among one or two settles it, however open the rest of the floor.
        for size in (1, 2) if self._limit > WORTH_TRYING_PAIRS else (1,):
            for group in combinations(board.start, size):
                if (yield from self._commit(self._serve(group, None))) is None:
                    self.solvable = False
                    return
                if size > 1:
                    yield
        start = self._serve(board.start, None)
        found = yield from self._commit(start)
        self.solvable = found is not None
        if found is None:
            return
        trail, commitments = found
        self.plan = self._moves(trail)
        yield
        # With one commitment, the nearest serve of all was also the end.
        if commitments > 1:
            shuffles = len(self.plan) - self._orders
            if shorter := (yield from self._breadth_first(start, depth=shuffles - 1)):
                self.plan = self._moves(shorter.trail)
        self.optimal = True

    def _commit(self, node: Node) -> Generator[None, None, tuple[Trail, int] | None]:
        """Goes from nearest serve to nearest serve. Returns the way to the win, and how many searches it took."""
        commitments = 0
        while node.occupied & self._board.colored:
            nearer = yield from self._breadth_first(node, first_serve=True)
            if nearer is None:
                return None
            node = nearer
            commitments += 1
        return node.trail, commitments

    def _serve(self, places: Places, trail: Trail) -> Node:
        """Serves crates for as long as any can reach its gate."""
        board = self._board
        while True:
            occupied = board.occupied(places)
            reach = board.reach(places, occupied)
            if not (docks := reach & board.goals):
                return Node(board.key(places), places, occupied, reach ^ occupied, trail)
            while docks:
                dock = docks.bit_length() - 1
                docks &= ~board.lanes[dock]
                occupied &= ~board.lanes[dock]
                trail = (trail, dock)
            places = tuple([place for place in places if board.bits[place] & occupied])

    def _breadth_first(
        self, start: Node, depth: int = -1, first_serve: bool = False
    ) -> Generator[None, None, Node | None]:
        """Looks up to `depth` shuffles ahead for a win, or for any serve. This is the hot loop."""
        board = self._board
        bits, codes, lanes, goals, flood = board.bits, board.codes, board.lanes, board.goals, board.reach
        seen = {start.key}
        frontier: list[Row] = [start]
        expanded, pause = 0, self.states + SLICE
        while frontier and depth:
            depth -= 1
            layer, frontier = frontier, []
            for key, places, occupied, targets, trail in _emptiest_first(layer):
                while targets:
                    lane = lanes[targets.bit_length() - 1]
                    region = targets & lane
                    targets ^= region
                    lifted = occupied & lane
                    source = lifted.bit_length() - 1
                    rest_key = key - codes[source]
                    while region:
                        place = region.bit_length() - 1
                        region ^= bits[place]
                        child_key = rest_key + codes[place]
                        if child_key in seen:
                            continue
                        seen.add(child_key)
                        self.states += 1
                        index = places.index(source)
                        child = (*places[:index], place, *places[index + 1 :])
                        here = occupied ^ lifted | bits[place]
                        reach = flood(child, here)
                        if not reach & goals:
                            # Dragging the same crate twice running is never needed.
                            frontier.append(
                                (child_key, child, here, (reach | lane) ^ (here | lane), (trail, place))
                            )
                            continue
                        served = self._serve(child, (trail, place))
                        if first_serve or not served.occupied & board.colored:
                            return served
                        if served.key not in seen:
                            seen.add(served.key)
                            frontier.append(served)
                expanded += 1
                if self.states + expanded >= pause:
                    pause = self.states + expanded + SLICE
                    yield
        return None

    def _moves(self, trail: Trail) -> list[Move]:
        moves = []
        while trail:
            trail, place = trail
            moves.append(self._board.move(place))
        return moves[::-1]


def _emptiest_first(layer: list[Row]) -> Iterator[Row]:
    """Hands out a layer, letting go of it on the way. A win is likeliest where few crates are left."""
    layer.sort(key=lambda node: len(node[1]), reverse=True)
    while layer:
        yield layer.pop()
