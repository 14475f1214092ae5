"""Two wells side by side, and the attacks that fly between them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.components.drop.events import RowsCleared
from game.components.versus import Cancelled, GarbageSent, Incoming, Rounds
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.commands import tap
from game.engine.match import Match
from game.ui import shapes, theme, widgets
from game.ui.canvas import Canvas
from game.ui.drop.touch import BUTTON
from game.ui.easing import Point, between
from game.ui.fonts import NARROW
from game.ui.front import View
from game.ui.geometry import Box
from game.ui.inputs import Pointer
from game.ui.modern.touch import STRIP_WIDTH, ModernTouch
from game.ui.screen import HEIGHT, WIDTH
from game.ui.versus.art import paint_backdrop
from game.ui.versus.cast import lineup_of
from game.ui.versus.side import SIDE_WIDTH, TALLEST, TOP, Side

if TYPE_CHECKING:
    from game.ui.app import App

MARGIN = 14
STRIP = Box((WIDTH - STRIP_WIDTH) / 2, HEIGHT - BUTTON - 12, STRIP_WIDTH, BUTTON)
TALLEST_WITH_STRIP = 480
FLIGHT_SECONDS, LABEL_SECONDS = 0.4, 0.8
ARC_HEIGHT = 150
TAIL, TAIL_SPACING = 7, 0.035


@dataclass
class Shot:
    """An attack on its way from a cleared row to a meter, and the number that it leaves behind."""

    start: Point
    end: Point
    rows: int
    label: str
    color: str
    age: float = 0.0

    def at(self, share: float) -> Point:
        """Where it is after this share of its flight."""
        x, y = between(self.start, self.end, share)
        span = min(abs(self.end[0] - self.start[0]) / SIDE_WIDTH, 1)
        return x, y - ARC_HEIGHT * 4 * share * (1 - share) * span


class VersusView(View):
    """Draws a match of two seats."""

    board = Box(MARGIN, TOP - 2, WIDTH - 2 * MARGIN, TALLEST + 4)

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.lineup = lineup_of(match.blueprint.scenario)
        self.legend: list[tuple[str, str]] = []
        self._shots: list[Shot] = []
        self._arrange()

    def on_tick(self) -> bool:
        for side, other in zip(self.sides, reversed(self.sides), strict=True):
            side.on_tick()
            self._launch_shots(side, other)
        is_waiting = any(side.world.one(Incoming).batches for side in self.sides)
        # Figures, callouts and faces age without an event, so they are looked at a few times a second.
        is_due = self.world.ticks % (TICKS_PER_SECOND // (12 if is_waiting else 4)) == 0
        return is_due or any(side.world.emitted for side in self.sides)

    def reset(self) -> None:
        self._shots.clear()
        for side in self.sides:
            side.reset()

    def on_pointer(self, pointer: Pointer) -> None:
        if self.lineup[0].is_person:
            self.touch.on_pointer(pointer)

    def let_go(self) -> None:
        self.touch.let_go()

    def update(self, seconds: float) -> bool:
        self.touch.update(seconds)
        moving = [bool(self._shots), *(side.well.update(seconds) for side in self.sides)]
        for shot in self._shots:
            shot.age += seconds
        self._shots = [shot for shot in self._shots if shot.age < LABEL_SECONDS]
        return any(moving)

    def draw(self, canvas: Canvas) -> None:
        if bool(self.touch.buttons) != self._wants_strip():
            self._arrange()
        canvas.backdrop(paint_backdrop, *(side.character.color for side in self.sides))
        self.touch.draw(canvas)
        widgets.hints(canvas, *(() if self.touch.buttons else self.legend))
        canvas.text("VS", WIDTH / 2 + 1, 62, theme.TEXT, 16, align="center", outline=theme.PAGE)
        for side in self.sides:
            side.draw_frame(canvas)
        played = clock_text(self.world.one(Rounds).played, hundredths=False)
        canvas.text(played, WIDTH / 2, 88, theme.LABEL, font=NARROW, align="center")
        for side in self.sides:
            side.draw_panels(canvas)
        for side in self.sides:
            side.draw_play(canvas, counts_in=self.send is not None)
        for shot in self._shots:
            self._draw_shot(canvas, shot)

    def _arrange(self) -> None:
        """Places the wells, smaller if the on-screen buttons need the room. The pointer plays the first seat."""
        strip = STRIP if self._wants_strip() else None
        columns, room = (MARGIN, WIDTH - MARGIN - SIDE_WIDTH), TALLEST_WITH_STRIP if strip else TALLEST
        self.sides = [
            Side(self.app.settings, self.match.worlds[seat], who, columns[seat], seat, room)
            for seat, who in enumerate(self.lineup)
        ]
        self.touch = ModernTouch(
            self.sides[0].well.box, strip, lambda action: self.command(*tap(action)), self.world.rules
        )

    def _wants_strip(self) -> bool:
        is_playing = self.send is not None and self.lineup[0].is_person
        return is_playing and (self.app.options.touch or self.app.settings.touch_buttons)

    def _launch_shots(self, side: Side, other: Side) -> None:
        events, box = side.world.emitted, side.well.box
        row = next((max(event.rows[0], 2) for event in events if isinstance(event, RowsCleared)), 2)
        y = box.y + row * side.well.cell
        for event in events:
            if isinstance(event, GarbageSent):
                end = (other.meter.cx, other.meter.bottom - other.well.cell)
                self._shots.append(Shot((box.cx, y), end, event.rows, f"+{event.rows}", side.character.color))
            elif isinstance(event, Cancelled):
                end = (side.meter.cx, side.meter.bottom - side.well.cell)
                self._shots.append(Shot((box.cx, y - 32), end, event.rows, f"BLOCK {event.rows}", theme.TEXT))

    def _draw_shot(self, canvas: Canvas, shot: Shot) -> None:
        is_calm = self.app.settings.reduced_motion
        x, y = shot.start
        lived = shot.age / LABEL_SECONDS
        y -= 16 + (0 if is_calm else 28 * lived)
        size = 32 if shot.label.startswith("+") else 16
        alpha = min(3 * (1 - lived), 1)
        canvas.text(shot.label, x, y, shot.color, size, align="center", outline=theme.PAGE, alpha=alpha)
        for link in () if is_calm else reversed(range(TAIL)):
            share = shot.age / FLIGHT_SECONDS - link * TAIL_SPACING
            if 0 <= share <= 1:
                side = (14 + 3 * min(shot.rows, 8)) * (1 - link / (TAIL + 1))
                color = theme.mix("#ffffff", shot.color, min(link / 2, 1))
                area = Box.around(*shot.at(share), side, side)
                canvas.art(shapes.disc, area, 10, 10, tint=color, alpha=1 - link / (TAIL + 2))
