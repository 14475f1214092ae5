"""When a resting piece locks."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.engine.errors import unknown

Resets = Literal["move", "step", "never"]


@dataclass(frozen=True)
class LockRule:
    """A hard drop always locks. This says what else does.

    Attributes:
        resets: What starts the lock delay afresh: any shift or turn, `lock_resets` times; only a step down to a new
            lowest row; or nothing.
        soft_locks: Whether a piece on the ground locks at once while soft drop is down.
        by_fall: Whether there is no delay at all. The fall timer then runs on while the piece rests, a soft drop
            restarts it, and the piece locks when a fall is blocked.
    """

    resets: Resets = "move"
    soft_locks: bool = False
    by_fall: bool = False

    def __post_init__(self) -> None:
        if self.resets not in get_args(Resets):
            raise ValueError(f"a LockRule is given an {unknown('resets', self.resets, get_args(Resets))}")


MOVE_RESET = LockRule()
