"""Finds the fewest drags that serve every crate, or proves that no drags do.

Serving only frees space, thaws ice and opens locks, and every other drag can be taken back. So a crate that can
be served is served at once, a solvable level has no dead ends, and only the *shuffles* (drags that serve nothing)
need counting.

A first pass commits to the nearest serve again and again. It is quick, and it alone decides whether there is
a solution. A second pass, breadth first over shuffles, then looks for a shorter one.

The generator counts its effort in positions, so the order in which they are visited decides every daily level.
"""

import sys
from array import array
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.rules.coffee.faults import hopeless, never_freed
from game.rules.coffee.level import Level, Move
from game.rules.coffee.values import SOLVER_MEGABYTES, SOLVER_STATES
from game.solvers.coffee.bitboard import Bitboard, Places

SLICE = 200
"""Positions looked at between chances to stop: about two milliseconds."""

WORTH_TRYING_PAIRS = 20_000
"""The budget above which looking at each pair of crates on its own is cheap beside the search."""

SLOT_BYTES, SMALL_SET = 16, 50_000
"""A set grows when three of five slots are taken, fourfold if it is small, and holds both tables as it does."""

START = 0
"""The trail of no drags. Any other is the index of its last drag in a search's arrays."""

Layer = defaultdict[int, "array[int]"]
"""Waiting positions, by their number of crates.

Those with one parent are a run: for each, which crate was dragged, to where, and its trail in two halves. Then come
the parent's places, and how many there were.
"""

NO_DRAG = 0xFFFF
"""In place of the last drag of a position that a serve led to. It is its own parent."""


