"""The rule values of Block Drop's lessons and drills, and what their aims can name."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.engine.course import LessonRules

_Texts = Annotated[tuple[Annotated[str, Meta(max_length=120)], ...], Meta(max_length=200)]

MEASURES = {
    "piece": ("Pieces", "You are out of pieces."),
    "line": ("Lines", "That cleared a line."),
    "single": ("Singles", "That cleared one line alone."),
    "double": ("Doubles", "That cleared two lines."),
    "triple": ("Triples", "That cleared three lines."),
    "quad": ("Quads", "That cleared four lines."),
    "spin": ("T-spin clears", "That was a T-spin."),
    "mini": ("Mini T-spins", "That was a mini T-spin."),
    "tss": ("T-spin singles", "That was a T-spin single."),
    "tsd": ("T-spin doubles", "That was a T-spin double."),
    "tst": ("T-spin triples", "That was a T-spin triple."),
    "b2b": ("Back-to-backs", ""),
    "combo": ("Clears in a row", ""),
    "perfect": ("Perfect clears", ""),
    "garbage": ("Grey rows", ""),
    "hole": ("Holes", "That piece left an empty cell under it."),
    "tuck": ("Tucks", "That piece went under a roof."),
    "hold": ("Holds", "This one is to be done without hold."),
    "fault": ("Wasted presses", ""),
    "shape": ("Shape built", ""),
    "answer": ("Good moves", ""),
}
"""Each measure's title, and what is said if it loses a lesson."""
BEST_OF = ("combo",)


@dataclass(frozen=True)
class SchoolRules(LessonRules):
    """`plan` is the placements that win, in order, and `answers` those of which any will do.

    `build` is a drawing of a shape to build. With `outlines`, it or the plan's next placement shows in the well.
    """

    plan: _Texts = ()
    answers: _Texts = ()
    build: _Texts = ()
    outlines: bool = False


@dataclass(frozen=True)
class ClearDrillRules:
    """How many pieces each perfect clear takes."""

    clear_pieces: Annotated[int, Meta(ge=2, le=6)] = 3
