"""Versus in the shared screens."""

from typing import TYPE_CHECKING, Any

from game.engine.match import Match
from game.engine.timeline import Timeline
from game.ui import theme
from game.ui.front import Front, View, front_of
from game.ui.modern.front import mention_other_handling
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen
    from game.ui.viewer.screen import ViewerScreen
    from game.ui.viewer.tool import Tool


class VersusFront(Front):
    """Its screens are imported on first use, which keeps the launch quick."""

    accent = theme.DANGER

    def view(self, app: "App", match: Match) -> View:
        from game.ui.versus.view import VersusView

        return VersusView(app, match)

    def lobby(self, app: "App", request: dict[str, Any]) -> Screen | None:
        from game.ui.versus.lobby import Lobby

        return Lobby(app, request)

    def prepare(self, app: "App", scenario: dict[str, Any]) -> dict[str, Any]:
        return front_of("modern").prepare(app, scenario)

    def play_screen(self, app: "App", timeline: Timeline) -> "PlayScreen":
        from game.ui.versus.screen import VersusScreen

        mention_other_handling(app, timeline)
        return VersusScreen(app, timeline)

    def demo(self, app: "App") -> Screen | None:
        from game.ui.versus.demo import Demo

        return Demo(app)

    def viewer_tools(self, viewer: "ViewerScreen") -> "list[Tool]":
        """Analyse, for every mode whose view has a well."""
        from game.ui.coach.analyse import AnalyseTool
        from game.ui.drop.view import DropView
        from game.ui.versus.view import VersusView

        view = viewer.view
        if isinstance(view, VersusView):
            return [AnalyseTool(viewer, lambda: [side.well for side in view.sides])]
        return [AnalyseTool(viewer, lambda: [view.well])] if isinstance(view, DropView) else []


FRONT = VersusFront()
