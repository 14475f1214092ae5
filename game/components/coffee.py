"""The components and events of Coffee Block Rush."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engine.commands import Command
from game.engine.events import Turn
from game.rules.coffee.level import Block, Cell, Level, Move, Opening, Shape


@dataclass(slots=True)
class Floor:
    """The size of the well, and the cells that are walls."""

    width: int
    height: int
    walls: frozenset[Cell] = frozenset()


@dataclass(slots=True)
class Par:
    """The fewest moves that win the level, where that is known."""

    moves: int | None


@dataclass(slots=True)
class Crate:
    """What a crate is. One with no colour slides but is never served."""

    name: str
    shape: Shape
    color: str | None = None


@dataclass(slots=True)
class Position:
    """Where the top left of a crate's bounding box is. A served crate has none, until an undo returns it."""

    spot: Cell


@dataclass(slots=True)
class Hint:
    """Where a saw suggests taking the crate on the same entity."""

    spot: Cell


@dataclass(slots=True)
class Gate:
    """A colour's gate. Its lane is lit while a crate of that colour is on the floor."""

    opening: Opening
    lit: bool = True


@dataclass(slots=True)
class Tools:
    """The undos (bombs) and hints (saws) that are left."""

    bombs: int
    saws: int


@dataclass(frozen=True, slots=True)
class Step:
    """What an undo needs to take one move back."""

    entity: int
    origin: Cell
    score: int


@dataclass(slots=True)
class History:
    """The moves that count, oldest first."""

    steps: list[Step] = field(default_factory=list)


@dataclass(slots=True)
class Backlog:
    """Commands that wait for the next tick."""

    commands: list[Command] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Drag:
    """Asks for a move."""

    move: Move


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Asks to spend a bomb on undoing the last move."""


@dataclass(frozen=True, slots=True)
class Suggest:
    """Asks to spend a saw on showing a move. The window's solver chooses it, outside the simulation."""

    move: Move


@dataclass(frozen=True, slots=True)
class CrateMoved(Turn):
    """A crate was let go somewhere new, after passing along `path`."""

    entity: int
    path: tuple[Cell, ...]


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


Query = Callable[[Any], Sequence[tuple[int, Any]]]


def position(query: Query) -> Level:
    """The world as plain data for the rules and the solver. `query` is `esper.get_component` or `world.all`."""
    floor = query(Floor)[0][1]
    spots = {entity: at.spot for entity, at in query(Position)}
    crates = [
        Block(crate.name, crate.shape, spots[entity], crate.color)
        for entity, crate in query(Crate)
        if entity in spots
    ]
    crates.sort(key=lambda crate: crate.name)
    gates = tuple(gate.opening for _, gate in query(Gate))
    return Level(floor.width, floor.height, tuple(crates), gates, floor.walls)


def entity_named(query: Query, name: str) -> int:
    """The entity of the crate with this letter."""
    return next(entity for entity, crate in query(Crate) if crate.name == name)
