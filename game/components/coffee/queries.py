"""A world's components as plain data, for the rules, the solver and the view."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import esper

from game.components.coffee.events import Drag
from game.components.coffee.state import Axis, Crate, Floor, FloorTile, Gate, Ice, Lock, Position
from game.components.common import Icon, Tint
from game.engine.tick import Tick
from game.engine.world import World
from game.rules.coffee.level import Block, Cell, Level, Move, StepRule, ruling
from game.rules.coffee.moves import path_of

Query = Callable[[Any], Sequence[tuple[int, Any]]]


class TileLook(NamedTuple):
    """How to draw one tile. `icon` is empty if it has none."""

    cell: Cell
    color: str
    icon: str
    opacity: float


def position(query: Query) -> Level:
    """The position of a world that is seen from outside. `query` is `world.all`."""
    return _level(query(Floor)[0][1], query)


def level_now(tick: Tick) -> Level:
    """The position, for a system."""
    return _level(tick.one(Floor), esper.get_component)


def drag_path(tick: Tick, drag: Drag) -> tuple[Cell, ...]:
    """The spots that a drag would pass, from where the crate is to where tiles leave it. Empty if it cannot go."""
    crate = dict(esper.get_component(Crate)).get(drag.entity)
    return path_of(level_now(tick), Move(crate.name, *drag.spot)) if crate else ()


def entity_named(query: Query, name: str) -> int:
    """The entity of the crate with this letter."""
    return next(entity for entity, crate in query(Crate) if crate.name == name)


def served_count(query: Query) -> int:
    """How many crates have been served."""
    standing = dict(query(Position))
    return sum(crate.color is not None and entity not in standing for entity, crate in query(Crate))


def tile_looks(world: World) -> list[TileLook]:
    """The tiles that show: each in its kind's look, unless its entity has a `Tint` or an `Icon`."""
    floor, looks = world.one(Floor), {}
    for entity, tile in world.all(FloorTile):
        column, row = cell = tile.cell
        if 0 <= column < floor.width and 0 <= row < floor.height and cell not in floor.walls:
            tint, icon = world.get(entity, Tint) or Tint(), world.get(entity, Icon)
            color, mark = tint.color or tile.kind.color, icon.name if icon else tile.kind.icon
            looks[cell] = TileLook(cell, color, mark, tint.opacity)
    return list(looks.values())


def _level(floor: Floor, query: Query) -> Level:
    spots = {entity: at.spot for entity, at in query(Position)}
    standing = {entity: crate for entity, crate in query(Crate) if entity in spots}
    names = {crate.name for crate in standing.values()}
    axes = {entity: axis.line for entity, axis in query(Axis)}
    served = served_count(query) if query(Ice) else 0
    ice = {entity: max(each.serves - served, 0) for entity, each in query(Ice)}
    keys = {entity: lock.key for entity, lock in query(Lock) if lock.key in names}
    crates = [
        Block(crate.name, crate.shape, spots[at], crate.color, axes.get(at), ice.get(at, 0), keys.get(at))
        for at, crate in standing.items()
    ]
    crates.sort(key=lambda crate: crate.name)
    gates = tuple(gate.opening for _, gate in query(Gate))
    tiles = ruling({tile.cell: tile.kind for _, tile in query(FloorTile)})
    rules = tuple(rule for _, rule in query(StepRule))
    return Level(floor.width, floor.height, tuple(crates), gates, frozenset(floor.walls), tiles, rules)
