"""The running program without its window: a stack of pages, and the `Shell` that they and the views are given."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from game.engine import sound_bank
from game.engine.errors import BadInput, printable
from game.engine.faults import ModFault
from game.engine.folders import user_folder
from game.session.catching import Catching
from game.session.inputs import Input, Pointer
from game.session.mods import ModManager
from game.session.session import Session
from game.storage.saves import Saves
from game.ui.kit import images, theme
from game.ui.kit.canvas import Canvas, Frame, Picture, painted
from game.ui.kit.geometry import HEIGHT, WIDTH, Fit, fit_of_room
from game.ui.kit.page import Page
from game.ui.kit.shell import Request, Stacked
from game.ui.shell.ahead import Ahead
from game.ui.shell.home import HomeScreen
from game.ui.shell.host import Host
from game.ui.shell.jukebox import Jukebox
from game.ui.shell.keyboard import Keyboard
from game.ui.shell.play import PlayScreen
from game.ui.shell.play_menus import print_fault
from game.ui.shell.starting import Starting
from game.ui.shell.toasts import Toasts

if TYPE_CHECKING:
    from game.ui.shell.workshop.desk import Desk

NOT_SAVED = 1


class App(Starting):
    """Routes input and time to the top page. With the default `Host` it runs with no window at all.

    The methods without a docstring are those of `Shell`.
    """

    def __init__(self, mods: ModManager, saves: Saves) -> None:
        self.mods, self.saves, self.settings, self.options = mods, saves, mods.settings, mods.options
        self.bot_command = self.options.bot
        self.host = Host()
        self.status = 0
        """What the program should exit with, once it has been closed."""
        self.toasts = Toasts()
        self.keyboard = Keyboard()
        self.size = (WIDTH, HEIGHT)
        self.pads: dict[int, str] = {}
        self.uses_pad = False
        self.dirty = self._spots_are_stale = True
        self.reporting = Catching(self._report)
        """Shows any `BadInput` in a `with` block, or any exception of a mod's, as a message, and carries on."""
        self._ahead = Ahead()
        self._registry = mods.registry
        self._jukebox = self._new_jukebox()
        self._report_mods()
        self.pages: list[Page] = [
            HomeScreen(self, mods, saves, self.continue_game, self.show, lambda: self.host.quit())
        ]

    @property
    def top(self) -> Page:
        """The page that has the input."""
        return self.pages[-1]

    @cached_property
    def desk(self) -> "Desk":
        """The workshop's shelves. Its modules are imported on first use, for a quicker launch."""
        from game.ui.shell.workshop.desk import Desk

        return Desk(self)

    @property
    def wants_touch(self) -> bool:
        return self.options.touch or self.settings.touch_buttons

    def push(self, page: Stacked, *, replace: bool = False) -> None:
        if not isinstance(page, Page):
            raise BadInput(f"{type(page).__name__} must be a subclass of game.view.Page")
        if replace and len(self.pages) > 1:
            self._close_top()
        with self.reporting:
            self.top.on_hide()
        self.pages.append(page)
        self._show_top()

    def pop(self) -> None:
        self._close_above(len(self.pages) - 2)

    def back_to(self, kind: type | None = None, make: Callable[[], Stacked] | None = None) -> None:
        found = [place for place, page in enumerate(self.pages) if kind and isinstance(page, kind)]
        self._close_above(max(found, default=0))
        if make and not found:
            self.push(make())

    def toast(self, text: object, color: str = theme.ACCENT) -> None:
        self.toasts.add(str(text), color)
        self.dirty = True

    def dismiss(self, text: str) -> None:
        self.toasts.shown = [toast for toast in self.toasts.shown if toast.text != text]
        self.dirty = True

    def sound(self, name: str, pitch: int = 0) -> None:
        with self.reporting:
            if effect := self._jukebox.effect(name):
                self.host.play(effect, pitch, self.settings.effects_volume / 100)
            else:
                raise BadInput(f"no sound is named '{name}'")

    def copy(self, text: str) -> None:
        self.host.copy(text)
        self._expose_games()

    def paste(self) -> str:
        return self.host.paste()

    def take_pasted(self) -> None:
        from game.ui.shell.workshop.receiving import receive_text

        receive_text(self, self.registry, self.paste())

    def take_dropped(self, paths: Sequence[Path]) -> None:
        """Takes files that were dropped on the window: a replay opens in the viewer, and puzzles in the workshop."""
        from game.ui.shell.workshop.receiving import receive_file

        for path in paths:
            with self._handling():
                receive_file(self, self.registry, path)

    def repaint(self) -> None:
        images.found.cache_clear()
        self.host.repaint()

    def paint_ahead(self, what: Stacked | Callable[[Canvas], object], fit: Fit | None = None) -> None:
        scratch = Canvas(self.size)
        if isinstance(what, Page):
            self._draw(what, scratch)
        elif callable(what):
            scratch.use(fit or scratch.fit)
            what(scratch)
        self._ahead.add(scratch)

    def close(self) -> None:
        """Lets every page save what it must, as the program ends, and says what could not be saved."""
        while self.pages:
            self._close_top()
        if "desk" in vars(self) and not self.desk.shelves.save():
            self.status = NOT_SAVED
            with suppress(OSError):
                print(f"blockdrop: {self.desk.shelves.take_problems()[-1]}", file=sys.stderr)
        self.settings.create_file()
        for loss in self.saves.close():
            self.status = NOT_SAVED
            with suppress(OSError):  # The terminal may be what has gone.
                print(printable(f"blockdrop: {loss} (in {user_folder()})"), file=sys.stderr)

    def paint(self, picture: Picture) -> Image.Image:
        """A picture for the window to keep. It is blank if a mod's painter fails."""
        with self.reporting:
            return painted(picture)
        return Image.new("RGBA", (1, 1))

    def input(self, event: Input) -> None:
        """Takes a key or a controller button. A release whose press was not seen is ignored."""
        if not self.keyboard.note(event):
            return
        event = self.keyboard.with_others(event)
        self.uses_pad = event.pad is not None if event.pressed else self.uses_pad
        if event.is_key("F11"):
            self.settings.set("fullscreen", not self.settings.fullscreen)
            return
        with self._handling():
            self.top.on_input(event)

    def pointer(self, pointer: Pointer) -> None:
        """Takes the pointer, in window pixels from the top left."""
        self.uses_pad, self._ahead.is_held_up = False, pointer.down
        with self._handling():
            x, y = self.top.fit(self.size).point(pointer.x, pointer.y)
            self.top.on_pointer(pointer._replace(x=x, y=y))

    def text(self, text: str) -> None:
        """Takes typed characters."""
        with self._handling():
            self.top.on_text(text)

    def interrupt(self) -> None:
        """Releases everything that is held, and lets the top page pause."""
        for pad, name in sorted(self.keyboard.held, key=str):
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
        self.uses_pad = connected and not isinstance(self.top, PlayScreen)

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether the next call is wanted within a frame."""
        if repeated := self.keyboard.repeat(seconds):
            self.input(repeated)
        if self.mods.were_edited(seconds):
            self._follow_mods(self.mods.reload_edited(), "Mods reloaded")
        moving = self._ahead.is_due
        for page in self.pages[:-1]:
            with self.reporting:
                moving |= page in self.pages and page.update_beneath(seconds)
        with self.reporting:
            moving |= bool(self.top.update(seconds))
        self.saves.poll(seconds)
        for problem in [
            *self.settings.take_problems(),
            *self.saves.take_problems(),
            *self._jukebox.problems.take(),
        ]:
            self.toast(problem, theme.DANGER)
            print(f"blockdrop: warning: {printable(str(problem))}", file=sys.stderr)
        self.dirty |= self.toasts.update(seconds) or moving
        tune = next((page.tune for page in reversed(self.pages) if page.tune is not None), "")
        with self.reporting:
            is_tense = isinstance(self.top, PlayScreen) and self.top.scene.is_tense
            self.host.keep_playing(self._jukebox.tune(tune), self.settings.music_volume / 100, is_tense)
        return moving or self.top.needs_every_frame or self.keyboard.is_repeating

    def compose(self) -> Frame:
        """Describes the whole window as it should look now."""
        first = max(index for index, page in enumerate(self.pages) if not (index and page.overlay))
        canvas = Canvas(self.size, self.pages[first].background)
        self.dirty = self._spots_are_stale = False
        for page in self.pages[first:]:
            with self.reporting:
                self._draw(page, canvas)
        canvas.use(fit_of_room(self.size))
        self.toasts.draw(canvas)
        self._ahead.paint_next(canvas)
        return canvas.finish()

    def _draw(self, page: Page, canvas: Canvas) -> None:
        page._begin_frame(canvas, page.fit(self.size))
        page.draw(canvas)

    def show(self, session: Session, *, replace: bool = False, then: Sequence[Request] = ()) -> None:
        beneath = self.pages[max(len(self.pages) - 1 - replace, 0)]
        self.push(PlayScreen(self, session, self.mods, beneath, self.keyboard.held, then), replace=replace)
        effects = sound_bank.recipes_of(self.registry, session.timeline.blueprint.game.name)
        self.host.prepare(recipe for name, recipe in effects.items() if "tune" not in name)

    def _new_jukebox(self) -> Jukebox:
        return Jukebox(self.registry, self.settings.path and self.settings.path.parent)

    def _close_above(self, place: int) -> None:
        while len(self.pages) > max(place, 0) + 1:
            self._close_top()
        self._show_top()

    def _close_top(self) -> None:
        page = self.pages.pop()
        with self.reporting:
            page.on_close()

    @contextmanager
    def _handling(self) -> Iterator[None]:
        # Spots are declared by drawing, and two inputs can arrive between frames.
        if self._spots_are_stale and not self.top.needs_every_frame:
            self.compose()
        with self.reporting:
            yield
        self._follow_mods()
        self.dirty = self._spots_are_stale = True

    def _show_top(self) -> None:
        self.dirty = self._spots_are_stale = True
        self.keyboard.stop_repeating()
        self.top.on_show()

    def _follow_mods(self, broken: BadInput | None = None, news: str = "") -> None:
        """Tells the pages if the mods have been loaded again. `broken` is why they could not be."""
        if self._registry is not self.registry:
            self._registry = self.registry
            self._jukebox = self._new_jukebox()
            self._report_mods()
            self.repaint()
            for page in list(self.pages):
                try:
                    with self.mods.blaming():
                        page.on_mods_changed()
                except BadInput as error:
                    broken = error
        elif not broken:
            return
        self.toasts.pinned = f"{broken}\nThe old code is still running." if broken else ""
        self.dirty = self._spots_are_stale = True
        if broken:
            print_fault(broken)
        elif news and not self._has_fault():
            self.toast(news, theme.GOOD)

    def _has_fault(self) -> bool:
        """Whether a game on the stack has been stopped by a mod. It is drawn first, since that may be what fails."""
        self.compose()
        self.dirty = True
        return any(page.session.fault for page in self.pages if isinstance(page, PlayScreen))

    def _report(self, error: Exception) -> None:
        if not isinstance(fault := self.mods.explained(error), BadInput):
            raise error
        self.toast(fault, theme.DANGER)
        # A mod's page that fails is closed, since it may offer no other way out.
        if isinstance(fault, ModFault) and self.pages and not type(self.top).__module__.startswith("game."):
            self.pop()

    def _report_mods(self) -> None:
        for warning in self.registry.warnings:
            self.toast(warning, theme.GOLD)
        for fault in self.mods.faults:
            self.toast(fault, theme.DANGER)
