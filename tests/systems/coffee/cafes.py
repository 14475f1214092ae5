"""Small levels for the tests of the café's systems."""

from game.components.coffee import CrateServed, Drag
from game.rules.coffee.level import Block, Move
from tests.rules.coffee.drawn import keys

CAFE = keys(["A..#",
             "A.BB",
             "C..."], red="A E 1 2", blue="B N 1 2")  # fmt: skip
TWINS = keys(["AB.",
              "..C"], red="AB S 0 1", blue="C N 2 1", pink="- W 0 1")  # fmt: skip
A, B, C = 3, 4, 5  # The entities of the crates in CAFE.
SERVED = CrateServed(B, Block("B", ((0, 0), (1, 0)), (1, 0), "blue"), beans=40)


def drag(game, name, column, row):
    return game.emit(Drag(Move(name, column, row))).step()
