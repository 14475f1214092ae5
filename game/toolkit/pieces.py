"""Piece shapes, and a piece's pose on a board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.toolkit.board import BlockBoard, Cell, GridCoord

EMPTY_MARKS = ". _"

# Poses are made on every move, and this is several times quicker than a named tuple's own constructor.
_make = tuple.__new__


def block_cells_from_strings(*rows: str | Iterable[str]) -> tuple[GridCoord, ...]:
    """The cells drawn in rows of text, given one by one or as a list. `.`, `_` and space are empty."""
    lines = [line for row in rows for line in ([row] if isinstance(row, str) else row)]
    return tuple(
        GridCoord(col, row)
        for row, line in enumerate(lines)
        for col, mark in enumerate(line)
        if mark not in EMPTY_MARKS
    )


@dataclass(frozen=True, slots=True)
class FallingBlockPieceSpec:
    """One kind of piece: its name and its cells in each rotation state, in clockwise order."""

    name: str
    rotations: tuple[tuple[GridCoord, ...], ...]

    def __post_init__(self) -> None:
        rotations = tuple(tuple(GridCoord(*cell) for cell in cells) for cells in self.rotations)
        if not rotations or not all(rotations):
            raise ValueError(f"piece {self.name!r} needs at least one rotation, each with at least one cell")
        object.__setattr__(self, "rotations", rotations)

    @classmethod
    def from_strings(cls, name: str, *rows: str) -> "FallingBlockPieceSpec":
        """A piece drawn as text, with four states made by turning it in the square box round the drawing."""
        if not all(isinstance(row, str) for row in rows):
            if len(rows) > 1:
                raise TypeError(
                    f"piece {name!r}: from_strings takes the rows of one drawing. For a drawing of each state, "
                    "write FallingBlockPieceSpec(name, [block_cells_from_strings(each) for each in drawings])"
                )
            rows = tuple(rows[0])
        last = max(len(rows), *map(len, rows)) - 1 if rows else 0
        rotations = [block_cells_from_strings(*rows)]
        for _ in range(3):
            turned = (GridCoord(last - row, col) for col, row in rotations[-1])
            rotations.append(tuple(sorted(turned, key=lambda cell: (cell.row, cell.col))))
        return cls(name, tuple(rotations))

    def cells(self, rotation: int = 0) -> tuple[GridCoord, ...]:
        """The cells of a rotation state, counted from the piece's origin."""
        return self.rotations[rotation % len(self.rotations)]


class _Pose(NamedTuple):
    spec: FallingBlockPieceSpec
    origin: GridCoord
    rotation: int


class FallingBlockPiece(_Pose):
    """An immutable pose: a kind of piece, where its origin is, and its rotation state."""

    __slots__ = ()

    def __new__(
        cls, spec: FallingBlockPieceSpec, origin: Cell = (0, 0), rotation: int = 0
    ) -> "FallingBlockPiece":
        # Wrapping the rotation makes a piece that has turned full circle equal to one that has not.
        return _make(cls, (spec, GridCoord(*origin), rotation % len(spec.rotations)))

    @property
    def spec_id(self) -> str:
        """The name of the kind of piece."""
        return self.spec.name

    def translated(self, dcol: int = 0, drow: int = 0) -> "FallingBlockPiece":
        """A copy that many columns to the right and rows down."""
        spec, (col, row), rotation = self
        return _make(FallingBlockPiece, (spec, _make(GridCoord, (col + dcol, row + drow)), rotation))

    def rotated(self, turns: int = 1) -> "FallingBlockPiece":
        """A copy turned clockwise that many times, or anticlockwise for a negative number."""
        spec, origin, rotation = self
        return _make(FallingBlockPiece, (spec, origin, (rotation + turns) % len(spec.rotations)))

    def cells(self) -> tuple[GridCoord, ...]:
        """The board cells that the piece covers."""
        spec, (left, top), rotation = self
        return tuple([_make(GridCoord, (left + col, top + row)) for col, row in spec.rotations[rotation]])


def piece_fits(
    board: BlockBoard[Any], piece: FallingBlockPiece, *, allow_rows_above_board: bool = False
) -> bool:
    """Whether a piece is clear of the walls, the floor and every filled cell."""
    spec, origin, rotation = piece
    return board.can_place(spec.rotations[rotation], origin, allow_rows_above_board=allow_rows_above_board)
