"""Coffee Block Rush: solver speed, the whole campaign, hints, the daily level, mods, editing and memory.

Run with `python -m benchmarks.coffee`. Times are CPU seconds.
"""

import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from multiprocessing import get_context
from statistics import median, quantiles

from game.api import HouseRule, Rng, TileKind
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Block, Level, Move, Opening, ruling
from game.rules.coffee.moves import after, routes
from game.rules.coffee.scenario import LEVEL_COUNT
from game.solvers.coffee import tweaks
from game.solvers.coffee.hints import Hinter
from game.solvers.coffee.modded import PAR_STATES
from game.solvers.coffee.recipes import daily
from game.solvers.coffee.rehearsal import RealMaze
from game.solvers.coffee.search import Budget, Search
from game.solvers.coffee.tiled import search_for
from game.solvers.coffee.wide_search import WideSearch
from game.solvers.coffee.workshop import TWEAKS, harder, prove
from game.solvers.slices import finish
from game.testing import rig

WANDERINGS = (3, 10, 30, 100)
PLAIN_STATES = 2000
DAYS = 28
EDITS, EDIT_STATES = 5, 300_000

LEVELS = [campaign_puzzle(number).level for number in range(1, LEVEL_COUNT + 1)]


def solver() -> None:
    """Proves every par, and compares with a breadth-first search that calls the plain rules."""
    started = time.process_time()
    states = sum(Search(level).run().states for level in LEVELS)
    seconds = time.process_time() - started
    plain = plain_states_a_second(LEVELS[47])
    print(f"all {LEVEL_COUNT} levels: {states:,} states in {seconds:.2f} s")
    print(f"states a second: {states / seconds:,.0f}, {states / seconds / plain:.0f} times the plain search")


def plain_states_a_second(level: Level) -> float:
    """The speed of a search over sets of cells."""
    started = time.process_time()
    queue, seen = deque([level]), {level}
    while len(seen) < PLAIN_STATES:
        here = queue.popleft()
        moves = (Move(crate.name, *spot) for crate in here.crates for spot in routes(here, crate))
        fresh = [child for child in (after(here, move) for move in moves) if child not in seen]
        seen.update(fresh)
        queue += fresh
    return len(seen) / (time.process_time() - started)


def hints() -> None:
    """Asks for a hint, with nothing remembered, after random drags in every level."""
    rng = Rng(1)
    waits, slices, optimal = [], [], 0
    for level in LEVELS:
        for drags in WANDERINGS:
            here = wander(level, drags, rng)
            started = last = time.process_time()
            hinter, ready = Hinter(here), False
            hinter.ask(here)
            while not ready:
                ready = hinter.think(last - started)
                slices.append(time.process_time() - last)
                last += slices[-1]
            waits.append(last - started)
            optimal += hinter.optimal
    print(f"hints: {len(waits)} asked, {optimal} optimal, median {1000 * median(waits):.1f} ms")
    print(f"slowest hint: {1000 * max(waits):.0f} ms; longest slice: {1000 * max(slices):.1f} ms")


def wander(level: Level, drags: int, rng: Rng) -> Level:
    """The position after random drags that serve nothing."""
    for _ in range(drags):
        crate = rng.choice(level.crates)
        moved = after(level, Move(crate.name, *rng.choice(list(routes(level, crate)))))
        level = moved if moved.orders == level.orders else level
    return level


def dailies() -> None:
    """Generates four weeks of daily levels."""
    times = []
    for day in range(DAYS):
        started = time.process_time()
        daily(date(2027, 1, 4) + timedelta(day)).run()
        times.append(time.process_time() - started)
    print(f"daily level: median {median(times):.2f} s, slowest of {DAYS} {max(times):.2f} s")


def modded() -> None:
    """Lays milk in each 8 by 8 level, and then has a house rule force the search through the real systems."""
    milk = TileKind("milk", carries=lambda _, step: step)
    tiles = ruling(dict.fromkeys(((3, 3), (3, 4), (4, 3), (4, 4)), milk))
    started = time.process_time()
    searches = [search_for(replace(level, tiles=tiles), Budget(PAR_STATES)).run() for level in LEVELS[:48]]
    speed = sum(search.states for search in searches) / (time.process_time() - started)
    proven = sum(search.optimal for search in searches)
    jammed = sum(search.solvable is False for search in searches)
    print(
        f"with milk: {speed:,.0f} drags a second; of {len(searches)}, {proven} pars proven and {jammed} jams"
    )

    class Idle(HouseRule):
        def process(self, tick: object) -> None:
            pass

    world = rig(game="coffee", level=3, mods=lambda api: api.game("coffee").add("idle", Idle)).world
    started = time.process_time()
    real = WideSearch(RealMaze(world), Budget(PAR_STATES)).run()
    drags, seconds = real.states // RealMaze.effort, time.process_time() - started
    print(f"through the real systems: {drags:,} drags in {seconds:.1f} s")


def edits() -> None:
    """Makes small changes to each level, and times the verdict on each. Those that need no search are left out."""
    rng, waits, verdicts = Rng(1), [], []
    for level in LEVELS:
        changed = (tweaks.sound(rng.choice(TWEAKS)(level, (), rng)) for _ in range(200))
        for edited in islice((each for each in changed if each and each != level), EDITS):
            started = time.process_time()
            verdicts.append(finish(prove(edited, Budget(EDIT_STATES))))
            waits.append(1000 * (time.process_time() - started))
    pars = [wait for wait, proof in zip(waits, verdicts, strict=True) if proof.par]
    jams = sum(proof.solvable is False for proof in verdicts)
    print(f"{len(waits)} edits: {len(pars)} pars, {jams} jams, {len(waits) - len(pars) - jams} not settled")
    for name, times in (("verdict", waits), ("par", pars)):
        print(
            f"edit to {name}: median {median(times):.1f} ms, 90% within {quantiles(times, n=10)[-1]:.0f} ms"
        )


def hardening() -> None:
    """Looks for a harder level near every sixth one."""
    times, gains = [], []
    for level in LEVELS[2::6]:
        started = time.process_time()
        found = finish(harder(level, seed=1))
        times.append(time.process_time() - started)
        gains.append(found.par - len(Search(level).run().plan or ()) if found else 0)
    print(f"harder: par up by {gains}; median {median(times):.1f} s, slowest {max(times):.1f} s")


def memory() -> None:
    """Spends `solve`'s whole budget on the largest floor, with few crates and with all that have names."""
    for blockers in (9, 59):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            states, seconds, peak = fresh.submit(exhaust, blockers).result()
        print(f"{blockers + 3} crates: {states:,} states in {seconds:.0f} s, peak {peak:.0f} MB")


def exhaust(blockers: int) -> tuple[int, float, float]:
    """Three crates jam a corner, which no pair of them shows, and the rest have the floor to wander over."""
    import resource  # Windows has none.

    walls = frozenset({(4, 0), *((column, 1) for column in range(5))})
    crates = [Block(f"C{column}", ((0, 0),), (column, 0), None if column else "red") for column in (0, 1, 3)]
    for index in range(blockers):
        shape = ((0, 0), (1, 0))[: 1 + index % 2]
        crates.append(Block(f"P{index}", shape, (2 * (index % 6), 2 + index // 6)))
    started = time.process_time()
    search = Search(Level(12, 12, tuple(crates), (Opening("red", "N", 2, 1),), walls)).run()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return search.states, time.process_time() - started, peak


if __name__ == "__main__":
    solver()
    hints()
    dailies()
    modded()
    edits()
    hardening()
    if sys.platform != "win32":
        memory()
