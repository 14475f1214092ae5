"""Solves a scenario: finds a perfect clear, then plays it through the real systems to get its script."""

from collections.abc import Sequence
from math import inf
from typing import cast

from game.components.drop.modern import AutoShift
from game.components.drop.state import Progress
from game.engine.definition import Solution
from game.engine.registry import Blueprint
from game.engine.timeline import Timeline
from game.rules.drop.scenario import DEFAULT_HEIGHT, DropScenario, checked_queue
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position
from game.solvers.drop.reading import board_of, is_modern, position_of, rules_of
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.drop.steady_pilot import pilot_for
from game.solvers.slices import Work, finish

# Published perfect-clear rates are counted without half turns.
UNUSED_ACTIONS = frozenset({"flip"})
MOST_TICKS_PER_PIECE = 2000


class Recital:
    """A player that makes the placements it is given, as fast as it can."""

    name = "recital"
    pace = 0

    def __init__(self, moves: Sequence[Placement]) -> None:
        self._moves = iter(moves)

    def think(self, position: Position) -> Work[Placement | None]:
        """The next placement."""
        yield 1
        return next(self._moves, None)

    def close(self) -> None:
        """A recital holds nothing."""


def solve(blueprint: Blueprint) -> Solution:
    """The shortest perfect clear within the scenario's `height` that places only pieces which it lists."""
    scenario = cast(DropScenario, blueprint.scenario)
    timeline = _opened(blueprint)
    rules = rules_of(timeline.world, without=UNUSED_ACTIONS)
    position = position_of(timeline.world, rules)
    if position is None:
        return Solution(False)
    if not position.board and timeline.world.one(Progress).lines > scenario.lines:
        return Solution(True, 0, timeline.as_script())
    height = scenario.height or DEFAULT_HEIGHT
    goal = blueprint.rules.goal_lines if is_modern(timeline.world) else 0
    lines_left = goal - timeline.world.one(Progress).lines if scenario.lines < goal else inf
    listed = checked_queue(scenario, blueprint.rules)[: height * rules.grid.width + 1]
    moves, proven = finish(
        perfect_clear(rules, position._replace(queue=listed), height, lines_left=lines_left)
    )
    if not moves:
        return Solution(False if proven else None)
    # One press a tick reads best. Where gravity spoils that, a whole piece's presses go in one tick.
    for hurry in (False, True):
        timeline = _opened(blueprint) if hurry else timeline
        if _clears(timeline, rules, moves, hurry):
            return Solution(True, len(moves), timeline.as_script())
    return Solution(False if timeline.world.over and not timeline.world.first(AutoShift) else None)


def _opened(blueprint: Blueprint) -> Timeline:
    """A timeline at the first tick of play, after any rows that were already full have gone."""
    timeline = Timeline(blueprint)
    timeline.wait(blueprint.scenario.countdown)
    rules = rules_of(timeline.world)
    timeline.wait(rules.grid.clear(board_of(timeline.world, rules))[1] > 0)
    return timeline


def _clears(timeline: Timeline, rules: Ruleset, moves: list[Placement], hurry: bool) -> bool:
    world = timeline.world
    pilot = pilot_for(world, rules, Recital(moves), hurry=hurry)
    for _ in range(len(moves) * MOST_TICKS_PER_PIECE):
        if world.over or world.one(Progress).pieces == len(moves):
            break
        timeline.step(pilot())
    return not board_of(world, rules)
