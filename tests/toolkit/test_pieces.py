import pickle

import pytest

from game.toolkit import (
    BlockBoard,
    FallingBlockPiece,
    FallingBlockPieceSpec,
    block_cells_from_strings,
    piece_fits,
)

T = FallingBlockPieceSpec.from_strings("T", ".#.", "###", "...")


def test_cells_are_drawn_as_text():
    assert block_cells_from_strings(".#", "# ") == block_cells_from_strings([".X", "X_"]) == ((1, 0), (0, 1))


def test_a_drawing_turns_clockwise_in_its_box():
    assert set(T.cells(1)) == set(block_cells_from_strings(".#.", ".##", ".#."))


def test_equal_poses_are_equal_however_they_were_reached():
    piece = FallingBlockPiece(T, (3, 0))
    same = [piece.rotated(4), piece.rotated(1).rotated(-1), piece.translated(2, 1).translated(-2, -1)]
    same += [FallingBlockPiece(T, (3, 0), -4), pickle.loads(pickle.dumps(piece))]
    assert {piece, *same} == {piece}
    assert piece.rotated() != piece


def test_a_pose_gives_board_cells():
    piece = FallingBlockPiece(T).translated(dcol=2, drow=5)
    assert piece.spec_id == "T"
    assert piece.cells() == ((3, 5), (2, 6), (3, 6), (4, 6))


@pytest.mark.parametrize(
    ("origin", "fits"), [((0, 0), True), ((-1, 0), False), ((2, 0), False), ((0, 2), False), ((1, 1), False)]
)
def test_walls_floor_and_cells_stop_a_piece(origin, fits):
    board = BlockBoard(4, 3)
    board.set((3, 2), 0)
    assert piece_fits(board, FallingBlockPiece(T, origin)) is fits


def test_rows_above_the_board_are_allowed_on_request_but_walls_still_count():
    board = BlockBoard(4, 3)
    assert not piece_fits(board, FallingBlockPiece(T, (0, -1)))
    assert piece_fits(board, FallingBlockPiece(T, (0, -1)), allow_rows_above_board=True)
    assert not piece_fits(board, FallingBlockPiece(T, (-1, -5)), allow_rows_above_board=True)


def test_any_polyomino_with_any_number_of_states():
    domino = FallingBlockPieceSpec("D", [[(0, 0), (1, 0)], [(0, 0), (0, 1)]])
    assert FallingBlockPiece(domino).rotated(2) == FallingBlockPiece(domino)
    with pytest.raises(ValueError, match="at least one cell"):
        FallingBlockPieceSpec.from_strings("E", "..")
