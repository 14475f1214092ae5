"""The progress of a GIF export in the window."""

from game.engine.folders import user_folder
from game.engine.timeline import Timeline
from game.session.chores import Chore
from game.storage.files import fresh_path, write_output
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit, close_up
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell.viewer.gif import Film

WORK_SECONDS_PER_FRAME = 0.05


class ExportScreen(Page):
    """Films a stretch a little at a time, then puts the timeline back where it was."""

    def __init__(self, shell: Shell, timeline: Timeline, name: str, start: int, end: int) -> None:
        super().__init__(shell)
        self._timeline, self._was_at, self._name = timeline, timeline.now, name
        self._film = Film(shell, timeline, start, end)
        self._frames = Chore(self._film.shoot())

    def update(self, seconds: float) -> bool:
        is_over = True
        try:
            is_over = self._frames.work_for(WORK_SECONDS_PER_FRAME)
        finally:  # If a mod's view fails, there is nothing left to wait for.
            if is_over:
                self.shell.pop()
        if not is_over:
            return True
        path = fresh_path(user_folder() / "exports", self._name, ".gif")
        write_output(path, self._film.writer.finish())
        self.shell.toast(f"Saved {path}", theme.GOOD)
        return True

    def on_close(self) -> None:
        self._timeline.seek(self._was_at)

    def fit(self, window: tuple[int, int]) -> Fit:
        return close_up(window)

    def draw(self, canvas: Canvas) -> None:
        box = Box.around(WIDTH / 2, HEIGHT / 2, 560, 240)
        canvas.backdrop(art.paint_sky)
        canvas.panel(box, theme.BOARD, radius=12)
        canvas.text("MAKING A GIF", box.cx, box.y + 44, size=24, align="center")
        done, total, speed = self._frames.reached, self._film.frame_count, self._film.speed
        self.pen.meter(Box(box.x + 48, box.y + 84, box.w - 96, 24), done / total)
        note = f"Frame {done} of {total}" + ("" if speed == 1 else f", at ×{speed}")
        canvas.text(note, box.cx, box.y + 132, theme.LABEL, font=NARROW, align="center")
        self.button("cancel", Box.around(box.cx, box.bottom - 48, 220, 48), "CANCEL", self.back)
