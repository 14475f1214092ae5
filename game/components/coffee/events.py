"""What the systems of Coffee Block Rush tell each other, mods and the view: requests first, then facts."""

from dataclasses import dataclass

import esper

from game.components.coffee.state import Floor, History, Refereed
from game.engine.events import TakenBack, Turn
from game.rules.coffee.level import MAX_SIZE, STEPS, Block, Cell, Heading, Move

TOO_LATE = 'a Veto or an Extend must answer a Drag of the same tick; add its system with before="slide"'


@dataclass(frozen=True, slots=True)
class Drag:
    """Asks to move a crate that is on the floor. Nothing has happened yet, and there may be no way there."""

    entity: int
    spot: Cell


@dataclass(frozen=True, slots=True)
class Veto:
    """Stops a drag, which then costs no move. The player is shown the reason."""

    drag: Drag
    reason: str = "It cannot go there"

    def __post_init__(self) -> None:
        _check_answer(self, self.drag)


@dataclass(frozen=True, slots=True)
class Extend:
    """Takes a dragged crate on by a step, so many times or until something stops it. It is still one move."""

    drag: Drag
    step: Heading
    times: int = MAX_SIZE

    def __post_init__(self) -> None:
        _check_answer(self, self.drag)
        if self.step not in STEPS:
            raise ValueError(f"a step is one of {STEPS}, not {self.step!r}")


def _check_answer(answer: object, drag: object) -> None:
    """Refuses here, so that the fault names the mod's own line."""
    name = type(answer).__name__
    if not isinstance(drag, Drag):
        raise TypeError(f"{name} starts with the Drag that it answers, not {drag!r}")
    if esper.get_component(Floor) and not esper.get_component(Refereed):
        raise TypeError(
            f"a system that emits {name} must subclass HouseRule, so that hints and par allow for it"
        )
    if any(drag is each for _, history in esper.get_component(History) for each in history.settled):
        raise RuntimeError(TOO_LATE)


@dataclass(frozen=True, slots=True)
class HeldBack:
    """Commands are waiting for the next tick."""


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Asks to spend a bomb on undoing the last move."""


@dataclass(frozen=True, slots=True)
class PlayAgain:
    """Says that this tick's drag is the move that the last bomb took back. `drag` is None if there is none."""

    drag: Drag | None


@dataclass(frozen=True, slots=True)
class Suggest:
    """Asks to spend a saw on showing a move. The window's solver chooses it, outside the simulation."""

    move: Move


@dataclass(frozen=True, slots=True)
class CrateMoved(Turn):
    """A crate was let go somewhere new, and ends `path`. Tiles or an `Extend` added the last `carried` steps."""

    entity: int
    path: tuple[Cell, ...]
    carried: int = 0


@dataclass(frozen=True, slots=True)
class MoveRefused:
    """An axis, ice, a lock, a tile, a step rule or a veto stopped a drag. One with simply no room is ignored."""

    entity: int
    spot: Cell
    reason: str


@dataclass(frozen=True, slots=True)
class CrateServed:
    """A crate was let go on its gate and has left the floor."""

    entity: int
    crate: Block
    beans: int


@dataclass(frozen=True, slots=True)
class IceCracked:
    """A serve thinned a crate's ice. It waits for `left` more, and has thawed if that is 0."""

    entity: int
    left: int


@dataclass(frozen=True, slots=True)
class Unlocked:
    """A crate's lock opened, since the crate on the entity `key` was served."""

    entity: int
    key: int


@dataclass(frozen=True, slots=True)
class MoveUndone(TakenBack):
    """A bomb put a crate back. `came_from` is None if it had been served."""

    entity: int
    came_from: Cell | None


@dataclass(frozen=True, slots=True)
class MoveRedone:
    """The move that a bomb took back was made again, and the bomb was returned."""

    entity: int


@dataclass(frozen=True, slots=True)
class HintShown:
    """A saw was spent."""

    move: Move


@dataclass(frozen=True, slots=True)
class ToolRefused:
    """A `bomb`, `saw` or `redo` did nothing: there were none left (`spent`), or it had nothing to work on."""

    tool: str
    spent: bool
