"""A system that clears full rows on any board."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import esper

from game.toolkit.board import BlockBoard


@dataclass(frozen=True, slots=True)
class BoardRowClearBinding:
    """Ties row clearing to one board. Each callable is given the context that `process` was.

    `on_cleared` also gets the cleared rows, top first, as a dict from row to the values that it held.
    """

    board_getter: Callable[[Any], BlockBoard[Any] | None]
    enabled_when: Callable[[Any], object] | None = None
    on_cleared: Callable[[Any, dict[int, tuple[Any, ...]]], object] | None = None


class BoardRowClearSystem(esper.Processor):
    """Removes the full rows of each bound board and lets the rest fall."""

    def __init__(self, bindings: BoardRowClearBinding | Iterable[BoardRowClearBinding] = ()) -> None:
        self.bindings = (bindings,) if isinstance(bindings, BoardRowClearBinding) else tuple(bindings)

    def process(self, context: Any = None) -> None:
        """Clears once. `context` is whatever the game passes to its systems."""
        for binding in self.bindings:
            if binding.enabled_when is not None and not binding.enabled_when(context):
                continue
            board = binding.board_getter(context)
            if board is not None and (rows := board.filled_rows()):
                cleared = board.collapse_rows(rows)
                if binding.on_cleared is not None:
                    binding.on_cleared(context, cleared)
