from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.solvers.drop.movegen import placements
from game.solvers.drop.perfect import perfect_clear
from game.solvers.drop.position import Position, options, play
from game.solvers.drop.ruleset import classic, guideline
from game.solvers.slices import Job, finish

RULES = guideline()
OPENER = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"]
OPENER_WITH_I = ["XX.....XXX", "XXX....XXX", "XXXX...XXX", "XXX....XXX"]


def solve(rows, queue, rules=RULES, **limits):
    return finish(perfect_clear(rules, Position(rules.grid.parse(rows), queue), **limits))


def brute_force(position, rows):
    for piece, _, _ in options(RULES, position):
        for placement in placements(RULES, position.board, piece):
            after, lines, _, _ = play(RULES, position, placement)
            if RULES.grid.top(placement.cells) <= rows and (
                not after.board or brute_force(after, rows - lines)
            ):
                return True
    return False


@pytest.mark.parametrize(("rows", "first", "solvable"), [(OPENER, "", 514), (OPENER_WITH_I, "I", 711)])
def test_the_published_rates(rows, first, solvable):
    found = [solve(rows, first + "".join(queue)) for queue in permutations("IOTSZJL", 4)]
    assert sum(bool(each.moves) for each in found) == solvable
    assert all(each.proven for each in found)


@given(st.text("IOTSZJL", min_size=3, max_size=4))
def test_pruning_loses_no_solution(queue):
    rows = ["XXX....XXX", "XXX....XXX", "XXXX....XX"]
    assert bool(solve(rows, queue, height=3).moves) == brute_force(Position(RULES.grid.parse(rows), queue), 3)


def test_a_whole_four_line_clear_is_found_in_slices_and_can_be_played():
    position = Position(queue="TSZLJOIOLTS")
    job = Job(perfect_clear(RULES, position))
    assert not job.advance(100)
    while not job.advance(100):
        pass
    for placement in job.result.moves:
        assert placement in placements(RULES, position.board, placement.piece)
        position = play(RULES, position, placement).position
    assert (position.board, len(job.result.moves)) == (0, 10)


def test_the_lowest_clear_wins():
    assert len(solve([], "O" * 10).moves) == 5


def test_height_is_a_limit():
    tall = ["XXXXXXXX.."] * 6
    assert solve(tall, "OOO") == ([], True)
    assert len(solve(tall, "OOO", height=6).moves) == 3


def test_hold_is_used_only_where_the_rules_have_it():
    assert solve(["XXXXXX...."], "SI").moves
    assert not solve(["XXXXXX...."], "SI", classic()).moves


def test_running_out_of_budget_proves_nothing():
    assert solve([], "TSZLJOIOLTS", budget=50) == ([], False)
