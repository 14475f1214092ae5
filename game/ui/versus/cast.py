"""Who can sit in a seat, and how a scenario's `name`, such as `YOU vs HARD`, says who does."""

from typing import NamedTuple

from game.engine.scenario import Scenario
from game.ui import theme

BETWEEN = " vs "


class Character(NamedTuple):
    """An occupant of a seat. A bot's name is that of its level."""

    name: str
    head: str
    color: str
    blurb: str = ""
    is_person: bool = False


YOU = Character("YOU", "helmet", theme.ACCENT, is_person=True)
FIRST = Character("PLAYER 1", "helmet", theme.ACCENT, is_person=True)
SECOND = Character("PLAYER 2", "helmet", "#ff7ac8", "Two people, on one keyboard or on controllers.", True)
GUEST = Character("GUEST", "dish", "#c59bff", "The outside bot that was named with --bot.")
BOTS = (
    Character("BEGINNER", "sprout", theme.GOOD, "Takes its time, never holds, and often slips."),
    Character("EASY", "aerial", "#6f9bff", "Keeps a tidy stack and clears whatever it can."),
    Character("MEDIUM", "phones", theme.GOLD, "Sets up T-spins, but looks only one piece ahead."),
    Character("STRONG", "jaw", "#ff9d3c", "Plans four pieces deep and makes no slips."),
    Character("HARD", "horns", theme.DANGER, "Reads the whole queue, chains spins and digs fast."),
)
_BY_NAME = {each.name: each for each in (YOU, FIRST, SECOND, GUEST, *BOTS)}

Lineup = tuple[Character, Character]


def billing(lineup: Lineup) -> str:
    """The scenario name that stands for a lineup."""
    return BETWEEN.join(each.name for each in lineup)


def lineup_of(scenario: Scenario) -> Lineup:
    """Who plays a scenario. One whose name says nothing is for two people."""
    first, _, second = scenario.name.upper().partition(BETWEEN.upper())
    if first in _BY_NAME and second in _BY_NAME:
        return _BY_NAME[first], _BY_NAME[second]
    return FIRST, SECOND
