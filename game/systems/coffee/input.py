"""Turns commands into requests."""

import esper

from game.components.coffee import Backlog, Crate, Drag, History, PlayAgain, Position, Suggest, TakeBack
from game.components.coffee.events import HeldBack
from game.components.coffee.keeping import is_furnished
from game.engine.commands import Args, Command
from game.engine.tick import Tick
from game.rules.coffee.level import Move
from game.rules.coffee.values import CoffeeRules

ORDER = {"redo": 0, "drag": 1, "undo": 2, "hint": 3}
"""The order in which the schedule acts on requests."""


class Input(esper.Processor):
    """Passes commands on in order. One that the schedule would take out of turn waits for the next tick.

    Where a mod has a say in moves, each gets a tick to itself, so that the mod sees the board between them.
    So does a redo, which depends on how the command before it turned out.
    """

    wakes_on = (Command, HeldBack)

    def start(self, tick: Tick[CoffeeRules]) -> None:
        esper.create_entity(Backlog())

    def process(self, tick: Tick[CoffeeRules]) -> None:
        waiting = tick.one(Backlog).commands
        waiting += [command for command in tick.commands if command.pressed and command.action in ORDER]
        stage = 0
        while waiting and ORDER[waiting[0].action] >= stage:
            action, _, args, _ = waiting.pop(0)
            stage = ORDER[action]
            if action == "undo":
                tick.emit(TakeBack())
            elif action == "redo":
                undone = tick.one(History).undone
                tick.emit(PlayAgain(_drag(tick, undone[-1]) if undone else None))
                break
            elif args and action == "hint":
                tick.emit(Suggest(_move(args)))
            elif args:
                _drag(tick, _move(args))
            if waiting and is_furnished():
                break
        if waiting:
            tick.emit(HeldBack())


def _drag(tick: Tick[CoffeeRules], move: Move) -> Drag | None:
    """Asks for a move, if its crate is on the floor."""
    for entity, (crate, _) in esper.get_components(Crate, Position):
        if crate.name == move.crate:
            tick.emit(drag := Drag(entity, move.spot))
            return drag
    return None


def _move(args: Args) -> Move:
    """Letter case is forgiven, unless the level uses both cases of the letter."""
    name, column, row = args
    exact = any(crate.name == name for _, crate in esper.get_component(Crate))
    return Move(name if exact else name.swapcase(), column, row)
