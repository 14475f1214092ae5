"""Finds every placement of a piece, tucks and spins included, by moving it from all its places at once."""

from operator import and_

from game.rules.drop.spins import DEEP_KICK
from game.solvers.drop.mover import Mover
from game.solvers.drop.ruleset import FULL, MINI, NONE, Piece, Placement, Pose, Ruleset, Shape, fitting

# A shape's cells, the places where it can lock, and the spin that it earns there.
Landing = tuple[int, int, int]


def placements(rules: Ruleset, board: int, kind: str, start: Pose | None = None) -> list[Placement]:
    """Every reachable placement, distinct by its cells, with the best spin that it can earn.

    The piece starts from its spawn unless `start` is given. There are none if it cannot spawn.
    """
    return each_placement(kind, landings(rules, board, kind, start))


def each_placement(kind: str, masks: list[Landing]) -> list[Placement]:
    """The placements in some masks of places."""
    found = []
    make = tuple.__new__  # Several times quicker than a named tuple's own constructor.
    for cells, places, spin in masks:
        while places:
            place = places & -places
            places ^= place
            found.append(make(Placement, (kind, cells * place, spin)))
    return found


def landings(
    rules: Ruleset, board: int, kind: str, start: Pose | None = None, roughly: bool = False
) -> list[Landing]:
    """The same as `placements`, left as masks of places.

    `roughly` takes the quick way even under rules that it does not suit. That will do for looking ahead.
    """
    if roughly and rules.rows_per_column:
        return _swept(rules, board, kind)
    is_quick = rules.is_tabled or roughly
    piece = rules.pieces[kind]
    grid = rules.grid
    stride = grid.stride
    shapes = piece.shapes
    top = grid.top(board)
    if piece.open_sky is None:
        piece.open_sky = _open_sky(rules, piece)

    if start is None and top <= piece.open_sky and is_quick:
        # Whatever a straight drop reaches needs no search, and that is usually everything.
        window = (1 << (top + piece.sink + piece.rise + 1) * stride) - 1
        skyline = grid.skyline(board)
        reached = fitting(shapes, skyline, window)
        fits = reached[:] if skyline == board else fitting(shapes, board, window)
    else:
        start = start or spawn_pose(rules, board, kind)
        if start is None:
            return []
        rows = max(top + piece.sink, start.place // stride) + 2 * piece.rise + 1
        fits = fitting(shapes, board, (1 << rows * stride) - 1 if is_quick else grid.everywhere)
        reached = [0] * len(shapes)
        reached[start.state] = 1 << start.place & fits[start.state]

    resting = [fit & ~(fit << stride) for fit in fits]
    cornered = _cornered(rules, board, shapes, resting) if piece.spins else None
    if cornered or [*map(and_, resting, reached)] != resting:
        if is_quick:
            turned, deep = _flood(shapes, fits, reached, stride, rules.instant)
        else:
            turned, deep = _wade(Mover(rules, board, kind), reached, None if cornered else resting)
        if cornered:
            found = []
            for state, shape in enumerate(shapes):
                three, front = cornered[state]
                spun = turned[state] & three
                full = spun & (front | deep[state])
                plain = reached[state] & resting[state] ^ spun
                found += [
                    (shape.cells, plain, NONE),
                    (shape.cells, spun ^ full, MINI),
                    (shape.cells, full, FULL),
                ]
            found = _with_stuck(rules, board, shapes, found) if rules.all_spins else found
            return _distinct(found) if piece.has_twins else found

    merged: dict[int, int] = {}
    for shape, got, rest in zip(shapes, reached, resting, strict=True):
        merged[shape.cells] = merged.get(shape.cells, 0) | got & rest
    found = [(cells, places, NONE) for cells, places in merged.items()]
    return _with_stuck(rules, board, shapes, found) if rules.all_spins else found


def stuck(fit: int, stride: int) -> int:
    """The places among those that fit from which the piece can move no way at all."""
    return fit & ~(fit << 1 | fit >> 1 | fit << stride | fit >> stride)


def _with_stuck(rules: Ruleset, board: int, shapes: list[Shape], found: list[Landing]) -> list[Landing]:
    """Makes a mini of each plain landing where the piece is stuck, since only a turn can have brought it there."""
    stride = rules.grid.stride
    fits = fitting(shapes, board, (1 << (rules.grid.top(board) + 2) * stride) - 1)
    tight = {shape.cells: stuck(fit, stride) for shape, fit in zip(shapes, fits, strict=True)}
    minis = [(cells, places & tight[cells], MINI) for cells, places, spin in found if spin == NONE]
    rest = [(cells, places if spin else places & ~tight[cells], spin) for cells, places, spin in found]
    return rest + [landing for landing in minis if landing[1]]


def _swept(rules: Ruleset, board: int, kind: str) -> list[Landing]:
    """The straight drops of a piece that locks where it lands, and loses height for each column that it crosses."""
    piece, grid = rules.pieces[kind], rules.grid
    if piece.shapes[0].cells << piece.spawn & board:
        return []
    merged: dict[int, int] = {}
    fits = fitting(piece.shapes, grid.skyline(board), rules.visible)
    for shape, fit, (start, cone) in zip(piece.shapes, fits, rules.cones(kind), strict=True):
        blocked = ~grid.skyline(fit & cone) & (2 << grid.width) - 1
        left, right = blocked & (2 << start) - 1, blocked >> start << start
        columns = max((right & -right) - (1 << left.bit_length()), 0) & grid.row
        resting = fit & ~(fit << grid.stride) & grid.first_column * columns
        merged[shape.cells] = merged.get(shape.cells, 0) | resting
    return [(cells, places, NONE) for cells, places in merged.items()]


def spawn_pose(rules: Ruleset, board: int, kind: str) -> Pose | None:
    """Where a new piece starts, or None if the stack is in its way."""
    piece = rules.pieces[kind]
    cells = piece.shapes[0].cells << piece.spawn
    if cells & board:
        return None
    drops = piece.drops and not cells >> rules.grid.stride & board
    return Pose(0, piece.spawn - drops * rules.grid.stride)


def corner_masks(rules: Ruleset, board: int, shape: Shape) -> tuple[int, int]:
    """The places where three corners of a T are filled, and those where both front corners are."""
    if not shape.corners:
        return 0, 0
    stride = rules.grid.stride
    framed = (board | rules.grid.walls) << stride + 1 | (2 << stride) - 1
    first, second, third, fourth = shape.corners
    left, right, back_left, back_right = framed >> first, framed >> second, framed >> third, framed >> fourth
    front = left & right
    return front & (back_left | back_right) | back_left & back_right & (left | right), front


def _cornered(rules: Ruleset, board: int, shapes: list[Shape], resting: list[int]) -> list[tuple[int, int]]:
    """Each state's corner masks where the piece can rest; empty if no spin is possible anywhere."""
    masks = []
    for shape, rest in zip(shapes, resting, strict=True):
        three, front = corner_masks(rules, board, shape)
        masks.append((three & rest, front))
    return masks if any(three for three, _ in masks) else []


def _flood(
    shapes: list[Shape], fits: list[int], reached: list[int], stride: int, instant: bool, floor: int = 0
) -> tuple[list[int], list[int]]:
    """Grows `reached` to everything that shifts, falls and turns lead to, leaving out the first `floor` bits.

    Returns, for each state, the places that a turn arrives at, and those that the deep kick does.
    """
    count = len(shapes)
    turned, deep, fresh = [0] * count, [0] * count, reached[:]
    allowed = [fit >> floor << floor for fit in fits] if floor else fits
    while any(fresh):
        for state, shape in enumerate(shapes):
            edge = fresh[state]
            if not edge:
                continue
            fresh[state] = 0
            fit = allowed[state]
            unseen = fit ^ reached[state]
            new = 0
            while edge:
                if instant:
                    falling = edge >> stride & fit
                    edge ^= falling << stride
                    step = falling | edge << 1 | edge >> 1
                else:
                    step = edge >> stride | edge << 1 | edge >> 1
                new |= edge
                edge = step & unseen
                unseen ^= edge
            reached[state] = fit ^ unseen

            for action, target, kicks in shape.turns:
                waiting, room, arrived = new, fits[target], 0
                for number, kick in enumerate(kicks):
                    if kick >= 0:
                        landed = waiting << kick & room
                        waiting ^= landed >> kick
                    else:
                        landed = waiting >> -kick & room
                        waiting ^= landed << -kick
                    arrived |= landed
                    if number == DEEP_KICK and action != "flip":
                        deep[target] |= landed
                    if not waiting:
                        break
                turned[target] |= arrived
                arrived &= allowed[target] ^ reached[target]
                reached[target] |= arrived
                fresh[target] |= arrived
    return turned, deep


def _wade(mover: Mover, reached: list[int], enough: list[int] | None) -> tuple[list[int], list[int]]:
    """`_flood` under any rules: turns are tried place by place. It stops once the `enough` places are reached."""
    rules, stride, count = mover.rules, mover.stride, len(reached)
    turned, deep, untried = [0] * count, [0] * count, [0] * count
    steps = [step for _, step in rules.shifts]

    def spread(state: int, edge: int) -> None:
        fit = mover.fits[state]
        while edge:
            reached[state] |= edge
            falling = edge >> stride & fit
            steered = edge ^ falling << stride if rules.instant else edge
            untried[state] |= steered
            for step in steps:
                falling |= steered << 1 if step > 0 else steered >> 1
            edge = falling & fit & ~reached[state]

    for state in range(count):
        spread(state, reached[state])
    while any(untried) and (
        enough is None or any(want & ~got for want, got in zip(enough, reached, strict=True))
    ):
        for state, places in enumerate(untried):
            if not places:
                continue
            # A turn from the top opens up a whole state, and those at the bottom lead to tucks.
            place = (places & -places if all(reached) else places).bit_length() - 1
            untried[state] ^= 1 << place
            for action, (target, to), kick in mover.turns(Pose(state, place)):
                turned[target] |= 1 << to
                deep[target] |= (kick == DEEP_KICK and action != "flip") << to
                spread(target, 1 << to & ~reached[target])
    return turned, deep


def _distinct(found: list[Landing]) -> list[Landing]:
    """Where states look alike, each placement once, with its best spin."""
    taken: dict[int, int] = {}
    kept = []
    for cells, places, spin in sorted(found, key=lambda landing: -landing[2]):
        kept.append((cells, places & ~taken.get(cells, 0), spin))
        taken[cells] = taken.get(cells, 0) | places
    return kept


def _open_sky(rules: Ruleset, piece: Piece) -> int:
    """The highest stack that cannot stop the piece from being anywhere just above it, or -1."""
    if rules.instant:
        return -1
    grid = rules.grid
    fits = fitting(piece.shapes, 0, grid.everywhere)
    start = piece.spawn - piece.drops * grid.stride
    for top in range(start // grid.stride, -1, -1):
        reached = [1 << start & fits[0]] + [0] * (len(fits) - 1)
        _flood(piece.shapes, fits, reached, grid.stride, False, top * grid.stride)
        band = grid.below(top + piece.sink + 1) ^ grid.below(top)
        if all(fit & band == got & band for fit, got in zip(fits, reached, strict=True)):
            return top
    return -1
