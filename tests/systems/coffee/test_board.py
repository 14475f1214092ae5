"""Input, sliding, serving and the lanes, each with as few other systems as it needs."""

from game.components.coffee import CrateMoved, CrateServed, Drag, Gate, Suggest, TakeBack
from game.rules.coffee.level import Move
from game.testing import rig
from tests.rules.coffee.drawn import keys

CAFE = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip
TWINS = keys(["AB.",
              "..C"], red="AB S 0 1", blue="C N 2 1", pink="- W 0 1")  # fmt: skip
B = 4  # The entity of that crate in CAFE.


def drag(game, name, column, row):
    return game.emit(Drag(Move(name, column, row))).step()


def lit(game):
    return [gate.opening.color for gate in game.all(Gate) if gate.lit]


def test_input_turns_commands_into_requests():
    game = rig("input", **CAFE).play("drag:A:1:0 undo hint:b:1:0 hint")
    assert game.events(object) == [Drag(Move("A", 1, 0)), TakeBack(), Suggest(Move("B", 1, 0))]


def test_input_holds_back_a_drag_that_follows_an_undo_in_one_tick():
    game = rig("input", **CAFE).play("undo,drag:A:1:0")
    assert game.events(object) == [TakeBack()]
    assert game.step().events(object) == [TakeBack(), Drag(Move("A", 1, 0))]


def test_a_crate_slides_along_any_free_path():
    game = drag(rig("slide", **CAFE), "C", 2, 0)
    assert game.board == ["A.C#", "A.BB", "...."]
    assert game.events(CrateMoved)[0].path == ((0, 2), (1, 2), (1, 1), (1, 0), (2, 0))


def test_nothing_happens_without_a_free_path_to_somewhere_new():
    game = rig("slide", **CAFE)
    for move in [("A", 3, 1), ("A", 0, 0), ("A", -1, 0), ("C", 3, 0), ("C", 99, 99), ("Z", 1, 1)]:
        drag(game, *move)
    assert game.board == CAFE["board"]
    assert game.events(CrateMoved) == []


def test_a_crate_let_go_on_its_gate_is_served():
    game = drag(rig("slide", "serve", **CAFE), "B", 1, 0)
    assert game.board == ["A..#", "A...", "C..."]
    assert [(each.crate.name, each.beans) for each in game.events(CrateServed)] == [("B", 40)]


def test_passing_over_the_gate_does_not_serve():
    game = drag(rig("slide", "serve", **keys(["A.."], red="A N 1 1")), "A", 2, 0)
    assert game.board == ["..A"]


def test_another_colours_gate_does_not_serve_and_a_blocker_has_none():
    game = drag(drag(rig("slide", "serve", **CAFE), "A", 1, 0), "C", 3, 2)
    assert game.board == [".A.#", ".ABB", "...C"]


def test_only_the_crate_that_moved_is_served():
    game = drag(rig("slide", "serve", **TWINS), "A", 0, 1)
    assert game.board == [".B.", "..C"]


def test_a_served_crate_cannot_be_dragged():
    game = drag(drag(rig("slide", "serve", **CAFE), "B", 1, 0), "B", 1, 1)
    assert len(game.events(CrateMoved)) == 1


def test_a_lane_goes_dark_with_the_last_crate_of_its_colour():
    game = rig("slide", "serve", "lanes", **TWINS)
    assert lit(game) == ["red", "blue"]
    assert lit(drag(game, "A", 0, 1)) == ["red", "blue"]
    assert lit(drag(game, "B", 0, 1)) == ["blue"]


def test_an_undo_lights_the_lane_again():
    game = rig(**TWINS).play("drag:C:2:0")
    assert lit(game) == ["red"]
    assert lit(game.play("undo")) == ["red", "blue"]


def test_serve_pays_for_a_crate_whose_move_ends_on_its_gate():
    game = rig("serve", **CAFE).emit(CrateMoved(B, ((2, 1), (2, 0)))).step()
    assert game.events(CrateServed) == []
    game.emit(CrateMoved(B, ((2, 0), (1, 0)))).step()
    assert (game.board, [each.beans for each in game.events(CrateServed)]) == (["A..#", "A...", "C..."], [40])


def test_only_the_lanes_that_a_crate_waits_for_are_lit():
    assert lit(rig("lanes", **TWINS).step()) == ["red", "blue"]
