"""Par, solutions and hints follow a mod, or say that they cannot."""

from dataclasses import dataclass

import esper
import pytest

from game.api import (
    Award,
    Banner,
    CrateMoved,
    CrateServed,
    Drag,
    Extend,
    FloorTile,
    HouseRule,
    Position,
    Solution,
    StepRule,
    TileKind,
    Veto,
    drag_path,
)
from game.components.coffee import MoveRefused
from game.rules.coffee.level import Puzzle
from game.rules.coffee.scenario import write_puzzle
from game.solvers.coffee.adviser import CANNOT_FOLLOW, DEAD_END, Adviser
from game.solvers.coffee.modded import par_of, prove_par, solution
from game.testing import rig
from tests.rules.coffee.drawn import AXIS, EAST, LOCK, MILK, keys, small_tiled_level
from tests.systems.coffee.cafes import CAFE, furnished, house_rule

ROW = {**keys(["A...."], red="A E 0 1"), "par": 1}
SHORT_DRAGS = house_rule(
    lambda tick, drag: len(drag_path(tick, drag)) > 3 and Veto(drag, "Two cells at most")
)


def system(kind, **place):
    return lambda api: api.game("coffee").add(kind.__name__, kind, **place)


class Tip(esper.Processor):
    def process(self, tick):
        for _ in tick.events(CrateServed):
            tick.emit(Award(tick.rng().between(1, 20) + tick.number))
            esper.create_entity(Banner("A TIP!"))


def solved(states=2_000_000, **scenario):
    return solution(rig(**scenario).world, states)


def ask(adviser, waited=0.0):
    adviser.ask()
    while not adviser.think(waited):
        pass
    return adviser.move


def follow_hints(game, waited=0.0):
    adviser = Adviser(game.world)
    while not game.over and game.moves < 60 and (move := ask(adviser, waited)):
        game.press("drag", *move).step()
        assert game.events(MoveRefused) == []
    return game


@pytest.mark.parametrize("place", [{"after": "serve"}, {"before": "slide"}])
def test_a_mod_that_only_adds_points_keeps_par_and_hints(place):
    scenario = {"game": "coffee", "level": 20, "mods": system(Tip, **place)}
    assert solved(**scenario) == solved(game="coffee", level=20)
    assert rig(**scenario).par == 17
    game = follow_hints(rig(**scenario))
    assert (game.moves, game.par, game.stars) == (17, 17, 3)


def test_a_written_par_is_kept_beside_such_a_mod():
    assert rig(mods=system(Tip), **ROW).play("drag:A:4:0").stars == 3


@pytest.mark.parametrize(
    ("scenario", "par"),
    [
        ({**ROW, "mods": SHORT_DRAGS}, 2),
        ({**ROW, "mods": [SHORT_DRAGS, house_rule(lambda _, drag: Extend(drag, EAST), "more")]}, 1),
        ({**ROW, "mods": SHORT_DRAGS, "countdown": 30}, 2),
        ({**CAFE, "par": 2, "mods": furnished(FloorTile((1, 1), MILK)), "mode": "mine"}, 2),
        ({**keys(["BC.", "#.#"], red="B S 1 1", blue="C E 0 1"), "mods": furnished(LOCK), "mode": "mine"}, 2),
    ],
)
def test_solve_par_and_hints_follow_the_mod(scenario, par):
    found = solved(**scenario)
    game = rig(**scenario).play(found.script)
    assert (found.moves, game.moves, game.par, game.stars) == (par, par, par, 3)
    game = follow_hints(rig(**scenario).step(30))
    assert (game.won, game.moves) == (True, par)


def test_a_par_that_needs_a_search_is_unknown_until_the_win_and_may_be_worked_on_before():
    game = rig(mods=SHORT_DRAGS, **ROW)
    while not prove_par(game.world):
        pass
    assert game.par is None
    assert (game.play("drag:A:1:0 drag:A:2:0 drag:A:4:0").par, game.stars) == (2, 2)


def test_a_rule_with_a_memory_is_followed():
    @dataclass
    class Last:
        entity: int = 0

    class TakeTurns(HouseRule):
        def start(self, tick):
            esper.create_entity(Last())

        def process(self, tick):
            for moved in tick.events(CrateMoved):
                tick.one(Last).entity = moved.entity
            for drag in tick.events(Drag):
                if drag.entity == tick.one(Last).entity:
                    tick.emit(Veto(drag))

    level = keys(["A....", "####B", "####."], red="A E 0 1")
    assert solved(mods=[SHORT_DRAGS, system(TakeTurns, before="slide")], **level).moves == 3


def test_a_level_that_a_mod_makes_impossible_is_said_to_be():
    scenario = {**ROW, "mods": house_rule(lambda _, drag: drag.spot == (4, 0) and Veto(drag))}
    adviser = Adviser(rig(**scenario).world)
    assert (solved(**scenario), ask(adviser), adviser.excuse) == (Solution(False), None, DEAD_END)


