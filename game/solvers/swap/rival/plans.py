"""Runs of swaps that are worth a thought: those that line up a colour, now or as panels land, and those that level."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.rules.swap.panels import COLUMNS, EMPTY, GARBAGE
from game.solvers.swap.rival.forecast import NO_MATCH, THREES_THROUGH
from game.solvers.swap.rival.sight import CELLS

# Stands in a row for a cell that no panel can be slid through.
WALL = "|"
LONGEST_SLIDE = 7


class Plan(NamedTuple):
    """The left cell of each swap in turn, the key presses that they take, and the board after them."""

    swaps: tuple[int, ...]
    presses: int
    cells: list[str]


class Idea(NamedTuple):
    """A line that could be made of one colour: roughly its presses, and the swaps for each row that it draws on."""

    presses: int
    line: tuple[int, ...]
    slides: tuple[tuple[int, ...], ...]


def ideas(
    cells: list[str],
    fixed: Collection[int],
    cursor: int,
    lines: Iterable[tuple[int, ...]],
    landed: list[str],
    origins: Sequence[int],
) -> Iterator[Idea]:
    """Ways to fill `lines` of the board `landed` by sliding panels in `cells`, which is where they come from."""
    walled = "".join(
        WALL if letter in (EMPTY, GARBAGE) or at in fixed else letter for at, letter in enumerate(cells)
    )
    rows = [walled[start : start + COLUMNS] for start in range(0, CELLS, COLUMNS)]
    for line in lines:
        colors: set[str] | None = None
        wanted: dict[int, tuple[int, ...]] = {}
        for at in line:
            if landed[at] in (EMPTY, GARBAGE):
                break
            if (origin := origins[at]) < 0 or walled[origin] == WALL:
                within = {landed[at]}.difference(NO_MATCH)
            else:
                row, column = divmod(origin, COLUMNS)
                wanted[row], within = (*wanted.get(row, ()), column), _within_reach(rows[row], column)
            if not (colors := within if colors is None else colors & within):
                break
        else:
            for color in sorted(colors or ()):
                found = [(row, _gathering(rows[row], color, columns)) for row, columns in wanted.items()]
                if all(swaps is not None for _, swaps in found):
                    slides = tuple(tuple(row * COLUMNS + at for at in swaps) for row, swaps in found if swaps)
                    if 0 < sum(map(len, slides)) <= LONGEST_SLIDE:
                        yield Idea(presses_for(cursor, [at for each in slides for at in each]), line, slides)


def worked_out(
    idea: Idea, cells: list[str], stuck: Collection[int], cursor: int, *, ends_in_a_match: bool
) -> Plan | None:
    """The quickest order of an idea's slides in which nothing matches too soon."""
    slides = idea.slides
    orders = [
        (*each[:at], *each[at + 1 :], each[at]) for each in (slides, slides[::-1]) for at in range(len(each))
    ]
    runs = {tuple(at for slide in order for at in slide) for order in orders}
    for presses, swaps in sorted((presses_for(cursor, swaps), swaps) for swaps in runs):
        after = list(cells)
        for count, at in enumerate(swaps, 1):
            after[at], after[at + 1] = after[at + 1], after[at]
            if not (ends_in_a_match and count == len(swaps)) and _lines_up(after, at, stuck):
                break
        else:
            return Plan(swaps, presses, after)
    return None


def shoves(cells: list[str], fixed: Collection[int], cursor: int) -> Iterator[Plan]:
    """Every way to push a panel into the open so that something falls or matches."""
    for start, letter in enumerate(cells):
        for step in (-1, 1) if letter not in (EMPTY, GARBAGE) and start not in fixed else ():
            at, swaps = start, []
            is_covered = start + COLUMNS < CELLS and cells[start + COLUMNS] not in (EMPTY, GARBAGE)
            while (at + step) // COLUMNS == start // COLUMNS and cells[at + step] == EMPTY:
                swaps.append(min(at, at + step))
                at, after = at + step, list(cells)
                after[start], after[at] = EMPTY, letter
                falls = at >= COLUMNS and cells[at - COLUMNS] == EMPTY
                if falls or is_covered or _lines_up(after, swaps[-1], fixed):
                    yield Plan(tuple(swaps), presses_for(cursor, swaps), after)
                if falls:
                    break


def presses_for(cursor: int, swaps: Sequence[int]) -> int:
    """The keys that it takes to go to each swap and make it."""
    presses = len(swaps)
    for at in swaps:
        presses += abs(at % COLUMNS - cursor % COLUMNS) + abs(at // COLUMNS - cursor // COLUMNS)
        cursor = at
    return presses


def heights(cells: list[str]) -> list[int]:
    """How high each column reaches, garbage and all."""
    text = "".join(cells)
    return [len(text[column::COLUMNS].rstrip(EMPTY)) for column in range(COLUMNS)]


def piles(cells: list[str]) -> list[int]:
    """How many panels each column has beneath any garbage."""
    text = "".join(cells)
    return [len(text[column::COLUMNS].partition(GARBAGE)[0].replace(EMPTY, "")) for column in range(COLUMNS)]


def _lines_up(cells: list[str], left: int, stuck: Collection[int]) -> bool:
    return any(
        cells[a] == cells[b] == cells[c] not in NO_MATCH and not (a in stuck or b in stuck or c in stuck)
        for at in (left, left + 1)
        for a, b, c in THREES_THROUGH[at]
    )


def _stretch(row: str, column: int) -> range:
    """The columns that a panel there can be slid along."""
    return range(row.rfind(WALL, 0, column) + 1, (row + WALL).index(WALL, column))


@lru_cache(maxsize=4096)
def _within_reach(row: str, column: int) -> set[str]:
    return {row[at] for at in _stretch(row, column)}.difference(NO_MATCH)


@lru_cache(maxsize=16384)
def _gathering(row: str, color: str, columns: tuple[int, ...]) -> tuple[int, ...] | None:
    """The fewest swaps that bring a colour to some columns of a row, given from left to right."""
    best = None
    for sources in combinations([at for at, letter in enumerate(row) if letter == color], len(columns)):
        trips = list(zip(sources, columns, strict=True))
        if all(source in _stretch(row, column) for source, column in trips):
            # Whichever is ahead goes first, so that none is pushed out of its place again.
            swaps = [at for source, column in trips[::-1] for at in range(source, column)]
            swaps += [at for source, column in trips for at in range(source - 1, column - 1, -1)]
            best = tuple(swaps) if best is None or len(swaps) < len(best) else best
    return best
