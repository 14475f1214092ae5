"""Panel Pals' rival: each level against the one below, what it sends, and what a tick of its thinking costs.

python -m benchmarks.swap_rival [GAMES [LEVEL]... | cost]
"""

import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from game.components.swap.events import Matched
from game.components.swap.queries import sends
from game.engine.bots import Bot
from game.engine.clock import TICKS_PER_SECOND
from game.engine.match import Match
from game.engine.world import World
from game.solvers.swap.rival import SKILLS
from game.titles import built_in

# Seeds that played no part in tuning the levels.
FIRST_SEED = 1000
MINUTE = 60 * TICKS_PER_SECOND
LONGEST_GAME = 10 * MINUTE
REGISTRY = built_in()


@dataclass
class Sheet:
    """One level's figures over some games."""

    wins: int = 0
    ticks: int = 0
    cells: int = 0
    keys: int = 0
    chains: Counter[int] = field(default_factory=Counter)

    def add(self, world: World) -> None:
        """Counts a finished game."""
        links = [match.chain for _, match in world.history(Matched) if match.chain > 1]
        self.chains.update(link for link, following in pairwise([*links, 2]) if following == 2)
        self.wins, self.ticks = self.wins + world.won, self.ticks + world.elapsed
        self.cells += sum(width * height for width, height in sends(world))

    def __str__(self) -> str:
        lengths = list(self.chains.elements()) or [0]
        return (
            f"{self.wins} wins, {self.cells * MINUTE / self.ticks:.0f} cells of garbage a minute, "
            f"{self.keys * TICKS_PER_SECOND / self.ticks:.1f} keys a second\n"
            f"    chains: mean {statistics.mean(lengths):.1f}, by length {dict(sorted(self.chains.items()))}"
        )


def duel(sheets: dict[str, Sheet], seed: int) -> None:
    """One round at level 5. The two take the first seat in turn."""
    names = list(sheets)[:: 1 if seed % 2 else -1]
    match = Match(REGISTRY.blueprint({"game": "swap", "mode": "versus", "seed": seed}))
    seated = [(sheets[name], Bot(world, name)) for name, world in zip(names, match.worlds, strict=True)]
    while not match.over and match.worlds[0].elapsed < LONGEST_GAME:
        commands = []
        for sheet, bot in seated:
            pressed = bot.commands()
            sheet.keys += bool(pressed)
            commands += pressed
        match.step(commands)
    for name, world in zip(names, match.worlds, strict=True):
        sheets[name].add(world)


def thinking_times(seed: int) -> list[float]:
    """The milliseconds that the top level takes in each tick of half a minute against itself."""
    match = Match(REGISTRY.blueprint({"game": "swap", "mode": "versus", "seed": seed}))
    bots, times = [Bot(world, list(SKILLS)[-1]) for world in match.worlds], []
    while not match.over and match.worlds[0].elapsed < MINUTE // 2:
        commands = []
        for bot in bots:
            started = time.perf_counter()
            commands += bot.commands()
            times.append((time.perf_counter() - started) * 1000)
        match.step(commands)
    return times


def cost() -> None:
    """A game plays the same every time, so each tick's median of five leaves out the machine's other work."""
    runs = (zip(*(thinking_times(FIRST_SEED + game) for _ in range(5)), strict=True) for game in range(2))
    times = [statistics.median(tick) for run in runs for tick in run]
    mean, ninety_ninth = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
    print(f"a tick's thinking: mean {mean:.2f} ms, 99th {ninety_ninth:.2f} ms, worst {max(times):.1f} ms")


def ladder(games: str = "100", *levels: str) -> None:
    """Prints a pair of sheets for each level named, or for all."""
    for weaker, stronger in pairwise(SKILLS):
        if stronger in levels or not levels:
            sheets = {stronger: Sheet(), weaker: Sheet()}
            for game in range(int(games)):
                duel(sheets, FIRST_SEED + game)
            print(f"{stronger} against {weaker}, {games} games")
            print("\n".join(f"  {name}: {sheet}" for name, sheet in sheets.items()), flush=True)


if __name__ == "__main__":
    cost() if sys.argv[1:] == ["cost"] else ladder(*sys.argv[1:])
