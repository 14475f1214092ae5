"""Brings in the next piece."""

import esper

from game.components.drop.events import PieceLocked, PieceSpawned, Rotated, RowsCleared, ToppedOut
from game.components.drop.modern import EntryDelay, Hold, Keys
from game.components.drop.modern_events import Held
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.delays import Delay, at_level
from game.rules.drop.movement import arrival, entrance
from game.rules.drop.values import DropRules


class Spawn(esper.Processor):
    """Promotes the preview once there is no piece and any delay has passed. One that overlaps the stack tops out."""

    def start(self, tick: Tick[DropRules]) -> None:
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        if len(esper.get_component(ActivePiece)) or tick.events(ToppedOut):
            return
        delay = tick.one(EntryDelay)
        if tick.events(PieceLocked):
            delay.left = self.wait(tick)
            tick.one(Hold).used = False
        else:
            delay.left = max(0, delay.left - TICK)
        if delay.suspended:
            delay.left = 0
        elif not delay.left:
            self.enter(tick)

    def wait(self, tick: Tick[DropRules]) -> int:
        """The time from this tick's lock to the next piece. Stored games rely on classic ignoring plain numbers."""
        entry, clear = tick.rules.entry_delay, tick.rules.clear_delay
        if not (callable(entry) or callable(clear)):
            return 0
        return _wait(tick, entry if callable(entry) else 0, clear if callable(clear) else 0)

    def enter(self, tick: Tick[DropRules]) -> None:
        """Creates the piece, or tops out."""
        rules = tick.rules
        kind = tick.one(Queue).take(rules, tick.rng("pieces"))
        pose = entrance(tick.one(Well).board, kind, rules)
        tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())


class HighSpawn(Spawn):
    """Promotes the preview once any delay has passed: an early hold, then an early turn, then the block-out test."""

    def wait(self, tick: Tick[DropRules]) -> int:
        return _wait(tick, tick.rules.entry_delay, tick.rules.clear_delay)

    def enter(self, tick: Tick[DropRules]) -> None:
        rules, queue, keys, hold = tick.rules, tick.one(Queue), tick.one(Keys), tick.one(Hold)
        kind = queue.take(rules, tick.rng("pieces"))
        if keys.early_hold and hold.ready:
            tick.emit(Held(kind))
            kind, hold.kind, hold.used = hold.kind or queue.take(rules, tick.rng("pieces")), kind, True
        pose = arrival(tick.one(Well).board, rules.pieces.specs[kind], rules, keys.early_turns % 4)
        tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())
        if pose and pose.rotation:
            tick.emit(Rotated(keys.early_turns, 0))


def _wait(tick: Tick[DropRules], entry: Delay, clear: Delay) -> int:
    level = tick.one(Progress).level
    after_clear = at_level("clear_delay", clear, level) if tick.events(RowsCleared) else 0
    return thirds(at_level("entry_delay", entry, level) + after_clear)
