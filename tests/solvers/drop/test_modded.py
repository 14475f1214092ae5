"""The move generator, the bot, the coach and the solver under a mod's rule set."""

from dataclasses import replace

import msgspec
import pytest

from game.api import (
    ActivePiece,
    LockScored,
    PieceLocked,
    PieceSet,
    Progress,
    Rng,
    RotationSystem,
    Timeline,
    Well,
    tap,
)
from game.rules.drop.movement import fits, is_grounded, turn
from game.rules.drop.rotation import SRS
from game.solvers.drop import movegen
from game.solvers.drop.bot import Bot, levels
from game.solvers.drop.coach import advise, reviewer
from game.solvers.drop.paths import key_path
from game.solvers.drop.pilot import Pilot
from game.solvers.drop.reading import board_of, position_of, rules_of
from game.solvers.drop.ruleset import SPIN_NAMES, Ruleset
from game.solvers.drop.script import solve
from game.solvers.slices import finish
from game.testing import rig
from tests.support import rulesets

QUICK = msgspec.structs.replace(levels()[-1], nodes=200, depth=2, pace=8)
VARIANTS = [{"mode": "old_school"}, {"mode": "hasty"}, {"mode": "custom", "rules": {"rotation": "leaping"}}]
by_variant = pytest.mark.parametrize("variant", VARIANTS, ids=["drawn-classic", "drawn", "leaping"])


def ragged(variant, seed):
    rng = Rng(seed)
    board, kind = rulesets.ragged_rows(rng), rng.choice("TTTIOSZJL")
    return rig(mods=rulesets.register, board=board, queue=kind, **variant).world, kind


def plain_search(world):
    board, turns = world.one(Well).board, [1, -1, 2] if "ccw" in world.actions else [1]
    waiting = [world.one(ActivePiece).pose]
    seen = {*waiting}
    for pose in waiting:
        nearby = [pose.translated(-1), pose.translated(1), pose.translated(0, 1)]
        nearby += [found[0] for each in turns if (found := turn(board, pose, each, world.rules.rotation))]
        fresh = {each for each in nearby if fits(board, each) and each.origin.row > -20} - seen
        seen |= fresh
        waiting += fresh
    return {frozenset(pose.cells()) for pose in seen if is_grounded(board, pose)}


@by_variant
@pytest.mark.parametrize("seed", range(4))
def test_the_generator_finds_what_the_games_own_moves_do_and_each_path_gets_there(variant, seed):
    world, kind = ragged(variant, seed)
    rules, start = rules_of(world), world.snapshot()
    board = board_of(world, rules)
    found = movegen.placements(rules, board, kind)
    assert sorted(each.cells for each in found) == sorted(map(rules.board, plain_search(world)))
    for placement in found:
        world.restore(start)
        keys = [command for action in key_path(rules, board, placement) for command in tap(action)]
        events = {type(event): event for event in world.step(keys)}
        assert rules.board(events[PieceLocked].cells) == placement.cells
        assert events[LockScored].spin == SPIN_NAMES[placement.spin]


@pytest.mark.parametrize("instant", [False, True])
def test_the_general_way_agrees_with_the_quick_one(instant):
    quick = Ruleset(instant=instant)
    general = Ruleset(rotation=replace(SRS, by_board=lambda *_: None), instant=instant)
    for seed in range(12):
        board, kind = quick.grid.parse(rulesets.ragged_rows(Rng(seed))), "TTIS"[seed % 4]
        assert sorted(movegen.placements(general, board, kind)) == sorted(
            movegen.placements(quick, board, kind)
        )


@pytest.mark.parametrize("variant", [*VARIANTS, {"mode": "borrowing"}, {"mode": "no_hard_drop"}], ids=str)
def test_the_bot_plays_by_them(variant):
    game = rig(mods=rulesets.register, seed=2, **variant)
    pilot = Pilot(game.world, rules_of(game.world), Bot(rules_of(game.world), QUICK))
    while game.one(Progress).pieces < 25 and not game.world.over:
        presses = pilot()
        assert all(each.action in game.world.actions for each in presses)
        game.world.step(presses)
    assert not game.over and game.lines >= 5


def solved(rotation=SRS, pieces=None, **scenario):
    values = {"rotation": rotation, **({"pieces": pieces} if pieces else {})}
    world = rig(mods=lambda api: api.game("drop").set_rules(**values), mode="custom", **scenario).world
    answer = solve(world.blueprint)
    if answer.solvable:
        played = replace(
            world.blueprint, scenario=msgspec.structs.replace(world.scenario, script=answer.script)
        )
        assert Timeline.played(played).match.result()["board"] == []
    return answer.solvable, world


def test_the_solver_knows_a_turn_that_the_function_refuses():
    upright = {"board": ["XXXXXXXXX."] * 4, "queue": "I"}
    assert solved(**upright)[0] is True
    assert solved(replace(SRS, by_board=lambda *_: []), **upright)[0] is False


def test_the_solver_and_the_coach_use_a_kick_that_only_the_function_gives():
    def sinks(board, piece, turned):
        return [(0, 3)] if not board.can_place(turned.translated(0, 1).cells()) else None

    cave = {"board": ["..XXXXXXXX", "XXXX..XXXX", "XXXX..XXXX"], "queue": "O2", "rules": {"hold": False}}
    cave["pieces"] = PieceSet({"O": ["##", "##"], "2": ["##"]})
    assert solved(**cave)[0] is False
    solvable, world = solved(RotationSystem(by_board=sinks), **cave)
    rules = rules_of(world)
    advice = finish(advise(reviewer(rules), position_of(world, rules, previews=1)))
    assert solvable and rules.coords(advice.placement.cells) == [(4, 19), (5, 19), (4, 18), (5, 18)]


def test_a_piece_in_two_parts_can_fill_both_sides_of_a_wall():
    assert solved(pieces=PieceSet({"2": ["#.#"]}), board=["XXXX.X.XXX"], queue="2")[0] is True
