"""Panel Pals: its four modes, and the order of a tick."""

from typing import Any

import esper

from game.api import TICKS_PER_SECOND, BadInput, ModApi, Result, Rng, Score, Solution, Tick, World
from game.components.swap.events import Matched
from game.components.swap.queries import board_text, settled
from game.components.swap.stack import Stack
from game.components.swap.state import (
    Chain,
    ClearLine,
    Cursor,
    Danger,
    Grace,
    Pace,
    Rise,
    StopTime,
    Swaps,
    Tally,
)
from game.engine.folders import RESOURCES
from game.rules.swap.panels import COLORS, COLUMNS, ROWS, Cell
from game.rules.swap.rows import starting_stack
from game.rules.swap.scenario import SwapRules, SwapScenario, opening
from game.rules.swap.tables import DIFFICULTIES, TIME_ATTACK_TICKS, ticks_per_row
from game.systems.banners import Banners
from game.systems.swap.audio import SwapAudio
from game.systems.swap.chains import DropStaleFlags, EndChain
from game.systems.swap.clearing import PopPanels
from game.systems.swap.cursor import MoveCursor
from game.systems.swap.goals import JudgePuzzle, ReachClearLine, RunOutOfTime
from game.systems.swap.gravity import Gravity
from game.systems.swap.matching import FindMatches
from game.systems.swap.rising import EnterRow, LockRise, RaiseByHand, RiseSlowly
from game.systems.swap.scoring import Scoring
from game.systems.swap.speed import SpeedByPanels, SpeedByTime
from game.systems.swap.stop_time import AwardStopTime, RunStopTime
from game.systems.swap.swapping import QueueSwap, StartSwap
from game.systems.swap.top_out import SpendGrace, WarnOfDanger

COUNTDOWN = 3 * TICKS_PER_SECOND
RISING = "rising"
STARTING_SPEEDS = (1, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50)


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
    for name, difficulty in DIFFICULTIES.items():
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
    swap.add("chain_flags", DropStaleFlags, phase="collide")
    swap.add("stop_award", AwardStopTime, phase="collide", modes=RISING)
    swap.add("clearing", PopPanels, phase="clear")
    swap.add("gravity", Gravity, phase="clear")
    swap.add("swap_queue", QueueSwap, phase="clear")
    swap.add("raise", RaiseByHand, phase="clear", modes=RISING)
    swap.add("raised_row", EnterRow, phase="clear", modes=RISING)
    swap.add("scoring", Scoring, phase="score")
    swap.add("chain_end", EndChain, phase="score")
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
    swap.action("hint", keys="H", buttons="y", modes="puzzle")  # The window answers it; no system does.
    swap.wait_word("settle", settled)
    swap.solver(solve)
    swap.importer(import_panel_attack)


def setup(tick: Tick[SwapRules]) -> None:
    """Creates the stack, the cursor and the counters."""
    start = opening(tick.scenario, tick.rules)
    stack = Stack()
    esper.create_entity(stack, Rise(ticks_per_row(start.speed)), StopTime(), Chain(), Danger())
    esper.create_entity(Pace(start.timing, start.colors, start.speed), Grace(tick.rules.difficulty.grace))
    esper.create_entity(Cursor(*tick.scenario.cursor), Swaps(start.moves), Score(), Tally())
    if start.line:
        esper.create_entity(ClearLine(start.line))
    rows = starting_stack(tick.rng("panels"), start.colors) if start.board is None else start.board
    for row, colors in enumerate(rows, ROWS - len(rows)):
        stack.fill_row(row, colors)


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
    }


def fingerprint(world: World) -> object:
    """The facts that replays checksum. Stored replays depend on them, so they never change."""
    cursor, rise = world.one(Cursor), world.one(Rise)
    counters = (cursor.column, cursor.row, rise.rows, rise.steps, world.one(Swaps).made)
    return board_text(world), counters, world.one(Score).points, world.over


def solve(world: World) -> Solution:
    """The fewest swaps that clear a puzzle."""
    from game.solvers.swap import search  # Most commands never need it.

    scenario, rules = world.scenario, world.rules
    start = opening(scenario, rules)
    if rules.rising or start.board is None:
        raise BadInput(f"only a puzzle can be solved, and this is '{scenario.mode}'", place="mode")
    found = search.solve(start.board, start.moves, start.timing, one_chain=rules.one_chain)
    return Solution(found.solvable, len(found.swaps), found.script)


def import_panel_attack(data: Any) -> tuple[list[dict[str, Any]], list[str]] | None:
    """A Panel Attack puzzle file as scenarios, and a note of each thing left out."""
    from game.rules.swap.panel_attack import import_puzzles, is_puzzle_file  # Most commands never need it.

    if not is_puzzle_file(data):
        return None
    found = import_puzzles(data)
    return [puzzle.scenario() for puzzle in found.puzzles], found.notes


def _any_pair(rng: Rng) -> Cell:
    return rng.below(COLUMNS - 1), rng.below(ROWS)
