"""A lesson's well, to the right of the room for its words."""

import re
from collections.abc import Mapping

from game.api import Hold, Measure, Verdict
from game.components.drop.school import Targets
from game.ui.games.drop.board import HOLD_HEIGHT, color_of
from game.ui.games.drop.coach.outline import draw_outline
from game.ui.games.drop.modern import hud
from game.ui.games.drop.modern.touch import ModernTouch
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.scenery.places import paint_glow
from game.ui.games.drop.school.guide import Guide
from game.ui.games.drop.touch import BUTTON
from game.view import (
    HEIGHT,
    NARROW,
    Box,
    Canvas,
    Card,
    Fit,
    Item,
    Pointer,
    Sidebar,
    View,
    draw_banners,
    draw_prose,
    theme,
)

WORDS = Box(16, 16, 296, HEIGHT - 32)
LEFT, RIGHT = Box(348, 58, 144, 564), Box(804, 58, 120, 564)
CELL, WIDEST, TALLEST, TALLEST_WITH_STRIP = 28, 280, 560, 500
STRIP = Box(348, HEIGHT - BUTTON - 8, 576, BUTTON)
STAGE = Box(336, 8, 600, HEIGHT - 16)
"""All but the words. In a tall window they lie under it."""
TALL = (600, 960)
LEGEND_ROW, PICTURED_ROWS, TARGET_OPACITY = 24, 10, 0.2
KEYS = (("soft", "LOWER"), ("hard", "DROP"), ("cw", "TURN RIGHT"), ("ccw", "TURN LEFT"), ("hold", "HOLD"))


