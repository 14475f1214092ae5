"""The values that a mode of the falling-block game can change. The defaults are the classic rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from game.engine.clock import thirds
from game.engine.errors import BadInput
from game.rules.drop.delays import LONGEST, Delays, LockDelayRule, PauseRule, check_delay, no_delays
from game.rules.drop.levels import BY_LINES, GravityCurve, Levels
from game.rules.drop.locking import MOVE_RESET, LockRule
from game.rules.drop.pieces import TETROMINOES, PieceSet, box_size, in_place_of_tetrominoes
from game.rules.drop.points import MODERN_SCORING, ScoreRule
from game.rules.drop.randomizers import Randomizer, uniform
from game.rules.drop.rotation import CLASSIC, RotationSystem

MOST_ROWS_ABOVE = 4
"""How far over the well a piece's own spawn place may put its cells."""
_KINDS = {
    "pieces": PieceSet,
    "rotation": RotationSystem,
    "levels": Levels,
    "lock_rule": LockRule,
    "scoring": ScoreRule,
}


@cache
@lru_cache(maxsize=64)
def classic_gravity(level: int) -> int:
    """The time that a piece takes to fall one row, in thirds of a millisecond."""
    return thirds(max(80, 800 - 70 * (level - 1)))


@dataclass(frozen=True, kw_only=True)
class DropRules:
    """Rule values of `drop`, as `tick.rules`. `gravity` maps a level to thirds of a millisecond per row.

    A delay is milliseconds, or a function from the level to them. A goal of 0 is no goal. Of the values from
    `hold` on, the classic systems read only an `entry_delay` or `clear_delay` that is a function.

    A rotation system may bring its own drawings of the usual pieces, and a gravity curve its own levels.
    """

    width: Annotated[int, Meta(ge=4, le=40)] = 10
    height: Annotated[int, Meta(ge=4, le=60)] = 20
    hidden_rows: Annotated[int, Meta(ge=0, le=40)] = 0
    previews: Annotated[int, Meta(ge=0, le=7)] = 1
    pieces: PieceSet = TETROMINOES
    randomizer: Randomizer = uniform
    rotation: RotationSystem = CLASSIC
    gravity: Callable[[int], float] = classic_gravity
    levels: Levels = BY_LINES
    start_level: int | None = None
    spill: bool = False

    hold: bool = True
    half_turns: bool = True
    spins: Literal["t", "all", "none"] = "t"
    lock_delay: LockDelayRule = 500
    lock_resets: Annotated[int, Meta(ge=1, le=1000)] = 15
    lock_rule: LockRule = MOVE_RESET
    lock_shrinks: bool = False
    lock_out: bool = True
    block_out: bool = True
    spawn_height: Annotated[int, Meta(ge=-2, le=4)] = 0
    entry_fall: bool = False
    entry_delay: PauseRule = 0
    clear_delay: PauseRule = 0
    delays: Delays = no_delays
    scoring: ScoreRule = MODERN_SCORING
    messiness: Annotated[int, Meta(ge=0, le=100)] = 100
    tide: Annotated[int, Meta(ge=250, le=60_000)] = 5000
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
        for rule, kind in _KINDS.items():
            if not isinstance(getattr(self, rule), kind):
                raise TypeError(f"the rule '{rule}' takes a {kind.__name__}, or the name of an option")
        for rule in ("randomizer", "gravity", "delays"):
            if not callable(getattr(self, rule)):
                raise TypeError(f"the rule '{rule}' takes a function, or the name of an option")
        for rule in LONGEST:
            check_delay(rule, getattr(self, rule))
        if self.rotation.pieces and self.pieces is TETROMINOES:
            object.__setattr__(self, "pieces", in_place_of_tetrominoes(self.rotation.pieces, self.width))
        if isinstance(self.gravity, GravityCurve) and self.levels is BY_LINES:
            object.__setattr__(self, "levels", self.gravity.levels)
        if first_level(self) not in (starts := self.levels.starts):
            cause = f"must be from {starts[0]} to {starts[-1]}, not {self.start_level}"
            raise BadInput(cause, place="rules.start_level")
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


def first_level(rules: DropRules) -> int:
    """The level that a game starts at."""
    return rules.levels.starts[0] if rules.start_level is None else rules.start_level
