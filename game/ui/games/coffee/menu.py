"""What the café's screens share, and the ways between them."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import TYPE_CHECKING, Any, cast

from game.engine import replay
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.engine.world import World
from game.rules.coffee.scenario import CoffeeScenario
from game.session.inputs import Input, Pointer
from game.ui.games.coffee import layout, widgets
from game.ui.games.coffee.art import palette
from game.ui.games.coffee.art.palette import Solid
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.page import Look, Screen

if TYPE_CHECKING:
    from game.ui.shell.app import App

GAME = "coffee"


class CafeScreen(Screen):
    """A portrait page of wooden buttons."""

    size = layout.SIZE
    snap = False
    tune: str | None = "coffee.tune"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._shows_focus = False

    def on_input(self, event: Input) -> None:
        self._shows_focus |= event.pressed
        super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        self._shows_focus = any(spot.box.contains(pointer.x, pointer.y) for spot in self.spots.values())
        super().on_pointer(pointer)

    def look(self, key: object, box: Box, action: Callable[[], object]) -> Look:
        """Declares a spot. Its focus shows only under the pointer, or once a key or controller is used."""
        focused, pressed = self.spot(key, box, action)
        return Look(focused and self._shows_focus, pressed)

    def button(
        self,
        canvas: Canvas,
        box: Box,
        label: str,
        action: Callable[[], object],
        color: Solid = palette.CARAMEL,
        note: str = "",
    ) -> None:
        """Draws and declares a labelled button."""
        widgets.button(canvas, box, label, self.look(label, box, action), color, note)


def scenario_of(world: World) -> CoffeeScenario:
    """What a level was started from."""
    return cast(CoffeeScenario, world.blueprint.scenario)


def left_unfinished(
    app: "App", request: Mapping[str, Any], level: int | None = None, day: date | None = None
) -> Timeline | None:
    """The game that was left part-way, if it is of this level or day, and in the mode asked for."""
    left = app.saves.suspended(GAME)
    if left is None or left.custom:
        return None
    try:
        timeline = replay.played(left.replay, app.registry)
    except BadInput:
        return None  # It needs a mod that is gone. The arcade's own Continue explains that.
    scenario, mode = scenario_of(timeline.world), app.registry.blueprint(dict(request)).mode
    is_wanted = (timeline.blueprint.mode.name, scenario.level, scenario.date) == (mode.name, level, day)
    return timeline if is_wanted else None


def play_level(app: "App", number: int, replacing: Screen | None = None) -> None:
    """Opens a level of the campaign."""
    request = {"game": GAME, "level": number}
    if timeline := left_unfinished(app, request, level=number):
        app.resume(timeline, replacing=replacing)
    else:
        app.play(request, replacing=replacing)
