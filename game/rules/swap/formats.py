"""What the Panel Pals file formats share: the version field and the written board."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.engine.errors import BadInput, quote
from game.rules.swap.panels import COLUMNS, EMPTY, LETTERS, ROWS

MAX_MOVES = 999

Version = Annotated[int, Meta(ge=1, le=1)]
# A swap limit. 0 means none.
Moves = Annotated[int, Meta(ge=0, le=MAX_MOVES)]


def checked_board(rows: Sequence[str]) -> tuple[str, ...]:
    """The rows in capitals and without spaces, or `BadInput` naming the row at fault."""
    if len(rows) > ROWS:
        raise BadInput(f"has {len(rows)} rows; the most is {ROWS}", place="board")
    tidy = tuple("".join(row.split()).upper() for row in rows)
    for index, row in enumerate(tidy):
        if len(row) != COLUMNS:
            raise BadInput(f"{quote(row)} has {len(row)} cells, not {COLUMNS}", place=f"board[{index}]")
        for letter in row:
            if letter not in LETTERS + EMPTY:
                cause = f"unknown panel {quote(letter)}; use R Y G C P B, X for grey or {EMPTY} for a gap"
                raise BadInput(cause, place=f"board[{index}]")
    return tidy
