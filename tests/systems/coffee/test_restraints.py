"""Axes, ice, locks and second gates: the systems alone, then in every combination with moves and mods."""

import esper
import pytest

from game.api import (
    Axis,
    CrateServed,
    Cue,
    Extend,
    Gate,
    Ice,
    IceCracked,
    MoveRefused,
    Position,
    TileKind,
    Unlocked,
    Veto,
)
from game.components.coffee import entity_named, position
from game.rules.coffee.level import Block
from game.testing import rig
from tests.rules.coffee.drawn import keys
from tests.systems.coffee.cafes import house_rule


def row(**restraints):
    """Three red crates and a plain one, each above its own stretch of one long gate."""
    return keys(["ABCP", "....", "...."], red="ABC S 0 4", **restraints)


def serve(game, *names):
    for name in names:
        entity = entity_named(game.world.all, name)
        with game.world.active():
            esper.remove_component(entity, Position)
        game.emit(CrateServed(entity, Block(name, ((0, 0),), (0, 2), "red"), 20))
    return game.step()


def test_each_serve_cracks_the_ice_that_is_left():
    game = rig("thaw", **row(ice={"C": 1, "P": 3}))
    c, p = (entity_named(game.world.all, name) for name in "CP")
    assert serve(game, "A", "B").events(IceCracked) == [IceCracked(c, 0), IceCracked(p, 2), IceCracked(p, 1)]


def test_a_served_key_opens_all_of_its_locks_and_no_other():
    game = rig("unlock", **row(keys={"B": "A", "C": "B", "P": "A"}))
    a, b, p = (entity_named(game.world.all, name) for name in "ABP")
    assert serve(game, "A").events(Unlocked) == [Unlocked(b, a), Unlocked(p, a)]


@pytest.mark.parametrize(
    ("restraints", "reason"),
    [
        ({"axis": {"A": "across"}}, "It only slides left and right"),
        ({"ice": {"A": 2}}, "It thaws after 2 more orders"),
        ({"keys": {"A": "B"}}, "Serve the crate with its key"),
    ],
)
def test_a_refused_drag_costs_no_move_and_is_heard(restraints, reason):
    game = rig(**row(**restraints)).play("drag:A:0:1")
    assert (game.moves, [each.reason for each in game.events(MoveRefused)]) == (0, [reason])
    assert game.events(Cue) == [Cue("coffee.refuse")]


def test_a_crate_on_an_axis_cannot_go_round():
    level = keys(["AB.", "..."], red="A E 0 1")
    assert [rig(**level, axis=axis).play("drag:A:2:0").won for axis in ({}, {"A": "across"})] == [True, False]


def test_only_serves_thaw_ice_and_a_crate_with_ice_and_a_lock_waits_for_both():
    game = rig(**row(ice={"P": 1}, keys={"P": "B"}))
    assert game.play("drag:A:0:1 drag:P:3:1 drag:A:0:2 drag:P:3:1").moves == 2
    assert game.play("drag:B:1:2 drag:P:3:1").moves == 4
    assert [cue.sound for cue in game.events(Cue) if cue.sound in ("coffee.thaw", "coffee.unlock")] == [
        "coffee.thaw",
        "coffee.unlock",
    ]


@pytest.mark.parametrize("restraints", [{"ice": {"B": 1}}, {"keys": {"B": "A"}}])
@pytest.mark.parametrize("between", [" ", ","])
def test_an_undo_freezes_and_locks_again_and_a_redo_frees_again(restraints, between):
    def play(*words):
        return game.play(between.join(words) + " wait:5").board

    game = rig(**row(**restraints))
    start = position(game.world.all)
    assert play("drag:A:0:2", "drag:B:1:1") == ["..CP", ".B..", "...."]
    assert play("undo", "undo", "drag:B:1:1") == ["ABCP", "....", "...."]
    assert position(game.world.all) == start
    assert play("redo", "redo") == ["..CP", ".B..", "...."]


def test_either_gate_serves_and_both_go_dark_together():
    game = rig(**keys([".AB.C", "....."], red="AB W 0 1 S 2 1", blue="C S 4 1")).play("drag:A:0:0")
    assert [gate.lit for gate in game.all(Gate)] == [True, True, True]
    assert [gate.lit for gate in game.play("drag:B:2:1").all(Gate)] == [False, False, True]


def test_a_crate_must_be_wholly_inside_one_of_two_gates_that_touch():
    level = keys(["AA..", "...."], red="A S 0 2 S 2 2")
    assert [rig(**level).play(f"drag:A:{column}:1").won for column in range(3)] == [True, False, True]


def test_neither_a_tile_nor_a_house_rule_takes_a_crate_off_its_axis():
    def mod(api):
        api.game("coffee").option("tiles", "drain", TileKind("drain", carries=lambda crate, step: (0, 1)))
        house_rule(lambda tick, drag: Extend(drag, (0, 1)))(api)

    level = keys(["A..", "..."], red="A E 0 1", axis={"A": "across"})
    game = rig(mods=mod, **level, floor=[".v.", "..."], tiles={"v": "drain"})
    assert game.play("drag:A:1:0").board == [".A.", "..."]
    assert (game.play("undo drag:A:2:0").won, game.par) == (True, 1)


def test_a_mod_can_restrain_a_crate_and_par_follows():
    def setup(tick):
        esper.add_component(entity_named(esper.get_component, "A"), Ice(1))
        esper.add_component(entity_named(esper.get_component, "B"), Axis("down"))

    level = keys(["BA.", "..."], red="A E 0 1", blue="B S 0 1")
    game = rig(mods=lambda api: api.game("coffee").mode("mine", setup=setup), mode="mine", **level)
    assert game.play("drag:A:2:0 drag:B:1:1").moves == 0
    assert game.play("drag:B:0:1 drag:A:2:0").par == 2


def test_a_veto_after_the_slide_is_a_fault_even_on_the_winning_move():
    game = rig(mods=house_rule(lambda tick, drag: Veto(drag), after="slide"), **keys(["A."], red="A E 0 1"))
    with pytest.raises(Exception, match='before="slide"'):
        game.play("drag:A:1:0")
