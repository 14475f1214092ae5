"""Moves crates."""

import esper

from game.components.coffee import (
    Crate,
    CrateMoved,
    Drag,
    Extend,
    History,
    MoveRefused,
    Position,
    Veto,
    level_now,
)
from game.components.coffee.events import TOO_LATE
from game.components.coffee.keeping import keep
from game.engine.tick import Tick
from game.rules.coffee.level import Block, Level, Move
from game.rules.coffee.moves import extended, parked, path_of, why_not
from game.rules.coffee.values import CoffeeRules


class Slide(esper.Processor):
    """Takes a crate where it was dragged and wherever it is carried, if a free path leads there and none vetoes."""

    wakes_on = (Drag, Veto, Extend)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        drags = tick.events(Drag)
        answers: list[Veto | Extend] = [*tick.events(Veto), *tick.events(Extend)]
        if any(answer.drag not in drags for answer in answers):
            raise RuntimeError(TOO_LATE)
        tick.one(History).settled = tuple(drags)
        level, crates = level_now(tick), dict(esper.get_component(Crate))
        for drag in drags:
            if drag.entity in crates and (crate := level.crate(crates[drag.entity].name)):
                level = _slide(tick, level, crate, drag)


def _slide(tick: Tick[CoffeeRules], level: Level, crate: Block, drag: Drag) -> Level:
    """Makes one move or refuses it, and returns the position for any further drag of this tick."""
    move = Move(crate.name, *drag.spot)
    if not (path := path_of(level, move)):
        if reason := why_not(level, move):
            tick.emit(MoveRefused(drag.entity, drag.spot, reason))
        return level
    for veto in tick.events(Veto):
        if veto.drag == drag:
            tick.emit(MoveRefused(drag.entity, drag.spot, veto.reason))
            return level
    let_go = len(path) - path[::-1].index(drag.spot)
    for more in tick.events(Extend):
        if more.drag == drag:
            path = extended(level, crate, path, more.step, more.times)
    if path[-1] == crate.spot:
        return level
    tick.one(History).kept = keep()
    esper.component_for_entity(drag.entity, Position).spot = path[-1]
    tick.emit(CrateMoved(drag.entity, path, len(path) - let_go))
    return parked(level, crate, path[-1])
