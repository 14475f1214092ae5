"""A board packed into one integer, and what happens to it after a swap.

Each cell is four bits: 0 for empty, else its letter's place in `LETTERS` plus one. A column's cells
lie side by side from the floor up, with a spare cell on top. A *mask* has the lowest bit of each
chosen cell set, so one shift moves a whole set of panels.

Timing decides which panels match: those that fall one row land before those that fall two, and
a small group empties before a large one. So `after_swap` keeps the same clock as the systems,
skipping the ticks in which nothing happens. A property test holds the two to the same answers.
"""

from collections.abc import Iterator, Sequence

from game.rules.swap.panels import COLUMNS, FLOOR, GREY, LETTERS, ROWS, Cell, cells_of, rows_of
from game.rules.swap.tables import Timing

UP = 4
RIGHT = UP * (ROWS + 1)
CELL = 0b1111
# The mask of each cell.
BIT = {
    (column, row): 1 << (column * RIGHT + (FLOOR - row) * UP)
    for column in range(COLUMNS)
    for row in range(ROWS)
}
CELL_AT = {bit: cell for cell, bit in BIT.items()}
EVERY_CELL = sum(BIT.values())
ABOVE_FLOOR = sum(bit for (_, row), bit in BIT.items() if row < FLOOR)
LEFT_OF_A_PAIR = sum(bit for (column, _), bit in BIT.items() if column < COLUMNS - 1)
# A board filled with each colour that can match.
_FLOODS = tuple(EVERY_CELL * code for code, letter in enumerate(LETTERS, start=1) if letter != GREY)
_ALL_GREY = EVERY_CELL * (LETTERS.index(GREY) + 1)


def pack(rows: Sequence[str]) -> int:
    """The packed form of a board written top row first."""
    return sum(BIT[cell] * (LETTERS.index(letter) + 1) for cell, letter in cells_of(rows).items())


def unpack(board: int) -> list[str]:
    """The reverse of `pack`."""
    codes: dict[Cell, int] = {cell: board // bit & CELL for cell, bit in BIT.items()}
    return rows_of({cell: LETTERS[code - 1] for cell, code in codes.items() if code})


def occupied(board: int) -> int:
    """The mask of cells that are not zero."""
    board |= board >> 2
    return (board | board >> 1) & EVERY_CELL


def colored(board: int) -> int:
    """The mask of panels that can match."""
    return occupied(board) & occupied(board ^ _ALL_GREY)


def color_masks(board: int) -> list[int]:
    """One mask for each colour on the board, grey aside."""
    return [mask for flood in _FLOODS if (mask := EVERY_CELL ^ occupied(board ^ flood))]


def bits(mask: int) -> Iterator[int]:
    """The cells of a mask, one at a time."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def useful_swaps(board: int) -> int:
    """The left cells of the swaps that change the board."""
    return occupied(board ^ board >> RIGHT) & LEFT_OF_A_PAIR


def settled(board: int, timing: Timing) -> int:
    """A starting board once it is still. It may hold matches and panels in mid-air."""
    return _play_out(board, timing, matches(board, colored(board)))


def after_swap(board: int, left: int, timing: Timing) -> int:
    """A still board after swapping the cell `left` with its neighbour, once it is still again."""
    difference = (board ^ board >> RIGHT) & left * CELL
    board ^= difference | difference << RIGHT
    solid = occupied(board)
    if solid & ~(solid << UP) & ABOVE_FLOOR or matches(board, solid & occupied(board ^ _ALL_GREY)):
        return _play_out(board, timing, 0)
    return board


def matches(board: int, ready: int) -> int:
    """Those of the `ready` panels that line up."""
    across = ready & ready >> RIGHT & ~occupied(board ^ board >> RIGHT)
    across &= across >> RIGHT
    upward = ready & ready >> UP & ~occupied(board ^ board >> UP)
    upward &= upward >> UP
    if not across | upward:
        return 0
    return across | across << RIGHT | across << 2 * RIGHT | upward | upward << UP | upward << 2 * UP


def stacked_on(bases: int, panels: int) -> int:
    """Those of `panels` that stand in an unbroken pile from one of `bases`. A carry climbs each pile."""
    filled = panels * CELL
    return ((filled + (bases & panels)) ^ filled) & panels


def _play_out(board: int, timing: Timing, clearing: int) -> int:
    # Both tables map the tick at which a wait ends to the panels that are waiting.
    clears = {timing.until_pop(clearing.bit_count()): clearing} if clearing else {}
    hovers: dict[int, int] = {}
    now = falling = 0
    while True:
        emptied = clears.pop(now, 0)
        clearing ^= emptied
        board &= ~(emptied * CELL)
        solid = occupied(board)
        loose = falling | hovers.pop(now, 0)
        resting = solid & ~(loose | clearing | sum(hovers.values()))
        over_gap = ~(solid << UP) & ABOVE_FLOOR

        if lifted := stacked_on(over_gap, resting):
            hovers[now + timing.hover] = lifted
        if loose:
            for end, hovering in hovers.items():
                hovers[end] = hovering | stacked_on(hovering << UP, loose)
            dropping = stacked_on(over_gap, loose)
            moved = board & dropping * CELL
            board = board ^ moved | moved >> UP
            falling = dropping >> UP

        now += 1
        fresh = stacked_on(emptied << UP, resting)
        ready = colored(board) & ~(falling | clearing | sum(hovers.values()) & ~fresh)
        if group := matches(board, ready):
            end = now + timing.until_pop(group.bit_count())
            clears[end] = clears.get(end, 0) | group
            clearing |= group
            hovers = {end: hovering & ~group for end, hovering in hovers.items()}
        if not falling:
            if not clears and not hovers:
                return board
            now = min([*clears, *hovers])
