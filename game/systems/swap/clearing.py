"""Pops matched panels."""

import esper

from game.components.swap.events import Emptied, Popped
from game.components.swap.stack import Clearing, Stack, SwapPanel
from game.components.swap.state import Pace
from game.engine.tick import Tick
from game.rules.swap.values import SwapRules


class PopPanels(esper.Processor):
    """A group flashes, makes faces and pops one by one. Its cells empty together with the last pop."""

    def process(self, tick: Tick[SwapRules]) -> None:
        matched = esper.get_component(Clearing)
        if not matched:
            return
        until_pop = tick.one(Pace).timing.until_pop
        popping, leaving = {}, set()
        for entity, clearing in matched:
            clearing.age += 1
            if clearing.age == until_pop(clearing.place):
                popping[entity] = clearing
            if clearing.age >= until_pop(clearing.size):
                leaving.add(entity)
        if not (popping or leaving):
            return
        stack, emptied = tick.one(Stack), []
        for cell, entity in stack.cells():
            if entity in popping:
                color = esper.component_for_entity(entity, SwapPanel).color
                tick.emit(Popped(cell, color, popping[entity].place, popping[entity].chain))
            if entity in leaving:
                stack.put(*cell, 0)
                emptied.append(cell)
        if emptied:
            tick.emit(Emptied(tuple(emptied)))
