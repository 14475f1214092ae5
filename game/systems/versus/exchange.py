"""Trades attacks with the other world."""

import esper

from game.components.versus import (
    Attacked,
    Cancelled,
    Firepower,
    GarbageArrived,
    GarbageSent,
    Incoming,
    RoundSetUp,
)
from game.engine.tick import Tick
from game.rules.drop.attack import GARBAGE_DELAY_TICKS, Batch


class Exchange(esper.Processor):
    """Queues the garbage that arrives. An attack cancels the oldest of it, row for row, and the rest is sent."""

    def process(self, tick: Tick) -> None:
        for event in tick.events(object):
            if isinstance(event, RoundSetUp):
                tick.one(Incoming).batches.clear()
            elif isinstance(event, GarbageArrived):
                hole = tick.rng("garbage").below(tick.rules.width)
                tick.one(Incoming).batches.append(Batch(event.rows, hole, tick.number + GARBAGE_DELAY_TICKS))
            elif isinstance(event, Attacked):
                _spend(tick, event.rows)


def _spend(tick: Tick, rows: int) -> None:
    cancelled = len(tick.one(Incoming).take(rows))
    firepower = tick.one(Firepower)
    firepower.made += rows
    firepower.sent += rows - cancelled
    if cancelled:
        tick.emit(Cancelled(cancelled))
    if rows > cancelled:
        tick.emit(GarbageSent(rows - cancelled))
        tick.send(GarbageArrived(rows - cancelled))
