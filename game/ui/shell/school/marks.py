"""Which lessons have been passed."""

from dataclasses import dataclass, field

from game.engine.course import Attempt, Course, Lesson
from game.ui.kit.shell import Shell

NAME = "school"
PASSED, MASTERED = 1, 2


@dataclass
class Marks:
    """The best mark of each lesson, by course. It is `MASTERED` if it was won with no hint and no miss."""

    version: int = 1
    courses: dict[str, dict[str, int]] = field(default_factory=dict)

    @classmethod
    def load(cls, shell: Shell) -> "Marks":
        """What is stored."""
        return shell.progress(NAME, cls)

    def of(self, course: Course, lesson: Lesson) -> int:
        """A lesson's mark, which is 0 until it has been passed."""
        return self.courses.get(course.id, {}).get(lesson.key, 0)

    def count(self, course: Course, least: int = PASSED) -> int:
        """How many of a course's lessons have at least that mark."""
        return sum(self.of(course, lesson) >= least for lesson in course.lessons)

    def next_in(self, course: Course) -> int:
        """The place of the first lesson that has the lowest mark."""
        marks = [self.of(course, lesson) for lesson in course.lessons]
        return marks.index(min(marks))


def mark_for(attempt: Attempt) -> int:
    """What a go has earned."""
    return 0 if not attempt.won else PASSED if attempt.misses or attempt.hints else MASTERED


def store(shell: Shell, course: Course, lesson: Lesson, mark: int) -> None:
    """Keeps a mark, if it is the best so far."""
    marks = Marks.load(shell)
    if course.id and mark > marks.of(course, lesson):
        marks.courses.setdefault(course.id, {})[lesson.key] = mark
        shell.save_progress(NAME, marks)
