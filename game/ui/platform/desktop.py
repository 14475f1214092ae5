"""What differs between X11, Windows and macOS. Each has a subclass, which mends what pyglet does there."""

from collections.abc import Callable, Hashable
from typing import Any

from game.engine.bindings import CHARACTERS
from game.engine.layout import Cap
from game.session.inputs import Input

Finish = Callable[[], None]


class Desktop:
    """A desktop with a US keyboard, and nothing to mend."""

    loop_seconds: float | None = None
    """How often the event loop must be told to turn, if it cannot work that out from what is scheduled."""

    def adopt(self, window: Any, finish: Finish) -> None:
        """Makes a window report each typing key by its place.

        `finish` saves everything. It is called where the desktop ends the program without letting the loop return.
        """

    def layout_stamp(self) -> Hashable:
        """Something cheap to get that changes whenever the keyboard's layout does."""
        return None

    def caps(self) -> dict[str, Cap]:
        """What each typing key has on it."""
        return {}

    def room(self, screen: Any) -> tuple[float, float]:
        """A screen's size in the units that a window is asked for in, which pyglet then scales."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def refresh_rate(self, screen: Any) -> float:
        """A screen's pictures a second, or 0 if it does not say."""
        try:
            return float(screen.get_mode().rate or 0)
        except (
            Exception
        ):  # A screen with no modes, such as a virtual one, fails in a way of its own on each desktop.
            return 0

    def key_events(self, event: Input) -> list[Input]:
        """What a key's event amounts to."""
        return [event]

    def after_opening_pads(self) -> None:
        """The controllers' libraries have been loaded."""


def symbol_of(place: str) -> int:
    """pyglet's symbol for the key in a place on a US keyboard."""
    return ord(CHARACTERS[place])