class Node(NamedTuple):
    """A position, and the way there."""

    places: Places
    trail: int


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
        self._level, self._budget = level, budget or Budget()
        self._is_full = False
        self._parents, self._drags = array("I", [START]), array("H", [NO_DRAG])
        self._work = self._passes()

    def step(self) -> None:
        """Searches one more slice."""
        if not self.done and (next(self._work, True) or self._is_full or self.states >= self._budget.states):
            self.done = True
            self._work.close()

    def run(self) -> "Search":
        """Searches to the end."""
        while not self.done:
            self.step()
        return self

    def _passes(self) -> Generator[None, None, None]:
        if hopeless(self._level):
            self.solvable = False
            return
        board = self._board = Bitboard(self._level)
        if not (yield from self._fits_through()):
            self.solvable = False
            return
        start = self._serve(board.start, START, board.unheld)
        found = yield from self._commit(start, board.unheld)
        self.solvable = found is not None
        if found is None:
            return
        trail, commitments = found
        self.plan = self._moves(trail)
        yield
        # With one commitment, the nearest serve of all was also the end.
        if commitments > 1:
            shuffles = len(self.plan) - self._level.orders
            if shorter := (yield from self._breadth_first(start, board.unheld, depth=shuffles - 1)):
                self.plan = self._moves(shorter.trail)
        self.optimal = True

    def _fits_through(self) -> Generator[None, None, bool]:
        """Tries each crate, then each pair, alone on the floor. A jam settles it, however open the whole floor is.

        Fewer crates are never harder, so long as those that the others would have freed are taken to be free.
        """
        board, held = self._board, never_freed(self._level)
        free = ~sum(board.elsewhere(place) for place in board.start if board.owners[place][0] in held)
        for size in (1, 2) if self._budget.states > WORTH_TRYING_PAIRS else (1,):
            for group in combinations(board.start, size):
                if not (yield from self._commit(self._serve(group, START, lambda _: free), lambda _: free)):
                    return False
                if size > 1:
                    yield
        return True

    def _commit(
        self, node: Node, unheld: Callable[[int], int]
    ) -> Generator[None, None, tuple[int, int] | None]:
        """Goes from nearest serve to nearest serve. Returns the way to the win, and how many searches it took."""
        commitments = 0
        while self._board.occupied(node.places) & self._board.colored:
            nearer = yield from self._breadth_first(node, unheld, first_serve=True)
            if nearer is None:
                return None
            node = nearer
            commitments += 1
        return node.trail, commitments

    def _serve(self, places: Places, trail: int, unheld: Callable[[int], int]) -> Node:
        """Serves crates for as long as any can reach its gate."""
        board = self._board
        occupied = board.occupied(places)
        while docks := board.reach(places, occupied, unheld(occupied)) & board.goals:
            while docks:
                dock = docks.bit_length() - 1
                docks &= ~board.lanes[dock]
                occupied &= ~board.lanes[dock]
                trail = self._link(trail, dock)
            places = [place for place in places if board.bits[place] & occupied]
        return Node(places, trail)

    def _breadth_first(
        self, start: Node, unheld: Callable[[int], int], depth: int = -1, first_serve: bool = False
    ) -> Generator[None, None, Node | None]:
        """Looks up to `depth` shuffles ahead for a win, or for any serve. This is the hot loop."""
        board, parents, drags = self._board, self._parents, self._drags
        bits, codes, lanes, goals, flood = board.bits, board.codes, board.lanes, board.goals, board.reach
        seen = {board.key(start.places)}
        frontier: Layer = defaultdict(lambda: array("H"))
        _queue(frontier, start)
        expanded, pause = 0, self.states + SLICE
        while any(frontier.values()) and depth:
            depth -= 1
            layer, frontier = frontier, defaultdict(lambda: array("H"))
            for places, last, trail in _emptiest_first(layer):
                key = occupied = 0
                for place in places:
                    key += codes[place]
                    occupied |= bits[place]
                free, waiting = unheld(occupied), frontier[len(places)]
                siblings = 0
                # Dragging the same crate twice running is never needed.
                targets = (
                    flood(places, occupied, free if last == NO_DRAG else free & ~lanes[last]) & ~occupied
                )
                while targets:
                    lane = lanes[targets.bit_length() - 1]
                    region = targets & lane
                    targets ^= region
                    lifted = occupied & lane
                    source = lifted.bit_length() - 1
                    rest_key, crate = key - codes[source], places.index(source)
                    while region:
                        place = region.bit_length() - 1
                        region ^= bits[place]
                        child_key = rest_key + codes[place]
                        if child_key in seen:
                            continue
                        seen.add(child_key)
                        self.states += 1
                        child = [*places]
                        child[crate] = place
                        link = len(drags)
                        parents.append(trail)
                        drags.append(place)
                        if not flood(child, occupied ^ lifted | bits[place], free) & goals:
                            waiting.fromlist([crate, place, link >> 16, link & 0xFFFF])
                            siblings += 1
                            continue
                        served = self._serve(child, link, unheld)
                        if first_serve or not board.occupied(served.places) & board.colored:
                            return served
                        if (served_key := board.key(served.places)) in seen:
                            del parents[link:], drags[link:]
                        else:
                            seen.add(served_key)
                            _queue(frontier, served)
                if siblings:
                    waiting.fromlist([*places, siblings])
                expanded += 1
                if self.states + expanded >= pause:
                    pause = self.states + expanded + SLICE
                    self._is_full = self._bytes_soon(seen, layer, frontier) > self._budget.megabytes * 2**20
                    yield
        return None

    def _bytes_soon(self, seen: set[int], *layers: Layer) -> int:
        """The most memory that the search can take by the end of its next slice."""
        places, slots = len(self._board.bits), sys.getsizeof(seen)
        keys, key_bytes = (
            len(seen) + SLICE + places,
            -(-sys.getsizeof(self._board.key_limit << 30) // 16) * 16,
        )
        if 5 * keys * SLOT_BYTES > 3 * slots:
            slots *= 3 if len(seen) > SMALL_SET else 5
        arrays = (self._parents, self._drags, *(each for layer in layers for each in layer.values()))
        return slots + keys * key_bytes + sum(map(sys.getsizeof, arrays)) + places * (places // 4 + key_bytes)

    def _link(self, trail: int, place: int) -> int:
        self._parents.append(trail)
        self._drags.append(place)
        return len(self._drags) - 1

    def _moves(self, trail: int) -> list[Move]:
        moves = []
        while trail != START:
            moves.append(self._board.move(self._drags[trail]))
            trail = self._parents[trail]
        return moves[::-1]


def _queue(layer: Layer, node: Node) -> None:
    layer[len(node.places)].extend((0, NO_DRAG, *divmod(node.trail, 1 << 16), *node.places, 1))


def _emptiest_first(layer: Layer) -> Iterator[tuple[Places, int, int]]:
    """Hands out a layer, letting go of it on the way. A win is likeliest where few crates are left."""
    for crates, waiting in sorted(layer.items()):
        while waiting:
            *parent, siblings = waiting[-crates - 1 :]
            del waiting[-crates - 1 :]
            for _ in range(siblings):
                crate, last, high, low = waiting[-4:]
                del waiting[-4:]
                places = [*parent]
                if last != NO_DRAG:
                    places[crate] = last
                yield places, last, high << 16 | low
