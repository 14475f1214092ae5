"""Serves crates."""

import esper

from game.components.coffee import Axis, Crate, CrateMoved, CrateServed, Position, level_now
from game.engine.tick import Tick
from game.rules.coffee.level import Block
from game.rules.coffee.moves import on_gate
from game.rules.coffee.values import CUPS_PER_CELL, CoffeeRules


class Serve(esper.Processor):
    """Takes a crate off the floor when it is let go on a gate of its colour. No other crate is looked at."""

    wakes_on = (CrateMoved,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        for moved in tick.events(CrateMoved):
            crate = esper.component_for_entity(moved.entity, Crate)
            axis = esper.try_component(moved.entity, Axis)
            parked = Block(crate.name, crate.shape, moved.path[-1], crate.color, axis.line if axis else None)
            if on_gate(level_now(tick), parked):
                esper.remove_component(moved.entity, Position)
                beans = len(crate.shape) * CUPS_PER_CELL * tick.rules.beans_per_cup
                tick.emit(CrateServed(moved.entity, parked, beans))
