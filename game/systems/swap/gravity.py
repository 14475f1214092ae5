"""Ends swaps, and makes panels hover, fall and land.

What a panel does depends on what the one beneath it has just done, so each column is walked from the floor
up. A clear sends a *signal* up the walk, and panels that start to hover on it gain the chain flag. Every skill
chain follows from these few rules; none is a special case.
"""

from dataclasses import dataclass

import esper

from game.components.swap.events import Emptied, PanelsLanded
from game.components.swap.queries import is_panel, motion_of
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State
from game.components.swap.state import Pace
from game.engine.tick import Tick
from game.rules.swap.panels import COLUMNS, FLOOR, Cell
from game.rules.swap.scenario import SwapRules
from game.rules.swap.tables import LANDING_TICKS


@dataclass(frozen=True, slots=True)
class _Below:
    """The cell that the walk has just left."""

    solid: bool
    motion: Motion | None = None
    signal: bool = False

    @property
    def hover(self) -> Motion | None:
        return self.motion if self.motion and self.motion.state is State.HOVERING else None


_GROUND = _Below(solid=True)
_GAP = _Below(solid=False)
_JUST_CLEARED = _Below(solid=False, signal=True)


class Gravity(esper.Processor):
    """Updates every cell once, bottom row first."""

    def process(self, tick: Tick[SwapRules]) -> None:
        stack, moving = tick.one(Stack), esper.get_component(Motion)
        if not (moving or stack.may_fall):
            return
        if stack.may_fall or any(motion.state is not State.LANDING for _, motion in moving):
            walk = _Walk(stack, tick.one(Pace).timing.hover)
            cleared = {cell for emptied in tick.events(Emptied) for cell in emptied.cells}
            for column in range(COLUMNS):
                walk.climb(column, cleared)
            stack.may_fall = False
            if walk.landed:
                tick.emit(PanelsLanded())
        for entity, motion in moving:
            if motion.state is State.LANDING and motion_of(entity) is motion:
                motion.timer -= 1
                if not motion.timer:
                    esper.remove_component(entity, Motion)


class _Walk:
    """One tick's pass over the columns. Each step returns what the cell above will find beneath it."""

    def __init__(self, stack: Stack, hover_ticks: int) -> None:
        self.stack, self.hover_ticks = stack, hover_ticks
        self.motions = dict(esper.get_component(Motion))
        self.landed = False

    def climb(self, column: int, cleared: set[Cell]) -> None:
        below = _GROUND
        for row in range(FLOOR, -1, -1):
            cell, entity = (column, row), self.stack.rows[row][column]
            motion = self.motions.get(entity)
            if not entity:
                below = _JUST_CLEARED if cell in cleared else _GAP
            elif motion is None or motion.state is State.LANDING:
                below = _GROUND if below is _GROUND else self._resting(entity, cell, below)
            elif motion.state is State.SWAPPING:
                below = self._swapping(entity, cell, motion, below)
            elif motion.state is State.HOVERING:
                below = self._hovering(entity, cell, motion, below)
            else:
                below = self._loose(entity, cell, below, relay=below.signal)

    def _resting(self, entity: int, cell: Cell, below: _Below) -> _Below:
        if esper.has_component(entity, Clearing):
            return _GROUND
        if below.hover:
            ticks = below.hover.timer
        elif not below.solid and below.motion is None:
            ticks = self.hover_ticks
        elif below.signal and below.motion and below.motion.must_hover:
            ticks = self._hover_over_swaps(*cell)
        else:
            return _GROUND
        if below.signal:
            esper.add_component(entity, Chaining())
        return self._hover(entity, ticks, signal=below.signal, fresh=below.signal)

    def _swapping(self, entity: int, cell: Cell, motion: Motion, below: _Below) -> _Below:
        solid = is_panel(entity)
        motion.timer -= 1
        if motion.timer:
            motion.must_hover |= solid and below.signal
            return _Below(solid, motion, below.signal)
        if not solid:
            self.stack.put(*cell, 0)
            return _GAP
        if not below.solid or below.hover or motion.must_hover:
            fresh = below.hover is not None and below.hover.fresh
            return self._hover(entity, self.hover_ticks, signal=below.signal, fresh=fresh)
        esper.remove_component(entity, Motion)
        self.stack.may_match = True
        return _GROUND

    def _hovering(self, entity: int, cell: Cell, motion: Motion, below: _Below) -> _Below:
        motion.fresh = False
        motion.timer -= 1
        return _Below(True, motion) if motion.timer else self._loose(entity, cell, below, relay=False)

    def _loose(self, entity: int, cell: Cell, below: _Below, *, relay: bool) -> _Below:
        """A falling panel, or one whose hover has run out."""
        if below.hover:
            return self._hover(entity, below.hover.timer, signal=relay, fresh=False)
        if below.solid:
            esper.add_component(entity, Motion(State.LANDING, LANDING_TICKS))
            self.landed = self.stack.may_match = True
            return _GROUND
        self.motions[entity].state = State.FALLING
        self.stack.exchange(cell, (cell[0], cell[1] + 1))
        return below  # The gap has changed places with the panel, signal and all.

    def _hover(self, entity: int, ticks: int, *, signal: bool, fresh: bool) -> _Below:
        motion = Motion(State.HOVERING, ticks, fresh=fresh)
        esper.add_component(entity, motion)
        self.stack.may_match |= fresh
        return _Below(True, motion, signal)

    def _hover_over_swaps(self, column: int, row: int) -> int:
        """What is left of the swaps beneath a cell, and then of the hover beneath those."""
        ticks = 0
        while (motion := motion_of(self.stack.at(column, row + 1))) and motion.state is State.SWAPPING:
            ticks, row = ticks + motion.timer, row + 1
        return ticks + (motion.timer if motion and motion.state is State.HOVERING else self.hover_ticks)
