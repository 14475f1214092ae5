"""The weight of play in a modern well: light, dust and jolts.

Light is see-through and chips are small, so no cell is ever hidden. Each effect keeps to a patch of the window, since
only what changes is drawn again.
"""

from collections.abc import Sequence

from game.api import LockScored, PieceLocked, RowsCleared
from game.components.drop.events import Descended
from game.rules.drop.attack import is_difficult
from game.toolkit.board import Cell
from game.ui.games.drop.board import BoardView
from game.view import Area, Box, Canvas, easing, shapes, theme

SPIN_COLOR, WHITE = "#c58bff", "#ffffff"
BRIGHTEST = 0.5
"""The most opaque that light over a cell may be."""
CHIPS = 16
RING_DOTS = 24
THUD, HEAVE = (4,) * 5, (-4,) * 5
"""How far the well is from its place in each tick of a jolt. Each change draws the whole well again."""


def strike(well: BoardView) -> Sequence[int]:
    """Starts the effects of a piece that has just locked, if one has. Returns the jolt that it gives the well."""
    events = well.world.emitted
    locked = next((event for event in events if isinstance(event, PieceLocked)), None)
    if locked is None or not locked.cells:
        return ()
    lock = next((event for event in events if isinstance(event, LockScored)), LockScored(0, 0))
    cols, rows = zip(*locked.cells, strict=True)
    x = well.box.x + (min(cols) + max(cols) + 1) * well.cell / 2
    y = well.box.y + (min(rows) + max(rows) + 1) * well.cell / 2
    is_big = lock.perfect or is_difficult(lock.lines, lock.spin)
    if lock.spin != "none":
        _ring(well, x, y)
    if not lock.lines:
        _light(well, [well.area(cell) for cell in locked.cells if cell[1] >= -well.headroom], WHITE, 0.14)
    if any(isinstance(event, Descended) and event.cause == "hard" and event.rows for event in events):
        _dust(well, locked.cells)
    for cleared in (event for event in events if isinstance(event, RowsCleared)):
        _shatter(well, cleared, lock, CHIPS * is_big)
    if lock.perfect:
        _sweep(well)
    return THUD if is_big else ()


def draw_every_shape(canvas: Canvas) -> None:
    """Draws the pictures that these effects use, to have them painted ahead."""
    canvas.art(shapes.disc, (0, 0, 8, 8), RING_DOTS, RING_DOTS, 1)
    canvas.art(shapes.fade, (0, 0, 8, 8), 4, 128)


def _light(well: BoardView, areas: Sequence[Area], color: str, seconds: float) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        for area in areas:
            canvas.rect(area, color, BRIGHTEST * (1 - share))

    if not well.settings.reduced_flashing:
        well.effects.add(seconds, draw)


def _dust(well: BoardView, cells: Sequence[Cell]) -> None:
    """Puffs out to each side from under a piece."""
    floor, size = max(row for _, row in cells), max(well.cell // 7, 2)
    cols = [col for col, row in cells if row == floor]
    left, right = Box(*well.area((min(cols), floor))), Box(*well.area((max(cols), floor)))
    puffs = [
        (x, way * far, high)
        for x, way in ((left.x, -1), (right.right, 1))
        for far, high in ((0.9, 0.2), (0.6, 0.55), (0.25, 0.8))
    ]

    def draw(canvas: Canvas, share: float) -> None:
        gone = easing.ease_out(share) * well.cell
        for x, far, high in puffs:
            canvas.rect(
                Box.around(x + far * gone, left.bottom - 2 - high * gone, size, size), WHITE, 1 - share
            )

    if not well.settings.reduced_motion:
        well.effects.add(0.2, draw)


def _ring(well: BoardView, x: float, y: float) -> None:
    def draw(canvas: Canvas, share: float) -> None:
        side = well.cell * (2 + 3 * easing.ease_out(share))
        area, alpha = Box.around(x, y, side, side), 1 - share
        canvas.art(shapes.disc, area, RING_DOTS, RING_DOTS, 1, tint=SPIN_COLOR, alpha=alpha)

    if not well.settings.reduced_motion:
        well.effects.add(0.35, draw)


def _shatter(well: BoardView, cleared: RowsCleared, lock: LockScored, chips: int) -> None:
    """Each row closes to a bright line, and a big clear throws chips of its own colours."""
    color = theme.GOLD if lock.back_to_back or lock.perfect else WHITE if lock.spin == "none" else SPIN_COLOR
    bands = [Box(*well.rows_area(row)) for row in cleared.rows if row >= 0]

    def draw(canvas: Canvas, share: float) -> None:
        for band in bands:
            canvas.rect(band.inset(0, band.h * share**2 / 2), color, BRIGHTEST * (1 - share / 2))
            canvas.rect(Box.around(band.cx, band.cy, band.w + 24 * share, 2), color, 1 - share**2)

    if not well.settings.reduced_flashing:
        well.effects.add(0.2, draw)
    cells = cleared.cells
    for cell in (cells[at * len(cells) // chips] for at in range(chips if cells else 0)):
        box = Box(*well.area((cell.col, cell.row)))
        well.effects.burst(box.cx, box.cy, theme.mix(well.color(cell.kind), WHITE, 0.3), 1, well.cell / 5)


def _sweep(well: BoardView) -> None:
    """A band of gold that rises through the emptied well."""
    box, tall = well.box, min(4 * well.cell, well.box.h)

    def draw(canvas: Canvas, share: float) -> None:
        area = (box.x, box.y + (box.h - tall) * (1 - easing.ease_out(share)), box.w, tall)
        canvas.art(shapes.fade, area, 4, 128, tint=theme.GOLD, alpha=BRIGHTEST * (1 - share**2))

    if not (well.settings.reduced_motion or well.settings.reduced_flashing):
        well.effects.add(0.6, draw)
