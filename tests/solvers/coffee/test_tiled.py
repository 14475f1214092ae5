from dataclasses import replace

import pytest

from game.rules.coffee.level import Move
from game.rules.coffee.moves import after, routes
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.tiled import TiledMaze, search_for
from game.solvers.coffee.wide_search import WideSearch
from tests.rules.coffee.drawn import drawn, small_level, small_tiled_level, tiled


def plain_par(level):
    layer, seen, depth = [level], {level}, 0
    while layer and all(each.orders for each in layer):
        moves = (
            (at, Move(each.name, *spot)) for at in layer for each in at.crates for spot in routes(at, each)
        )
        layer = list({after(*move) for move in moves} - seen)
        seen.update(layer)
        depth += 1
    return depth if layer else None


def test_it_agrees_with_a_breadth_first_search_over_the_rules():
    pars = []
    for level in map(small_tiled_level, range(150)):
        if len(level.free_cells()) > 5:
            continue
        search = search_for(level, Budget()).run()
        pars.append(plain_par(level))
        assert (search.solvable, search.plan and len(search.plan)) == (pars[-1] is not None, pars[-1])
        for move in search.plan or ():
            level = after(level, move)
        assert (level.orders == 0) == search.solvable == search.optimal
    assert None in pars and len(set(pars)) > 3


def test_it_agrees_with_the_fast_search_where_there_are_no_tiles():
    for level in map(small_level, range(60)):
        wide, fast = WideSearch(TiledMaze(level), Budget()).run(), Search(level).run()
        assert (wide.solvable, len(wide.plan or ())) == (fast.solvable, len(fast.plan or ()))


def test_a_crate_that_could_be_served_is_kept_as_a_backstop():
    level = tiled(drawn(["A..B."], red="A N 2 1", blue="B E 0 1"), ".~~..")
    assert search_for(level, Budget()).run().plan == [Move("A", 2, 0), Move("B", 4, 0)]
    assert search_for(after(level, Move("B", 4, 0)), Budget()).run().solvable is False


@pytest.mark.parametrize("budget", [Budget(states=1000), Budget(megabytes=1)])
def test_a_spent_budget_proves_nothing(budget):
    board = ["ABCD....", *["........"] * 6, ".......E"]
    level = replace(tiled(drawn(board, red="E N 5 1"), ".....~"), walls=frozenset({(4, 0), (6, 0), (5, 1)}))
    search = search_for(level, budget).run()
    assert (search.solvable, search.optimal) == (None, False)
