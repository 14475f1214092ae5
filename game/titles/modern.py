"""The modern modes of Block Drop: other rule values, and a few more systems in the classic schedule."""

from typing import Any

from game.api import TICK, TICKS_PER_SECOND, GameEditor, ModApi, Record, Rng
from game.engine.commands import Args
from game.engine.folders import RESOURCES
from game.rules.drop import randomizers, speeds
from game.rules.drop.delays import no_delays
from game.rules.drop.levels import BY_LINES
from game.rules.drop.locking import MOVE_RESET, LockRule
from game.rules.drop.points import CLASSIC_SCORING, MODERN_SCORING
from game.systems.drop.collision import RestingCollision
from game.systems.drop.line_clear import PatientLineClear
from game.systems.drop.modern.callouts import Callouts
from game.systems.drop.modern.dig import DigRace
from game.systems.drop.modern.editor import Editor
from game.systems.drop.modern.fanfare import Fanfare
from game.systems.drop.modern.finesse import Finesse
from game.systems.drop.modern.goal import Goal
from game.systems.drop.modern.gravity import SmoothGravity
from game.systems.drop.modern.hold import HoldPiece
from game.systems.drop.modern.input import HandlingInput
from game.systems.drop.modern.lock_delay import LockDelay, PatientLockDelay
from game.systems.drop.modern.lock_out import LockOut
from game.systems.drop.modern.renewal import Renewal
from game.systems.drop.modern.spin import Spin
from game.systems.drop.modern.stats import Statistics
from game.systems.drop.modern.tide import RisingTide
from game.systems.drop.scoring import StreakScoring
from game.systems.drop.spawn import HighSpawn

MODERN = "modern"
RULES = {"hidden_rows": 20, "previews": 5, "rotation": "srs", "randomizer": "bag", "gravity": "modern"}
TURNING = {"rotation": ("srs", "srs+"), "half_turns": (True, False)}
SPINS = {"spins": ("t", "all")}
MESS = {"messiness": (100, 75, 50, 25, 0)}
COUNTDOWN = 3 * TICKS_PER_SECOND
FASTEST = Record("ticks", lowest_wins=True, needs_win=True)


def register(api: ModApi) -> None:
    """Adds the modes to `drop`."""
    api.sounds(RESOURCES / "sounds" / "modern.json")
    drop = api.game("drop")
    _add_options(drop)
    _add_modes(drop)
    _edit_schedule(drop)
    _add_actions(drop)


def _add_options(drop: GameEditor) -> None:
    drop.option("randomizer", "double bag", randomizers.double_bag)
    drop.option("randomizer", "history", randomizers.history)
    drop.option("gravity", "modern", speeds.curve)
    drop.option("gravity", "none", speeds.fixed(speeds.NEVER))
    drop.option("gravity", "slow", speeds.fixed(speeds.curve(1)))
    drop.option("gravity", "brisk", speeds.fixed(speeds.curve(7)))
    drop.option("gravity", "1G", speeds.fixed(TICK))
    drop.option("gravity", "instant", speeds.fixed(0))
    drop.option("levels", "modern", BY_LINES)
    drop.option("lock_rule", "modern", MOVE_RESET)
    drop.option("lock_rule", "step", LockRule("step"))
    drop.option("delays", "none", no_delays)
    drop.option("scoring", "modern", MODERN_SCORING)
    drop.option("scoring", "classic", CLASSIC_SCORING)


