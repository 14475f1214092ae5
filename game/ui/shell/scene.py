"""A match on screen: its view, the layers over it, and whatever the view leaves to the arcade."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from PIL import Image

from game.components.common import Banner, Panel, Score
from game.engine.commands import Command
from game.engine.errors import BadInput
from game.engine.events import Cue
from game.engine.match import Match
from game.engine.parts import Part
from game.engine.world import World
from game.session.inputs import Pointer
from game.session.session import Session
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit, close_up
from game.ui.kit.raster import Raster
from game.ui.kit.shell import Shell
from game.ui.kit.sidebar import SIDEBAR_WIDTH, SPACING, Sidebar, draw_banners
from game.ui.kit.view import Layer, View, Watcher

W = TypeVar("W", bound=Watcher)

GUTTER, MARGIN = 18, 24
SHORTEST_SIDEBAR = 420
ROOM_UNDER, ROOM_OVER = 200, 40
# Danger is looked for this often, and outlasts its cause, so that the music does not flicker.
DANGER_TICKS, TENSE_TICKS = 20, 180


class Scene:
    """Play, the replay viewer, exports and tests all show a game through one of these.

    A mod with no hand in the mode, such as a cosmetic one, sees only a copy of the match. One that
    `is_blank` stands in for a scene that a mod has broken. Only one that `is_heard` lets its views make sounds.
    """

    def __init__(
        self,
        shell: Shell,
        match: Match,
        session: Session | None = None,
        *,
        is_blank: bool = False,
        is_heard: bool = False,
        seat: int = 0,
    ) -> None:
        self.shell, self.match, self.session = shell, match, session
        self.seat = session.seat if session else seat
        game, mode = match.blueprint.game, match.blueprint.mode
        self._copy: Match | None = None
        self._is_handling_input, self._is_heard = False, is_heard
        parts = (lambda *_: []) if is_blank else game.parts_of
        self._rows = [(row.title, row.load(), self._match_for(row)) for row in parts("hud", mode)]
        self._dangers = [(part.load(), self._match_for(part)) for part in parts("danger", mode)]
        self._tense_until = 0
        self.view = self._make(
            [Part("view", View if is_blank else mode.view), *parts("view", mode)][-1], View
        )
        # A mod may change what another's view shows, without any event to tell it.
        owner = "" if type(self.view).__module__.startswith("game.") else game.owner
        self._is_meddled_with, self._hud = any(mod.name != owner for mod in match.blueprint.mods), ""
        self.watchers: list[Watcher] = [self.view]
        self._stand_ins: list[View] = []
        self.view.start()
        if not hasattr(self.view, "board"):
            self.view.board = Box(0, 0, *self.view.size)
        for part in parts("layer", mode):
            self.add(self.layer(part, Layer))

    @property
    def tune(self) -> str:
        """The sound to loop."""
        return self.match.blueprint.game.tune if self.view.tune is None else self.view.tune

    @property
    def is_tense(self) -> bool:
        """Whether the seat that is shown has just been in danger."""
        return self.view.world.ticks < self._tense_until and not self.view.world.over

    @property
    def is_framed(self) -> bool:
        """Whether the arcade draws a frame and a sidebar around the view."""
        return not self.view.draws_hud and self.view.size != self.view.skin.size

    def layer(self, part: Part, kind: type[W]) -> W:
        """A layer that is ready to start."""
        layer = self._make(part, kind)
        assert isinstance(layer, Layer)
        layer.view, layer.skin = self.view, self.view.skin
        if layer.match is self._copy:
            layer.view = self._make(Part("view", View, owner=part.owner), View)
            self._stand_ins.append(layer.view)
            self._dress_stand_ins()
        return layer

    def add(self, layer: Layer) -> bool:
        """Starts a layer on top of the others, if it suits. Returns whether it does."""
        if suits := layer.suits():
            layer.start()
            self.watchers.append(layer)
        return suits

    def offer(self, hook: Callable[[Watcher], object]) -> bool:
        """Offers input to the top layer and on down. Returns whether one kept it."""
        self._is_handling_input = True
        try:
            return any(map(hook, reversed(self.watchers)))
        finally:
            self._is_handling_input = False

    def on_tick(self) -> bool:
        """Passes on the tick that has just been played. Returns whether to draw again."""
        self._refresh_copy()
        before, self._hud = self._hud, self._hud_now() if self._rows or self.match.blueprint.mods else ""
        changed = self._is_meddled_with or self._hud != before or self.view.world.elapsed <= 0
        now, seat = self.view.world.ticks, self.view.world.seat
        if now % DANGER_TICKS == 0 and any(danger(match.worlds[seat]) for danger, match in self._dangers):
            self._tense_until = now + TENSE_TICKS
        for watcher in self.watchers:
            if type(watcher).on_event is not Watcher.on_event:
                for world in watcher.match.worlds:
                    for event in world.emitted:
                        watcher.on_event(event, world)
            changed |= watcher.on_tick() is not False
        return changed

    def play_sounds(self) -> None:
        """Plays the cues of that tick."""
        heard: list[Cue] = []
        for world in self.match.worlds:
            for cue in world.emitted:
                if (
                    isinstance(cue, Cue)
                    and cue not in heard
                    and self.view.hears(cue, self.view.match.worlds[world.seat])
                ):
                    heard.append(cue)
                    self.shell.sound(cue.sound, cue.pitch)

    def update(self, seconds: float) -> bool:
        """Runs animations. Returns whether to draw again."""
        changed = False
        for watcher in self.watchers:
            changed |= watcher.effects.update(seconds) | bool(watcher.update(seconds))
        return changed

    def reset(self) -> None:
        """Time has jumped."""
        self._tense_until = 0
        self._refresh_copy()
        for watcher in self.watchers:
            watcher.effects.clear()
            watcher.reset()

    def let_go(self) -> None:
        """Play has been interrupted."""
        for watcher in self.watchers:
            watcher.let_go()

    def details(self) -> dict[str, Any]:
        """What the views ask to have stored with the run. A cosmetic one has no say."""
        return {key: value for each in self.watchers if each.session for key, value in each.details().items()}

    def close(self) -> None:
        """It will not be shown again."""
        for watcher in self.watchers:
            watcher.on_close()

    def fits(self, window: tuple[int, int], bars: int = 0) -> tuple[Fit, Fit]:
        """Where the view lies in a window, and the units of what the arcade draws around and over it.

        A framed view keeps clear of `bars` of that height along the top and the bottom.
        """
        view = self.view
        if view.size == view.skin.size:
            return view.fit(window), view.fit(window)
        outer = Fit.of(view.skin.size, window, snap=view.skin.snap)
        if view.draws_hud:
            return view.fit(window), outer
        if view.skin.size == (WIDTH, HEIGHT) and view.skin.snap:
            outer = close_up(window)
        margin, beside, under, over = (
            round(each * outer.scale) for each in (MARGIN, GUTTER + SIDEBAR_WIDTH, ROOM_UNDER, ROOM_OVER)
        )
        width, height = window[0] - 2 * margin, window[1] - 2 * (margin + round(bars * outer.scale))
        rooms = ((width - beside, height), (width, height - under - over))
        scale = max(Fit.of(view.size, room, snap=False).scale for room in rooms)
        across, down = round(view.size[0] * scale), round(view.size[1] * scale)
        if across <= width - beside:
            return Fit(scale, (window[0] - across - beside) // 2, (window[1] - down) // 2), outer
        return Fit(scale, (window[0] - across) // 2, (window[1] - down - under + over) // 2), outer

    def board(self, inner: Fit, outer: Fit) -> Box:
        """The view's board, in the outer units."""
        board = self.view.board if isinstance(self.view.board, Box) else Box(0, 0, *self.view.size)
        return board if inner == outer else outer.box(inner.pixels(board))

    def point(self, pointer: Pointer, fit: Fit, *, is_live: bool) -> bool:
        """Takes the pointer in window pixels. Returns whether a widget or a layer kept it."""
        x, y = fit.point(pointer.x, pointer.y)
        pointer, view = pointer._replace(x=x, y=y), self.view
        is_outside = view.size != view.skin.size and not Box(0, 0, *view.size).contains(x, y)
        is_live &= not (is_outside and pointer.kind == "press")
        return self.offer(lambda each: each._work_widgets(pointer) or (is_live and each.on_pointer(pointer)))

    def draw(self, canvas: Canvas, inner: Fit, outer: Fit) -> None:
        """Draws all but what only play has, and leaves the canvas and the view's pen in the outer units."""
        view, board = self.view, self.board(inner, outer)
        if not view.draws_hud and inner != outer:
            canvas.use(outer)
            canvas.backdrop(art.paint_sky)
            frame = outer.box(inner.pixels((0, 0, *view.size)))
            canvas.panel(frame.inset(-6), theme.BOARD, theme.BOARD_BORDER)
            with canvas.clip(frame):
                self.draw_watchers(canvas, inner)
        else:
            self.draw_watchers(canvas, inner)
        canvas.use(outer)
        if not view.draws_hud:
            self._draw_hud(outer.box(inner.pixels((0, 0, *view.size))), is_framed=inner != outer)
            draw_banners(view.pen, view.world, board)
        if view.world.elapsed < 0 and not (self.session and self.session.paused):
            view.draw_countdown(canvas, board, -view.world.elapsed)

    def picture(self, scale: float = 1) -> Image.Image:
        """The view and its layers alone, at the view's size."""
        canvas = Canvas((max(round(self.view.size[0] * scale), 1), max(round(self.view.size[1] * scale), 1)))
        self.draw_watchers(canvas, Fit(scale, 0, 0))
        return Raster().image_of(canvas.finish())

    def draw_watchers(self, canvas: Canvas, fit: Fit) -> None:
        """Draws the view and its layers, and nothing of the arcade's."""
        for watcher in self.watchers:
            watcher._begin_frame(canvas, fit)
            watcher.draw(canvas)
            watcher.effects.draw(canvas)
            self._dress_stand_ins()

    def _draw_hud(self, frame: Box, *, is_framed: bool) -> None:
        view = self.view
        window = view.pen.canvas.window
        top = max(min(frame.y - 6, window.cy - SHORTEST_SIDEBAR // 2), window.y + 64)
        area = Box(frame.right + GUTTER, top, SIDEBAR_WIDTH, window.bottom - 8 - top)
        if not is_framed:
            area = area._replace(x=window.right - SIDEBAR_WIDTH - 12)
        elif area.right > window.right:
            width = (window.w + SPACING) // (SIDEBAR_WIDTH + SPACING) * (SIDEBAR_WIDTH + SPACING) - SPACING
            area = Box(window.cx - width / 2, frame.bottom + GUTTER, width, ROOM_UNDER - 2)
        sidebar = Sidebar(view.pen, area, SIDEBAR_WIDTH)
        record, score = view.world.mode.record, view.world.first(Score)
        is_the_aim = record is not None and record.key == "score"
        if score and is_the_aim:
            sidebar.stat("SCORE", f"{score.points:,}")
        sidebar.panels(view.panels())
        if score and score.points and not is_the_aim:  # It comes last, so that no row moves when it appears.
            sidebar.stat("SCORE", f"{score.points:,}")
        if self.session and is_framed:
            pause = [(view.key_for("pause"), "PAUSE")] * (not self.session.is_online)
            sidebar.legend([*view.mod_keys(), *pause, ("ESC", "MENU")])

    def _make(self, part: Part, kind: type[W]) -> W:
        watcher = part.load()()
        if not isinstance(watcher, kind):
            raise BadInput(f"{type(watcher).__name__} must be a subclass of game.view.{kind.__name__}")
        match, session = self._match_for(part), self.session
        watcher._attach_match(self.shell, match, self.seat, session)
        watcher._may_make_sound = self._is_heard
        watcher._hud_rows = lambda world: list(self._hud_rows(world))
        if match is self._copy:
            watcher.session, watcher._send_commands = None, self._send_for_the_player
        return watcher

    def _hud_now(self) -> str:
        worlds = self.view.match.worlds
        return repr([(self.view.panels(world), world.first(Score), world.all(Banner)) for world in worlds])

    def _hud_rows(self, world: World) -> Iterator[Panel]:
        for title, value, match in self._rows:
            if (shown := value(match.worlds[world.seat])) is not None:
                yield Panel(title, str(shown))

    def _match_for(self, part: Part) -> Match:
        blueprint = self.match.blueprint
        if not part.owner or any(mod.name == part.owner for mod in blueprint.mods):
            return self.match
        self._copy = self._copy or Match(blueprint)
        self._refresh_copy()
        return self._copy

    def _refresh_copy(self) -> None:
        if self._copy:
            self._copy.restore(self.match.snapshot())
            for copy, world in zip(self._copy.worlds, self.match.worlds, strict=True):
                copy.emitted = list(world.emitted)

    def _dress_stand_ins(self) -> None:
        for each in self._stand_ins:
            each.size, each.board = self.view.size, self.view.board

    def _send_for_the_player(self, *commands: Command) -> None:
        """A cosmetic view may pass on what the player does, but may not play by itself."""
        if self._is_handling_input and self.session and self.session.people:
            self.session.send(*commands)
