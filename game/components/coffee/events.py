"""What the systems of Coffee Block Rush tell each other, mods and the view: requests first, then facts."""

from dataclasses import dataclass

import esper

from game.components.coffee.state import Floor, Refereed
from game.engine.events import Turn
from game.rules.coffee.level import MAX_SIZE, STEPS, Block, Cell, Heading, Move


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


@dataclass(frozen=True, slots=True)
class HeldBack:
    """Commands are waiting for the next tick."""


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Asks to spend a bomb on undoing the last move."""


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
    """A veto, a tile or a step rule stopped a drag. One for which there is simply no room is ignored."""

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
class MoveUndone:
    """A bomb put a crate back. `came_from` is None if it had been served."""

    entity: int
    came_from: Cell | None


@dataclass(frozen=True, slots=True)
class HintShown:
    """A saw was spent."""

    move: Move


@dataclass(frozen=True, slots=True)
class ToolRefused:
    """A `bomb` or `saw` did nothing: there were none left (`spent`), or it had nothing to work on."""

    tool: str
    spent: bool
