"""What a board will come to if it is left alone, as a player would judge it.

It is not the systems' clock: all that falls lands at once. That is near enough to plan by, and the plan is made
again whenever the board turns out otherwise.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.swap.garbage import earned_by
from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE, GREY, SHOCK
from game.solvers.swap.rival.sight import CELLS, Clear, Sight, Slab

NO_MATCH = EMPTY + GARBAGE + GREY


def lines_of(length: int) -> list[tuple[int, ...]]:
    """Every straight run of so many cells."""
    across = [range(at, at + length) for at in range(CELLS) if at % COLUMNS + length <= COLUMNS]
    upward = [range(at, at + length * COLUMNS, COLUMNS) for at in range(CELLS - (length - 1) * COLUMNS)]
    return [tuple(line) for line in across + upward]


THREES = lines_of(3)
THREES_THROUGH = [[line for line in THREES if at in line] for at in range(CELLS)]
NEIGHBOURS = [
    [near for near in (at - COLUMNS, at + COLUMNS) if 0 <= near < CELLS]
    + [near for near in (at - 1, at + 1) if near // COLUMNS == at // COLUMNS]
    for at in range(CELLS)
]


class Chance(NamedTuple):
    """A landing of `flagged` cells, so many `ticks` from now, that makes no link unless somebody arranges one.

    `origins` has the present cell of the panel that will be in each, or -1 for one that is not yet a panel.
    """

    ticks: int
    cells: list[str]
    origins: list[int]
    flagged: list[int]


@dataclass(slots=True)
class Forecast:
    """The board at rest; the links, cells of other garbage and panels that it makes, and garbage that it hits.

    `used` has the present cells of the panels that those matches need.
    """

    cells: list[str]
    slabs: list[Slab]
    origins: list[int] = field(default_factory=lambda: list(range(CELLS)))
    links: int = 0
    sent: int = 0
    popped: int = 0
    hit: int = 0
    used: set[int] = field(default_factory=set)
    chances: list[Chance] = field(default_factory=list)


def forecast(sight: Sight, cells: list[str], ticks: int = 0) -> Forecast:
    """What follows if the board is as `cells` has it, so many ticks after `sight`."""
    future, clears, timing = Forecast(list(cells), list(sight.slabs)), list(sight.clears), sight.timing
    cells, flagged, deadline = future.cells, set(sight.flagged), sight.hover
    while True:
        held = {at for clear in clears for at in clear.cells}
        flagged = _fall(future, held, flagged)
        group = {
            at
            for a, b, c in THREES
            if cells[a] == cells[b] == cells[c] not in NO_MATCH and not (a in held or b in held or c in held)
            for at in (a, b, c)
        }
        if group & flagged:
            future.links += 1
        elif flagged:
            view = [GREY if at in held or at in group else letter for at, letter in enumerate(cells)]
            future.chances.append(Chance(deadline, view, future.origins.copy(), sorted(flagged)))
        if group:
            clears += _match(future, group, ticks + timing.until_pop(len(group)), timing.pop)
        if not clears:
            return future
        ends = min(clear.ticks for clear in clears)
        done, clears = (
            [each for each in clears if each.ticks == ends],
            [each for each in clears if each.ticks > ends],
        )
        hover = timing.garbage_hover if done[0].slab else timing.hover
        flagged = _empty(future, done, {at for clear in clears for at in clear.cells})
        ticks, deadline = max(ticks, ends + hover + 1), ends + hover // 2


def _fall(future: Forecast, held: set[int], flagged: set[int]) -> set[int]:
    """Drops everything but the `held` cells. Returns where the `flagged` ones land."""
    cells, origins, free = future.cells, future.origins, list(range(COLUMNS))
    slabs, landed = {slab.corner: slab for slab in future.slabs}, set()
    future.slabs = []
    for at, letter in enumerate(cells):
        if letter == EMPTY:
            continue
        column = at % COLUMNS
        if at in held:
            free[column] = at + COLUMNS
        elif letter != GARBAGE:
            if (to := free[column]) < at:
                cells[to], origins[to], cells[at] = letter, origins[at], EMPTY
            if at in flagged:
                landed.add(min(to, at))
            free[column] = min(to, at) + COLUMNS
        elif slab := slabs.get(at):
            level = min(max(free[column : column + slab.width]), at) // COLUMNS
            moved = slab._replace(corner=level * COLUMNS + column)
            if moved != slab:
                for letter, each in ((EMPTY, slab), (GARBAGE, moved)):
                    for index in each.cells():
                        cells[index] = letter
            future.slabs.append(moved)
            above = moved.corner + slab.height * COLUMNS
            free[column : column + slab.width] = range(above, above + slab.width)
    return landed


def _match(future: Forecast, group: set[int], ends: int, pop: int) -> list[Clear]:
    future.used.update(future.origins[at] for at in group)
    future.popped += len(group)
    shocks = sum(future.cells[at] == SHOCK for at in group)
    future.sent += sum(parcel.width for parcel in earned_by(len(group), 1, shocks))
    hit = _reached(future.slabs, group) if future.slabs else []
    count = sum(len(slab.cells()) for slab in hit)
    future.hit += count
    future.slabs = [slab for slab in future.slabs if slab not in hit]
    cracks = (Clear(ends + pop * count, tuple(slab.cells()), slab, GREY * slab.width) for slab in hit)
    return [Clear(ends, tuple(group)), *cracks]


def _reached(slabs: list[Slab], group: set[int]) -> list[Slab]:
    near = {each for at in group for each in NEIGHBOURS[at]}
    hit = [slab for slab in slabs if not near.isdisjoint(slab.cells())]
    for slab in hit:
        near = {each for at in slab.cells() for each in NEIGHBOURS[at]}
        hit += [
            each for each in slabs if each not in hit and each.shock == slab.shock and near & {*each.cells()}
        ]
    return hit


def _empty(future: Forecast, done: list[Clear], held: set[int]) -> set[int]:
    """Ends some clears. Returns the panels that gain the chain flag."""
    cells, flagged = future.cells, set[int]()
    for clear in done:
        ended = clear.cells[: len(clear.becomes)] if clear.slab else clear.cells
        for at, letter in zip(ended, clear.becomes or EMPTY * len(ended), strict=True):
            cells[at], future.origins[at] = letter, -1
        if clear.slab:
            flagged.update(ended)
            if clear.slab.height > 1 and (corner := clear.slab.corner + COLUMNS) < CELLS:
                future.slabs.append(clear.slab._replace(corner=corner, height=clear.slab.height - 1))
    for at in [at for clear in done for at in clear.cells if cells[at] != GARBAGE]:
        while (at := at + COLUMNS) < CELLS and cells[at] not in (EMPTY, GARBAGE) and at not in held:
            flagged.add(at)
    return flagged
