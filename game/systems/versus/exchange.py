"""Sets attacks against the garbage that waits."""

import esper

from game.components.rounds import RoundSetUp
from game.components.versus import Attacked, Cancelled, GarbageArrived, GarbageSent, Incoming
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Exchange(esper.Processor):
    """Queues the garbage that arrives. An attack cancels the oldest of it, row for row, and the rest is sent."""

    wakes_on = (GarbageArrived, Attacked, RoundSetUp)

    def process(self, tick: Tick[DropRules]) -> None:
        for event in tick.events(object):
            if isinstance(event, RoundSetUp):
                tick.one(Incoming).batches.clear()
            elif isinstance(event, GarbageArrived) and event.rows:
                tick.one(Incoming).receive(event.rows, _hole(tick, event), tick.number - event.waited)
            elif isinstance(event, Attacked):
                left = tick.one(Incoming).cancel(event.rows)
                if left < event.rows:
                    tick.emit(Cancelled(event.rows - left))
                if left:
                    tick.emit(GarbageSent(left))


def _hole(tick: Tick[DropRules], garbage: GarbageArrived) -> int:
    width = tick.rules.width
    if garbage.hole is None:
        return tick.rng("garbage").below(width)
    if garbage.hole >= width:
        raise ValueError(f"the hole of {garbage} must be a column from 0 to {width - 1}")
    return garbage.hole
