"""Clears full rows."""

from typing import Any

import esper

from game.components.drop.events import ClearedCell, RowsCleared, ToppedOut
from game.components.drop.modern import Sketch
from game.components.drop.well import LockedCell, Well, retire
from game.engine.tick import Tick
from game.rules.drop.values import DropRules
from game.toolkit import BlockBoard, BoardRowClearBinding, BoardRowClearSystem


class LineClear(BoardRowClearSystem):
    """Removes every full row, except in the tick in which a piece locks above the well."""

    def __init__(self) -> None:
        super().__init__(BoardRowClearBinding(_board, on_cleared=_announce))

    def process(self, context: Any = None) -> None:
        tick: Tick[DropRules] = context
        if tick.one(Well).board.filled_rows() and not tick.events(ToppedOut):
            super().process(tick)


class PatientLineClear(LineClear):
    """Leaves rows that were drawn rather than played until the next piece locks."""

    def process(self, context: Any = None) -> None:
        if not esper.get_component(Sketch):
            super().process(context)


def _board(tick: Tick[DropRules]) -> BlockBoard[int]:
    return tick.one(Well).board


def _announce(tick: Tick[DropRules], cleared: dict[int, tuple[int, ...]]) -> None:
    cells = tuple(
        ClearedCell(col, row, esper.component_for_entity(entity, LockedCell).kind, entity)
        for row, entities in cleared.items()
        for col, entity in enumerate(entities)
    )
    for cell in cells:
        retire(cell.entity)
    tick.emit(RowsCleared(tuple(cleared), cells))
