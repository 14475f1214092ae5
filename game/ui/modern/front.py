"""The modern modes' part in the shared screens."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

import msgspec

from game.engine.match import Match
from game.engine.timeline import Timeline
from game.rules.drop.scenario import DropScenario
from game.storage.handling import HANDLING
from game.ui import theme
from game.ui.front import Front, View
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen
    from game.ui.viewer.screen import ViewerScreen
    from game.ui.viewer.tool import Tool

CHOICE_NAMES = {
    "goal_lines": "Lines",
    "goal_garbage": "Rows",
    "half_turns": "180 turns",
    "rotation": "Rotation",
}


class ModernFront(Front):
    """Gives each game the player's handling. Screens are imported on first use, for a quicker launch."""

    def view(self, app: "App", match: Match) -> View:
        from game.ui.modern.view import ModernView

        return ModernView(app, match)

    def lobby(self, app: "App", request: dict[str, Any]) -> Screen | None:
        from game.ui.modern.custom import CUSTOM, CustomScreen

        return CustomScreen(app, request) if app.registry.scenario(request).mode == CUSTOM else None

    def prepare(self, app: "App", scenario: dict[str, Any]) -> dict[str, Any]:
        if scenario.get("script"):  # A script means what it meant under the handling that it names.
            return scenario
        return {HANDLING: msgspec.to_builtins(app.settings.handling()), **scenario}

    def play_screen(self, app: "App", timeline: Timeline) -> "PlayScreen":
        from game.ui.modern.play import ModernScreen
        from game.ui.modern.practice import PracticeScreen

        mention_other_handling(app, timeline)
        return (PracticeScreen if "paint" in timeline.blueprint.actions else ModernScreen)(app, timeline)

    def settings_pages(self, app: "App") -> list[tuple[str, Callable[[], Screen]]]:
        from game.ui.modern.handling import HandlingScreen

        return [("Handling", lambda: HandlingScreen(app))]

    def viewer_tools(self, viewer: "ViewerScreen") -> "list[Tool]":
        from game.rules.fumen.page import WIDTH
        from game.ui.modern.export import FumenTool

        return [FumenTool(viewer)] if viewer.timeline.world.rules.width == WIDTH else []

    def describe_choice(self, rule: str, value: object) -> tuple[str, str] | None:
        if rule not in CHOICE_NAMES:
            return None
        if isinstance(value, bool):
            return CHOICE_NAMES[rule], "on" if value else "off"
        text = str(value or "endless")
        return CHOICE_NAMES[rule], text.upper() if text.startswith("srs") else text


def mention_other_handling(app: "App", timeline: Timeline) -> None:
    """Warns whoever takes over or continues a game whose keys will not feel like theirs."""
    kept, own = cast(DropScenario, timeline.blueprint.scenario).handling, app.settings.handling()
    if (timeline.now or timeline.marks) and msgspec.structs.replace(kept, guard=own.guard) != own:
        times = f"DAS {kept.das:g} ms, ARR {kept.arr:g} ms"
        app.toast(f"This game keeps the handling that it began with ({times}), not yours", theme.GOLD)


FRONT = ModernFront()
