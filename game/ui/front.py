"""How a game appears in the window: its view, and its part in the shared screens."""

import importlib
import importlib.util
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.commands import Action, Command
from game.engine.definition import Game
from game.engine.match import Match
from game.engine.timeline import Timeline
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Fit
from game.ui.inputs import Pointer
from game.ui.screen import HEIGHT, WIDTH, Screen

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.screen import PlayScreen
    from game.ui.viewer.screen import ViewerScreen
    from game.ui.viewer.tool import Tool

Send = Callable[..., None]
"""Takes any number of `Command`s for the next tick."""


class BindingGroup(NamedTuple):
    """Actions that the player can rebind, kept in the settings under `name`."""

    name: str
    title: str
    actions: Sequence[Action]
    game: str = ""
    """The game whose own actions are live at the same time, and so can clash with these."""
    keys_only: bool = False


class View:
    """Draws a match, for play, the replay viewer and exports alike. It reads worlds and never writes to one."""

    size: tuple[float, float] = (WIDTH, HEIGHT)
    snap = True
    board = Box(330, 40, 300, 600)
    """The area that the pause and game-over overlays cover."""

    def __init__(self, app: "App", match: Match) -> None:
        self.app = app
        self.match = match
        self.world = match.worlds[0]
        self.send: Send | None = None
        """Set while a person is playing, and `None` in a replay."""

    def fit(self, window: tuple[int, int]) -> Fit:
        """Where the view lies in a window of that many pixels."""
        return Fit.of(self.size, window, snap=self.snap)

    def on_tick(self) -> bool:
        """A tick was played, and its events are in each world's `emitted`. Returns whether to draw again."""
        return True

    def reset(self) -> None:
        """Time has jumped, so any animation is stale."""

    def update(self, seconds: float) -> bool:
        """Runs animations. Returns whether to draw again."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draws the match as it is now."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The pointer did something during play."""

    def let_go(self) -> None:
        """Play has been interrupted, so any drag or held on-screen button ends."""

    def command(self, *commands: Command) -> None:
        """Sends commands if a person is playing."""
        if self.send is not None:
            self.send(*commands)


class Front:
    """A game's hooks into the window. The package that a game names as its `view` has one, as `front.FRONT`."""

    accent = theme.ACCENT

    def view(self, app: "App", match: Match) -> View:
        """The view of a match."""
        raise NotImplementedError

    def draw_card(self, app: "App", canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
        """Draws the picture on the game's card, filling the box. `seconds` runs while the card has the focus."""

    def home(self, app: "App", game: Game) -> Screen | None:
        """The screen that the game's card opens, if not the list of its modes."""
        return None

    def lobby(self, app: "App", request: dict[str, Any]) -> Screen | None:
        """A screen to show when a mode is chosen, if it should not start at once. It later calls `app.play`."""
        return None

    def prepare(self, app: "App", scenario: dict[str, Any]) -> dict[str, Any]:
        """Completes a scenario that a person is about to play, or refuses it with `BadInput`."""
        return scenario

    def play_screen(self, app: "App", timeline: Timeline) -> "PlayScreen":
        """The screen on which a timeline is played."""
        from game.ui.play.screen import PlayScreen  # That module imports this one.

        return PlayScreen(app, timeline)

    def settings_pages(self, app: "App") -> list[tuple[str, Callable[[], Screen]]]:
        """Pages for the settings screen to list, each with its name."""
        return []

    def binding_groups(self) -> list[BindingGroup]:
        """Keys that the game's screens read, beyond its registered actions."""
        return []

    def draw_sample(self, app: "App", canvas: Canvas, box: Box) -> bool:
        """Draws some pieces to show the palette and patterns in the settings. Returns whether it did."""
        return False

    def demo(self, app: "App") -> Screen | None:
        """What plays behind an idle home screen. It gets `update`, `draw` and `on_close`, and no input."""
        return None

    def viewer_tools(self, viewer: "ViewerScreen") -> "list[Tool]":
        """Tools for a replay that has just been loaded. It may be of any mode of the game."""
        return []

    def progress(self, app: "App") -> list[tuple[str, int, int]]:
        """Bars for the records screen: each a name, how many are done, and how many there are."""
        return []

    def describe_choice(self, rule: str, value: object) -> tuple[str, str] | None:
        """The words for a rule and a value, such as `("Lines", "endless")`, where their own will not do."""
        return None


@cache
def front_of(view: Any) -> Front:
    """The front that a game or mode names. It is imported on first use, which keeps the launch quick."""
    package = importlib.util.find_spec(f"game.ui.{view}") if view.isidentifier() else None
    is_known = (
        package and package.submodule_search_locations and importlib.util.find_spec(f"{package.name}.front")
    )
    front: Front = importlib.import_module(f"game.ui.{view if is_known else 'tiles'}.front").FRONT
    return front


def fronts_of(*games: Game) -> list[Front]:
    """The fronts of some games and of all their modes, each once."""
    views = (view for game in games for view in (game.view, *(mode.view for mode in game.modes.values())))
    return list(dict.fromkeys(map(front_of, views)))
