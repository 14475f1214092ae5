"""What the endless drills set. It needs no search, so a seed gives the same in every release."""

from game.engine.rng import Rng
from game.solvers.drop.bitboard import Grid
from game.solvers.drop.ruleset import Placement, Ruleset
from game.solvers.drop.school.shapes import full_rows, lowered

CLEAR_ROWS, MOST_TRIES = 4, 200


def floor_spots(rules: Ruleset, kind: str) -> list[Placement]:
    """Every place for a piece in an empty well."""
    shapes = {shape.cells: shape.places & rules.grid.row for shape in rules.pieces[kind].shapes}
    return [
        Placement(kind, cells << x)
        for cells, places in shapes.items()
        for x in range(rules.grid.width)
        if places >> x & 1
    ]


def clearable(rules: Ruleset, count: int, rng: Rng) -> tuple[int, list[Placement]]:
    """A board, and so many straight drops of different pieces that clear all of it.

    They are lifted one by one out of full rows, so that a clear exists. There are fewer if no more come out.
    """
    grid, best = rules.grid, (0, list[Placement]())
    for _ in range(MOST_TRIES):
        kinds, rows = sorted(rules.pieces), rng.between(min(max(count - 1, 2), 3), CLEAR_ROWS)
        rng.shuffle(kinds)
        whole = board = grid.below(rows)
        lifted: list[Placement] = []
        for kind in kinds[:count]:
            if spots := _liftable(rules, kind, whole, board):
                lifted.insert(0, Placement(kind, rng.choice(spots)))
                board ^= lifted[0].cells
        if not full_rows(grid, board) and len(lifted) > len(best[1]):
            best = board, _as_played(grid, board, lifted)
        if len(best[1]) == count:
            break
    return best


def dealt(order: str, spare: str, rng: Rng) -> str:
    """A queue that gives some pieces in order, with the help of hold, and has a spare one among them."""
    queue, held = "", spare
    for piece in reversed(order):
        # Backwards: each piece either fell straight from the queue, or came out of hold.
        queue, held = (held + queue, piece) if rng.chance(1, 3) else (piece + queue, held)
    return held + queue


def _liftable(rules: Ruleset, kind: str, whole: int, board: int) -> list[int]:
    """Where a piece lies on top of the rest, beside what has come out so far."""
    grid, gap = rules.grid, whole ^ board
    beside = gap << 1 | gap >> 1 | gap >> grid.stride if gap else whole
    spots = (
        spot.cells << y * grid.stride for spot in floor_spots(rules, kind) for y in range(grid.top(whole))
    )
    return [
        cells
        for cells in spots
        if cells & board == cells and cells & beside and not cells & grid.skyline(board ^ cells)
    ]


def _as_played(grid: Grid, board: int, lifted: list[Placement]) -> list[Placement]:
    moves = []
    for move in lifted:
        moves.append(move._replace(cells=lowered(grid, move.cells, full_rows(grid, board))))
        board |= move.cells
    return moves
