"""Choosing the section or the level to practise from."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.api import TICK
from game.view import NARROW, Box, Canvas, Input, MenuPage, Shell, cycled, theme

SAVED = "practice levels"
GAP = 8
MOST_LEVELS = 30
TYPED, PLAY = "level", "play"
INSTANT = 20


@dataclass
class Starts:
    """The level last practised from, by mode."""

    levels: dict[str, int] = field(default_factory=dict)


def speed_words(interval: float) -> str:
    """Gravity as its players say it: frames for a row, or rows in a frame."""
    frames = interval / TICK
    return f"{round(frames, 1):g} frames" if frames > 1 else f"{round(1 / max(frames, 1 / INSTANT), 1):g}G"


class LevelPicker(MenuPage):
    """A button for each stage. Where a stage has many levels, a stepper picks any of them, and digits type one."""

    name, reflows = "levels", True

    def __init__(self, shell: Shell, request: dict[str, Any]) -> None:
        super().__init__(shell)
        world = shell.try_out(request).world
        self.request, self.rules, self.title = request, world.rules, world.mode.title.upper()
        self.starts: Sequence[int] = world.rules.levels.starts
        self.stages = self.starts[:: world.rules.levels.stage][:MOST_LEVELS]
        saved = shell.progress(SAVED, Starts).levels.get(request["mode"], self.starts[0])
        self.level = saved if saved in self.starts else self.starts[0]
        self.focus = self.level if self.level in self.stages else TYPED
        self._typed = ""

    @property
    def has_stepper(self) -> bool:
        """Whether some levels have no button."""
        return len(self.stages) < len(self.starts)

    def keys(self) -> list[tuple[str, str]]:
        return [("ARROWS", "choose"), *[("0-9", "type a level")] * self.has_stepper, ("ENTER", "play")]

    def draw_body(self, canvas: Canvas) -> None:
        words = "Unranked. Undo takes back a piece, and the coach shows what there is time to reach."
        body, is_tall = self.body, self.body.h > self.body.w
        top = body.y + 16 + canvas.paragraph(words, body, theme.LABEL, align="center")
        grid = Box(body.x, top, body.w, body.bottom - top - 132 * self.has_stepper)
        across = ((5, 2) if self.has_stepper else (10, 6))[is_tall]
        width, height = (grid.w + GAP) // across, min((grid.h + GAP) // -(-len(self.stages) // across), 200)
        for number, level in enumerate(self.stages):
            row, col = divmod(number, across)
            self._draw_stage(
                canvas, Box(grid.x + col * width, top + row * height, width - GAP, height - GAP), level
            )
        if self.has_stepper:
            name = f"ANY LEVEL: {speed_words(self.rules.gravity(self.level))}"
            self.stepper(TYPED, Box.around(body.cx, body.bottom - 92, 560, 56), name, self.level, self._step)
            play = Box.around(body.cx, body.bottom - 26, 560, 52)
            self.button(PLAY, play, f"PLAY FROM {self.level}", self.play, theme.GOOD)

    def on_text(self, text: str) -> None:
        if self.has_stepper and text.isascii() and text.isdigit():
            self._typed = typed if int(typed := (self._typed + text)[-4:]) in self.starts else text[-1]
            if int(self._typed) in self.starts:
                self.level, self.focus = int(self._typed), TYPED

    def on_input(self, event: Input) -> None:
        self._typed *= event.nav is None
        if event.nav == "accept" and self.focus == TYPED:
            self.play()
        else:
            super().on_input(event)

    def play(self, level: int | None = None) -> None:
        """Starts from a level, by default the stepper's."""
        self.level, saved = self.level if level is None else level, self.shell.progress(SAVED, Starts)
        saved.levels[self.request["mode"]] = self.level
        self.shell.save_progress(SAVED, saved)
        self.shell.play(
            {**self.request, "rules": {**self.request.get("rules", {}), "start_level": self.level}}
        )

    def _draw_stage(self, canvas: Canvas, box: Box, level: int) -> None:
        look, interval = self.spot(level, box, partial(self.play, level)), self.rules.gravity(level)
        ink = self.pen.plate(box, look)
        canvas.text(
            level, box.cx + 1, box.cy - 28, theme.GOLD if look.focused else theme.TEXT, 32, align="center"
        )
        canvas.text(speed_words(interval), box.cx, box.cy + 14, ink, font=NARROW, align="center")
        slowest, fastest = (pick(map(self.rules.gravity, self.stages)) for pick in (max, min))
        share = math.log(slowest / interval) / math.log(slowest / fastest) if 0 < fastest < slowest else 1
        color = (
            theme.mix(theme.GOOD, theme.GOLD, 2 * share)
            if share < 0.5
            else theme.mix(theme.GOLD, theme.DANGER, 2 * share - 1)
        )
        self.pen.meter(Box(box.x + 10, box.bottom - 34, box.w - 20, 16), 0.08 + 0.92 * share, color)

    def _step(self, step: int) -> None:
        self.level = cycled(self.starts, self.level, step)
