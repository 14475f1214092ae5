"""Deals only the pieces that a lesson lists."""

import esper

from game.components.drop.events import PieceLocked
from game.components.drop.modern import Hold, Keys
from game.components.drop.school import Supply
from game.components.drop.state import ActivePiece, Progress, Queue
from game.components.lessons import Verdict
from game.engine.tick import Tick
from game.rules.drop.school import MEASURES
from game.rules.drop.values import DropRules
from game.systems.drop.spawn import HighSpawn


class SetSpawn(HighSpawn):
    """Promotes the preview, where a listed queue is all that there is. The held piece comes out last."""

    def start(self, tick: Tick[DropRules]) -> None:
        listed = len(tick.one(Queue).upcoming)
        tick.one(Supply).total = listed + bool(tick.one(Hold).kind) if listed else None
        super().start(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        total, queue, hold = tick.one(Supply).total, tick.one(Queue), tick.one(Hold)
        if total is None:
            super().process(tick)
            return
        left = total - tick.one(Progress).pieces
        if left == 1:
            tick.one(Keys).early_hold = False
            if hold.kind and not esper.get_component(ActivePiece):
                queue.upcoming, hold.kind = [hold.kind], None
        if left > 0:
            super().process(tick)
        hold.used |= left == 1
        del queue.upcoming[max(left - len(esper.get_component(ActivePiece)) - bool(hold.kind), 0) :]


class RunOut(esper.Processor):
    """Loses a lesson that its last piece has not won."""

    wakes_on = (PieceLocked,)

    def process(self, tick: Tick[DropRules]) -> None:
        if tick.one(Supply).total == tick.one(Progress).pieces and not tick.over:
            verdict = tick.one(Verdict)
            verdict.reason = verdict.reason or MEASURES["piece"][1]
            tick.end()
