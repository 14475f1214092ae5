"""Lights the lanes."""

import esper

from game.components.coffee import Crate, CrateServed, Gate, MoveUndone, Position
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Lanes(esper.Processor):
    """A lane goes dark with the last crate of its colour, and lights up again if an undo brings one back."""

    wakes_on = (CrateServed, MoveUndone)

    def start(self, tick: Tick[CoffeeRules]) -> None:
        _light()

    def process(self, tick: Tick[CoffeeRules]) -> None:
        if tick.events(CrateServed) or tick.events(MoveUndone):
            _light()


def _light() -> None:
    waiting = {crate.color for _, (crate, _) in esper.get_components(Crate, Position)}
    for _, gate in esper.get_component(Gate):
        gate.lit = gate.opening.color in waiting
