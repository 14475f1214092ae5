"""Piece sets: shapes and their colours."""

from collections.abc import Mapping, Sequence

from game.toolkit import FallingBlockPieceSpec

GARBAGE = "X"
EMPTY = "."


class PieceSet:
    """The pieces of a mode, each named by one character and drawn as text in the box that it turns in.

    `colors` are `#rrggbb`; a piece without one gets a colour from the view.
    """

    def __init__(self, shapes: Mapping[str, Sequence[str]], colors: Mapping[str, str] | None = None) -> None:
        if not shapes:
            raise ValueError("a piece set needs at least one piece")
        for kind, rows in shapes.items():
            if len(kind) != 1 or not kind.isalnum() or kind == GARBAGE:
                raise ValueError(f"piece {kind!r} must be named by one letter or digit other than {GARBAGE}")
            if isinstance(rows, str):
                raise ValueError(f"piece {kind!r} must be drawn as a list of rows")
        self.specs = {kind: FallingBlockPieceSpec.from_strings(kind, *rows) for kind, rows in shapes.items()}
        self.kinds = tuple(shapes)
        self.colors = dict(colors or {})


def box_size(spec: FallingBlockPieceSpec) -> int:
    """The side of the square that a piece turns in, if its origin is that square's top left."""
    cols = [col for cells in spec.rotations for col, _ in cells]
    return min(cols) + max(cols) + 1


def kinds_named(letters: str, kinds: Sequence[str]) -> list[str]:
    """The kinds that typed letters stand for, in either case. Other characters are passed over."""
    either_case = (letter if letter in kinds else letter.swapcase() for letter in letters)
    return [letter for letter in either_case if letter in kinds]


TETROMINOES = PieceSet(
    {
        "I": ["....", "####", "....", "...."],
        "O": ["##", "##"],
        "T": [".#.", "###", "..."],
        "S": [".##", "##.", "..."],
        "Z": ["##.", ".##", "..."],
        "J": ["#..", "###", "..."],
        "L": ["..#", "###", "..."],
    },
    colors={
        "I": "#3ddcf0",
        "O": "#f7d842",
        "T": "#b068f5",
        "S": "#52dc78",
        "Z": "#ff6470",
        "J": "#4c7dff",
        "L": "#ff9d3c",
    },
)
