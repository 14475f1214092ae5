"""The parts of the panel beside a lesson."""

from game.components.lessons import Measure, Verdict
from game.engine.course import HIGHEST_GRADE, Aim, Course, Lesson
from game.engine.world import World
from game.ui.kit import art, prose, shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box
from game.ui.kit.skin import Skin
from game.ui.shell.school.marks import MASTERED
from game.ui.shell.school.stage import Showing, Stage

ROW, KEY_ROW, MOST_KEY_ROWS, HEADING, GAP = 24, 32, 3, 56, 8
HELD_TAIL = 44
Note = tuple[str, str, str]
"""A title, its words and their colour."""
TICK = ("........#", ".......##", "......##.", "#....##..", "##..##...", ".####....", "..##.....")


def verdict_on(world: World, lesson: Lesson, mark: int) -> Note:
    """What is said of a go that has ended."""
    if world.won and mark == MASTERED:
        return "★ MASTERED", "At the first go, and with no hint.", theme.GOLD
    if world.won:
        return "PASSED", "Do it once more with no hint and no slip to earn its star.", theme.GOOD
    reason = (world.first(Verdict) or Verdict()).reason
    return "NOT QUITE", f"{reason} {lesson.advice}".strip() or "That did not do it.", theme.DANGER


def draw_heading(canvas: Canvas, pen: Skin, course: Course, place: int, room: Box) -> None:
    """A lesson's title, and where it stands in its course."""
    lesson, count = course.lessons[place], f"{place + 1}/{len(course.lessons)}"
    canvas.text(count, room.right, room.y + 8, theme.LABEL, font=NARROW, align="right")
    heading = (lesson.section or course.title).upper()
    canvas.text(heading, room.x, room.y + 8, theme.DIM, font=NARROW, width=room.w - 64)
    pen.text(lesson.title.upper(), room.x, room.y + 36, theme.GOLD, align="left", width=room.w)


def draw_words(
    canvas: Canvas, lesson: Lesson, stage: Stage, note: Note, room: Box, aside: Box | None
) -> None:
    """All that goes under the heading. Any note and the aim keep their room, and the text has what is left.

    The aim goes `aside`, if it fits there.
    """
    (title, words, color), top, bottom, world = note, room.y + HEADING, room.bottom, stage.session.world
    if title:
        height = min(note_height(words, room.w, stage.key_for), bottom - top)
        draw_note(canvas, title, words, color, room._replace(y=bottom - height, h=height), stage.key_for)
        bottom -= height + GAP
    kept = ROW * len(aim_rows(world)) + 12 + GAP
    if aside and kept - GAP <= aside.h:
        draw_aim(canvas, world, aside)
        kept = 0
    top += prose.draw_prose(canvas, lesson.text, room._replace(y=top, h=bottom - top - kept), stage.key_for)
    if kept:
        top += GAP + draw_aim(canvas, world, room._replace(y=top + GAP, h=bottom - top))
    if isinstance(stage, Showing):
        draw_presses(canvas, stage, room._replace(y=top + GAP, h=bottom - top - GAP))


def draw_mark(canvas: Canvas, mark: int, x: float, y: float) -> None:
    """A star for a lesson that is mastered, a tick for one that is passed, and a ring for any other."""
    if mark >= MASTERED:
        art.draw_icon(canvas, "star", x, y, theme.GOLD)
    elif mark:
        canvas.art(shapes.bitmap, Box.around(x, y, 18, 14), TICK, tint=theme.GOOD)
    else:
        canvas.circle(x, y, 6, theme.BORDER, ring=2)


def draw_grade(canvas: Canvas, grade: int, right: float, y: float) -> None:
    """Rising bars, as many of them lit as the grade."""
    for step in range(HIGHEST_GRADE if grade else 0):
        bar = (right - 7 * (HIGHEST_GRADE - step), y + 2 - 2 * step, 5, 6 + 2 * step)
        canvas.rect(bar, theme.ACCENT if step < grade else theme.BORDER)


def draw_sign(canvas: Canvas, words: str, color: str, middle: Box) -> None:
    """A word or two over the board."""
    if words:
        sign = middle.inset(-8 * len(words) - 16, -18)
        canvas.panel(sign, theme.SHADE, color)
        canvas.text(words, sign.cx + 1, sign.cy, color, align="center")


