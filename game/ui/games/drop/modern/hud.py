"""The panels and figures round a modern well."""

from collections.abc import Sequence
from typing import NamedTuple

from game.api import World
from game.components.drop.modern import LINES_PER_SPLIT, Callout, Streaks
from game.components.drop.state import Queue
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.modern.figures import gap_text
from game.ui.games.drop.modern.impact import SPIN_COLOR
from game.view import NARROW, PIXEL, Align, Box, Canvas, Sidebar, Skin, clock_text, fonts, theme

PREVIEW_CELL = 22
PREVIEW_STEP = 60
FIGURE_HEIGHT, HERO_HEIGHT, PAD = 46, 92, 8
HERO_FACES = ((48, PIXEL), (32, PIXEL), (24, PIXEL), (32, NARROW), (24, NARROW), (16, NARROW))
GLASS, GLASS_EDGE, SOFT = "#070916dc", "#ffffff1c", "#a9b2e4"
CALLOUT_TICKS, CALLOUT_FADE_TICKS, CALLOUT_SLIDE_TICKS = 130, 30, 8
CALLOUT_LINE = 24
CALLOUT_COLORS = {
    "mini": SPIN_COLOR,
    "spin": SPIN_COLOR,
    "clear": theme.TEXT,
    "quad": theme.ACCENT,
    "combo": theme.GOOD,
}
KEY_LINE = 21
SPLIT_HEIGHT = 44
MOST_SPLITS = 8


class Glass(Skin):
    """Boxes that let the scenery through."""

    def box(self, box: Box) -> None:
        self.canvas.panel(box, GLASS, GLASS_EDGE, radius=6, thickness=1)


class Figure(NamedTuple):
    """A labelled value."""

    label: str
    value: str
    color: str = SOFT


