"""Ice."""

import esper

from game.components.coffee import CrateServed, Ice, IceCracked, Position, served_count
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Thaw(esper.Processor):
    """Cracks the ice of every frozen crate whenever another is served."""

    wakes_on = (CrateServed,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        now = served_count(esper.get_component)
        for before in range(now - len(tick.events(CrateServed)), now):
            for entity, (ice, _) in esper.get_components(Ice, Position):
                if ice.serves > before:
                    tick.emit(IceCracked(entity, ice.serves - before - 1))
