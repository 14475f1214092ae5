import tracemalloc
from collections import deque
from itertools import combinations

from hypothesis import given, settings

from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Move
from game.rules.coffee.moves import after, routes
from game.solvers.coffee.bitboard import _digits
from game.solvers.coffee.search import SLICE, Budget, Search
from tests.rules.coffee.drawn import drawn, small_level, small_levels

RED_DONKEY = drawn(["HAAI", "HAAI", "JBBK", "JNOK", "P..Q"], red="A S 1 2")


def plain_breadth_first(level):
    """The fewest moves, knowing nothing of bitboards, twins or serving at once."""
    queue, seen = deque([(level, 0)]), {level}
    while queue:
        position, moves = queue.popleft()
        if not position.orders:
            return moves
        for crate in position.crates:
            for spot in routes(position, crate):
                child = after(position, Move(crate.name, *spot))
                if child not in seen:
                    seen.add(child)
                    queue.append((child, moves + 1))
    return None


def played(level, plan):
    for move in plan:
        assert after(level, move) != level
        level = after(level, move)
    return level


def test_it_agrees_with_plain_breadth_first_search_on_small_boards():
    levels = [level for level in map(small_level, range(400)) if len(level.free_cells()) <= 5][:120]
    shuffles = set()
    for level in levels:
        search = Search(level).run()
        assert (search.plan and len(search.plan)) == plain_breadth_first(level), level.rows()
        assert search.solvable == search.optimal == bool(search.plan)
        shuffles.add(search.plan and len(search.plan) - level.orders)
    assert shuffles >= {None, 0, 1, 2, 3}


@settings(max_examples=100)
@given(small_levels)
def test_every_plan_wins(level):
    search = Search(level).run()
    assert search.solvable is False or played(level, search.plan).orders == 0


def test_the_classic_sliding_puzzle_takes_81_moves():
    search = Search(RED_DONKEY).run()
    assert len(search.plan) == 81
    assert played(RED_DONKEY, search.plan).orders == 0


def test_the_second_pass_beats_committing_to_the_nearest_serve():
    savings = []
    for number in range(30, 49):
        search = Search(campaign_puzzle(number).level)
        while search.plan is None:
            search.step()
        first = len(search.plan)
        savings.append(first - len(search.run().plan))
    assert min(savings) >= 0
    assert max(savings) > 0


def test_crates_that_cannot_pass_each_other_have_no_solution():
    assert Search(drawn([".AB."], red="A E 0 1", blue="B W 0 1")).run().solvable is False


def test_a_walled_in_crate_is_ruled_out_without_a_search_of_the_open_floor():
    board = ["A#" + "." * 10, "##BCDEFGHIJ.", *["." * 12] * 10]
    search = Search(drawn(board, red="A S 0 1")).run()
    assert (search.solvable, search.states) == (False, 0)


def test_a_jammed_pair_is_ruled_out_without_a_search_of_the_open_floor():
    board = [".AB.#.......", "#####.CDEFG.", *["." * 12] * 10]
    search = Search(drawn(board, red="A N 3 1")).run()
    assert search.solvable is False
    assert search.states < 100


def test_a_spent_budget_leaves_the_answer_open():
    search = Search(RED_DONKEY, Budget(states=1000)).run()
    assert (search.solvable, search.plan, search.optimal) == (None, None, False)
    assert search.states < 1000 + 2 * SLICE


def test_memory_stays_within_its_budget():
    # It takes all three of A, B and C to jam the corner, and the open floor offers millions of positions.
    board = ["AB.C#.......", "#####.......", ".D.EE.F.GGG.", "......F..H..", *["." * 12] * 8]
    level = drawn(board, red="A N 2 1")
    tracemalloc.start()
    search = Search(level, Budget(megabytes=3)).run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert search.solvable is None
    assert peak < 3 * 2**20


def test_keys_are_exact_however_many_twins_there_are():
    for twins in range(1, 5):
        digits, radix = _digits(30, twins)
        sums = [sum(chosen) for count in range(twins + 1) for chosen in combinations(digits, count)]
        assert len(set(sums)) == len(sums) and max(sums) < radix


def test_a_slice_is_short():
    search = Search(RED_DONKEY)
    while not search.done:
        before = search.states
        search.step()
        assert search.states - before < 2 * SLICE
