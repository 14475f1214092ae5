"""The values that a mode of the falling-block game can change. The defaults are the classic rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.clock import thirds
from game.engine.errors import BadInput
from game.rules.drop.delays import LONGEST, LockDelayRule, PauseRule, check_delay
from game.rules.drop.pieces import TETROMINOES, PieceSet, box_size
from game.rules.drop.randomizers import Randomizer, uniform
from game.rules.drop.rotation import CLASSIC, RotationSystem

LINES_PER_LEVEL = 10
LINE_POINTS = (0, 100, 300, 500, 800)
POINTS_PER_EXTRA_LINE = 400
MOST_ROWS_ABOVE = 4
"""How far over the well a piece's own spawn place may put its cells."""
DROP_POINTS = {"soft": 1, "hard": 2}


@cache
def classic_gravity(level: int) -> int:
    """The time that a piece takes to fall one row, in thirds of a millisecond."""
    return thirds(max(80, 800 - 70 * (level - 1)))


def line_points(lines: int) -> int:
    """The points for one clear at level 1. Larger pieces and mods can clear more than four rows."""
    best = len(LINE_POINTS) - 1
    return LINE_POINTS[min(lines, best)] + POINTS_PER_EXTRA_LINE * max(0, lines - best)


@dataclass(frozen=True, kw_only=True)
class DropRules:
    """Rule values of `drop`, as `tick.rules`. `gravity` maps a level to thirds of a millisecond per row.

    A delay is milliseconds, or a function from the level to them. A goal of 0 is no goal. Of the values after
    `gravity`, the classic systems read only an `entry_delay` or `clear_delay` that is a function.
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
    lock_delay: LockDelayRule = 500
    lock_resets: Annotated[int, Meta(ge=1, le=1000)] = 15
    lock_out: bool = True
    spawn_height: Annotated[int, Meta(ge=-2, le=4)] = 0
    entry_delay: PauseRule = 0
    clear_delay: PauseRule = 0
    goal_lines: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    goal_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0
    goal_garbage: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    first_to: Annotated[int, Meta(ge=1, le=99)] = 1
    dcd_before_repeats: bool = True

    def __post_init__(self) -> None:
        if callable(self.rotation):
            raise TypeError(
                "the rule 'rotation' takes a RotationSystem; write RotationSystem(by_board=function)"
            )
        for rule, kind in (("pieces", PieceSet), ("rotation", RotationSystem)):
            if not isinstance(getattr(self, rule), kind):
                raise TypeError(f"the rule '{rule}' takes a {kind.__name__}, or the name of an option")
        for rule in ("randomizer", "gravity"):
            if not callable(getattr(self, rule)):
                raise TypeError(f"the rule '{rule}' takes a function, or the name of an option")
        for rule in LONGEST:
            check_delay(rule, getattr(self, rule))
        if max(map(box_size, self.pieces.specs.values())) > min(self.width, self.height):
            raise BadInput(f"a {self.width}x{self.height} board is too small for these pieces", place="rules")
        for name, place in self.pieces.spawn.items():
            self._check_spawn(name, place)

    def _check_spawn(self, kind: str, place: tuple[int, int]) -> None:
        rows = range(-self.hidden_rows - MOST_ROWS_ABOVE, self.height + min(self.spawn_height, 0))
        for col, row in self.pieces.specs[kind].cells():
            if not (0 <= place[0] + col < self.width and place[1] + row in rows):
                cause = f"piece '{kind}' spawns outside the {self.width}x{self.height} well"
                hint = f"{place} is the (col, row) of its drawing's top left, and rows count down"
                raise BadInput(f"{cause}: {hint}", place="rules")
