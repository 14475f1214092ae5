"""Chooses the next move to suggest, a slice at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.coffee.level import Level, Move
from game.rules.coffee.moves import after
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.tiled import Spots, search_for
from game.solvers.coffee.wide_search import WideSearch

PATIENCE = 0.9
"""Seconds to hold out for an optimal move once some solution is known."""

BUDGET = Budget(states=600_000, megabytes=128)


class _Advice(NamedTuple):
    to_go: int
    unproven: bool
    move: Move


class Hinter:
    """Remembers every solution that it has seen during one level.

    A position's move is replaced only by one of a whole solution that is no longer, so the moves still to go fall
    with every hint that is followed. Hints therefore never go round in a circle, even when they come from
    different searches that each ran out of time.
    """

    def __init__(self, level: Level) -> None:
        self._advice: dict[Level, _Advice] = {}
        self._position = level
        self.is_stuck = False
        """Whether the position was proven to have no solution."""
        self._search: Search | WideSearch[Spots] | None = None

    def learn(self, level: Level, plan: Sequence[Move], optimal: bool) -> None:
        """Takes note of a solution from this position."""
        for played, move in enumerate(plan):
            advice = _Advice(len(plan) - played, not optimal, move)
            self._advice[level] = min(advice, self._advice.get(level, advice))
            level = after(level, move)

    def ask(self, level: Level) -> None:
        """Starts on a position. Call `think` until it returns True, then read `move`."""
        self._position, self.is_stuck = level, False
        self._search = None if self.optimal else search_for(level, BUDGET)

    def think(self, waited: float) -> bool:
        """Searches one slice and says whether the answer is ready. `waited` is the seconds since `ask`."""
        if search := self._search:
            search.step()
            if search.done or (waited >= PATIENCE and (search.plan or self.move)):
                self.learn(self._position, search.plan or (), search.optimal)
                self._search, self.is_stuck = None, search.solvable is False
        return self._search is None

    @property
    def move(self) -> Move | None:
        """The hint, or None if no solution is known from the position."""
        advice = self._advice.get(self._position)
        return advice.move if advice else None

    @property
    def plan(self) -> list[Move]:
        """The whole solution that the hint begins."""
        level, moves = self._position, []
        while advice := self._advice.get(level):
            moves.append(advice.move)
            level = after(level, advice.move)
        return moves

    @property
    def optimal(self) -> bool:
        """Whether the hint is proven to begin a shortest solution."""
        advice = self._advice.get(self._position)
        return advice is not None and not advice.unproven
