"""Solves the puzzle in a world: with the board at rest between swaps if it can be, and otherwise in earnest."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial

from game.components.swap.queries import board_text, settled
from game.components.swap.stack import Stack
from game.components.swap.state import Pace, Rise, Supply, Swaps
from game.engine import script
from game.engine.commands import tap
from game.engine.definition import Solution
from game.engine.errors import BadInput
from game.engine.timeline import LONGEST_WAIT_WORD, Timeline
from game.engine.world import World
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import EMPTY, GARBAGE, Cell
from game.solvers.slices import Work, finish
from game.solvers.swap import packed, search, timed
from game.solvers.swap.buried import PLAIN_BLOCK, SHOCK_BLOCK, Physics, Pile

# With a solution to fall back on, a shorter one is not worth a long search.
BUDGET_WITH_A_SOLUTION = 20_000
# A swap among garbage takes several times as long to play out.
GARBAGE_SLOWS_BY = 5


def solve(world: World) -> Solution:
    """What `blockdrop solve` prints. It is false only where no swaps at any moments would win."""
    return finish(solving(world))


def solving(world: World, budget: int = search.BUDGET) -> Work[Solution]:
    """The same a slice at a time. The `budget` is in swaps tried, and the timed search gets a like share of its own."""
    if not world.rules.is_puzzle:
        raise BadInput(f"only a puzzle can be solved, and this is '{world.scenario.mode}'", place="mode")
    stored = _stored(world)
    if "puzzle" in world.mode.labels and not hasattr(world.rules, "aim"):
        found = yield from at_rest(world, min(budget, BUDGET_WITH_A_SOLUTION) if stored else budget)
        if found.solvable:
            return Solution(True, len(found.swaps), found.script)
    return stored or (yield from timed.search(world, timed.BUDGET * budget // search.BUDGET))


def at_rest(world: World, budget: int) -> Work[search.Solution]:
    """The fewest further swaps that win with the board settling after each. The world itself is not touched."""
    twin = deepcopy(world)
    yield from _settle(twin)
    if twin.over:
        return search.Solution(twin.won)
    swaps, timing, pile = twin.one(Swaps), twin.one(Pace).timing, pile_of(twin)
    left, one_chain = swaps.limit and swaps.limit - swaps.made, twin.rules.one_chain
    physics = Physics(timing, twin.one(Supply).reveal, twin.rules.clear_garbage)
    if twin.one(Rise).frozen and physics.after_swap(pile, 0) != pile:
        return search.Solution(
            False
        )  # It starts to move with the first swap, so it is never at rest for that.
    wins = partial(_wins, twin)
    if pile.blocks:
        budget //= GARBAGE_SLOWS_BY
        return (yield from search.among_garbage(pile, left, physics, budget, one_chain=one_chain, wins=wins))
    return (yield from search.search(board_text(twin), left, timing, budget, one_chain=one_chain, wins=wins))


def pile_of(world: World) -> Pile:
    """The part of a still board that is in sight."""
    board, masks = packed.pack([row.replace(GARBAGE, EMPTY) for row in board_text(world)]), []
    for block in sorted(world.one(Stack).blocks.values(), key=lambda each: -each.bottom):
        if mask := sum(packed.BIT.get(cell, 0) for cell in cells_in(block)):
            board += mask * (SHOCK_BLOCK if block.shock else PLAIN_BLOCK)
            masks.append(mask)
    return Pile(board, tuple(masks))


def _wins(world: World, swaps: Sequence[Cell]) -> Work[bool]:
    """Plays swaps on the real systems, which alone know about chains, time and mods."""
    trial = deepcopy(world)
    for cell in swaps:
        trial.step(tap("swap", *cell))
        yield from _settle(trial)
    return trial.won


def _settle(world: World) -> Work[None]:
    for _ in range(LONGEST_WAIT_WORD):
        if world.over or settled(world):
            return
        world.step()
        yield 1


def _stored(world: World) -> Solution | None:
    """The scenario's own `solution`, if it wins."""
    timeline, text = Timeline(world.blueprint), world.scenario.solution
    timeline.play(script.parse(text, world.blueprint, "solution"))
    return Solution(True, timeline.world.one(Swaps).made, text) if timeline.world.won else None
