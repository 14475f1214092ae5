"""Piece sets: shapes, where they enter, and their colours."""

import copy
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from game.engine.errors import quote, unknown
from game.engine.rng import Rng
from game.toolkit import FallingBlockPieceSpec, block_cells_from_strings
from game.toolkit.board import Cell

GARBAGE = "X"
EMPTY = "."
STATE_COUNTS = (1, 2, 4)
USUAL_WIDTH = 10

Drawing = Sequence[str]


class PieceSet:
    """The pieces of a mode, each named by one character and drawn as rows of text.

    A piece with one drawing turns in the square box round it. One with a list of drawings steps through them
    clockwise. `colors` are `#rrggbb`; a piece without one gets a colour from the view. `spawn` is the `(col, row)`
    at which the top left of a drawing enters, for every piece or by letter; otherwise the mode centres it.
    """

    def __init__(
        self,
        shapes: Mapping[str, Drawing | Sequence[Drawing]],
        colors: Mapping[str, str] | None = None,
        *,
        spawn: Cell | Mapping[str, Cell] | None = None,
    ) -> None:
        if not shapes:
            raise ValueError("a piece set needs at least one piece")
        self.specs = {kind: _spec(kind, drawn) for kind, drawn in shapes.items()}
        self.kinds = tuple(shapes)
        self.colors = dict(colors or {})
        self.spawn = {} if spawn is None else _spawn_places(spawn, self.kinds)


def _spec(kind: str, drawn: Any) -> FallingBlockPieceSpec:
    if len(kind) != 1 or not kind.isalnum() or kind == GARBAGE:
        raise ValueError(f"piece {kind!r} must be named by one letter or digit other than {GARBAGE}")
    if isinstance(drawn, str | Mapping):
        raise ValueError(f"piece {kind!r} must be drawn as a list of rows, or as a list of such drawings")
    parts = list(drawn)
    if all(isinstance(row, str) for row in parts):
        return FallingBlockPieceSpec.from_strings(kind, *_rows(kind, parts))
    if any(isinstance(part, str) for part in parts):
        raise ValueError(
            f"piece {kind!r} mixes rows and drawings; put each state's rows in a list of their own"
        )
    drawings = [_rows(kind, part) for part in parts]
    if len(drawings) > 1 and all(len(row) == 1 for rows in drawings for row in rows):
        raise ValueError(f"piece {kind!r} is drawn cell by cell; write each row as one string, such as '.#.'")
    if len(drawings) not in STATE_COUNTS:
        raise ValueError(
            f"piece {kind!r} has {len(drawings)} drawings; give one for each of 1, 2 or 4 states"
        )
    states = tuple(map(block_cells_from_strings, drawings))
    if len({*map(len, states)}) > 1:
        sizes = ", ".join(str(len(cells)) for cells in states)
        raise ValueError(
            f"the drawings of piece {kind!r} have {sizes} cells; each state needs the same number"
        )
    return FallingBlockPieceSpec(kind, states)


def _rows(kind: str, drawing: Any) -> list[str]:
    if not isinstance(drawing, Sequence) or not all(isinstance(row, str) for row in drawing):
        raise ValueError(f"piece {kind!r} must be drawn in rows of text, such as ['.#.', '###', '...']")
    for row in drawing:
        marks = set(row) - {*". _"}
        if "\n" in marks or ("/" in marks and len(marks) > 1):
            rows = row.replace("/", " ").split()
            raise ValueError(f"piece {kind!r} has several rows in one string; write that drawing as {rows}")
    return list(drawing)


def _spawn_places(spawn: Cell | Mapping[str, Cell], kinds: Sequence[str]) -> dict[str, Cell]:
    places = dict(spawn) if isinstance(spawn, Mapping) else dict.fromkeys(kinds, spawn)
    for kind, place in places.items():
        if kind not in kinds:
            raise ValueError(f"spawn names an {unknown('piece', kind, kinds)}")
        if not is_pair(place):
            raise ValueError(f"piece {kind!r} must spawn at a (col, row) such as (3, -1), not {quote(place)}")
    return {kind: (col, row) for kind, (col, row) in places.items()}


def is_pair(value: object) -> bool:
    """Whether a value is two whole numbers, as a cell or an offset is."""
    return isinstance(value, tuple | list) and len(value) == 2 and type(value[0]) is type(value[1]) is int


def box_size(spec: FallingBlockPieceSpec) -> int:
    """The side of the square that a piece turns in, if its origin is that square's top left."""
    cols = [col for cells in spec.rotations for col, _ in cells]
    return min(cols) + max(cols) + 1


def garbage_row(width: int, hole: int) -> str:
    """A row that is full but for one column."""
    return (GARBAGE * hole + EMPTY).ljust(width, GARBAGE)


def next_hole(rng: Rng, width: int, last: int | None, messiness: int) -> int:
    """The column of a garbage row's hole, which moves in `messiness` rows out of a hundred."""
    if last is not None and messiness < 100 and not rng.chance(messiness, 100):
        return last
    return rng.choice([col for col in range(width) if col != last])


@lru_cache(maxsize=64)
def in_place_of_tetrominoes(drawn: PieceSet, width: int) -> PieceSet:
    """A rotation system's own pieces, in the usual colours unless they have any, moved to the middle of a well."""
    pieces, shift = copy.copy(drawn), (width - USUAL_WIDTH) // 2
    pieces.colors = TETROMINOES.colors | drawn.colors
    pieces.spawn = {kind: (col + shift, row) for kind, (col, row) in drawn.spawn.items()}
    return pieces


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
