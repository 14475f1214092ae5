"""The panels and figures round a modern well."""

from collections.abc import Sequence
from typing import NamedTuple

from game.api import World
from game.components.drop.modern import LINES_PER_SPLIT, Callout, Streaks
from game.components.drop.state import Queue
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.modern.figures import gap_text
from game.view import NARROW, PIXEL, Align, Box, Canvas, Sidebar, clock_text, fonts, theme

PREVIEW_CELL = 22
PREVIEW_STEP = 60
MOST_FIGURES = 4
FIGURE_HEIGHT = 55
CALLOUT_TICKS, CALLOUT_FADE_TICKS, CALLOUT_SLIDE_TICKS = 130, 30, 8
CALLOUT_LINE = 24
SPIN_COLOR = "#c58bff"
CALLOUT_COLORS = {
    "mini": SPIN_COLOR,
    "spin": SPIN_COLOR,
    "clear": theme.TEXT,
    "quad": theme.ACCENT,
    "combo": theme.GOOD,
}
SPLIT_HEIGHT = 48
MOST_SPLITS = 8


class Figure(NamedTuple):
    """A labelled value."""

    label: str
    value: str
    color: str = theme.TEXT


def draw_queue(bar: Sidebar, well: BoardView) -> None:
    """The previews, next at the top, clear of the figures at the foot of their column."""
    upcoming = well.world.one(Queue).upcoming[: well.world.rules.previews]
    room = int(bar.bottom - bar.y) - 42 - MOST_FIGURES * FIGURE_HEIGHT
    step = min(PREVIEW_STEP, room // max(len(upcoming), 1))
    if upcoming and (inside := bar.box("NEXT", 42 + step * len(upcoming))):
        for number, kind in enumerate(upcoming):
            box = Box(inside.x, inside.y + number * step + 3, inside.w, step - 6)
            well.draw_piece(bar.canvas, box, kind, PREVIEW_CELL)


def draw_callout(canvas: Canvas, world: World, right: float, y: float, *, still: bool = False) -> None:
    """The back-to-back chain while it lasts, and under it what the last notable piece did."""
    streaks = world.first(Streaks)
    if streaks and streaks.difficult > 1:
        canvas.text(f"B2B ×{streaks.difficult - 1}", right, y, theme.GOLD, align="right")
        y += CALLOUT_LINE + 4
    lines, age, alpha = _callout(world)
    slide = 0 if still else 2 * max(CALLOUT_SLIDE_TICKS - age, 0)
    for topic, text in lines:
        if topic in CALLOUT_COLORS:
            size = 24 if topic == "quad" and len(text) < 6 else 16
            canvas.text(
                text, right - slide, y + size / 2 - 8, CALLOUT_COLORS[topic], size, align="right", alpha=alpha
            )
            y += size + 8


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


def draw_figures(canvas: Canvas, figures: Sequence[Figure], column: Box, align: Align) -> None:
    """Stacks figures on the bottom of a column."""
    x = column.right if align == "right" else column.x
    for number, (label, value, color) in enumerate(figures, -len(figures)):
        y = column.bottom + number * FIGURE_HEIGHT
        canvas.text(label, x, y + 25, theme.LABEL, font=NARROW, align=align)
        font = PIXEL if fonts.measure(value) <= column.w else NARROW
        canvas.text(value, x, y + 46, color, font=font, align=align)


def draw_splits(bar: Sidebar, goal: int, splits: Sequence[int], best: Sequence[int]) -> None:
    """The time at every tenth line and the gap to the best run, whose own times show where none is set yet."""
    count = goal // LINES_PER_SPLIT
    first = max(0, min(len(splits) + 2, count) - MOST_SPLITS)
    shown = range(first, min(count, first + MOST_SPLITS))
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
