"""The crate shapes that the generator draws from, and when two levels are the same puzzle."""

from collections.abc import Iterable
from itertools import product

from game.rules.coffee.level import Cell, Level, Shape, corner, shape_of

Symmetry = tuple[int, int, bool]
SYMMETRIES: tuple[Symmetry, ...] = tuple(product((1, -1), (1, -1), (False, True)))
"""The eight ways to turn or mirror a board: a sign for each axis, and whether the axes trade places."""


def _turned(cells: Iterable[Cell], symmetry: Symmetry) -> list[Cell]:
    across, down, transpose = symmetry
    return [(y * down, x * across) if transpose else (x * across, y * down) for x, y in cells]


def _family(*drawings: str) -> tuple[Shape, ...]:
    """Every orientation of each drawing, whose rows are split by `/`. Each drawing gets equal weight."""
    shapes = []
    for drawing in drawings:
        rows = drawing.split("/")
        cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "x"]
        shapes += [shape_of(_turned(cells, symmetry)) for symmetry in SYMMETRIES]
    return tuple(shapes)


SHORT_BARS = _family("xx", "xxx")
BARS = _family("xxx", "xxxx")
SMALL = _family("xx/x.", "xx/xx", "xxx/x..", "xxx/.x.", "xx./.xx")
LARGE = _family("xxx/x../x..", "xxx/.x./.x.", "xxx/x.x", "xxx/xx.", "xxxx/x...", ".x./xxx/.x.", "xxx/xxx")


def layout(level: Level) -> tuple[Shape, ...]:
    """A value that two levels share if their floors are turned, mirrored or recoloured copies."""
    frame = [(0, 0), (level.width - 1, level.height - 1)]
    parts = [frame, list(level.walls), *(crate.cells for crate in level.crates)]
    views = []
    for symmetry in SYMMETRIES:
        left, top = corner(_turned(frame, symmetry))
        moved = [tuple(sorted((x - left, y - top) for x, y in _turned(part, symmetry))) for part in parts]
        far = max(x for x, _ in moved[0]), max(y for _, y in moved[0])
        views.append(((far,), moved[1], *sorted(moved[2:])))
    return min(views)
