"""Panel Pals: its modes for one board, and the order of a tick."""

from typing import Any

import esper

from game.api import Judge, ModApi, Result, Rng, Score, Solution, Tick, World, add_lessons
from game.components.swap.dealing import lay_out
from game.components.swap.events import Matched
from game.components.swap.queries import board_text, is_settled, sends, settled
from game.components.swap.state import Cursor, Pace, Rise, Swaps, Tally
from game.engine.folders import RESOURCES
from game.rules.swap.panels import COLORS, COLUMNS, ROWS, Cell
from game.rules.swap.scenario import SwapScenario
from game.rules.swap.tables import COUNTDOWN, DIFFICULTIES, EX, TIME_ATTACK_TICKS
from game.rules.swap.values import SwapRules
from game.systems.banners import Banners
from game.systems.swap.attack import EarnBlocks
from game.systems.swap.audio import SwapAudio
from game.systems.swap.chains import DropStaleFlags, EndChain
from game.systems.swap.clearing import PopPanels
from game.systems.swap.cracking import HitBlocks, OpenBlocks
from game.systems.swap.cursor import MoveCursor
from game.systems.swap.goals import JudgePuzzle, MarkCalmMoves, ReachClearLine, RunOutOfTime
from game.systems.swap.gravity import Gravity
from game.systems.swap.lessons import CountFeats
from game.systems.swap.matching import FindMatches
from game.systems.swap.rising import EnterRow, LockRise, RaiseByHand, RiseSlowly
from game.systems.swap.scoring import Scoring
from game.systems.swap.speed import SpeedByPanels, SpeedByTime
from game.systems.swap.starting import StartOnCue
from game.systems.swap.stop_time import AwardStopTime, RunStopTime
from game.systems.swap.swapping import QueueSwap, StartSwap
from game.systems.swap.top_out import SpendGrace, WarnOfDanger
from game.titles import swap_garbage
from game.titles.swap_garbage import RISING

LESSON_VIEW = "game.ui.games.swap.lesson_view:LessonView"
STARTING_SPEEDS = (1, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50)


class JudgeAtRest(Judge):
    """Judges a lesson once the board is still, since a chain may yet grow."""

    def is_settled(self, tick: Tick) -> bool:
        return is_settled(tick)


