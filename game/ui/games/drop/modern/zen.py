"""Zen: one game that goes on from day to day, before a quiet lake."""

import math
import random
from typing import Any

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from game.api import TICKS_PER_SECOND, ActivePiece, Hold, PieceSpawned, Progress, Queue, Score
from game.components.drop.modern import Streaks
from game.ui.games.drop.modern.hud import Figure
from game.ui.games.drop.modern.view import ModernView
from game.view import Canvas, Dialog, Item, Shell, theme

LONGEST_STRETCH = 10 * 60 * TICKS_PER_SECOND
"""Continuing a game plays it again, so after this long it starts anew from where it stands."""
MOST_LINES = 1_000_000
AFRESH = {"board": (), "queue": "", "hold": "", "lines": 0, "score": 0}
HORIZON, LARGEST_LAKE = 0.62, 640
HILLS = (("#21485c", 0.2), ("#173447", 0.13), ("#0e2233", 0.07))


def lobby(shell: Shell, request: dict[str, Any]) -> None:
    """Carries on the game under these rules, if there is one."""
    shell.resume({"rules": {}, **request})


class ZenView(ModernView):
    """No clock and no faults. Restart only wipes the well; starting over is in the menu, and asks first."""

    listed_keys = (*ModernView.listed_keys[:-1], ("restart", "FRESH WELL"))

    def start(self) -> None:
        super().start()
        self.shows_advice = self._is_fresh = False

    def on_tick(self) -> bool:
        self._is_fresh = any(isinstance(event, PieceSpawned) for event in self.world.emitted)
        return super().on_tick()

    def update(self, seconds: float) -> bool:
        world = self.world
        if (
            self.session
            and self._is_fresh
            and world.ticks > LONGEST_STRETCH
            and not (world.held or self.modded)
        ):
            streaks, piece, hold = world.one(Streaks), world.first(ActivePiece), world.one(Hold)
            if piece and not (streaks.clears or streaks.difficult or hold.used):
                self._is_fresh = False
                self.session.restart(
                    board=self.match.result()["board"],
                    queue=piece.kind + "".join(world.one(Queue).upcoming),
                    hold=hold.kind or "",
                    lines=min(world.one(Progress).lines, MOST_LINES),
                    score=world.one(Score).points,
                )
        return super().update(seconds)

    def on_shortcut(self, name: str) -> bool:
        if name == "restart":
            self.tap("wipe")
        return name == "restart"

    def menu(self, items: list[Item]) -> list[Item]:
        over = Item("restart", "START OVER", self._ask_to_start_over)
        return [over if item.id == "restart" else item for item in super().menu(items)]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(paint_lake)

    def pace_figures(self) -> list[Figure]:
        return []

    def goal_figures(self) -> list[Figure]:
        return [figure for figure in super().goal_figures() if figure.label != "PIECES"]

    def _ask_to_start_over(self) -> None:
        if session := self.session:
            items = [
                Item("keep", "KEEP GOING"),
                Item("over", "START OVER", lambda: session.restart(**AFRESH), color=theme.DANGER),
            ]
            message = f"Your {self.world.one(Progress).lines:,} lines and your score go back to nothing."
            self.shell.push(Dialog(self.shell, "START OVER?", items, message))


def paint_lake(width: int, height: int) -> Image.Image:
    """Hills under a moon, mirrored in still water. It is painted small, since the window stretches it."""
    shrink, rng = max(max(width, height) / LARGEST_LAKE, 1), random.Random(5)
    across, down = max(round(width / shrink), 8), max(round(height / shrink), 8)
    shore = round(down * HORIZON)
    sky = ImageOps.colorize(
        Image.linear_gradient("L").resize((2 * across, 2 * shore)), "#070d1e", "#35707a", "#12284a"
    )
    pen = ImageDraw.Draw(sky, "RGBA")
    for _ in range(90):
        pen.circle(
            (rng.uniform(0, sky.width), rng.uniform(0, shore * 1.2)),
            1.2,
            (220, 240, 255, rng.randint(40, 200)),
        )
    for radius, light in ((2.4, 8), (1.9, 10), (1.4, 16), (1, 235)):
        pen.circle((sky.width * 0.89, shore * 0.85), radius * down / 11, (236, 244, 222, light))
    for color, tall in HILLS:
        waves = [(rng.uniform(4, 9) * octave, rng.uniform(0, 7), 0.42 / octave) for octave in (1, 2, 5)]
        ridge = [
            (
                x,
                sky.height
                - 2
                * down
                * tall
                * (0.75 + sum(size * math.sin(x / sky.width * pace + shift) for pace, shift, size in waves)),
            )
            for x in range(0, sky.width + 4, 4)
        ]
        pen.polygon([(0, sky.height), *ridge, (sky.width, sky.height)], color)
    image, sky = Image.new("RGB", (across, down)), sky.reduce(2)
    water = ImageOps.flip(sky).resize((across, down - shore)).filter(ImageFilter.BoxBlur((4, 1)))
    image.paste(sky)
    image.paste(water.point(lambda value: value * 3 // 5), (0, shore))
    return image.convert("RGBA")
