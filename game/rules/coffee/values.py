"""Rule values, and how moves turn into stars."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

CUPS_PER_CELL = 4
SOLVER_STATES = 2_000_000
SOLVER_MEGABYTES = 1024


@dataclass(frozen=True)
class CoffeeRules:
    """What a mode, a mod or a scenario's `rules` can change."""

    bombs: Annotated[int, Meta(ge=0, le=99)] = 3
    saws: Annotated[int, Meta(ge=0, le=99)] = 3
    beans_per_cup: Annotated[int, Meta(ge=0, le=999)] = 5
    daily: bool = False
    solver_states: Annotated[int, Meta(ge=1)] = SOLVER_STATES
    solver_megabytes: Annotated[int, Meta(ge=1, le=16 * SOLVER_MEGABYTES)] = SOLVER_MEGABYTES


def two_star_limit(par: int) -> int:
    """The most moves that still earn two stars."""
    return par + max(2, par // 4)


def stars_for(moves: int, par: int) -> int:
    """Three stars at par, two a little over it, otherwise one."""
    if moves <= par:
        return 3
    return 2 if moves <= two_star_limit(par) else 1
