"""Playing a stage of Stage Clear."""

from collections.abc import Mapping
from functools import partial

from game.rules.swap.tables import DIFFICULTIES
from game.ui.games.swap import hints, progress
from game.ui.games.swap.cutscene import begin_stage
from game.ui.games.swap.finale import Finale
from game.ui.games.swap.result import Result, figures_of, usual_items
from game.ui.games.swap.skin import ALARM, GOOD
from game.ui.games.swap.studio import studio_of
from game.view import Card, Item, Layer, Outcome, Session


class StageLayer(Layer):
    """A win is saved and opens the next stage."""

    session: Session

    def suits(self) -> bool:
        """A mode that a mod bases on this one is no part of the story."""
        return self.session is not None and self.world.mode.name == "stage"

    def start(self) -> None:
        difficulties, played = list(DIFFICULTIES.values()), self.world.rules.difficulty
        self._stars = difficulties.index(played) + 1 if played in difficulties else 1
        self._counts = not self.session.marks & {"scenario", "bot"}

    def on_tick(self) -> bool:
        return False

    def on_finished(self, outcome: Outcome) -> None:
        if hints.MARK in self.session.marks:
            self._stars = 1
        if self._counts and self.world.won:
            progress.record_stage(self.shell, self.world.scenario.stage, self._stars)

    def result(self, choices: Mapping[str, Item]) -> Card:
        card = partial(Result, self.shell, figures=figures_of(self.world), skin=self.skin)
        if not self.world.won:
            return card("BURIED!", usual_items(choices, "TRY AGAIN"), color=ALARM)
        items = [*[self._onward()] * self._counts, *usual_items(choices)]
        return card("CLEAR!", items, color=GOOD, stars=self._stars)

    def _onward(self) -> Item:
        shell = self.shell
        for stage in studio_of(shell).story.stages[self.world.scenario.stage :]:
            label = "NEXT STAGE" if stage.step > 1 else "NEXT FRIEND"
            return Item("next", label, partial(begin_stage, shell, stage, replace=True))
        return Item("next", "FINALE", lambda: shell.push(Finale(shell), replace=True))
