"""A finished run as a poster: its figure in the sky of the place that it reached, over its board and its counts."""

from game.api import World
from game.ui.games.drop.modern import hud
from game.ui.games.drop.modern.figures import title_of
from game.ui.games.drop.modern.result import BUTTON_HEIGHT, ResultCard
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.scenery.landscape import Landscape
from game.view import NARROW, PIXEL, Box, Canvas, Item, Outcome, Run, Shell, fonts, theme

WIDEST, NARROW_CARD, PAD = 864, 700, 20
LOWEST_SKY, COUNTS_HEIGHT, CHART_HEIGHT, ROW = 208, 168, 190, 26
LEADING = 3
FIREWORKS, FIREWORK_EVERY = 9, 0.3


class Poster(ResultCard):
    """It lays itself out for the window. A new best is met with fireworks."""

    overlay, skin = False, hud.Glass

    def __init__(
        self, shell: Shell, items: list[Item], world: World, outcome: Outcome | None, best: Run | None
    ) -> None:
        super().__init__(shell, items, world, outcome, best)
        self.landscape = Landscape(self.settings, world)
        self._to_fire, self._wait = FIREWORKS * bool(outcome and outcome.is_new_best), 0.0
        self._skies: list[Box] = []

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._to_fire and self._skies and self._wait <= 0:
            self._to_fire, self._wait = self._to_fire - 1, FIREWORK_EVERY
            self.landscape.fire(
                self._skies, [(theme.GOLD, self.landscape.accent, theme.ACCENT)[self._to_fire % 3]]
            )
        return self.landscape.sky.update(seconds) or self._to_fire > 0

    def draw(self, canvas: Canvas) -> None:
        window = canvas.window
        across = min(window.w - 24, WIDEST) // 2 * 2
        is_narrow = across < NARROW_CARD
        rows = [self.items[:3], self.items[3:]] if is_narrow else [self.items]
        buttons = len(rows) * (BUTTON_HEIGHT + 8)
        stack = COUNTS_HEIGHT + 2 * ROW * is_narrow + 2 * PAD
        has_chart = window.h >= LOWEST_SKY + stack + CHART_HEIGHT + buttons + 8
        stack += CHART_HEIGHT * has_chart
        spare = (window.h - LOWEST_SKY - stack - buttons) // 1
        panel = Box(window.cx // 1 - across / 2, window.y // 1 + LOWEST_SKY + spare * 3 // 5, across, stack)
        middle = (window.y + panel.y) // 2 + 14
        self._skies = [Box(x, middle - 40, 80, 60) for x in (panel.x + 30, panel.right - 110)]
        self.landscape.draw(canvas)
        self._draw_headline(canvas, Box.around(panel.cx, middle, across, 0))
        self.pen.box(panel)
        canvas.rect((panel.x + 6, panel.y, panel.w - 12, 3), self.headline()[1])
        inside = panel.inset(PAD)
        beside = inside._replace(h=inside.h - CHART_HEIGHT * (has_chart and is_narrow))
        left = self._draw_board(canvas, beside) + PAD + 4
        counts = Box(left, inside.y, inside.right - left, COUNTS_HEIGHT)
        self._draw_counts(canvas, counts, 2 if is_narrow else 3)
        if has_chart:
            chart = inside if is_narrow else counts
            self.draw_chart(canvas, chart._replace(y=inside.bottom - CHART_HEIGHT + 26, h=CHART_HEIGHT - 22))
        for number, items in enumerate(rows):
            self.draw_buttons(items, panel._replace(y=panel.bottom + 8 + number * (BUTTON_HEIGHT + 8)))

    def _draw_headline(self, canvas: Canvas, line: Box) -> None:
        pen, (figure, color, note, ink), x, y = self.pen, self.headline(), line.cx, line.cy
        title = fonts.shorten(title_of(self.world), line.w - 200, 16, PIXEL)
        left = x - fonts.measure(f"{title}  {self.title}") / 2
        canvas.text(title, left, y - 66, pen.ink, outline=theme.PAGE)
        verdict = pen.good if self.world.won else pen.bad
        canvas.text(self.title, left + fonts.measure(f"{title}  "), y - 66, verdict, outline=theme.PAGE)
        size = next((size for size in (80, 64, 48) if fonts.measure(figure, size) <= line.w - 24), 32)
        canvas.text(figure, x + 5, y + 8, theme.PAGE, size, align="center", alpha=0.8)
        canvas.text(figure, x + 5, y + 2, color, size, align="center")
        pen.text(note, x, y + 66, ink, width=line.w, outline=theme.PAGE)

    def _draw_board(self, canvas: Canvas, room: Box) -> float:
        """The well as it was left. Returns where it ends on the right."""
        rules = self.world.rules
        cell = max(int(min(room.h // rules.height, room.w / 4 // rules.width)), 1)
        well = ModernWell(self.settings, self.world, room.x + 4, room.cy - cell * rules.height // 2, cell)
        well.accent = self.landscape.accent
        well.draw(canvas)
        return well.box.right

    def _draw_counts(self, canvas: Canvas, box: Box, across: int) -> None:
        """The first few large, and the rest as a list, in which a zero is dim."""
        tiles, step = self.tiles(), box.w // LEADING
        for number, (label, value) in enumerate(tiles[:LEADING]):
            x = box.x + number * step
            canvas.text(label, x, box.y + 10, self.landscape.accent, font=NARROW)
            self.pen.text(value, x, box.y + 40, size=24 if across > 2 else 16, align="left", width=step - 12)
        canvas.rect((box.x, box.y + 70, box.w, 1), hud.GLASS_EDGE)
        step = (box.w + 28) // across
        for number, (label, value) in enumerate(tiles[LEADING:]):
            row, col = divmod(number, across)
            x, y = box.x + col * step, box.y + 94 + row * ROW
            canvas.text(label, x, y, theme.LABEL, font=NARROW)
            color, room = (
                theme.DIM if value == "0" else theme.TEXT,
                step - 34 - fonts.measure(label, font=NARROW),
            )
            self.pen.text(value, x + step - 28, y, color, align="right", width=room)
