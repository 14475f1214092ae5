"""Solutions and par for a world, whatever mods have done to it. Where that cannot be known, they say so."""

from typing import TypeVar
from weakref import WeakKeyDictionary

from game.components.coffee import Crate, History, Par, Refereed, position
from game.engine.definition import Solution
from game.engine.faults import ModFault, blame
from game.engine.schedule import BUILT_IN
from game.engine.world import World
from game.rules.coffee.level import Level, Move, script_of
from game.rules.coffee.moves import after
from game.solvers.coffee.rehearsal import CannotFollow, RealMaze, goes_by_the_book
from game.solvers.coffee.search import Budget
from game.solvers.coffee.start import start_of
from game.solvers.coffee.tiled import search_for
from game.solvers.coffee.wide_search import SLICE, WideSearch
from game.solvers.slices import Job, Work, finish

T = TypeVar("T")

PUZZLE_SLOTS = ("input", "slide", "serve", "history", "victory")
"""A mod that replaces or disables one of these has changed the puzzle, as a `HouseRule` does."""

PAR_STATES = 600_000
"""How hard a par that mods have changed is searched for."""


def has_guests(world: World) -> bool:
    """Whether the mode is a mod's, a mod's system runs in it, or one of ours has been stopped."""
    return world.mode.owner != BUILT_IN or any(slot.owner != BUILT_IN for slot in world.blueprint.slots)


def is_refereed(world: World) -> bool:
    """Whether a mod has said, by what it subclasses or replaces, that a level's own rules are not the whole story."""
    taken = (slot.name for slot in world.blueprint.slots if slot.owner != BUILT_IN)
    return world.first(Refereed) is not None or any(name in PUZZLE_SLOTS for name in taken)


def solution(world: World, states: int) -> Solution:
    """A shortest solution from the world's present. One that is found but not proven shortest is not an answer."""
    return finish(blaming_mods(world, _shortest(world, states)))


def _shortest(world: World, states: int) -> Work[Solution]:
    budget, countdown = Budget(states, world.rules.solver_megabytes), max(0, -world.elapsed)
    if not is_refereed(world):
        search = search_for(position(world.all), budget)
        while not search.done:
            search.step()
            yield SLICE
        if not (search.plan and search.optimal):
            return Solution(False if search.solvable is False else None)
        if not has_guests(world) or (yield from goes_by_the_book(world, search.plan)):
            script = f"wait:{countdown} " * bool(countdown) + script_of(search.plan)
            return Solution(True, len(search.plan), script)
    try:
        real = WideSearch(RealMaze(world), budget)
        while not real.done:
            real.step()
            yield SLICE
    except CannotFollow:
        return Solution(None)
    if real.plan is None or not real.optimal:
        return Solution(False if real.solvable is False else None)
    words = [f"wait:{countdown + 1}", *(f"{move} wait:1" for move in real.plan)]
    return Solution(True, len(real.plan), " ".join(words))


def par_of(world: World) -> int | None:
    """The fewest moves that win, or None if that is not known.

    Where mods have changed the puzzle it takes a search, and so is None until the level is won.
    """
    if not (has_guests(world) or world.rules.levels or world.scenario.tiles):
        return world.one(Par).moves
    proof = _proof_for(world)
    if not world.won:
        return world.one(Par).moves if proof.holds else None
    if has_guests(world) and not is_refereed(world) and not _went_by_the_book(world, proof.level):
        return None
    if proof.holds:
        return world.one(Par).moves
    while not prove_par(world):
        pass
    found = proof.search.result
    is_sound = found and found.solvable and found.moves <= len(world.one(History).steps)
    return found.moves if found and is_sound else None


def prove_par(world: World) -> bool:
    """Does a slice of the search that `par_of` would do at the win, so that a view can get ahead. True when done."""
    proof = _proof_for(world)
    return proof.holds or proof.search.advance(1)


def blaming_mods(world: World, work: Work[T]) -> Work[T]:
    """A search calls the functions of tiles and step rules outside any tick, where nothing else names their mod."""
    try:
        return (yield from work)
    except ModFault:
        raise
    except Exception as error:
        raise blame(error, world.blueprint.mods) or error from error.__cause__


def unless_it_faults(work: Work[T]) -> Work[T | None]:
    """A mod that fails in a rehearsal leaves the question open. It has not failed in the player's game."""
    try:
        return (yield from work)
    except (ModFault, CannotFollow):
        return None


class _Proof:
    """What is known of one world's par. The level's own `holds` unless mods have changed the puzzle."""

    def __init__(self, world: World) -> None:
        fresh, start = World(world.blueprint, world.seat), start_of(world.scenario, world.rules)
        self.level = position(fresh.all)
        is_as_drawn = self.level == start.level and not (start.tiles or world.rules.levels)
        self.holds = is_as_drawn and not is_refereed(fresh)
        if self.holds and start.solution and has_guests(fresh):
            self.holds = bool(finish(unless_it_faults(goes_by_the_book(fresh, start.solution))))
        states = min(PAR_STATES, world.rules.solver_states)
        self.search = Job(blaming_mods(fresh, unless_it_faults(_shortest(fresh, states))))


_proofs: WeakKeyDictionary[World, _Proof] = WeakKeyDictionary()


def _proof_for(world: World) -> _Proof:
    if world not in _proofs:
        _proofs[world] = _Proof(world)
    return _proofs[world]


def _went_by_the_book(world: World, level: Level) -> bool:
    """False if a system that is no `HouseRule` has changed the board all the same."""
    for step in world.one(History).steps:
        crate = world.get(step.entity, Crate)
        standing = level.crate(crate.name) if crate else None
        if standing is None or standing.spot != step.origin:
            return False
        level = after(level, Move(standing.name, *step.end))
    return level == position(world.all)
