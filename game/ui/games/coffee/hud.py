"""The wooden shelf above the counter, the tools below it, and whatever mods want shown."""

from collections.abc import Sequence

from game.components.coffee import Tools
from game.components.common import Banner, Panel
from game.engine.world import World
from game.ui.games.coffee import layout
from game.ui.games.coffee.art import crates, palette, woodwork
from game.ui.games.coffee.widgets import (
    CREAM,
    ESPRESSO,
    GOLD,
    MOCHA,
    OAK,
    SOFT_INK,
    block,
    icon,
    put,
    wood,
    words,
)
from game.ui.kit import fonts
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import clamp
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look
from game.ui.kit.sidebar import BANNER_FADE_TICKS, MOST_BANNERS

PANEL_WIDTH, PANEL_HEIGHT, PANEL_LINE = 150, 68, 18
TITLE_SIZE, SMALL_TEXT_SIZE = 14, 16
SPENT = (150, 128, 110)


def draw_shelf(canvas: Canvas, title: str, score: int, popping: bool) -> None:
    """The level's name and the bean count, which swells as beans arrive."""
    wood(canvas, woodwork.shelf, layout.SHELF)
    wood(canvas, woodwork.plaque, layout.LEVEL, palette.CREAM)
    words(canvas, title, layout.LEVEL.cx, layout.LEVEL.cy, 27, MOCHA, width=layout.LEVEL.w - 20)
    wood(canvas, woodwork.plaque, layout.SCORE, palette.ESPRESSO)
    put(canvas, crates.bean, layout.BEAN.inset(-3 * popping))
    size, color = (33, GOLD) if popping else (28, CREAM)
    words(canvas, f"{score:,}", layout.SCORE.cx + 18, layout.SCORE.cy, size, color, width=layout.SCORE.w - 64)


def draw_tools(canvas: Canvas, tools: Tools, pressed: object) -> None:
    """The bomb and the saw, each with how many are left."""
    for name, label, box, left in (
        ("bomb", "UNDO", layout.BOMB, tools.bombs),
        ("saw", "HINT", layout.SAW, tools.saws),
    ):
        face = block(canvas, box, Look(False, pressed == name), palette.CARAMEL if left else SPENT)
        icon(canvas, name, face.cx, face.y + 31, 50, 1.0 if left else 0.45)
        words(canvas, label, face.cx, face.bottom - 13, 15, outline=MOCHA)
        badge = Box.around(box.right - 7, face.y + 6, 30, 30)
        wood(canvas, woodwork.plaque, badge, palette.CHERRY if left else palette.MOCHA)
        words(canvas, left, badge.cx, badge.cy, 18)


def draw_notice(canvas: Canvas, headline: str, detail: str, alpha: float = 1.0) -> None:
    """A toast between the tools."""
    box = layout.NOTICE
    wood(canvas, woodwork.plaque, box, palette.CREAM, alpha=alpha)
    words(canvas, headline, box.cx, box.y + 23, 22, MOCHA, width=box.w - 24, alpha=alpha)
    words(canvas, detail, box.cx, box.y + 48, 15, SOFT_INK, width=box.w - 24, alpha=alpha)


def draw_panels(canvas: Canvas, panels: Sequence[Panel], notice_is_free: bool) -> None:
    """Mods' panels: beside the counter in a wide window, or else the first two between the tools."""
    if canvas.window.right >= layout.WIDTH + PANEL_WIDTH + 16:
        y = layout.TABLE.y
        for panel in panels:
            titles, texts = _wrapped(panel.title, TITLE_SIZE, 2), _wrapped(panel.text, SMALL_TEXT_SIZE, 4)
            height = PANEL_HEIGHT + PANEL_LINE * (len(titles) + len(texts) - 2)
            if y + height <= layout.HEIGHT:
                _draw_panel(
                    canvas, Box(layout.WIDTH + 8, y, PANEL_WIDTH, height), titles, texts, panel.fraction
                )
                y += height + 10
    else:
        for place, panel in enumerate(panels[: 2 * notice_is_free]):
            box = Box(layout.NOTICE.x + 158 * place, layout.NOTICE.y, PANEL_WIDTH, PANEL_HEIGHT)
            _draw_panel(canvas, box, [panel.title], [panel.text], panel.fraction)


def _wrapped(text: object, size: int, most: int) -> list[str]:
    """From one line to `most`, the last of which has all that is left."""
    lines = fonts.wrap(str(text)[:200], PANEL_WIDTH - 18, size, fonts.ROUNDED)
    return [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else list(lines) or [""]


def _draw_panel(
    canvas: Canvas, box: Box, titles: list[str], texts: list[str], fraction: float | None
) -> None:
    wood(canvas, woodwork.plaque, box, palette.ESPRESSO)
    for row, line in enumerate(titles):
        words(canvas, line, box.cx, box.y + 17 + PANEL_LINE * row, TITLE_SIZE, GOLD, width=box.w - 18)
    size = 21 if len(texts) == 1 else SMALL_TEXT_SIZE
    for row, line in enumerate(texts, len(titles) - 1):
        words(canvas, line, box.cx, box.y + 40 + PANEL_LINE * row, size, width=box.w - 18)
    if fraction is not None:
        track = Box(box.x + 14, box.bottom - 14, box.w - 28, 6)
        canvas.rect(track, MOCHA)
        canvas.rect(track._replace(w=track.w * clamp(fraction)), OAK)


def draw_banners(canvas: Canvas, world: World) -> None:
    """Mods' messages, over the counter."""
    y = layout.TABLE.y + layout.TABLE.h / 4
    for _, banner in world.all(Banner)[-MOST_BANNERS:]:
        alpha = clamp(banner.ticks / BANNER_FADE_TICKS)
        for line in fonts.wrap(str(banner.text)[:100], layout.TABLE.w - 60, 30, fonts.ROUNDED):
            words(canvas, line, layout.CENTER, y, 30, banner.color, outline=ESPRESSO, alpha=alpha)
            y += 40
