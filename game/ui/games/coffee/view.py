"""Shows a level as it is played or replayed, and runs every animation."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.components.coffee import (
    Crate,
    CrateMoved,
    CrateServed,
    Gate,
    Hint,
    HintShown,
    MoveUndone,
    ToolRefused,
    Tools,
    position,
)
from game.components.common import Panel, Score
from game.engine.commands import tap
from game.engine.errors import counted
from game.engine.match import Match
from game.rules.coffee.level import Block, Move
from game.rules.coffee.moves import on_gate, path_of, routes
from game.rules.coffee.scenario import CoffeeScenario
from game.session.controls import mod_legend
from game.session.inputs import Pointer
from game.ui.games.coffee import board, hud, layout
from game.ui.games.coffee.art import icons
from game.ui.games.coffee.board import Guide
from game.ui.games.coffee.glide import Glide
from game.ui.games.coffee.hand import Hand
from game.ui.games.coffee.menu import scenario_of
from game.ui.games.coffee.serving import Serving
from game.ui.games.coffee.widgets import GOLD, sprite
from game.ui.kit.canvas import WHITE, Canvas, Picture
from game.ui.kit.easing import clamp, ease_out
from game.ui.kit.geometry import Fit
from game.ui.kit.view import View
from game.ui.shell.ahead import Ahead, pictures_on

if TYPE_CHECKING:
    from game.ui.shell.app import App

BELT_SPEED = 0.28
"""Cells a second. The belt moves by whole pixels, so an idle board is redrawn only a dozen times a second."""

NOTICE_SECONDS, NOTICE_FADE = 2.6, 0.25
SCORE_POP, BLAST = 0.09, 0.45
LONGEST_FRAME = 0.1
REPLAY_BARS = 40
"""Room above and below a replay for the viewer's controls."""

REFUSALS = {
    ("bomb", True): ("No bombs left", "Restart the level for a fresh set"),
    ("bomb", False): ("Nothing to undo", "Slide a crate first"),
    ("saw", True): ("No saws left", "Restart the level for a fresh set"),
    ("saw", False): ("Follow the dots", "This hint is already yours"),
}


@dataclass
class Notice:
    """A toast, and the seconds that it has left."""

    headline: str
    detail: str
    seconds: float = NOTICE_SECONDS


def title_of(scenario: CoffeeScenario) -> str:
    """What the shelf calls a level."""
    if scenario.date:
        return f"{scenario.date.day} {scenario.date:%B}".upper()
    if scenario.board is not None:
        return scenario.name.upper() or "YOUR LEVEL"
    return "DAILY" if scenario.mode == "daily" and not scenario.level else f"LEVEL {scenario.level or 1}"


