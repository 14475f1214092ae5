"""Follows the building of a shape."""

from typing import Any

import esper

from game.components.drop.modern import Hold
from game.components.drop.school import Desk, Placed, Targets
from game.components.drop.state import Queue
from game.components.lessons import Feat, Misstep
from game.engine.errors import BadInput
from game.engine.tick import Tick
from game.solvers.drop.ruleset import Placement
from game.solvers.drop.school import blame
from game.solvers.drop.school.notation import school_rules
from game.solvers.drop.school.shapes import MOST_PIECES, Shape, bag_for, order_for, placed, shape_of


class Build(esper.Processor):
    """Deals a bag that can build the rule `build`, and ends the lesson at the first piece that spoils it."""

    wakes_on = (Placed,)

    def start(self, tick: Tick[Any]) -> None:
        if not tick.rules.build:
            return
        rules, queue = school_rules(tick.rules), tick.one(Queue)
        shape = shape_of(rules, tick.rules.build)
        if shape.board != tick.one(Desk).board:
            raise BadInput("its X must be just the cells of the board", place="rules.build")
        esper.create_entity(Targets(shape.left))
        queue.upcoming = queue.upcoming or list(
            bag_for(rules, shape, tick.one(Hold).kind or "", tick.rng("bag"))
        )

    def process(self, tick: Tick[Any]) -> None:
        for event in tick.events(Placed) if tick.rules.build else ():
            rules, targets, move = school_rules(tick.rules), tick.one(Targets), Placement(*event.spot)
            shape = Shape(event.before, tuple(Placement(*each) for each in targets.left))
            if not shape.left:
                continue
            if cause := blame.for_shape(rules, shape, move):
                tick.emit(Misstep(cause))
                continue
            rest, coming = (
                placed(rules.grid, shape, move),
                "".join(tick.one(Queue).upcoming[: MOST_PIECES + 1]),
            )
            targets.left = rest.left
            if not rest.left:
                tick.emit(Feat("shape"))
            elif order_for(rules, rest, coming, tick.one(Hold).kind or "") is None:
                tick.emit(Misstep(blame.for_dead_end(rules, shape, move)))
