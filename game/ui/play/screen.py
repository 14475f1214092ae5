"""The screen on which any game is played."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from game.engine import replay
from game.engine.clock import MAX_TICKS, TICKS_PER_SECOND
from game.engine.commands import Command
from game.engine.errors import BadInput
from game.engine.events import Cue
from game.engine.faults import ModFault, blame
from game.engine.scenario import to_data
from game.engine.script import MOST_PER_TICK
from game.engine.timeline import Timeline
from game.storage.runs import Outcome
from game.ui import sound_bank, theme
from game.ui.canvas import Canvas
from game.ui.front import front_of
from game.ui.geometry import Fit
from game.ui.inputs import Input, Pointer
from game.ui.play import controls, overlays
from game.ui.play.faults import fault_menu
from game.ui.play.inspector import Inspector
from game.ui.play.moments import save_moment
from game.ui.play.pacer import Pacer
from game.ui.screen import HEIGHT, WIDTH, Screen
from game.ui.viewer.returning import way_back
from game.ui.widgets import Item, Menu

if TYPE_CHECKING:
    from game.ui.app import App

# A button that was being pressed in play must not dismiss the result unread.
RESULT_GUARD_SECONDS = 0.6
SHORTEST_KEPT_RUN = 10 * TICKS_PER_SECOND


class PlayScreen(Screen):
    """Feeds a timeline with a person's commands, and shows it through its game's view.

    A game that needs more subclasses it. `pilots` are asked for commands before every tick, as a bot is.
    """

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app)
        self.custom = False
        self.request = {
            k: v for k, v in to_data(timeline.blueprint.scenario).items() if k not in ("seed", "script")
        }
        """What a restart starts from."""
        self.pilots: list[Callable[[], Iterable[Command]]] = []
        self.outcome: Outcome | None = None
        self.inspector: Inspector | None = None
        self.fault: ModFault | None = None
        self.paused = timeline.now > 0
        self._pending: list[Command] = []
        self._pacer = Pacer()
        self.seconds_over = 0.0
        self.is_stored = timeline.match.over
        self.adopt(timeline)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.timeline.match.over or self.timeline.now >= MAX_TICKS

    @property
    def needs_every_frame(self) -> bool:
        return not (self.paused or self.over)

    def send(self, *commands: Command) -> None:
        """Queues commands for the next tick."""
        self._pending += commands

    def commands_for(self, event: Input) -> list[Command]:
        """What a key or button means to the game."""
        blueprint = self.timeline.blueprint
        names = controls.actions_for(
            self.app.settings, blueprint.game.name, blueprint.actions.values(), event
        )
        return [Command(name, event.pressed) for name in names]

    def pause(self) -> None:
        """Stops the clock, and lets go of everything."""
        self.paused = not self.over
        self.view.let_go()

    def unpause(self) -> None:
        """Starts the clock, or asks again what to do about a failed mod."""
        if self.fault:
            self.app.push(fault_menu(self.app, self.timeline.blueprint, self.fault))
        else:
            self.paused = False
            self._release_held()

    def restart(self) -> None:
        """Starts the same mode afresh."""
        if self.timeline.now >= SHORTEST_KEPT_RUN and not (self.is_stored or self.fault):
            self.app.saves.finish(self.timeline, custom=self.custom)
        self.is_stored = True
        self.app.play(self.request, custom=self.custom, replacing=self)

    def undo(self) -> None:
        """Takes back the last move, in a mode that allows it."""
        if self.timeline.blueprint.mode.practice and self.timeline.undo_turn():
            self.app.sound("menu.back")
            self.carry_on()

    def carry_on(self) -> None:
        """Plays on from wherever the timeline has been rewound to, even if the game had ended."""
        self.outcome, self.is_stored, self.seconds_over, self.paused = None, False, 0, False
        self.view.reset()
        self._pending.clear()
        self._release_held()

    def menu_items(self) -> list[Item]:
        """The choices that Esc offers."""
        resume: list[Item] = [("WATCH REPLAY", self.watch) if self.over else ("RESUME", self.unpause)]
        return [
            *resume,
            *way_back(self),
            ("RESTART", self.restart),
            ("SETTINGS", self.app.open_settings),
            ("HOME", self.app.go_home),
        ]

    def watch(self) -> None:
        """Opens the game so far in the replay viewer."""
        from game.ui.viewer.screen import ViewerScreen  # Imported on first use, for a quicker launch.

        self.app.push(ViewerScreen(self.app, replay.record(self.timeline)))

    def details(self) -> dict[str, Any]:
        """What to store with the run beyond its result."""
        return {}

    def cues(self) -> Iterable[Cue]:
        """The sounds to play for the tick that has just passed."""
        return (
            event for world in self.timeline.match.worlds for event in world.emitted if isinstance(event, Cue)
        )

    def on_finished(self) -> None:
        """The game has just ended, and `outcome` is set."""

    def step(self) -> bool:
        """Plays one tick. Returns whether to draw again."""
        # Half of what a replay allows in a tick is left for the pilots; any surplus waits for the next.
        commands, self._pending = self._pending[: MOST_PER_TICK // 2], self._pending[MOST_PER_TICK // 2 :]
        for pilot in self.pilots:
            commands += pilot()
        world = self.timeline.world
        if world.elapsed < 0 and world.elapsed % TICKS_PER_SECOND == 0:
            self.app.sound("menu.count")
        try:
            self.timeline.step(commands)
            changed = self.view.on_tick()
        except Exception as error:
            self._fail(error)
            return True
        if world.elapsed == 0:
            self.app.sound("menu.go")
        for cue in dict.fromkeys(self.cues()):
            self.app.sound(cue.sound, cue.pitch)
        if self.inspector:
            self.inspector.on_tick()
        if self.over:
            self._finish()
        # A mod may change what is shown without any event.
        return (
            changed or self.over or world.elapsed <= 0 or bool(self.inspector or self.timeline.blueprint.mods)
        )

    def update(self, seconds: float) -> bool:
        if self.paused:
            return False
        changed = self.view.update(seconds)
        if self.over:
            self.seconds_over += seconds
            return changed
        for _ in range(self._pacer.ticks(seconds, urgent=bool(self._pending))):
            if self.needs_every_frame:
                changed |= self.step()
        return changed

    def on_input(self, event: Input) -> None:
        if event.repeat:
            return
        commands = self.commands_for(event)
        if event.is_key("ESCAPE") or event.is_button("start"):
            self.back()
        elif event.is_key("F2", "F3", "F4"):
            self._use_tool(event.name)
        elif self.over and event.nav == "accept" and event.name != "SPACE":
            if event.pad is None or self.seconds_over > RESULT_GUARD_SECONDS:
                self.restart()
        elif self.paused and event.is_button("a"):
            self.unpause()
        elif commands:
            # Under the inspector, presses made while paused wait for the next step.
            if not self.over and (not self.paused or self.inspector):
                self.send(*commands)
        elif event.pressed:
            self._use_arcade_action(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.needs_every_frame:
            self.view.on_pointer(pointer)
        elif pointer.kind == "press" and self.view.board.contains(pointer.x, pointer.y):
            if self.paused:
                self.unpause()
            elif self.seconds_over > RESULT_GUARD_SECONDS:
                self.restart()
            return
        if pointer.kind == "press":
            super().on_pointer(pointer)

    def back(self) -> None:
        menu = Menu(self.app, "MENU" if self.over else "PAUSED", self.menu_items())
        if self.needs_every_frame:
            menu.on_back = self.unpause
        self.app.push(menu)

    def on_hide(self) -> None:
        self.pause()

    def on_interrupt(self) -> None:
        self.pause()

    def on_close(self) -> None:
        if self.timeline.batches and not (self.is_stored or self.fault):
            self.app.saves.suspend(self.timeline, custom=self.custom)

    def on_mods_changed(self) -> None:
        """Plays the same input again under the new code, and waits at the same tick."""
        was_running, old = self.needs_every_frame, self.timeline.blueprint
        try:
            blueprint = self.app.registry.blueprint(to_data(old.scenario))
            if blueprint.mods == old.mods and not self.fault:
                return
            timeline = self.timeline.replayed_under(blueprint)
        except BadInput as error:
            self.app.toasts.pinned = f"{error}\nThe old code is still running."
            self.paused = self.paused or was_running
            return
        if self.fault and self in self.app.screens:
            self.app.pop_to(self)
        timeline.marks.add("rewound")
        self.fault, self.outcome, self.is_stored = None, None, timeline.match.over
        self.adopt(timeline)
        self.pause()

    def fit(self, window: tuple[int, int]) -> Fit:
        return self.view.fit(window)

    def draw(self, canvas: Canvas) -> None:
        try:
            self.view.draw(canvas)
        except Exception as error:
            if self.fault is None:
                self._fail(error)
        if self.app.top is self:
            self.draw_menu_button(canvas)
            self.draw_overlay(canvas)
        if self.inspector:
            canvas.use(Fit.of((WIDTH, HEIGHT), self.app.size, snap=True))
            self.inspector.draw(canvas)

    def draw_menu_button(self, canvas: Canvas) -> None:
        """Gives the pointer a way to the menu."""
        self.click_area(overlays.draw_menu_button(canvas), self.back)

    def draw_overlay(self, canvas: Canvas) -> None:
        """Draws the countdown, the pause or the result."""
        world, board = self.timeline.world, self.view.board
        if self.over:
            area = overlays.shade(canvas, board)
            title, color = ("FINISHED", theme.GOOD) if world.won else ("GAME OVER", theme.TEXT)
            overlays.draw_message(canvas, area, area.cy - 40, title, "ENTER TO RESTART", color)
            overlays.draw_outcome(
                canvas, area, area.cy + 24, self.timeline.blueprint.mode.record, self.outcome
            )
        elif self.paused and not self.inspector:
            area = overlays.shade(canvas, board)
            key = controls.key_label(self.app.settings, controls.ARCADE, controls.PAUSE)
            overlays.draw_message(canvas, area, area.cy, "PAUSED", f"{key} TO RESUME")
        elif world.elapsed < 0:
            overlays.draw_countdown(canvas, board, -world.elapsed)

    def adopt(self, timeline: Timeline) -> None:
        """Shows a timeline: the first, and a new one after each reload."""
        self.timeline = timeline
        game = timeline.blueprint.game
        self.view = front_of(timeline.blueprint.mode.view).view(self.app, timeline.match)
        self.view.send = self.send
        self.tune = game.tune
        self.inspector = self.inspector and Inspector(timeline.world)
        effects = sound_bank.recipes_of(self.app.registry, game.name)
        self.app.host.prepare(recipe for name, recipe in effects.items() if "tune" not in name)

    def _release_held(self) -> None:
        """Lets go of actions that the worlds think are down, since their keys came up unseen."""
        self._pending = [command for command in self._pending if command.args]
        for seat, world in enumerate(self.timeline.match.worlds):
            self.send(*(Command(action, False, (), seat) for action in sorted(world.held)))

    def _use_arcade_action(self, event: Input) -> None:
        for name in controls.actions_for(self.app.settings, controls.ARCADE, controls.ARCADE_ACTIONS, event)[
            :1
        ]:
            toggle_pause = self.unpause if self.paused else self.pause
            {"pause": toggle_pause, "restart": self.restart, "undo": self.undo}[name]()

    def _use_tool(self, key: str) -> None:
        if key == "F2":
            self.app.toast(f"Saved this moment as {save_moment(self.timeline)}")
        elif key == "F3" and self.inspector:
            self.inspector.close()
            self.inspector = None
        elif key == "F3":
            self.inspector = Inspector(self.timeline.world)
        elif self.inspector and not (self.over or self.fault):
            self.pause()
            self.timeline.marks.add("rewound")  # Playing a tick at a time is not a fair run.
            self.step()

    def _finish(self) -> None:
        self.view.let_go()
        self.paused, self.is_stored = False, True
        self.outcome = self.app.saves.finish(self.timeline, custom=self.custom, details=self.details())
        self.on_finished()

    def _fail(self, error: Exception) -> None:
        fault = error if isinstance(error, ModFault) else blame(error, self.timeline.blueprint.mods)
        if fault is None:
            self.pause()
            raise error
        self.fault = fault
        self.app.push(fault_menu(self.app, self.timeline.blueprint, fault))
