"""The level that a scenario starts from: its own, one of the mode's or the campaign's, or a day's."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.schema import convert
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Cell, Level, Move, Puzzle, TileKind, ruling
from game.rules.coffee.scenario import LEVEL_COUNT, CoffeeScenario, read_level, read_tiles
from game.rules.coffee.values import CoffeeRules

FIRST_DAILY = date(2024, 1, 1)
"""The day of a daily scenario that names none. A scenario never reads the clock; the window fills in today."""


class Start(NamedTuple):
    """A level before any mod's system has touched it, with its par and a shortest solution where they are known."""

    level: Level
    par: int | None = None
    solution: tuple[Move, ...] = ()
    tiles: tuple[tuple[Cell, TileKind], ...] = ()
    name: str = ""


def start_of(scenario: CoffeeScenario, rules: CoffeeRules) -> Start:
    """Raises `BadInput` for a level that the mode lacks, or a tile that no mod adds."""
    if scenario.board is not None:
        return _drawn(scenario, rules)
    if scenario.level is None and (scenario.date or rules.daily):
        puzzle = _daily_puzzle(scenario.date or FIRST_DAILY)
    elif rules.levels:
        return _modes_own(scenario.level or 1, rules)
    else:
        puzzle = campaign_puzzle(scenario.level or 1)
    return Start(puzzle.level, puzzle.par, puzzle.solution)


def level_count(rules: CoffeeRules) -> int:
    """How many numbered levels a mode has."""
    return min(len(rules.levels) or LEVEL_COUNT, LEVEL_COUNT)


def _drawn(scenario: CoffeeScenario, rules: CoffeeRules) -> Start:
    """A written par is dropped where there are tiles, whose rules may have changed since."""
    level = read_level(scenario)
    tiles = read_tiles(scenario, level, rules.tiles)
    par = None if tiles else scenario.par
    return Start(replace(level, tiles=ruling(tiles)), par, (), tuple(tiles.items()), scenario.name)


def _modes_own(number: int, rules: CoffeeRules) -> Start:
    if number > len(rules.levels):
        raise BadInput(f"there is no level {number}; they run from 1 to {level_count(rules)}", place="level")
    try:
        return _drawn(convert({"game": "coffee", **rules.levels[number - 1]}, CoffeeScenario), rules)
    except BadInput as error:
        raise error.within(place=f"the mode's level {number}") from None


@lru_cache(maxsize=8)
def _daily_puzzle(day: date) -> Puzzle:
    from game.solvers.coffee.recipes import daily  # Most commands never need it.

    return daily(day).run()
