"""The real window. It forwards events to the App, and draws only when the picture has changed."""

import gc
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from game.engine.layout import Layout
from game.engine.sound_bank import Recipe
from game.session.catching import Catching
from game.session.inputs import Input, Pointer
from game.ui.kit.canvas import Frame
from game.ui.platform import icon
from game.ui.platform.clipboard import paste_from
from game.ui.platform.desktop import Desktop
from game.ui.platform.devices import Keys, Wheel
from game.ui.platform.pads import Pads
from game.ui.platform.renderer import Renderer
from game.ui.platform.sizing import SMALLEST, Sizing
from game.ui.platform.speaker import Speaker
from game.ui.shell.app import App
from game.ui.shell.host import Host
from game.ui.shell.jukebox import Album, Effect, Tune

TITLE = "Block Drop"
FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 0.25
FASTEST_DISPLAY = 360
# After a resize the driver may take a swap or two to hand over a buffer of the new size.
WHOLE_FRAMES_AFTER_EXPOSE = 3
# A full garbage collection takes a frame or two, so it waits for a still picture. Both count middling collections.
FULL_COLLECTION_DUE, FULL_COLLECTION_BY = 10, 200


class WindowHost(Host):
    """The App's way to the clipboard, the textures and the speaker."""

    def __init__(self, window: "GameWindow") -> None:
        super().__init__()
        self._window = window
        self.speaker = Speaker()

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def paste(self) -> str:
        return paste_from(self._window)

    def repaint(self) -> None:
        self._window.renderer.forget()
        self._window.on_expose()

    def prepare(self, recipes: Iterable[Recipe]) -> None:
        self.speaker.prepare(recipes)

    def play(self, effect: Effect, pitch: int, volume: float) -> None:
        self.speaker.play(effect, pitch, volume)

    def keep_playing(self, tune: Tune | Album | None, volume: float, is_tense: bool) -> None:
        self.speaker.update(tune, volume, is_tense)


