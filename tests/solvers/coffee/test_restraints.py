"""Every search against a slower one, on boards with axes, ice, locks and second gates."""

import pytest

from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.faults import hopeless
from game.rules.coffee.moves import after
from game.solvers.coffee.bitboard import Bitboard
from game.solvers.coffee.hints import Hinter
from game.solvers.coffee.modded import solution
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.tiled import TiledMaze, search_for
from game.solvers.coffee.wide_search import WideSearch
from game.testing import rig
from scripts.coffee_oracle import compare
from tests.rules.coffee.drawn import drawn, keys, restrained, small_level, small_tiled_level
from tests.solvers.coffee.test_search import plain_breadth_first, played
from tests.systems.coffee.cafes import house_rule


def test_it_agrees_with_breadth_first_search_through_the_real_systems():
    slow = {5, 16, 17, 21, 23, 31}
    assert {compare(seed) for seed in range(40) if seed not in slow} == {None, 1, 2, 3, 4}


def test_both_searches_agree_with_breadth_first_search_over_the_rules():
    levels = [
        restrained(level, seed) for seed in range(300) if len((level := small_level(seed)).free_cells()) <= 6
    ]
    shuffles = set()
    for level in levels:
        expected = plain_breadth_first(level)
        for search in (Search(level).run(), WideSearch(TiledMaze(level), Budget()).run()):
            assert (search.solvable, search.plan and len(search.plan)) == (bool(expected), expected), level
            assert not search.plan or played(level, search.plan).orders == 0
        shuffles.add(expected and expected - level.orders)
    assert shuffles >= {None, 0, 1}


def test_tiles_and_step_rules_mix_with_them():
    levels = [restrained(small_tiled_level(seed), seed) for seed in range(80)]
    levels = [level for level in levels if len(level.free_cells()) <= 8]
    found = [search_for(level, Budget()).run().plan for level in levels]
    assert [plan and len(plan) for plan in found] == [plain_breadth_first(level) for level in levels]
    assert any(found)


def test_a_search_under_a_house_rule_knows_them():
    level = keys(
        ["AB.", "C.#"], red="A E 0 1", blue="C S 1 1", axis={"B": "down"}, ice={"B": 1}, keys={"A": "C"}
    )
    assert solution(rig(mods=house_rule(lambda tick, drag: None), **level).world, 10**6).moves == 3


@pytest.mark.parametrize(
    ("restraints", "alike"), [({}, True), ({"keys": {"C": "B"}}, False), ({"axis": {"A": "across"}}, False)]
)
def test_twins_are_told_apart_by_a_key_or_an_axis(restraints, alike):
    board = Bitboard(drawn(["ABC", "..."], red="ABC S 0 3", **restraints))
    a, b, c = board.start
    assert (board.key((a, b, c)) == board.key((a + 1, b - 1, c))) == alike


@pytest.mark.parametrize(
    ("restraints", "place", "cause"),
    [
        ({"keys": {"A": "P"}}, "keys.A", "A waits for P, which has no colour and is never served"),
        ({"keys": {"A": "B", "B": "C", "C": "B"}}, "keys.C", "B and C wait for each other's keys"),
        ({"ice": {"B": 3}}, "ice.B", "B thaws after 3 orders, and 2 can come first"),
        ({"ice": {"B": 2}, "keys": {"A": "B"}}, "ice.B", "B thaws after 2 orders, and 1 can come first"),
        ({"axis": {"C": "across"}}, "axis.C", "crate C only slides across, which takes it to no red gate"),
    ],
)
def test_a_level_that_could_never_be_won_is_settled_at_once_with_its_cause(
    blockdrop, restraints, place, cause
):
    board = ["ABCP" + "." * 8, *["." * 12] * 11]
    assert hopeless(drawn(board, red="ABC S 0 4", **restraints)) == (place, cause)
    assert blockdrop("solve", "-", stdin=keys(board, red="ABC S 0 4", **restraints)).results == [
        {"solvable": False}
    ]


def test_a_blocker_that_is_never_freed_is_a_wall():
    board = ["AP.#........", "####.BCDEFG.", *["." * 12] * 10]
    search = Search(drawn(board, red="A N 2 1", ice={"P": 5})).run()
    assert (search.solvable, search.states < 100) == (False, True)
    assert Search(drawn(["AP", ".."], red="A S 0 1", ice={"P": 5})).run().solvable


@pytest.mark.parametrize("number", [52, 58, 63, 68])
def test_hints_from_nothing_win_at_par(number):
    level, moves = campaign_puzzle(number).level, 0
    hinter = Hinter(level)
    while level.orders:
        hinter.ask(level)
        while not hinter.think(0):
            pass
        level, moves = after(level, hinter.move), moves + 1
    assert moves == campaign_puzzle(number).par
