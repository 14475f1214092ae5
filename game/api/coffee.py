"""Coffee Block Rush's public names. Import them from `game.api`."""

from game.components.coffee import (
    Axis,
    Crate,
    CrateMoved,
    CrateServed,
    Drag,
    Extend,
    Floor,
    FloorTile,
    Gate,
    Ice,
    IceCracked,
    Lock,
    MoveRedone,
    MoveRefused,
    MoveUndone,
    Position,
    Undoable,
    Unlocked,
    Veto,
    drag_path,
)
from game.rules.coffee.level import Block as PlacedCrate
from game.rules.coffee.level import Opening, StepRule, TileKind
from game.rules.coffee.values import CoffeeRules
from game.systems.coffee.house_rule import HouseRule

__all__ = [
    "Axis",
    "CoffeeRules",
    "Crate",
    "CrateMoved",
    "CrateServed",
    "Drag",
    "Extend",
    "Floor",
    "FloorTile",
    "Gate",
    "HouseRule",
    "Ice",
    "IceCracked",
    "Lock",
    "MoveRedone",
    "MoveRefused",
    "MoveUndone",
    "Opening",
    "PlacedCrate",
    "Position",
    "StepRule",
    "TileKind",
    "Undoable",
    "Unlocked",
    "Veto",
    "drag_path",
]
