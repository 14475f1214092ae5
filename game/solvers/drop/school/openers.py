"""The known openers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from game.engine import reader
from game.engine.folders import RESOURCES
from game.solvers.drop.ruleset import Placement, Ruleset, guideline
from game.solvers.drop.school.shapes import Shape, is_early, mirrored, placed, shape_of

FEWEST_TO_TELL = 5
"""Any first few pieces belong to some opener by chance."""


class Opener(Struct, frozen=True):
    """What its first bag builds, and perhaps its second."""

    name: str
    about: str
    first: tuple[str, ...]
    second: tuple[str, ...] = ()


class Book(Struct, frozen=True):
    """The shipped file."""

    version: int
    credit: str
    openers: tuple[Opener, ...]


class Recognised(NamedTuple):
    """An opener, and how many of a game's first placements follow it."""

    name: str = ""
    moves: int = 0


@cache
def book() -> Book:
    """The openers that the school teaches."""
    return reader.load(RESOURCES / "courses" / "drop" / "shapes.json", Book)


def recognised(rules: Ruleset, moves: Sequence[Placement]) -> Recognised:
    """The opener or mirror that some placements, made from an empty well, follow furthest."""
    usual = guideline().grid
    if rules.grid.width != usual.width:
        return Recognised()
    moves = [each._replace(cells=usual.mask(rules.grid.cells(each.cells))) for each in moves[:15]]
    found = [Recognised(name, _followed(stages, moves)) for name, stages in _forms()]
    best = max(found, key=lambda each: each.moves)
    return best if best.moves >= FEWEST_TO_TELL else Recognised()


@cache
def _forms() -> list[tuple[str, list[Shape]]]:
    return [
        (opener.name, [shape_of(guideline(), way(rows)) for rows in (opener.first, opener.second) if rows])
        for opener in book().openers
        for way in (tuple, mirrored)
    ]


def _followed(stages: list[Shape], moves: Sequence[Placement]) -> int:
    grid, (shape, *later) = guideline().grid, stages
    for count, move in enumerate(moves):
        if not shape.left and later:
            shape = later.pop(0)
        wanted = next((each for each in shape.left if each[:2] == move[:2]), None)
        if wanted is None or wanted.spin > move.spin or is_early(grid, shape, wanted):
            return count
        shape = placed(grid, shape, wanted)
    return len(moves)
