"""The replay viewer."""

from collections.abc import Callable
from functools import partial

from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.engine.registry import Registry
from game.engine.replay import Replay
from game.session.catching import Catching
from game.session.inputs import Input, Pointer
from game.session.mods import fault_in
from game.session.moments import save_moment
from game.session.playback import Playback
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.geometry import Box, Fit
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell
from game.ui.kit.view import Tool
from game.ui.shell.scene import Scene
from game.ui.shell.toasts import draw_reasons
from game.ui.shell.viewer.bars import BAR_HEIGHT, Bars
from game.ui.shell.viewer.exporting import ExportScreen

BARS_HIDE_AFTER_SECONDS = 3.0
JUMP_TICKS = 10 * TICKS_PER_SECOND
CLIP_SECONDS = 10
FASTEST_WITH_SOUND = 2


class ViewerScreen(Page):
    """Shows a replay through its game's own view. The bars hide while it plays untouched."""

    name, reflows = "replay", True

    def __init__(
        self,
        shell: Shell,
        recorded: Replay,
        registry: Registry,
        stem: str = "replay",
        tool: str = "",
        seat: int = 0,
    ) -> None:
        super().__init__(shell)
        self._stem, self._first_tool = stem, tool
        self.playback = Playback(recorded, registry)
        self.timeline = self.playback.timeline
        self.scene = Scene(shell, self.timeline.match, is_heard=True, seat=seat)
        self.playback.on_jump = self.scene.reset
        self.tune = self.scene.tune
        self.tools: list[Tool] = []
        self.bars = Bars(self, self.playback, self.tools)
        self._untouched, self._guarded = 0.0, Catching(self._fail)
        self._track: Box | None = None
        self._view_fit = Fit(1, 0, 0)
        self._is_scrubbing = self._bars_dismissed = self._is_under_menu = False

    @property
    def _is_waiting(self) -> bool:
        """Until a first part has loaded, or for a tool, which needs the whole game."""
        return not self.playback.is_loaded and bool(self._first_tool or not self.playback.loaded)

    def show_menu(self) -> None:
        """Lists everything that can be done, for those without the keys to hand."""
        now, clip = self.playback.now, CLIP_SECONDS * TICKS_PER_SECOND
        items = [
            Item("take over", "TAKE OVER HERE", self._take_over),
            *(Item(tool.label, tool.label.upper(), tool.activate) for tool in self.tools),
            Item("moment", "SAVE AS SCENARIO", self._save_moment),
            Item("gif", "GIF OF IT ALL", partial(self._export, 0, self.playback.end)),
            *[Item("clip", f"GIF OF LAST {CLIP_SECONDS} S", partial(self._export, now - clip, now))]
            * (now > clip),
            Item("leave", "LEAVE", self.back),
        ]
        self.shell.push(Dialog(self.shell, self.timeline.blueprint.mode.title.upper(), items))
        self._is_under_menu = True

    def on_hide(self) -> None:
        self.playback.playing = self._is_scrubbing = False
        self.playback.awaited = None
        self.name = next((tool.showing for tool in self.tools if tool.showing), "replay")

    def update_beneath(self, seconds: float) -> bool:
        """Loading goes on under the menu, but not under a game that has been taken over."""
        is_loading = not self.playback.is_loaded and self._is_under_menu
        if is_loading:
            with self._guarded:
                self._load_some()
        return is_loading

    def on_show(self) -> None:
        self._is_under_menu = False

    def on_close(self) -> None:
        self.scene.close()

    def update(self, seconds: float) -> bool:
        playback, was_playing = self.playback, self.playback.playing
        with self._guarded:
            if not playback.is_loaded:
                self._load_some()
                if self._is_waiting or playback.is_loaded:
                    return True
            self._untouched += seconds * (was_playing and playback.awaited is None)
            for _ in range(0 if self._is_scrubbing else playback.ticks_due(seconds)):
                self.timeline.advance()
                self.scene.on_tick()
                if playback.speed <= FASTEST_WITH_SOUND:
                    self.scene.play_sounds()
            return (
                self.scene.update(seconds * (playback.speed if was_playing else 1))
                or was_playing
                or not playback.is_loaded
            )
        return True

    def on_input(self, event: Input) -> None:
        self._untouched = 0
        if any(tool.on_input(event) for tool in self.tools):
            return
        if event.nav == "back":
            super().on_input(event)
        elif event.pressed and not self._is_waiting and (control := self._controls(event).get(event.name)):
            control()

    def on_pointer(self, pointer: Pointer) -> None:
        track, self._bars_dismissed, self._untouched = self._track, False, 0
        x, y, _, _ = self._drawn_fit.pixels((pointer.x, pointer.y, 0, 0))
        if self._work_widgets(pointer) or self.scene.point(
            pointer._replace(x=x, y=y), self._view_fit, is_live=False
        ):
            return
        if pointer.kind == "press":
            self._is_scrubbing = bool(track and track.inset(-10, -15).contains(pointer.x, pointer.y))
        self._is_scrubbing &= pointer.down
        if self._is_scrubbing and track:
            self.playback.seek(round((pointer.x - track.x) / track.w * self.playback.end))
        elif pointer.step and track:
            self.playback.step_move(pointer.step)
        elif pointer.kind == "press" and track:
            self.playback.toggle()

    def draw(self, canvas: Canvas) -> None:
        playback, self._track = self.playback, None
        if self._is_waiting:
            self.pen.text("LOADING", canvas.window.cx, canvas.window.cy - 28, theme.LABEL)
            self.pen.meter(
                Box.around(canvas.window.cx, canvas.window.cy + 8, 400, 20),
                playback.loaded / max(playback.end, 1),
            )
            return
        with self._guarded:
            self._view_fit, outer = self._fits(canvas.size)
            self.scene.draw(canvas, self._view_fit, outer)
        canvas.use(self._drawn_fit)
        is_wanted = self._untouched < BARS_HIDE_AFTER_SECONDS or not playback.playing
        if (is_wanted and not self._bars_dismissed) or self._is_scrubbing:
            self.bars.draw_top(self._take_over, self.show_menu)
            self._track = self.bars.draw_bottom()
            if self.timeline.blueprint.mode.record:
                draw_reasons(canvas, sorted(self.timeline.marks), BAR_HEIGHT)
        else:
            self.bars.draw_track(canvas.window._replace(y=canvas.window.bottom - 4, h=4))

    def _fits(self, window: tuple[int, int]) -> list[Fit]:
        """The scene's own fits. A view that fills the window, and leaves no room for the bars, shrinks between them."""
        fits, view = self.scene.fits(window, BAR_HEIGHT), self.scene.view
        if self.scene.is_framed or view.clears_bars:
            return list(fits)
        room = window[1] - 2 * BAR_HEIGHT * self._drawn_fit.scale
        is_cropped = fits[0].left < 0  # An upright layout, which reaches past the view's own top and bottom.
        height = window[1] if is_cropped else view.size[1] * fits[0].scale
        # In eighths, so that cells stay whole pixels.
        share = max(int(8 * fits[0].scale * room / height), 1) / 8 / fits[0].scale
        x, y = window[0] / 2, window[1] / 2
        return [
            Fit(fit.scale * share, round(x + (fit.left - x) * share), round(y + (fit.top - y) * share))
            if height > room
            else fit
            for fit in fits
        ]

    def _controls(self, event: Input) -> dict[str, Callable[[], object]]:
        """What each key and button does. Only directions repeat."""
        playback = self.playback
        controls: dict[str, Callable[[], object]] = {tool.key: tool.activate for tool in self.tools}
        controls |= {str(tenth): partial(playback.seek, playback.end * tenth // 10) for tenth in range(10)}
        pairs: list[tuple[str, str, Callable[[int], object]]] = [
            ("LEFT dpleft", "RIGHT dpright", playback.step_tick if event.shift else playback.step_move),
            ("COMMA leftshoulder", "PERIOD rightshoulder", playback.step_tick),
            ("DOWN dpdown", "UP dpup", lambda step: playback.change_speed(0 if event.repeat else step)),
            ("PAGEUP", "PAGEDOWN", lambda step: playback.seek(playback.now + step * JUMP_TICKS)),
            ("BRACKETLEFT lefttrigger", "BRACKETRIGHT righttrigger", self._step_mark),
            ("HOME", "END", lambda step: playback.seek(step * playback.end)),
        ]
        for back, forward, move in pairs:
            controls |= dict.fromkeys(back.split(), partial(move, -1))
            controls |= dict.fromkeys(forward.split(), partial(move, 1))
        controls |= dict.fromkeys(("SPACE", "P", "a"), playback.toggle)
        controls |= dict.fromkeys(("ENTER", "NUM_ENTER", "start"), self.show_menu)
        controls |= dict.fromkeys(("T", "y"), self._take_over)
        controls |= dict.fromkeys(("H", "back"), self._toggle_bars)
        return controls | {"F2": self._save_moment}

    def _take_over(self) -> None:
        self.shell.take_over(self.timeline, self.scene.seat)

    def _toggle_bars(self) -> None:
        self._bars_dismissed = not self._bars_dismissed

    def _step_mark(self, step: int) -> None:
        if marks := self.bars.marks:
            self.playback.show(self.playback.neighbour(marks, step))
        else:
            self.playback.seek(self.playback.now + step * JUMP_TICKS)

    def _load_some(self) -> None:
        self.playback.load_some(is_needed=self._is_waiting)
        if not self.playback.is_loaded:
            return
        blueprint = self.timeline.blueprint
        for part in blueprint.game.parts_of("tool", blueprint.mode):
            tool = self.scene.layer(part, Tool)
            tool.playback = self.playback
            if self.scene.add(tool):
                self.tools.append(tool)
                if tool.label == self._first_tool:
                    tool.activate()
        if mismatch := self.playback.mismatch:
            self.shell.toast(f"{mismatch}. From there on, this is not the game that was played", theme.DANGER)

    def _save_moment(self) -> None:
        self.shell.toast(f"Saved this moment as {save_moment(self.timeline)}")

    def _export(self, start: int, end: int) -> None:
        self.shell.push(ExportScreen(self.shell, self.timeline, self._stem, start, end))

    def _fail(self, error: Exception) -> None:
        """A mod that fails ends the viewing with a message. Anything else is our own fault."""
        if not isinstance(fault := fault_in(self.timeline.blueprint, error) or error, BadInput):
            raise error
        self.shell.back_to(ViewerScreen)
        self.shell.pop()
        self.shell.toast(fault, theme.DANGER)
