"""What the Panel Pals file formats share: the version field, the written board, and garbage."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.errors import BadInput, quote
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLUMNS, EMPTY, FLOOR, GARBAGE, LETTERS, ROWS, TOP, Cell, cells_of

MAX_MOVES = 999
# How far above the board a block may start.
SKY_ROWS = 100
MOST_BLOCKS = 200
MOST_LETTERS = 6000

Version = Annotated[int, Meta(ge=1, le=1)]
# A swap limit. 0 means none.
Moves = Annotated[int, Meta(ge=0, le=MAX_MOVES)]
# Panels in the order that they are dealt: one text, or a text for each row.
Letters = Annotated[str, Meta(max_length=MOST_LETTERS)] | tuple[str, ...]
# Ticks of stop time or of shaking to start with.
Allowance = Annotated[int, Meta(ge=0, le=36_000)]
Width = Annotated[int, Meta(ge=1, le=COLUMNS)]
Height = Annotated[int, Meta(ge=1, le=SKY_ROWS + ROWS)]

_PANELS = "R Y G C P B, X for grey, ! for shock"


class Block(Struct, frozen=True, omit_defaults=True):
    """A block of garbage that a game starts with, placed by its top left cell. Above the board, rows are negative."""

    column: Annotated[int, Meta(ge=0, lt=COLUMNS)]
    row: Annotated[int, Meta(ge=-SKY_ROWS, le=FLOOR)]
    width: Width
    height: Height = 1
    shock: bool = False


class Waiting(Struct, frozen=True, omit_defaults=True):
    """A block that a game starts with in its queue."""

    width: Width
    height: Height = 1
    shock: bool = False


def checked_board(rows: Sequence[str]) -> tuple[str, ...]:
    """The rows in capitals, without spaces and with `.` for `_`, or `BadInput` naming the row at fault."""
    if len(rows) > ROWS:
        raise BadInput(f"has {len(rows)} rows; the most is {ROWS}", place="board")
    tidy = tuple(_tidy(row).replace("_", EMPTY) for row in rows)
    for index, row in enumerate(tidy):
        if len(row) != COLUMNS:
            raise BadInput(f"{quote(row)} has {len(row)} cells, not {COLUMNS}", place=f"board[{index}]")
        for letter in row:
            if letter not in LETTERS + EMPTY + GARBAGE:
                cause = f"unknown panel {quote(letter)}; use {_PANELS}, {GARBAGE} for garbage or {EMPTY} for a gap"
                raise BadInput(cause, place=f"board[{index}]")
    return tidy


def checked_letters(given: Letters, key: str) -> str:
    """Panels to deal as one text in capitals, or `BadInput` naming the letter at fault."""
    letters = _tidy("".join(given))
    if len(letters) > MOST_LETTERS:
        raise BadInput(f"has more than the limit of {MOST_LETTERS:,} letters", place=key)
    for number, letter in enumerate(letters, 1):
        if letter not in LETTERS:
            raise BadInput(f"unknown panel {quote(letter)}; use {_PANELS}", place=f"{key}, letter {number}")
    return letters


def check_garbage(board: Sequence[str], blocks: Sequence[Block]) -> None:
    """Refuses blocks that leave the board or overlap, and any disagreement with a checked board's `#` cells."""
    marked = {cell for cell, letter in cells_of(board).items() if letter == GARBAGE}
    covered: dict[Cell, int] = {}
    for index, block in enumerate(blocks):
        place = f"garbage[{index}]"
        if block.column + block.width > COLUMNS:
            cause = f"is {block.width} wide from column {block.column}, but the last column is {COLUMNS - 1}"
            raise BadInput(cause, place=place)
        if block.row + block.height > ROWS:
            raise BadInput(
                f"is {block.height} high from row {block.row}, but the last row is {FLOOR}", place=place
            )
        for cell in cells_in(block):
            where = f"column {cell[0]}, row {cell[1]}"
            if covered.setdefault(cell, index) != index:
                raise BadInput(f"overlaps garbage[{covered[cell]}] at {where}", place=place)
            if cell[1] >= TOP and cell not in marked:
                cause = f"covers {where}, which is not {GARBAGE} in 'board'; row {FLOOR} is the board's last"
                raise BadInput(cause, place=place)
    for column, row in sorted(marked - covered.keys(), key=lambda cell: cell[::-1]):
        cause = f"no block covers the {GARBAGE} of board[{row - ROWS + len(board)}], at column {column}, row {row}"
        raise BadInput(cause, place="garbage")


def _tidy(text: str) -> str:
    return "".join(text.split()).upper()
