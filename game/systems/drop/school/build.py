"""Follows the building of a shape."""

from typing import Any

import esper

from game.components.drop.modern import Hold
from game.components.drop.school import Desk, Placed, Targets
from game.components.drop.state import Queue
from game.components.lessons import Feat, Misstep
from game.engine.errors import BadInput
from game.engine.tick import Tick
from game.solvers.drop import school
from game.solvers.drop.ruleset import Placement


class Build(esper.Processor):
    """Deals a bag that can build the rule `build`, and ends the lesson at the first piece that spoils it."""

    wakes_on = (Placed,)

    def start(self, tick: Tick[Any]) -> None:
        if not tick.rules.build:
            return
        rules, queue = school.notation.school_rules(tick.rules), tick.one(Queue)
        shape = school.shapes.shape_of(rules, tick.rules.build)
        if shape.board != tick.one(Desk).board:
            raise BadInput("its X must be just the cells of the board", place="rules.build")
        esper.create_entity(Targets(shape.left))
        queue.upcoming = queue.upcoming or list(
            school.shapes.bag_for(rules, shape, tick.one(Hold).kind or "", tick.rng("bag"))
        )

    def process(self, tick: Tick[Any]) -> None:
        for event in tick.events(Placed) if tick.rules.build else ():
            rules, targets, move = (
                school.notation.school_rules(tick.rules),
                tick.one(Targets),
                Placement(*event.spot),
            )
            shape = school.shapes.Shape(event.before, tuple(Placement(*each) for each in targets.left))
            if not shape.left:
                continue
            if cause := school.blame.for_shape(rules, shape, move):
                tick.emit(Misstep(cause))
                continue
            rest, coming = (
                school.shapes.placed(rules.grid, shape, move),
                "".join(tick.one(Queue).upcoming[: school.shapes.MOST_PIECES + 1]),
            )
            targets.left = rest.left
            if not rest.left:
                tick.emit(Feat("shape"))
            elif school.shapes.order_for(rules, rest, coming, tick.one(Hold).kind or "") is None:
                tick.emit(Misstep(school.blame.for_dead_end(rules, shape, move)))
