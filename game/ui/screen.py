"""The base of every screen, with focus that keyboard, pointer and controller share."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Fit
from game.ui.inputs import Input, Pointer

if TYPE_CHECKING:
    from game.ui.app import App

WIDTH, HEIGHT = 960, 680
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_COST_OF_DRIFT = 4


class Spot(NamedTuple):
    """Something to choose. `adjust` takes left and right, as -1 and 1, instead of moving the focus."""

    box: Box
    activate: Callable[[], object] | None
    adjust: Callable[[int], object] | None


class Look(NamedTuple):
    """How a spot should be drawn."""

    focused: bool
    pressed: bool


class Screen:
    """One thing on the App's stack. Only the top one gets input and time.

    A screen draws all of itself in `draw`, and declares what can be chosen by calling `spot` as it goes.
    """

    size: tuple[float, float] = (WIDTH, HEIGHT)
    snap = True
    """Whether to scale by halves only, as pixel art needs."""
    overlay = False
    """Whether the screen beneath shows through."""
    background = theme.PAGE
    tune: str | None = None
    """The sound to loop: empty for silence, `None` to keep that of the screen beneath."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable = None
        self.spots: dict[Hashable, Spot] = {}
        self.click_areas: list[tuple[Box, Callable[[], object]]] = []
        self.pressed_spot: Hashable = None

    def fit(self, window: tuple[int, int]) -> Fit:
        """Where the screen lies in a window of that many pixels."""
        return Fit.of(self.size, window, snap=self.snap)

    def draw(self, canvas: Canvas) -> None:
        """Draws the screen."""

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether to draw again; while it is false, it is called four times a second."""
        return False

    @property
    def needs_every_frame(self) -> bool:
        """Whether `update` must be called at the full rate even though it finds nothing to draw."""
        return False

    def on_show(self) -> None:
        """The screen has come to the top."""

    def on_hide(self) -> None:
        """Another screen has covered this one."""

    def on_close(self) -> None:
        """The screen has left the stack, or the program is ending."""

    def on_interrupt(self) -> None:
        """The window lost focus or a controller was unplugged. Held keys have just been released."""

    def on_mods_changed(self) -> None:
        """`app.registry` is new."""

    def on_text(self, text: str) -> None:
        """Characters were typed."""

    def back(self) -> None:
        """Esc or the controller's B was pressed."""
        self.app.pop()

    def spot(
        self,
        key: Hashable,
        box: Box,
        activate: Callable[[], object] | None = None,
        adjust: Callable[[int], object] | None = None,
    ) -> Look:
        """Declares something that can be focused and chosen. The first one has the focus at first."""
        self.spots[key] = Spot(box, activate, adjust)
        if self.focus is None:
            self.focus = key
        return Look(self.focus == key, self.pressed_spot == key == self.focus)

    def click_area(self, box: Box, activate: Callable[[], object]) -> None:
        """Declares a shortcut for the pointer alone, above any spot. The keyboard must have another way."""
        self.click_areas.append((box, activate))

    def on_input(self, event: Input) -> None:
        """A key or button went down or up. By default it works the spots."""
        nav, spot = event.nav, self.spots.get(self.focus)
        if nav == "back":
            self.app.sound("menu.back")
            self.back()
        elif nav is None or not self.spots:
            return
        elif spot is None:
            self.focus = next(iter(self.spots))
        elif nav == "accept":
            self._activate(spot)
        elif spot.adjust and nav in ("left", "right"):
            self._adjust(spot, _DIRECTIONS[nav][0])
        else:
            self._move_focus(spot.box, *_DIRECTIONS[nav], wrap=not event.repeat)

    def on_pointer(self, pointer: Pointer) -> None:
        """The pointer did something. By default hovering focuses a spot, and a click chooses it."""
        under = next(
            (key for key, spot in reversed(self.spots.items()) if spot.box.contains(pointer.x, pointer.y)),
            None,
        )
        if under is not None:
            self.focus = under
        if pointer.kind == "press" and not pointer.secondary:
            shortcuts = [action for box, action in self.click_areas if box.contains(pointer.x, pointer.y)]
            self.pressed_spot = None if shortcuts else under
            if shortcuts:
                self.app.sound("menu.move")
                shortcuts[-1]()
        elif pointer.kind == "release":
            clicked, self.pressed_spot = under is not None and under == self.pressed_spot, None
            if clicked:
                self._activate(self.spots[under])

    def _activate(self, spot: Spot) -> None:
        if spot.activate:
            self.app.sound("menu.accept")
            spot.activate()
        elif spot.adjust:
            self._adjust(spot, 1)

    def _adjust(self, spot: Spot, step: int) -> None:
        if spot.adjust:
            spot.adjust(step)
            self.app.sound("menu.move")

    def _move_focus(self, start: Box, dx: int, dy: int, *, wrap: bool) -> None:
        """Goes to the nearest spot in a direction, or round to the farthest one in line behind."""
        ahead, behind = [], []
        for order, (key, (box, _, _)) in enumerate(self.spots.items()):
            along = (box.cx - start.cx) * dx + (box.cy - start.cy) * dy
            gap = (
                max(box.x - start.right, start.x - box.right)
                if dy
                else max(box.y - start.bottom, start.y - box.bottom)
            )
            drift = abs(box.cx - start.cx if dy else box.cy - start.cy)
            rank = (gap >= 0, along + _COST_OF_DRIFT * max(gap, 0), drift, order)
            clears = (start.h + box.h if dy else start.w + box.w) / 4
            if along > clears:
                ahead.append((rank, key))
            elif along < -clears and gap < 0 and wrap:
                behind.append((rank, key))
        if found := ahead or behind:
            self.focus = min(found, key=lambda each: each[0])[1]
            self.app.sound("menu.move")
