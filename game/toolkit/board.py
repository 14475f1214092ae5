"""A dense board of cells."""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

Cell = tuple[int, int]


class GridCoord(NamedTuple):
    """A cell's place. A plain `(col, row)` pair is accepted wherever one is."""

    col: int
    row: int

    def translated(self, dcol: int = 0, drow: int = 0) -> "GridCoord":
        """The cell that many columns to the right and rows down."""
        return GridCoord(self.col + dcol, self.row + drow)


class BlockBoard(Generic[T]):
    """A grid in which only `None` means empty.

    Visible rows run from 0 down to `rows - 1`. Any `hidden_rows` lie above them, at negative rows.
    """

    __slots__ = ("_columns", "_hidden", "_masks", "_revision", "_values", "_width")

    def __init__(self, cols: int, rows: int, hidden_rows: int = 0) -> None:
        if cols < 1 or rows < 1 or hidden_rows < 0:
            raise ValueError(f"a board cannot have {cols} columns, {rows} rows and {hidden_rows} hidden rows")
        self._width = cols
        self._hidden = hidden_rows
        self._values: list[list[T | None]] = [[None] * cols for _ in range(hidden_rows + rows)]
        # The same cells as bits, by row and by column. A column's highest bit is the floor.
        self._masks = [0] * (hidden_rows + rows)
        self._columns = [1 << hidden_rows + rows] * cols
        self._revision = 0

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._width

    @property
    def rows(self) -> int:
        """The number of visible rows."""
        return len(self._masks) - self._hidden

    @property
    def hidden_rows(self) -> int:
        """The number of rows above row 0 that can hold cells."""
        return self._hidden

    @property
    def revision(self) -> int:
        """Rises with every change, so that work derived from the board can be kept until then."""
        return self._revision

    def in_bounds(self, cell: Cell) -> bool:
        """Whether the board has such a cell."""
        col, row = cell
        return 0 <= col < self._width and 0 <= row + self._hidden < len(self._masks)

    def get(self, cell: Cell) -> T | None:
        """The value in a cell. Raises `IndexError` outside the board."""
        return self._values[self._index(cell)][cell[0]]

    def set(self, cell: Cell, value: T | None) -> None:
        """Fills a cell, or empties it with `None`. Raises `IndexError` outside the board."""
        index, col = self._index(cell), cell[0]
        self._values[index][col] = value
        if (value is not None) != self._masks[index] >> col & 1:
            self._masks[index] ^= 1 << col
            self._columns[col] ^= 1 << index
        self._revision += 1

    def clear(self, cell: Cell) -> None:
        """Empties a cell."""
        self.set(cell, None)

    def stamp(self, cells: Iterable[Cell], value: T) -> None:
        """Fills all the cells, or raises `ValueError` and fills none if any is taken or off the board."""
        cells = tuple(cells)
        for cell in cells:
            if not self.in_bounds(cell):
                raise ValueError(f"cannot stamp {tuple(cell)}: it is outside the board")
            if self.get(cell) is not None:
                raise ValueError(f"cannot stamp {tuple(cell)}: it is taken")
        if value is None:
            raise ValueError("cannot stamp None: it means empty")
        for cell in cells:
            self.set(cell, value)

    def row_values(self, row: int) -> tuple[T | None, ...]:
        """A row's values, left to right."""
        return tuple(self._values[self._index((0, row))])

    def row_masks(self) -> tuple[int, ...]:
        """Every row from the top hidden one down, with bit `col` set for each filled cell."""
        return tuple(self._masks)

    def row_is_filled(self, row: int) -> bool:
        """Whether a row has no empty cell."""
        return self._masks[self._index((0, row))] == (1 << self._width) - 1

    def filled_rows(self) -> tuple[int, ...]:
        """The rows with no empty cell, top first."""
        full = (1 << self._width) - 1
        if full not in self._masks:
            return ()
        return tuple(row for row, mask in enumerate(self._masks, -self._hidden) if mask == full)

    def is_empty(self) -> bool:
        """Whether no cell is filled."""
        return not any(self._masks)

    def occupied_cells(self) -> Iterator[tuple[GridCoord, T]]:
        """Each filled cell with its value, in reading order."""
        for index, mask in enumerate(self._masks):
            if mask:
                for col, value in enumerate(self._values[index]):
                    if value is not None:
                        yield GridCoord(col, index - self._hidden), value

    def can_place(
        self, cells: Iterable[Cell], origin: Cell = (0, 0), *, allow_rows_above_board: bool = False
    ) -> bool:
        """Whether the cells, counted from `origin`, are all inside the board and empty."""
        masks, width = self._masks, self._width
        left, top, floor = origin[0], origin[1] + self._hidden, len(masks)
        for col, row in cells:
            col += left
            row += top
            if not 0 <= col < width or row >= floor:
                return False
            if masks[row] >> col & 1 if row >= 0 else not allow_rows_above_board:
                return False
        return True

    def drop_distance(self, cells: Iterable[Cell], origin: Cell = (0, 0)) -> int:
        """How many rows cells that fit can fall together. Space above the board is free."""
        columns, left, top = self._columns, origin[0], origin[1] + self._hidden + 1
        obstacles = 0
        for col, row in cells:
            row += top
            obstacles |= columns[col + left] >> row if row >= 0 else columns[col + left] << -row
        return (obstacles & -obstacles).bit_length() - 1 if obstacles else 0

    def collapse_rows(self, rows: Iterable[int]) -> dict[int, tuple[T | None, ...]]:
        """Removes rows and lets those above fall. Returns what each removed row held, top first."""
        removed = {row: self.row_values(row) for row in sorted(rows)}
        for row in removed:
            del self._values[row + self._hidden], self._masks[row + self._hidden]
            self._values.insert(0, [None] * self._width)
            self._masks.insert(0, 0)
            above = (1 << row + self._hidden) - 1
            self._columns = [(bits & above) << 1 | bits & ~(above << 1 | 1) for bits in self._columns]
            self._revision += 1
        return removed

    def push_up(self) -> tuple[T | None, ...]:
        """Lifts everything by one row, leaving the floor row empty. Returns the row pushed off the top."""
        self._values.append([None] * self._width)
        self._masks.append(0)
        self._revision += 1
        del self._masks[0]
        floor = 1 << len(self._masks)
        self._columns = [(bits ^ floor) >> 1 | floor for bits in self._columns]
        return tuple(self._values.pop(0))

    def _index(self, cell: Cell) -> int:
        index = cell[1] + self._hidden
        if 0 <= cell[0] < self._width and 0 <= index < len(self._masks):
            return index
        raise IndexError(f"{tuple(cell)} is outside the {self.cols}x{self.rows} board")
