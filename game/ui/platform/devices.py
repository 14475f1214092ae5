"""The keyboard and the wheel, from pyglet's events to the App's."""

from collections.abc import Callable, Hashable
from string import digits

from game.engine.bindings import NAMES
from game.engine.layout import NUMBER_PAD, Layout
from game.session.inputs import Input
from game.ui.kit import fonts
from game.ui.platform.desktop import Desktop

# With no key pressed, hints follow a change of layout within this time.
LOOK_SECONDS = 0.5
NEW_GESTURE_SECONDS = 0.25
_OUR_NAMES = {"RETURN": "ENTER", "GRAVE": "QUOTELEFT", "HASH": "POUND", **NUMBER_PAD}
_OUR_NAMES |= {"NUM_NEXT": NUMBER_PAD["NUM_PAGE_DOWN"], "NUM_PRIOR": NUMBER_PAD["NUM_PAGE_UP"]}
_OUR_NAMES |= {f"_{digit}": digit for digit in digits}


class Keys:
    """Names keys, and tells `use` of each layout that the desktop switches to."""

    def __init__(self, desktop: Desktop, use: Callable[[Layout], None]) -> None:
        self._desktop, self._use = desktop, use
        self._layout = Layout()
        self._stamp: Hashable = object()
        self._since_look = LOOK_SECONDS

    def events(self, symbol: int, pyglets_name: str, pressed: bool, ctrl: bool, shift: bool) -> list[Input]:
        """What the App is to be given for one of pyglet's key events."""
        name = _OUR_NAMES.get(pyglets_name, pyglets_name)
        name = name if name in NAMES["keys"] else f"{symbol >> 32 or symbol:05}"
        if not pressed:
            return self._desktop.key_events(Input(name, False))
        self.follow_layout(LOOK_SECONDS)
        return self._desktop.key_events(Input(name, ctrl=ctrl, shift=shift, letter=self._layout.letter(name)))

    def follow_layout(self, seconds: float) -> None:
        """Lets time pass."""
        self._since_look += seconds
        if self._since_look < LOOK_SECONDS:
            return
        self._since_look = 0
        if (stamp := self._desktop.layout_stamp()) == self._stamp:
            return
        self._stamp, caps = stamp, self._desktop.caps()
        if caps != self._layout.caps:
            marks = {mark for cap in caps.values() for mark in cap.plain}
            hidden = {mark for mark in marks if not _is_legible(mark)}
            # A keyboard of a script that the font lacks is printed with the US letters as well.
            self._layout = Layout(caps, marks if len(hidden) > len(marks) / 2 else hidden)
            self._use(self._layout)


class Wheel:
    """A trackpad sends many small scrolls for one notch of a wheel. The first of a gesture counts at once."""

    def __init__(self) -> None:
        self._owed = 0.0
        self._last = -NEW_GESTURE_SECONDS

    def turned(self, amount: float, now: float) -> float:
        """How far to scroll: nothing, or one notch or more."""
        if not amount:
            return 0
        is_new, self._last = now - self._last >= NEW_GESTURE_SECONDS, now
        self._owed += amount
        if not is_new and max(abs(self._owed), abs(amount)) < 1:
            return 0
        self._owed = 0
        return max(abs(amount), 1) * (1 if amount > 0 else -1)


def _is_legible(mark: str) -> bool:
    """Whether the pixel font has it."""
    shown = mark.upper() if len(mark.upper()) == 1 else mark
    return (
        shown.isprintable()
        and not shown.isspace()
        and (shown.isascii() or fonts._has(fonts.PIXEL.path, shown))
    )
