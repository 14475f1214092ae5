import pytest

from game.rules.coffee.level import Move
from game.rules.coffee.moves import after, path_of
from game.rules.coffee.shapes import layout
from game.rules.coffee.values import stars_for
from tests.rules.coffee.drawn import drawn


def test_a_drag_goes_round_corners():
    level = drawn(["A#.", ".#.", "..."], red="A N 2 1")
    assert path_of(level, Move("A", 2, 1)) == ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1))


def test_a_drag_cannot_squeeze_between_diagonal_neighbours():
    level = drawn(["AB.", "C..", "..."], red="A S 2 1")
    assert after(level, Move("A", 1, 1)) == level


def test_a_bar_slides_across_its_length_too():
    level = drawn(["A..", "A..", "A.."], red="A N 2 1")
    assert after(level, Move("A", 1, 0)).rows() == [".A.", ".A.", ".A."]


@pytest.mark.parametrize(
    ("gate", "dock"), [("N 1 2", (1, 0)), ("E 1 2", (3, 1)), ("S 2 2", (2, 3)), ("W 3 2", (0, 3))]
)
def test_gates_serve_on_all_four_sides(gate, dock):
    level = drawn([".....", ".A...", ".AA..", ".....", "....."], red=f"A {gate}")
    assert after(level, Move("A", *dock)).crates == ()


def test_grazing_a_gate_does_not_serve():
    level = drawn(["A..", "A..", "...", "..."], red="A E 1 2")
    assert after(level, Move("A", 2, 0)).orders == 1
    assert after(level, Move("A", 2, 2)).orders == 1
    assert after(level, Move("A", 2, 1)).orders == 0


@pytest.mark.parametrize(
    ("par", "moves", "stars"),
    [(3, 3, 3), (3, 4, 2), (3, 5, 2), (3, 6, 1), (40, 40, 3), (40, 50, 2), (40, 51, 1), (11, 14, 1)],
)
def test_stars(par, moves, stars):
    assert stars_for(moves, par) == stars


def test_layout_sees_through_mirrors_turns_and_colours():
    level = drawn(["AA.#", "A..B", "...."], red="A S 0 2")
    assert layout(level) == layout(drawn(["#.CC", "D..C", "...."], blue="D S 3 1"))
    assert layout(level) == layout(drawn(["AA.", "A..", "...", "#B."], red="A E 2 2"))
    assert layout(level) != layout(drawn(["AA.#", "A.B.", "...."], red="A S 0 2"))
