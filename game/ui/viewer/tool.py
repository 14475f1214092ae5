"""The base of what a game adds to the replay viewer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.ui.canvas import Canvas
from game.ui.inputs import Input

if TYPE_CHECKING:
    from game.ui.viewer.screen import ViewerScreen


class Tool:
    """A button in the viewer's bar and a line in its menu. It may also mark ticks and draw over the game."""

    label = ""
    key = ""

    def __init__(self, viewer: "ViewerScreen") -> None:
        self.viewer = viewer
        self.marks: Sequence[int] = ()
        """Ticks to flag on the scrub bar. The viewer jumps between them."""
        self.progress: float | None = None
        """From 0 to 1 while the tool is at work."""

    @property
    def showing(self) -> str:
        """The name of what the tool has laid over the replay, such as `analysis`, if it has."""
        return ""

    def activate(self) -> None:
        """The tool was chosen."""

    def update(self, seconds: float) -> bool:
        """Does a slice of work. Returns whether to draw again."""
        return False

    def on_input(self, event: Input) -> bool:
        """Sees each key and button before the viewer does. Returns whether it was used."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draws over the game, in the units of `viewer.view`."""

    def close(self) -> None:
        """The viewer is closing."""
