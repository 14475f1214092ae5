"""The public names for lessons. Import them from `game.api`."""

from typing import Any

from game.components.lessons import Feat, Measure, Misstep, Verdict
from game.engine.course import Aim, Attempt, Course, Lesson, LessonRules
from game.engine.game_editor import GameEditor
from game.systems.lessons import Judge

__all__ = [
    "Aim",
    "Attempt",
    "Course",
    "Feat",
    "Judge",
    "Lesson",
    "LessonRules",
    "Measure",
    "Misstep",
    "Verdict",
    "add_lessons",
]


def add_lessons(editor: GameEditor, *, judge: type[Judge] = Judge, **details: Any) -> None:
    """Adds the mode `lesson`, with the rule `aim` and the slot `judge`. `details` go to `editor.mode`."""
    usual = {"title": "Lessons", "blurb": "Learn it step by step", "own_rules": LessonRules()}
    editor.mode("lesson", **{**usual, "record": None, "practice": True, **details})
    editor.add("judge", judge, modes="lesson")
    editor.page("game.ui.shell.school.lobby:lobby", place="lobby", modes="lesson")
