"""Versus in a tall window: two equal wells side by side, or one large well under a band of small rivals."""

from game.ui.games.drop.touch import BUTTON
from game.ui.games.drop.versus.art import paint_portrait
from game.ui.games.drop.versus.side import SIDE_WIDTH, Places, Side
from game.ui.games.drop.view import TALL_WIDTH
from game.view import HEIGHT, WIDTH, Align, Box, Canvas, Fit, fonts, theme

TALL = Box.around(WIDTH / 2, HEIGHT / 2, TALL_WIDTH, 1000)
WIDER = TALL_WIDTH - SIDE_WIDTH - 12
LEAST_UPRIGHT = 1.3
CROWD_BAND, RIVAL_BAND, HEADING = 176, 242, 78
HALF_WIDTH, CLOCK_HEIGHT, ABOVE_A_HALF, UNDER_A_HALF = 292, 56, 184, 68


class Half(Side):
    """One of two equal seats. Its portrait, hold and queue stand over the well, and its figures under it."""

    width, preview_cell = HALF_WIDTH, 12

    def lay_out(self, bottom: float, previews: int) -> Places:
        well, is_left = self.well.box, self._x < TALL.cx
        row = Box(self._x + 4, well.y - ABOVE_A_HALF, HALF_WIDTH - 8, 76)
        hold = row._replace(x=row.x if is_left else row.right - 72, w=72)
        queue = row._replace(y=row.bottom + 6, h=68)
        pitch = (queue.w - 8) // max(previews, 1)
        slots = [Box(queue.x + 4 + at * pitch, queue.y + 28, pitch, 36) for at in range(previews)]
        panel = row._replace(y=well.bottom + 10, h=UNDER_A_HALF - 10)
        cells = [Box(panel.x + at * panel.w // 3, panel.y + 5, panel.w // 3, 50) for at in range(3)]
        return Places(hold, queue, slots, panel, cells, well._replace(y=well.y + 3 * self.well.cell))

    def draw_heading(self, canvas: Canvas) -> None:
        who, hold, way = self.character, self.places.hold, -1 if self._x < TALL.cx else 1
        face = Box.around(TALL.cx + way * 38, hold.cy, 64, 64)
        canvas.art(paint_portrait, face, who.head, who.color, self.mood())
        x, room = face.cx + way * 40, 132
        font = fonts.PIXEL if fonts.measure(who.name) <= room else fonts.NARROW
        inward: Align = "left" if way > 0 else "right"
        canvas.text(who.name, x, face.cy - 12, who.color, font=font, align=inward, width=room)
        self.draw_rounds(canvas, x, face.cy + 14, way)

    def draw_waiting(self, canvas: Canvas, rows: int) -> None:
        canvas.text(rows, self.meter.x, self.meter.y - 16, theme.DANGER, 24, outline=theme.PAGE)


def place(window: tuple[int, int]) -> Fit | None:
    """Where the view lies in a window, if that is a tall one."""
    if window[1] < LEAST_UPRIGHT * window[0]:
        return None
    scale = Fit.of((TALL.w, TALL.h), window, snap=True).scale
    return Fit(scale, int(window[0] - WIDTH * scale) // 2, int(window[1] - HEIGHT * scale) // 2)


def arrange_halves(window: Box, rows: int, *, has_strip: bool) -> tuple[Box | None, Box, float, int]:
    """As `arrange`, for two equal wells of so many rows. The band is the clock's."""
    free = int(window.h) - CLOCK_HEIGHT - ABOVE_A_HALF - UNDER_A_HALF - _foot(has_strip)
    height = min(free, 26 * rows)
    clock = Box(TALL.x, window.y // 1 + (free - height) // 2, TALL.w, CLOCK_HEIGHT)
    return _strip(window, has_strip), clock, clock.bottom + ABOVE_A_HALF, height


def arrange(window: Box, *, has_strip: bool, is_crowd: bool) -> tuple[Box | None, Box, float, int]:
    """The touch strip, the rivals' band, and the top and the height of the room for the large well."""
    y = window.y // 1 + 8
    # One rival stands beside the heading, and a crowd above it.
    band = (
        Box(TALL.x + 6, y, TALL.w - 64, CROWD_BAND) if is_crowd else Box(TALL.right - 220, y, 150, RIVAL_BAND)
    )
    top = band.bottom + (HEADING if is_crowd else 8)
    return _strip(window, has_strip), band, top, int(window.bottom - top) - _foot(has_strip)


def _strip(window: Box, is_wanted: bool) -> Box | None:
    return Box(TALL.x + 14, window.bottom - BUTTON - 5, TALL.w - 28, BUTTON) if is_wanted else None


def _foot(has_strip: bool) -> int:
    return BUTTON + 14 if has_strip else 40
