"""Dragging a panel along its row with the pointer."""

from game.api import Command, World, tap
from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Swaps
from game.rules.swap.panels import COLUMNS, Cell


class Drag:
    """Follows one panel, by its entity, and swaps it a cell at a time towards the pointer's column.

    The drag ends when the panel matches or falls. Let go, the panel still finishes its trip, so a flick works.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self._entity = self._target = 0
        self._is_held = False
        self._asked_at: int | None = None

    @property
    def cell(self) -> Cell | None:
        """Where the panel is now."""
        cells = self.world.one(Stack).cells() if self._entity else ()
        return next((cell for cell, entity in cells if entity == self._entity), None)

    def grab(self, cell: Cell) -> tuple[Command, ...]:
        """Takes hold of what is in a cell, and brings the cursor there."""
        entity = self.world.one(Stack).at(*cell)
        self._entity = entity if self.world.get(entity, SwapPanel) else 0
        self._target, self._is_held, self._asked_at = cell[0], True, None
        return tap("point", min(cell[0], COLUMNS - 2), cell[1])

    def aim(self, column: int) -> None:
        """The pointer is over this column."""
        if self._is_held:
            self._target = column

    def release(self) -> None:
        """The button has come up."""
        self._is_held = False

    def cancel(self) -> None:
        """Forgets the panel."""
        self._entity = 0

    def commands(self) -> tuple[Command, ...]:
        """The next swap, if one is due. Call it once for each tick."""
        if not self._entity:
            return ()
        world, cell, swaps = self.world, self.cell, self.world.one(Swaps)
        state = motion.state if (motion := world.get(self._entity, Motion)) else None
        is_matched = world.get(self._entity, Clearing) is not None
        if cell is None or is_matched or state in (State.HOVERING, State.FALLING):
            self.cancel()
            return ()
        if swaps.queued or swaps.waiting or state is State.SWAPPING:
            return ()
        column, row = cell
        if column in (self._target, self._asked_at) and not self._is_held:
            self.cancel()  # It has arrived, or its last swap was refused.
            return ()
        if column == self._target:
            self._asked_at = None
            return ()
        self._asked_at = column
        return tap("swap", column - (self._target < column), row)
