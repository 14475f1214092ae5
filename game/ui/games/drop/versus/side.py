"""One seat on screen: its well, hold and queue, garbage meter, portrait and figures."""

from typing import NamedTuple

from game.api import TICKS_PER_SECOND, Panel, Rounds, World
from game.components.drop.modern import Callout, Hold
from game.components.drop.state import Progress, Queue
from game.components.versus import Attacked, Firepower, Incoming
from game.ui.games.drop.board import MOST_PAINTED_AHEAD, BoardView
from game.ui.games.drop.danger import is_in_danger
from game.ui.games.drop.modern.hud import CALLOUT_COLORS, GLASS, GLASS_EDGE
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.versus.art import paint_portrait
from game.ui.games.drop.versus.cast import Character
from game.view import NARROW, Align, Box, Canvas, Settings, Sidebar, Skin, draw_banners, fonts, theme

SIDE_WIDTH = 452
TOP, TALLEST, WIDEST = 114, 520, 260
COLUMN, METER, GAP = 80, 12, 7
PREVIEW_STEP, MOST_PREVIEWS = 52, 5
CALLOUT_TICKS, GLAD_TICKS = 100, 50
MOST_PIPS, NAME_WIDTH, PORTRAIT_INSET = 5, 192, 48
MOD_PANELS_TOP = 230
STAMPS = {
    "won": ("WIN", theme.GOLD),
    "lost": ("K.O.", theme.DANGER),
    "drawn": ("DRAW", theme.TEXT),
    "left": ("LEFT", theme.LABEL),
}


def figures(world: World) -> tuple[float, float]:
    """Pieces a second and attack a minute, over the time that rounds have been on."""
    seconds = max(world.one(Rounds).played / TICKS_PER_SECOND, 1)
    return world.one(Progress).pieces / seconds, 60 * world.one(Firepower).made / seconds


def ordinal(place: int) -> str:
    """A place, as `2ND`."""
    return f"{place}{('ST', 'ND', 'RD', 'TH')[min(max(place, 1), 4) - 1]}"


class Places(NamedTuple):
    """Where the things round a large well lie."""

    hold: Box
    queue: Box
    slots: list[Box]
    figures: Box
    figure_slots: list[Box]
    callout: Box


