"""A plain player, for measuring how hard a stage is: threes and levelling only, one key at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import ClearLine, Cursor, Rise
from game.engine.commands import Command, tap
from game.engine.world import World
from game.rules.swap.panels import COLUMNS, FLOOR, ROWS, Cell

# Stands for a panel that cannot be moved at the moment.
BUSY = "?"
# With nothing above this row the bot raises the stack by hand.
LOW_ROW = 8
# How many key presses it will spend to work one row higher.
HEIGHT_WORTH = 1.5

Board = Mapping[Cell, str]
Plan = list[Cell]


@dataclass
class Bot:
    """Presses a key every `press_ticks`, and looks at the board for `think_ticks` before each plan."""

    press_ticks: int = 12
    think_ticks: int = 30
    _wait: int = 0
    _plan: Plan = field(default_factory=list)
    _rows_risen: int = 0

    def commands(self, world: World) -> Sequence[Command]:
        """What to send in the next tick."""
        self._wait -= 1
        if self._wait > 0:
            return ()
        self._wait = self.press_ticks
        board, cursor, rise = _board(world), world.one(Cursor), world.one(Rise)
        self._plan = [(column, row - rise.rows + self._rows_risen) for column, row in self._plan]
        self._rows_risen = rise.rows
        if not self._plan or not _can_swap(board, self._plan[0]):
            line = world.first(ClearLine)
            room = world.one(Stack).top_row() >= LOW_ROW
            self._plan = best_plan(board, (cursor.column, cursor.row))
            if room and not rise.locked and not (line and self._plan and line.row(rise) <= LOW_ROW):
                self._plan = []
                return tap("raise")
        if not self._plan:
            return ()
        column, row = self._plan[0]
        if row != cursor.row:
            return tap("up" if row < cursor.row else "down")
        if column != cursor.column:
            return tap("left" if column < cursor.column else "right")
        del self._plan[0]
        self._wait += 0 if self._plan else self.think_ticks
        return tap("swap")


def best_plan(board: Board, cursor: Cell) -> Plan:
    """The swaps that make a three or level a tower for the fewest presses, favouring high ones."""
    tops = [min((row for at, row in board if at == column), default=ROWS) for column in range(COLUMNS)]

    def cost(choice: tuple[Plan, float]) -> float:
        plan, row = choice
        moves = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip([cursor, *plan], plan, strict=False))
        return moves + len(plan) + HEIGHT_WORTH * row

    choices = [*_uprights(board, tops), *_acrosses(board, tops), *_levellings(board, tops)]
    return min((choice for choice in choices if choice[0]), key=cost, default=([], 0))[0]


def _board(world: World) -> Board:
    board = {}
    for cell, entity in world.one(Stack).cells():
        panel, motion = world.get(entity, SwapPanel), world.get(entity, Motion)
        is_busy = world.get(entity, Clearing) or (motion and motion.state in (State.HOVERING, State.FALLING))
        if panel:
            board[cell] = BUSY if is_busy else panel.color
    return board


def _can_swap(board: Board, cell: Cell) -> bool:
    pair = board.get(cell), board.get((cell[0] + 1, cell[1]))
    return BUSY not in pair and any(pair)


def _slide(board: Board, row: int, start: int, end: int) -> Plan | None:
    """The swaps that carry a panel along its row, if nothing falls on the way."""
    low, high = sorted((start, end))
    for column in range(low, high + 1):
        if board.get((column, row)) == BUSY or (row < FLOOR and (column, row + 1) not in board):
            return None
    if (start, row - 1) in board and any((column, row) not in board for column in range(low, high + 1)):
        return None
    swaps = [(column, row) for column in range(low, high)]
    return swaps if start < end else swaps[::-1]


def _columns_of(board: Board, row: int, color: str) -> list[int]:
    return [column for column in range(COLUMNS) if board.get((column, row)) == color]


def _uprights(board: Board, tops: list[int]) -> Iterator[tuple[Plan, float]]:
    for color in sorted(set(board.values()) - {BUSY}):
        for top in range(min(tops), FLOOR - 1):
            rows = {row: _columns_of(board, row, color) for row in range(top, top + 3)}
            for target in range(COLUMNS) if all(rows.values()) else ():
                nearest = {row: min((abs(at - target), at) for at in held)[1] for row, held in rows.items()}
                slides = [_slide(board, row, start, target) for row, start in nearest.items()]
                if None not in slides:
                    yield [swap for slide in slides for swap in slide or ()], tops[target]


def _acrosses(board: Board, tops: list[int]) -> Iterator[tuple[Plan, float]]:
    for color in sorted(set(board.values()) - {BUSY}):
        for row in range(min(tops), ROWS):
            for left, middle, right in combinations(_columns_of(board, row, color), 3):
                first, second = _slide(board, row, left, middle - 1), _slide(board, row, right, middle + 1)
                if first is not None and second is not None:
                    yield first + second, min(tops[middle - 1 : middle + 2]) + 1


def _levellings(board: Board, tops: list[int]) -> Iterator[tuple[Plan, float]]:
    for column, top in enumerate(tops):
        for step in (-1, 1):
            side = column + step
            while 0 <= side < COLUMNS and tops[side] == top + 1:
                side += step
            if 0 <= side < COLUMNS and tops[side] > top + 1 and board[column, top] != BUSY:
                yield [(min(at, at + step), top) for at in range(column, side, step)], top
