"""The names of keys and controller buttons, as settings store them, and clashes between bindings."""

import re
import string
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from typing import Literal

from game.engine.errors import BadInput, quote, unknown
from game.engine.schema import fold

Device = Literal["keys", "buttons"]

DEVICES: tuple[Device, ...] = ("keys", "buttons")
MOST_BINDINGS = 4
ARCADE = "arcade"
"""The table in which settings keep the bindings of the shortcuts that every game has."""
AT_PLACE = "@"
"""Starts a name that means the key in that place on a US keyboard, whatever it types."""
_WORD_KEYS = """
    LEFT RIGHT UP DOWN SPACE ENTER TAB BACKSPACE ESCAPE INSERT DELETE HOME END PAGEUP PAGEDOWN
    LSHIFT RSHIFT LCTRL RCTRL LALT RALT LMETA RMETA LWINDOWS RWINDOWS LCOMMAND RCOMMAND LOPTION ROPTION
    COMMA PERIOD SLASH BACKSLASH SEMICOLON APOSTROPHE BRACKETLEFT BRACKETRIGHT MINUS EQUAL QUOTELEFT
    AMPERSAND ASCIICIRCUM ASCIITILDE ASTERISK AT BAR BRACELEFT BRACERIGHT COLON DOLLAR DOUBLEQUOTE EXCLAMATION
    GREATER LESS PARENLEFT PARENRIGHT PERCENT PLUS POUND QUESTION UNDERSCORE
    CAPSLOCK NUMLOCK SCROLLLOCK MENU PAUSE PRINT BEGIN BREAK CANCEL CLEAR EXECUTE FIND HELP LINEFEED REDO
    SCRIPTSWITCH SELECT SYSREQ UNDO
"""
_PAD_KEYS = """
    ADD BEGIN DECIMAL DELETE DIVIDE DOWN END ENTER EQUAL F1 F2 F3 F4 HOME INSERT LEFT MULTIPLY PAGE_DOWN PAGE_UP
    RIGHT SEPARATOR SPACE SUBTRACT TAB UP
"""
_BUTTONS = """
    a b x y dpleft dpright dpup dpdown leftshoulder rightshoulder lefttrigger righttrigger leftstick rightstick
    back start guide
"""
NAMES: dict[Device, tuple[str, ...]] = {
    "keys": (
        *_WORD_KEYS.split(),
        *string.ascii_uppercase,
        *string.digits,
        *(f"F{number}" for number in range(1, 25)),
        *(f"NUM_{name}" for name in [*string.digits, *_PAD_KEYS.split()]),
    ),
    "buttons": tuple(_BUTTONS.split()),
}
SIGNS = {
    "COMMA": ",",
    "PERIOD": ".",
    "SLASH": "/",
    "BACKSLASH": "\\",
    "SEMICOLON": ";",
    "APOSTROPHE": "'",
    "BRACKETLEFT": "[",
    "BRACKETRIGHT": "]",
    "MINUS": "-",
    "EQUAL": "=",
    "QUOTELEFT": "`",
}
_SHIFTED_NAMES = """
    EXCLAMATION AT POUND DOLLAR PERCENT ASCIICIRCUM AMPERSAND ASTERISK PARENLEFT PARENRIGHT UNDERSCORE PLUS
    BRACELEFT BRACERIGHT BAR COLON DOUBLEQUOTE LESS GREATER QUESTION ASCIITILDE
"""
CHARACTERS = SIGNS | dict(zip(_SHIFTED_NAMES.split(), '!@#$%^&*()_+{}|:"<>?~', strict=True))
"""What each key that is named after a character types."""
CHARACTERS |= {mark.upper(): mark for mark in string.ascii_lowercase + string.digits}
RESERVED: dict[Device, dict[str, str]] = {"keys": {"ESCAPE": "the menu"}, "buttons": {"start": "the menu"}}
_ALSO_KNOWN_AS = {"return": "ENTER", "shift": "LSHIFT", "ctrl": "LCTRL", "alt": "LALT", "grave": "QUOTELEFT"}
_MEANINGS: dict[Device, dict[str, str]] = {
    "keys": {name.replace("_", "").lower(): name for name in NAMES["keys"]}
    | {sign: name for name, sign in CHARACTERS.items()}
    | _ALSO_KNOWN_AS,
    "buttons": {name: name for name in NAMES["buttons"]},
}
# A key that has no name, such as a media key, goes by its number.
_NUMBERED_KEY = re.compile(r"[0-9]{2,20}")


def checked_names(device: Device, value: object) -> tuple[str, ...]:
    """The names in a person's binding: one name or a list of them."""
    given = value if isinstance(value, list | tuple) else [value]
    if len(given) > MOST_BINDINGS:
        raise BadInput(f"has more than the limit of {MOST_BINDINGS} {device}")
    return tuple(dict.fromkeys(_checked_name(device, str(each).strip()) for each in given if each != ""))


def conflicts(
    bound: Mapping[str, Sequence[str]], modes: Iterable[Sequence[str]]
) -> dict[tuple[str, str], list[str]]:
    """For each action and name bound to it, the other actions that the name also triggers.

    `modes` lists the actions of each mode: two that never meet in one may share a key.
    """
    found: dict[tuple[str, str], list[str]] = {}
    for action, other in dict.fromkeys(pair for actions in modes for pair in permutations(actions, 2)):
        for name in bound[action]:
            if name in bound[other]:
                found.setdefault((action, name), []).append(other)
    return found


def _checked_name(device: Device, text: str) -> str:
    if device == "keys" and len(text) > 1 and text[0] == AT_PLACE != text[1]:
        return AT_PLACE + _checked_name(device, text[1:])
    if device == "keys" and len(text) == 1 and not text.isascii() and text.isprintable():
        return text
    name = _MEANINGS[device].get(text) or _MEANINGS[device].get(fold(text))
    if name in RESERVED[device]:
        raise BadInput(f"{quote(name)} is kept for {RESERVED[device][name]}")
    if name is None and not (device == "keys" and _NUMBERED_KEY.fullmatch(text)):
        raise BadInput(
            unknown(device.removesuffix("s"), text, NAMES[device]).partition(" Known:")[0].rstrip(".")
        )
    return name or text
