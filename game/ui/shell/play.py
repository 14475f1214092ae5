"""The one screen on which every game is played. Nothing subclasses it: a game's part is its view."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.engine.faults import ModFault
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.session.moments import save_moment
from game.session.session import STEPPED, Session
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.geometry import HEIGHT, WIDTH, Fit
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.shell.ending import Ending
from game.ui.shell.inspector import Inspector
from game.ui.shell.play_menus import PauseMenu
from game.ui.shell.scene import Scene

IN_PIXELS = Fit(1, 0, 0)
CHORDS = {("Z", False): "undo", ("Z", True): "redo", ("Y", False): "redo"}
"""What a key means with Ctrl, without and with Shift."""


class PlayScreen(Page):
    """Shows a session through a scene. `beneath` is the page that it was started from, and `held` what is down."""

    def __init__(
        self,
        shell: Shell,
        session: Session,
        mods: ModManager,
        beneath: Page,
        held: Collection[tuple[int | None, str]],
    ) -> None:
        super().__init__(shell)
        self.session, self._mods, self._beneath, self._held = session, mods, beneath, held
        self.inspector: Inspector | None = None
        self.ending: Ending | None = None
        self._is_on_top = self._has_shown_fault = False
        self._window = (WIDTH, HEIGHT)
        self.scene = self._new_scene()

    @property
    def needs_every_frame(self) -> bool:
        return self.session.running

    def fit(self, window: tuple[int, int]) -> Fit:
        """Its parts have units of their own, so it takes the pointer in pixels."""
        self._window = window
        return IN_PIXELS

    def pause(self) -> None:
        """Stops the clock, and lets go of everything."""
        self.session.pause()
        with self._guarded():
            self.scene.offer(lambda each: each.let_go())

    def resume(self) -> None:
        """Starts the clock, or asks again what to do about a failed mod."""
        self.session.resume()
        self._has_shown_fault = False

    def use(self, shortcut: str) -> None:
        """Does what one of the arcade's own shortcuts names."""
        session = self.session
        if shortcut == "pause":
            (self.resume if session.paused else self.pause)()
        elif shortcut == "restart":
            session.restart()
        elif (shortcut == "undo" and session.undo()) or (shortcut == "redo" and session.redo()):
            self.shell.sound("menu.back" if shortcut == "undo" else "menu.move")
        self._follow_session()

    def back(self) -> None:
        session, choices = self.session, self._choices()
        names = ("watch" if session.over else "resume", "back", "restart", "settings", "home")
        items = [choices[name]._replace(key="") for name in names if name in choices]
        with self._guarded():
            for watcher in self.scene.watchers:
                items = watcher.menu(items)
        resumes = session.running or not self.scene.view.has_clock
        self.shell.push(PauseMenu(self.shell, session, items, self.skin, resumes))

    def update(self, seconds: float) -> bool:
        session, changed = self.session, self._follow_session()
        while session.notices:
            self.shell.toast(session.notices.pop(0), theme.GOLD)
        if session.fault and not self._has_shown_fault:
            self._has_shown_fault = True
            self.shell.push(self._fault_menu(session.fault))
            return True
        if session.paused:
            if not (self.scene.view.has_clock or self.inspector or session.fault):
                self.back()
            return changed
        with self._guarded():
            changed |= self.scene.update(seconds)
            for _ in session.advance(seconds):
                changed |= self._after_tick()
            changed |= self._follow_session()
            changed |= bool(self.ending and self.ending.update(seconds))
        return changed or session.fault is not None

    def on_input(self, event: Input) -> None:
        kept = True
        with self._guarded():
            kept = self.scene.offer(lambda each: each.on_input(event))
        if kept:
            return
        session, commands = self.session, self.session.controls.commands(event)
        if event.is_key("ESCAPE") or event.is_button("start"):
            self.back()
        elif event.is_key("F2", "F3", "F4"):
            self._use_tool(event.name)
        elif event.ctrl and event.is_key(event.name) and (chord := self._chord(event)):
            self.use(chord)
        elif (self.ending and self.ending.on_input(event, is_game_key=bool(commands))) or event.repeat:
            return
        elif session.paused and event.is_button("a"):
            self.resume()
        elif commands and not session.over:
            # Under the inspector, presses made while paused wait for the next step.
            for command in commands if not session.paused or self.inspector else ():
                if not (command.pressed and self._is_taken(command.action)):
                    session.send(command)
        elif event.pressed:
            self._press_shortcut(session.controls.shortcuts(event))

    def on_pointer(self, pointer: Pointer) -> None:
        inner, outer = self.scene.fits(self._window)
        x, y = outer.point(pointer.x, pointer.y)
        local = pointer._replace(x=x, y=y)
        with self._guarded():
            if self._work_widgets(local):
                return
            if self.ending and self.ending.is_modal:
                self.ending.on_pointer(local)
                return
            if self.scene.point(pointer, inner, is_live=self.session.running):
                return
        if self.session.paused and pointer.kind == "press" and self.scene.board(inner, outer).contains(x, y):
            self.resume()

    def on_show(self) -> None:
        self._is_on_top = True

    def on_hide(self) -> None:
        self._is_on_top = False
        self.pause()

    def on_interrupt(self) -> None:
        self.pause()

    def on_close(self) -> None:
        self.session.close()
        with self._guarded():
            self.scene.close()

    def on_mods_changed(self) -> None:
        had_failed = self.session.fault is not None
        try:
            self.session.reload(self._mods.registry)
        except BadInput:
            self.pause()
            raise
        if had_failed:
            self.shell.back_to(PlayScreen)
        self._follow_session()

    def draw(self, canvas: Canvas) -> None:
        self._follow_session()
        session, view = self.session, self.scene.view
        inner, outer = self.scene.fits(self._window)
        with self._guarded():
            self.scene.draw(canvas, inner, outer)
            board = self.scene.board(inner, outer)
            if session.paused and view.has_clock and not self.inspector:
                hint = f"{'A' if self.shell.uses_pad else view.key_for('pause')} TO RESUME"
                view.draw_pause(canvas, board, hint * self._is_on_top)
            self._begin_frame(canvas, outer)
            if self._is_on_top and (button := self.pen.menu_button()):
                self.click_area(button, self.back)
            if self.ending and self._is_on_top:
                self.ending.draw(canvas, outer, board)
        if self.inspector:
            canvas.use(Fit.of((WIDTH, HEIGHT), self._window, snap=True))
            self.inspector.draw(canvas)

    def _new_scene(self) -> Scene:
        session = self.session
        try:
            scene = Scene(self.shell, session.match, session)
        except Exception as error:
            session.fail(error)
            scene = Scene(self.shell, session.match, session, is_blank=True)
        self.skin, self.tune = scene.view.skin, session.timeline.blueprint.game.tune
        self.inspector = self.inspector and Inspector(session.world)
        self.ending, self._has_shown_fault, self._jumps = None, False, session.jumps
        session.details = lambda: {
            key: value for each in scene.watchers for key, value in each.details().items()
        }
        if not scene.view.has_clock:
            session.resume()
        if session.world.elapsed < 0:
            held = (
                each for pad, name in self._held for each in session.controls.commands(Input(name, True, pad))
            )
            session.send(*(command for command in held if command.action in scene.view.charges))
        return scene

    def _follow_session(self) -> bool:
        """Catches up with a restart, an undo or the end, whoever caused it. Returns whether there was one."""
        session, before = self.session, (self.scene, self._jumps, self.ending)
        with self._guarded():
            if self.scene.match is not session.match:
                old, self.scene = self.scene, self._new_scene()
                old.close()
            if self._jumps != session.jumps:
                self._jumps, self.ending = session.jumps, None
                self.scene.reset()
            if session.over and self.ending is None and not session.fault:
                self.ending = Ending(self.scene, session, self._choices())
                self.ending.begin()
        return before != (self.scene, self._jumps, self.ending)

    def _after_tick(self) -> bool:
        elapsed, changed = self.session.world.elapsed, self.scene.on_tick()
        if elapsed == 0:
            self.shell.sound("menu.go")
        elif elapsed < 0 and (elapsed - 1) % TICKS_PER_SECOND == 0:
            self.shell.sound("menu.count")
        self.scene.play_sounds()
        if self.inspector:
            self.inspector.on_tick()
        return changed or self.inspector is not None

    def _choices(self) -> dict[str, Item]:
        """All that can be done with any game, for its menu and its card to pick from."""
        shell, session, beneath = self.shell, self.session, self._beneath
        items = [
            Item("resume", "RESUME", self.resume),
            Item("restart", "RESTART", partial(self.use, "restart")),
            *[Item("undo", "UNDO", partial(self.use, "undo"))] * session.world.mode.practice,
            Item("watch", "WATCH REPLAY", lambda: shell.watch(session.timeline), "W"),
            Item("menu", "MENU", self.back, "ESC"),
            Item("settings", "SETTINGS", self._open_settings),
            *[Item("back", f"BACK TO {beneath.name.upper()}", shell.pop)] * bool(beneath.name),
            Item("home", "HOME", shell.back_to),
        ]
        return {item.id: item for item in items}

    def _open_settings(self) -> None:
        from game.ui.shell.settings import SettingsScreen  # Imported on first use, for a quicker launch.

        self.shell.push(SettingsScreen(self.shell, self._mods, self.session.timeline.blueprint.game))

    def _chord(self, event: Input) -> str | None:
        return (
            CHORDS.get((event.name, event.shift))
            if self.session.world.mode.practice or self.session.has_own_undo
            else None
        )

    def _is_taken(self, action: str) -> bool:
        """Whether the press of an action is dealt with here, instead of going to the world."""
        if action == "undo" and self.session.has_own_undo:
            self.use(action)
            return True
        with self._guarded():
            return self.scene.offer(lambda each: each.on_shortcut(action))
        return True

    def _press_shortcut(self, names: list[str]) -> None:
        # On a shared keyboard the key for restart lies among one player's own.
        is_crowded = self.session.controls.is_split and not self.session.over
        for name in names[:1]:
            if not (self._is_taken(name) or (name == "restart" and is_crowded)):
                self.use(name)

    def _use_tool(self, key: str) -> None:
        session = self.session
        if key == "F2":
            self.shell.toast(f"Saved this moment as {save_moment(session.timeline)}")
        elif key == "F3" and self.inspector:
            self.inspector.close()
            self.inspector = None
        elif key == "F3":
            self.inspector = Inspector(session.world)
        elif self.inspector and not (session.over or session.fault):
            self.pause()
            session.marks.add(STEPPED)
            with self._guarded():
                if session.step():
                    self._after_tick()

    def _fault_menu(self, fault: ModFault) -> Dialog:
        """Play can go on without the mod, unless the game or the mode is its own."""
        game, mode = self.session.timeline.blueprint.game, self.session.world.mode
        owners = {game.owner, *(game.modes[name].owner for name in mode.lineage)}
        carry_on = Item("carry on", "GO ON WITHOUT IT", partial(self._mods.drop, fault.mod))
        items = [*[carry_on] * (fault.mod not in owners), self._choices()["home"]]
        return Dialog(self.shell, "A MOD FAILED", items, str(fault), color=theme.DANGER)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A mod's exception pauses the game and is named. Any other is raised."""
        try:
            yield
        except Exception as error:
            self.session.fail(error)
