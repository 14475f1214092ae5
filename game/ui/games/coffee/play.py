"""What a level has only while it is played: its buttons and keys, hints, the tutorial, and the result."""

import time
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from game.api import World
from game.components.coffee import CrateServed, Hint, History, Par, Tools
from game.rules.coffee.level import STEPS, Cell
from game.rules.coffee.moves import open_moves
from game.rules.coffee.values import stars_for
from game.solvers.coffee.adviser import DEAD_END, Adviser
from game.solvers.coffee.modded import par_of, prove_par
from game.ui.games.coffee import board, hud, layout
from game.ui.games.coffee.card import CONFETTI, STAR_POP, ServedCard
from game.ui.games.coffee.progress import Best, Progress
from game.ui.games.coffee.reactions import REFUSALS
from game.ui.games.coffee.skin import CafeSkin
from game.ui.games.coffee.view import CoffeeView
from game.view import Box, Canvas, Card, Input, Item, Layer, Look, Outcome, Session, work_for

THINKING_SECONDS, PROVING_SECONDS = 0.009, 0.004
"""The share of each frame that a hint may take, and that the search for a modded level's par may."""

SETTLING_SECONDS = 0.25
"""How long the window must keep its size before pictures are painted ahead for it."""

UNDER_WAY = "coffee.under_way"
DIRECTIONS = dict(zip(("crate_up", "crate_right", "crate_down", "crate_left"), STEPS, strict=True))


