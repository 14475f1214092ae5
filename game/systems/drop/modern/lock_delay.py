"""Gives a resting piece time to move before it locks."""

import esper

from game.components.drop.events import Landed
from game.components.drop.modern import LockTimer, attached
from game.components.drop.modern_events import Moved
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.clock import thirds
from game.engine.tick import Tick
from game.rules.drop.delays import at_level
from game.rules.drop.movement import bottom_row, is_grounded
from game.rules.drop.speeds import NEVER
from game.rules.drop.values import DropRules


class LockDelay(esper.Processor):
    """Lands a piece that has rested for the delay, or that rests with no resets left.

    Once it has touched down, each shift or turn restarts the delay and uses a reset. A new lowest row gives
    them all back.
    """

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            board, timer, moves = tick.one(Well).board, attached(entity, LockTimer), tick.events(Moved)
            if timer.lowest is None:
                timer.lowest = bottom_row(moves[0].start if moves else piece.pose)
            for move in moves:
                timer.follow(is_grounded(board, move.start), move.steps, bottom_row(move.end))
            if is_grounded(board, piece.pose):
                timer.limit = thirds(at_level("lock_delay", tick.rules.lock_delay, tick.one(Progress).level))
                if timer.rest(bool(moves), tick.rules.lock_resets) and not tick.events(Landed):
                    tick.emit(Landed("timer"))


class PatientLockDelay(LockDelay):
    """Where nothing falls, nothing locks by itself either, so there is all the time in the world to think."""

    def process(self, tick: Tick[DropRules]) -> None:
        if tick.rules.gravity(tick.one(Progress).level) < NEVER:
            super().process(tick)
