"""The values that a mode of the falling-block game can change. The defaults are the classic rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.clock import thirds
from game.engine.errors import BadInput
from game.rules.drop.pieces import TETROMINOES, PieceSet, box_size
from game.rules.drop.randomizers import Randomizer, uniform
from game.rules.drop.rotation import CLASSIC, RotationSystem

LINES_PER_LEVEL = 10
LINE_POINTS = (0, 100, 300, 500, 800)
POINTS_PER_EXTRA_LINE = 400
DROP_POINTS = {"soft": 1, "hard": 2}


@cache
def classic_gravity(level: int) -> int:
    """The time that a piece takes to fall one row, in thirds of a millisecond."""
    return thirds(max(80, 800 - 70 * (level - 1)))


def line_points(lines: int) -> int:
    """The points for one clear at level 1. Larger pieces and mods can clear more than four rows."""
    best = len(LINE_POINTS) - 1
    return LINE_POINTS[min(lines, best)] + POINTS_PER_EXTRA_LINE * max(0, lines - best)


@dataclass(frozen=True)
class DropRules:
    """Rule values of `drop`, as `tick.rules`. `gravity` maps a level to thirds of a millisecond per row.

    Only the modern systems read the values after `gravity`. Their delays are in milliseconds, and a goal of 0
    is no goal.
    """

    width: Annotated[int, Meta(ge=4, le=40)] = 10
    height: Annotated[int, Meta(ge=4, le=60)] = 20
    hidden_rows: Annotated[int, Meta(ge=0, le=40)] = 0
    previews: Annotated[int, Meta(ge=0, le=7)] = 1
    pieces: PieceSet = TETROMINOES
    randomizer: Randomizer = uniform
    rotation: RotationSystem = CLASSIC
    gravity: Callable[[int], float] = classic_gravity

    hold: bool = True
    half_turns: bool = True
    spins: Literal["t", "all", "none"] = "t"
    lock_delay: Annotated[int, Meta(ge=0, le=60_000)] = 500
    lock_resets: Annotated[int, Meta(ge=1, le=1000)] = 15
    lock_out: bool = True
    spawn_height: Annotated[int, Meta(ge=-2, le=4)] = 0
    entry_delay: Annotated[int, Meta(ge=0, le=5000)] = 0
    clear_delay: Annotated[int, Meta(ge=0, le=5000)] = 0
    goal_lines: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    goal_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0
    goal_garbage: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    first_to: Annotated[int, Meta(ge=1, le=99)] = 1

    def __post_init__(self) -> None:
        for rule, kind in (("pieces", PieceSet), ("rotation", RotationSystem)):
            if not isinstance(getattr(self, rule), kind):
                raise TypeError(f"the rule '{rule}' takes a {kind.__name__}, or the name of an option")
        for rule in ("randomizer", "gravity"):
            if not callable(getattr(self, rule)):
                raise TypeError(f"the rule '{rule}' takes a function, or the name of an option")
        if max(map(box_size, self.pieces.specs.values())) > min(self.width, self.height):
            raise BadInput(f"a {self.width}x{self.height} board is too small for these pieces", place="rules")
