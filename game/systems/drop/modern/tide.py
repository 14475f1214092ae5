"""Garbage that rises by the clock."""

import esper

from game.components.drop.events import ToppedOut
from game.components.drop.modern import LockTimer, Tide
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.components.versus import GarbageRose
from game.engine.clock import TICK, thirds
from game.engine.tick import Tick
from game.rules.drop.movement import fits
from game.rules.drop.pieces import garbage_row, next_hole
from game.rules.drop.values import DropRules

# Each row comes this much sooner than the last, in hundredths, down to the shortest wait.
QUICKENING = 1
SHORTEST_WAIT = thirds(250)


class RisingTide(esper.Processor):
    """Pushes in a row of garbage each time the wait is over, and shortens the wait. A piece in the way rides up."""

    def start(self, tick: Tick[DropRules]) -> None:
        wait = thirds(tick.rules.tide)
        esper.create_entity(Tide(wait, wait))

    def process(self, tick: Tick[DropRules]) -> None:
        tide = tick.one(Tide)
        tide.left -= TICK
        if tide.left > 0:
            return
        well = tick.one(Well)
        tide.wait = max(tide.wait * (100 - QUICKENING) // 100, SHORTEST_WAIT)
        tide.left += tide.wait
        tide.rows += 1
        tide.hole = next_hole(tick.rng("garbage"), well.board.cols, tide.hole, tick.rules.messiness)
        tick.emit(GarbageRose(1))
        if well.raise_floor(garbage_row(well.board.cols, tide.hole)):
            tick.emit(ToppedOut())
        for entity, piece in esper.get_component(ActivePiece):
            if not fits(well.board, piece.pose):
                piece.pose = piece.pose.translated(0, -1)
                if (timer := esper.try_component(entity, LockTimer)) and timer.lowest is not None:
                    timer.lowest -= 1
