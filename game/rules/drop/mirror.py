"""Which piece each becomes in a mirror."""

from collections.abc import Iterable

from game.rules.drop.pieces import PieceSet
from game.toolkit.board import Cell


def mirror_table(pieces: PieceSet) -> dict[int, str]:
    """For `str.translate`. A piece that is its own image, or whose image is not in the set, stays as it is."""
    outlines = {kind: {_at_origin(cells) for cells in spec.rotations} for kind, spec in pieces.specs.items()}
    table = {}
    for kind, spec in pieces.specs.items():
        image = _at_origin((-col, row) for col, row in spec.cells())
        table[ord(kind)] = next((each for each in (kind, *outlines) if image in outlines[each]), kind)
    return table


def _at_origin(cells: Iterable[Cell]) -> frozenset[Cell]:
    cols, rows = zip(*cells, strict=True)
    return frozenset((col - min(cols), row - min(rows)) for col, row in zip(cols, rows, strict=True))
