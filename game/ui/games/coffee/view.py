"""Shows a level as it is played or replayed."""

from dataclasses import replace
from functools import lru_cache, partial

from game.api import Panel, Score
from game.components.coffee import (
    Crate,
    CrateMoved,
    Gate,
    Hint,
    HintShown,
    History,
    Position,
    position,
)
from game.rules.coffee.level import Block, Move
from game.rules.coffee.moves import on_gate, path_of
from game.ui.games.coffee import board, hud, layout
from game.ui.games.coffee.board import Guide
from game.ui.games.coffee.conveyor import Conveyor
from game.ui.games.coffee.home import go_home
from game.ui.games.coffee.pictures import WHITE
from game.ui.games.coffee.reactions import NOTICE_FADE, Reactions
from game.ui.games.coffee.skin import GOLD, LEAF, CafeSkin
from game.view import Canvas, Fit, Item, Pointer, View, draw_banners, easing

BELT_SPEED = 0.28
"""Cells a second. The belt moves by whole pixels, so an idle board is redrawn only a dozen times a second."""

SCORE_POP = 0.09
LONGEST_FRAME = 0.1
REPLAY_BARS = 40
"""Room above and below a replay for the viewer's controls."""

_path_of = lru_cache(maxsize=8)(path_of)


class CoffeeView(View):
    """The counter between the shelf and the tools. `lesson` is a move for the guiding hand to show."""

    skin, size, board = CafeSkin, layout.SIZE, layout.TABLE
    draws_hud, has_clock = True, False
    pen: CafeSkin

    def start(self) -> None:
        self.lesson: Move | None = None
        self._clock = self._guide_clock = 0.0
        self._may_stretch = self.session is not None
        self.reset()
        self._measure(Fit(1, 0, 0))

    @property
    def is_custom(self) -> bool:
        """Whether the level came from a file."""
        return self.session is not None and "scenario" in self.session.marks

    @property
    def is_serving(self) -> bool:
        """Whether cups are still on their way."""
        return bool(self.reactions.servings)

    @property
    def shown_score(self) -> int:
        """The beans that have reached the plaque."""
        return self.world.one(Score).points - sum(
            serving.beans_on_the_way for serving in self.reactions.servings
        )

    def key_name(self, name: str) -> str:
        """The key or button of an action or a shortcut, as a sentence has it."""
        key = self.key_for(name)
        return key.capitalize() if len(key) > 2 else key

    def fit(self, window: tuple[int, int]) -> Fit:
        room = REPLAY_BARS * (self.session is None)
        fit = Fit.of((layout.WIDTH, layout.HEIGHT + 2 * room), window, snap=False)
        return fit._replace(top=fit.top + round(room * fit.scale))

    def holds_result(self, seconds: float) -> bool:
        return self.is_serving

    def menu(self, items: list[Item]) -> list[Item]:
        given = {item.id: item for item in items}
        first = given["resume"]._replace(label="CONTINUE") if "resume" in given else given["watch"]
        home = given["home"]._replace(action=partial(go_home, self.shell))
        return [first._replace(color=LEAF), home, given["settings"]]

    def menu_footer(self) -> str:
        if self.world.over:
            return ""
        keys = {name: name for name in ("undo", "hint") if name in self.world.actions}
        keys["restart"] = "level_restart" if self.shell.uses_pad else "restart"
        legend = "      ".join(f"{self.key_name(name)}  {does}" for does, name in keys.items())
        steering = (
            "D-pad" if self.shell.uses_pad else "arrows" if self.key_for("crate_left") == "←" else "keys"
        )
        return f"Drag a crate, or use the {steering} and {self.key_name('crate_grab')}\n{legend}"

    def reset(self) -> None:
        self.reactions = Reactions(self, lambda: self.well)
        self.hand = self.reactions.hand
        self._score_popped = -SCORE_POP

    def let_go(self) -> None:
        self.hand.cancel()

    def on_pointer(self, pointer: Pointer) -> None:
        at = self.well.cells(pointer.x, pointer.y)
        if pointer.kind == "press" and pointer.secondary:
            self.hand.cancel()
        elif pointer.kind == "press" and self.session and self.session.people:
            self.hand.press(at)
        elif pointer.kind == "move" and pointer.down:
            self.hand.pull(at)
        elif pointer.kind != "scroll" and not pointer.secondary:
            # A move with the button up means that its release went unseen.
            self.hand.release(at)

    def on_tick(self) -> bool:
        events = self.world.emitted
        if events or self.modded or self.hand.glides:
            self.hand.see(position(self.world.all))
        for event in events:
            self.reactions.hear(event)
            if isinstance(event, CrateMoved | HintShown):
                self._guide_clock = 0
        self.hand.suggested = move.crate if (move := self._suggested()) else None
        return bool(events)

    def update(self, seconds: float) -> bool:
        seconds = min(seconds, LONGEST_FRAME)
        belt, score, popping = self._belt(), self.shown_score, self._is_popping()
        busy = bool(self._suggested() and not self._calm)
        self._clock += seconds
        self._guide_clock += seconds
        busy |= self.reactions.update(seconds)
        if self.shown_score > score and not (popping or self._calm or self.settings.reduced_flashing):
            self._score_popped = self._clock
        return busy or popping or self._belt() != belt

    def draw(self, canvas: Canvas) -> None:
        world, hand, guide = self.world, self.hand, self._guide()
        # The ends of the window are needed for the viewer's bars, and for what mods ask to have shown.
        panels = self.panels() + [Panel(does, key) for key, does in self.mod_keys()]
        self._may_stretch &= not panels
        self.pen.stretch *= self._may_stretch
        self._measure(canvas.fit, self.pen.stretch)
        well = self.well
        board.draw_counter(canvas, well, hand.level, world)
        self._draw_hud(panels)
        for _, gate in world.all(Gate):
            lights = [
                each.lane_light for each in self.reactions.servings if each.gate.color == gate.opening.color
            ]
            board.draw_gate(canvas, well, gate.opening, max([gate.lit, *lights]))
        belt, ridden = self.reactions.conveyor(), self._belt()
        board.draw_cups(canvas, well, belt, self._riders(belt), ridden)
        for serving in self.reactions.servings:
            glide = hand.glides.get(serving.crate.name)
            serving.draw_crate(canvas, well, glide.at if glide else serving.crate.spot, self._calm)
        if guide:
            guide.draw_floor(canvas, well)
        if hand.held:
            self._draw_landing(canvas, hand.held)
        board.draw_crates(canvas, well, world, hand, guide.crate.name if guide else None)
        if guide:
            guide.draw_way(canvas, well)
        for serving in self.reactions.servings:
            serving.draw_flights(
                canvas, well, partial(belt.point, ridden=ridden), self.pen.high(layout.BEAN), self._calm
            )
        draw_banners(self.pen, world, self.board, 30)

    @property
    def _calm(self) -> bool:
        return self.settings.reduced_motion

    def _measure(self, fit: Fit, stretch: int = 0) -> None:
        self.drawn_at = fit
        self.well = layout.Well.fitted(self.hand.level.width, self.hand.level.height, fit.scale, stretch)

    def _belt(self) -> float:
        pixels, is_still = (
            self.well.cell * self.drawn_at.scale,
            self._calm or (self.world.over and not self.reactions.servings),
        )
        return 0.25 if is_still else 0.25 + int(self._clock * BELT_SPEED * pixels) / pixels

    def _riders(self, belt: Conveyor) -> dict[int, str]:
        """The colour of the cup on each seat that has one."""
        waiting = (crate for entity, crate in self.world.all(Crate) if self.world.get(entity, Position))
        riders = {seat: crate.color for crate in waiting if crate.color for seat in belt.seats[crate.name]}
        return riders | {seat: each.gate.color for each in self.reactions.servings for seat in each.seats}

    def _is_popping(self) -> bool:
        return self._clock < self._score_popped + SCORE_POP

    def _guide(self) -> Guide | None:
        hand, move = self.hand, self._suggested()
        if move and (crate := hand.level.crate(move.crate)) and (path := _path_of(hand.level, move)):
            is_still = self._calm or hand.held or hand.chosen
            return Guide(crate, path, None if is_still else self._guide_clock)
        return None

    def _suggested(self) -> Move | None:
        for entity, hint in self.world.all(Hint):
            if crate := self.world.get(entity, Crate):
                return Move(crate.name, *hint.spot)
        return self.lesson

    def _draw_hud(self, panels: list[Panel]) -> None:
        pen, notice = self.pen, self.reactions.notice
        hud.draw_shelf(pen, self.world, self.shown_score, self._is_popping())
        if self.session is None:  # In play they are buttons, which the layer draws.
            hud.draw_tools(pen, self.world)
        box = hud.notice_box(pen, self.world)
        hud.draw_panels(pen, panels, None if notice or self.lesson else box)
        if notice:
            hud.draw_notice(
                pen, box, notice.headline, notice.detail, easing.clamp(notice.seconds / NOTICE_FADE)
            )
        elif not (panels or self.world.one(History).steps) and (caption := hud.caption_of(self.world)):
            hud.draw_notice(pen, box, *caption, 1)

    def _draw_landing(self, canvas: Canvas, held: Block) -> None:
        """Marks where the held crate would come to rest, which tiles may make farther on."""
        level = self.hand.level
        path = _path_of(level, Move(held.name, *self.hand.glides[held.name].landing))
        parked = replace(held, spot=path[-1] if path else held.spot)
        if path and not level.is_plain:
            Guide(held, path, None).draw_way(canvas, self.well)
        board.draw_footprint(canvas, self.well, parked, parked.spot, 0.55)
        for gate in level.gates_of(parked.color):
            board.draw_gate_glow(canvas, self.well, gate, GOLD if on_gate(level, parked) == gate else WHITE)
