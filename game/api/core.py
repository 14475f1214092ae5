"""The public names that every game has. Import them from `game.api`."""

from game.components.common import Award, Banner, Grid, Icon, Panel, Score, Tile, Tint
from game.engine.clock import TICK, TICKS_PER_SECOND
from game.engine.commands import Command, tap
from game.engine.definition import Mode, Record, Result, Solution
from game.engine.errors import BadInput
from game.engine.events import Cue, GameEnded, Milestone, Move, SetUp, TakenBack, Turn
from game.engine.match import Match
from game.engine.registration import GameEditor, ModApi
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.engine.sounds import Voice
from game.engine.tick import Tick
from game.engine.timeline import Timeline
from game.engine.waking import Every
from game.engine.world import World

__all__ = [
    "TICK",
    "TICKS_PER_SECOND",
    "Award",
    "BadInput",
    "Banner",
    "Command",
    "Cue",
    "Every",
    "GameEditor",
    "GameEnded",
    "Grid",
    "Icon",
    "Match",
    "Milestone",
    "ModApi",
    "Mode",
    "Move",
    "Panel",
    "Record",
    "Result",
    "Rng",
    "Scenario",
    "Score",
    "SetUp",
    "Solution",
    "TakenBack",
    "Tick",
    "Tile",
    "Timeline",
    "Tint",
    "Turn",
    "Voice",
    "World",
    "tap",
]
