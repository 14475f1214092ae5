"""Rule values, and how moves turn into stars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from game.engine.rule_values import OptionTable
from game.rules.coffee.level import TileKind

CUPS_PER_CELL = 4
SOLVER_STATES = 2_000_000
SOLVER_MEGABYTES = 240


@dataclass(frozen=True)
class CoffeeRules:
    """What a mode, a mod or a scenario's `rules` can change.

    `tiles` holds the kinds that levels may name; mods add to it with `option`. `levels` are a mode's own, as
    scenario keys, and take the place of the campaign's.
    """

    bombs: Annotated[int, Meta(ge=0, le=99)] = 3
    saws: Annotated[int, Meta(ge=0, le=99)] = 3
    beans_per_cup: Annotated[int, Meta(ge=0, le=999)] = 5
    daily: bool = False
    solver_states: Annotated[int, Meta(ge=1)] = SOLVER_STATES
    solver_megabytes: Annotated[int, Meta(ge=1, le=16_384)] = SOLVER_MEGABYTES
    tiles: Mapping[str, TileKind] = field(default_factory=OptionTable, hash=False)
    levels: Sequence[Mapping[str, Any]] = field(default=(), hash=False)


def two_star_limit(par: int) -> int:
    """The most moves that still earn two stars."""
    return par + max(2, par // 4)


def stars_for(moves: int, par: int) -> int:
    """Three stars at par, two a little over it, otherwise one."""
    if moves <= par:
        return 3
    return 2 if moves <= two_star_limit(par) else 1
