"""Turns commands into requests."""

import esper

from game.components.coffee import Backlog, Crate, Drag, Suggest, TakeBack
from game.engine.commands import Args
from game.engine.tick import Tick
from game.rules.coffee.level import Move

ORDER = {"drag": 0, "undo": 1, "hint": 2}
"""The order in which the schedule acts on requests."""


class Input(esper.Processor):
    """Passes commands on in order. One that the schedule would take out of turn waits for the next tick."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Backlog())

    def process(self, tick: Tick) -> None:
        waiting = tick.one(Backlog).commands
        waiting += [command for command in tick.commands if command.pressed and command.action in ORDER]
        stage = 0
        while waiting and ORDER[waiting[0].action] >= stage:
            action, _, args, _ = waiting.pop(0)
            stage = ORDER[action]
            if action == "undo":
                tick.emit(TakeBack())
            elif args:
                tick.emit(Drag(_move(args)) if action == "drag" else Suggest(_move(args)))


def _move(args: Args) -> Move:
    """Letter case is forgiven, unless the level uses both cases of the letter."""
    name, column, row = args
    exact = any(crate.name == name for _, crate in esper.get_component(Crate))
    return Move(name if exact else name.swapcase(), column, row)
