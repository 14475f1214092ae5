"""Copying a whole game to the clipboard as fumen pages."""

from game.api import Timeline
from game.components.drop.well import Well
from game.rules import fumen
from game.rules.fumen.page import WIDTH as FUMEN_WIDTH
from game.solvers.drop.fumen_pages import PageWalk
from game.view import Box, Canvas, Chore, Page, Shell, Tool, counted, theme

SLICE_SECONDS = 0.012


class Copying(Page):
    """Plays a timeline again a little in each frame, so that a long game never freezes the window."""

    overlay = reflows = True

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        super().__init__(shell)
        self._walk, self._length = PageWalk(timeline), max(timeline.length, 1)
        self._ticks = Chore(self._walk)

    def update(self, seconds: float) -> bool:
        if self._ticks.work_for(SLICE_SECONDS):
            self.shell.pop()
            self.shell.copy(fumen.encode(self._walk.pages))
            self.shell.toast(
                f"Copied this game as a fumen of {counted(len(self._walk.pages), 'page')}", theme.GOOD
            )
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._ticks.reached:  # A short game is done before this is seen.
            box = Box.around(self.pen.size[0] // 2, self.pen.size[1] // 2, 480, 136)
            self.pen.card(box, "COPYING")
            self.pen.meter(Box(box.x + 48, box.y + 80, box.w - 96, 24), self._ticks.reached / self._length)


class FumenTool(Tool):
    """The export, as a button of the replay viewer."""

    label = "Fumen"
    key = "F"

    def suits(self) -> bool:
        return self.world.one(Well).board.cols == FUMEN_WIDTH

    def activate(self) -> None:
        self.shell.push(Copying(self.shell, self.playback.timeline))
