"""Brings in the next piece."""

import esper

from game.components.drop.events import PieceSpawned, ToppedOut
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import entry_pose, fits


class Spawn(esper.Processor):
    """Promotes the preview whenever there is no active piece. One that overlaps the stack tops out."""

    def start(self, tick: Tick) -> None:
        self.process(tick)

    def process(self, tick: Tick) -> None:
        if len(esper.get_component(ActivePiece)) or tick.events(ToppedOut):
            return
        rules, board = tick.rules, tick.one(Well).board
        kind = tick.one(Queue).take(rules, tick.rng("pieces"))
        pose = entry_pose(rules.pieces.specs[kind], board.cols)
        if fits(board, pose):
            tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))))
        else:
            tick.emit(ToppedOut())
