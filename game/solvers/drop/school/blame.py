"""Words for what a placement did wrong. An action's name in braces is shown as the player's key."""

from collections.abc import Collection, Sequence

from game.solvers.drop.bitboard import Grid
from game.solvers.drop.movegen import placements
from game.solvers.drop.ruleset import FULL, MINI, SPIN_PIECE, Placement, Ruleset
from game.solvers.drop.school.aims import LINES_OF, SPINS, holes
from game.solvers.drop.school.shapes import Shape, is_early, placed, steps

LINES = ("no line", "one line", "two lines", "three lines", "four lines")
HELD = {"left_wall": "{left} held down", "right_wall": "{right} held down", "sink": "{soft} held down"}
TURN_IT_IN = "Lower it with {soft}, and turn it into the slot before you press {hard}."


def for_aim(
    rules: Ruleset,
    wanted: Collection[str],
    before: int,
    move: Placement,
    streak: tuple[int, bool],
    pieces: int,
) -> str:
    """How a placement hurts the measures that are still `wanted`, if it plainly does.

    `streak` and the number of `pieces` left, which is 0 if they never run out, are as they were before it.
    """
    grid, (combo, back_to_back) = rules.grid, streak
    after, lines = grid.clear(before | move.cells)
    cleared, sizes = LINES[min(lines, 4)], [LINES_OF[name] for name in (*SPINS, "spin") if name in wanted]
    if sizes and SPIN_PIECE in rules.pieces and (cause := _for_spin(rules, min(sizes), before, move)):
        return cause
    if "mini" in wanted and move.piece == SPIN_PIECE and not (move.spin == MINI and lines):
        return f"That was {'a full T-spin' if move.spin == FULL else 'no mini T-spin'}, and it cleared {cleared}."
    if "b2b" in wanted and back_to_back and 0 < lines < 4 and not move.spin:
        return f"Clearing {cleared} with no spin broke the back-to-back chain."
    if "combo" in wanted and combo and not lines:
        return f"The {move.piece} cleared nothing, which ended the combo."
    if "quad" in wanted and lines < 4 and not move.spin and (lines or move.piece == "I"):
        return f"The {move.piece} cleared {cleared}. A quad needs four rows ready, and the I upright."
    if "perfect" in wanted and after and pieces and (cause := for_clear(grid, before, move, pieces)):
        return cause
    if not sizes and holes(grid, after) > holes(grid, before):
        return f"The {move.piece} covered an empty cell, so that row cannot be filled from above."
    return ""


def for_shape(rules: Ruleset, shape: Shape, move: Placement) -> str:
    """Why a placement is no step of a shape; empty if it is one."""
    wanted = next((each for each in shape.left if each[:2] == move[:2]), None)
    if wanted is None:
        own = [each for each in shape.left if each.piece == move.piece]
        if not own:
            return f"The {move.piece} has no place in this shape. Keep it in hold, with {{hold}}."
        if not steps(rules, shape, move.piece):
            return f"The {move.piece} cannot reach its place yet. Put it by with {{hold}}."
        return (
            f"The {move.piece} missed its slot. {TURN_IT_IN}"
            if own[0].spin
            else astray(rules.grid, move, own[0])
        )
    if is_early(rules.grid, shape, wanted):
        return "The T went in before its rows were filled. Keep it in hold, with {hold}."
    return f"The T is in its place, but it did not spin. {TURN_IT_IN}" if move.spin < wanted.spin else ""


def for_dead_end(rules: Ruleset, shape: Shape, move: Placement) -> str:
    """Why a step of a shape leaves the rest impossible."""
    after = placed(rules.grid, shape, move)
    for other in after.left:
        if steps(rules, shape, other.piece) and not steps(rules, after, other.piece):
            return f"The {move.piece} is right, but too early: it shuts the {other.piece} out."
    return (
        f"The {move.piece} is right, but the pieces to come then cannot finish. Think again about {{hold}}."
    )


def for_finesse(shortest: Sequence[str]) -> str:
    """The presses that would have done."""
    return f"That took too many presses. Try {in_words((*shortest, 'hard'))}"


def in_words(presses: Sequence[str]) -> str:
    """Presses as keys."""
    return ", ".join(HELD.get(each, f"{{{each}}}") for each in presses)


def astray(grid: Grid, move: Placement, wanted: Placement) -> str:
    """How a placement differs from another of the same piece."""
    (x, y), (to_x, to_y) = (min(grid.cells(each.cells)) for each in (move, wanted))
    if {(col - x + to_x, row - y + to_y) for col, row in grid.cells(move.cells)} != {
        *grid.cells(wanted.cells)
    }:
        return f"The {move.piece} faces the wrong way."
    if x == to_x:
        return f"The {move.piece} belongs {'lower down' if y > to_y else 'higher up'}."
    columns = "one column" if abs(x - to_x) == 1 else f"{abs(x - to_x)} columns"
    return f"The {move.piece} belongs {columns} further {'left' if x > to_x else 'right'}."


def _for_spin(rules: Ruleset, size: int, before: int, move: Placement) -> str:
    after, lines = rules.grid.clear(before | move.cells)
    had_slot = _best_spin(rules, before) >= size
    if move.piece != SPIN_PIECE:
        return f"The {move.piece} blocked the T's slot." * (had_slot and _best_spin(rules, after) < size)
    if move.spin == FULL:
        return f"That T-spin cleared {LINES[lines]}. Its rows must be full but for the slot." * (lines < size)
    if had_slot:
        return f"The T missed its slot. {TURN_IT_IN}"
    if move.spin:
        return "That was only a mini: both corners beside the T's point must be filled."
    return "The T was spent with no spin. Keep it until its slot has a roof."


def _best_spin(rules: Ruleset, board: int) -> int:
    spins = (each for each in placements(rules, board, SPIN_PIECE) if each.spin == FULL)
    return max((rules.grid.clear(board | each.cells)[1] for each in spins), default=0)


def for_clear(grid: Grid, before: int, move: Placement, pieces: int) -> str:
    """Why a placement spoils every perfect clear of at most so many pieces, if counting shows that it does."""
    size, cells = move.cells.bit_count(), before.bit_count()
    heights = range(min((cells + size * pieces) // grid.width, grid.height), 0, -1)
    rows = next((rows for rows in heights if not (rows * grid.width - cells) % size), 0)
    if grid.top(move.cells) > rows:
        return f"The {move.piece} sticks out above the rows that these pieces can clear."
    gap = grid.below(rows) & ~(before | move.cells)
    joined = grid.skyline(gap & gap >> 1)
    for x in range(grid.width - 1):
        if not joined >> x & 1 and (cells := (gap & grid.first_column * ((2 << x) - 1)).bit_count()) % size:
            return f"The {move.piece} walled off {cells} cells, and pieces fill only multiples of {size}."
    return ""
