"""Turns a landed piece into locked cells."""

import esper

from game.components.drop.events import Landed, PieceLocked, ToppedOut
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import fits
from game.rules.drop.values import DropRules


class Lock(esper.Processor):
    """Locks a landed piece. One that sticks out of the well tops out, or with the rule `spill` loses those cells.

    Where a piece may enter over the stack, one that still overlaps it tops out instead of locking.
    """

    wakes_on = (Landed,)

    def process(self, tick: Tick[DropRules]) -> None:
        if not tick.events(Landed):
            return
        well = tick.one(Well)
        for entity, piece in esper.get_component(ActivePiece):
            pose = piece.pose
            if not (tick.rules.block_out or fits(well.board, pose)):
                tick.emit(ToppedOut())
                return
            kind, cells = pose.spec.name, pose.cells()
            inside = tuple(filter(well.board.in_bounds, cells))
            entities = tuple([well.place(cell, kind) for cell in inside])
            esper.remove_component(entity, ActivePiece)
            esper.delete_entity(entity)
            tick.emit(PieceLocked(kind, inside, entities, entity, pose))
            if len(inside) < len(cells) and not tick.rules.spill:
                tick.emit(ToppedOut())
