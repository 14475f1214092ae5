"""Lights the lanes."""

import esper

from game.components.coffee import Crate, CrateServed, Gate, MoveUndone, Position
from game.engine.tick import Tick


class Lanes(esper.Processor):
    """A lane goes dark with the last crate of its colour, and lights up again if an undo brings one back."""

    def start(self, tick: Tick) -> None:
        _light()

    def process(self, tick: Tick) -> None:
        if any(tick.events(CrateServed)) or any(tick.events(MoveUndone)):
            _light()


def _light() -> None:
    waiting = {crate.color for _, (crate, _) in esper.get_components(Crate, Position)}
    for _, gate in esper.get_component(Gate):
        gate.lit = gate.opening.color in waiting
