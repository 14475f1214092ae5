"""Decides when a resting piece locks."""

import esper

from game.components.drop.events import Descend, Descended, Landed
from game.components.drop.modern import LockTimer, attached
from game.components.drop.modern_events import Moved
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.locking import LockRule
from game.rules.drop.movement import bottom_row, is_grounded
from game.rules.drop.speeds import NEVER, lock_limit
from game.rules.drop.values import DropRules
from game.toolkit import FallingBlockPiece


class LockDelay(esper.Processor):
    """Lands a piece that has rested for the delay, or that the rule `lock_rule` locks sooner."""

    def process(self, tick: Tick[DropRules]) -> None:
        rules, rule = tick.rules, tick.rules.lock_rule
        for entity, piece in esper.get_component(ActivePiece):
            board, timer, moves = tick.one(Well).board, attached(entity, LockTimer), tick.events(Moved)
            if timer.lowest is None:
                timer.lowest = _depth(rule, moves[0].start if moves else piece.pose)
            for move in moves:
                timer.follow(rule, is_grounded(board, move.start), move.steps, _depth(rule, move.end))
            if not is_grounded(board, piece.pose):
                continue
            if rule.by_fall:
                is_due = len(tick.events(Descend)) > len(tick.events(Descended))
            else:
                timer.limit = lock_limit(rules, tick.one(Progress).level)
                has_moved = any(rule.resets == "move" or not move.steps for move in moves)
                is_due = timer.rest(has_moved, rules.lock_resets)
            is_pushed = rule.soft_locks and ("soft" in tick.held or tick.pressed("soft"))
            if (is_due or is_pushed) and not tick.events(Landed):
                tick.emit(Landed("soft" if is_pushed else "timer"))


class PatientLockDelay(LockDelay):
    """Where nothing falls, nothing locks by itself either, so there is all the time in the world to think."""

    def process(self, tick: Tick[DropRules]) -> None:
        if tick.rules.gravity(tick.one(Progress).level) < NEVER:
            super().process(tick)


def _depth(rule: LockRule, pose: FallingBlockPiece) -> int:
    """A step is measured at the box, since a turn in place can lower a piece's cells."""
    return bottom_row(pose) if rule.resets == "move" else pose.origin.row
