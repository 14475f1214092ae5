"""Finds matches."""

import esper

from game.components.swap.events import Matched
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Chain
from game.engine.tick import Tick
from game.rules.swap.panels import SHOCK, lined_up
from game.rules.swap.values import SwapRules


class FindMatches(esper.Processor):
    """Makes one group of everything that lines up in this tick. With a flagged panel in it, it is a link."""

    def process(self, tick: Tick[SwapRules]) -> None:
        stack = tick.one(Stack)
        if not stack.may_match:
            return
        stack.may_match = False
        motions = dict(esper.get_component(Motion))
        ready = {entity: panel.color for entity, panel in esper.get_component(SwapPanel)}
        for entity, motion in motions.items():
            if motion.state is not State.LANDING and not motion.fresh:
                ready.pop(entity, None)
        for entity, _ in esper.get_component(Clearing):
            del ready[entity]
        cells = lined_up({cell: ready[entity] for cell, entity in stack.cells() if entity in ready})
        if not cells:
            return

        group = [stack.at(*cell) for cell in cells]
        # A panel that matches in mid-air never fell, so its flag does not count.
        grounded = (entity for entity in group if entity not in motions or not motions[entity].fresh)
        is_link = any(esper.has_component(entity, Chaining) for entity in grounded)
        chain = tick.one(Chain)
        if is_link:
            chain.counter = max(chain.counter, 1) + 1
        link = chain.counter if is_link else 1
        for place, entity in enumerate(group, start=1):
            esper.add_component(entity, Clearing(place, len(group), link))
            esper.try_remove_component(entity, Motion)
            if is_link:
                esper.add_component(entity, Chaining())
            else:
                esper.try_remove_component(entity, Chaining)
        tick.emit(Matched(len(group), link, cells[0], sum(ready[entity] == SHOCK for entity in group)))
