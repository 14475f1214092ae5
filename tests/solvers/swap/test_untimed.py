import pytest

from game.engine.rng import Rng
from game.rules.swap.panels import COLUMNS, FLOOR, cells_of, rows_of
from game.rules.swap.puzzles import shipped_puzzles
from game.solvers.slices import finish
from game.solvers.swap.solving import solve
from game.solvers.swap.untimed import Untimed
from game.testing import rig


def could_clear(rows, swaps, budget=10**6):
    panels = sorted(cells_of(rows).items(), reverse=True)
    board = tuple(
        tuple((color, FLOOR - row) for (column, row), color in panels if column == x) for x in range(COLUMNS)
    )
    return finish(Untimed(budget).could_clear(board, swaps))


def hasty_win(rng):
    """A small board and the swaps made, if some that are pressed at random moments happen to clear it."""
    heights, panels = [0] * COLUMNS, {}
    for color in "RRRGGG" + rng.choice(["", "R", "X", "XX", "GR"]):
        heights[x := rng.below(4)] += 1 + (rng.below(8) == 0)
        panels[x, FLOOR + 1 - heights[x]] = color
    words = (f"wait:{rng.between(1, 14)} swap:{rng.below(3)}:{FLOOR - rng.below(3)}" for _ in range(3))
    timing = {"hover": rng.between(1, 9), "flash": 3, "face": 1, "pop": 1}
    played = rig(
        game="swap", moves=0, board=rows_of(panels), timing=timing, script=" ".join(words) + " settle"
    )
    return played.won and (rows_of(panels), played.result()["moves"])


def test_it_never_rules_out_what_the_systems_have_won():
    wins = [*filter(None, (hasty_win(Rng(seed)) for seed in range(100)))]
    assert len(wins) > 3
    assert all(could_clear(*win) for win in wins)
    assert all(could_clear(puzzle.board, puzzle.moves) for puzzle in shipped_puzzles().puzzles[:25])


@pytest.mark.parametrize("number", [26, 27, 30])
def test_a_deep_puzzle_with_a_swap_too_few_is_proven_impossible(number):
    puzzle = shipped_puzzles().puzzles[number - 1]
    assert puzzle.moves >= 4
    assert solve(rig(game="swap", board=list(puzzle.board), moves=puzzle.moves - 1).world).solvable is False


def test_with_no_budget_it_rules_out_nothing_that_needs_a_search():
    puzzle = shipped_puzzles().puzzles[25]
    assert not could_clear(puzzle.board, 3)
    assert could_clear(puzzle.board, 3, budget=1)
