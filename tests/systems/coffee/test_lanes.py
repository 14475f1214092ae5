from game.components.coffee import Gate
from game.testing import rig
from tests.systems.coffee.cafes import TWINS, drag


def lit(game):
    return [gate.opening.color for gate in game.all(Gate) if gate.lit]


def test_a_lane_goes_dark_with_the_last_crate_of_its_colour():
    game = rig("slide", "serve", "lanes", **TWINS)
    assert lit(game) == ["red", "blue"]
    assert lit(drag(game, "A", 0, 1)) == ["red", "blue"]
    assert lit(drag(game, "B", 0, 1)) == ["blue"]


def test_an_undo_lights_the_lane_again():
    game = rig(**TWINS).play("drag:C:2:0")
    assert lit(game) == ["red"]
    assert lit(game.play("undo")) == ["red", "blue"]


def test_only_the_lanes_that_a_crate_waits_for_are_lit():
    assert lit(rig("lanes", **TWINS).step()) == ["red", "blue"]
