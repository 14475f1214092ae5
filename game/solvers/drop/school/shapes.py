"""Shapes to build: a drawing with a letter for each piece, and the orders of pieces that can build it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.rng import Rng
from game.rules.drop.mirror import mirror_table
from game.rules.drop.pieces import GARBAGE, TETROMINOES
from game.solvers.drop.bitboard import EMPTY_MARKS, Grid
from game.solvers.drop.movegen import spawn_pose
from game.solvers.drop.paths import Finder
from game.solvers.drop.position import choices
from game.solvers.drop.ruleset import FULL, SPIN_PIECE, Placement, Ruleset
from game.solvers.drop.school.notation import checked

MOST_PIECES, MOST_SHUFFLES = 10, 300
_MIRROR = mirror_table(TETROMINOES)
_MIRROR |= {ord(chr(kind).lower()): image.lower() for kind, image in _MIRROR.items()}


class Shape(NamedTuple):
    """What is still to be placed on a board. A T with a spin must go in last of the pieces in its full rows."""

    board: int
    left: tuple[Placement, ...]


def mirrored(rows: Iterable[str]) -> tuple[str, ...]:
    """A drawing as a mirror shows it."""
    return tuple(row[::-1].translate(_MIRROR) for row in rows)


def shape_of(rules: Ruleset, rows: Sequence[str]) -> Shape:
    """Reads rows, top first. `X` is already there, and a small letter is a second piece of its kind."""
    grid, drawn = rules.grid, dict[str, list[tuple[int, int]]]()
    for y, row in enumerate(reversed(rows)):
        if len(row) != grid.width:
            raise BadInput(f"each row needs {grid.width} cells, not {len(row)}", place="rules.build")
        for x, letter in enumerate(row):
            drawn.setdefault(letter, []).append((x, y))
    board = grid.mask(drawn.pop(GARBAGE, ()))
    left = [checked(rules, each, drawn[each], "rules.build") for each in drawn if each not in EMPTY_MARKS]
    if len(left) > MOST_PIECES:
        raise BadInput(f"has more than the limit of {MOST_PIECES} pieces", place="rules.build")
    full = full_rows(grid, grid.parse(rows))
    spun = (
        each._replace(spin=FULL) if each.piece == SPIN_PIECE and each.cells & full else each for each in left
    )
    return Shape(board, tuple(sorted(spun)))


def full_rows(grid: Grid, board: int) -> int:
    """The cells of the rows that are full."""
    return ((board + grid.first_column & grid.rim) >> grid.width) * grid.row


def lowered(grid: Grid, cells: int, gone: int) -> int:
    """Where cells are once the rows of `gone` have been cleared. Those in them go too."""
    for y in reversed(range(grid.top(gone))):
        if gone >> y * grid.stride & 1:
            cells = cells >> (y + 1) * grid.stride << y * grid.stride | cells & grid.below(y)
    return cells


def placed(grid: Grid, shape: Shape, move: Placement) -> Shape:
    """The shape after one of its pieces."""
    gone = full_rows(grid, shape.board | move.cells)
    rest = (each for each in shape.left if each.cells != move.cells)
    left = tuple(each._replace(cells=lowered(grid, each.cells, gone)) for each in rest)
    return Shape(lowered(grid, shape.board | move.cells, gone), left)


def is_early(grid: Grid, shape: Shape, move: Placement) -> bool:
    """Whether a spin would come before the rest of its rows."""
    whole = shape.board | sum(each.cells for each in shape.left)
    return bool(
        move.spin and move.cells & full_rows(grid, whole) & ~full_rows(grid, shape.board | move.cells)
    )


@lru_cache(maxsize=8192)
def steps(rules: Ruleset, shape: Shape, kind: str) -> tuple[tuple[Placement, Shape], ...]:
    """Each of the shape's places that a piece can take now, with what that leaves."""
    wanted = [each for each in shape.left if each.piece == kind and not is_early(rules.grid, shape, each)]
    ways = (way for each in wanted for way in ways_to(rules, shape.board, each))
    return tuple((way, placed(rules.grid, shape, way)) for way in ways)


def ways_to(rules: Ruleset, board: int, wanted: Placement) -> list[Placement]:
    """The placement with the least spin that will do, if it can be made without stopping a piece in mid-air."""
    start = spawn_pose(rules, board, wanted.piece)
    for spin in range(wanted.spin, FULL + 1) if start else ():
        finder = Finder(rules, board, wanted._replace(spin=spin))
        if start and any(finder.goals) and finder.search(start, half_way=False):
            return [wanted._replace(spin=spin)]
    return []


@lru_cache(maxsize=32_768)
def order_for(
    rules: Ruleset, shape: Shape, queue: str, hold: str = "", can_hold: bool = True
) -> tuple[Placement, ...] | None:
    """The placements, in order, by which these pieces build it, or None if they cannot."""
    if not shape.left:
        return ()
    for kind, rest, held in choices(queue, hold, can_hold):
        for move, after in steps(rules, shape, kind):
            if (later := order_for(rules, after, rest, held)) is not None:
                return (move, *later)
    return None


def rate(rules: Ruleset, *shapes: Shape, hold: str = "") -> int:
    """How many of the orders of one bag can build at least one of some shapes."""
    bags = map("".join, permutations(rules.pieces))
    return sum(any(order_for(rules, shape, bag, hold) is not None for shape in shapes) for bag in bags)


def bag_for(rules: Ruleset, shape: Shape, hold: str, rng: Rng) -> str:
    """A shuffled bag that can build a shape."""
    bag = sorted(rules.pieces)
    for _ in range(MOST_SHUFFLES):
        rng.shuffle(bag)
        if order_for(rules, shape, "".join(bag), hold) is not None:
            return "".join(bag)
    raise BadInput("hardly any bag can build this; give a queue that does", place="rules.build")