class Seat:
    """What a large well and a small one share."""

    meter: Box

    def __init__(self, world: World, character: Character, well: BoardView) -> None:
        self.world, self.character, self.well = world, character, well
        self._glad_until = 0

    def on_tick(self) -> None:
        """Starts the effects of the tick that has just been played."""
        self.well.on_tick()
        for event in self.world.emitted:
            if isinstance(event, Attacked):
                self._glad_until = self.world.ticks + GLAD_TICKS

    def reset(self) -> None:
        """Drops every effect."""
        self.well.effects.clear()
        self._glad_until = 0

    def stamp(self) -> str:
        """How the round has ended for this seat, if it has: one of `STAMPS`."""
        rounds = self.world.one(Rounds)
        if self.world.left:
            return "left"
        return rounds.verdict or ("won" if self.world.won else "lost" * (rounds.fallen or self.world.over))

    def draw_stamp(self, canvas: Canvas, size: int, *, with_place: bool = True) -> None:
        """Darkens the well under its verdict."""
        if stamp := self.stamp():
            (text, color), box, rounds = STAMPS[stamp], self.well.box, self.world.one(Rounds)
            y = box.y + max(box.h // 6, size)
            canvas.rect(box, theme.SHADE, 0.45 if stamp == "won" else 0.8)
            canvas.text(text, box.cx + size // 16, y, color, size, align="center", outline=theme.PAGE)
            if with_place and stamp == "lost" and rounds.place and self.world.seat not in rounds.standing:
                canvas.text(
                    ordinal(rounds.place), box.cx + 1, y + size // 2 + 20, align="center", outline=theme.PAGE
                )

    def mood(self) -> str:
        """The face that the portrait wears."""
        if stamp := self.stamp():
            return "glad" if stamp == "won" else "out"
        return (
            "glad"
            if self.world.ticks < self._glad_until
            else "worried"
            if is_in_danger(self.world)
            else "calm"
        )


class Side(Seat):
    """Draws one world in a column that starts at `x`. Its well begins at `top`, and is at most `room` tall.

    `wider` is how many units it has beyond the usual.
    """

    well: ModernWell
    width, preview_cell = SIDE_WIDTH, 16

    def __init__(
        self,
        settings: Settings,
        world: World,
        character: Character,
        x: float,
        room: int,
        in_a_crowd: bool = False,
        top: float = TOP,
        wider: int = 0,
    ) -> None:
        self._x, self._is_in_a_crowd = x, in_a_crowd
        rules = world.rules
        cell = max(min(room // rules.height, (WIDEST + wider) // rules.width, 26 + wider // 10), 1)
        left = x + (self.width + wider + METER + GAP - rules.width * cell) // 2
        super().__init__(world, character, ModernWell(settings, world, left, top, cell, headroom=1))
        self.meter = Box(left - METER - GAP, top, METER, self.well.box.h)
        self.places = self.lay_out(top + room, min(rules.previews, MOST_PREVIEWS))

    def lay_out(self, bottom: float, previews: int) -> Places:
        """Hold on the left, and the queue on the right, over the figures if there is room for them."""
        box = self.well.box
        hold = Box(self.meter.x - GAP - COLUMN + 2, box.y - 2, COLUMN - 2, 36 + PREVIEW_STEP)
        queue = hold._replace(x=box.right + GAP + 2, h=36 + previews * PREVIEW_STEP)
        slots = [
            Box(queue.x + 6, queue.y + 32 + slot * PREVIEW_STEP, queue.w - 12, PREVIEW_STEP - 4)
            for slot in range(previews)
        ]
        panel = queue._replace(y=bottom - 160, h=162)
        rows = [panel._replace(y=panel.y + 6 + 50 * row, h=50) for row in range(3 * (panel.y > queue.bottom))]
        return Places(hold, queue, slots, panel, rows, hold._replace(y=hold.y + 116))

    def draw_frame(self, canvas: Canvas) -> None:
        """Draws what hardly ever changes."""
        places = self.places
        self.well.accent = self.character.color
        self.well.draw_frame(canvas)
        canvas.panel(self.meter.inset(0, -2), GLASS, GLASS_EDGE, radius=4, thickness=1)
        for title, box, is_used in (
            ("HOLD", places.hold, self.world.one(Hold).available),
            ("NEXT", places.queue, places.slots),
            ("", places.figures, places.figure_slots),
        ):
            if is_used:
                canvas.panel(box, GLASS, GLASS_EDGE, thickness=1)
                canvas.text(title, box.cx, box.y + 18, theme.LABEL, font=NARROW, align="center")
        self.draw_heading(canvas)

    def draw_panels(self, pen: Skin, panels: list[Panel]) -> None:
        """Draws what changes with each piece."""
        world, canvas, places = self.world, pen.canvas, self.places
        if (hold := world.one(Hold)).kind:
            box = places.hold.inset(6, 18).moved(dy=12)
            self.well.draw_piece(canvas, box, hold.kind, self.preview_cell, 0.35 if hold.used else 1)
        for box, kind in zip(places.slots, world.one(Queue).upcoming, strict=False):
            self.well.draw_piece(canvas, box, kind, self.preview_cell)
        speed, fire = figures(world)
        shown = (("PPS", f"{speed:.1f}"), ("APM", f"{fire:.0f}"), ("SENT", world.one(Firepower).sent))
        for box, (name, value) in zip(places.figure_slots, shown, strict=False):
            canvas.text(name, box.cx, box.y + 12, theme.LABEL, font=NARROW, align="center")
            pen.label(value, Box(box.x, box.y + 26, box.w, 16))
        top = places.hold.y + MOD_PANELS_TOP
        Sidebar(pen, places.hold._replace(y=top, h=places.figures.bottom - 34 - top)).panels(panels)
        self._draw_callout(canvas)

    def draw_play(self, pen: Skin, on_the_way: int) -> None:
        """Draws the meter, with any rows that are still `on_the_way`, the well's contents, and any verdict."""
        canvas = pen.canvas
        box, meter, rows = self.well.box, self.meter, self.world.one(Incoming).rows
        self.well.draw_meter(canvas, meter)
        bottom = meter.bottom - rows * self.well.cell
        if (height := min(on_the_way * self.well.cell, bottom - meter.y)) > 4:
            canvas.panel(
                (meter.x + 1, bottom - height + 1, meter.w - 2, height - 2), theme.BOARD, theme.GOLD, radius=3
            )
        if rows or on_the_way:
            self.draw_waiting(canvas, rows + on_the_way)
        self.well.draw_contents(canvas)
        draw_banners(pen, self.world, box)
        self.draw_stamp(canvas, 48, with_place=self._is_in_a_crowd)

    def draw_waiting(self, canvas: Canvas, rows: int) -> None:
        """Writes how many rows of garbage are coming."""
        canvas.text(rows, self.meter.x - 6, self.meter.bottom - 12, theme.DANGER, 24, align="right")

    def draw_every_preview(self, canvas: Canvas) -> None:
        """Draws each piece as the queue shows it, to have it painted ahead."""
        for kind in self.world.rules.pieces.kinds[:MOST_PAINTED_AHEAD]:
            self.well.draw_piece(canvas, self.well.box, kind, self.preview_cell)

    def draw_heading(self, canvas: Canvas) -> None:
        """Two portraits face each other across the middle, each with its name and its rounds behind it."""
        who = self.character
        runs_right = self._is_in_a_crowd or self._x > SIDE_WIDTH
        inward: Align = "left" if runs_right else "right"
        way, y = 1 if runs_right else -1, self.places.hold.y - 54
        middle = self._x + (
            PORTRAIT_INSET - 6 * self._is_in_a_crowd if runs_right else SIDE_WIDTH - PORTRAIT_INSET
        )
        canvas.art(paint_portrait, Box.around(middle, y + 14, 64, 64), who.head, who.color, self.mood())
        font = fonts.PIXEL if fonts.measure(who.name) <= NAME_WIDTH else NARROW
        x = middle + way * 52
        canvas.text(who.name, x, y, who.color, font=font, align=inward, width=NAME_WIDTH)
        self.draw_rounds(canvas, x + way * (min(fonts.measure(who.name, font=font), NAME_WIDTH) + 16), y, way)

    def draw_rounds(self, canvas: Canvas, x: float, y: float, way: int) -> None:
        """A star for each round that the match needs, from a point to the right if `way` is 1."""
        wins, needed = self.world.one(Rounds).wins, self.world.rules.first_to
        inward: Align = "left" if way > 0 else "right"
        if needed > MOST_PIPS:
            canvas.text(f"{wins}/{needed}", x, y, theme.GOLD, align=inward)
        for pip in range(needed if needed <= MOST_PIPS else 0):
            canvas.text("★", x + way * 20 * pip, y, theme.GOLD if pip < wins else theme.DIM, align=inward)

    def _draw_callout(self, canvas: Canvas) -> None:
        callout = self.world.first(Callout)
        if callout is None or self.world.over or self.world.elapsed - callout.tick >= CALLOUT_TICKS:
            return
        box, y = self.places.callout, self.places.callout.y
        for topic, text in callout.lines:
            for line in fonts.wrap(text, box.w):
                color = CALLOUT_COLORS.get(topic, theme.GOLD)
                canvas.text(line, box.cx, y, color, font=NARROW, align="center", outline=theme.PAGE)
                y += 24
