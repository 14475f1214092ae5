"""One seat on screen: its well, hold and queue, garbage meter, portrait and figures."""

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
PREVIEW_CELL, PREVIEW_STEP, MOST_PREVIEWS = 16, 52, 5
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
        self._x, self._bottom, self._is_in_a_crowd = x, top + room, in_a_crowd
        rules = world.rules
        cell = max(min(room // rules.height, (WIDEST + wider) // rules.width, 26 + wider // 10), 1)
        left = x + (SIDE_WIDTH + wider + METER + GAP - rules.width * cell) // 2
        super().__init__(world, character, ModernWell(settings, world, left, top, cell, headroom=1))
        box = self.well.box
        self.meter = Box(box.x - METER - GAP, box.y, METER, box.h)
        self._left = Box(self.meter.x - GAP - COLUMN + 2, top - 2, COLUMN - 2, box.h + 4)
        self._right = Box(box.right + GAP + 2, top - 2, COLUMN - 2, box.h + 4)

    def draw_frame(self, canvas: Canvas) -> None:
        """Draws what hardly ever changes."""
        rules = self.world.rules
        self.well.accent = self.character.color
        self.well.draw_frame(canvas)
        canvas.panel(self.meter.inset(0, -2), GLASS, GLASS_EDGE, radius=4, thickness=1)
        previews, has_hold = min(rules.previews, MOST_PREVIEWS), self.world.one(Hold).available
        for title, column, count in (("HOLD", self._left, int(has_hold)), ("NEXT", self._right, previews)):
            if count:
                canvas.panel(column._replace(h=36 + count * PREVIEW_STEP), GLASS, GLASS_EDGE, thickness=1)
                canvas.text(title, column.cx, column.y + 18, theme.LABEL, font=NARROW, align="center")
        figures = self._right._replace(y=self._bottom - 154, h=156)
        canvas.panel(figures, GLASS, GLASS_EDGE, thickness=1)
        self._draw_heading(canvas)

    def draw_panels(self, pen: Skin, panels: list[Panel]) -> None:
        """Draws what changes with each piece."""
        world, canvas = self.world, pen.canvas
        if (hold := world.one(Hold)).kind:
            self._draw_preview(canvas, self._left, 0, hold.kind, 0.35 if hold.used else 1)
        for slot, kind in enumerate(world.one(Queue).upcoming[: min(world.rules.previews, MOST_PREVIEWS)]):
            self._draw_preview(canvas, self._right, slot, kind)
        speed, fire = figures(world)
        shown = (("PPS", f"{speed:.1f}"), ("APM", f"{fire:.0f}"), ("SENT", world.one(Firepower).sent))
        for line, (name, value) in enumerate(shown):
            y = self._bottom - 136 + line * 52
            canvas.text(name, self._right.cx, y, theme.LABEL, font=NARROW, align="center")
            pen.label(value, Box(self._right.x, y + 14, self._right.w, 16))
        left = self._left
        Sidebar(
            pen, Box(left.x, left.y + MOD_PANELS_TOP, left.w, self._bottom - 32 - left.y - MOD_PANELS_TOP)
        ).panels(panels)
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
            canvas.text(rows + on_the_way, meter.x - 6, meter.bottom - 12, theme.DANGER, 24, align="right")
        self.well.draw_contents(canvas)
        draw_banners(pen, self.world, box)
        self.draw_stamp(canvas, 48, with_place=self._is_in_a_crowd)

    def draw_every_preview(self, canvas: Canvas) -> None:
        """Draws each piece as the queue shows it, to have it painted ahead."""
        for kind in self.world.rules.pieces.kinds[:MOST_PAINTED_AHEAD]:
            self._draw_preview(canvas, self._right, 0, kind)

    def _draw_heading(self, canvas: Canvas) -> None:
        """Two portraits face each other across the middle, each with its name and its rounds behind it."""
        who, wins, needed = self.character, self.world.one(Rounds).wins, self.world.rules.first_to
        runs_right = self._is_in_a_crowd or self._x > SIDE_WIDTH
        inward: Align = "left" if runs_right else "right"
        way, y = 1 if runs_right else -1, self._left.y - 54
        middle = self._x + (
            PORTRAIT_INSET - 6 * self._is_in_a_crowd if runs_right else SIDE_WIDTH - PORTRAIT_INSET
        )
        canvas.art(paint_portrait, Box.around(middle, y + 14, 64, 64), who.head, who.color, self.mood())
        font = fonts.PIXEL if fonts.measure(who.name) <= NAME_WIDTH else NARROW
        x = middle + way * 52
        canvas.text(who.name, x, y, who.color, font=font, align=inward, width=NAME_WIDTH)
        x += way * (min(fonts.measure(who.name, font=font), NAME_WIDTH) + 16)
        if needed > MOST_PIPS:
            canvas.text(f"{wins}/{needed}", x, y, theme.GOLD, align=inward)
        for pip in range(needed if needed <= MOST_PIPS else 0):
            canvas.text("★", x + way * 20 * pip, y, theme.GOLD if pip < wins else theme.DIM, align=inward)

    def _draw_preview(self, canvas: Canvas, column: Box, slot: int, kind: str, alpha: float = 1.0) -> None:
        box = Box(column.x + 6, column.y + 32 + slot * PREVIEW_STEP, column.w - 12, PREVIEW_STEP - 4)
        self.well.draw_piece(canvas, box, kind, PREVIEW_CELL, alpha)

    def _draw_callout(self, canvas: Canvas) -> None:
        callout = self.world.first(Callout)
        if callout is None or self.world.over or self.world.elapsed - callout.tick >= CALLOUT_TICKS:
            return
        y = self._left.y + 116
        for topic, text in callout.lines:
            for line in fonts.wrap(text, self._left.w):
                color = CALLOUT_COLORS.get(topic, theme.GOLD)
                canvas.text(line, self._left.cx, y, color, font=NARROW, align="center", outline=theme.PAGE)
                y += 24
