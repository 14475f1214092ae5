"""Hill-climbs from a random level to one of a chosen par.

Effort is counted in positions searched, never in seconds, so a seed gives the same level on every machine.
"""

from collections.abc import Generator, Iterator

from game.engine.rng import Rng
from game.rules.coffee.level import Level, Puzzle
from game.rules.coffee.moves import after, docks, open_moves
from game.solvers.coffee.idea import Idea
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.sketch import Recipe

EFFORT_PER_TRY = 300
"""What drawing a candidate and building its tables costs, in positions searched."""

PATIENCE = 700
"""Candidates without an improvement before the climb starts afresh."""

PROOF_BASE = 1000
PROOF_PER_MOVE = 90
"""A candidate is dropped unless its par is proved within the base plus this many positions for each move.

That steers the climb towards tight boards, which are both deep to play and quick to prove and to hint.
"""

MOST_OPEN_AT_START = 2
"""More crates than this with a clear run to their gates make a level feel like tidying up."""

BITE = 2
"""How many moves each mechanic of an idea must add to its par, so that none is mere decoration."""


class Climb:
    """One hill-climb, which can be run a slice at a time.

    It ends on reaching the recipe's par, or with the nearest miss once `effort` is spent.
    """

    def __init__(self, recipe: Recipe | Idea, rng: Rng, effort: int) -> None:
        self.best: Puzzle | None = None
        self.done = False
        self._recipe = recipe
        self._rng = rng
        self._effort = effort
        self._work = self._climb()

    def step(self) -> bool:
        """Works for one more slice. True when done."""
        self.done = bool(next(self._work, True))
        return self.done

    def run(self) -> Puzzle:
        """Works to the end."""
        while not self.done:
            self.step()
        assert self.best is not None
        return self.best

    def _climb(self) -> Iterator[None]:
        recipe, rng = self._recipe, self._rng
        current: Puzzle | None = None
        miss = best_miss = stale = 0
        while self.best is None or (best_miss and self._effort > 0):
            yield
            self._effort -= EFFORT_PER_TRY
            stale += 1
            if stale > PATIENCE:
                current = None
            level = recipe.mutate(current.level, rng) if current else recipe.sketch(rng)
            if level is None:
                continue
            found = yield from self._solve(level, recipe.par - miss if current else 0)
            if found is None:
                continue
            found_miss = abs(found.par - recipe.par) + max(0, len(open_moves(level)) - MOST_OPEN_AT_START)
            if isinstance(recipe, Idea) and (current is None or found_miss <= miss):
                found_miss += yield from self._slack(recipe, found)
            if current is None or found_miss <= miss:
                stale = stale if current and found_miss == miss else 0
                current, miss = found, found_miss
            if self.best is None or miss < best_miss:
                self.best, best_miss = current, miss

    def _slack(self, idea: Idea, puzzle: Puzzle) -> Generator[None, None, int]:
        """How far a level is from needing all that it has: each mechanic, and each gate."""
        slack, level, unused = 0, puzzle.level, set[object](puzzle.level.gates)
        for plainer in idea.plainer(level):
            search = Search(plainer, Budget(states=PROOF_BASE + PROOF_PER_MOVE * puzzle.par))
            while not (search.done or (search.plan and len(search.plan) <= puzzle.par - BITE)):
                search.step()
                yield
            self._effort -= search.states
            slack += min(max(len(search.plan or puzzle.solution) - puzzle.par + BITE, 0), BITE)
        for move in puzzle.solution:
            if crate := level.crate(move.crate):
                unused.discard(docks(level, crate).get(move.spot))
            level = after(level, move)
        return slack + len(unused)

    def _solve(self, level: Level, lowest_par: int) -> Generator[None, None, Puzzle | None]:
        """Proves the level's par, giving up as soon as any solution is shorter than `lowest_par`."""
        allowed = PROOF_BASE + PROOF_PER_MOVE * lowest_par
        search = Search(level, Budget(states=allowed + 1))
        while not search.done and (search.plan is None or len(search.plan) >= lowest_par):
            search.step()
            yield
        # A search overshoots its budget by part of a slice. Ignoring that keeps levels apart from the slice's size.
        self._effort -= min(search.states, allowed)
        is_proven = search.optimal and search.states <= allowed
        return Puzzle(level, tuple(search.plan)) if search.plan and is_proven else None
