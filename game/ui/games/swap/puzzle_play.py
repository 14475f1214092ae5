"""Playing a puzzle, with undo and hints."""

from functools import partial
from typing import TYPE_CHECKING

from game.components.swap.events import MoveMade, SwapAccepted
from game.components.swap.state import Pace, Swaps
from game.engine.commands import Command
from game.engine.timeline import Timeline
from game.rules.swap.puzzles import PuzzleSet, shipped_puzzles
from game.rules.swap.scenario import SwapScenario, opening
from game.session import controls
from game.session.chores import work_for
from game.session.inputs import Input
from game.solvers.slices import Job
from game.solvers.swap.search import Solution, search
from game.titles.swap import board_text, settled
from game.ui.games.swap import progress
from game.ui.games.swap.hud import PUZZLE_BUTTONS
from game.ui.games.swap.page import Dialog
from game.ui.games.swap.pen import ALARM, GOOD, Pen
from game.ui.games.swap.play import PalsScreen, Result
from game.ui.games.swap.shelf import puzzle_request, read_shelf
from game.ui.games.swap.studio import studio_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Item
from game.ui.kit.page import Look

if TYPE_CHECKING:
    from game.ui.shell.app import App

HINT_BUDGET = 1_000_000
THINKING_SECONDS_PER_FRAME = 0.006
ONE_CHAIN = "Clear them all in one unbroken chain."
THINKING = "Hmm, let me think..."
FOUND = "Try swapping those two!"
DEAD_END = "There is no way from here. Undo a swap."
IMPOSSIBLE = "This one needs a swap while panels are still moving, if it can be done at all."
TOO_HARD = "This one is too deep for me. Sorry!"


class PuzzleScreen(PalsScreen):
    """A hint is the first swap of a shortest solution from the board as it is, found a slice per frame."""

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app, timeline)
        assert isinstance(timeline.blueprint.scenario, SwapScenario)
        start = opening(timeline.blueprint.scenario, timeline.blueprint.rules)
        self.board, self.limit = start.board or (), start.moves
        self.was_helped = False
        self._place = self._find_in_sets()
        self._tip = self._place[0].puzzles[self._place[1]].tip if self._place else ""
        self._tip = self._tip or ONE_CHAIN * timeline.blueprint.rules.one_chain
        self._wants_hint = False
        self._search: Job[Solution] | None = None
        self.view.friend.remark = self._tip

    def hint(self) -> None:
        """Asks the friend for the next swap."""
        if not (self.over or self.paused or self.view.hint or self._wants_hint):
            self._wants_hint = True
            self.view.friend.remark = THINKING

    def undo(self) -> None:
        """Goes back to the moment before the last swap, even from a loss."""
        if moves := self.timeline.world.history(MoveMade):
            self.timeline.rewind(
                self.timeline.now - self.timeline.blueprint.scenario.countdown - moves[-1][1].pressed
            )
            self.app.sound("swap.undo")
            self.carry_on()
            self._forget_hint()

    def restart(self) -> None:
        super().restart()
        if isinstance(self.app.top, PuzzleScreen):
            self.app.top.was_helped = self.was_helped and not self.timeline.world.won

    def step(self) -> bool:
        changed = super().step()
        if any(isinstance(event, SwapAccepted) for event in self.timeline.world.emitted):
            self._forget_hint()
        return changed

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        return (self._wants_hint and self.needs_every_frame and self._think()) or changed

    def on_input(self, event: Input) -> None:
        if Command("hint") in self.commands_for(event):
            self.hint()
        super().on_input(event)

    def on_finished(self) -> None:
        if self.timeline.world.won and not self.timeline.blueprint.scenario.script:
            progress.record_puzzle(self.app.saves, self.board, self.limit, self._stars)

    def result(self) -> Dialog:
        leave = ("LEAVE", self.app.pop)
        if not self.timeline.world.won:
            result = Result(
                self, "NOT QUITE!", [("TRY AGAIN", self.restart), ("UNDO", self.undo), leave], ALARM
            )
            result.shortcuts[controls.UNDO] = self.undo
            return result
        result = Result(self, "SOLVED!", [*self._onward(), leave], GOOD)
        result.stars, result.note = self._stars, "WITH A HINT" * self.was_helped
        return result

    def mode_keys(self) -> list[tuple[str, str]]:
        return [
            (self.label(controls.ARCADE, controls.UNDO), "UNDO"),
            (self.label("swap", self.timeline.blueprint.actions["hint"]), "HINT"),
        ]

    def draw_overlay(self, canvas: Canvas) -> None:
        pen = Pen(canvas, studio_of(self.app))
        items = (("UNDO", self.undo), ("HINT", self.hint), ("RETRY", self.restart))
        for box, (text, action) in zip(PUZZLE_BUTTONS, items, strict=True):
            pen.button(box, text, Look(False, False))
            self.click_area(box, action)
        super().draw_overlay(canvas)

    @property
    def _stars(self) -> int:
        return progress.WITH_HINTS if self.was_helped else progress.UNAIDED

    def _forget_hint(self) -> None:
        self._wants_hint, self._search = False, None
        self.view.hint, self.view.friend.remark = None, self._tip

    def _think(self) -> bool:
        """Searches for a while, once the board is still. Returns whether it has an answer."""
        world, swaps = self.timeline.world, self.timeline.world.one(Swaps)
        if self._search is None:
            if swaps.spent or not settled(world):
                return False
            left = swaps.limit and swaps.limit - swaps.made
            board, timing = board_text(world), world.one(Pace).timing
            self._search = Job(search(board, left, timing, HINT_BUDGET, one_chain=world.rules.one_chain))
        work_for(THINKING_SECONDS_PER_FRAME, partial(self._search.advance, 1))
        if solution := self._search.result:
            self._show(solution, has_moved=swaps.made > 0)
        return solution is not None

    def _show(self, solution: Solution, *, has_moved: bool) -> None:
        self._forget_hint()
        self.app.sound("swap.hint")
        if solution.swaps:
            self.view.hint, self.view.friend.remark, self.was_helped = solution.swaps[0], FOUND, True
        else:
            self.view.friend.remark = (
                TOO_HARD if solution.solvable is None else DEAD_END if has_moved else IMPOSSIBLE
            )

    def _find_in_sets(self) -> tuple[PuzzleSet, int] | None:
        """The set that this puzzle is from, and its place there."""
        scenario = self.timeline.blueprint.scenario
        index = getattr(scenario, "puzzle", 1) - 1

        def holds(each: PuzzleSet) -> bool:
            found = each.puzzles[index : index + 1]
            return any(puzzle.board == self.board and scenario.name in ("", puzzle.name) for puzzle in found)

        sets = [shipped_puzzles()] if holds(shipped_puzzles()) else filter(holds, read_shelf().sets)
        return next(((each, index) for each in sets), None)

    def _onward(self) -> list[Item]:
        if self._place is None or self._place[1] + 1 >= len(self._place[0].puzzles):
            return [("PLAY AGAIN", self.restart)]
        request = puzzle_request(self._place[0], self._place[1] + 1)
        return [("NEXT PUZZLE", lambda: self.app.play(request, replacing=self))]
