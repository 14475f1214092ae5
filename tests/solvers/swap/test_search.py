import pytest

from game.engine.rng import Rng
from game.rules.swap.panels import COLUMNS, FLOOR, rows_of
from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.tables import DIFFICULTIES, Timing
from game.solvers.swap import packed
from game.solvers.swap.search import solve
from game.testing import rig

NORMAL = DIFFICULTIES["normal"].timing


def random_board(rng, letters, tallest):
    heights = [rng.below(tallest + 1) for _ in range(COLUMNS)]
    return rows_of(
        {(x, FLOOR - y): rng.choice(letters) for x, height in enumerate(heights) for y in range(height)}
    )


def fewest_swaps(board, limit):
    """Tries everything, with none of the search's short cuts."""
    level = {packed.settled(packed.pack(board), NORMAL)}
    for made in range(limit + 1):
        if any(not packed.colored(each) for each in level):
            return made
        swaps = list(packed.bits(packed.LEFT_OF_A_PAIR)) if made < limit else []
        level = {packed.after_swap(each, swap, NORMAL) for each in level for swap in swaps}
    return None


@pytest.mark.parametrize("seed", range(40))
def test_the_packed_board_agrees_with_the_systems(seed):
    rng = Rng(seed)
    timing = {
        "hover": rng.between(1, 12),
        "flash": rng.below(6),
        "face": rng.below(3),
        "pop": rng.between(1, 4),
    }
    rows = random_board(rng, "RGBRGBYX"[: rng.between(3, 8)], 12)
    game = rig(game="swap", board=rows, timing=timing, script="settle")
    board = packed.settled(packed.pack(rows), Timing(**timing))
    assert packed.unpack(board) == game.board
    for _ in range(15):
        if game.over:
            break
        swap = rng.choice(list(packed.bits(packed.useful_swaps(board))))
        board = packed.after_swap(board, swap, Timing(**timing))
        assert packed.unpack(board) == game.press("swap", *packed.CELL_AT[swap]).play("settle").board


def test_the_short_cuts_lose_no_solution():
    rng, solvable = Rng(1), 0
    for _ in range(400):
        board = random_board(rng, "RRRGGGX", 3)
        found = solve(board, 2, NORMAL)
        assert (len(found.swaps) if found.solvable else None) == fewest_swaps(board, 2), board
        solvable += found.solvable
    assert solvable > 10


def test_timing_decides_what_matches():
    """The green that falls one row matches before the green that falls three can join it."""
    board = [".G....", ".R....", ".RG...", "RRRGG."]
    assert packed.unpack(packed.settled(packed.pack(board), NORMAL)) == [".G...."]


def test_each_shipped_puzzle_needs_exactly_its_limit(blockdrop):
    puzzles = shipped_puzzles().puzzles
    answers = blockdrop("solve", "-", stdin=[puzzle.scenario() for puzzle in puzzles]).results
    assert len({puzzle.board for puzzle in puzzles}) == 30
    for number, (puzzle, answer) in enumerate(zip(puzzles, answers, strict=True), start=1):
        assert answer["moves"] == puzzle.moves, puzzle.name
        game = rig(game="swap", mode="puzzle", puzzle=number, script="settle")
        assert game.board == list(puzzle.board)
        assert game.play(answer["script"]).won, puzzle.name


def test_no_limit_no_solution_and_no_budget():
    assert len(solve(["R..R.R"], 0, NORMAL).swaps) == 3
    assert solve(["R..R.R"], 2, NORMAL).solvable is False
    assert solve(["RRG..."], 0, NORMAL).solvable is False
    assert solve(["R..R.R"], 0, NORMAL, budget=5).solvable is None
    assert solve(["RRR..."], 1, NORMAL).swaps == ()


def test_chain_puzzles_are_solved_in_one_go():
    harder = 0
    for puzzle in shipped_puzzles().puzzles[7:20]:
        found = solve(puzzle.board, puzzle.moves, NORMAL, one_chain=True)
        plain = solve(puzzle.board, puzzle.moves, NORMAL)
        keys = {"game": "swap", "board": puzzle.board, "rules": {"one_chain": True}}
        assert rig(**keys, script=(found if found.solvable else plain).script).won == found.solvable
        harder += not found.solvable
    assert 0 < harder < 13
