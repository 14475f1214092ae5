import pytest

from game.engine.rng import Rng
from game.rules.swap.panels import COLORS, FLOOR, cells_of, lined_up
from game.rules.swap.rows import new_row, starting_stack
from game.rules.swap.tables import panels_to_leave, ticks_per_row


@pytest.mark.parametrize("colors", [3, 5, 6])
def test_new_rows_never_match_among_themselves(colors):
    rng = Rng(colors)
    rows = [new_row(rng, colors)]
    while len(rows) < 2000:
        rows.append(new_row(rng, colors, rows[-1]))
    assert lined_up(cells_of(rows)) == []
    assert set("".join(rows)) == set(COLORS[:colors])


def test_the_starting_stack_has_thirty_grounded_panels_and_no_match():
    for seed in range(200):
        panels = cells_of(starting_stack(Rng(seed), 5))
        assert (len(panels), lined_up(panels)) == (30, [])
        assert all(row == FLOOR or (column, row + 1) in panels for column, row in panels)


def test_the_speed_tables():
    assert [ticks_per_row(speed) for speed in (1, 2, 20, 50, 99)] == [942, 983, 256, 47, 47]
    assert [panels_to_leave(speed) for speed in (1, 17, 21, 40, 41, 98)] == [9, 21, 36, 39, 45, 45]
