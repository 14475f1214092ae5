"""The simplified game of the research literature, played by a published controller.

Pieces are uniform, there is no preview, and each drops straight down. The published scores make it an outside
check on our boards and shapes.
"""

from operator import mul
from typing import NamedTuple

from game.engine.rng import Rng
from game.solvers.drop.bitboard import Grid
from game.solvers.drop.ruleset import Ruleset, fitting


class Features(NamedTuple):
    """The eight features of Thiery and Scherrer's controller, or their weights."""

    landing_height: float
    eroded_cells: float
    row_transitions: float
    column_transitions: float
    holes: float
    wells: float
    hole_depth: float
    rows_with_holes: float


BCTS = Features(-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04)


def features(grid: Grid, rows: int, board: int, cells: int) -> tuple[int, tuple[float, ...]]:
    """The board after locking `cells` in a field this many rows tall, and the `Features` of that move."""
    stride = grid.stride
    board |= cells
    landing = (((cells & -cells).bit_length() - 1) // stride + (cells.bit_length() - 1) // stride) / 2
    eroded = 0
    if full := board + grid.first_column & grid.rim:
        eroded = full.bit_count() * (cells & full - (full >> grid.width)).bit_count()
        board, _ = grid.clear(board)
    cut = (1 << rows * stride) - 1
    inside = grid.everywhere & cut
    framed = board | grid.walls & cut
    space = inside ^ inside & board
    holes = grid.skyline(board) ^ board

    wells = 0
    below = space & (framed << 1 | 1) & framed >> 1
    while below:
        wells += below.bit_count()
        below = below >> stride & space
    above = holes
    for step in (1, 2, 4, 8, 16):
        above |= above << step * stride & cut
    return board, (
        landing,
        eroded,
        ((framed ^ (framed << 1 | 1)) & cut).bit_count(),
        (board ^ (board << stride | grid.row)).bit_count(),
        holes.bit_count(),
        wells,
        (above & board).bit_count(),
        (holes + inside & grid.rim).bit_count(),
    )


def lines_cleared(rules: Ruleset, weights: Features, seed: int) -> int:
    """Plays one game to its end."""
    grid, rows = rules.grid, rules.rows
    rng = Rng(seed, "pieces")
    pieces = [
        list({shape.cells: shape for shape in piece.shapes}.values()) for piece in rules.pieces.values()
    ]
    window = (1 << (rows + 1) * grid.stride) - 1
    board = cells_placed = 0
    while True:
        best, best_score = None, 0.0
        sky = grid.skyline(board)
        for shape in rng.choice(pieces):
            [fit] = fitting([shape], sky, window)
            places = fit & ~(fit << grid.stride)
            while places:
                place = places & -places
                places ^= place
                after, found = features(grid, rows, board, shape.cells * place)
                score = sum(map(mul, weights, found))
                if after <= rules.visible and (best is None or score > best_score):
                    best, best_score = after, score
        if best is None:
            return (cells_placed - board.bit_count()) // grid.width
        board = best
        cells_placed += shape.cells.bit_count()
