"""A whole board as one Python integer, so that a shift or an `&` works on every cell at once.

Cell (x, y) is bit `y * stride + x`, with y growing up from the floor. Each row ends in at least one spare
bit, the rim: a sideways shift falls into it, and adding 1 to a full row carries into it.
"""

from collections.abc import Iterable, Iterator, Sequence

Cell = tuple[int, int]

EMPTY_MARKS = "._"


class Grid:
    """The masks that give a board integer its shape."""

    def __init__(self, width: int, height: int, rim: int = 1) -> None:
        self.width = width
        self.height = height
        self.stride = width + rim
        self.row = (1 << width) - 1
        self.first_column = ((1 << self.stride * height) - 1) // ((1 << self.stride) - 1)
        self.everywhere = self.first_column * self.row
        self.rim = self.first_column << width
        self.walls = ((1 << self.stride * height) - 1) ^ self.everywhere

    def below(self, y: int) -> int:
        """Every cell of the rows under row `y`."""
        return self.everywhere & ((1 << self.stride * max(y, 0)) - 1)

    def top(self, board: int) -> int:
        """The height of the stack in rows."""
        return -(-board.bit_length() // self.stride)

    def skyline(self, board: int) -> int:
        """The board with every hole filled in."""
        step = self.stride
        while lower := board >> step:
            board |= lower
            step *= 2
        return board

    def clear(self, board: int) -> tuple[int, int]:
        """Removes full rows. Returns the new board and the number removed."""
        full = (board + self.first_column) & self.rim
        lines = 0
        while full:
            start = full.bit_length() - 1 - self.width
            under = (1 << start) - 1
            board = (board >> (start + self.stride) << start) | (board & under)
            full &= under
            lines += 1
        return board, lines

    def raised(self, board: int, rows: int, hole: int) -> int:
        """The board pushed up by garbage rows that are full but for column `hole`."""
        return board << rows * self.stride | self.below(rows) & ~(self.first_column << hole)

    def mask(self, cells: Iterable[Cell]) -> int:
        """The board that has just these cells."""
        return sum(1 << y * self.stride + x for x, y in set(cells))

    def cells(self, board: int) -> Iterator[Cell]:
        """The filled cells, bottom row first."""
        while board:
            y, x = divmod((board & -board).bit_length() - 1, self.stride)
            yield x, y
            board &= board - 1

    def parse(self, rows: Sequence[str]) -> int:
        """Reads rows of text, top first, that rest on the floor."""
        return self.mask(
            (x, y)
            for y, row in enumerate(reversed(rows))
            for x, mark in enumerate(row)
            if mark not in EMPTY_MARKS
        )

    def draw(self, board: int) -> list[str]:
        """The board as rows of text, top first."""
        return [
            "".join(".X"[board >> y * self.stride + x & 1] for x in range(self.width))
            for y in reversed(range(self.top(board)))
        ]
