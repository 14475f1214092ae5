"""The errors that reach a person as one short message instead of a traceback."""

import difflib
from collections.abc import Iterable

LONGEST_QUOTE = 40
MOST_NAMES_LISTED = 24


class BadInput(ValueError):
    """Something that a person supplied is wrong. Reads as `file: place: cause`."""

    def __init__(self, cause: str, *, source: str = "", place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.source = source
        self.place = place

    def within(self, source: str = "", place: str = "") -> "BadInput":
        """The same fault, seen by a caller that knows the file or the enclosing place."""
        places = ", ".join(part for part in (place, self.place) if part)
        return BadInput(self.cause, source=self.source or source, place=places)

    def __str__(self) -> str:
        return printable(": ".join(part for part in (self.source, self.place, self.cause) if part))


class Slip(UserWarning):
    """A mod's mistake in play that spoils only the picture, so the game goes on."""


def printable(text: str) -> str:
    """Text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    """A person's value, shortened to fit in a message."""
    text = str(value)
    return f"'{text}'" if len(text) <= LONGEST_QUOTE else f"'{text[:LONGEST_QUOTE]}...'"


def counted(count: int, noun: str) -> str:
    """A number with its noun, such as `1 page` or `2 pages`."""
    return f"{count} {noun}" + "s" * (count != 1)


def did_you_mean(name: object, known: Iterable[str]) -> str:
    """The end of a sentence that suggests the likeliest intended name, or nothing if none is close."""
    folded = {each.lower(): each for each in known}
    close = difflib.get_close_matches(str(name)[:LONGEST_QUOTE].lower(), folded, n=1)
    return f"; did you mean '{folded[close[0]]}'?" if close else ""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Says that a name is not known, with the likeliest intended one and the choices."""
    names = list(known)
    listed = ", ".join(names[:MOST_NAMES_LISTED]) + (", ..." if len(names) > MOST_NAMES_LISTED else "")
    return f"unknown {kind} {quote(name)}{did_you_mean(name, names) or '.'} Known: {listed or 'none'}"
