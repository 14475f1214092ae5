"""What the arcade does for a page or a view."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine.course import Attempt, Course, Lesson
from game.engine.definition import Mode
from game.engine.timeline import Timeline
from game.session.session import Session
from game.storage.runs import Run
from game.storage.settings import Settings
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Fit

T = TypeVar("T")
Request = Mapping[str, Any]
"""A partial scenario, such as `{"game": "drop", "mode": "sprint"}`."""


class Player(NamedTuple):
    """A person, or the `bot` of that name. `forfeit` says why a bot has given up, if it has."""

    name: str
    bot: str = ""
    blurb: str = ""
    forfeit: str = ""


class Stacked(Protocol):
    """A `Page`, as far as this interface needs to know."""

    def on_show(self) -> None:
        """It has come to the top."""


class Shell(Protocol):
    """The only way from a page or a view to the rest of the program.

    A `BadInput` that is raised while handling input, here or in the caller, is shown as a message.
    """

    settings: Settings
    pads: dict[int, str]
    """The name of each controller that is plugged in, by its number."""
    uses_pad: bool
    """Whether the last thing touched was a controller."""
    bot_command: str
    """What `--bot` named, if anything."""

    @property
    def wants_touch(self) -> bool:
        """Whether to draw on-screen buttons."""

    def sound(self, name: str, pitch: int = 0) -> None:
        """Plays a registered sound."""

    def toast(self, text: object, color: str = theme.ACCENT) -> None:
        """Shows a short message."""

    def dismiss(self, text: str) -> None:
        """Takes down a message that is showing or waiting."""

    def copy(self, text: str) -> None:
        """Puts text on the clipboard."""

    def paste(self) -> str:
        """The text on the clipboard, or nothing."""

    def take_pasted(self) -> None:
        """Opens the puzzles that are on the clipboard in the workshop."""

    def repaint(self) -> None:
        """Forgets every painted picture, for when the files behind them have changed."""

    def paint_ahead(self, what: Stacked | Callable[[Canvas], object], fit: Fit | None = None) -> None:
        """Paints a page's pictures unseen, a few a frame, so that none is late. A function draws in `fit`."""

    def push(self, page: Stacked, *, replace: bool = False) -> None:
        """Shows a page above the present one, or in its place."""

    def pop(self) -> None:
        """Closes the top page."""

    def back_to(self, kind: type | None = None, make: Callable[[], Stacked] | None = None) -> None:
        """Closes pages down to one of a class. If there is none it goes home, and opens `make()` if given."""

    def start(self, request: Request) -> None:
        """Opens the mode that a request names: its lobby if it has one, or else the game."""

    def play(
        self, request: Request, *, custom: bool = False, replace: bool = False, then: Sequence[Request] = ()
    ) -> None:
        """Starts a game, in the place of the top page if `replace`. `custom` keeps it out of the records.

        `then` are those that its choice `next` leads to.
        """

    def resume(self, request: Request, *, replace: bool = False) -> bool:
        """Continues the latest unfinished game that has all that the request does. Returns whether there was one."""

    def watch(self, game: Timeline | Path, tool: str = "", seat: int = 0) -> None:
        """Opens a game so far, or a file, in the replay viewer, on one seat, and chooses the tool of that label."""

    def take_over(self, timeline: Timeline, seat: int | None = None) -> None:
        """Plays on from a timeline's present tick, as a rewound run. The timeline itself is unchanged.

        If `seat` is a bot's, or the match was online, the player takes that seat and bots take the other people's.
        """

    def try_out(self, request: Request, *, mods: bool = True) -> Session:
        """A game that is neither shown nor stored, to look at or to play inside a page."""

    def school(self, game: str = "", lesson: str = "") -> None:
        """Opens the school on a game's tab, and in it any course or `COURSE/LESSON`, by their ids."""

    def teach(
        self, course: Course, place: int = 0, done: Callable[[Lesson, Attempt], object] | None = None
    ) -> None:
        """Goes through a course's lessons from one of them on. `done` hears how each went."""

    def modes(self, game: str) -> list[Mode]:
        """A game's modes."""

    def bots(self, request: Request) -> list[Player]:
        """The bots that can play a mode."""

    def options_of(self, game: str, rule: str) -> dict[str, Any]:
        """The named values of a rule."""

    def records(self, request: Request, limit: int = 10) -> list[Run]:
        """The best runs of a mode under a request's rules, best first."""

    def progress(self, name: str, shape: type[T]) -> T:
        """What was saved under a name, as a dataclass whose every field has a default."""

    def save_progress(self, name: str, value: object) -> None:
        """Saves it. What another running copy has added meanwhile is kept."""
