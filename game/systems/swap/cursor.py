"""Turns the player's commands into cursor moves and swap presses."""

import esper

from game.components.swap.events import CursorMoved
from game.components.swap.state import Cursor, Press, Rise, Swaps
from game.engine.tick import Tick
from game.rules.swap.panels import COLUMNS, FLOOR, TOP
from game.rules.swap.scenario import check_cursor
from game.rules.swap.tables import REPEAT_DELAY
from game.rules.swap.values import SwapRules

# Of several directions that are down, the first here wins.
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MOST_PRESSES_WAITING = 16


class MoveCursor(esper.Processor):
    """A press moves the cursor once; held for ten ticks, it moves every tick."""

    def process(self, tick: Tick[SwapRules]) -> None:
        cursor = tick.one(Cursor)
        if not (tick.commands or cursor.held):
            return
        cursor.held_for += 1
        if not tick.commands:
            self._steer(tick, cursor, repeat=True)
            return
        just_pressed: set[str] = set()
        repeat = True
        for action, pressed, args, _ in tick.commands:
            is_pointing = pressed and action in ("swap", "point")
            # Directions are weighed together, as late as possible: before a tap ends or the cursor is used.
            if is_pointing or (not pressed and action in just_pressed):
                self._steer(tick, cursor, repeat=repeat)
                repeat = False
            if is_pointing:
                self._point(tick, cursor, args, swap=action == "swap")
            elif action in DIRECTIONS and pressed:
                cursor.held |= {action}
                just_pressed.add(action)
            elif action in DIRECTIONS:
                cursor.held -= {action}
                if cursor.direction == action:
                    cursor.direction = ""
        self._steer(tick, cursor, repeat=repeat)

    def _steer(self, tick: Tick[SwapRules], cursor: Cursor, *, repeat: bool) -> None:
        wanted = next((direction for direction in DIRECTIONS if direction in cursor.held), "")
        is_new = wanted != cursor.direction
        if is_new:
            cursor.direction, cursor.held_for = wanted, 0
        if wanted and (is_new or (repeat and cursor.held_for >= REPEAT_DELAY)):
            across, down = DIRECTIONS[wanted]
            column, row = cursor.column + across, cursor.row + down
            if 0 <= column < COLUMNS - 1 and _highest_row(tick) <= row <= FLOOR:
                cursor.column, cursor.row = column, row
                tick.emit(CursorMoved(repeated=not is_new))

    def _point(self, tick: Tick[SwapRules], cursor: Cursor, cell: tuple[int, ...], *, swap: bool) -> None:
        column, row = cell or (cursor.column, cursor.row)
        check_cursor((column, row))
        cursor.column, cursor.row = column, max(row, _highest_row(tick))
        waiting = tick.one(Swaps).waiting
        if swap and tick.number >= 0 and len(waiting) < MOST_PRESSES_WAITING:
            waiting.append(Press(column, row, tick.number))


def _highest_row(tick: Tick[SwapRules]) -> int:
    """The top row is partly out of sight unless the stack is on a whole row."""
    return TOP + 1 if tick.one(Rise).steps else TOP
