"""The stack's climb: when it is locked, its own steps, the player's, and the rows that enter."""

import esper

from game.components.rounds import RoundSetUp
from game.components.swap.dealing import next_row
from game.components.swap.events import Matched, RaisedByHand, RowEntered
from game.components.swap.garbage import Covered, Shake
from game.components.swap.queries import is_moving
from game.components.swap.stack import Stack, SwapPanel
from game.components.swap.state import Cursor, Pace, Rise, StopTime, Swaps
from game.engine.tick import Tick
from game.rules.swap.panels import EMPTY, FLOOR, PREVIEW, TOP
from game.rules.swap.tables import STEPS_PER_ROW, ticks_per_row
from game.rules.swap.values import SwapRules


class LockRise(esper.Processor):
    """Locks the climb while anything moves and for one tick after, and while the board shakes or waits."""

    def process(self, tick: Tick[SwapRules]) -> None:
        rise, swaps = tick.one(Rise), tick.one(Swaps)
        busy = swaps.queued is not None or is_moving(tick.one(Stack))
        is_held = rise.frozen or rise.waits_for_a_swap or swaps.barred or tick.one(Shake).ticks > 0
        rise.locked = busy or rise.was_busy or is_held
        rise.was_busy = busy


class RiseSlowly(esper.Processor):
    """Lifts the stack a sixteenth of a row whenever its timer runs out."""

    def process(self, tick: Tick[SwapRules]) -> None:
        rise = tick.one(Rise)
        if rise.locked or rise.by_hand or tick.one(StopTime).ticks or tick.one(Stack).topped_out:
            return
        rise.timer -= STEPS_PER_ROW
        if rise.timer <= 0:
            rise.timer += ticks_per_row(tick.one(Pace).speed)
            rise.steps += 1


class RaiseByHand(esper.Processor):
    """Lifts the stack a step each tick, to the end of the row. It costs the stop time; a match cancels it."""

    def process(self, tick: Tick[SwapRules]) -> None:
        rise = tick.one(Rise)
        if not (rise.by_hand or "raise" in tick.held or (tick.commands and tick.pressed("raise"))):
            return
        if tick.events(Matched) or tick.one(Stack).topped_out:
            rise.by_hand = False
        elif not rise.locked:
            tick.one(StopTime).ticks = 0
            rise.steps += 1
            rise.by_hand = rise.steps < STEPS_PER_ROW
            if not rise.by_hand:
                tick.emit(RaisedByHand())


class EnterRow(esper.Processor):
    """Brings the preview row into play after the last step. The cursor and its swaps go up with the stack."""

    def start(self, tick: Tick[SwapRules]) -> None:
        stack = tick.one(Stack)
        if not any(stack.rows[PREVIEW]):
            stack.fill_row(PREVIEW, _row_under(tick, stack.rows[FLOOR]))
            stack.may_match = stack.may_fall = not tick.one(Rise).frozen

    def process(self, tick: Tick[SwapRules]) -> None:
        rise = tick.one(Rise)
        if tick.events(RoundSetUp):
            self.start(tick)
        if not rise.steps:
            return
        cursor = tick.one(Cursor)
        if rise.steps < STEPS_PER_ROW:
            cursor.row = max(cursor.row, TOP + 1)
            return
        stack, swaps = tick.one(Stack), tick.one(Swaps)
        stack.lift(_row_under(tick, stack.rows[PREVIEW]))
        rise.steps, rise.rows = 0, rise.rows + 1
        cursor.row = max(cursor.row - 1, TOP)
        swaps.waiting = [press._replace(row=press.row - 1) for press in swaps.waiting if press.row > TOP]
        if swaps.queued:
            swaps.queued = (swaps.queued[0], swaps.queued[1] - 1)
        tick.emit(RowEntered())


def _row_under(tick: Tick[SwapRules], above: list[int]) -> str:
    return next_row(tick, "".join(map(_drawn_as, above)))


def _drawn_as(entity: int) -> str:
    """Garbage on the floor has no colour for the next row to avoid."""
    if not entity:
        return EMPTY
    covered, panel = esper.try_component(entity, Covered), esper.try_component(entity, SwapPanel)
    return covered.color if covered else panel.color if panel else EMPTY