def _add_modes(drop: GameEditor) -> None:
    def mode(name: str, blurb: str, rules: dict[str, object], **details: Any) -> None:
        drop.mode(name, blurb=blurb, tags=MODERN, rules={**RULES, **rules}, **{"view": MODERN, **details})

    mode(
        "marathon",
        "Hold, spins and rising speed",
        {"goal_lines": 150, "start_level": 1},
        choices={
            "goal_lines": (150, 0),
            "start_level": BY_LINES.starts,
            "lock_shrinks": (False, True),
            **SPINS,
            **TURNING,
        },
    )
    mode(
        "sprint",
        "Forty lines against the clock",
        {"goal_lines": 40, "gravity": "slow"},
        choices={"goal_lines": (40, 100, 20), **TURNING},
        record=FASTEST,
        countdown=COUNTDOWN,
    )
    mode(
        "ultra",
        "Score all you can before time is up",
        {"goal_seconds": 120},
        choices={"goal_seconds": (120, 180, 300, 600, 30, 60), **SPINS, **TURNING},
        countdown=COUNTDOWN,
    )
    mode(
        "dig",
        "Race down through the garbage",
        {"goal_garbage": 18, "gravity": "slow"},
        choices={"goal_garbage": (18, 40, 100, 10), **MESS, **TURNING},
        record=FASTEST,
        countdown=COUNTDOWN,
    )
    mode(
        "practice",
        "No gravity: undo, paint, share",
        {"gravity": "none"},
        choices={**SPINS, **TURNING},
        record=None,
        practice=True,
    )
    mode(
        "survival",
        "Outlast the rising garbage",
        {"gravity": "slow", "messiness": 50},
        choices={"tide": (5000, 3000, 1500, 8000), **MESS, **TURNING},
        record=Record("ticks"),
        countdown=COUNTDOWN,
    )
    mode(
        "zen",
        "No end and no losing, day after day",
        {"gravity": "slow"},
        record=None,
        view="game.ui.games.drop.modern.zen:ZenView",
    )
    mode("custom", "Your own mix of rules", {})


def _edit_schedule(drop: GameEditor) -> None:
    drop.replace("input", HandlingInput, modes=MODERN)
    drop.add("hold", HoldPiece, before="gravity", modes=MODERN)
    drop.replace("gravity", SmoothGravity, modes=MODERN)
    drop.replace("collision", RestingCollision, modes=MODERN)
    drop.add("lock_delay", LockDelay, before="lock", modes=MODERN)
    drop.replace("lock_delay", PatientLockDelay, modes="practice")
    drop.add("spin", Spin, before="lock", modes=MODERN)
    drop.add("finesse", Finesse, before="lock", modes=MODERN)
    drop.add("editor", Editor, phase="collide", modes="practice")
    drop.replace("line_clear", PatientLineClear, modes="practice")
    drop.replace("scoring", StreakScoring, modes=MODERN)
    drop.add("lock_out", LockOut, before="attack", modes=MODERN)
    drop.add("goal", Goal, before="attack", modes=MODERN)
    drop.add("dig", DigRace, before="attack", modes=MODERN)
    drop.add("tide", RisingTide, after="garbage", modes="survival")
    drop.replace("game_over", Renewal, modes="zen")
    drop.replace("spawn", HighSpawn, modes=MODERN)
    drop.add("stats", Statistics, before="banners", modes=MODERN)
    drop.add("callouts", Callouts, before="banners", modes=MODERN)
    drop.add("fanfare", Fanfare, after="audio", modes=MODERN)


def _add_actions(drop: GameEditor) -> None:
    drop.action("ccw", label="Turn left", keys="Z", buttons="b", modes=MODERN)
    drop.action("flip", label="Turn 180", keys="A", buttons="y", modes=MODERN)
    drop.action("hold", keys=["C", "LSHIFT"], buttons=["leftshoulder", "rightshoulder"], modes=MODERN)
    drop.action("floor", label="Drop to the stack", buttons="x", modes=MODERN)
    drop.action("paint", args=(int, int, str), sample=_some_paint, modes="practice")
    drop.action("deal", args=(str,), sample=_some_piece, modes="practice")
    drop.action("keep", args=(str,), sample=_some_piece, modes="practice")
    drop.action("wipe", label="Wipe the board", keys="DELETE", modes=["practice", "zen"])


def _some_paint(rng: Rng) -> Args:
    return rng.between(-1, 10), rng.between(4, 20), rng.choice("XXT.")


def _some_piece(rng: Rng) -> Args:
    return (rng.choice("IOTSZJL"),)
