"""Playing a puzzle: its buttons, its hints and its stars."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.api import BadInput, Stack, World
from game.components.swap.events import SwapAccepted
from game.components.swap.queries import settled
from game.components.swap.state import Swaps
from game.rules.swap.panels import Cell
from game.rules.swap.scenario import opening
from game.rules.swap.shelf import find_on_shelf, puzzle_request
from game.solvers.swap.solving import at_rest
from game.ui.games.swap import hints, progress
from game.ui.games.swap.result import Result, usual_items
from game.ui.games.swap.skin import ALARM, GOOD
from game.ui.games.swap.view import PalsView
from game.view import Canvas, Card, Chore, Item, Layer, Outcome, Session

# A board with garbage, or a solution to fall back on, gets the shorter search.
HINT_BUDGET, SHORT_BUDGET = 1_000_000, 80_000
THINKING_SECONDS_PER_FRAME = 0.006
ONE_CHAIN = "Clear them all in one unbroken chain."
HIT_IT_ALL = "Hit all the garbage in sight with one match."
THINKING = "Hmm, let me think..."
FOUND = "Try swapping those two!"
DEAD_END = "There is no way from here. Undo a swap."
IMPOSSIBLE = "This one needs a swap while panels are still moving, if it can be done at all."
TOO_HARD = "This one is too deep for me. Sorry!"
SEE_SOLUTION = "This one is all in the timing. The menu can show you how."
HELPED = "swap.helped"


class PuzzleLayer(Layer):
    """A hint is the first swap of a shortest solution from the board as it is, found a slice per frame."""

    session: Session

    def suits(self) -> bool:
        is_puzzle = self.world.rules.is_puzzle and not hasattr(self.world.rules, "aim")
        return self.session is not None and is_puzzle

    def start(self) -> None:
        scenario, start = self.world.scenario, opening(self.world.scenario, self.world.rules)
        rules = self.world.rules
        self._puzzle = start.board or (), start.moves
        self._place = find_on_shelf(self._puzzle[0], scenario.name, scenario.puzzle - 1)
        self._tip = self._place[0].puzzles[self._place[1]].tip if self._place else ""
        self._tip = self._tip or ONE_CHAIN * rules.one_chain or HIT_IT_ALL * rules.clear_garbage
        # A hint counts until the puzzle has been solved, however often it is restarted.
        self._stars = progress.WITH_HINTS if self.session.notes.get(HELPED) else progress.UNAIDED
        # There is no friend to ask in a view that a mod has put in the place of ours.
        self._pals = self.view if isinstance(self.view, PalsView) else None
        self.reset()

    def reset(self) -> None:
        self.hint: Cell | None = None
        self._thinking: Chore | None = None
        self._say(self._tip)

    def on_event(self, event: object, world: World) -> None:
        if isinstance(event, SwapAccepted):
            self.reset()

    def on_tick(self) -> bool:
        return False

    def on_shortcut(self, name: str) -> None:
        if name == "hint" and self._pals and self.session.running and not self.hint:
            self._thinking = self._thinking or Chore(self._think())
            self._say(THINKING)

    def update(self, seconds: float) -> bool:
        is_ready = self._thinking and settled(self.world) and not self.world.one(Swaps).spent
        return bool(self._thinking and is_ready and self._thinking.work_for(THINKING_SECONDS_PER_FRAME))

    def draw(self, canvas: Canvas) -> None:
        if not self._pals or self.world.over:
            return
        if self.hint:
            self._pals.well.draw_hint(self._pals.pen, self.hint)
        undo, hint, retry = self._pals.layout.buttons
        self.pen.button(undo, "UNDO", self.click_area(undo, self._undo))
        self.pen.button(hint, "HINT", self.click_area(hint, partial(self.on_shortcut, "hint")))
        self.pen.button(retry, "RETRY", self.click_area(retry, self.session.restart))

    def on_finished(self, outcome: Outcome) -> None:
        if self.world.won and self.session.people and not self.world.scenario.script:
            if self.session.notes.pop(hints.MARK, None):  # The workshop has shown it.
                self._note_help()
            progress.record_puzzle(self.shell, *self._puzzle, self._stars)
            self.session.notes.pop(HELPED, None)

    def result(self, choices: Mapping[str, Item]) -> Card:
        if not self.world.won:
            again, watch, leave = usual_items(choices, "TRY AGAIN")
            items = [again, choices.get("undo", watch), leave]
            return Result(self.shell, "NOT QUITE!", items, color=ALARM, skin=self.skin)
        items, note = usual_items(choices), "WITH A HINT" * (self._stars == progress.WITH_HINTS)
        if self._place and self._place[1] + 1 < len(self._place[0].puzzles):
            request = puzzle_request(self._place[0], self._place[1] + 1)
            items.insert(0, Item("next", "NEXT PUZZLE", partial(self.shell.play, request, replace=True)))
        return Result(self.shell, "SOLVED!", items, color=GOOD, stars=self._stars, note=note, skin=self.skin)

    def menu(self, items: list[Item]) -> list[Item]:
        shows = [Item("solution", "SEE SOLUTION", self._show_solution)] * bool(self.world.scenario.solution)
        return [items[0], *shows, *items[1:]]

    def _show_solution(self) -> None:
        self._note_help()
        try:
            shown = self.shell.try_out(
                {"countdown": 0, **self.session.request, "script": self.world.scenario.solution}
            )
        except BadInput as error:
            self.shell.toast(f"Its solution cannot be played: {error.cause}", ALARM)
        else:
            self.shell.watch(shown.timeline)

    def _note_help(self) -> None:
        self._stars, self.session.notes[HELPED] = progress.WITH_HINTS, True

    def _undo(self) -> None:
        if self.session.undo():
            self.shell.sound("swap.undo")

    def _say(self, remark: str) -> None:
        if self._pals:
            self._pals.friend.remark = remark

    def _think(self) -> Iterator[int]:
        budget = SHORT_BUDGET if self.world.one(Stack).blocks or self.world.scenario.solution else HINT_BUDGET
        found, swaps = (yield from at_rest(self.world, budget)), self.world.one(Swaps)
        self._thinking = None
        self.shell.sound("swap.hint")
        if found.swaps:
            self.hint = found.swaps[0]
            self._note_help()
            self._say(FOUND)
        elif self.world.scenario.solution and not (swaps.made and found.solvable is False):
            self._say(SEE_SOLUTION)
        else:
            self._say(TOO_HARD if found.solvable is None else DEAD_END if swaps.made else IMPOSSIBLE)
