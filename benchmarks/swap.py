"""Panel Pals: the cost of a tick, the solver's speed, and the difficulty curve as a bot meets it.

python -m benchmarks.swap [speed | curve [GAMES] [DIFFICULTY]]
"""

import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice, repeat

from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.random_play import random_input
from game.engine.world import World
from game.rules.swap.puzzles import shipped_puzzles
from game.rules.swap.story import shipped_story
from game.rules.swap.tables import DIFFICULTIES
from game.solvers.swap.bot import Bot
from game.solvers.swap.search import solve
from game.titles import built_in

TICKS = 100_000
LONGEST_GAME = 600 * TICKS_PER_SECOND
# Ticks between key presses, and ticks of looking before each plan.
PLAYERS = {"novice": (20, 90), "casual": (13, 45), "keen": (9, 20)}
REGISTRY = built_in()


def new_world(**scenario: object) -> World:
    """A game with no countdown."""
    return World(REGISTRY.blueprint({"game": "swap", **scenario}))


def ticks_per_second(inputs: Callable[[World], Iterator[Sequence[Command]]]) -> float:
    """Endless games, one after another, with the input made beforehand."""
    played, spent = 0, 0.0
    for seed in count():
        world = new_world(mode="endless", seed=seed)
        batches = list(islice(inputs(world), 5000))
        started = time.process_time()
        with world.active():
            for batch in batches:
                world.step(batch)
                if world.over:
                    break
        spent += time.process_time() - started
        played += world.ticks
        if played >= TICKS:
            break
    return played / spent


def speed() -> None:
    """Prints the speed of the simulation and of the solver."""
    print(f"idle:         {ticks_per_second(lambda world: repeat(())):9,.0f} ticks a second")
    busy = ticks_per_second(lambda world: random_input(world.blueprint, world.blueprint.scenario.seed))
    print(f"random input: {busy:9,.0f} ticks a second")
    started = time.process_time()
    for puzzle in shipped_puzzles().puzzles:
        solve(puzzle.board, puzzle.moves, DIFFICULTIES["normal"].timing)
    print(f"all 30 puzzles solved in {time.process_time() - started:.2f} s")


def play(player: str, **scenario: object) -> World:
    """One stage, to its end."""
    world, bot = new_world(mode="stage", **scenario), Bot(*PLAYERS[player])
    with world.active():
        while not world.over and world.ticks < LONGEST_GAME:
            world.step(bot.commands(world))
    return world


def curve(games: str = "10", difficulty: str = "normal") -> None:
    """Prints, for each stage and player, the games won and the median seconds of a win."""
    print("stage speed line " + "".join(f"{player:>14}" for player in PLAYERS))
    for stage in shipped_story().stages:
        print(f"{stage.label:>5} {stage.goal.speed:5} {stage.goal.line:4} ", end="")
        for player in PLAYERS:
            keys = {"stage": stage.number, "rules": {"difficulty": difficulty}}
            worlds = [play(player, seed=100 * stage.number + game, **keys) for game in range(int(games))]
            wins = [world.elapsed / TICKS_PER_SECOND for world in worlds if world.won]
            print(f"{len(wins):5}/{games} {statistics.median(wins or [0]):4.0f}s".rjust(14), end="")
        print(flush=True)


if __name__ == "__main__":
    job, *arguments = sys.argv[1:] or ["speed"]
    {"speed": speed, "curve": curve}[job](*arguments)
