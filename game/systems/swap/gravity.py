"""Ends swaps, and makes panels hover, fall and land, and garbage fall.

What a cell does depends on what the one beneath it has just done, so the board is walked from the floor up.
A clear sends a *signal* up the walk, and panels that start to hover on it gain the chain flag. Every skill
chain follows from these few rules; none is a special case.
"""

from dataclasses import dataclass

import esper

from game.components.swap.events import Emptied, PanelsLanded
from game.components.swap.garbage import BlockLanded, BlockOpened, Cracking
from game.components.swap.queries import is_panel, motion_of
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State
from game.components.swap.state import Pace
from game.engine.tick import Tick
from game.rules.swap.garbage import cells_in
from game.rules.swap.panels import COLUMNS, FLOOR, Cell
from game.rules.swap.tables import LANDING_TICKS
from game.rules.swap.values import SwapRules


@dataclass(frozen=True, slots=True)
class _Below:
    """The cell that the walk has just left.

    A signal is `fresh` if it comes from a clear and not from opened garbage. A gap that garbage has left `pulls`.
    """

    solid: bool
    motion: Motion | None = None
    signal: bool = False
    fresh: bool = False
    pulls: bool = False

    @property
    def hover(self) -> Motion | None:
        return self.motion if self.motion and self.motion.state is State.HOVERING else None


_GROUND = _Below(solid=True)
_GAP = _Below(solid=False)
_JUST_CLEARED = _Below(solid=False, signal=True, fresh=True)
_LEFT_BY_GARBAGE = _Below(solid=False, pulls=True)


class Gravity(esper.Processor):
    """Updates every cell once, bottom row first."""

    def process(self, tick: Tick[SwapRules]) -> None:
        stack, moving = tick.one(Stack), esper.get_component(Motion)
        if not (moving or stack.may_fall or stack.has_falling_block):
            return
        if (
            stack.may_fall
            or stack.has_falling_block
            or any(each.state is not State.LANDING for _, each in moving)
        ):
            walk = _Walk(tick)
            walk.climb()
            stack.may_fall = False
            stack.trim()
            if walk.landed:
                tick.emit(PanelsLanded())
        for entity, motion in moving:
            if motion.state is State.LANDING and motion_of(entity) is motion:
                motion.timer -= 1
                if not motion.timer:
                    esper.remove_component(entity, Motion)


class _Walk:
    """One tick's pass over the board. Each step returns what the cell above will find beneath it."""

    def __init__(self, tick: Tick[SwapRules]) -> None:
        self.tick, self.stack, self.hover_ticks = tick, tick.one(Stack), tick.one(Pace).timing.hover
        self.motions = dict(esper.get_component(Motion))
        self.cleared = {cell for emptied in tick.events(Emptied) for cell in emptied.cells}
        self.opened = {cell for opened in tick.events(BlockOpened) for cell in opened.cells}
        self.landed = False

    def climb(self) -> None:
        stack, motions, blocks = self.stack, self.motions, self.stack.blocks
        belows = [_GROUND] * COLUMNS
        # The cells of blocks whose turn has come, each with what the cell above it finds.
        passed: dict[Cell, _Below] = {}
        for row in range(FLOOR, stack.highest - 1, -1):
            for column, entity in enumerate(stack.rows[row]):
                below, motion = belows[column], motions.get(entity)
                if below is _GROUND and entity and motion is None and not blocks:
                    continue
                cell = (column, row)
                if entity in blocks and cell not in passed:
                    passed |= self._block(entity, belows)
                if cell in passed:
                    below = passed[cell]
                elif not entity:
                    below = _JUST_CLEARED if cell in self.cleared else _GAP
                elif motion is None or motion.state is State.LANDING:
                    below = _GROUND if below is _GROUND else self._resting(entity, cell, below)
                elif motion.state is State.SWAPPING:
                    below = self._swapping(entity, cell, motion, below)
                elif motion.state is State.HOVERING:
                    below = self._hovering(entity, cell, motion, below)
                else:
                    below = self._loose(entity, cell, below, relay=below.signal)
                belows[column] = below

    def _block(self, entity: int, belows: list[_Below]) -> dict[Cell, _Below]:
        """A block drops a row if nothing at all is beneath it, and otherwise rests. It never hovers."""
        block = self.stack.blocks[entity]
        cells, beneath = list(cells_in(block)), belows[block.column : block.column + block.width]
        if not (any(each.solid for each in beneath) or esper.has_component(entity, Cracking)):
            block.falling = True
            self.stack.lower_block(entity)
            return dict.fromkeys(cells, _LEFT_BY_GARBAGE)
        if block.falling:
            unlanded = min(block.height - block.rows_in_sight, block.unlanded)
            self.tick.emit(BlockLanded(entity, block.shake * (unlanded < block.unlanded)))
            block.falling, block.unlanded = False, unlanded
        return dict.fromkeys(cells, _GROUND)

    def _resting(self, entity: int, cell: Cell, below: _Below) -> _Below:
        if esper.has_component(entity, Clearing):
            return _GROUND
        if below.pulls:
            self.motions[entity] = Motion(State.FALLING)
            esper.add_component(entity, self.motions[entity])
            return self._loose(entity, cell, below, relay=False)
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
        return self._hover(entity, ticks, below, relay=below.signal, fresh=below.fresh)

    def _swapping(self, entity: int, cell: Cell, motion: Motion, below: _Below) -> _Below:
        solid = is_panel(entity)
        motion.timer -= 1
        if motion.timer:
            motion.must_hover |= solid and below.signal
            return _Below(solid, motion, below.signal, below.fresh)
        if not solid:
            self.stack.put(*cell, 0)
            return _GAP
        if not below.solid or below.hover or motion.must_hover:
            fresh = below.hover is not None and below.hover.fresh
            return self._hover(entity, self.hover_ticks, below, relay=below.signal, fresh=fresh)
        esper.remove_component(entity, Motion)
        self.stack.may_match = True
        return _GROUND

    def _hovering(self, entity: int, cell: Cell, motion: Motion, below: _Below) -> _Below:
        motion.fresh = False
        motion.timer -= 1
        return (
            _Below(True, motion, cell in self.opened)
            if motion.timer
            else self._loose(entity, cell, below, relay=False)
        )

    def _loose(self, entity: int, cell: Cell, below: _Below, *, relay: bool) -> _Below:
        """A falling panel, or one whose hover has run out."""
        if below.hover:
            return self._hover(entity, below.hover.timer, below, relay=relay, fresh=False)
        if below.solid:
            esper.add_component(entity, Motion(State.LANDING, LANDING_TICKS))
            self.landed = self.stack.may_match = True
            return _GROUND
        self.motions[entity].state = State.FALLING
        self.stack.exchange(cell, (cell[0], cell[1] + 1))
        return below  # The gap has changed places with the panel, signal and all.

    def _hover(self, entity: int, ticks: int, below: _Below, *, relay: bool, fresh: bool) -> _Below:
        motion = Motion(State.HOVERING, ticks, fresh=fresh)
        esper.add_component(entity, motion)
        self.stack.may_match |= fresh
        return _Below(True, motion, relay, relay and below.fresh)

    def _hover_over_swaps(self, column: int, row: int) -> int:
        """What is left of the swaps beneath a cell, and then of the hover beneath those."""
        ticks = 0
        while (motion := motion_of(self.stack.at(column, row + 1))) and motion.state is State.SWAPPING:
            ticks, row = ticks + motion.timer, row + 1
        return ticks + (motion.timer if motion and motion.state is State.HOVERING else self.hover_ticks)
