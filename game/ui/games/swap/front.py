"""Panel Pals' part in the shared screens. Everything but the card is imported on first use."""

from typing import TYPE_CHECKING, Any

from game.engine.definition import Game
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.ui.games.swap.card import draw_card
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Screen
from game.ui.kit.view import Front, View

if TYPE_CHECKING:
    from game.ui.shell.app import App
    from game.ui.shell.play import PlayScreen


class PalsFront(Front):
    """Has a title screen of its own, and a play screen for each kind of mode."""

    accent = "#ff6aa8"

    def view(self, app: "App", match: Match) -> View:
        from game.ui.games.swap.view import PalsView

        return PalsView(app, match)

    def draw_card(self, app: "App", canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
        draw_card(canvas, box, seconds)

    def home(self, app: "App", game: Game) -> Screen | None:
        from game.ui.games.swap.title import TitleScreen

        return TitleScreen(app)

    def lobby(self, app: "App", request: dict[str, Any]) -> Screen | None:
        """Stage Clear, asked for by name, begins with an introduction if a new friend is next."""
        from game.ui.games.swap.cutscene import Cutscene, next_stage

        if request.get("mode") and app.registry.blueprint(request).mode.name == "stage":
            stage = next_stage(app)
            return Cutscene(app, stage, request) if stage.has_intro else None
        return None

    def prepare(self, app: "App", scenario: dict[str, Any]) -> dict[str, Any]:
        """A mode asked for by name goes on where the player left it. A stored scenario means what it says."""
        from game.ui.games.swap.cutscene import next_stage, stage_request
        from game.ui.games.swap.progress import load

        mode = app.registry.blueprint(scenario).mode.name
        if scenario.keys() & {"version", "board", "stage", "puzzle"}:
            return scenario
        if mode == "puzzle":
            return {"puzzle": load(app.saves).next_puzzle() + 1, **scenario}
        return {**stage_request(app, next_stage(app)), **scenario} if mode == "stage" else scenario

    def progress(self, app: "App") -> list[tuple[str, int, int]]:
        from game.ui.games.swap.progress import load
        from game.ui.games.swap.studio import studio_of

        saved, story = load(app.saves), studio_of(app).story
        return [("Stages", *saved.stages_cleared(story)), ("Puzzles", *saved.puzzles_solved())]

    def play_screen(self, app: "App", timeline: Timeline) -> "PlayScreen":
        from game.ui.games.swap.play import PalsScreen, StageScreen
        from game.ui.games.swap.puzzle_play import PuzzleScreen

        blueprint = timeline.blueprint
        if not blueprint.rules.rising:
            return PuzzleScreen(app, timeline)
        return (StageScreen if blueprint.mode.name == "stage" else PalsScreen)(app, timeline)


FRONT = PalsFront()
