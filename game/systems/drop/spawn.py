"""Brings in the next piece."""

import esper

from game.components.drop.events import PieceSpawned, ToppedOut
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import entry_pose, fits
from game.rules.drop.randomizers import REMEMBERED


class Spawn(esper.Processor):
    """Promotes the preview whenever there is no active piece. One that overlaps the stack tops out."""

    def start(self, tick: Tick) -> None:
        self.process(tick)

    def process(self, tick: Tick) -> None:
        if esper.get_component(ActivePiece) or tick.events(ToppedOut):
            return
        rules, board = tick.rules, tick.one(Well).board
        kind = _take_next(tick)
        pose = entry_pose(rules.pieces.specs[kind], board.cols)
        if fits(board, pose):
            tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))))
        else:
            tick.emit(ToppedOut())


def _take_next(tick: Tick) -> str:
    rules, queue = tick.rules, tick.one(Queue)
    while len(queue.upcoming) <= rules.previews:
        dealt = list(rules.randomizer(rules.pieces.kinds, tick.rng("pieces"), tuple(queue.recent)))
        if not dealt or not all(kind in rules.pieces.specs for kind in dealt):
            raise ValueError(f"a randomizer must return one or more of {rules.pieces.kinds}, not {dealt}")
        queue.upcoming += dealt
        queue.recent = (queue.recent + dealt)[-REMEMBERED:]
    return queue.upcoming.pop(0)
