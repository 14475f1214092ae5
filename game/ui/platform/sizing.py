"""The window's size: the first, and the one that the player leaves it at."""

import math

from game.storage.settings import Settings
from game.ui.kit.geometry import HEIGHT, WIDTH

Size = tuple[int, int]

SMALLEST = (480, 340)
# Room left on the desktop for a title bar and a task bar.
DESKTOP_MARGIN = 80
# A size is saved once the edge has been still for this long, so that a kill does not lose it.
SETTLE_SECONDS = 1.0


class Sizing:
    """`size` is that of the window when it is not full screen. `room` is the screen's, in the same units."""

    def __init__(self, settings: Settings, room: tuple[float, float]) -> None:
        self._settings = settings
        self._unsaved_for: float | None = None
        across, down = room
        fitting = min(across / WIDTH, (down - DESKTOP_MARGIN) / HEIGHT)
        # The largest crisp size that leaves room on the desktop, or whatever fits on a small one.
        scale = max(int(fitting * 0.8 * 2) / 2, min(1, fitting))
        width, height = settings.window_size if settings.window_size[1:] else (WIDTH * scale, HEIGHT * scale)
        self.size = int(max(min(width, across), SMALLEST[0])), int(max(min(height, down), SMALLEST[1]))

    def follow(self, size: Size, seconds: float) -> None:
        """Takes the window's present size. Scaling it there and back may have rounded it by one."""
        if size != self.size and math.dist(size, self.size) >= 2 and min(size) > 0:
            self.size, self._unsaved_for = size, 0
        elif self._unsaved_for is not None:
            self._unsaved_for += seconds
            if self._unsaved_for >= SETTLE_SECONDS:
                self.save()

    def save(self) -> None:
        """Stores the size, if the player has changed it."""
        if self._unsaved_for is not None:
            self._unsaved_for = None
            self._settings.set("window_size", self.size)
