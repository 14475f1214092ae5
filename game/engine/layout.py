"""The keyboard's layout: what is printed on the key in each place.

A key that types is known by its place, which is named after what a US keyboard has there. Others, such as the arrows
and Shift, are known by what they do.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.engine.bindings import AT_PLACE, CHARACTERS, SIGNS

_ROWS = {
    0x02: "1 2 3 4 5 6 7 8 9 0 MINUS EQUAL",
    0x10: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    0x1E: "A S D F G H J K L SEMICOLON APOSTROPHE QUOTELEFT",
    0x2B: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
    0x56: "LESS",  # Between the left Shift and Z, where there is one.
}
PLACES = {code: name for first, row in _ROWS.items() for code, name in enumerate(row.split(), first)}
"""Each typing key, by the scan code that a PC keyboard sends for it."""
_IS_PLACE = frozenset(PLACES.values())
# The first release took a sign for the one beneath it on a US keyboard, on every layout, and stored that.
_BENEATH = str.maketrans('!@#$%^&*()_+{}|:"<>?~', "1234567890-=[]\\;',./`")
_WITHOUT_NUM_LOCK = "INSERT END DOWN PAGE_DOWN LEFT BEGIN RIGHT HOME UP PAGE_UP"
NUMBER_PAD = {f"NUM_{name}": f"NUM_{digit}" for digit, name in enumerate(_WITHOUT_NUM_LOCK.split())}
"""The one name of each key of the number pad that Shift and Num Lock give a second."""
NUMBER_PAD["NUM_DELETE"] = "NUM_DECIMAL"
_LAST_LATIN = "\u036f"
_NAME_OF = {character: name for name, character in CHARACTERS.items()}
_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "ESCAPE": "ESC", "BACKSPACE": "BKSP"}
_LABELS |= {"LSHIFT": "SHIFT", "LESS": "<", "dpleft": "←", "dpright": "→", "dpup": "↑", "dpdown": "↓"}
_LABELS |= {"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"}


class Cap(NamedTuple):
    """What a key types, without and with Shift. Windows also calls some keys by another `letter` than they type."""

    plain: str
    shifted: str = ""
    letter: str = ""


class Layout:
    """The caps by place; with none it is a US keyboard. `hidden` has the characters that cannot be drawn."""

    def __init__(self, caps: Mapping[str, Cap] | None = None, hidden: Iterable[str] = ()) -> None:
        self.caps = {place: cap for place, cap in (caps or {}).items() if cap.plain}
        self._hidden = frozenset(hidden)

    def label(self, name: str) -> str:
        """A key or button in a few characters: for a key that types, what is printed on it."""
        cap = self.caps.get(name)
        if cap and not self._hidden.intersection(cap.plain):
            if name.isdigit() and cap.shifted == name:  # As in France, where the digits need Shift.
                return name
            return cap.plain.upper() if len(cap.plain.upper()) == 1 else cap.plain
        if len(name) > 1 and name.isdecimal():
            return chr(int(name)).upper() if _is_latin_1(name) else f"KEY {name[-5:]}"
        return SIGNS.get(name) or _LABELS.get(name, name.upper().replace("_", " "))

    def letter(self, place: str) -> str:
        """What a key is called with Ctrl. As everywhere, that follows a Latin layout, and goes by place on others."""
        cap = self.caps.get(place, Cap(""))
        return _NAME_OF.get((cap.letter or cap.plain).lower(), place)

    def places(self, written: str) -> tuple[str, ...]:
        """The keys that a name in the settings means: `@Z` a place, and `Z` whichever key types that."""
        if written.startswith(AT_PLACE):
            return (written.removeprefix(AT_PLACE),)
        wanted = _character(written)
        if not wanted:
            return (NUMBER_PAD.get(written, written),)
        typed = {place: (cap.letter or cap.plain).lower() for place, cap in self.caps.items()}
        found = [place for place, mark in typed.items() if mark == wanted]
        found += [place for place, mark in typed.items() if mark != wanted == mark.translate(_BENEATH)]
        found = found or [place for place, cap in self.caps.items() if cap.plain.lower() == wanted]
        if not found and typed.get(written, "") <= _LAST_LATIN:
            found = [place for place, cap in self.caps.items() if cap.shifted == wanted][:1]
        return tuple(found) or (written,)

    def defaults(self, names: Iterable[str], written: Iterable[str]) -> tuple[str, ...]:
        """The places of default keys, beside the names that the player has `written` for other actions.

        A default gives way to a written name that this layout has moved to its place, and then follows its own letter.
        """
        taken = {place for each in written for place in self.places(each) if place != each.lstrip(AT_PLACE)}
        found = ((name,) if name in _IS_PLACE and name not in taken else self.places(name) for name in names)
        return tuple(dict.fromkeys(place for places in found for place in places))


def as_written(name: str) -> str:
    """How the settings keep a key that was chosen by pressing it."""
    return AT_PLACE + name if name in _IS_PLACE else name


def _character(name: str) -> str:
    """What a key of that name types, if anything."""
    if len(name) > 1 and name.isdecimal():
        return chr(int(name)).lower() if _is_latin_1(name) else ""
    return CHARACTERS.get(name) or (name.lower() if len(name) == 1 else "")


def _is_latin_1(number: str) -> bool:
    """A key with no name has five digits or more, so three are a character's code, such as 246 for ö."""
    return len(number) == 3 and 0xA0 < int(number) < 0x100
