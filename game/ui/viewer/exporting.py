"""The progress of a GIF export in the window."""

from typing import TYPE_CHECKING

from game.engine.folders import user_folder
from game.engine.timeline import Timeline
from game.storage.files import fresh_path, write_output
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chores import Chore
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.menus import art
from game.ui.menus.page import draw_meter
from game.ui.screen import HEIGHT, WIDTH, Screen
from game.ui.viewer.gif import Film
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App

WORK_SECONDS_PER_FRAME = 0.05


class ExportScreen(Screen):
    """Films a stretch a little at a time, then puts the timeline back where it was."""

    def __init__(self, app: "App", timeline: Timeline, name: str, start: int, end: int) -> None:
        super().__init__(app)
        self._timeline, self._was_at, self._name = timeline, timeline.now, name
        self._film = Film(app, timeline, start, end)
        self._frames = Chore(self._film.shoot())

    def update(self, seconds: float) -> bool:
        if not self._frames.work_for(WORK_SECONDS_PER_FRAME):
            return True
        self.app.pop()
        path = fresh_path(user_folder() / "exports", self._name, ".gif")
        write_output(path, self._film.writer.finish())
        self.app.toast(f"Saved {path}", theme.GOOD)
        return True

    def on_close(self) -> None:
        self._timeline.seek(self._was_at)

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(WIDTH / 2, HEIGHT / 2, 560, 240)
        canvas.backdrop(art.paint_sky)
        canvas.panel(box, theme.BOARD, radius=12)
        canvas.text("MAKING A GIF", box.cx, box.y + 44, size=24, align="center")
        done, total, speed = self._frames.reached, self._film.frame_count, self._film.speed
        draw_meter(canvas, Box(box.x + 48, box.y + 84, box.w - 96, 24), done / total)
        note = f"Frame {done} of {total}" + ("" if speed == 1 else f", at ×{speed}")
        canvas.text(note, box.cx, box.y + 132, theme.LABEL, font=NARROW, align="center")
        button(self, canvas, Box.around(box.cx, box.bottom - 48, 220, 48), "CANCEL", self.back)
