"""Everything that a game or a mod imports. These names keep working in every later release.

A mod is a file with a `register(api)` function, which is given a `ModApi`.
"""

from game.components.coffee import Crate, CrateMoved, CrateServed
from game.components.common import Award, Banner, Grid, Icon, Panel, Score, Tile, Tint
from game.components.drop.events import (
    ClearedCell,
    Descend,
    Descended,
    Landed,
    PieceLocked,
    PieceSpawned,
    Rotate,
    Rotated,
    RowsCleared,
    Shift,
    Shifted,
    ToppedOut,
)
from game.components.drop.state import ActivePiece, Ghost, Progress, Queue
from game.components.drop.well import LockedCell, Well
from game.components.swap.events import ChainEnded, Matched, Popped
from game.components.swap.stack import Stack, SwapPanel
from game.engine.clock import TICK, TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.definition import Record, Result, Solution
from game.engine.errors import BadInput
from game.engine.events import Cue, GameEnded, Milestone, Turn
from game.engine.registration import GameEditor, ModApi
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.engine.sounds import Voice
from game.engine.tick import Tick
from game.engine.world import World
from game.rules.drop.pieces import PieceSet
from game.rules.drop.rotation import RotationSystem

__all__ = [
    "TICK",
    "TICKS_PER_SECOND",
    "ActivePiece",
    "Award",
    "BadInput",
    "Banner",
    "ChainEnded",
    "ClearedCell",
    "Command",
    "Crate",
    "CrateMoved",
    "CrateServed",
    "Cue",
    "Descend",
    "Descended",
    "GameEditor",
    "GameEnded",
    "Ghost",
    "Grid",
    "Icon",
    "Landed",
    "LockedCell",
    "Matched",
    "Milestone",
    "ModApi",
    "Panel",
    "PieceLocked",
    "PieceSet",
    "PieceSpawned",
    "Popped",
    "Progress",
    "Queue",
    "Record",
    "Result",
    "Rng",
    "Rotate",
    "Rotated",
    "RotationSystem",
    "RowsCleared",
    "Scenario",
    "Score",
    "Shift",
    "Shifted",
    "Solution",
    "Stack",
    "SwapPanel",
    "Tick",
    "Tile",
    "Tint",
    "ToppedOut",
    "Turn",
    "Voice",
    "Well",
    "World",
]
