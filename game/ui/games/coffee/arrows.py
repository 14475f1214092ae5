"""Which crate each arrow leads to. They are laid so that every crate can be reached from every other."""

from functools import lru_cache

from game.rules.coffee.level import STEPS, Block, Cell
from game.view import easing

COST_OF_DRIFT = 1.5

Arrows = dict[tuple[str, Cell], str]


def middle(crate: Block) -> easing.Point:
    """The centre of a crate's cells."""
    columns, rows = zip(*crate.cells, strict=True)
    return sum(columns) / len(columns), sum(rows) / len(rows)


@lru_cache(maxsize=1)
def arrows(crates: tuple[Block, ...]) -> Arrows:
    """From a crate's name and a step to the nearest crate that way, or to itself if there is none.

    A crate can be nobody's nearest. An arrow that can be spared is then turned to it, the most apt first.
    """
    places = {crate.name: middle(crate) for crate in crates}
    choices = sorted(
        (*_cost(places[start], places[end], step), start, step, end)
        for start in places
        for step in STEPS
        for end in places
        if end != start
    )
    links: Arrows = {(name, step): name for name in places for step in STEPS}
    links |= {(start, step): end for behind, _, start, step, end in reversed(choices) if not behind}
    reach = {name: _reached(links, name) for name in places}
    while any(len(reached) < len(places) for reached in reach.values()):
        links = next(
            turned
            for _, _, start, step, end in choices
            if end not in reach[start]
            and links[start, step] in _reached(turned := links | {(start, step): end}, start)
        )
        reach = {name: _reached(links, name) for name in places}
    return links


def _cost(start: easing.Point, end: easing.Point, step: Cell) -> tuple[bool, float]:
    """Whether `end` fails to lie that way at all, and how far off it is, favouring what is in line."""
    across, down = end[0] - start[0], end[1] - start[1]
    along, drift = across * step[0] + down * step[1], abs(across * step[1] + down * step[0])
    return along <= 0, abs(along) + COST_OF_DRIFT * drift


def _reached(links: Arrows, start: str) -> set[str]:
    reached, edge = {start}, {start}
    while edge := {links[name, step] for name in edge for step in STEPS} - reached:
        reached |= edge
    return reached
