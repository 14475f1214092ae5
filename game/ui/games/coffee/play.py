"""The screen on which a level is played: its buttons, keys, hints, tutorial and ending."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.components.coffee import CrateServed, Hint, History, Par, Tools
from game.engine.commands import Command, tap
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.rules.coffee.campaign import campaign_puzzle
from game.rules.coffee.level import Level
from game.rules.coffee.moves import open_moves
from game.rules.coffee.values import stars_for
from game.session.chores import work_for
from game.session.inputs import Input, Pointer
from game.solvers.coffee.hints import Hinter
from game.ui.games.coffee import layout, widgets
from game.ui.games.coffee.art import palette, woodwork
from game.ui.games.coffee.cards import PauseCard, ServedCard
from game.ui.games.coffee.menu import scenario_of
from game.ui.games.coffee.progress import Best, Progress
from game.ui.games.coffee.view import REFUSALS, CoffeeView
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look, Screen
from game.ui.shell.play import PlayScreen

if TYPE_CHECKING:
    from game.ui.shell.app import App

THINKING_SECONDS = 0.009
"""The share of each frame that a hint may take."""

LESSON = Box(layout.NOTICE.x, 632, layout.NOTICE.w, 46)
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
LETTER_KEYS = {"W": "up", "D": "right", "S": "down", "A": "left"}


class CoffeePlay(PlayScreen):
    """There is no clock to beat, so it never starts paused, and the pause is a card of its own."""

    view: CoffeeView

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app, timeline)
        self.paused = False
        self.scenario = scenario_of(timeline.world)
        self._best_before: Best | None = None
        self._asked: tuple[Level, float] | None = None
        self._hinter = Hinter(self.view.hand.level)
        if self.scenario.level:
            puzzle = campaign_puzzle(self.scenario.level)
            self._hinter.learn(puzzle.level, puzzle.solution, optimal=True)
        self._teaching = self.scenario.level == 1 and not Progress.load(app.saves).taught
        self._teach()

    @property
    def counts(self) -> bool:
        """Whether a win goes into the saved progress, as one from a file or in a mod's own mode does not."""
        return not (self.custom or self.timeline.blueprint.mode.owner)

    def ask_for_hint(self) -> None:
        """Starts the search whose answer a saw pays for."""
        world = self.timeline.world
        if (shown := bool(world.all(Hint))) or not world.one(Tools).saws:
            self.view.say(*REFUSALS["saw", not shown])
            self.app.sound("coffee.refuse")
        elif self._asked is None or self._asked[0] != self.view.hand.level:
            self._asked = self.view.hand.level, time.monotonic()
            self._hinter.ask(self.view.hand.level)

    def end_lesson(self) -> None:
        """Puts the tutorial away for good."""
        self._teaching, self.view.lesson = False, None
        progress = Progress.load(self.app.saves)
        progress.taught = True
        progress.save(self.app.saves)

    def adopt(self, timeline: Timeline) -> None:
        super().adopt(timeline)
        self.view.to_come = lambda: ServedCard.rehearse(self)

    def undo(self) -> None:
        if self.needs_every_frame:
            self.send(*tap("undo"))

    def restart(self) -> None:
        self.request = {key: value for key, value in to_data(self.scenario).items() if key != "script"}
        super().restart()

    def back(self) -> None:
        self.app.push(PauseCard(self))

    def step(self) -> bool:
        changed = super().step()
        if self._teaching and self.timeline.world.emitted:
            self._teach()
        return changed

    def update(self, seconds: float) -> bool:
        if self.paused and not self.inspector:
            self.app.push(PauseCard(self))
            return True
        thinking = self._think()
        changed = super().update(seconds)
        if self.over and not self.view.is_serving:
            self._show_result()
        return changed or thinking or self.over

    def on_finished(self) -> None:
        key = self.scenario.level or self.scenario.date
        finish = self._finish_so_far()
        if key and self.timeline.world.won and self.counts:
            progress = Progress.load(self.app.saves)
            self._best_before = progress.best.get(str(key))
            progress.record(key, finish)
            progress.save(self.app.saves)

    def on_input(self, event: Input) -> None:
        if self.over:
            if event.nav in ("accept", "back"):
                self._show_result()
        elif self.paused or self.commands_for(event) or not self._work_hand(event):
            super().on_input(event)

    def send(self, *commands: Command) -> None:
        """A key sends `hint` with no move, which is for this screen to find."""
        if Command("hint") in commands:
            self.ask_for_hint()
        super().send(*(command for command in commands if command != Command("hint")))

    def on_pointer(self, pointer: Pointer) -> None:
        if self.over:
            if pointer.kind == "press":
                self._show_result()
        elif not self.paused:
            Screen.on_pointer(self, pointer)
            self.view.on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        self.view.pressed = self.pressed_spot
        super().draw(canvas)
        self.spot("bomb", layout.BOMB, self.undo)
        self.spot("saw", layout.SAW, self.ask_for_hint)
        for name, box, action in (
            ("restart", layout.RESTART, self.restart),
            ("pause", layout.PAUSE, self.back),
        ):
            widgets.icon_button(canvas, box, name, self._look(name, box, action))
        if self._teaching and not self.view.notice:
            widgets.wood(canvas, woodwork.plaque, LESSON, palette.CREAM)
            widgets.words(
                canvas, "SLIDE TO THE ARROW", LESSON.cx, LESSON.cy, 25, widgets.MOCHA, width=LESSON.w - 20
            )
            widgets.button(canvas, layout.SKIP, "SKIP", self._look("skip", layout.SKIP, self.end_lesson))

    def draw_menu_button(self, canvas: Canvas) -> None:
        """The shelf has a pause button instead."""

    def draw_overlay(self, canvas: Canvas) -> None:
        """The pause and the result are cards."""

    def _look(self, name: str, box: Box, action: Callable[[], object]) -> Look:
        """Keys work the crates here, so buttons are for the pointer and never show a focus."""
        return self.spot(name, box, action)._replace(focused=False)

    def _work_hand(self, event: Input) -> bool:
        """Returns whether the key or button was one for choosing and moving crates."""
        hand, was_idle = self.view.hand, self.view.hand.chosen is None
        nav = LETTER_KEYS[event.name] if event.is_key(*LETTER_KEYS) else event.nav
        if nav in STEPS:
            hand.nudge(STEPS[nav])
        elif nav == "accept" and event.name != "start":
            hand.toggle()
        elif nav == "back" and hand.held:
            hand.cancel()
        elif self._teaching and (event.is_key("X") or event.is_button("b")):
            self.end_lesson()
        elif event.is_key("TAB") or event.is_button("leftshoulder", "rightshoulder"):
            hand.cycle(-1 if event.shift or event.name == "leftshoulder" else 1)
        elif event.is_button("back"):
            self.restart()
        else:
            return False
        if was_idle and hand.chosen and not self.timeline.batches:
            grab = "Space" if event.pad is None else "A"
            self.view.say("Point at a crate", f"{grab} picks it up and puts it down")
        return True

    def _teach(self) -> None:
        if any(isinstance(event, CrateServed) for event in self.timeline.world.emitted):
            self.end_lesson()
        elif self._teaching:
            moves = open_moves(self.view.hand.level)
            self.view.lesson = moves[-1] if moves else None

    def _think(self) -> bool:
        """Works on a hint for part of a frame. Returns whether there was one to work on."""
        if self._asked is None or self.over:
            return False
        if self._asked[0] != self.view.hand.level:
            self.ask_for_hint()
        _, asked_at = self._asked
        if not work_for(THINKING_SECONDS, lambda: self._hinter.think(time.monotonic() - asked_at)):
            self.view.say("Sawing away…", "Looking for the best move")
            return True
        self._asked = None
        if move := self._hinter.move:
            self.send(*tap("hint", *move))
        else:
            self.view.say("No way through was found", "You keep the saw")
        return True

    def _finish_so_far(self) -> Best:
        world = self.timeline.world
        moves, par = len(world.one(History).steps), world.one(Par).moves
        return Best(stars_for(moves, par) if par and world.won else 0, moves)

    def _show_result(self) -> None:
        self.view.reset()
        won = self.timeline.world.won
        self.app.sound("coffee.win" if won else "coffee.refuse")
        self.app.push(ServedCard(self, self._finish_so_far(), self._best_before, won=won))
