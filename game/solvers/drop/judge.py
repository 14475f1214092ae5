"""Scores a board. Every feature is a few whole-board operations and a bit count, with no loop."""

from collections.abc import Callable

from game.solvers.drop.bitboard import Grid
from game.solvers.drop.ruleset import SPIN_PIECE, Ruleset
from game.solvers.drop.weights import Weights


def spin_slots(grid: Grid, board: int) -> int:
    """The centres of the slots that a T can drop beside and turn into, pointing down."""
    stride = grid.stride
    sky = grid.skyline(board)
    air, space = grid.everywhere ^ sky, grid.everywhere ^ board
    under, roof = board << stride, board >> stride
    notches = under << 1 & under >> 1 & air << stride
    return notches & (roof << 1 & space << 1 & air >> 1 | roof >> 1 & space >> 1 & air << 1)


def height_costs(rules: Ruleset, weights: Weights) -> list[float]:
    """The points for a stack of each height. The rows that a piece falls on its way to a wall are no use."""
    useful = rules.rows - round(rules.rows_per_column * (rules.grid.width // 2 - 2))
    return [
        weights.height * rows
        + weights.above_half * max(rows - useful // 2, 0)
        + weights.above_three_quarters * max(rows - useful * 3 // 4, 0) ** 2
        for rows in range(2 * rules.grid.height + 1)
    ]


def make_judge(rules: Ruleset, weights: Weights) -> Callable[[int], float]:
    """A function from a board to its points, height aside.

    It is one closure over local names because the search spends half its time here.
    """
    grid = rules.grid
    stride, width, clear = grid.stride, grid.width, grid.clear
    two, four, eight, sixteen, tall = (stride * rows for rows in (2, 4, 8, 16, 32))
    wants_spins = rules.spins and SPIN_PIECE in rules.pieces and bool(weights.slot_double)
    t_pointing_down = 0b111 << stride | 0b010
    # Masks cut to each stack height keep every number short, and so every operation quick.
    cuts = [(1 << rows * stride) - 1 for rows in range(1, grid.height + 2)]
    frames = [
        (grid.everywhere & cut, grid.walls & cut, grid.first_column & cut, grid.rim & cut, inner & cut)
        for inner in [grid.everywhere & grid.everywhere >> 1]
        for cut in cuts
    ]
    by_distance = (weights.well_at_wall, weights.well_near_wall, 0.0)
    well_points = [by_distance[min(x, width - 1 - x, 2)] for x in range(width)]
    ready_points = [
        weights.ready_rows * min(rows, 4) + weights.spare_rows * min(max(rows - 4, 0), 4)
        for rows in range(grid.height + 1)
    ]
    slot_points = (weights.slot, weights.slot_single, weights.slot_double)
    w_bumps, w_cliffs, w_pits, w_notch = weights.bumps, weights.cliffs, weights.pits, weights.notch
    w_cavities, w_overhangs, w_cover = weights.cavities, weights.overhangs, weights.cover
    w_holed_rows, w_transitions = weights.holed_rows, weights.transitions
    w_climbs, w_left_dip, middle = weights.climbs, weights.left_dip, (width - 1) // 2
    left_half = grid.first_column * ((1 << middle) - 1)
    right_half = grid.first_column * ((1 << width) - (2 << middle))

    def judge(board: int, look_for_slot: bool = wants_spins) -> float:
        length = board.bit_length()
        inside, walls, column, rim, inner = frames[(length + stride - 1) // stride]
        sky = board | board >> stride
        sky |= sky >> two
        sky |= sky >> four
        if length > eight:
            sky |= sky >> eight
            sky |= sky >> sixteen
            if length > tall:
                sky = grid.skyline(sky)
        air = inside ^ sky
        holes = sky ^ board
        points = 0.0

        if look_for_slot:
            under = board << stride
            notches = under << 1 & under >> 1 & air << stride
            if notches:
                air_left, air_right = air << 1, air >> 1
                eaves = holes & board >> stride
                slots = notches & (eaves << 1 & air_right | eaves >> 1 & air_left)
                if slots:
                    # Judge the board as the spin will leave it, so that the roof is not held against it.
                    after, lines = clear(board | t_pointing_down * ((slots & -slots) >> stride + 1))
                    return slot_points[min(lines, 2)] + judge(after, False)
                if notches & air_left & air_right:
                    points = w_notch

        if holes:
            overhangs = (holes & (air << 1 | air >> 1)).bit_count()
            above = holes << stride
            above |= above << stride
            points += (
                w_overhangs * overhangs
                + w_cavities * (holes.bit_count() - overhangs)
                + w_holed_rows * (holes + inside & rim).bit_count()
                + w_cover * ((above | above << two) & board).bit_count()
            )

        if w_climbs:
            points += w_climbs * (sky & (air >> 1 & left_half | air << 1 & right_half)).bit_count()
        if w_left_dip:
            points += w_left_dip * (air & column & sky >> 1).bit_count()

        well_x = ((air & -air).bit_length() - 1) % stride
        well = column << well_x & air
        framed = sky | walls
        pits = air & (framed << 1 | 1) & framed >> 1
        level = sky | pits & well
        pits &= pits >> stride
        steps = (level ^ level >> 1) & inner
        framed = board | walls
        return (
            points
            + well_points[well_x]
            + ready_points[((board | well) + column & rim).bit_count()]
            + w_bumps * steps.bit_count()
            + w_cliffs * (steps & steps >> two).bit_count()
            + w_pits * (pits ^ pits & well).bit_count()
            + w_transitions * ((framed ^ (framed << 1 | 1)).bit_count() - 2 * column.bit_count())
        )

    return judge
