"""How a lesson stands, and the events by which a game's systems move it on."""

from dataclasses import dataclass


@dataclass(slots=True)
class Measure:
    """Something that an aim can name. `count` adds up its feats, or keeps the highest if it `is_best`.

    `blame` says what went wrong when it happens although it must not, or when its allowance is used up.
    """

    name: str
    title: str
    blame: str = ""
    is_best: bool = False
    count: int = 0


@dataclass(slots=True)
class Verdict:
    """Why the lesson was lost, or what would be blamed if it were."""

    reason: str = ""


@dataclass(frozen=True, slots=True)
class Feat:
    """What a measure counts has happened."""

    name: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Misstep:
    """Something went wrong. If it does not end the lesson, it is what a later loss is put down to."""

    reason: str
    ends: bool = True
