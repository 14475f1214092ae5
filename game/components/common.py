"""Components and events that every game may use. Colours are `#rrggbb`."""

import re
import warnings
from dataclasses import dataclass

from game.engine.errors import Slip, quote, unknown
from game.engine.events import Shown

ICONS = ("bomb", "star", "heart", "gem")
# Only Pillow knows the names of colours, so any word passes, and so does a form such as `rgb(0, 0, 0)`.
_COLOR = re.compile(
    r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(?![0-9a-f]{6}$)[a-z]+(\(.*\))?", re.IGNORECASE
)


@dataclass(slots=True)
class Score:
    """The player's points."""

    points: int = 0


@dataclass(frozen=True, slots=True)
class Award:
    """Asks the scoring system to add points, exactly as given."""

    points: int

    def __post_init__(self) -> None:
        if not isinstance(self.points, int | float) or self.points % 1:
            raise TypeError(f"Award takes a whole number of points, not {self.points!r}")
        object.__setattr__(self, "points", int(self.points))


@dataclass(slots=True)
class Panel(Shown):
    """A box in the sidebar, with a bar under the text if `fraction` is from 0 to 1."""

    title: str
    text: str = ""
    fraction: float | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.fraction, int | float | None):
            raise TypeError(f"a Panel's fraction is a number from 0 to 1, not {self.fraction!r}")


@dataclass(slots=True)
class Banner(Shown):
    """A message over the board. Its entity is deleted after `ticks`."""

    text: str
    color: str = "#ffffff"
    ticks: int = 90

    def __post_init__(self) -> None:
        _check_color(self.color)


@dataclass(slots=True)
class Tint(Shown):
    """Changes how the cell or piece on the same entity is drawn. `opacity` runs from 0 to 1."""

    color: str | None = None
    opacity: float = 1.0

    def __post_init__(self) -> None:
        _check_color(self.color)


@dataclass(slots=True)
class Icon(Shown):
    """A mark on the cell or piece on the same entity: `bomb`, `star`, `heart`, `gem`, or any one character."""

    name: str

    def __post_init__(self) -> None:
        # A sign may come with a selector that asks for its emoji or its plain form.
        if self.name not in ICONS and len(str(self.name).rstrip("\ufe0e\ufe0f")) > 1:
            warnings.warn(f"{unknown('icon', self.name, ICONS)}, or any one character", Slip, stacklevel=3)


@dataclass(slots=True)
class Grid(Shown):
    """The size of the board on which the default view draws tiles."""

    cols: int
    rows: int


@dataclass(slots=True)
class Tile(Shown):
    """A block that the view draws at a cell of the board. It takes no part in the rules."""

    col: int
    row: int
    color: str = "#8f9bd6"

    def __post_init__(self) -> None:
        _check_color(self.color)


def _check_color(color: object) -> None:
    if color and not _COLOR.fullmatch(str(color)):
        warnings.warn(f"{quote(color)} is not a colour; write one as '#ff8800'", Slip, stacklevel=4)