class SchoolView(View):
    """What lessons and drills share. Nothing falls, so the game waits for its player."""

    draws_hud, has_clock, tune = True, False, "menu.tune"
    words = WORDS

    def start(self) -> None:
        rules, has_strip = self.world.rules, self.session is not None and self.shell.wants_touch
        cell = max(
            min(CELL, (TALLEST_WITH_STRIP if has_strip else TALLEST) // rules.height, WIDEST // rules.width),
            1,
        )
        x, y = (LEFT.right + RIGHT.x - rules.width * cell) // 2, LEFT.y + 2
        self.well = ModernWell(self.settings, self.world, x, y, cell, headroom=round(y / cell))
        self.board = self.well.box
        low = min(rules.height, PICTURED_ROWS) * cell
        self.lesson_picture = self.board._replace(y=self.board.bottom - low, h=low)
        self.touch = ModernTouch(self.board, STRIP if has_strip else None, self.tap, rules)
        self.guide = Guide(self.world, self.key_for)

    def fit(self, window: tuple[int, int]) -> Fit:
        """Also finds the room for the words."""
        wide, tall = super().fit(window), Fit.of(TALL, window, snap=True)
        if tall.scale <= wide.scale or self.modded:
            self.words = WORDS
            return wide
        self.words = Box(STAGE.x + 16, HEIGHT + 4, STAGE.w - 32, TALL[1] - HEIGHT - 8)
        return tall._replace(left=tall.left - round(STAGE.x * tall.scale))

    def draw_heading(self, canvas: Canvas, kind: str, title: str) -> tuple[Box, Box]:
        """Begins the words. Returns the room for what is said, and that for figures: under it, or else beside it."""
        room = self.words.inset(14)
        canvas.panel(self.words, theme.PANEL, theme.BORDER, radius=10)
        said, figures = room._replace(y=room.y + 56, h=176), room._replace(y=room.y + 240, h=room.h - 240)
        if room.w > room.h:
            figures = room._replace(x=room.right - 200, w=200)
            said = said._replace(w=room.w - 216, h=room.h - 56)
        canvas.text(kind, room.x, room.y + 8, theme.LABEL, font=NARROW)
        self.pen.text(title.upper(), room.x, room.y + 36, theme.GOLD, align="left", width=said.w)
        return said, figures

    @property
    def shows_targets(self) -> bool:
        """Whether the placements that are asked for are outlined."""
        return True

    @property
    def is_guided(self) -> bool:
        """Whether the next placement and its keys show without being asked for."""
        return False

    def on_tick(self) -> bool:
        self.well.on_tick()
        return bool(self.world.emitted) or (hud.is_calling_out(self.world) and not self.world.over)

    def reset(self) -> None:
        self.well.effects.clear()
        self.guide.forget()

    def update(self, seconds: float) -> bool:
        self.touch.update(seconds)
        changed = self.guide.update()
        if self.is_guided and not (self.guide.is_asked or self.world.over):
            self.guide.ask()
            self.guide.update()
        return self.well.effects.update(seconds) or changed

    def on_shortcut(self, name: str) -> bool:
        if name == "hint":
            self.guide.ask()
        return name == "hint"

    def on_pointer(self, pointer: Pointer) -> None:
        self.touch.on_pointer(pointer)

    def let_go(self) -> None:
        self.touch.let_go()

    def draw(self, canvas: Canvas) -> None:
        world, well, guide = self.world, self.well, self.guide
        canvas.backdrop(paint_glow)
        well.draw_frame(canvas)
        self.touch.draw(canvas)
        self._draw_sides(canvas)
        targets = world.first(Targets) if self.shows_targets else None
        for kind, cells, _ in targets.left if targets else ():
            color = color_of(kind, world.rules.pieces, self.settings)
            for cell in guide.rules.coords(cells):
                canvas.rect(well.area(cell), color, TARGET_OPACITY)
            draw_outline(canvas, well, guide.rules.coords(cells), color)
        well.draw_contents(canvas)
        if guide.move:
            draw_outline(canvas, well, guide.rules.coords(guide.move.cells), theme.TEXT)
        hud.draw_perfect_clear(canvas, world, self.board)
        draw_banners(self.pen, world, self.board)
        if self.session:
            caption = Box(LEFT.x, self.board.bottom + 10, 2 * (self.board.cx - LEFT.x), 44)
            draw_prose(canvas, guide.words, caption, self.key_or_name, guide.color, "center")

    def key_or_name(self, name: str) -> str | None:
        """The player's key for an action, or its name where it has none."""
        if name not in (*self.world.actions, "undo", "hint"):
            return None
        return name.upper() if (key := self.key_for(name)) == "-" else key

    def _draw_sides(self, canvas: Canvas) -> None:
        world, left = self.world, Sidebar(self.pen, LEFT)
        self.well.draw_hold(left)
        hud.draw_callout(
            canvas, world, LEFT.right, LEFT.y + HOLD_HEIGHT + 28, still=self.settings.reduced_motion
        )
        right = Sidebar(self.pen, RIGHT)
        hud.draw_queue(right, self.well)
        Sidebar(self.pen, RIGHT._replace(y=right.y, h=RIGHT.bottom - right.y)).panels(self.panels())
        if self.session and not self.touch.buttons:
            keys = [
                (self.key_for(name), does)
                for name, does in KEYS
                if name != "hold" or world.one(Hold).available
            ]
            keys = [(f"{self.key_for('left')} {self.key_for('right')}", "MOVE"), *keys]
            top = LEFT.bottom - LEGEND_ROW * len(keys)
            for row, (key, does) in enumerate(keys):
                y = top + LEGEND_ROW * (row + 0.5)
                self.pen.text(key, LEFT.x, y, theme.GOLD, align="left", width=56, narrow=len(key) > 3)
                self.pen.text(does, LEFT.right, y, theme.LABEL, align="right", narrow=True)


class LessonView(SchoolView):
    """Outside the school, it writes the scenario's own name and note where the lesson's would be."""

    lesson_area, lesson_stage = WORDS, STAGE

    @property
    def shows_targets(self) -> bool:
        return bool(self.world.rules.outlines)

    @property
    def is_guided(self) -> bool:
        return bool(self.world.rules.outlines and not self.world.rules.build)

    def result(self, choices: Mapping[str, Item]) -> Card:
        won, reason = self.world.won, (self.world.first(Verdict) or Verdict()).reason
        names = ("next", "restart", "watch") if won else ("undo", "restart", "board")
        items = [choices[name] for name in (*names, "back", "menu") if name in choices]
        said = (
            "" if won else re.sub(r"\{(\w+)\}", lambda found: self.key_or_name(found[1]) or found[0], reason)
        )
        return Card(
            self.shell, "SOLVED" if won else "NOT QUITE", items, said, color=theme.GOOD if won else ""
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        scenario, aim = self.world.scenario, self.world.rules.aim
        said, room = self.draw_heading(canvas, "PUZZLE", scenario.name or "Untitled")
        is_under = room.x == said.x
        height = draw_prose(
            canvas, scenario.note, said._replace(h=330) if is_under else said, self.key_or_name
        )
        y = said.y + height + 16 if is_under else room.y + 36
        for _, measure in self.world.all(Measure):
            most = aim.do.get(measure.name) or aim.within.get(measure.name)
            if (most or measure.name in aim.never) and y < room.bottom:
                self.pen.text(measure.title, room.x, y, theme.LABEL, align="left", narrow=True)
                standing = f"{measure.count}/{most}" if most else "none allowed"
                self.pen.text(standing, room.right, y, align="right", narrow=True)
                y += LEGEND_ROW
