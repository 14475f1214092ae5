"""The pages that list what there is to learn: a game's courses, and a course's lessons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine import course as files
from game.engine.course import Course, Lesson
from game.engine.definition import Game
from game.engine.errors import BadInput
from game.engine.schema import pick
from game.session.inputs import Input
from game.session.mods import ModManager
from game.ui.kit import art, prose, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.menu_page import Cell, MenuPage, draw_empty
from game.ui.kit.shell import Shell
from game.ui.shell.school import panel
from game.ui.shell.school.marks import MASTERED, Marks
from game.ui.shell.school.stage import Stage, keeps_mods

DRILL = "drill"
"""The tag of the modes that the school lists."""
LIST_SHARES, ENTRY_HEIGHT, LESSON_HEIGHT = (0.456, 0.38), 56, 39


class Entry(NamedTuple):
    """A course, a drill or a game's own page. `request` is a scenario to picture it by."""

    title: str
    blurb: str
    open: Callable[[], object]
    status: str = ""
    course: Course | None = None
    request: dict[str, object] | None = None


class Browsing(MenuPage):
    """A list, and beside or under it a picture and words for the row in focus."""

    reflows = True

    def __init__(self, shell: Shell, mods: ModManager) -> None:
        super().__init__(shell)
        self._mods, self.marks = mods, Marks.load(shell)
        self._pictured: tuple[object, Stage | str] = (None, "")

    @property
    def row(self) -> int:
        """The one in focus."""
        return self.focus.row if isinstance(self.focus, Cell) else 0

    def course_in_focus(self) -> Course | None:
        """The course that the picture is from."""
        raise NotImplementedError

    def draw_about(
        self, canvas: Canvas, box: Box, title: str, text: str, request: dict[str, object] | None, foot: str
    ) -> None:
        """Draws the picture and the words."""
        canvas.panel(box, theme.BOARD, radius=10)
        room, stage = box.inset(18), self._stage_for(request)
        self.pen.text(title.upper(), room.x, room.y + 10, theme.GOLD, align="left", width=room.w)
        keys = stage.key_for if isinstance(stage, Stage) else lambda _: None
        top = room.y + 32 + prose.draw_prose(canvas, text, room._replace(y=room.y + 32, h=132), keys)
        below = min(prose.prose_height(foot, room.w, keys), 3 * prose.LINE)
        prose.draw_prose(canvas, foot, room._replace(y=room.bottom - below, h=below), keys, theme.DIM)
        picture = room._replace(y=top + 10, h=room.bottom - below - top - 14)
        if isinstance(stage, Stage):
            stage.draw_board(canvas, picture)
            canvas.backdrop(art.paint_sky)
        elif stage:
            canvas.paragraph(stage, picture, theme.DANGER)
        else:
            art.draw_icon(canvas, "book", picture.cx // 1, picture.cy // 1, theme.BORDER, 12)

    def on_input(self, event: Input) -> None:
        if event.nav in ("left", "right") and self._tab_count > 1:
            self.shell.sound("menu.move")
            self._choose_tab((self.tab + (1 if event.nav == "right" else -1)) % self._tab_count)
        else:
            super().on_input(event)

    def on_close(self) -> None:
        self._stage_for(None)

    def _stage(self, request: dict[str, object]) -> Stage:
        mods = keeps_mods(self._mods, self.course_in_focus(), request)
        return Stage(self.shell, {"seed": 1, **request}, mods, is_heard=False)

    def _stage_for(self, request: dict[str, object] | None) -> Stage | str:
        """The scene to picture, or why there can be none."""
        if request != self._pictured[0]:
            if isinstance(old := self._pictured[1], Stage):
                old.close()
            try:
                with self._mods.blaming():
                    made = self._stage(request) if request else ""
            except BadInput as error:
                made = str(error)
            self._pictured = request, made
        return self._pictured[1]


class SchoolScreen(Browsing):
    """A tab for each game that has something to teach."""

    title, name = "SCHOOL", "School"

    def __init__(self, shell: Shell, mods: ModManager, game: str = "") -> None:
        super().__init__(shell, mods)
        self.on_mods_changed()
        self.tab = next((place for place, each in enumerate(self._games) if each.name == game), 0)

    def course_in_focus(self) -> Course | None:
        return self._entries[self.tab][self.row].course

    def open_lesson(self, game: str, course_id: str, lesson_id: str = "") -> None:
        """Opens a course, and perhaps one of its lessons."""
        courses = {each.id.removeprefix(f"{game}/"): each for each in self.courses}
        course = courses[pick("course", course_id, courses)]
        self.shell.push(page := CourseScreen(self.shell, self._mods, course))
        if lesson_id:
            lessons = {each.key: each for each in course.lessons}
            page.start(lessons[pick("lesson", lesson_id, lessons)])

    def on_mods_changed(self) -> None:
        registry, self.courses, self.tab = self._mods.registry, [], 0
        for entry in files.listed(registry):
            try:
                self.courses.append(files.read(entry, registry))
            except BadInput as error:
                self.shell.toast(error, theme.DANGER)
        self.on_show()

    def on_show(self) -> None:
        self.marks = Marks.load(self.shell)
        every = [(game, self._entries_of(game)) for game in self._mods.registry.games.values()]
        self._games, self._entries = (
            [game for game, some in every if some],
            [some for _, some in every if some],
        )

    def draw_body(self, canvas: Canvas) -> None:
        if not self._games:
            advice = f"Put a file of lessons in the folder '{files.OWN_FOLDER}', beside your settings."
            draw_empty(canvas, self.body, "book", "NO COURSES", advice)
            return
        listed, about = self.split(self.draw_tabs(canvas, [game.title for game in self._games]), *LIST_SHARES)
        entries = self._entries[self.tab]
        for row, box in self.rows(canvas, listed, len(entries), ENTRY_HEIGHT):
            entry = entries[row]
            ink = self.pen.plate(box, self.spot(Cell(row), box, entry.open))
            self.pen.text(entry.title.upper(), box.x + 16, box.y + 19, ink, align="left", width=box.w - 32)
            if entry.course:
                self._draw_progress(canvas, entry.course, Box(box.x + 16, box.y + 33, box.w - 32, 14))
            else:
                canvas.text(entry.status, box.x + 16, box.y + 40, theme.LABEL, font=NARROW, width=box.w - 32)
        entry = entries[self.row]
        foot = entry.course.credit if entry.course else ""
        self.draw_about(canvas, about, entry.title, entry.blurb, entry.request, foot)

    def _draw_progress(self, canvas: Canvas, course: Course, box: Box) -> None:
        passed, total = self.marks.count(course), len(course.lessons)
        self.pen.meter(box._replace(w=box.w - 136), passed / total, theme.GOOD)
        canvas.text(f"{passed}/{total}", box.right - 64, box.cy, theme.LABEL, font=NARROW, align="right")
        stars = self.marks.count(course, MASTERED)
        art.draw_icon(canvas, "star", box.right - 40, box.cy - 1, theme.GOLD if stars else theme.BORDER)
        canvas.text(stars, box.right - 26, box.cy, theme.GOLD if stars else theme.DIM, font=NARROW)

    def _entries_of(self, game: Game) -> list[Entry]:
        shell, entries = self.shell, []
        for course in (each for each in self.courses if each.lessons[0].scenario["game"] == game.name):
            opened = partial(self._open, partial(CourseScreen, shell, self._mods, course))
            request = _pictured(course.lessons[self.marks.next_in(course)])
            entries.append(Entry(course.title, course.blurb, opened, "", course, request))
        for mode in (each for each in game.modes.values() if DRILL in each.labels):
            request = {"game": game.name, "mode": mode.name}
            entries.append(
                Entry(mode.title, mode.blurb, partial(shell.start, request), "Endless", None, request)
            )
        for part in game.parts_of("school"):
            page = part.load()
            status = page.status(shell) if hasattr(page, "status") else ""
            entries.append(
                Entry(
                    part.title, getattr(page, "blurb", ""), partial(self._open, partial(page, shell)), status
                )
            )
        return entries

    def _open(self, make: Callable[[], MenuPage | None]) -> None:
        if page := make():
            self.shell.push(page)


class CourseScreen(Browsing):
    """A course's lessons, with a tab for each section. It opens on the first that is still to do."""

    def __init__(self, shell: Shell, mods: ModManager, course: Course) -> None:
        super().__init__(shell, mods)
        self.course, self.title = course, course.title.upper()
        self._sections = list(dict.fromkeys(lesson.section for lesson in course.lessons))
        self._go_to(course.lessons[self.marks.next_in(course)])

    def on_show(self) -> None:
        self.marks = Marks.load(self.shell)

    def draw_body(self, canvas: Canvas) -> None:
        area, lessons = self.body, self._lessons()
        if len(self._sections) > 1:
            area = self.draw_tabs(canvas, [section or "More" for section in self._sections])
        listed, about = self.split(area, *LIST_SHARES)
        for row, box in self.rows(canvas, listed, len(lessons), LESSON_HEIGHT):
            lesson = lessons[row]
            ink = self.pen.plate(box, self.spot(Cell(row), box, partial(self.start, lesson)))
            panel.draw_mark(canvas, self.marks.of(self.course, lesson), box.x + 22, box.cy // 1)
            canvas.text(lesson.title, box.x + 44, box.cy // 1, ink, font=NARROW, width=box.w - 96)
            panel.draw_grade(canvas, lesson.grade, box.right - 10, box.cy // 1)
        lesson = lessons[self.row]
        self.draw_about(canvas, about, lesson.title, lesson.text, _pictured(lesson), "")

    def course_in_focus(self) -> Course:
        return self.course

    def start(self, lesson: Lesson) -> None:
        """Opens one of its lessons."""
        self.shell.teach(self.course, self.course.lessons.index(lesson), self._on_done)

    def _lessons(self) -> list[Lesson]:
        return [lesson for lesson in self.course.lessons if lesson.section == self._sections[self.tab]]

    def _on_done(self, lesson: Lesson, _: object) -> None:
        self._go_to(lesson)

    def _go_to(self, lesson: Lesson) -> None:
        self.tab = self._sections.index(lesson.section)
        self.focus = Cell(self._lessons().index(lesson))


def _pictured(lesson: Lesson) -> dict[str, object]:
    return {**lesson.scenario, "script": ""}
