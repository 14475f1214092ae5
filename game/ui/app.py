"""The running program without its window: a stack of screens and what they share."""

import secrets
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from game.engine.errors import BadInput, printable
from game.engine.registry import Registry
from game.engine.timeline import Timeline
from game.storage.saves import Saves
from game.storage.settings import Settings
from game.ui import sound_bank, theme
from game.ui.canvas import Canvas, Frame
from game.ui.front import front_of
from game.ui.geometry import Fit
from game.ui.host import Host
from game.ui.inputs import Input, Pointer
from game.ui.modding import ModManager
from game.ui.options import Options
from game.ui.screen import HEIGHT, WIDTH, Screen
from game.ui.toasts import Toasts

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.35, 0.08
WATCH_SECONDS = 0.2
SEEDS = 1_000_000_000


class App:
    """Routes input and time to the top screen. With the default `Host` it runs with no window at all."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.host = Host()
        self.settings = Settings.load()
        self.saves = Saves.open()
        self.mods = ModManager(self.options, self.settings)
        self.toasts = Toasts()
        self.screens: list[Screen] = []
        self.size = (WIDTH, HEIGHT)
        self.pads: dict[int, str] = {}
        self.held: set[tuple[int | None, str]] = set()
        self.dirty = True
        self._spots_are_stale = True
        self._repeating: tuple[Input, float] | None = None
        self._since_watch = 0.0
        self._report_mods()
        for game in self.registry.games.values():
            self.settings.check_actions(game.name, game.actions)

    @property
    def registry(self) -> Registry:
        """The games and mods now loaded."""
        return self.mods.registry

    @property
    def top(self) -> Screen:
        """The screen that has the input."""
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        """Shows a screen above the present one."""
        if self.screens:
            self.top.on_hide()
        self.screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        """Closes the top screen, unless it is the last."""
        if len(self.screens) > 1:
            self.pop_to(self.screens[-2])

    def pop_to(self, screen: Screen) -> None:
        """Closes every screen above one."""
        while self.top is not screen and len(self.screens) > 1:
            self.screens.pop().on_close()
        self._show_top()

    def replace(self, old: Screen, new: Screen) -> None:
        """Shows a screen in the place of another, closing any above it too."""
        while old in self.screens:
            self.screens.pop().on_close()
        self.push(new)

    def go_home(self) -> None:
        """Closes all but the first screen."""
        self.pop_to(self.screens[0])

    def open_settings(self) -> None:
        """Shows the settings above the present screen."""
        from game.ui.menus.settings import SettingsScreen  # Imported on first use, for a quicker launch.

        self.push(SettingsScreen(self))

    def close(self) -> None:
        """Lets every screen save what it must, as the program ends."""
        while self.screens:
            self.screens.pop().on_close()
        self.settings.create_file()
        self.saves.close()

    def start(self, request: Mapping[str, Any]) -> None:
        """Opens the mode that a partial scenario names: its lobby if it has one, or else the game."""
        lobby = front_of(self.registry.blueprint(dict(request)).mode.view).lobby(self, dict(request))
        if lobby is None:
            self.play(request)
        else:
            self.push(lobby)

    def play(
        self, request: Mapping[str, Any], *, custom: bool = False, replacing: Screen | None = None
    ) -> "PlayScreen":
        """Starts a game from a partial scenario. `custom` keeps it out of the records."""
        mode = self.registry.blueprint(dict(request)).mode
        scenario = {"seed": secrets.randbelow(SEEDS), "countdown": 0 if custom else mode.countdown, **request}
        timeline = Timeline.played(self.registry.blueprint(front_of(mode.view).prepare(self, scenario)))
        screen = self.resume(timeline, custom=custom, replacing=replacing)
        screen.request = {key: value for key, value in request.items() if key != "expect"}
        return screen

    def resume(
        self, timeline: Timeline, *, custom: bool = False, replacing: Screen | None = None
    ) -> "PlayScreen":
        """Plays on from a timeline's present tick, starting paused unless that is its first."""
        screen = front_of(timeline.blueprint.mode.view).play_screen(self, timeline)
        screen.custom = custom
        if replacing is None:
            self.push(screen)
        else:
            self.replace(replacing, screen)
        return screen

    def toast(self, text: object, color: str = theme.ACCENT) -> None:
        """Shows a short message."""
        self.toasts.add(str(text), color)
        self.dirty = True

    def sound(self, name: str, pitch: int = 0) -> None:
        """Plays a registered sound."""
        with self.reporting():
            if recipe := sound_bank.recipe(self.registry, name):
                self.host.play(recipe, pitch, self.settings.effects_volume / 100)
            else:
                raise BadInput(f"no sound is named '{name}'")

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows any `BadInput` in a `with` block as a message, and carries on."""
        try:
            yield
        except BadInput as error:
            self.toast(error, theme.DANGER)

    def reload_mods(self) -> None:
        """Loads the mods again after some were switched on or off."""
        self.mods.reload()
        self._mods_changed()

    def input(self, event: Input) -> None:
        """Takes a key or a controller button. A release whose press was not seen is ignored."""
        control = (event.pad, event.name)
        if event.pressed == (control in self.held) and not event.repeat:
            return
        (self.held.add if event.pressed else self.held.discard)(control)
        if event.nav in ("up", "down", "left", "right"):
            self._repeating = (
                event._replace(repeat=True),
                REPEAT_SECONDS if event.repeat else FIRST_REPEAT_SECONDS,
            )
        elif self._repeating and self._repeating[0].name == event.name:
            self._repeating = None
        if event.is_key("F11"):
            self.settings.set("fullscreen", not self.settings.fullscreen)
            return
        with self._handling():
            self.top.on_input(event)

    def pointer(self, pointer: Pointer) -> None:
        """Takes the pointer, in window pixels from the top left."""
        x, y = self.top.fit(self.size).point(pointer.x, pointer.y)
        with self._handling():
            self.top.on_pointer(pointer._replace(x=x, y=y))

    def text(self, text: str) -> None:
        """Takes typed characters."""
        with self._handling():
            self.top.on_text(text)

    def interrupt(self) -> None:
        """Releases everything that is held, and lets the top screen pause."""
        for pad, name in sorted(self.held, key=str):
            self.input(Input(name, False, pad))
        with self._handling():
            self.top.on_interrupt()

    def pad_changed(self, number: int, name: str, connected: bool) -> None:
        """A controller came or went."""
        self.toast(f"Controller {number + 1} {'connected' if connected else 'unplugged'}: {name}")
        if connected:
            self.pads[number] = name
        else:
            self.pads.pop(number, None)
            self.interrupt()

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether the next call is wanted within a frame."""
        self._repeat_held_direction(seconds)
        self._watch_mods(seconds)
        moving = False
        with self.reporting():
            moving = self.top.update(seconds)
        for problem in [*self.settings.take_problems(), *self.saves.take_problems()]:
            self.toast(problem, theme.DANGER)
            print(f"blockdrop: warning: {printable(str(problem))}", file=sys.stderr)
        self.dirty |= self.toasts.update(seconds) or moving
        tune = next((screen.tune for screen in reversed(self.screens) if screen.tune is not None), "")
        with self.reporting():
            self.host.keep_playing(sound_bank.recipe(self.registry, tune), self.settings.music_volume / 100)
        return moving or self.top.needs_every_frame or self._repeating is not None

    def compose(self) -> Frame:
        """Describes the whole window as it should look now."""
        first = max(index for index, screen in enumerate(self.screens) if not (index and screen.overlay))
        canvas = Canvas(self.size, self.screens[first].background)
        self.dirty = self._spots_are_stale = False
        for screen in self.screens[first:]:
            screen.spots, screen.click_areas = {}, []
            canvas.use(screen.fit(self.size))
            screen.draw(canvas)
        canvas.use(Fit.of((WIDTH, HEIGHT), self.size, snap=True))
        self.toasts.draw(canvas)
        return canvas.finish()

    @contextmanager
    def _handling(self) -> Iterator[None]:
        # Spots are declared by drawing, and two inputs can arrive between frames.
        if self._spots_are_stale and not self.top.needs_every_frame:
            self.compose()
        with self.reporting():
            yield
        self.dirty = self._spots_are_stale = True

    def _show_top(self) -> None:
        self.dirty = self._spots_are_stale = True
        self._repeating = None
        self.top.on_show()

    def _repeat_held_direction(self, seconds: float) -> None:
        if self._repeating is not None:
            event, wait = self._repeating
            self._repeating = event, wait - seconds
            if wait <= seconds:
                self.input(event)

    def _watch_mods(self, seconds: float) -> None:
        self._since_watch += seconds
        if not self.options.watch or self._since_watch < WATCH_SECONDS:
            return
        self._since_watch = 0
        if self.mods.files_changed():
            broken = self.mods.reload_edited()
            self.toasts.pinned = f"{broken}\nThe old code is still running." if broken else ""
            self.dirty = True
            if not broken:
                self.toast("Mods reloaded", theme.GOOD)
                self._mods_changed()

    def _mods_changed(self) -> None:
        self._report_mods()
        for screen in list(self.screens):
            with self.reporting():
                screen.on_mods_changed()
        self.dirty = self._spots_are_stale = True

    def _report_mods(self) -> None:
        for warning in self.registry.warnings:
            self.toast(warning, theme.GOLD)
        for fault in self.mods.faults:
            self.toast(fault, theme.DANGER)
