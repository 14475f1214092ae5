"""Block Drop's part of the school: the mode of its lessons, its courses, and three endless drills."""

from typing import Any

import esper

from game.api import GameEditor, ModApi, Result, Tick, World, add_lessons
from game.components.drop.school import Desk, Drill, Supply
from game.components.lessons import Verdict
from game.engine.folders import RESOURCES
from game.rules.drop.school import ClearDrillRules, SchoolRules
from game.systems.drop.modern.lock_delay import PatientLockDelay
from game.systems.drop.school.build import Build
from game.systems.drop.school.drills import ClearDrill, ComboDrill, FinesseDrill
from game.systems.drop.school.feats import CountFeats, Diagnose, MarkMoves, NotePlacements
from game.systems.drop.school.supply import RunOut, SetSpawn
from game.titles import modern

UI = "game.ui.games.drop.school"
SCHOOL = "school"
RULES = {**modern.RULES, "gravity": "none", "half_turns": False}
COURSES = ("basics", "puzzles", "openers")
PICTURE = {
    "name": "Lessons",
    "note": "A course, puzzles and openers.",
    "rules": {"build": [".......J..", "L..ZZ.SJJJ", "LTTTZZSSOO", "LLTIIIISOO"], "outlines": True},
    "queue": "ILOZSJT",
    "script": "hard",
}


def register(api: ModApi) -> None:
    """Adds them to `drop`."""
    drop = api.game("drop")
    add_lessons(
        drop,
        tags=(modern.MODERN, SCHOOL),
        rules=RULES,
        own_rules=SchoolRules(),
        view=f"{UI}.view:LessonView",
        setup=_setup,
        result=_lesson_result,
    )
    _add_drills(drop)
    drop.replace("lock_delay", PatientLockDelay, modes=SCHOOL)
    drop.add("placements", NotePlacements, after="progress", modes=SCHOOL)
    drop.add("feats", CountFeats, after="placements", modes="lesson")
    drop.add("build", Build, after="placements", modes="lesson")
    drop.add("diagnose", Diagnose, after="placements", modes="lesson")
    drop.add("finesse_drill", FinesseDrill, after="placements", modes="finesse_drill")
    drop.add("clear_drill", ClearDrill, after="placements", modes="clear_drill")
    drop.add("combo_drill", ComboDrill, after="placements", modes="combo_drill")
    drop.replace("spawn", SetSpawn, modes=("lesson", "clear_drill"))
    drop.add("bookmarks", MarkMoves, before="judge", modes="lesson")
    drop.add("run_out", RunOut, after="judge", modes="lesson")
    drop.group("School", "lesson", "finesse_drill", "clear_drill", "combo_drill")
    drop.picture(PICTURE, modes="lesson")
    for name in COURSES:
        drop.course(RESOURCES / "courses" / "drop" / f"{name}.json")


def _add_drills(drop: GameEditor) -> None:
    def drill(name: str, title: str, blurb: str, rules: dict[str, Any], **details: Any) -> None:
        drop.mode(
            name,
            title=title,
            blurb=blurb,
            tags=(modern.MODERN, SCHOOL, "drill"),
            rules={**RULES, **rules},
            record=None,
            view=f"{UI}.drills:DrillView",
            setup=_setup,
            result=_drill_result,
            **details,
        )

    drill(
        "finesse_drill",
        "Finesse drill",
        "The fewest presses, every time",
        {"hold": False, "previews": 0},
        choices={"half_turns": (False, True)},
    )
    drill(
        "clear_drill",
        "Clear drill",
        "Perfect clears that are sure to exist",
        {"previews": 6},
        own_rules=ClearDrillRules(),
        choices={"clear_pieces": (3, 4, 5, 6, 2)},
    )
    drill("combo_drill", "Combo drill", "Keep a four-wide combo alive", {})
    drop.label("clear_pieces", "Pieces")
    drop.shortcut("hint", keys="H", buttons="leftstick", group="Drills", modes="drill")


def _setup(tick: Tick) -> None:
    esper.create_entity(Desk(), Supply(), Verdict())


def _lesson_result(world: World) -> Result:
    """Only the judge wins a lesson, and not any perfect clear."""
    return {"won": world.won, "reason": "" if world.won else (world.first(Verdict) or Verdict()).reason}


def _drill_result(world: World) -> Result:
    drill = world.first(Drill) or Drill()
    return {"won": False, "streak": drill.streak, "best_streak": drill.best}
