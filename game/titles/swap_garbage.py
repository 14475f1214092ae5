"""Panel Pals' modes in which garbage comes: versus, its story, training, and puzzles that are won by clearing it."""

import esper

from game.api import GameEditor, Referee, Result, Rounds, Tick, World
from game.components.swap.garbage import GarbageBlock, Inbox
from game.components.swap.stack import Stack
from game.rules.swap.garbage import Parcel, Queued
from game.rules.swap.panels import COLUMNS, ROWS
from game.rules.swap.tables import COUNTDOWN, DEFAULT_LEVEL, LEVELS
from game.rules.swap.values import PATTERNS, SwapRules, TrainingRules, VersusRules
from game.systems.swap.attack import Telegraph
from game.systems.swap.delivery import DropBlocks, DropPattern, QueueBlocks, RunShake
from game.systems.swap.goals import JudgeGarbage
from game.systems.swap.rounds import Interlude
from game.systems.swap.shock import DealShockPanels
from game.systems.swap.speed import SpeedByRound
from game.systems.swap.top_out import SpendGraceInRound

RISING, GARBAGE, VERSUS = "rising", "garbage", "versus"
VERSUS_VIEW = "game.ui.games.swap.versus.view:VersusView"
TRAINING_INTERVALS = (4, 6, 10, 15, 20, 30)
QUEUED_IN_A_PUZZLE = (Parcel(5),) * 12
RIVALS = {
    "beginner": "Looks for threes, slowly.",
    "easy": "Digs at garbage, and takes a chain that falls its way.",
    "medium": "Makes combos and short chains.",
    "strong": "Keeps a chain going, and chains off garbage.",
    "hard": "Long chains, at the speed of a practised player.",
}


def register(swap: GameEditor) -> None:
    """Adds the modes, their systems and the rival."""
    tags, level = (RISING, GARBAGE), LEVELS[DEFAULT_LEVEL]
    swap.mode(
        VERSUS,
        blurb="Bury a friend or the computer",
        tags=tags,
        rules={"difficulty": level},
        own_rules=VersusRules(),
        choices={"level": [0, *LEVELS]},
        record=None,
        countdown=COUNTDOWN,
        seats=2,
        view=VERSUS_VIEW,
        setup=start_rounds,
        result=versus_result,
    )
    swap.mode(
        "story",
        title="Versus Story",
        blurb="Take on all six friends",
        base=VERSUS,
        tags=("offline",),
        record=None,
        countdown=COUNTDOWN,
        seats=2,
    )
    swap.mode(
        "training",
        blurb="Dig out of garbage, with undo",
        tags=(*tags, "drill"),
        rules={"level": DEFAULT_LEVEL, "pattern": "combos", "interval": 10},
        own_rules=TrainingRules(),
        choices={"pattern": [], "interval": TRAINING_INTERVALS, "level": list(LEVELS)},
        record=None,
        countdown=COUNTDOWN,
        practice=True,
    )
    for name, pattern in PATTERNS.items():
        swap.option("pattern", name, pattern)
    swap.mode(
        "clear",
        title="Garbage Puzzle",
        blurb="Hit all the garbage at once",
        base="puzzle",
        tags=tags,
        rules={"rising": True, "clear_garbage": True},
        record=None,
        setup=bury,
    )

    swap.add("shake", RunShake, before="stop_time", modes=GARBAGE)
    swap.add("telegraph", Telegraph, after="attack", modes=(VERSUS, "training"))
    swap.add("pattern", DropPattern, phase="spawn", modes="training")
    swap.add("garbage_queue", QueueBlocks, phase="spawn", modes=GARBAGE)
    swap.add("garbage_drop", DropBlocks, phase="spawn", modes=GARBAGE)
    swap.add("shock", DealShockPanels, phase="spawn", modes=(VERSUS, "training"))
    swap.add("referee", Referee, before="danger", modes=VERSUS)
    swap.add("interlude", Interlude, before="danger", modes=VERSUS)
    swap.replace("speed", SpeedByRound, modes=VERSUS)
    swap.replace("top_out", SpendGraceInRound, modes=VERSUS)
    swap.replace("puzzle", JudgeGarbage, modes="clear")
    swap.disable("speed", modes="training")
    swap.disable("raise", modes="clear")
    swap.forbid("raise", modes="clear")

    for name, blurb in RIVALS.items():
        swap.bot(name, f"game.solvers.swap.rival:{name}", blurb=blurb)


def start_rounds(tick: Tick[SwapRules]) -> None:
    """Several systems and the view read it, so it does not wait for the referee."""
    esper.create_entity(Rounds())


def bury(tick: Tick[SwapRules]) -> None:
    """Fills the rows above a puzzle's board with bars of garbage, and its queue with more."""
    stack, board = tick.one(Stack), tick.scenario.board
    free = stack.top_row() if board is None else ROWS - len(board)
    for row in reversed(range(min([free, *(block.row for block in stack.blocks.values())]))):
        stack.add_block(GarbageBlock(0, row, COLUMNS))
    for parcel in QUEUED_IN_A_PUZZLE:
        tick.one(Inbox).add(Queued(parcel, 0))
    stack.may_match = stack.may_fall = tick.scenario.start == "now"


def versus_result(world: World) -> Result:
    """Rounds won, and the blocks that wait to drop, front first."""
    waiting = (queued.parcel for queued in world.one(Inbox).waiting)
    return {"rounds": world.one(Rounds).wins, "incoming": [[each.width, each.height] for each in waiting]}
