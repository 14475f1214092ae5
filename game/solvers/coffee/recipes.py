"""The plan of the campaign and of the daily level."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from game.engine.rng import Rng
from game.rules.coffee.level import Puzzle
from game.rules.coffee.scenario import LEVEL_COUNT
from game.rules.coffee.shapes import BARS, LARGE, SHORT_BARS, SMALL, layout
from game.solvers.coffee.generator import Climb
from game.solvers.coffee.idea import Idea
from game.solvers.coffee.ideas import IDEAS
from game.solvers.coffee.sketch import Recipe

CAMPAIGN_SEED = 2026
CAMPAIGN_EFFORT = 20_000_000
DAILY_EFFORT = 150_000

_CORNERS = BARS * 2 + SMALL
_MIXED = BARS + SMALL * 2 + LARGE[:24]
_HEAVY = SMALL * 2 + LARGE

# The first eight shifts of six levels. Each opens with a breather that brings in something new. `IDEAS` follow.
CAMPAIGN = (
    # Bars.
    Recipe(2, crates=2, colors=2, shapes=SHORT_BARS),
    Recipe(3, crates=3, colors=3, shapes=BARS),
    *(Recipe(par, crates, crates, BARS) for par, crates in ((4, 4), (6, 5), (7, 6), (8, 6))),
    Recipe(7, crates=7, colors=7, shapes=BARS),
    *(Recipe(par, crates, crates, BARS) for par, crates in ((8, 7), (9, 8), (10, 8), (10, 8), (11, 8))),
    # Crates with corners.
    Recipe(9, crates=7, colors=7, shapes=_CORNERS),
    *(Recipe(par, 8, 8, _CORNERS) for par in (12, 13)),
    *(Recipe(par, 9, 8, _MIXED) for par in (14, 15, 16)),
    # Pillars, and crates that share a colour.
    Recipe(12, crates=8, colors=6, shapes=_CORNERS, walls=2),
    *(Recipe(par, 10, 7, _MIXED, walls=par % 3) for par in (17, 18, 19, 20, 21)),
    # Plain crates that nobody ordered.
    Recipe(16, crates=8, colors=6, shapes=_MIXED, blockers=2),
    *(Recipe(par, 10, 6, _MIXED, blockers=1 + par % 2) for par in (22, 23, 24, 25, 26)),
    # Large shapes.
    Recipe(20, crates=9, colors=8, shapes=LARGE),
    *(Recipe(par, 11, 7, _HEAVY, walls=par % 2) for par in (27, 28, 29, 30, 31)),
    Recipe(25, crates=10, colors=5, shapes=_HEAVY, walls=2),
    *(Recipe(par, 12, 6, _HEAVY) for par in (32, 33, 35, 36, 38)),
    Recipe(30, crates=11, colors=6, shapes=_HEAVY, blockers=1),
    *(Recipe(par, 13, 6, _HEAVY) for par in (40, 42, 44, 47, 50)),
)

# Monday to Sunday.
DAILY = (
    Recipe(12, crates=9, colors=8, shapes=BARS),
    Recipe(14, crates=10, colors=7, shapes=_CORNERS, walls=2),
    Recipe(16, crates=10, colors=7, shapes=_MIXED),
    Recipe(18, crates=10, colors=6, shapes=_MIXED, blockers=1),
    Recipe(20, crates=11, colors=7, shapes=_MIXED, walls=1),
    Recipe(22, crates=11, colors=6, shapes=_HEAVY),
    Recipe(25, crates=12, colors=6, shapes=_HEAVY),
)


def campaign(seed: int = CAMPAIGN_SEED, count: int = LEVEL_COUNT, first: int = 1) -> Iterator[Puzzle]:
    """Levels `first` to `count` for a seed, no two of them copies of one another."""
    layouts = set()
    for number in range(first, count + 1):
        rng, idea = Rng(seed, f"coffee level {number}"), idea_of(number)
        climb = partial(Climb, idea or CAMPAIGN[number - 1], rng, idea.effort if idea else CAMPAIGN_EFFORT)
        while layout((puzzle := climb().run()).level) in layouts:
            pass
        layouts.add(layout(puzzle.level))
        yield puzzle


def idea_of(number: int) -> Idea | None:
    """The idea that a level is built around, if it has one."""
    return IDEAS[number - len(CAMPAIGN) - 1] if number > len(CAMPAIGN) else None


def daily(day: date) -> Climb:
    """The climb that makes a day's level. They get harder from Monday to Sunday."""
    return Climb(DAILY[day.weekday()], Rng(day.toordinal(), "coffee daily"), DAILY_EFFORT)
