"""Bots at play, for the home screen to show when nobody is about."""

from itertools import cycle

from game.engine.clock import TICKS_PER_SECOND
from game.engine.parts import Part
from game.ui.kit.canvas import Canvas
from game.ui.kit.shell import Shell
from game.ui.shell.scene import Scene

REST_SECONDS = 3.0


class Demo:
    """Shows each registered demo by turns, in silence. Nothing is stored, and no mod has a hand in one of ours."""

    def __init__(self, shell: Shell, shows: list[Part]) -> None:
        self._shell, self._shows = shell, cycle(shows)
        self._begin()

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether to draw again."""
        session, changed = self.session, self.scene.update(seconds)
        self._rested += seconds * (not session.running)
        if self._rested > REST_SECONDS or session.world.elapsed > self._last_tick:
            session.close()
            self._begin()
            return True
        for _ in session.advance(seconds):
            changed |= self.scene.on_tick()
        return changed

    def draw(self, canvas: Canvas) -> None:
        """Fills the window."""
        self.scene.draw(canvas, *self.scene.fits(canvas.size))

    def _begin(self) -> None:
        show = next(self._shows)
        request, seconds = show.target
        self.session = self._shell.try_out({"countdown": 0, **request}, mods=bool(show.owner))
        self.scene = Scene(self._shell, self.session.match)
        self._rested, self._last_tick = 0.0, seconds * TICKS_PER_SECOND
