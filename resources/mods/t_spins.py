"""Counts T-spins beside the board, and pays a bonus that grows with each. Greedy, a small bot, comes with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import esper

from game.api import Award, Banner, LockScored, ModApi, PieceLocked, Placement, Tick, Well, World, placements

BONUS = 100
TICKS_BETWEEN_PIECES = 20


@dataclass
class TSpins:
    """How many T-spins have cleared a line."""

    count: int = 0


class RewardTSpins(esper.Processor):
    """Pays the bonus once for the first T-spin that clears a line, twice for the second, and so on."""

    wakes_on = (LockScored,)

    def start(self, tick: Tick) -> None:
        esper.create_entity(TSpins())

    def process(self, tick: Tick) -> None:
        # Under the rule `spins="all"`, other pieces spin too.
        was_a_t = any(locked.kind == "T" for locked in tick.events(PieceLocked))
        for lock in tick.events(LockScored):
            if was_a_t and lock.spin != "none" and lock.lines:
                spins = tick.one(TSpins)
                spins.count += 1
                tick.emit(Award(BONUS * spins.count))
                esper.create_entity(Banner(f"+{BONUS * spins.count}", "#b068f5"))


def greedy(world: World) -> Iterator[str | None]:
    """Takes any T-spin that clears a line, and otherwise keeps the stack low and whole. It never looks ahead."""
    while True:
        board = world.one(Well).board
        stack = {(col, row) for (col, row), _ in board.occupied_cells()}
        if found := placements(world):
            yield from min(found, key=lambda each: cost(each, stack, board.cols, board.rows)).keys
        yield from [None] * TICKS_BETWEEN_PIECES


def cost(placement: Placement, stack: set[tuple[int, int]], cols: int, rows: int) -> float:
    filled = stack | {*placement.cells}
    heights = [0] * cols
    for col, row in filled:
        heights[col] = max(heights[col], rows - row)
    holes = sum(heights) - len(filled)
    bumps = sum(abs(left - right) for left, right in pairwise(heights))
    lift = sum(rows - row for _, row in placement.cells)
    per_line = 100 if placement.spin != "none" else 4
    return 1000 * placement.locks_out + 12 * holes + 2 * bumps + lift - per_line * placement.lines


def register(api: ModApi) -> None:
    drop = api.game("drop")
    drop.add("t_spins", RewardTSpins, after="scoring", modes="modern")
    drop.hud("T-SPINS", lambda world: world.one(TSpins).count, modes="modern")
    drop.bot("greedy", greedy, blurb="Takes a T-spin when it sees one, and never looks ahead.")