class GameWindow(arcade.Window):
    """Runs a frame at the display's rate while the picture moves, each tick while play goes on, and at each press."""

    def __init__(self, app: App, desktop: Desktop | None = None) -> None:
        self.app = app
        self._desktop = desktop = desktop or Desktop()
        self._keys, self._wheel = Keys(desktop, self._use_layout), Wheel()
        self.sizing = Sizing(app.settings, desktop.room(pyglet.display.get_display().get_default_screen()))
        self._failure: Exception | None = None
        # On Windows and macOS handlers run in callbacks from C, which swallow whatever is raised.
        self._guarded = Catching(self._fail)
        self._shown: Frame | None = None
        self._whole_frames_owed = 0
        self._last_frame = self._next_frame = time.perf_counter()
        self._is_idle = self._lost_focus = self._has_drawn = False
        super().__init__(
            *self.sizing.size, TITLE, resizable=True, antialiasing=False, vsync=True, enable_polling=False
        )
        # Arcade's own loop draws every frame and catches up on lost time without limit.
        pyglet.clock.unschedule(self._dispatch_frame)
        self._display_seconds = 1 / min(max(desktop.refresh_rate(self.screen), 60), FASTEST_DISPLAY)
        self.set_minimum_size(*SMALLEST)
        self.renderer = Renderer(self.ctx, app.paint)
        self._buffer_survives = self.renderer.buffer_survives(self.context.flip)
        self.host = app.host = WindowHost(self)
        self.pads = Pads(self._input, app.pad_changed)
        # The libraries' objects live for ever, and a full collection through them would cost several frames.
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_BY)

    def run_until_closed(self) -> None:
        """Shows the first frame, then does what can wait and runs the event loop. It raises whatever a handler did."""
        self.dispatch_events()
        self._last_frame = self._next_frame = time.perf_counter()
        self._scheduled_frame(0)
        self.set_icon(
            *(
                pyglet.image.ImageData(*art.size, "RGBA", art.tobytes(), -4 * art.width)
                for art in icon.sizes()
            )
        )
        self.pads.watch()
        self._desktop.after_opening_pads()
        if not self.host.wants_to_quit:
            pyglet.app.run(self._desktop.loop_seconds)
        if self._failure:
            raise self._failure

    def dispatch_event(self, *args: Any) -> None:
        with self._guarded:
            super().dispatch_event(*args)

    def draw(self, dt: float) -> None:
        """pyglet calls this while the window is dragged, and would show a buffer that nothing has drawn in."""

    def frame(self, seconds: float) -> bool:
        """Advances the App and draws if need be. Returns whether the next frame is wanted soon."""
        app = self.app
        if self._lost_focus:
            self._lost_focus = False
            self._forget_keys()
            app.interrupt()
        if not self.fullscreen:  # First, since a resize and F11 may come within one frame.
            self.sizing.follow(self.get_size(), seconds)
        if app.settings.fullscreen != self.fullscreen:
            # pyglet makes a new window, of the size that was first asked for.
            self._requested_width, self._requested_height = self.sizing.size
            self.set_fullscreen(app.settings.fullscreen)
            self._forget_keys()
            app.input(Input("F11", False))
            self.on_expose()
        self._keys.follow_layout(seconds)
        if app.size != (size := self.get_framebuffer_size()) and min(size) > 0:
            app.size = size
            self.on_expose()
        busy = app.update(seconds)
        if self._whole_frames_owed:
            self._whole_frames_owed -= 1
            self._shown, app.dirty, busy = None, True, True
        self._has_drawn = False
        if app.dirty and (frame := app.compose()) != self._shown:
            self.renderer.draw(frame, over=self._shown if self._buffer_survives else None)
            self._shown, self._has_drawn = frame, True
            self.flip()
        elif not busy and gc.get_count()[2] > FULL_COLLECTION_DUE:
            gc.collect()
        return busy or app.dirty

    def on_close(self) -> None:
        self.host.quit()
        self._wake()

    def on_expose(self) -> None:
        self._whole_frames_owed = WHOLE_FRAMES_AFTER_EXPOSE
        self._wake()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_deactivate(self) -> None:
        # Left for the next frame: X11 can take the focus away and give it back in one breath.
        self._lost_focus = True
        self._wake()

    def on_activate(self) -> None:
        self._lost_focus = False

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._key(symbol, modifiers, True)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._key(symbol, modifiers, False)

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.app.text(text)
            self._wake()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.app.take_dropped([Path(path) for path in paths])
        self._wake()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._pointer(Pointer("move", x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._pointer(Pointer("move", x, y, down=True, secondary=not buttons & mouse.LEFT))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._pointer(Pointer("press", x, y, down=True, secondary=button != mouse.LEFT))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._pointer(Pointer("release", x, y, secondary=button != mouse.LEFT))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if turned := self._wheel.turned(scroll_y, time.perf_counter()):
            self._pointer(Pointer("scroll", x, y, scroll=turned))

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet.
        super()._create()

    def _forget_keys(self) -> None:
        """X11 never reports a key that came up in another window, and pyglet would take its next press for a repeat."""
        getattr(self, "pressed_keys", set()).clear()

    def _key(self, symbol: int | None, modifiers: int, pressed: bool) -> None:
        ctrl, shift = bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND)), bool(modifiers & key.MOD_SHIFT)
        if symbol:  # macOS has none for some keys.
            for event in self._keys.events(symbol, key.symbol_string(symbol), pressed, ctrl, shift):
                self._input(event)

    def _use_layout(self, layout: Layout) -> None:
        self.app.settings.use_layout(layout)
        self.app.dirty = True

    def _input(self, event: Input) -> None:
        if not self.host.wants_to_quit:
            with self._guarded:
                self.app.input(event)
        self._wake()
        if event.pressed:
            self._schedule(at_once=True)

    def _fail(self, error: Exception) -> None:
        self._failure = self._failure or error
        self.app.host.quit()
        self._wake()

    def _pointer(self, pointer: Pointer) -> None:
        ratio = self.get_framebuffer_size()[0] / max(self.width, 1)
        self.app.pointer(pointer._replace(x=pointer.x * ratio, y=(self.height - pointer.y) * ratio))
        self._wake()

    def _wake(self) -> None:
        if self._is_idle:
            self._is_idle = False
            # The time spent idle is not owed to whatever the input has just set moving.
            self._last_frame = max(self._last_frame, time.perf_counter() - FRAME_SECONDS)
            self._next_frame = self._last_frame + FRAME_SECONDS
            self._schedule()

    def _scheduled_frame(self, _: float, is_extra: bool = False) -> None:
        """An extra frame, for a press, leaves the beat of the others as it was."""
        now = time.perf_counter()
        seconds, self._last_frame, self._is_idle = now - self._last_frame, now, False
        if not self.host.wants_to_quit:
            with self._guarded:
                self._is_idle = not self.frame(seconds)
        if self.host.wants_to_quit:
            pyglet.app.exit()
            return
        if self._is_idle:
            self._next_frame = now + IDLE_SECONDS
        elif not is_extra:
            step = self._display_seconds if self._has_drawn else FRAME_SECONDS
            self._next_frame = max(self._next_frame + step, now)
        self._schedule()

    def _schedule(self, *, at_once: bool = False) -> None:
        pyglet.clock.unschedule(self._scheduled_frame)
        clock = pyglet.clock.get_default()
        delay = max(self._next_frame - clock.last_ts, 0) if clock.last_ts and not at_once else 0
        clock.schedule_once(self._scheduled_frame, delay, at_once and time.perf_counter() < self._next_frame)
