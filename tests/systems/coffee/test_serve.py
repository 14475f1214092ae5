from game.components.coffee import CrateMoved, CrateServed
from game.testing import rig
from tests.rules.coffee.drawn import keys
from tests.systems.coffee.cafes import CAFE, TWINS, B, drag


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


def test_serve_pays_for_a_crate_whose_move_ends_on_its_gate():
    game = rig("serve", **CAFE).emit(CrateMoved(B, ((2, 1), (2, 0)))).step()
    assert game.events(CrateServed) == []
    game.emit(CrateMoved(B, ((2, 0), (1, 0)))).step()
    assert (game.board, [each.beans for each in game.events(CrateServed)]) == (["A..#", "A...", "C..."], [40])
