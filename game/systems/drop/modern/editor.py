"""Lets a player draw on the stack and choose the pieces."""

from collections.abc import Callable

import esper

from game.components.drop.events import PieceLocked
from game.components.drop.modern import Hold, Sketch, wipe, withdraw
from game.components.drop.modern_events import Edited
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import LockedCell, Well
from game.engine.commands import Command
from game.engine.tick import Tick
from game.rules.drop.mirror import mirror_table
from game.rules.drop.pieces import EMPTY, GARBAGE, kinds_named
from game.rules.drop.values import DropRules


class Editor(esper.Processor):
    """Carries out `paint:COLUMN:ROW:LETTER`, `wipe`, `mirror:all`, `deal:PIECES` and `keep:PIECE`.

    A stroke of paint is one move to undo, from its first press to its release. Letters that name no piece, and
    cells outside the well or under the active piece, are passed over.
    """

    wakes_on = (Command, PieceLocked)

    def start(self, tick: Tick[DropRules]) -> None:
        esper.create_entity(Sketch())

    def process(self, tick: Tick[DropRules]) -> None:
        if tick.events(PieceLocked):
            for entity, _ in esper.get_component(Sketch):
                esper.delete_entity(entity, immediate=True)
        for action, pressed, args, _ in tick.commands:
            if action in EDITS and pressed:
                EDITS[action](tick, *args)
            elif action in EDITS:
                tick.emit(Edited())


def _paint(tick: Tick[DropRules], col: int, row: int, letter: str) -> None:
    well, cell = tick.one(Well), (col, row)
    if not well.board.in_bounds(cell) or any(
        cell in each.cells for _, each in esper.get_component(ActivePiece)
    ):
        return
    if letter in (EMPTY, "_"):
        well.remove(cell)
    elif kinds := kinds_named(letter, (*tick.rules.pieces.kinds, GARBAGE)):
        well.place(cell, kinds[0])
        if not esper.get_component(Sketch):
            esper.create_entity(Sketch())


def _wipe(tick: Tick[DropRules]) -> None:
    wipe(tick.one(Well))


def _mirror(tick: Tick[DropRules], *what: object) -> None:
    """The pieces change hands too, so the same play works the other way round. The active one starts again."""
    if what != ("all",):  # An older mod may have an action of this name.
        return
    board, table = tick.one(Well).board, mirror_table(tick.rules.pieces)
    cells = list(board.occupied_cells())
    for cell, _ in cells:
        board.clear(cell)
    for (col, row), entity in cells:
        board.set((board.cols - 1 - col, row), entity)
    for _, locked in esper.get_component(LockedCell):
        locked.kind = locked.kind.translate(table)
    hold, in_hand = tick.one(Hold), [piece.kind for _, piece in esper.get_component(ActivePiece)]
    hold.kind = hold.kind and hold.kind.translate(table)
    _deal(tick, "".join(in_hand + tick.one(Queue).upcoming).translate(table))


def _deal(tick: Tick[DropRules], letters: str) -> None:
    """The first letter replaces the active piece, which `spawn` then brings in."""
    if kinds := kinds_named(letters, tick.rules.pieces.kinds):
        tick.one(Queue).upcoming = kinds
        for entity, _ in esper.get_component(ActivePiece):
            withdraw(entity)


def _keep(tick: Tick[DropRules], letter: str) -> None:
    hold = tick.one(Hold)
    hold.kind, hold.used = next(iter(kinds_named(letter, tick.rules.pieces.kinds)), None), False


EDITS: dict[str, Callable[..., None]] = {
    "paint": _paint,
    "wipe": _wipe,
    "mirror": _mirror,
    "deal": _deal,
    "keep": _keep,
}
