"""Small levels for the tests of the café's systems."""

from copy import copy

import esper

from game.api import HouseRule
from game.components.coffee import CrateServed, Drag, entity_named
from game.rules.coffee.level import Block
from tests.rules.coffee.drawn import keys

CAFE = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip
TWINS = keys(["AB.",
              "..C"], red="AB S 0 1", blue="C N 2 1", pink="- W 0 1")  # fmt: skip
A, B, C = 3, 4, 5  # The entities of the crates in CAFE.
SERVED = CrateServed(B, Block("B", ((0, 0), (1, 0)), (1, 0), "blue"), beans=40)


def drag(game, name, column, row):
    return game.emit(Drag(entity_named(game.world.all, name), (column, row))).step()


def house_rule(on_drag, name="rule", **place):
    """A mod with one system, which emits what `on_drag(tick, drag)` returns."""

    class Rule(HouseRule):
        def process(self, tick):
            for asked in tick.events(Drag):
                if answer := on_drag(tick, asked):
                    tick.emit(answer)

    return lambda api: api.game("coffee").add(name, Rule, **(place or {"before": "slide"}))


def furnished(*components):
    """A mod whose mode `mine` makes an entity of each component."""

    def setup(tick):
        for component in components:
            esper.create_entity(copy(component))

    return lambda api: api.game("coffee").mode("mine", setup=setup)
