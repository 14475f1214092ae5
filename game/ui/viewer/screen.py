"""The replay viewer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput
from game.engine.events import Cue
from game.engine.faults import blame
from game.engine.replay import Replay
from game.storage.runs import own_keys
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.front import front_of, fronts_of
from game.ui.geometry import Box, Fit
from game.ui.inputs import Input, Pointer
from game.ui.menus.page import draw_meter
from game.ui.play import overlays
from game.ui.play.moments import save_moment
from game.ui.screen import HEIGHT, WIDTH, Screen
from game.ui.viewer import bars
from game.ui.viewer.exporting import ExportScreen
from game.ui.viewer.loading import registry_for
from game.ui.viewer.playback import Playback
from game.ui.viewer.tool import Tool
from game.ui.widgets import Item, Menu

if TYPE_CHECKING:
    from game.ui.app import App

BARS_HIDE_AFTER_SECONDS = 3.0
JUMP_TICKS = 10 * TICKS_PER_SECOND
CLIP_SECONDS = 10
FASTEST_WITH_SOUND = 2


class ViewerScreen(Screen):
    """Shows a replay through its game's own view. The bars hide while it plays untouched."""

    def __init__(self, app: "App", recorded: Replay, name: str = "replay") -> None:
        super().__init__(app)
        self.name = name
        self.playback = Playback(recorded, registry_for(app, recorded))
        self.timeline = self.playback.timeline
        self.view = front_of(self.timeline.blueprint.mode.view).view(app, self.timeline.match)
        self.tune = self.timeline.blueprint.game.tune
        self.tools: list[Tool] = []
        self.uses_pad = any(pad is not None for pad, _ in app.held)
        self.pointer_at = (-1e9, -1e9)
        self._untouched = 0.0
        self._track: Box | None = None
        self._is_scrubbing = self._bars_dismissed = False

    @property
    def marks(self) -> list[int]:
        """The ticks that tools have flagged."""
        return sorted({tick for tool in self.tools for tick in tool.marks})

    def seek(self, tick: int) -> None:
        """Goes to a tick, playing or paused as before."""
        self.playback.seek(tick)
        self.view.reset()

    def show(self, tick: int) -> None:
        """Goes to a tick and pauses there."""
        self.playback.playing = False
        self.seek(tick)

    def toggle(self) -> None:
        """Pauses or plays. At the end it starts again."""
        if self.playback.now >= self.playback.end:
            self.seek(0)
            self.playback.playing = False
        self.playback.playing = not self.playback.playing

    def step_tick(self, step: int) -> None:
        """Pauses one tick on, or one back."""
        self.show(self.playback.now + step)

    def step_move(self, step: int) -> None:
        """Pauses after the next move or the one before; in a game with no moves, a second away."""
        playback = self.playback
        self.show(
            playback.neighbour(playback.turns, step)
            if playback.turns
            else playback.now + step * TICKS_PER_SECOND
        )

    def take_over(self) -> None:
        """Plays on from this moment, as a rewound run. The replay itself is unchanged."""
        if self.timeline.match.over:
            self.app.toast("The game is over here. Step back, then take over")
            return
        branch = self.timeline.replayed_under(self.timeline.blueprint)
        branch.marks.add("rewound")
        # A restart drops the rewound mark, so a set position must stay out of the records in its own right.
        own = own_keys(self.playback.replay).values()
        self.app.resume(branch, custom=any(not isinstance(value, dict) for value in own)).pause()

    def show_menu(self) -> None:
        """Lists everything that can be done, for those without the keys to hand."""
        now = self.playback.now
        items: list[Item] = [("TAKE OVER HERE", self.take_over)]
        items += [(tool.label.upper(), tool.activate) for tool in self.tools]
        items += [
            ("SAVE AS SCENARIO", self._save_moment),
            ("GIF OF IT ALL", partial(self._export, 0, self.playback.end)),
        ]
        if now > CLIP_SECONDS * TICKS_PER_SECOND:
            items.append(
                (
                    f"GIF OF LAST {CLIP_SECONDS} S",
                    partial(self._export, now - CLIP_SECONDS * TICKS_PER_SECOND, now),
                )
            )
        self.app.push(
            Menu(self.app, self.timeline.blueprint.mode.title.upper(), [*items, ("LEAVE", self.back)])
        )

    def on_hide(self) -> None:
        self.playback.playing = self._is_scrubbing = False

    def on_close(self) -> None:
        for tool in self.tools:
            tool.close()

    def update(self, seconds: float) -> bool:
        with self._blaming_mods():
            if not self.playback.is_loaded:
                self._load_some()
                return True
            was_playing = self.playback.playing
            self._untouched += seconds * was_playing
            for _ in range(0 if self._is_scrubbing else self.playback.ticks_due(seconds)):
                self._play_tick()
            changes = [tool.update(seconds) for tool in self.tools]
            return (
                self.view.update(seconds * (self.playback.speed if was_playing else 1))
                or was_playing
                or any(changes)
            )
        return True

    def on_input(self, event: Input) -> None:
        self.uses_pad, self._untouched = event.pad is not None, 0
        if self.playback.is_loaded and any(tool.on_input(event) for tool in self.tools):
            return
        if event.nav == "back":
            super().on_input(event)
        elif event.pressed and self.playback.is_loaded and (control := self._controls(event).get(event.name)):
            control()

    def on_pointer(self, pointer: Pointer) -> None:
        self.pointer_at, self.uses_pad, self._untouched = (pointer.x, pointer.y), False, 0
        track, self._bars_dismissed = self._track, False
        on_button = any(box.contains(pointer.x, pointer.y) for box, _ in self.click_areas)
        if pointer.kind == "press":
            self._is_scrubbing = bool(
                track and track.inset(-10, -15).contains(pointer.x, pointer.y) and not on_button
            )
        self._is_scrubbing &= pointer.down
        if self._is_scrubbing and track:
            self.seek(round((pointer.x - track.x) / track.w * self.playback.end))
        elif pointer.kind == "scroll" and track:
            self.step_move(1 if pointer.scroll < 0 else -1)
        elif pointer.kind == "press" and track and not on_button:
            self.toggle()
        else:
            super().on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        self._track = None
        if not self.playback.is_loaded:
            canvas.text("LOADING", WIDTH / 2, HEIGHT / 2 - 28, theme.LABEL, align="center")
            draw_meter(
                canvas,
                Box.around(WIDTH / 2, HEIGHT / 2 + 8, 400, 20),
                self.playback.now / max(self.playback.end, 1),
            )
            return
        canvas.use(self._view_fit())
        with self._blaming_mods():
            self.view.draw(canvas)
        if self.timeline.world.elapsed < 0:
            overlays.draw_countdown(canvas, self.view.board, -self.timeline.world.elapsed)
        self._draw_tools(canvas)
        is_wanted = self._untouched < BARS_HIDE_AFTER_SECONDS or not self.playback.playing
        if (is_wanted and not self._bars_dismissed) or self._is_scrubbing:
            bars.draw_top(self, canvas)
            self._track = bars.draw_bottom(self, canvas)
        else:
            bars.draw_track(self, canvas, canvas.window._replace(y=canvas.window.bottom - 4, h=4))

    def _draw_tools(self, canvas: Canvas) -> None:
        """Tools see the pointer, and declare what can be clicked, in the view's units. The canvas ends in ours."""
        theirs, ours, pointer = canvas.fit, self.fit(self.app.size), self.pointer_at
        self.pointer_at = theirs.point(*ours.pixels((*pointer, 0, 0))[:2])
        for tool in self.tools:
            tool.draw(canvas)
        self.pointer_at, ratio = pointer, theirs.scale / ours.scale
        self.click_areas = [
            (Box(*ours.point(*theirs.pixels(box)[:2]), box.w * ratio, box.h * ratio), activate)
            for box, activate in self.click_areas
        ]
        canvas.use(ours)

    def _view_fit(self) -> Fit:
        """The view's own fit, moved up if the lower bar would cover its board and there is room above."""
        fit, bar = self.view.fit(self.app.size), (bars.BAR_HEIGHT + 4) * self.fit(self.app.size).scale
        _, top, _, height = fit.pixels(self.view.board)
        covered, room = top + height + bar - self.app.size[1], top - bar
        return fit._replace(top=fit.top - round(covered)) if 0 < covered <= room else fit

    def _controls(self, event: Input) -> dict[str, Callable[[], object]]:
        """What each key and button does. Only directions repeat."""
        playback = self.playback
        sideways = self.step_tick if event.shift else self.step_move
        controls: dict[str, Callable[[], object]] = {tool.key: tool.activate for tool in self.tools}
        controls |= {str(tenth): partial(self.seek, playback.end * tenth // 10) for tenth in range(10)}
        pairs: list[tuple[str, str, Callable[[int], object]]] = [
            ("LEFT dpleft", "RIGHT dpright", sideways),
            ("COMMA leftshoulder", "PERIOD rightshoulder", self.step_tick),
            ("DOWN dpdown", "UP dpup", lambda step: playback.change_speed(0 if event.repeat else step)),
            ("PAGEUP", "PAGEDOWN", lambda step: self.seek(playback.now + step * JUMP_TICKS)),
            ("BRACKETLEFT lefttrigger", "BRACKETRIGHT righttrigger", self._step_mark),
            ("HOME", "END", lambda step: self.seek(step * playback.end)),
        ]
        for back, forward, move in pairs:
            controls |= dict.fromkeys(back.split(), partial(move, -1))
            controls |= dict.fromkeys(forward.split(), partial(move, 1))
        controls |= dict.fromkeys(("SPACE", "P", "a"), self.toggle)
        controls |= dict.fromkeys(("ENTER", "NUM_ENTER", "start"), self.show_menu)
        return controls | {
            "T": self.take_over,
            "y": self.take_over,
            "F2": self._save_moment,
            "H": self._toggle_bars,
            "back": self._toggle_bars,
        }

    def _toggle_bars(self) -> None:
        self._bars_dismissed = not self._bars_dismissed

    def _step_mark(self, step: int) -> None:
        if self.marks:
            self.show(self.playback.neighbour(self.marks, step))
        else:
            self.seek(self.playback.now + step * JUMP_TICKS)

    def _load_some(self) -> None:
        self.playback.load_some()
        if self.playback.is_loaded:
            self.view.reset()
            offered = (
                tool for front in fronts_of(self.timeline.blueprint.game) for tool in front.viewer_tools(self)
            )
            self.tools = list({tool.label: tool for tool in offered}.values())
            if self.playback.mismatch:
                self.app.toast(
                    f"{self.playback.mismatch}. From there on, this is not the game that was played",
                    theme.DANGER,
                )

    def _play_tick(self) -> None:
        self.timeline.advance()
        self.view.on_tick()
        if self.playback.speed <= FASTEST_WITH_SOUND:
            emitted = (event for world in self.timeline.match.worlds for event in world.emitted)
            for cue in dict.fromkeys(event for event in emitted if isinstance(event, Cue)):
                self.app.sound(cue.sound, cue.pitch)

    def _save_moment(self) -> None:
        self.app.toast(f"Saved this moment as {save_moment(self.timeline)}")

    def _export(self, start: int, end: int) -> None:
        self.app.push(ExportScreen(self.app, self.timeline, self.name, start, end))

    @contextmanager
    def _blaming_mods(self) -> Iterator[None]:
        """A mod that fails ends the viewing with a message. Anything else is our own fault."""
        try:
            yield
        except Exception as error:
            fault = error if isinstance(error, BadInput) else blame(error, self.timeline.blueprint.mods)
            if fault is None:
                raise
            if self in self.app.screens:
                self.app.pop_to(self.app.screens[self.app.screens.index(self) - 1])
            self.app.toast(fault, theme.DANGER)


def watch_file(app: "App", path: str | Path) -> None:
    """Opens a replay file in the viewer, or raises `BadInput`."""
    recorded = replay.read(path)
    try:
        app.push(ViewerScreen(app, recorded, Path(path).stem))
    except BadInput as error:
        raise error.within(Path(path).name) from None
