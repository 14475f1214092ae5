"""Parts for any falling-block game: a board, pieces, a bag and row clearing.

The toolkit holds no ruleset. Columns count from the left and rows from the top, both from 0.
"""

from game.toolkit.bag import BagRandomizer
from game.toolkit.board import BlockBoard, GridCoord
from game.toolkit.pieces import FallingBlockPiece, FallingBlockPieceSpec, block_cells_from_strings, piece_fits
from game.toolkit.row_clear import BoardRowClearBinding, BoardRowClearSystem

__all__ = [
    "BagRandomizer",
    "BlockBoard",
    "BoardRowClearBinding",
    "BoardRowClearSystem",
    "FallingBlockPiece",
    "FallingBlockPieceSpec",
    "GridCoord",
    "block_cells_from_strings",
    "piece_fits",
]
