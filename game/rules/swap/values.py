"""The rule values of Panel Pals."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.engine.clock import TICKS_PER_SECOND
from game.rules.swap.garbage import Parcel
from game.rules.swap.story import ColorCount, Speed
from game.rules.swap.tables import DEFAULT_DIFFICULTY, DIFFICULTIES, LEVELS, Difficulty

# 0 is none.
LevelNumber = Annotated[int, Meta(ge=0, le=len(LEVELS))]
# What Training drops: each volley in turn, over and over.
Pattern = tuple[tuple[Parcel, ...], ...]


@dataclass(frozen=True)
class SwapRules:
    """Rule values of `swap`, as `tick.rules`.

    A `level` takes the place of the difficulty, and starts no slower than its own speed. `colors` of None leaves
    the number to the difficulty. A `staged` mode takes its speed and colours from the stage. A mode that is not
    `rising` has no new rows and starts from a puzzle. A `one_chain` puzzle is lost if the board comes to rest
    after a match; with `any_matches`, as in version 1 of the rules, matches that merely overlap pass for its
    chain. A `clear_garbage` puzzle rises, and is won by hitting all of its garbage.
    """

    difficulty: Difficulty = DIFFICULTIES[DEFAULT_DIFFICULTY]
    speed: Speed = 1
    colors: ColorCount | None = None
    time_limit: Annotated[int, Meta(ge=0)] = 0
    rising: bool = True
    staged: bool = False
    one_chain: bool = False
    any_matches: bool = False
    level: LevelNumber = 0
    clear_garbage: bool = False

    @property
    def is_puzzle(self) -> bool:
        """Whether the game is a set task, to which nothing is dealt at random."""
        return self.clear_garbage or not self.rising


@dataclass(frozen=True)
class VersusRules:
    """A match is won with `first_to` rounds."""

    first_to: Annotated[int, Meta(ge=1, le=99)] = 1


@dataclass(frozen=True)
class TrainingRules:
    """Training drops a volley of the `pattern` every `interval` seconds."""

    pattern: Pattern = ()
    interval: Annotated[int, Meta(ge=1, le=600)] = 10


PATTERNS: dict[str, Pattern] = {
    "combos": ((Parcel(3),), (Parcel(4),), (Parcel(3), Parcel(3)), (Parcel(5),)),
    "chains": tuple((Parcel(6, height, "chain"),) for height in (1, 2, 3)),
    "shock": ((Parcel(6), Parcel(6, 1, "shock")), (Parcel(4), Parcel(6, 1, "shock"))),
    "factory": ((Parcel(6, 2, "chain"), Parcel(6, 2, "chain")),),
    "avalanche": ((Parcel(6, 12, "chain"),),),
    "none": (),
}


def ticks_to_a_volley(rules: TrainingRules, now: int) -> int:
    """0 in a tick that brings one. The first comes after half an interval."""
    interval = rules.interval * TICKS_PER_SECOND
    return (interval // 2 - now) % interval