class Play(Layer):
    """Lies over the café's own view of a live game."""

    view: CoffeeView
    pen: CafeSkin
    session: Session

    def suits(self) -> bool:
        return self.session is not None and isinstance(self.view, CoffeeView)

    def start(self) -> None:
        self._adviser, self._asked_at = Adviser(self.world), 0.0
        self._opened_on = date.today()
        self._best_before: Best | None = None
        self._held_step: Cell | None = None
        self._is_shifted = self._is_par_settled = False
        self._well, self._settling = self.view.well, SETTLING_SECONDS
        is_first = self.world.scenario.level == 1 and not self.world.rules.levels
        self._is_teaching = is_first and not Progress.load(self.shell).taught
        self._teach()
        if self.session.notes.get(UNDER_WAY) and not self.world.one(History).steps:
            self.view.reactions.say("A fresh start", "The bomb takes it back, for free")

    def on_event(self, event: object, world: World) -> None:
        if self._is_teaching and isinstance(event, CrateServed):
            self._end_lesson()
        self._teach()
        self.session.notes[UNDER_WAY] = bool(world.one(History).steps) and not world.over

    def on_tick(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        if self.view.well != self._well:
            self._well, self._settling = self.view.well, SETTLING_SECONDS
        before, self._settling = self._settling, self._settling - seconds
        if before > 0 >= self._settling:
            self._paint_ahead()
        if self._asked_at and not self.session.over:
            self._think()
            return True
        if not (self._is_par_settled or self.view.hand.glides or self.session.over):
            self._is_par_settled = work_for(PROVING_SECONDS, partial(prove_par, self.world))
        return False

    def on_input(self, event: Input) -> bool:
        hand = self.view.hand
        if event.repeat and self._held_step and self.session.running:
            hand.nudge(self._held_step)
        elif event.pressed and not event.repeat:
            self._held_step, self._is_shifted = None, event.shift
        if puts_back := event.is_key("ESCAPE") and hand.held is not None:
            hand.cancel()
        return puts_back

    def on_shortcut(self, name: str) -> bool:
        hand, was_idle = self.view.hand, self.view.hand.chosen is None
        if name in self.world.actions and name != "hint":
            return False
        if name == "level_restart":
            self.session.restart()
        elif not (self.session.running and self.session.people):
            return False
        elif name in DIRECTIONS:
            self._held_step = DIRECTIONS[name]
            hand.nudge(self._held_step)
        elif name in ("crate_next", "crate_previous"):
            hand.cycle(-1 if self._is_shifted or name == "crate_previous" else 1)
        elif name == "crate_grab":
            hand.toggle()
        elif name == "crate_return" and self._is_teaching and not hand.held:
            self._end_lesson()
        elif name == "crate_return":
            hand.cancel()
        elif name == "hint":
            self._ask_for_hint()
        else:
            return False
        if was_idle and hand.chosen and not self.world.one(History).steps:
            self.view.reactions.say(
                "Point at a crate", f"{self.view.key_name('crate_grab')} picks it up and puts it down"
            )
        return True

    def draw(self, canvas: Canvas) -> None:
        pen = self.pen
        pen.stretch = self.view.pen.stretch
        hud.draw_tools(pen, self.world, self._look)
        for name, box in (("restart", pen.high(layout.RESTART)), ("pause", pen.high(layout.PAUSE))):
            pen.icon_button(box, name, self._look(name, box))
        if self._is_teaching and not self.view.reactions.notice:
            pen.box(box := pen.low(layout.LESSON))
            pen.text("SLIDE TO THE ARROW", box.cx, box.cy, size=25, width=box.w - 20)
            pen.button(skip := pen.low(layout.SKIP), "SKIP", self._look("skip", skip))

    def on_finished(self, outcome: Outcome) -> None:
        """A level from a file or in a mod's own mode is not saved. One that a mod has changed only unlocks the next."""
        world = self.world
        key = world.scenario.level or world.scenario.date
        if key and world.won and not (self.view.is_custom or world.mode.owner):
            progress, is_as_drawn = Progress.load(self.shell), par_of(world) == world.one(Par).moves
            self._best_before = progress.best.get(str(key)) if is_as_drawn else None
            progress.record(key, self._finish() if is_as_drawn else None, self._opened_on)
            progress.save(self.shell)

    def result(self, choices: Mapping[str, Item]) -> Card:
        return ServedCard(self.view, choices, self._finish(), par_of(self.world), self._best_before)

    def _finish(self) -> Best:
        moves, par = len(self.world.one(History).steps), par_of(self.world)
        return Best(stars_for(moves, par) if par and self.world.won else 0, moves)

    def _look(self, id: str, box: Box) -> Look:
        """Keys work the crates here, so buttons are for the pointer and never show a focus."""
        actions: dict[str, Callable[[], object]] = {"hint": self._ask_for_hint, "skip": self._end_lesson}
        actions |= {
            "undo": self.session.undo,
            "redo": self.session.redo,
            "restart": self.session.restart,
            "pause": self.session.pause,
        }
        return Look(pressed=self.spot(id, box, actions[id]).pressed)

    def _ask_for_hint(self) -> None:
        """Starts the search whose answer a saw pays for."""
        if (shown := bool(self.world.all(Hint))) or not self.world.one(Tools).saws:
            self.view.reactions.say(*REFUSALS["saw", not shown])
            self.sound("coffee.refuse")
        elif not self._asked_at:
            self._asked_at = time.monotonic()
            self._adviser.ask()

    def _think(self) -> None:
        adviser = self._adviser
        if not work_for(THINKING_SECONDS, lambda: adviser.think(time.monotonic() - self._asked_at)):
            self.view.reactions.say("Sawing away…", "Looking for the best move")
            return
        self._asked_at = 0
        if adviser.move:
            self.tap("hint", *adviser.move)
        else:
            self.view.reactions.say(
                adviser.excuse, "You keep the saw" + ". Try a bomb" * (adviser.excuse == DEAD_END)
            )

    def _teach(self) -> None:
        if self._is_teaching:
            self.view.lesson = next(reversed(open_moves(self.view.hand.level)), None)

    def _end_lesson(self) -> None:
        self._is_teaching, self.view.lesson = False, None
        progress = Progress.load(self.shell)
        progress.taught = True
        progress.save(self.shell)

    def _paint_ahead(self) -> None:
        """What a move may call for, then the card that a win at par would bring, with its stars and confetti out."""
        self.shell.paint_ahead(
            partial(board.first_uses, self._well, self.view.hand.level), self.view.drawn_at
        )
        par = self.world.one(Par).moves
        card = ServedCard(self.view, {"restart": Item("restart", "")}, Best(3, par or 0), par)
        card.age = CONFETTI - STAR_POP
        self.shell.paint_ahead(card)
