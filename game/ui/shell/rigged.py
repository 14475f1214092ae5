"""The view of a game under test, for the rig's `click`, `drag` and `picture`."""

from collections.abc import Sequence
from functools import cached_property

from PIL import Image

from game.engine.clock import TICKS_PER_SECOND
from game.engine.registry import Registry
from game.engine.timeline import Timeline
from game.session.inputs import Pointer
from game.session.mods import ModManager
from game.session.options import Options
from game.session.session import Session
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Fit
from game.ui.kit.shell import Shell
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

OWN_UNITS = Fit(1, 0, 0)


class RiggedView:
    """A scene that starts with default settings, which reads no file and writes none. The rig moves the timeline."""

    def __init__(self, registry: Registry, timeline: Timeline, seat: int) -> None:
        self._saves, marks = Saves(), set(timeline.marks)
        self._app = app = App(ModManager(Options(no_mods=True), Settings(), registry), self._saves)
        self._is_finished = False
        self._timeline, self._seen = timeline, max(timeline.now - 1, 0)
        self._session = Session(timeline, registry, app.settings)
        self._session.close()  # Any bots are the rig's to play.
        self._session.people, timeline.marks = [seat], marks
        self._session.paused = self._session.is_waiting = False

    @cached_property
    def _scene(self) -> Scene:
        """Made on first use, so that it starts with any settings that the test has changed."""
        return Scene(self._app, self._timeline.match, self._session)

    def shell(self) -> Shell:
        """The shell, once the views have heard of any end."""
        if self._timeline.match.over:
            self._catch_up()
        return self._app

    def picture(self) -> Image.Image:
        """The view and its layers, at the view's size."""
        self._catch_up()
        return self._scene.picture()

    def drag(self, points: Sequence[tuple[float, float]], secondary: bool) -> None:
        """Presses at the first point and lets go at the last, playing a tick at each."""
        for place, (x, y) in enumerate(points):
            self._catch_up()
            self._scene.draw_watchers(Canvas((1, 1)), OWN_UNITS)  # Widgets are declared by drawing.
            pointers = [Pointer("move", x, y, bool(place), secondary and bool(place))]
            pointers += [Pointer("press", x, y, True, secondary)] * (place == 0)
            pointers += [Pointer("release", x, y, False, secondary)] * (place == len(points) - 1)
            for pointer in pointers:
                self._scene.point(pointer, OWN_UNITS, is_live=self._session.running)
            self._timeline.step(self._session.take_commands())
        self._catch_up()

    def _catch_up(self) -> None:
        """The view hears the tick that has just been played, and takes any longer stretch as a jump."""
        passed, self._seen = self._timeline.now - self._seen, self._timeline.now
        if passed not in (0, 1):
            self._scene.reset()
        if passed > 0:
            self._scene.on_tick()
            self._scene.update(1 / TICKS_PER_SECOND)
        was_finished, self._is_finished = self._is_finished, self._timeline.match.over
        if self._is_finished and not was_finished:
            outcome = self._saves.finish(
                self._timeline, details=self._scene.details(), seat=self._session.seat
            )
            for watcher in self._scene.watchers if outcome else ():
                watcher.on_finished(outcome)
