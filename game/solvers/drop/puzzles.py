"""Solves the puzzle that a world is the start of."""

from game.engine.definition import Solution
from game.engine.timeline import Timeline
from game.engine.world import World
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.reading import position_of
from game.solvers.drop.school.aims import DEEPEST
from game.solvers.drop.school.notation import school_rules
from game.solvers.drop.school.recital import make, solve
from game.solvers.slices import Work

PIECE_CELLS = 4


def solving(world: World) -> Work[Solution]:
    """A script that meets the world's aim with the fewest pieces, a slice at a time."""
    aim, rules = world.rules.aim, school_rules(world.rules)
    now = position_of(world, rules, DEEPEST)
    if now and aim.do == {"perfect": 1} and not (aim.within or aim.never or rules.grid.clear(now.board)[1]):
        # The search that knows only this aim sees much farther.
        height = (now.board.bit_count() + PIECE_CELLS * len(now.queue + now.hold)) // rules.grid.width
        moves, proven = yield from perfect_clear(rules, now, height)
        if not moves:
            return Solution(False if proven and len(world.scenario.queue) <= DEEPEST else None)
        timeline = Timeline(world.blueprint)
        for move in moves:
            make(timeline, move)
            yield 1
        if timeline.world.won:
            return Solution(True, len(moves), timeline.as_script())
    return (yield from solve(world.blueprint))
