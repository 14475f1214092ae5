"""The base of every screen, with focus that keyboard, pointer and controller share."""

from collections.abc import Hashable

from game.session.inputs import Input, Pointer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box, Fit, fit_of_room, room_in
from game.ui.kit.shell import Shell
from game.ui.kit.skin import Look
from game.ui.kit.surface import Action, Adjust, Surface

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_COST_OF_DRIFT = 4
_PAD_WORDS = {"ENTER": "A", "ESC": "B", "TAB": "LB RB", "DEL": "X", "ARROWS": "D-PAD"}


class Page(Surface):
    """One thing on the arcade's stack, in the units of its skin. Only the top one gets input and time."""

    name = ""
    """What the pause menu of a game that was started here calls it, as in `BACK TO LEVELS`."""
    overlay = False
    """Whether the page beneath shows through."""
    reflows = False
    """Whether it lays itself out in `pen.size`, which then follows the window's shape."""
    background = theme.PAGE
    tune: str | None = None
    """The sound to loop: empty for silence, `None` to keep that of the page beneath."""

    def __init__(self, shell: Shell) -> None:
        self._join_shell(shell)
        self.by_pointer = False
        """Whether the focus was last moved by the pointer."""

    def fit(self, window: tuple[int, int]) -> Fit:
        """Where the page lies in a window of that many pixels."""
        return fit_of_room(window) if self.reflows else Fit.of(self.skin.size, window, snap=self.skin.snap)

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether to draw again; while it is false, it is called four times a second."""
        return False

    def update_beneath(self, seconds: float) -> bool:
        """The same while another page covers it, for the few that cannot wait."""
        return False

    @property
    def needs_every_frame(self) -> bool:
        """Whether `update` must be called at the full rate even though it finds nothing to draw."""
        return False

    def on_show(self) -> None:
        """The page has come to the top."""

    def on_hide(self) -> None:
        """Another page has covered this one."""

    def on_close(self) -> None:
        """The page has left the stack, or the program is ending."""

    def on_interrupt(self) -> None:
        """The window lost focus or a controller was unplugged. Held keys have just been released."""

    def on_mods_changed(self) -> None:
        """Mods have been loaded again."""

    def on_text(self, text: str) -> None:
        """Characters were typed."""

    def back(self) -> None:
        """Esc or the controller's B was pressed."""
        self.shell.pop()

    def spot(
        self, id: Hashable, box: Box, activate: Action | None = None, adjust: Adjust | None = None
    ) -> Look:
        """Declares something that can be focused and chosen. The first one has the focus at first."""
        if self.focus is None:
            self.focus = id
        return super().spot(id, box, activate, adjust)

    def heading(self, title: str) -> None:
        """The page's title, with a way back for the pointer."""
        pen, (across, down) = self.pen, self.pen.size
        back = Box(20 if self.reflows and down > across else 32, 28, 96 if pen.narrow_labels else 120, 40)
        pen.title(title)
        ink = pen.plate(back, self.click_area(back, self.back))
        pen.text("← BACK", back.cx, back.cy, ink, narrow=pen.narrow_labels)

    def hints(self, *pairs: tuple[str, str], y: float = 0) -> None:
        """Keys and what they do, along the foot. With a controller, `ENTER` and the like read as buttons."""
        self.pen.hints(
            [(_PAD_WORDS.get(key, key) if self.shell.uses_pad else key, does) for key, does in pairs], y
        )

    def on_input(self, event: Input) -> None:
        """A key or button went down or up. By default it works the spots."""
        nav, spot = event.nav, self._declared_spots.get(self.focus)
        self._shows_focus |= event.pressed
        self.by_pointer &= not event.pressed
        if event.pressed and event.hotkey == "CTRL+V" and type(self).on_text is Page.on_text:
            self.shell.take_pasted()  # A page that takes text has its own use for a paste.
        elif nav == "back":
            self.shell.sound("menu.back")
            self.back()
        elif nav is None or not self._declared_spots:
            return
        elif spot is None:
            self.focus = next(iter(self._declared_spots))
        elif nav == "accept":
            self._activate_spot(spot)
        elif spot.adjust and nav in ("left", "right"):
            self._activate_spot(spot, _DIRECTIONS[nav][0])
        else:
            self._move_focus(spot.box, *_DIRECTIONS[nav], wrap=not event.repeat)

    def on_pointer(self, pointer: Pointer) -> None:
        """The pointer did something. By default hovering focuses a spot, and a click chooses it."""
        self.by_pointer = True
        self._work_widgets(pointer)

    def _begin_frame(self, canvas: Canvas, fit: Fit) -> None:
        super()._begin_frame(canvas, fit)
        if self.reflows:
            self.pen.size = room_in(canvas.size)

    def _move_focus(self, start: Box, dx: int, dy: int, *, wrap: bool) -> None:
        """Goes to the nearest spot in a direction, or round to the farthest one in line behind."""
        ahead, behind = [], []
        for order, (key, (box, _, _)) in enumerate(self._declared_spots.items()):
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
            self.shell.sound("menu.move")
