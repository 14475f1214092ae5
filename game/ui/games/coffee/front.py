"""Coffee Block Rush's part in the shared screens. The arcade imports it at launch, so the rest is imported on use."""

from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from game.engine.definition import Game
from game.engine.errors import BadInput
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.rules.coffee.level import Level
from game.rules.coffee.scenario import LEVEL_COUNT, CoffeeScenario, read_level
from game.ui.games.coffee.poster import draw_poster
from game.ui.games.coffee.progress import Progress
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Screen
from game.ui.kit.view import Front, View

if TYPE_CHECKING:
    from game.ui.shell.app import App
    from game.ui.shell.play import PlayScreen

CHECKING_STATES = 300_000
"""How hard a person's own level is searched before it opens: two seconds or so at most."""


class CoffeeFront(Front):
    """The café has a home screen, a pause and a result of its own."""

    accent = "#f0a64e"

    def view(self, app: "App", match: Match) -> View:
        from game.ui.games.coffee.view import CoffeeView

        return CoffeeView(app, match)

    def play_screen(self, app: "App", timeline: Timeline) -> "PlayScreen":
        from game.ui.games.coffee.play import CoffeePlay

        return CoffeePlay(app, timeline)

    def home(self, app: "App", game: Game) -> Screen | None:
        from game.ui.games.coffee.home import CafeHome

        return CafeHome(app)

    def lobby(self, app: "App", request: dict[str, Any]) -> Screen | None:
        """A mode asked for by name carries on with the level that was left part-way, or brews the day's."""
        from game.ui.games.coffee.brewing import Brewing
        from game.ui.games.coffee.menu import left_unfinished

        blueprint = app.registry.blueprint(request)
        scenario = blueprint.scenario
        if not isinstance(scenario, CoffeeScenario) or scenario.board or scenario.level:
            return None
        day = (scenario.date or date.today()) if blueprint.rules.daily else None
        level = None if day else Progress.load(app.saves).highest
        if timeline := left_unfinished(app, request, level, day):
            return self.play_screen(app, timeline)
        return Brewing(app, request, day) if day else None

    def prepare(self, app: "App", scenario: dict[str, Any]) -> dict[str, Any]:
        """Chooses the level if none is named, proves the par of a person's own, and refuses one with no solution."""
        blueprint = app.registry.blueprint(scenario)
        chosen = blueprint.scenario
        assert isinstance(chosen, CoffeeScenario)
        if chosen.script and Timeline.played(blueprint).match.over:
            # Generated levels carry their solution, after which there would be nothing left to play.
            scenario = {**scenario, "script": ""}
        if chosen.board is not None and not (chosen.date and chosen.par):
            return {**scenario, "par": _proven_par(read_level(chosen)) or chosen.par}
        if chosen.level or chosen.date:
            return scenario
        if blueprint.rules.daily:
            return {**scenario, "date": date.today().isoformat()}
        return {**scenario, "level": 1 if chosen.script else Progress.load(app.saves).highest}

    def progress(self, app: "App") -> list[tuple[str, int, int]]:
        saved = Progress.load(app.saves)
        served = sum(saved.stars(number) > 0 for number in range(1, LEVEL_COUNT + 1))
        return [("Levels", served, LEVEL_COUNT), ("Stars", saved.total_stars, 3 * LEVEL_COUNT)]

    def draw_card(self, app: "App", canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
        draw_poster(canvas, box, seconds)


@lru_cache(maxsize=1)
def _proven_par(level: Level) -> int | None:
    from game.solvers.coffee.search import Budget, Search

    search = Search(level, Budget(states=CHECKING_STATES)).run()
    if search.solvable is False:
        raise BadInput("this level has no solution: no drags can serve every crate", place="board")
    return len(search.plan) if search.plan and search.optimal else None


FRONT = CoffeeFront()