def register(api: ModApi) -> None:
    """Registers the game."""
    api.sounds(RESOURCES / "sounds" / "swap.json")
    swap = api.add_game(
        "swap",
        title="Panel Pals",
        blurb="Swap panels, dig out friends",
        rules=SwapRules(),
        scenario=SwapScenario,
        setup=setup,
        result=result,
        fingerprint=fingerprint,
        view="swap",
        tune="swap.tune",
    )
    swap.corrected(2, any_matches=True)
    for name, difficulty in {**DIFFICULTIES, "ex": EX}.items():
        swap.option("difficulty", name, difficulty)
    paces: dict[str, Any] = {"difficulty": [], "speed": STARTING_SPEEDS}
    swap.mode("endless", blurb="Last as long as you can", tags=RISING, choices=paces, countdown=COUNTDOWN)
    swap.mode(
        "time",
        title="Time Attack",
        blurb="Two minutes for your best score",
        tags=RISING,
        rules={"time_limit": TIME_ATTACK_TICKS, "colors": len(COLORS)},
        choices=paces,
        countdown=COUNTDOWN,
    )
    swap.mode(
        "stage",
        title="Stage Clear",
        blurb="Dig out six friends",
        tags=RISING,
        rules={"staged": True},
        choices={"difficulty": []},
        record=None,
        countdown=COUNTDOWN,
    )
    swap.mode(
        "puzzle", blurb="Clear the board in a few swaps", rules={"rising": False}, record=None, practice=True
    )

    swap.add("cursor", MoveCursor, phase="input")
    swap.add("stop_time", RunStopTime, phase="move", modes=RISING)
    swap.add("rise_lock", LockRise, phase="move", modes=RISING)
    swap.add("speed", SpeedByPanels, phase="move", modes=RISING)
    swap.add("top_out", SpendGrace, phase="move", modes=RISING)
    swap.add("rise", RiseSlowly, phase="move", modes=RISING)
    swap.add("new_row", EnterRow, phase="move", modes=RISING)
    swap.add("swap", StartSwap, phase="move")
    swap.add("matching", FindMatches, phase="collide")
    swap.add("garbage_hit", HitBlocks, phase="collide")
    swap.add("chain_flags", DropStaleFlags, phase="collide")
    swap.add("stop_award", AwardStopTime, phase="collide", modes=RISING)
    swap.add("clearing", PopPanels, phase="clear")
    swap.add("garbage_open", OpenBlocks, phase="clear")
    swap.add("gravity", Gravity, phase="clear")
    swap.add("swap_queue", QueueSwap, phase="clear")
    swap.add("start", StartOnCue, phase="clear")
    swap.add("raise", RaiseByHand, phase="clear", modes=RISING)
    swap.add("raised_row", EnterRow, phase="clear", modes=RISING)
    swap.add("scoring", Scoring, phase="score")
    swap.add("chain_end", EndChain, phase="score")
    swap.add("attack", EarnBlocks, phase="score")
    swap.add("clear_line", ReachClearLine, modes="stage")
    swap.add("time_limit", RunOutOfTime, modes=RISING)
    swap.add("puzzle", JudgePuzzle, modes="puzzle")
    swap.add("danger", WarnOfDanger, modes=RISING)
    swap.add("banners", Banners)
    swap.add("audio", SwapAudio)
    swap.replace("speed", SpeedByTime, modes="stage")

    for direction in ("up", "down", "left", "right"):
        swap.action(direction, label=f"Cursor {direction}", keys=direction, buttons=f"dp{direction}")
    swap.action(
        "swap", keys=["SPACE", "X"], buttons=["a", "b"], args=(int, int), args_optional=True, sample=_any_pair
    )
    swap.action(
        "raise", label="Raise the stack", keys=["Z", "LSHIFT"], buttons=["leftshoulder", "rightshoulder"]
    )
    swap.action("point", label="Place the cursor", args=(int, int), sample=_any_pair)
    swap.action("hint", keys="H", buttons="y")  # The window answers it; no system does.
    swap.wait_word("settle", settled)
    swap.solver(solve)
    swap.importer(import_panel_attack)
    swap_garbage.register(swap)

    add_lessons(
        swap,
        base="puzzle",
        view=LESSON_VIEW,
        judge=JudgeAtRest,
        blurb="From a first combo to chains off garbage",
    )
    swap.add("feats", CountFeats, before="judge", modes="lesson")
    swap.add("undo_marks", MarkCalmMoves, before="danger", modes=("training", "lesson"))
    swap.disable("puzzle", modes="lesson")
    swap.forbid("hint", modes="lesson")  # The school has hints of its own.
    swap.course(RESOURCES / "courses" / "swap" / "chains.json")


def setup(tick: Tick[SwapRules]) -> None:
    """Creates the stack, the cursor and the counters."""
    lay_out(tick)
    esper.create_entity(Score(), Tally())


def result(world: World) -> Result:
    """What `sim` prints."""
    cursor = world.one(Cursor)
    return {
        "board": board_text(world),
        "cursor": [cursor.column, cursor.row],
        "score": world.one(Score).points,
        "speed": world.one(Pace).speed,
        "moves": world.one(Swaps).made,
        "matches": [{"size": match.size, "chain": match.chain} for _, match in world.history(Matched)],
        "sends": sends(world),
    }


def fingerprint(world: World) -> object:
    """The facts that replays checksum. Stored replays depend on them, so they never change."""
    cursor, rise = world.one(Cursor), world.one(Rise)
    counters = (cursor.column, cursor.row, rise.rows, rise.steps, world.one(Swaps).made)
    return board_text(world), counters, world.one(Score).points, world.over


def solve(world: World) -> Solution:
    """The fewest swaps that clear a puzzle."""
    from game.solvers.swap.solving import solve  # Most commands never need it.

    return solve(world)


def import_panel_attack(data: Any) -> tuple[list[dict[str, Any]], list[str]] | None:
    """A Panel Attack puzzle file as scenarios, and a note of each thing left out."""
    from game.rules.swap.panel_attack import import_puzzles, is_puzzle_file  # Most commands never need it.

    if not is_puzzle_file(data):
        return None
    found = import_puzzles(data)
    return [puzzle.scenario() for puzzle in found.puzzles], found.notes


def _any_pair(rng: Rng) -> Cell:
    return rng.below(COLUMNS - 1), rng.below(ROWS)
