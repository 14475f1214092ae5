"""What the play screen shows while the clock stands still."""

import math

from game.engine.clock import TICKS_PER_SECOND
from game.session.session import Session
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit
from game.ui.shell.scene import Scene

BAND_HEIGHT = 32


def draw_hidden(canvas: Canvas, scene: Scene, inner: Fit, outer: Fit, hint: str) -> None:
    """The view's backdrop and its cover. Nothing else of it or of its layers is drawn, so nothing can show through."""
    unseen = Canvas(canvas.size)
    scene.draw(unseen, inner, outer)
    if backdrop := unseen.finish().backdrop:
        painter, (_, _, *args) = backdrop
        canvas.backdrop(painter, *args)
    scene.view._begin_frame(canvas, outer)
    scene.view.draw_cover(canvas, scene.board(inner, outer), hint)


def draw_stopped(canvas: Canvas, scene: Scene, session: Session, board: Box, key: str) -> None:
    """What lies over a paused game whose view, or cover, has been drawn. `key` resumes it, unless a menu is up."""
    view = scene.view
    if session.count_in:
        view.draw_countdown(canvas, board, math.ceil(session.count_in * TICKS_PER_SECOND))
    elif session.is_waiting and key:
        text = f"{key} TO PLAY ON"
        middle = min(board.bottom + 2 * BAND_HEIGHT, canvas.window.bottom - 2) - BAND_HEIGHT / 2
        band = Box.around(board.cx, middle, fonts.measure(text) + 40, BAND_HEIGHT)
        canvas.panel(band, theme.mix(theme.PANEL, theme.GOLD, 0.12), theme.GOLD, thickness=3)
        canvas.text(text, band.cx, band.cy, theme.GOLD, align="center")
    elif view.has_clock and not (session.is_waiting or session.is_hidden):
        view.draw_pause(canvas, board, key and f"{key} TO RESUME")
