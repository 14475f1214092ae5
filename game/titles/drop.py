"""Block Drop: the classic mode, and the schedule that every other mode edits."""

import dataclasses

import esper

from game.api import ActivePiece, Ghost, ModApi, Progress, Queue, Result, Score, Tick, Well, World
from game.components.drop.events import LockScored
from game.components.drop.modern import Dig, EntryDelay, Hold, Keys, Stats, Streaks
from game.components.rounds import Rounds
from game.components.versus import Firepower, Incoming
from game.engine.folders import RESOURCES
from game.rules.drop import randomizers, rotation
from game.rules.drop.pieces import TETROMINOES
from game.rules.drop.scenario import DropScenario, checked_board, checked_queue
from game.rules.drop.values import DropRules, classic_gravity
from game.solvers.drop.rows import rows_of
from game.systems.banners import Banners
from game.systems.drop.audio import DropAudio
from game.systems.drop.collision import Collision
from game.systems.drop.game_over import GameOver
from game.systems.drop.ghost import CastGhost
from game.systems.drop.gravity import Gravity
from game.systems.drop.input import Input
from game.systems.drop.line_clear import LineClear
from game.systems.drop.lock import Lock
from game.systems.drop.modern.hold import HoldPiece
from game.systems.drop.progress import CountProgress
from game.systems.drop.scoring import Scoring
from game.systems.drop.spawn import Spawn
from game.systems.versus.attack import Attack
from game.systems.versus.exchange import Exchange
from game.systems.versus.garbage import RisingGarbage
from game.toolkit import BlockBoard

BOTS = {
    "beginner": "Takes its time, never holds, and often slips.",
    "easy": "Keeps a tidy stack and clears whatever it can.",
    "medium": "Sets up T-spins, but looks only one piece ahead.",
    "strong": "Plans four pieces deep and makes no slips.",
    "hard": "Reads the whole queue, chains spins and digs fast.",
}


def register(api: ModApi) -> None:
    """Registers the game."""
    api.sounds(RESOURCES / "sounds" / "drop.json")
    drop = api.add_game(
        "drop",
        title="Block Drop",
        blurb="Stack, spin and clear lines",
        rules=DropRules(),
        scenario=DropScenario,
        setup=setup,
        result=result,
        fingerprint=fingerprint,
        view="drop",
        tune="drop.tune",
    )
    drop.corrected(2, dcd_before_repeats=False)
    drop.mode("classic", blurb="One preview, no hold, ever faster")

    drop.add("input", Input, phase="input")
    drop.add("gravity", Gravity, phase="move")
    drop.add("collision", Collision, phase="collide")
    drop.add("lock", Lock, phase="collide")
    drop.add("line_clear", LineClear, phase="clear")
    drop.add("scoring", Scoring, phase="score")
    drop.add("progress", CountProgress, after="scoring")
    drop.add("attack", Attack, phase="score")
    drop.add("exchange", Exchange, phase="score")
    drop.add("garbage", RisingGarbage, phase="score")
    drop.add("spawn", Spawn, phase="spawn")
    drop.add("game_over", GameOver, phase="react")
    drop.add("ghost", CastGhost, phase="react")
    drop.add("banners", Banners, phase="react")
    drop.add("audio", DropAudio, phase="react")

    drop.action("left", label="Move left", keys="LEFT", buttons="dpleft")
    drop.action("right", label="Move right", keys="RIGHT", buttons="dpright")
    drop.action("soft", label="Soft drop", keys="DOWN", buttons="dpdown")
    drop.action("cw", label="Turn right", keys=["UP", "X"], buttons="a")
    drop.action("hard", label="Hard drop", keys="SPACE", buttons="dpup")

    drop.option("pieces", "tetrominoes", TETROMINOES)
    drop.option("randomizer", "uniform", randomizers.uniform)
    drop.option("randomizer", "bag", randomizers.bag)
    drop.option("rotation", "classic", rotation.CLASSIC)
    drop.option("rotation", "srs", rotation.SRS)
    drop.option("rotation", "srs+", rotation.SRS_PLUS)
    drop.option("gravity", "classic", classic_gravity)

    for level, blurb in BOTS.items():
        drop.bot(level, f"game.solvers.drop.seated:{level}", blurb=blurb)


def setup(tick: Tick[DropRules]) -> None:
    """Creates the well, the queue and whatever else several systems share, so that any one can be disabled."""
    rules, scenario = tick.rules, tick.scenario
    well = Well(BlockBoard(rules.width, rules.height, rules.hidden_rows))
    esper.create_entity(well, Hold(), Streaks(), Incoming(), EntryDelay(), Keys())
    esper.create_entity(
        Score(scenario.score),
        Progress.at_start(scenario.lines, rules),
        Queue(list(checked_queue(scenario, rules))),
    )
    rows = checked_board(scenario, rules)
    for row, text in enumerate(rows, rules.height - len(rows)):
        well.fill_row(row, text)


def result(world: World) -> Result:
    """What `sim` prints."""
    piece, ghost, progress = world.first(ActivePiece), world.first(Ghost), world.one(Progress)
    return {
        "board": rows_of(world),
        "piece": [list(cell) for cell in piece.cells] if piece and not world.over else None,
        "ghost": [list(cell) for cell in ghost.cells] if ghost and not world.over else None,
        "next": "".join(world.one(Queue).upcoming[: world.rules.previews]),
        "hold": world.one(Hold).kind,
        "score": world.one(Score).points,
        "level": progress.level,
        "lines": progress.lines,
        "locks": [
            {"lines": lock.lines, "spin": lock.spin, "points": lock.points}
            for _, lock in world.history(LockScored)
        ],
        **_modern_result(world),
        "won": world.won or _solved(world),
    }


def _solved(world: World) -> bool:
    """Whether a set queue has been played to a perfect clear, which is what `solve` looks for."""
    is_emptied = world.one(Progress).pieces > 0 and world.one(Well).board.is_empty()
    return bool(world.scenario.queue) and is_emptied and not world.over


def _modern_result(world: World) -> Result:
    stats, dig = world.first(Stats), world.first(Dig)
    found = {"pieces": world.one(Progress).pieces, **dataclasses.asdict(stats)} if stats else {}
    rounds, firepower = world.first(Rounds), world.first(Firepower)
    if rounds and firepower:
        found |= {"wins": rounds.wins, "sent": firepower.sent, "incoming": world.one(Incoming).rows}
    return {**found, "garbage": dig.left} if dig else found


def fingerprint(world: World) -> object:
    """The facts that replays checksum. Stored replays depend on them, so they never change."""
    piece, progress = world.first(ActivePiece), world.one(Progress)
    facts = (
        world.one(Well).board.row_masks(),
        piece and (piece.kind, sorted(piece.cells)),
        world.one(Queue).upcoming[: world.rules.previews],
        world.one(Score).points,
        progress.lines,
        progress.pieces,
        world.over,
    )
    hold, has_hold = world.one(Hold), any(slot.system is HoldPiece for slot in world.blueprint.slots)
    return (*facts, hold.kind, hold.used) if has_hold else facts
