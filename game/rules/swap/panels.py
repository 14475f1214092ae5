"""The shape of the board, the panel colours, and what counts as a match."""

from collections.abc import Mapping, Sequence

COLUMNS = 6
ROWS = 12
# Rows count down from the top. The dimmed row that is about to rise lies under the floor.
TOP = 0
FLOOR = ROWS - 1
PREVIEW = ROWS

EMPTY = "."
# Red, yellow, green, cyan, purple, blue: also the order of the frames on a panel sheet.
COLORS = "RYGCPB"
# Orange occurs only in imported puzzles, and shock panels also in versus. Each matches its own kind.
ORANGE = "O"
SHOCK = "!"
# Swaps and falls, but never matches.
GREY = "X"
LETTERS = COLORS + ORANGE + SHOCK + GREY
# On a written board, a cell of a block of garbage.
GARBAGE = "#"

# A column and a row.
Cell = tuple[int, int]


def cells_of(rows: Sequence[str]) -> dict[Cell, str]:
    """The panels of a board written top row first and resting on the floor."""
    return {
        (column, row): letter
        for row, text in enumerate(rows, start=ROWS - len(rows))
        for column, letter in enumerate(text)
        if letter != EMPTY
    }


def rows_of(panels: Mapping[Cell, str]) -> list[str]:
    """The reverse of `cells_of`. Empty rows above the stack are left out."""
    top = min((row for _, row in panels), default=ROWS)
    return [
        "".join(panels.get((column, row), EMPTY) for column in range(COLUMNS)) for row in range(top, ROWS)
    ]


def lined_up(panels: Mapping[Cell, str]) -> list[Cell]:
    """Every cell in a line of three or more of one colour, in the order they pop: as one reads."""
    found: set[Cell] = set()
    color_at = panels.get
    for (column, row), color in panels.items():
        if color in (GREY, GARBAGE):
            continue
        if color_at((column + 1, row)) == color == color_at((column + 2, row)):
            found.update((column + step, row) for step in range(3))
        if color_at((column, row + 1)) == color == color_at((column, row + 2)):
            found.update((column, row + step) for step in range(3))
    return sorted(found, key=lambda cell: (cell[1], cell[0]))
