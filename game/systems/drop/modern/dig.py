"""The garbage race."""

import esper

from game.components.drop.events import PieceLocked, RowsCleared, ToppedOut
from game.components.drop.modern import Dig
from game.components.drop.modern_events import Dug
from game.components.drop.state import ActivePiece
from game.components.drop.well import LockedCell, Well
from game.engine.tick import Tick
from game.rules.drop.pieces import GARBAGE, garbage_row, next_hole
from game.rules.drop.values import DropRules


class DigRace(esper.Processor):
    """Keeps the lower half of the well full of garbage until all of it has risen, and wins once it is gone.

    New rows wait for a piece that clears nothing. A scenario that brings garbage of its own gets no more.
    """

    wakes_on = (PieceLocked, RowsCleared)

    def start(self, tick: Tick[DropRules]) -> None:
        if goal := tick.rules.goal_garbage:
            given = _garbage_rows(tick.one(Well))
            esper.create_entity(dig := Dig(given or goal, 0 if given else goal, given or goal))
            _refill(tick, dig, given)

    def process(self, tick: Tick[DropRules]) -> None:
        for _, dig in esper.get_component(Dig):
            cleared = tick.events(RowsCleared)
            if not cleared and not tick.events(PieceLocked):
                continue
            showing = _garbage_rows(tick.one(Well))
            if dig.left != (left := dig.buried + showing):
                dig.left = left
                tick.emit(Dug(max(0, dig.total - left)))
            if not left:
                tick.end(won=True)
            elif not (cleared and showing) and not esper.get_component(ActivePiece):
                _refill(tick, dig, showing)


def _garbage_rows(well: Well) -> int:
    garbage = {entity for entity, cell in esper.get_component(LockedCell) if cell.kind == GARBAGE}
    return len({cell.row for cell, entity in well.board.occupied_cells() if entity in garbage})


def _refill(tick: Tick[DropRules], dig: Dig, showing: int) -> None:
    well = tick.one(Well)
    for _ in range(min(dig.buried, well.board.rows // 2 - showing)):
        dig.hole = next_hole(tick.rng("garbage"), well.board.cols, dig.hole, tick.rules.messiness)
        dig.buried -= 1
        if well.raise_floor(garbage_row(well.board.cols, dig.hole)):
            tick.emit(ToppedOut())
