"""Copying a whole game to the clipboard as fumen pages."""

from typing import TYPE_CHECKING

from game.engine.errors import counted
from game.engine.timeline import Timeline
from game.rules import fumen
from game.storage.fumen_pages import PageWalk
from game.ui import theme
from game.ui.chores import Chore
from game.ui.viewer.tool import Tool

if TYPE_CHECKING:
    from game.ui.app import App

SLICE_SECONDS = 0.008


class Export:
    """Plays a timeline again a little in each frame, so that a long game never freezes the window."""

    def __init__(self, app: "App", timeline: Timeline) -> None:
        self._app, self._length = app, max(timeline.length, 1)
        self._walk = PageWalk(timeline)
        self._ticks = Chore(self._walk)

    @property
    def percent(self) -> int:
        """How much of the game has been gone through."""
        return 100 * self._ticks.reached // self._length

    def work(self) -> bool:
        """Does a slice. Returns whether there is more."""
        if not self._ticks.work_for(SLICE_SECONDS):
            return True
        with self._app.reporting():
            pages = self._walk.pages
            self._app.host.copy(fumen.encode(pages))
            self._app.toast(f"Copied this game as a fumen of {counted(len(pages), 'page')}", theme.GOOD)
        return False


class FumenTool(Tool):
    """The export, as a button of the replay viewer."""

    label = "Fumen"
    key = "F"
    _export: Export | None = None

    def activate(self) -> None:
        self._export = Export(self.viewer.app, self.viewer.timeline)

    def update(self, seconds: float) -> bool:
        if self._export is None:
            return False
        self._export = self._export if self._export.work() else None
        self.progress = self._export.percent / 100 if self._export else None
        return True
