import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.toolkit import BlockBoard, GridCoord, block_cells_from_strings


def board_of(*rows, hidden_rows=0):
    board = BlockBoard(len(rows[0]), len(rows), hidden_rows)
    for col, row in block_cells_from_strings(*rows):
        board.set((col, row), rows[row][col])
    return board


def drawn(board):
    return ["".join(value or "." for value in board.row_values(row)) for row in range(board.rows)]


@pytest.mark.parametrize("value", [0, False, "", ()])
def test_only_none_is_empty(value):
    board = BlockBoard(1, 1)
    board.set(GridCoord(0, 0), value)
    assert board.filled_rows() == (0,)
    assert board.row_is_filled(0)
    assert list(board.occupied_cells()) == [((0, 0), value)]
    assert not board.can_place([(0, 0)])
    board.clear((0, 0))
    assert board.is_empty()


@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, -1), (0, 2)])
def test_a_cell_outside_never_wraps_round(cell):
    with pytest.raises(IndexError, match="outside the 3x2 board"):
        BlockBoard(3, 2).set(cell, "A")


@pytest.mark.parametrize(("cells", "cause"), [([(1, 0), (1, -1)], "outside"), ([(1, 0), (0, 1)], "taken")])
def test_stamping_is_all_or_nothing(cells, cause):
    board = board_of("..", "A.")
    with pytest.raises(ValueError, match=cause):
        board.stamp(cells, "B")
    assert drawn(board) == ["..", "A."]


def test_collapsing_rows_that_are_apart():
    board = board_of("A..", "BBB", ".C.", "DDD", "..E")
    assert board.collapse_rows(board.filled_rows()) == {1: ("B",) * 3, 3: ("D",) * 3}
    assert drawn(board) == ["...", "...", "A..", ".C.", "..E"]


def test_hidden_rows_hold_cells_and_fall_into_view():
    board = board_of("AA", hidden_rows=2)
    board.set((1, -1), "B")
    board.collapse_rows([0])
    assert drawn(board) == [".B"]
    assert board.row_masks() == (0, 0, 0b10)


def test_pushing_up_returns_what_leaves_by_the_top():
    board = board_of("A.", ".B")
    assert board.push_up() == ("A", None)
    assert drawn(board) == [".B", ".."]


@pytest.mark.parametrize("size", [(0, 5), (5, 0), (5, 5, -1)])
def test_a_board_needs_a_size(size):
    with pytest.raises(ValueError, match="cannot have"):
        BlockBoard(*size)


@given(
    filled=st.sets(st.tuples(st.integers(0, 3), st.integers(-1, 5))),
    shape=st.sets(st.tuples(st.integers(0, 3), st.integers(-6, 3)), min_size=1, max_size=4),
    removed=st.sets(st.integers(-1, 5), max_size=3),
    pushes=st.integers(0, 2),
)
def test_drop_distance_agrees_with_falling_a_row_at_a_time(filled, shape, removed, pushes):
    board = BlockBoard(4, 6, hidden_rows=1)
    board.stamp(filled, 0)
    board.collapse_rows(removed)
    for _ in range(pushes):
        board.push_up()
    for cell in filter(board.in_bounds, shape):
        board.clear(cell)
    rows = 0
    while board.can_place(shape, (0, rows + 1), allow_rows_above_board=True):
        rows += 1
    assert board.drop_distance(shape) == rows