class CoffeeView(View):
    """The counter between the shelf and the tools. `lesson` is a move for the guiding hand to show."""

    size = layout.SIZE
    snap = False
    board = layout.TABLE

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.pressed: object = None
        self.lesson: Move | None = None
        self.notice: Notice | None = None
        self._clock = self._guide_clock = 0.0
        self.reset()
        self.well = self._well_at(self.fit(app.size).scale)
        self.to_come: Callable[[], list[Picture]] = list
        """The pictures of what follows the level, to be painted ahead."""
        self._ahead: Ahead | None = None

    @property
    def is_serving(self) -> bool:
        """Whether cups are still on their way."""
        return bool(self._servings)

    @property
    def shown_score(self) -> int:
        """The beans that have reached the plaque."""
        return self.world.one(Score).points - sum(serving.beans_on_the_way for serving in self._servings)

    def say(self, headline: str, detail: str) -> None:
        """Shows a toast."""
        self.notice = Notice(headline, detail)

    def fit(self, window: tuple[int, int]) -> Fit:
        room = REPLAY_BARS * (self.send is None)
        fit = Fit.of((layout.WIDTH, layout.HEIGHT + 2 * room), window, snap=False)
        return fit._replace(top=fit.top + round(room * fit.scale))

    def reset(self) -> None:
        self.hand = Hand(
            position(self.world.all), lambda move: self.command(*tap("drag", *move)), self._sound
        )
        self.notice = None
        self._servings: list[Serving] = []
        self._blast: tuple[Block, float] | None = None
        self._score_popped = -SCORE_POP

    def let_go(self) -> None:
        self.hand.cancel()

    def on_pointer(self, pointer: Pointer) -> None:
        at = self.well.cells(pointer.x, pointer.y)
        if pointer.kind == "press" and pointer.secondary:
            self.hand.cancel()
        elif pointer.kind == "press":
            self.hand.press(at)
        elif pointer.kind == "move" and pointer.down:
            self.hand.pull(at)
        elif pointer.kind != "scroll" and not pointer.secondary:
            # A move with the button up means that its release went unseen.
            self.hand.release(at)

    def on_tick(self) -> bool:
        events = self.world.emitted
        if events or self.world.blueprint.mods or self.hand.glides:
            self.hand.see(position(self.world.all))
        for event in events:
            self._react(event)
        self.hand.suggested = move.crate if (move := self._suggested()) else None
        return bool(events)

    def update(self, seconds: float) -> bool:
        seconds = min(seconds, LONGEST_FRAME)
        belt, score, popping = self._belt(), self.shown_score, self._is_popping()
        busy = bool(self._servings or self._blast or (self._suggested() and not self._calm))
        self._clock += seconds
        self._guide_clock += seconds
        busy |= self.hand.update(seconds)
        for serving in self._servings:
            if serving.crate.name not in self.hand.glides:
                for sound, pitch in serving.advance(seconds):
                    self._sound(sound, pitch)
        self._servings = [serving for serving in self._servings if not serving.finished]
        if self.shown_score > score and not (popping or self._calm or self.app.settings.reduced_flashing):
            self._score_popped = self._clock
        if self._blast and self._clock > self._blast[1] + BLAST:
            self._blast = None
        if self.notice:
            self.notice.seconds -= seconds
            busy |= self.notice.seconds < NOTICE_FADE
            self.notice = self.notice if self.notice.seconds > 0 else None
        return busy or popping or self._belt() != belt

    def draw(self, canvas: Canvas) -> None:
        world, hand, guide = self.world, self.hand, self._guide()
        well = self._well_at(canvas.scale)
        if well != self.well or self._ahead is None:
            scratch = Canvas(self.app.size)
            scratch.use(canvas.fit)
            board.first_uses(scratch, well, hand.level)
            self.well, self._ahead = well, Ahead([*pictures_on(scratch), *self.to_come()])
        board.draw_counter(canvas, well, hand.level)
        self._draw_hud(canvas)
        for _, gate in world.all(Gate):
            lights = [each.lane_light for each in self._servings if each.gate == gate.opening]
            board.draw_gate(canvas, well, gate.opening, max([gate.lit, *lights]), self._belt())
        for serving in self._servings:
            glide = hand.glides.get(serving.crate.name)
            serving.draw_crate(canvas, well, glide.at if glide else serving.crate.spot, self._calm)
        if guide:
            guide.draw_floor(canvas, well)
        if hand.held:
            self._draw_landing(canvas, replace(hand.held, spot=hand.glides[hand.held.name].landing))
        board.draw_crates(canvas, well, world, hand, guide.crate.name if guide else None)
        if guide:
            guide.draw_way(canvas, well)
        for serving in self._servings:
            serving.draw_flights(canvas, well, self._calm)
        self._draw_blast(canvas)
        hud.draw_banners(canvas, world)
        if not (hand.glides or self._servings):
            self._ahead.paint_next(canvas)

    @property
    def _calm(self) -> bool:
        return self.app.settings.reduced_motion

    def _well_at(self, scale: float) -> layout.Well:
        return layout.Well.fitted(self.hand.level.width, self.hand.level.height, scale)

    def _sound(self, name: str, pitch: int = 0) -> None:
        # A view that is being filmed for an export is on no screen, and must not be heard.
        if any(getattr(screen, "view", None) is self for screen in self.app.screens):
            self.app.sound(name, pitch)

    def _belt(self) -> float:
        pixels = self.well.cell * self.fit(self.app.size).scale
        return 0.25 if self._calm else 0.25 + int(self._clock * BELT_SPEED * pixels) / pixels

    def _is_popping(self) -> bool:
        return self._clock < self._score_popped + SCORE_POP

    def _guide(self) -> Guide | None:
        hand, move = self.hand, self._suggested()
        if move and (crate := hand.level.crate(move.crate)) and (path := path_of(hand.level, move)):
            is_still = self._calm or hand.held or hand.chosen
            return Guide(crate, path, None if is_still else self._guide_clock)
        return None

    def _suggested(self) -> Move | None:
        for entity, hint in self.world.all(Hint):
            if crate := self.world.get(entity, Crate):
                return Move(crate.name, *hint.spot)
        return self.lesson

    def _react(self, event: object) -> None:
        level, glides = self.hand.level, self.hand.glides
        if isinstance(event, CrateMoved) and (moved := self.world.get(event.entity, Crate)):
            self._guide_clock = 0
            # A crate that the player let go of is on its way already.
            if self.send is None:
                glides[moved.name] = Glide(event.path, event.path[0])
                glides[moved.name].aim(event.path[-1])
        elif isinstance(event, CrateServed) and (gate := level.gate(event.crate.color)):
            self._servings.append(Serving(event, gate))
        elif isinstance(event, MoveUndone):
            self._show_undo(event)
            self.say("Boom! Move undone", _left(self.world.one(Tools).bombs, "bomb"))
        elif isinstance(event, HintShown):
            self._guide_clock = 0
            self.hand.turn_to(event.move.crate)
            self.say("Try this one", _left(self.world.one(Tools).saws, "saw"))
        elif isinstance(event, ToolRefused):
            self.say(*REFUSALS[event.tool, event.spent])

    def _show_undo(self, undone: MoveUndone) -> None:
        self._servings = [serving for serving in self._servings if serving.entity != undone.entity]
        named = self.world.get(undone.entity, Crate)
        if crate := self.hand.level.crate(named.name if named else ""):
            self.hand.glides.pop(crate.name, None)
            spots = routes(self.hand.level, crate)
            if undone.came_from is not None and undone.came_from in spots:
                glide = self.hand.glides[crate.name] = Glide(spots, undone.came_from)
                glide.aim(crate.spot)
            self._blast = None if self._calm else (crate, self._clock)

    def _draw_hud(self, canvas: Canvas) -> None:
        blueprint = self.world.blueprint
        hud.draw_shelf(canvas, title_of(scenario_of(self.world)), self.shown_score, self._is_popping())
        hud.draw_tools(canvas, self.world.one(Tools), self.pressed)
        keys = [Panel(does, key) for key, does in mod_legend(self.app.settings, blueprint) if self.send]
        panels = [panel for _, panel in self.world.all(Panel)]
        hud.draw_panels(canvas, panels + keys, notice_is_free=not (self.notice or self.lesson))
        if self.notice:
            hud.draw_notice(
                canvas, self.notice.headline, self.notice.detail, clamp(self.notice.seconds / NOTICE_FADE)
            )

    def _draw_landing(self, canvas: Canvas, parked: Block) -> None:
        board.draw_footprint(canvas, self.well, parked, parked.spot, 0.55)
        if gate := self.hand.level.gate(parked.color):
            board.draw_gate_glow(canvas, self.well, gate, GOLD if on_gate(self.hand.level, parked) else WHITE)

    def _draw_blast(self, canvas: Canvas) -> None:
        if self._blast:
            crate, started = self._blast
            share = (self._clock - started) / BLAST
            for index, (column, row) in enumerate(crate.cells):
                box = self.well.square((column + 0.5, row + 0.5), 1.2)
                turn = 50 * index + 70 * share
                sprite(
                    canvas,
                    icons.icon,
                    box,
                    "puff",
                    zoom=0.4 + ease_out(share),
                    angle=turn,
                    alpha=1 - share**2,
                )


def _left(count: int, tool: str) -> str:
    return f"{counted(count, tool)} left" if count else f"That was the last {tool}"
