"""Keys, controller buttons and the pointer, as screens see them."""

from typing import Literal, NamedTuple

Nav = Literal["up", "down", "left", "right", "accept", "back"]

_KEY_NAV: dict[str, Nav] = {
    "UP": "up",
    "DOWN": "down",
    "LEFT": "left",
    "RIGHT": "right",
    "ENTER": "accept",
    "NUM_ENTER": "accept",
    "SPACE": "accept",
    "ESCAPE": "back",
}
_BUTTON_NAV: dict[str, Nav] = {
    "dpup": "up",
    "dpdown": "down",
    "dpleft": "left",
    "dpright": "right",
    "a": "accept",
    "start": "accept",
    "b": "back",
}


class Input(NamedTuple):
    """A key (`"LEFT"`, `"Z"`, `"1"`) or, if `pad` numbers a controller, a button (`"a"`, `"dpleft"`).

    A key that types is named after its place on a US keyboard, on every layout. The left stick counts as the d-pad.
    `repeat` marks the extra presses of a held direction, for menus.
    """

    name: str
    pressed: bool = True
    pad: int | None = None
    ctrl: bool = False
    shift: bool = False
    repeat: bool = False
    letter: str = ""
    """The key's name on the present layout, if that is known."""
    others: frozenset[tuple[int | None, str]] = frozenset()
    """What else is down: each key or button after its controller, if any."""

    @property
    def hotkey(self) -> str:
        """The press as an item's `key` names it: `W`, which is a place, or `CTRL+C`, which follows the letter."""
        return f"CTRL+{self.letter or self.name}" if self.ctrl else self.name

    @property
    def nav(self) -> Nav | None:
        """What the press means in a menu, if anything."""
        return (_KEY_NAV if self.pad is None else _BUTTON_NAV).get(self.name) if self.pressed else None

    def is_key(self, *names: str) -> bool:
        """Whether this is a fresh press of one of these keys."""
        return self.pressed and not self.repeat and self.pad is None and self.name in names

    def is_button(self, *names: str) -> bool:
        """Whether this is a fresh press of one of these controller buttons."""
        return self.pressed and not self.repeat and self.pad is not None and self.name in names


class Pointer(NamedTuple):
    """The mouse or a finger, in the units of the page or view that is given it. A move with `down` set is a drag."""

    kind: Literal["press", "move", "release", "scroll"]
    x: float
    y: float
    down: bool = False
    secondary: bool = False
    scroll: float = 0

    @property
    def step(self) -> int:
        """1 for a turn of the wheel towards the player, -1 for one away, and otherwise 0."""
        return (self.scroll < 0) - (self.scroll > 0)