def aim_rows(world: World) -> list[tuple[str, str, str]]:
    """Each part of the aim: its words, how it stands, and a colour for that."""
    aim, rows = getattr(world.rules, "aim", None), []
    measures = {measure.name: measure for _, measure in world.all(Measure)}
    if not isinstance(aim, Aim) or not measures.keys() >= {*aim.do, *aim.within, *aim.never}:
        return []
    for name, least in aim.do.items():
        count = min(measures[name].count, least)
        rows.append((measures[name].title, f"{count}/{least}", theme.GOOD if count == least else theme.GOLD))
    for name, most in aim.within.items():
        rows.append((f"{measures[name].title} left", str(max(most - measures[name].count, 0)), theme.TEXT))
    for name in aim.never:
        standing = ("BROKEN", theme.DANGER) if measures[name].count else ("OK", theme.GOOD)
        rows.append((f"No {measures[name].title.lower()}", *standing))
    return rows


def draw_aim(canvas: Canvas, world: World, room: Box) -> float:
    """The aim, and how near it is. Returns the height that it took."""
    rows = aim_rows(world)[: max(int(room.h - 12) // ROW, 0)]
    if not rows:
        return 0
    box = room._replace(h=ROW * len(rows) + 12)
    canvas.panel(box, theme.BOARD, theme.BORDER, radius=6)
    for number, (words, standing, color) in enumerate(rows):
        y = box.y + 6 + ROW * (number + 0.5)
        canvas.text(words, box.x + 10, y, theme.LABEL, font=NARROW, width=box.w - 28 - 8 * len(standing))
        canvas.text(standing, box.right - 10, y, color, font=NARROW, align="right")
    return box.h


def note_height(text: str, width: float, keys: prose.Keys) -> float:
    """How high `draw_note` would like to be."""
    return 38 + prose.prose_height(text, width - 24, keys)


def draw_note(canvas: Canvas, title: str, text: str, color: str, box: Box, keys: prose.Keys) -> None:
    """A hint or a verdict."""
    canvas.panel(box, theme.mix(theme.BOARD, color, 0.12), color, radius=6)
    canvas.text(title, box.x + 12, box.y + 20, color, width=box.w - 20)
    prose.draw_prose(canvas, text, Box(box.x + 12, box.y + 32, box.w - 24, box.h - 34), keys)


def draw_presses(canvas: Canvas, showing: Showing, room: Box) -> None:
    """The script as the player's own keys, with the latest one down and named. One that is held has a tail."""
    done, x, row, placed = showing.pressed, room.x, 0, []
    for _, action, is_held in showing.presses:
        label = showing.key_for(action) or action
        tail = HELD_TAIL * is_held
        width = min(prose.cap_width(label) + 6 + tail, room.w)
        if x + width > room.right:
            x, row = room.x, row + 1
        placed.append((label, Box(x, row, width, KEY_ROW - 6), tail))
        x += width + 5
    rows = min(int(room.h - ROW) // KEY_ROW, MOST_KEY_ROWS)
    if rows < 1 or not placed:
        return
    first = max(min(placed[max(done - 1, 0)][1].y - (rows - 1) // 2, row + 1 - rows), 0)
    for number, (label, box, tail) in enumerate(placed, 1):
        if 0 <= box.y - first < rows:
            color = theme.GOLD if number >= done else theme.DIM
            cap = box._replace(y=room.y + ROW + (box.y - first) * KEY_ROW)
            if tail:
                canvas.panel(cap, theme.mix(theme.PANEL, color, 0.22), None, radius=4)
                canvas.text("held", cap.right - tail / 2, cap.cy, color, font=NARROW, align="center")
            prose.draw_cap(canvas, cap._replace(w=cap.w - tail), label, color, is_down=number == done)
    latest = showing.presses[done - 1]
    doing = showing.label_of(latest.action) + ", held down" * latest.is_held if done else "Watch"
    canvas.text(doing.upper(), room.x, room.y + 10, theme.ACCENT, font=NARROW, width=room.w)
