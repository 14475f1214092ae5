"""The levels that ship with the game. Their file is a list of scenarios, each with a script that wins at par."""

from functools import cache

from game.engine import reader
from game.engine.folders import RESOURCES
from game.rules.coffee.level import Puzzle
from game.rules.coffee.scenario import CoffeeScenario, parse_moves, read_level

LEVELS_FILE = RESOURCES / "coffee" / "levels.json"


@cache
def _scenarios() -> list[CoffeeScenario]:
    return reader.load(LEVELS_FILE, list[CoffeeScenario])


@cache
def campaign_puzzle(number: int) -> Puzzle:
    """A level, counted from 1, with a shortest solution."""
    scenario = _scenarios()[number - 1]
    return Puzzle(read_level(scenario), parse_moves(scenario.script))


def campaign_caption(number: int) -> tuple[str, str] | None:
    """A level's own name and the line that tells its idea, if it has them."""
    scenario = _scenarios()[number - 1]
    return (scenario.name, scenario.note) if scenario.note else None
