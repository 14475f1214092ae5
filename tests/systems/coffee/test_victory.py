import esper

from game.components.coffee import (
    Position,
)
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, SERVED, A, B


def test_victory_waits_for_the_last_coloured_crate_but_not_for_blockers():
    game = rig("input", "slide", "serve", "victory", **CAFE)
    assert not game.play("drag:B:1:0").over
    assert game.play("drag:A:3:1").won
    assert game.board == ["...#", "....", "C..."]


def test_victory_looks_at_the_floor_only_after_a_serve():
    assert not rig("victory", **CAFE).emit(SERVED).step().over
    game = rig("victory", **CAFE)
    for entity in (A, B):
        with game.world.active():
            esper.remove_component(entity, Position)
    assert not game.step().over
    assert game.emit(SERVED).step().won