@pytest.mark.parametrize("is_shut", [lambda now: now < 600, lambda now: now > 600, lambda now: now % 2])
def test_a_rule_that_watches_the_clock_gets_no_answer(is_shut):
    scenario = {**ROW, "mods": house_rule(lambda tick, drag: is_shut(tick.number) and Veto(drag))}
    adviser = Adviser(rig(**scenario).world)
    assert (solved(**scenario), ask(adviser), adviser.excuse) == (Solution(None), None, CANNOT_FOLLOW)
    game = rig(**scenario).play("drag:A:4:0 wait:601 drag:A:4:0")
    assert (game.won, game.par, game.stars) == (True, None, None)


def test_a_rule_that_sets_a_timer_gets_no_answer():
    later = house_rule(lambda tick, drag: tick.emit_after(90, Award(1)))
    assert solved(mods=later, **CAFE) == Solution(None)


def test_a_board_too_large_to_search_has_no_par_but_has_hints_that_the_rule_accepts():
    scenario = {
        "game": "coffee",
        "level": 4,
        "rules": {"solver_states": 9000},
        "mods": house_rule(lambda *_: None),
    }
    assert solved(9000, **scenario) == Solution(None)
    game = follow_hints(rig(**scenario), waited=9)
    assert (game.won, game.par, game.stars) == (True, None, None)


def test_a_mods_own_action_may_be_a_short_cut_so_there_are_hints_but_no_par():
    game = follow_hints(rig(mods=[SHORT_DRAGS, lambda api: api.game("coffee").action("magic")], **ROW))
    assert (game.won, game.par) == (True, None)


def test_a_mod_that_stops_serving_has_no_par():
    scenario = {**ROW, "mods": lambda api: api.game("coffee").disable("serve")}
    assert (rig(**scenario).par, solved(**scenario)) == (None, Solution(False))


def test_a_plain_system_that_changes_the_board_is_found_out():
    class Trapdoor(esper.Processor):
        def process(self, tick):
            for moved in tick.events(CrateMoved):
                if moved.path[-1] == (1, 0):
                    esper.add_component(moved.entity, Position((3, 0)))

    class OneMove(esper.Processor):
        def process(self, tick):
            if tick.events(CrateMoved):
                tick.end()

    assert rig(mods=system(Trapdoor), **ROW).play("drag:A:1:0 drag:A:4:0").par is None
    assert rig(mods=system(OneMove), game="coffee").par is None
    assert solved(mods=system(OneMove), **CAFE) == Solution(False)
    assert follow_hints(rig(mods=system(OneMove), **CAFE)).moves == 0


def test_a_tile_with_no_rules_leaves_the_campaigns_par_alone():
    assert (
        rig(game="coffee", level=48, mode="mine", mods=furnished(FloorTile((0, 0), TileKind("rug")))).par
        == 50
    )


def test_step_rules_can_hold_a_crate_to_an_axis_or_until_others_are_served():
    frozen = StepRule(lambda crate, step, left: crate.name != "A" or len(left) < 2, "Frozen")
    level = keys(["A..", ".B."], red="A E 0 2", blue="B S 0 1")
    assert solved(mods=furnished(AXIS, frozen), mode="mine", **level).script == "drag:B:0:1 drag:A:2:0"


def test_the_rules_and_the_real_systems_give_the_same_answers():
    answers = []
    for level in map(small_tiled_level, range(60)):
        if len(level.free_cells()) > 4:
            continue
        drawn = {**write_puzzle(Puzzle(level, ())), "par": None, "game": "coffee", "mode": "mine"}
        mod = furnished(*(FloorTile(*tile) for tile in level.tiles), *level.rules)
        quick, real = solved(mods=mod, **drawn), solved(mods=[mod, house_rule(lambda *_: None)], **drawn)
        assert (quick.solvable, quick.moves) == (real.solvable, real.moves)
        answers.append(real.solvable)
    assert set(answers) == {True, False}


MOD = """
from game.api import *
import esper

class Rule(HouseRule):
    def process(self, tick):
        for drag in tick.events(Drag):
            assert drag.spot != (2, 0) or len(drag_path(tick, drag)) != 3

def register(api):
    coffee = api.game("coffee")
    coffee.mode("broken", setup=lambda _: esper.create_entity(StepRule(lambda *_: 1 / 0, "No")))
    coffee.add("shaky", Rule, before="slide", modes="campaign")
"""


def test_a_mod_that_fails_in_a_search_is_named(blockdrop, tmp_path):
    (path := tmp_path / "shaky.py").write_text(MOD, encoding="utf-8")
    run = blockdrop("solve", "-", "--mod", path, stdin={**ROW, "mode": "broken"})
    assert run.status == 2 and "line 12: mod 'shaky' failed: ZeroDivisionError" in run.err


def test_a_failure_in_a_move_that_nobody_made_does_not_spoil_the_win(tmp_path):
    (path := tmp_path / "shaky.py").write_text(MOD, encoding="utf-8")
    game = rig(mods=[path, SHORT_DRAGS], **ROW).play("drag:A:1:0 drag:A:3:0 drag:A:4:0")
    assert (game.won, par_of(game.world)) == (True, None)
