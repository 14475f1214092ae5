"""solution-finder's field files: a line with the height, then rows of `X` and `_`."""

import re
from typing import NamedTuple

from game.engine.errors import BadInput, quote
from game.rules.drop.pieces import EMPTY, GARBAGE, TETROMINOES

WIDTH, TALLEST = 10, 20
MARKS = {"_": EMPTY, EMPTY: EMPTY, GARBAGE: GARBAGE} | {kind: kind for kind in TETROMINOES.kinds}
_COMMENT = re.compile(r"#.*|//.*|\x1a")


class Field(NamedTuple):
    """The rows, top first, and how many a perfect clear may take."""

    board: list[str]
    height: int


def is_field(text: str) -> bool:
    """Whether the text starts as a field does, or as one that lacks its height."""
    return any(re.fullmatch(r"[-+]?[0-9]+|[Xx_.]+", line) for _, line in _lines(text)[:1])


def read_field(text: str) -> Field:
    """Comments, blank lines, spaces and case do not matter. Raises `BadInput`."""
    (first, heading), *rows = _lines(text)
    if not re.fullmatch(r"0*[0-9]{1,2}", heading) or not 1 <= int(heading[-2:]) <= TALLEST:
        cause = f"a field starts with its height, from 1 to {TALLEST}, not {quote(heading)}"
        raise BadInput(cause, place=f"line {first}")
    board, height = list[str](), int(heading[-2:])
    for number, row in rows:
        if stray := next((mark for mark in row if mark.upper() not in MARKS), None):
            raise BadInput(f"{quote(stray)} is not X, _ or a piece's letter", place=f"line {number}")
        if len(row) != WIDTH:
            raise BadInput(f"has {len(row)} cells, but a field is {WIDTH} wide", place=f"line {number}")
        cells = "".join(MARKS[mark] for mark in row.upper())
        board += [cells] * bool(board or cells.strip(EMPTY))
    if len(board) > height:
        raise BadInput(f"the height is {height}, but the stack has {len(board)} rows", place=f"line {first}")
    return Field(board, height)


def _lines(text: str) -> list[tuple[int, str]]:
    bare = ("".join(_COMMENT.sub("", line).split()) for line in text.splitlines())
    return [(number, line) for number, line in enumerate(bare, 1) if line]
