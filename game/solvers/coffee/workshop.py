"""What an author asks of a level: whether it can be won, and how it could be harder. Both run a slice at a time."""

from dataclasses import dataclass

from game.engine.rng import Rng
from game.rules.coffee.faults import Fault, faults, hopeless
from game.rules.coffee.level import Level, Move, Puzzle
from game.solvers.coffee import tweaks
from game.solvers.coffee.search import SLICE, Budget
from game.solvers.coffee.tiled import search_for
from game.solvers.slices import Work

NO_WAY = "board", "no drags can serve every crate"

MOST_CHANGES = 4
"""How many crates and gates may differ in a level that is still nearby."""

EFFORT_PER_TRY = 300
SOME_EFFORT, MOST_EFFORT = 100_000, 1_000_000
"""In positions searched. `harder` takes the best that it finds with the one, or the first with the other."""

TWEAKS: tuple[tweaks.Tweak, ...] = (
    *(tweaks.move_crate, tweaks.move_gate) * 2,
    lambda level, fixed, rng: tweaks.shuffle(level, fixed, rng, most=4),
    tweaks.trade_colors,
    tweaks.turn_axis,
    tweaks.refreeze,
    tweaks.rekey,
)


@dataclass(frozen=True, slots=True)
class Proof:
    """What a search has shown.

    Attributes:
        solvable: None if the budget ran out first.
        plan: The best solution found.
        optimal: Whether no solution is shorter.
        fault: If it cannot be won: the scenario key to look at, and the cause.
        states: The positions that it took.
    """

    solvable: bool | None
    plan: tuple[Move, ...] = ()
    optimal: bool = False
    fault: Fault | None = None
    states: int = 0

    @property
    def par(self) -> int | None:
        """The fewest moves, if they are proven."""
        return len(self.plan) if self.optimal else None


def prove(level: Level, budget: Budget | None = None, at_least: int = 0) -> Work[Proof]:
    """Searches any level, even one that is half drawn. It stops early at a solution shorter than `at_least`."""
    if fault := next(faults(level), None) or hopeless(level):
        return Proof(False, fault=fault)
    search = search_for(level, budget or Budget())
    while not (search.done or (search.plan and len(search.plan) < at_least)):
        search.step()
        yield SLICE
    fault = NO_WAY if search.solvable is False else None
    return Proof(search.solvable, tuple(search.plan or ()), search.optimal, fault, search.states)


def harder(level: Level, seed: int) -> Work[Puzzle | None]:
    """A nearby level with a higher, proven par; None if it finds none, or cannot prove the par of this one.

    The floor, the crates' shapes and the choice of mechanics stay the author's. A seed always gives the same level.
    """
    first = yield from prove(level, Budget(states=MOST_EFFORT))
    if first.par is None:
        return None
    rng, best, effort = Rng(seed, "coffee harder"), Puzzle(level, first.plan), 0
    budget = Budget(states=max(3 * first.states, SOME_EFFORT // 10))
    while effort < (SOME_EFFORT if best.par > first.par else MOST_EFFORT):
        # Changes that have bought nothing are dropped now and then, to leave room for others.
        start = level if best.par == first.par and rng.chance(1, 8) else best.level
        changed = rng.choice(TWEAKS)(start, (), rng)
        effort += EFFORT_PER_TRY // 10
        yield EFFORT_PER_TRY // 10
        if changed and changed != start and changes(level, changed) <= MOST_CHANGES:
            proof = yield from prove(changed, budget, best.par)
            effort += EFFORT_PER_TRY + proof.states
            if proof.par and (proof.par, -changes(level, changed)) >= (
                best.par,
                -_allowance(level, best, first.par),
            ):
                best = Puzzle(changed, proof.plan)
    return best if best.par > first.par else None


def changes(one: Level, other: Level) -> int:
    """How many of the crates and gates of one level the other lacks."""
    return len({*one.crates, *one.gates} - {*other.crates, *other.gates})


def _allowance(level: Level, best: Puzzle, par: int) -> int:
    """Until par has risen, any change that keeps it is a step worth taking. From then on, fewer are better."""
    return MOST_CHANGES if best.par == par else changes(level, best.level)