def draw_queue(bar: Sidebar, well: BoardView, cell: int = PREVIEW_CELL) -> None:
    """The previews, next at the top, as far apart as the bar has room for."""
    upcoming = well.world.one(Queue).upcoming[: well.world.rules.previews]
    step = min(PREVIEW_STEP * cell // PREVIEW_CELL, (int(bar.bottom - bar.y) - 42) // max(len(upcoming), 1))
    if upcoming and (inside := bar.box("NEXT", 42 + step * len(upcoming))):
        for number, kind in enumerate(upcoming):
            box = Box(inside.x, inside.y + number * step + 3, inside.w, step - 6)
            well.draw_piece(bar.canvas, box, kind, cell)


def draw_callout(
    canvas: Canvas, world: World, x: float, y: float, *, still: bool = False, align: Align = "right"
) -> None:
    """The back-to-back chain while it lasts, and under it what the last notable piece did."""
    streaks = world.first(Streaks)
    if streaks and streaks.difficult > 1:
        canvas.text(f"B2B ×{streaks.difficult - 1}", x, y, theme.GOLD, align=align, outline=theme.PAGE)
        y += CALLOUT_LINE + 4
    lines, age, alpha = _callout(world)
    slide = 0 if still else 2 * max(CALLOUT_SLIDE_TICKS - age, 0)
    for topic, text in lines:
        if color := CALLOUT_COLORS.get(topic):
            size = 32 if len(text) < 5 and topic == "quad" else 24 if topic == "spin" else 16
            canvas.text(
                text, x - slide, y + size / 2 - 8, color, size, align=align, outline=theme.PAGE, alpha=alpha
            )
            y += size + 10


def draw_every_letter(canvas: Canvas, kinds: Sequence[str]) -> None:
    """Draws what callouts and figures may come to say, to have it painted ahead."""
    for size, font in HERO_FACES:
        canvas.text("0123456789,:.", 0, 0, size=size, font=font)
    usual = "B2B ×0123456789 MINI SINGLE DOUBLE TRIPLE COMBO"
    canvas.text("FINESSE: TAP DAS LEFT, TURN RIGHT 180 JUST DROP", 0, 0, font=NARROW, outline=theme.PAGE)
    sayings = ((usual, 16), ("-SPIN" + "".join(kinds[:7]), 24), ("QUAD PERFECT CLEAR", 32))
    for letters, size in sayings:
        canvas.text(letters, 0, 0, size=size, outline=theme.PAGE)


def draw_perfect_clear(canvas: Canvas, world: World, board: Box) -> None:
    """Fills the emptied well with the news."""
    lines, _, alpha = _callout(world)
    if any(topic == "perfect" for topic, _ in lines):
        size = 32 if board.w >= 240 else 16
        for word, y in (("PERFECT", -0.7), ("CLEAR", 0.7)):
            canvas.text(
                word, board.cx + 2, board.cy - 40 + y * size, theme.GOLD, size, align="center", alpha=alpha
            )


def is_calling_out(world: World) -> bool:
    """Whether a callout is on screen, or has only just gone."""
    callout = world.first(Callout)
    return callout is not None and bool(callout.lines) and world.elapsed - callout.tick <= CALLOUT_TICKS


def draw_figures(pen: Skin, figures: Sequence[Figure], column: Box) -> float:
    """Stacks small figures in a box on the bottom of a column. Returns where the box begins."""
    box = column._replace(y=column.bottom - figures_height(len(figures)), h=figures_height(len(figures)))
    if figures:
        pen.box(box)
    for number, (label, value, color) in enumerate(figures):
        y = box.y + PAD + number * FIGURE_HEIGHT
        pen.canvas.text(label, box.cx, y + 12, theme.LABEL, font=NARROW, align="center", width=box.w)
        pen.label(value, Box(box.x + 4, y + 24, box.w - 8, 16), color)
    return box.y - PAD * bool(figures)


def figures_height(count: int) -> int:
    """How tall a box of so many small figures is."""
    return count and count * FIGURE_HEIGHT + 2 * PAD


def draw_hero(pen: Skin, figure: Figure, box: Box, widest: float, accent: str) -> None:
    """The one figure that matters, as large as fits. Its box grows to the right, up to `widest`."""
    faces = HERO_FACES[len(figure.value) > 2 :]
    fitting = (face for face in faces if fonts.measure(figure.value, *face) <= widest - 2 * PAD)
    size, font = next(fitting, faces[-1])
    box = box._replace(w=min(max(box.w, fonts.measure(figure.value, size, font) + 3 * PAD), widest))
    pen.box(box)
    pen.canvas.rect((box.x + PAD, box.bottom - 3, box.w - 2 * PAD, 3), accent)
    pen.canvas.text(figure.label, box.cx, box.y + 18, accent, font=NARROW, align="center")
    pen.canvas.text(figure.value, box.cx + size // 16, box.y + 57, figure.color, size, font, align="center")


def draw_keys(canvas: Canvas, keys: Sequence[tuple[str, str]], box: Box) -> None:
    """A quiet list of keys and what they do, as many as fit."""
    canvas.panel(box.inset(0, -6), theme.PAGE, None, radius=6, alpha=0.5)
    for row, (key, does) in enumerate(keys[: max(int(box.h // KEY_LINE), 0)]):
        y = box.y + (row + 0.5) * KEY_LINE
        canvas.text(key, box.x + 54, y, theme.TEXT, font=NARROW, align="right", width=50, alpha=0.8)
        canvas.text(does.lower(), box.x + 64, y, SOFT, font=NARROW, width=box.w - 64, alpha=0.8)


def draw_splits(bar: Sidebar, goal: int, splits: Sequence[int], best: Sequence[int]) -> None:
    """The time at every tenth line and the gap to the best run, whose own times show where none is set yet."""
    count = goal // LINES_PER_SPLIT
    most = min(MOST_SPLITS, max(int(bar.bottom - bar.y - 44) // SPLIT_HEIGHT, 2))
    first = max(0, min(len(splits) + 2, count) - most)
    shown = range(first, min(count, first + most))
    inside = bar.box("SPLITS", 44 + SPLIT_HEIGHT * len(shown)) if shown else None
    if inside is None:
        return
    canvas, left, right = bar.canvas, inside.x + 4, inside.right - 4
    for row, index in enumerate(shown):
        y = inside.y + 14 + row * SPLIT_HEIGHT
        is_set, rival = index < len(splits), best[index] if index < len(best) else None
        label = theme.ACCENT if index == len(splits) else theme.LABEL
        canvas.text(f"{(index + 1) * LINES_PER_SPLIT} LINES", left, y, label, font=NARROW)
        time = splits[index] if is_set else rival
        text = "-:--.--" if time is None else clock_text(time)
        canvas.text(text, left, y + 21, theme.TEXT if is_set else theme.DIM, font=NARROW)
        if is_set and rival is not None:
            gap = splits[index] - rival
            canvas.text(gap_text(gap), right, y + 21, gap_color(gap), font=NARROW, align="right")


def gap_color(ticks: int) -> str:
    """Green for time gained and red for time lost."""
    return theme.GOOD if ticks <= 0 else theme.DANGER


def _callout(world: World) -> tuple[Sequence[tuple[str, str]], int, float]:
    """The lines that are showing, their age in ticks, and their opacity."""
    callout = world.first(Callout) or Callout()
    age = world.elapsed - callout.tick
    return (
        callout.lines if age < CALLOUT_TICKS else (),
        age,
        min((CALLOUT_TICKS - age) / CALLOUT_FADE_TICKS, 1),
    )
