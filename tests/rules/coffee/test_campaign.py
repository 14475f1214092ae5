from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import size_of
from game.rules.coffee.scenario import LEVEL_COUNT
from game.rules.coffee.shapes import layout

PUZZLES = [campaign_puzzle(number) for number in range(1, LEVEL_COUNT + 1)]
PARS = [puzzle.par for puzzle in PUZZLES]


def test_there_are_48_levels_of_8_by_8():
    assert [(puzzle.level.width, puzzle.level.height) for puzzle in PUZZLES] == [(8, 8)] * 48


def test_par_ramps_softly_from_3_or_less_to_over_40_with_breathers():
    assert PARS[0] <= 3
    assert PARS[-1] > 40
    assert all(par <= max(PARS[:at]) + 3 for at, par in enumerate(PARS) if at)
    assert all(PARS[at] < PARS[at - 1] for at in range(6, 48, 6))


def test_early_levels_are_bars_in_colours_of_their_own():
    for puzzle in PUZZLES[:12]:
        crates = puzzle.level.crates
        assert all(1 in size_of(crate.shape) for crate in crates)
        assert len({crate.color for crate in crates}) == len(crates)


def test_late_levels_have_large_shapes_and_shared_colours():
    late = [puzzle.level for puzzle in PUZZLES[30:]]
    assert sum(len(crate.shape) >= 5 for level in late for crate in level.crates) >= 2 * len(late)
    assert all(level.orders > len(level.gates) for level in late)


def test_no_level_is_a_mirror_image_or_recolouring_of_another():
    assert len({layout(puzzle.level) for puzzle in PUZZLES}) == LEVEL_COUNT
