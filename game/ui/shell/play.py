"""The one screen on which every game is played. Nothing subclasses it: a game's part is its view."""

import math
from collections.abc import Callable, Collection, Sequence
from operator import methodcaller

from game.engine import sound_bank
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.session.catching import Catching
from game.session.clocked import COUNT_IN_SECONDS
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.session.moments import save_moment
from game.session.session import Session
from game.storage.runs import STEPPED
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit, close_up
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Shell
from game.ui.kit.view import Watcher
from game.ui.shell.ending import Ending
from game.ui.shell.inspector import Inspector
from game.ui.shell.pauses import draw_hidden, draw_stopped
from game.ui.shell.play_choices import Choices
from game.ui.shell.play_menus import PauseMenu, fault_menu, print_fault
from game.ui.shell.scene import Scene
from game.ui.shell.toasts import draw_reasons, draw_strip

IN_PIXELS = Fit(1, 0, 0)


class PlayScreen(Page):
    """Shows a session through a scene. `beneath` is the page that it was started from, and `held` what is down.

    `then` are the requests that follow this one.
    """

    def __init__(
        self,
        shell: Shell,
        session: Session,
        mods: ModManager,
        beneath: Page,
        held: Collection[tuple[int | None, str]],
        then: Sequence[Request] = (),
    ) -> None:
        super().__init__(shell)
        self.session, self._mods, self._held = session, mods, held
        self._choices = Choices(shell, session, mods, beneath, then)
        self._guarded = Catching(session.fail)
        self.inspector: Inspector | None = None
        self.ending: Ending | None = None
        self._is_on_top = self._has_shown_fault = False
        self._window, self._status = (WIDTH, HEIGHT), ""
        self.scene = self._new_scene()

    @property
    def needs_every_frame(self) -> bool:
        return self.session.running or bool(self.session.count_in)

    def fit(self, window: tuple[int, int]) -> Fit:
        """Its parts have units of their own, so it takes the pointer in pixels."""
        self._window = window
        return IN_PIXELS

    def pause(self) -> None:
        """Stops the clock, and lets go of everything."""
        self.session.pause()
        with self._guarded:
            self.scene.let_go()

    def resume(self) -> None:
        """Starts the clock, or asks again what to do about a failed mod."""
        was_paused = self.session.paused
        self.session.resume()
        self._has_shown_fault = False
        if was_paused and self.session.running and self.session.has_clock:
            self._charge(self.scene)

    def use(self, shortcut: str) -> None:
        """Does what one of the arcade's own shortcuts names, or the choice `resume` or `menu`."""
        session = self.session
        if shortcut == "pause":
            (self.resume if session.paused and not session.count_in else self.pause)()
        elif shortcut == "resume":
            self.resume()
        elif shortcut == "menu":
            self.back()
        elif shortcut == "restart":
            session.restart()
        elif shortcut == "undo" and session.undo():
            own = f"{session.timeline.blueprint.game.name}.undo"
            self.shell.sound(own if sound_bank.recipe(self._mods.registry, own) else "menu.back")
        elif shortcut == "redo" and session.redo():
            self.shell.sound("menu.move")
        self._follow_session()

    def back(self) -> None:
        choices = self._choices.by_id(self.use)
        items = self._choices.in_the_menu(choices)
        with self._guarded:
            for watcher in self.scene.watchers:
                items = watcher.menu(items)
            self.shell.push(PauseMenu(self.scene, self.session, items, choices))

    def update(self, seconds: float) -> bool:
        session, changed = self.session, self._follow_session()
        while session.notices:
            self.shell.toast(session.notices.pop(0), theme.GOLD)
        if session.fault and not self._has_shown_fault:
            self._has_shown_fault = True
            print_fault(session.fault)
            self.shell.push(fault_menu(self.shell, self._mods, session, session.fault))
            return True
        if session.paused:
            if not (self.scene.view.has_clock or self.inspector or session.fault or session.count_in):
                self.back()
            return self._count_in(seconds) or changed
        with self._guarded:
            changed |= self.scene.update(seconds)
            for _ in session.advance(seconds):
                changed |= self._after_tick()
            if session.over:
                changed |= self._follow_session() | bool(self.ending and self.ending.update(seconds))
        shown, self._status = self._status, session.status
        return changed or session.fault is not None or shown != self._status

    def update_beneath(self, seconds: float) -> bool:
        if self.session.is_online:
            self.update(seconds)
        return self.session.is_online

    def on_input(self, event: Input) -> None:
        session, event = self.session, self.session.controls.as_meant(event)
        self.by_pointer &= not event.pressed
        if self._is_kept(lambda each: each.on_input(event)):
            return
        if event.pressed and not event.repeat and session.on_input(event):
            return
        commands = session.controls.commands(event)
        if event.is_key("ESCAPE") or event.is_button("start"):
            self.back()
        elif event.is_key("F2", "F3", "F4") and not session.is_online:
            self._use_tool(event.name)
        elif (self.ending and self.ending.on_input(event, is_game_key=bool(commands))) or event.repeat:
            return
        elif session.paused and (
            event.is_button("a") or (event.is_key("ENTER", "NUM_ENTER") and not commands)
        ):
            self.resume()
        elif commands and not session.over:
            # Under the inspector, presses made while paused wait for the next step.
            for command in commands if not session.paused or self.inspector else ():
                if not (command.pressed and self._is_kept(methodcaller("on_shortcut", command.action))):
                    session.send(command)
        elif event.pressed and (names := session.controls.shortcuts(event)):
            # On a shared keyboard the key for restart lies among one player's own.
            is_stray = names[0] == "restart" and session.controls.is_split and not session.over
            if not (is_stray or self._is_kept(methodcaller("on_shortcut", names[0]))):
                self.use(names[0])

    def on_pointer(self, pointer: Pointer) -> None:
        with self._guarded:
            inner, outer = self.scene.fits(self._window)
            x, y = outer.point(pointer.x, pointer.y)
            local = pointer._replace(x=x, y=y)
            self.by_pointer |= pointer.kind == "press"
            resumes = self.session.paused and pointer.kind == "press"
            if self._work_widgets(local):
                return
            if self.ending and self.ending.is_modal:
                self.ending.on_pointer(pointer)
            elif self.scene.point(pointer, inner, is_live=self.session.running):
                return
            elif resumes and self.scene.board(inner, outer).contains(x, y):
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
        with self._guarded:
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
        session, ending = self.session, self.ending if self._is_on_top else None
        is_behind_card = ending is not None and ending.hides_view
        with self._guarded:
            inner, outer = self.scene.fits(self._window)
            key = self._resume_key() * (self._is_on_top and not session.count_in)
            if session.is_hidden and not self.inspector:
                draw_hidden(canvas, self.scene, inner, outer, key and f"{key} TO RESUME")
            elif not is_behind_card:
                self.scene.draw(canvas, inner, outer)
            board = self.scene.board(inner, outer)
            if session.paused and self.inspector:
                session.expose()
            elif session.paused:
                draw_stopped(canvas, self.scene, session, board, key)
            self._begin_frame(canvas, outer)
            if self._is_on_top and not is_behind_card and (button := self.pen.menu_button()):
                self.click_area(button, self.back)
            if ending:
                ending.draw(canvas, outer, board)
                canvas.use(outer)
            if ending and (onward := ending.onward):
                corner = Box(canvas.window.right - 144, canvas.window.bottom - 52, 132, 40)
                self.chip(corner, self.settings.key_label(onward.key), f"{onward.label} ▶", onward.action)
        canvas.use(close_up(self._window))
        if session.status:
            draw_strip(canvas, session.status)
        elif ending and ending.card and session.outcome and session.world.mode.record:
            draw_reasons(canvas, session.outcome.reasons)
        if self.inspector:
            canvas.use(Fit.of((WIDTH, HEIGHT), self._window, snap=True))
            self.inspector.draw(canvas)

    def _resume_key(self) -> str:
        if self.shell.uses_pad or self.by_pointer:
            return "A" if self.shell.uses_pad else "CLICK"
        return "ENTER" if self.session.is_waiting else self.scene.view.key_for("pause")

    def _count_in(self, seconds: float) -> bool:
        """Lets time pass in a pause. Returns whether its countdown has gone on."""
        session, before = self.session, self.session.count_in
        list(session.advance(seconds))
        if before and session.running:
            self.shell.sound("menu.go")
            self._charge(self.scene)
        elif before == COUNT_IN_SECONDS or math.ceil(before) != math.ceil(session.count_in):
            self.shell.sound("menu.count")
        return bool(before)

    def _charge(self, scene: Scene) -> None:
        self.session.send(*self.session.controls.still_down(self._held, scene.view.charges))

    def _new_scene(self) -> Scene:
        session = self.session
        try:
            scene = Scene(self.shell, session.match, session, is_heard=True)
        except Exception as error:
            session.fail(error)
            scene = Scene(self.shell, session.match, session, is_blank=True)
        self.skin, self.tune = scene.view.skin, scene.tune
        self.inspector = self.inspector and Inspector(session.world)
        self.ending, self._has_shown_fault, self._jumps = None, False, session.jumps
        session.details, self._counted = scene.details, scene.view.world.elapsed
        session.charges = scene.view.charges
        session.has_clock, session.is_timed = (
            scene.view.has_clock,
            scene.view.is_timed and not session.is_online,
        )
        if not scene.view.has_clock:
            session.resume()
        if session.world.elapsed < 0:
            self._charge(scene)
        return scene

    def _follow_session(self) -> bool:
        """Catches up with a restart, an undo or the end, whoever caused it. Returns whether there was one."""
        session, before = self.session, (self.scene, self._jumps, self.ending)
        is_same = self.scene.match is session.match and self.scene.seat == session.seat
        if is_same and self._jumps == session.jumps and not session.over:
            return False
        with self._guarded:
            if not is_same:
                old, self.scene = self.scene, self._new_scene()
                old.close()
            if self._jumps != session.jumps:
                self._jumps, self.ending = session.jumps, None
                self.scene.reset()
            if session.over and self.ending is None and not session.fault:
                self.ending = Ending(self.scene, session, self._choices.by_id(self.use))
                self.ending.begin(by_pointer=self.by_pointer)
        return before != (self.scene, self._jumps, self.ending)

    def _after_tick(self) -> bool:
        elapsed, changed = self.scene.view.world.elapsed, self.scene.on_tick()
        has_moved, self._counted = elapsed != self._counted, elapsed
        if has_moved and elapsed == 0:
            self.shell.sound("menu.go")
        elif has_moved and elapsed < 0 and (elapsed - 1) % TICKS_PER_SECOND == 0:
            self.shell.sound("menu.count")
        self.scene.play_sounds()
        if self.inspector:
            self.inspector.on_tick()
        return changed or self.inspector is not None

    def _is_kept(self, hook: Callable[[Watcher], object]) -> bool:
        """Offers input to the view and its layers. Input on which a mod fails goes no further."""
        with self._guarded:
            return self.scene.offer(hook)
        return True

    def _use_tool(self, key: str) -> None:
        session = self.session
        if key == "F2":
            self.shell.toast(f"Saved this moment as {save_moment(session.timeline)}")
            session.expose()
        elif key == "F3" and self.inspector:
            self.inspector.close()
            self.inspector = None
        elif key == "F3":
            self.inspector = Inspector(session.world)
        elif self.inspector and not (session.over or session.fault):
            self.pause()
            session.marks.add(STEPPED)
            with self._guarded:
                if session.step():
                    self._after_tick()
