"""Gives a resting piece time to move before it locks."""

import esper

from game.components.drop.events import Landed
from game.components.drop.modern import LockTimer, attached
from game.components.drop.modern_events import Moved
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.movement import bottom_row, is_grounded
from game.rules.drop.speeds import NEVER
from game.toolkit import BlockBoard


class LockDelay(esper.Processor):
    """Lands a piece that has rested for the delay, or that rests with no resets left.

    Once it has touched down, each shift or turn restarts the delay and uses a reset. A new lowest row gives
    them all back.
    """

    def process(self, tick: Tick) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            board, timer, moves = tick.one(Well).board, attached(entity, LockTimer), tick.events(Moved)
            if timer.lowest is None:
                timer.lowest = bottom_row(moves[0].start if moves else piece.pose)
            for move in moves:
                _follow(timer, board, move)
            if not is_grounded(board, piece.pose):
                continue
            timer.touched = True
            # Time counts from contact, so the tick that brought the piece here is not part of it.
            if not moves:
                timer.time += TICK
            is_due = timer.time >= thirds(tick.rules.lock_delay) or timer.resets >= tick.rules.lock_resets
            if is_due and not tick.events(Landed):
                tick.emit(Landed("timer"))


class PatientLockDelay(LockDelay):
    """Where nothing falls, nothing locks by itself either, so there is all the time in the world to think."""

    def process(self, tick: Tick) -> None:
        if tick.rules.gravity(tick.one(Progress).level) < NEVER:
            super().process(tick)


def _follow(timer: LockTimer, board: BlockBoard[int], move: Moved) -> None:
    timer.touched = timer.touched or is_grounded(board, move.start)
    if timer.touched and move.steps:
        timer.time = 0
        timer.resets += move.steps
    if timer.lowest is not None and (row := bottom_row(move.end)) > timer.lowest:
        timer.time, timer.resets, timer.lowest, timer.touched = 0, 0, row, False
