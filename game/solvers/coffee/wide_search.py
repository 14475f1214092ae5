"""A search that assumes nothing: a drag may be for good, and a crate may be needed before it is served.

`Search` is far faster, but relies on neither being so. Two best-first passes take turns here. One heads for the
fewest crates and so finds some solution early. The other is A*, and proves the shortest.
"""

from array import array
from collections.abc import Generator, Hashable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import Generic, Protocol, TypeVar

from game.rules.coffee.level import Move
from game.solvers.coffee.search import Budget

State = TypeVar("State", bound=Hashable)

SLICE = 500
"""Effort between chances to stop: about two milliseconds."""

NOTE_BYTES = 120
"""What a pass holds for each position: its entries in a dict, a list, an array and the heap."""

DEPTH_BITS, NUMBER_BITS = 16, 28


class Maze(Protocol[State]):
    """The positions of one level, and the drags between them.

    Attributes:
        effort: What trying one drag costs, in the states of a budget.
        bytes_per_state: The most memory that one position takes, beside what the search notes about it.
        complete: False once it is known that there are ways to play which `children` leaves out.
        one_at_a_time: Whether winning is sure to take a drag for each order.
    """

    start: State
    effort: int
    bytes_per_state: int
    complete: bool
    one_at_a_time: bool

    def children(self, state: State) -> Iterable[State]:
        """Where each drag leads. One that leads nowhere may give the state itself."""

    def orders(self, state: State) -> int:
        """The crates still to be served. Only a win has none."""

    def move(self, state: State, child: State) -> Move:
        """The drag between two."""


class WideSearch(Generic[State]):
    """One search, with the members of `Search`. `plan` may be given, as a solution to improve on."""

    def __init__(self, maze: Maze[State], budget: Budget, plan: Sequence[Move] = ()) -> None:
        self.plan = list(plan) or None
        self.solvable = True if plan else None
        self.optimal = False
        self.done = False
        self.states = 0
        self._maze = maze
        self._limit = budget.states
        self._room = budget.megabytes * 2**20 // (maze.bytes_per_state + NOTE_BYTES)
        self._work = self._passes()

    def step(self) -> None:
        """Searches one more slice."""
        if not self.done and (next(self._work, True) or self.states >= self._limit or self._room <= 0):
            self.done = True
            self._work.close()

    def run(self) -> "WideSearch[State]":
        """Searches to the end."""
        while not self.done:
            self.step()
        return self

    def _passes(self) -> Generator[None, None, None]:
        maze, quick, exact = self._maze, self._best_first(greedy=True), self._best_first(greedy=False)
        if not maze.orders(maze.start):
            self.plan, self.solvable, self.optimal = [], True, True
            return
        while self.plan is None or maze.complete:
            if self.plan is None and next(quick, True) and self.plan is None:
                break
            yield
            if next(exact, True):
                break
            yield
        if maze.complete:
            self.solvable = self.optimal = self.plan is not None

    def _best_first(self, greedy: bool) -> Generator[None, None, None]:
        """Ends with a win, or when no position is left that could lead to a shorter one than `plan`."""
        maze = self._maze
        orders_of, effort, one_at_a_time = maze.orders, maze.effort, maze.one_at_a_time
        # To save memory, a heap entry is one integer: a rank, a tie-break, the position's number and its depth.
        states, parents = [maze.start], array("I", [0])
        heap, reached = [0], {maze.start: 0}
        pause, depths = self.states + SLICE, (1 << DEPTH_BITS) - 1
        while heap:
            entry = heappop(heap)
            rank, number = entry >> 2 * DEPTH_BITS + NUMBER_BITS, entry >> DEPTH_BITS & (1 << NUMBER_BITS) - 1
            if not greedy and self.plan is not None and rank >= len(self.plan):
                return
            if entry != reached[state := states[number]]:
                continue
            depth = (entry & depths) + 1
            for child in maze.children(state):
                self.states += effort
                known = reached.get(child)
                if known is None or (depth < known & depths and not greedy):
                    states.append(child)
                    parents.append(number)
                    if not (orders := orders_of(child)):
                        self._note(states, parents)
                        return
                    rank, tie = (
                        (orders, depth) if greedy else (depth + (orders if one_at_a_time else 1), orders)
                    )
                    fresh = (
                        (rank << DEPTH_BITS | tie) << NUMBER_BITS | len(states) - 1
                    ) << DEPTH_BITS | depth
                    reached[child] = fresh
                    heappush(heap, fresh)
                    self._room -= 1
                if self.states >= pause:
                    yield
                    pause = self.states + SLICE

    def _note(self, states: list[State], parents: Sequence[int]) -> None:
        """Takes the way to the last of `states`, a win, if it is the shortest so far."""
        way = [len(states) - 1]
        while way[-1]:
            way.append(parents[way[-1]])
        if self.plan is None or len(way) <= len(self.plan):
            self.plan = [self._maze.move(states[one], states[other]) for one, other in pairwise(way[::-1])]
            self.solvable = True
