"""Solves a lesson, and writes the script of a person who has only the usual keys."""

from collections.abc import Collection, Sequence

from game.components.drop.state import ActivePiece
from game.engine.commands import Command, tap
from game.engine.definition import Solution
from game.engine.registry import Blueprint
from game.engine.timeline import Timeline
from game.solvers.drop.directions import from_here
from game.solvers.drop.reading import board_of
from game.solvers.drop.ruleset import Placement
from game.solvers.drop.school.aims import BUDGET
from game.solvers.drop.school.guide import way_on
from game.solvers.drop.school.notation import school_rules
from game.solvers.slices import Work, finish

USUAL_KEYS = ("left", "right", "soft", "hard", "cw", "ccw", "hold")
HELD = {"left_wall": "left", "right_wall": "right", "sink": "soft"}
STILL_TICKS = {"left": 12, "right": 12, "soft": 5}
"""A held key is let go once the piece has not moved for so long."""
LONGEST_HOLD = 600


def solve(blueprint: Blueprint, budget: int = BUDGET) -> Work[Solution]:
    """A script that wins a lesson: by its plan if it has one, and otherwise with the fewest pieces."""
    timeline = Timeline(blueprint)
    timeline.wait(blueprint.scenario.countdown)
    found = yield from way_on(timeline.world, budget)
    for move in found.moves:
        make(timeline, move)
        yield 500
    if timeline.world.won:
        return Solution(True, len(found.moves), timeline.as_script())
    return Solution(False if found.proven and not found.moves else None)


def script_for(blueprint: Blueprint) -> str:
    """That script, or nothing."""
    return finish(solve(blueprint)).script


def make(timeline: Timeline, move: Placement, keys: Collection[str] = USUAL_KEYS) -> None:
    """Plays one placement as the guide words it, if it can be made."""
    world, rules = timeline.world, school_rules(timeline.world.rules)
    if (piece := world.first(ActivePiece)) and piece.kind != move.piece:
        timeline.step(tap("hold"))
    if (piece := world.first(ActivePiece)) and piece.kind == move.piece and not world.over:
        press(timeline, from_here(world, rules, board_of(world, rules), move, keys) or ())


def press(timeline: Timeline, presses: Sequence[str]) -> None:
    """Taps each key, or holds it until the piece stops."""
    for each in presses:
        if each not in HELD:
            timeline.step(tap(each) if each != "wait" else ())
            continue
        action, piece = HELD[each], timeline.world.one(ActivePiece)
        timeline.step([Command(action)])
        still = 0
        for _ in range(LONGEST_HOLD):
            before = piece.pose
            timeline.step()
            if (still := (still + 1) * (piece.pose == before)) >= STILL_TICKS[action]:
                break
        timeline.step([Command(action, False)])
