"""One page of a fumen: a board, perhaps a piece, and what happens on turning it."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import Annotated, Literal, cast

import msgspec

from game.engine.errors import BadInput, quote

WIDTH = 10
HEIGHT = 23
LETTERS = ".ILOZTJSX"
"""What a cell can hold, in the order that the format numbers it."""
EMPTY_ROW = "." * WIDTH

Kind = Literal["I", "L", "O", "Z", "T", "J", "S"]

# Each piece as it spawns, round the cell that it turns on. y grows upwards.
_ARMS = {
    "I": ((-1, 0), (1, 0), (2, 0)),
    "L": ((-1, 0), (1, 0), (1, 1)),
    "O": ((1, 0), (0, 1), (1, 1)),
    "Z": ((1, 0), (0, 1), (-1, 1)),
    "T": ((-1, 0), (1, 0), (0, 1)),
    "J": ((-1, 0), (1, 0), (-1, 1)),
    "S": ((-1, 0), (0, 1), (1, 1)),
}


class Placed(msgspec.Struct, frozen=True):
    """A piece on a page. `x` and `y` are the cell that it turns on, from the bottom left; `turns` is clockwise."""

    kind: Kind
    x: int
    y: int
    turns: Annotated[int, msgspec.Meta(ge=0, le=3)] = 0

    @classmethod
    def covering(cls, kind: str, cells: Iterable[tuple[int, int]], turns: int = 0) -> "Placed | None":
        """The piece of that letter and rotation on exactly these cells, if the format has one."""
        wanted = set(cells)
        if kind not in _ARMS or not all(0 <= x < WIDTH and 0 <= y < HEIGHT for x, y in wanted):
            return None
        tries = (cls(cast(Kind, kind), x, y, turns) for x, y in sorted(wanted))
        return next((placed for placed in tries if set(placed.cells()) == wanted), None)

    def cells(self) -> list[tuple[int, int]]:
        """The `(x, y)` of its four blocks."""
        arms = list(_ARMS[self.kind])
        for _ in range(self.turns):
            arms = [(y, -x) for x, y in arms]
        return [(self.x + x, self.y + y) for x, y in [(0, 0), *arms]]


class Page(msgspec.Struct, frozen=True, omit_defaults=True):
    """`board` is top first, without the empty rows above it, and before the piece locks.

    Turning a page with `lock` locks its piece and clears full rows. Then `rise` pushes the `garbage` row in from
    below, and `mirror` flips the board.
    """

    board: tuple[str, ...] = ()
    comment: str = ""
    piece: Placed | None = None
    garbage: str = EMPTY_ROW
    lock: bool = True
    rise: bool = False
    mirror: bool = False

    def turned(self) -> tuple[tuple[str, ...], str]:
        """The board and the garbage row that the next page starts from."""
        if not self.lock:
            return self.board, self.garbage
        rows, garbage = padded(self.board, HEIGHT), self.garbage
        for x, y in self.piece.cells() if self.piece else ():
            if self.piece and 0 <= x < WIDTH and 0 <= y < HEIGHT:
                rows[-1 - y] = rows[-1 - y][:x] + self.piece.kind + rows[-1 - y][x + 1 :]
        rows = [row for row in rows if "." in row]
        if self.rise:
            rows, garbage = [*rows, garbage][-HEIGHT:], EMPTY_ROW
        return trimmed(row[::-1] if self.mirror else row for row in rows), garbage


def padded(board: Iterable[str], height: int) -> list[str]:
    """A board's lowest rows, with empty ones above to make up the height."""
    return ([EMPTY_ROW] * height + list(board))[-height:]


def trimmed(rows: Iterable[str]) -> tuple[str, ...]:
    """A board without the empty rows above it."""
    return tuple(dropwhile(EMPTY_ROW.__eq__, rows))


def checked(page: Page) -> Page:
    """A page that someone wrote, in the format's own letters, or `BadInput` if the format cannot hold it."""
    board = trimmed(_checked_row(row, f"board[{index}]") for index, row in enumerate(page.board))
    if len(board) > HEIGHT:
        raise BadInput(f"has {len(board)} rows, but a fumen holds {HEIGHT}", place="board")
    if page.piece and not all(0 <= x < WIDTH and 0 <= y < HEIGHT for x, y in page.piece.cells()):
        raise BadInput("lies outside the board", place="piece")
    return msgspec.structs.replace(page, board=board, garbage=_checked_row(page.garbage, "garbage"))


def _checked_row(text: str, place: str) -> str:
    row = text.strip().upper().replace("_", ".")
    if strays := row.translate(dict.fromkeys(map(ord, LETTERS))):
        raise BadInput(f"{quote(strays[0])} is not one of {LETTERS}", place=place)
    if len(row) != WIDTH:
        raise BadInput(f"has {len(row)} cells, but a fumen is {WIDTH} wide", place=place)
    return row
