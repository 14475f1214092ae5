"""One go at a lesson, by its script or by the player. Nothing of it is stored."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.components.lessons import Verdict
from game.engine.clock import TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.course import Course
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.session.inputs import Input
from game.session.mods import ModManager
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit, fit_of_room, room_in
from game.ui.kit.shell import Shell
from game.ui.shell.scene import Scene

MARGIN, PANEL_WIDTH, PANEL_HEIGHT = 16, 296, 320
LONGEST_TAP_TICKS = 4
REWIND_TICKS = 2 * TICKS_PER_SECOND
FIRST_LOOK, BETWEEN_PRESSES, LAST_LOOK = 0.9, 0.22, 2.2
"""Seconds for which a showing stands still."""


def keeps_mods(manager: ModManager, course: Course | None, scenario: Mapping[str, Any]) -> bool:
    """Whether a lesson is played with the mods. A built-in one is not, if any of them would change its rules."""
    if course is None or not course.id or ":" in course.id:
        return True
    with suppress(BadInput):
        return not manager.registry.blueprint(dict(scenario)).mods
    return False


class Stage:
    """A game and its scene, beside the room for a lesson's words."""

    def __init__(
        self, shell: Shell, request: Mapping[str, Any], mods: bool, *, is_heard: bool = True
    ) -> None:
        self.shell, self.session = shell, shell.try_out({"countdown": 0, **request}, mods=mods)
        self.scene = Scene(shell, self.session.match, self.session, is_heard=is_heard)
        self.is_heard = is_heard

    def key_for(self, name: str) -> str | None:
        """The player's key or button for an action or a shortcut. One that has none is spelled out."""
        with suppress(BadInput):
            key = self.session.controls.key_for(name, pad=self.shell.uses_pad)
            return self.label_of(name).upper() if key == "-" else key
        return None

    def label_of(self, name: str) -> str:
        """What an action is called."""
        action = self.session.timeline.blueprint.actions.get(name)
        return action.label if action else name

    def layout(self, window: tuple[int, int]) -> tuple[Box, Fit, Fit]:
        """The room for words, in a page's units, and the scene's fits. A view that leaves no room makes some."""
        page, size, view = fit_of_room(window), room_in(window), self.scene.view
        whole, area = Box(0, 0, *size).inset(MARGIN), view.lesson_area
        if whole.h > whole.w:
            panel = whole._replace(y=whole.bottom - PANEL_HEIGHT, h=PANEL_HEIGHT)
            above = window[0], max(page.pixels(panel)[1], 1)
            if not area:
                return panel, *self.scene.fits(above)
            left, right = (area.right, view.size[0]) if area.cx < view.size[0] / 2 else (0, area.x)
            shown = view.lesson_stage or Box(left, 0, right - left, view.size[1])
            scale, x, y = Fit.of((shown.w, shown.h), above, snap=False)
            fit = Fit(scale, x - round(shown.x * scale), y - round(shown.y * scale))
            return panel, fit, fit
        if area:
            inner, outer = self.scene.fits(window)
            return page.box(inner.pixels(area)), inner, outer
        panel = whole._replace(w=PANEL_WIDTH)
        left = page.pixels((panel.right, 0, 0, 0))[0]
        inner, outer = self.scene.fits((max(window[0] - left, 1), window[1]))
        return panel, inner._replace(left=inner.left + left), outer._replace(left=outer.left + left)

    def in_sight(self, canvas: Canvas, fit: Fit, panel: Box) -> Box:
        """Where the scene shows. With the words beneath it, the side that it left for them does not."""
        window, area = canvas.window.inset(-1), self.scene.view.lesson_area
        if not area or panel.h > panel.w:
            return window
        side = canvas.fit.box(fit.pixels(area))
        left, right = (side.right, window.right) if side.cx < window.cx else (window.x, side.x)
        return window._replace(x=left, w=right - left)

    def draw_board(self, canvas: Canvas, room: Box) -> None:
        """Draws the board alone, as large as fits in steps of a quarter. The view may set the backdrop."""
        page, board = canvas.fit, self.scene.view.lesson_picture or self.scene.view.board
        scale = min(room.w / board.w, room.h / board.h, 1)
        scale = int(scale * 4) / 4 or scale
        frame = Box.around(room.cx // 1, room.cy // 1, board.w * scale, board.h * scale)
        canvas.panel(frame.inset(-3), radius=4)
        (left, top, _, _), scale = page.pixels(frame), scale * page.scale
        with canvas.clip(frame):
            self.scene.draw_watchers(
                canvas, Fit(scale, round(left - board.x * scale), round(top - board.y * scale))
            )
        canvas.use(page)

    def close(self) -> None:
        """It will not be shown again."""
        self.session.close()
        self.scene.close()

    def _after_tick(self) -> bool:
        changed = self.scene.on_tick()
        if self.is_heard:
            self.scene.play_sounds()
        return changed


class Press(NamedTuple):
    """A key that a script presses, and whether it then keeps it down."""

    tick: int
    action: str
    is_held: bool


def _presses_of(recorded: Timeline) -> list[Press]:
    presses, released = [], dict[str, int]()
    for tick, batch in sorted(recorded.batches.items(), reverse=True):
        for command in reversed(batch):
            if not command.pressed:
                released[command.action] = tick
            else:
                held_for = released.get(command.action, recorded.length) - tick
                presses.append(Press(tick, command.action, held_for > LONGEST_TAP_TICKS and not command.args))
    return presses[::-1]


class Showing(Stage):
    """Plays a script, and stands still before each press so that the eye can follow. That changes no tick."""

    def __init__(self, shell: Shell, scenario: Mapping[str, Any], manager: ModManager, mods: bool) -> None:
        blueprint = (manager.registry if mods else manager.base).blueprint(dict(scenario))
        recorded = Timeline.played(blueprint)
        # A script of one empty wait keeps the handling that the real one was written for.
        super().__init__(shell, {**scenario, "seed": blueprint.scenario.seed, "script": "wait:0"}, mods)
        self._batches, self._length = recorded.batches, recorded.length
        self.presses = _presses_of(recorded)
        self._owed = -FIRST_LOOK

    @property
    def pressed(self) -> int:
        """How many of the presses have been made."""
        return sum(tick < self.session.timeline.now for tick, _, _ in self.presses)

    @property
    def is_done(self) -> bool:
        """Whether its end has been on show for long enough."""
        return self._owed > LAST_LOOK

    def update(self, seconds: float, speed: float) -> bool:
        """Lets time pass. Returns whether to draw again."""
        session, seconds = self.session, min(seconds, 0.1)
        changed = self.scene.update(seconds * speed)
        self._owed += seconds * (speed if self._has_more else 1)
        while self._has_more and self._owed >= 0 and not session.fault:
            batch = self._batches.get(session.timeline.now, ())
            session.take_commands()
            session.send(*batch)
            changed |= session.step() and (self._after_tick() or bool(batch))
            coming = self._batches.get(session.timeline.now, ())
            self._owed -= BETWEEN_PRESSES if any(each.pressed for each in coming) else 1 / TICKS_PER_SECOND
        return changed

    @property
    def _has_more(self) -> bool:
        return self.session.timeline.now < self._length and not self.session.over


class Trying(Stage):
    """The player's go. In a game with a clock, time stands still until the first press."""

    def __init__(self, shell: Shell, request: Mapping[str, Any], mods: bool) -> None:
        super().__init__(shell, request, mods)
        self.is_waiting = self.scene.view.has_clock

    def press(self, event: Input) -> bool:
        """Plays a key or a button. Returns whether it is one of the game's."""
        commands = self.session.controls.commands(event)
        for command in () if event.repeat or self.session.over else commands:
            self.is_waiting &= not command.pressed
            if not (command.pressed and self.offer_shortcut(command.action)):
                self.session.send(command)
        return bool(commands)

    def offer_shortcut(self, name: str) -> bool:
        """Whether the view or a layer has answered a shortcut."""
        return self.scene.offer(lambda each: each.on_shortcut(name))

    def let_go(self) -> None:
        """Releases every key, since none will be seen to come up."""
        self.scene.let_go()
        self.session.take_commands()
        self.session.send(*(Command(action, False) for action in sorted(self.session.world.held)))
        self.is_waiting = self.scene.view.has_clock

    def take_back_mistake(self) -> bool:
        """As `take_back`, but a loss that is put down to an earlier move goes back to before that one."""
        session = self.session
        blamed, now = self._reason * session.over, session.timeline.now
        was_any = self.take_back()
        while blamed and self._reason == blamed and session.timeline.now < now:
            now = session.timeline.now
            self.take_back()
        return was_any

    @property
    def _reason(self) -> str:
        return (self.session.world.first(Verdict) or Verdict()).reason

    def take_back(self) -> bool:
        """Undoes a move, or two seconds where the mode knows no moves. Returns whether there was any."""
        session, timeline = self.session, self.session.timeline
        if "undo" in session.world.actions and session.running:
            session.undo()
            return True
        if not session.undo():
            if not timeline.batches or (session.world.mode.practice and not session.over):
                return False
            timeline.rewind(REWIND_TICKS)
            session.resume()
        self.scene.reset()
        self.let_go()
        return True

    def update(self, seconds: float, speed: float) -> bool:
        """Lets time pass. Returns whether to draw again."""
        seconds *= speed if self.scene.view.has_clock else 1
        changed = self.scene.update(seconds)
        for _ in () if self.is_waiting else self.session.advance(seconds):
            changed |= self._after_tick()
        return changed
