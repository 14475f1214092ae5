"""Brings in the next piece from above the visible rows."""

import esper

from game.components.drop.events import PieceLocked, PieceSpawned, Rotated, RowsCleared, ToppedOut
from game.components.drop.modern import EntryDelay, Hold, Keys, sole
from game.components.drop.modern_events import Held
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.movement import arrival


class HighSpawn(esper.Processor):
    """Promotes the preview once any delay has passed: an early hold, then an early turn, then the block-out test."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(EntryDelay())
        self.process(tick)

    def process(self, tick: Tick) -> None:
        if esper.get_component(ActivePiece) or any(tick.events(ToppedOut)):
            return
        rules, delay, hold = tick.rules, tick.one(EntryDelay), sole(Hold)
        if tick.events(PieceLocked):
            delay.left = thirds(rules.entry_delay + rules.clear_delay * bool(tick.events(RowsCleared)))
            if hold:
                hold.used = False
        else:
            delay.left = max(0, delay.left - TICK)
        if not delay.left:
            _enter(tick, sole(Keys) or Keys(), hold)


def _enter(tick: Tick, keys: Keys, hold: Hold | None) -> None:
    rules, queue = tick.rules, tick.one(Queue)
    kind = queue.take(rules, tick.rng("pieces"))
    if keys.early_hold and rules.hold and hold and not hold.used:
        tick.emit(Held(kind))
        kind, hold.kind, hold.used = hold.kind or queue.take(rules, tick.rng("pieces")), kind, True
    pose = arrival(tick.one(Well).board, rules.pieces.specs[kind], rules, keys.early_turns % 4)
    tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())
    if pose and pose.rotation:
        tick.emit(Rotated(keys.early_turns, 0))
