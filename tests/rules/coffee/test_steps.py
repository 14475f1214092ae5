from dataclasses import replace
from itertools import pairwise

import pytest

from game.rules.coffee.level import Move, StepRule, TileKind, cells_at
from game.rules.coffee.moves import after, landing, open_moves, path_of, routes, why_not
from game.rules.coffee.steps import Mover
from tests.rules.coffee.drawn import AXIS, LOCK, drawn, small_level, small_tiled_level, tiled

ROW = drawn(["A...."], red="A N 2 1")


def ends(level, name="A"):
    crate = level.crate(name)
    return {spot: landing(level, Move(name, *spot)) for spot in routes(level, crate) if spot != crate.spot}


def test_a_crate_let_go_on_milk_slides_off_it_and_past_its_gate():
    level = tiled(ROW, ".~~..")
    assert ends(level) == {(1, 0): (3, 0), (2, 0): (3, 0), (3, 0): (3, 0), (4, 0): (4, 0)}
    assert after(level, Move("A", 2, 0)).rows() == ["...A."]
    assert open_moves(level) == []


def test_another_crate_stops_a_slide():
    level = tiled(drawn(["A..B."], red="A N 2 1"), ".~~..")
    assert after(level, Move("A", 1, 0)).rows() == ["...B."]


def test_a_crate_cannot_turn_on_milk():
    assert (1, 1) not in ends(tiled(drawn(["A..", "#.#"], red="A S 1 1"), ".~.", "..."))


def test_any_cell_of_a_crate_is_enough():
    assert ends(tiled(drawn(["A...", "A..."], red="A E 0 2"), "....", ".~.."))[1, 0] == (2, 0)


def test_a_ring_of_belts_stops_a_crate_before_it_comes_round():
    level = tiled(drawn(["A..", "#.."], red="A W 1 1"), ".>v", ".^<")
    assert path_of(level, Move("A", 1, 1)) == ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1))


def test_a_drag_that_bounces_back_to_its_start_is_none():
    assert ends(tiled(ROW, ".b...")) == {(1, 0): None}


@pytest.mark.parametrize(
    ("level", "move", "reason"),
    [
        (tiled(drawn(["..A"], red="A W 0 1"), ".m."), Move("A", 0, 0), "The mat is in the way"),
        (tiled(ROW, ".g..."), Move("A", 3, 0), "Red sticks"),
        (tiled(ROW, ".g..."), Move("A", 1, 0), ""),
        (tiled(ROW, ".g..."), Move("A", 9, 0), ""),
        (replace(drawn(["A.", ".."], red="A E 1 1"), rules=(AXIS,)), Move("A", 1, 1), AXIS.reason),
    ],
)
def test_a_tile_or_a_rule_says_why_it_stops_a_drag(level, move, reason):
    assert why_not(level, move) == reason


def test_a_rule_knows_which_crates_are_left():
    level = replace(drawn(["B.", "C."], red="BC E 0 2"), rules=(LOCK,))
    assert ends(level, "B") == {}
    assert (1, 0) in ends(after(level, Move("C", 1, 1)), "B")


def test_mistakes_in_a_kind_are_named():
    with pytest.raises(ValueError, match="#rrggbb"):
        TileKind("milk", "white")
    with pytest.raises(TypeError, match="carries is a function"):
        TileKind("belt", carries=(1, 0))
    with pytest.raises(TypeError, match="starts with a function"):
        StepRule("No", lambda *_: False)
    with pytest.raises(ValueError, match="'spring' must carry by one of"):
        ends(replace(ROW, tiles=(((1, 0), TileKind("spring", carries=lambda *_: (2, 0))),)))


def test_with_no_tiles_a_mover_finds_the_plain_paths():
    for level in map(small_level, range(40)):
        for crate in level.crates:
            plain = {spot: path_of(level, Move(crate.name, *spot)) for spot in routes(level, crate)}
            assert Mover(level, crate).paths() == {**plain, crate.spot: (crate.spot,)}


def test_tiles_never_take_a_crate_through_anything():
    for level in map(small_tiled_level, range(80)):
        for crate in level.crates:
            free = level.without(crate.name).free_cells()
            for spot in routes(level, crate):
                path = path_of(level, Move(crate.name, *spot))
                assert not path or (path[0] == crate.spot and spot in path)
                assert all(free.issuperset(cells_at(crate.shape, each)) for each in path)
                assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))
