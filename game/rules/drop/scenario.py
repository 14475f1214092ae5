"""The scenario keys of the falling-block game."""

from typing import Annotated

from msgspec import Meta, structs

from game.engine.errors import BadInput, quote
from game.engine.scenario import Scenario
from game.rules.drop.handling import Handling
from game.rules.drop.pieces import EMPTY, GARBAGE
from game.rules.drop.values import DropRules

DEFAULT_HEIGHT = 4
PERFECT_CLEAR_MODE = "custom"
"""It has hold and no goal."""


class DropScenario(Scenario, kw_only=True, frozen=True):
    """A stack, the first pieces and the lines already cleared. `height` is for the perfect-clear solver.

    `hold` and `handling` are for the modern modes. A `height` with no mode chooses one of them.
    `score` is the points to start with. `pps` is the pieces a second of a bot of ours, in place of its level's.
    """

    board: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    queue: Annotated[str, Meta(max_length=100_000)] = ""
    lines: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    height: Annotated[int, Meta(ge=1, le=20)] | None = None
    hold: str = ""
    handling: Handling = Handling()
    score: Annotated[int, Meta(ge=0, le=10**15)] = 0
    pps: Annotated[float, Meta(ge=0.2, le=6)] | None = None

    def __post_init__(self) -> None:
        if self.height is not None and not self.mode.strip():
            structs.force_setattr(self, "mode", PERFECT_CLEAR_MODE)


def checked_board(scenario: DropScenario, rules: DropRules) -> list[str]:
    """The scenario's rows, top first, in the letters of this mode's pieces."""
    rows = [
        _letters(
            row.replace("_", EMPTY), (*rules.pieces.kinds, GARBAGE, EMPTY), f"board[{index}]", rules.width
        )
        for index, row in enumerate(scenario.board)
        if row.strip()
    ]
    if len(rows) > (most := rules.height + rules.hidden_rows):
        raise BadInput(f"has {len(rows)} rows, but the well holds {most}", place="board")
    return rows


def checked_queue(scenario: DropScenario, rules: DropRules) -> str:
    """The scenario's first pieces, in the letters of this mode's pieces."""
    return _letters(scenario.queue.replace(",", ""), rules.pieces.kinds, "queue")


def checked_hold(scenario: DropScenario, rules: DropRules) -> str | None:
    """The piece that starts in hold, if any does."""
    held = _letters(scenario.hold.strip("._ "), rules.pieces.kinds, "hold")
    if len(held) > 1:
        raise BadInput(f"takes one piece, not {len(held)}", place="hold")
    return held or None


def _letters(text: str, known: tuple[str, ...], place: str, length: int | None = None) -> str:
    letters = [mark if mark in known else mark.swapcase() for mark in "".join(text.split())]
    for position, letter in enumerate(letters):
        if letter not in known:
            cause = f"{quote(letter.swapcase())} at position {position} is not one of {''.join(known)}"
            raise BadInput(cause, place=place)
    if length is not None and len(letters) != length:
        raise BadInput(f"has {len(letters)} cells, but the well is {length} wide", place=place)
    return "".join(letters)
