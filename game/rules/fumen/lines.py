"""Reads text that has a fumen on each line, some of them perhaps wrapped."""

import re
from collections.abc import Iterator
from contextlib import suppress

from game.engine.errors import BadInput, quote
from game.rules.fumen.codec import CUT_SHORT, LINE_LENGTH, StrayCharacter, decode, has_prefix
from game.rules.fumen.page import Page

# `/` is a digit of a fumen, so a wrapped line may start with two. Only a space after them tells a comment.
_COMMENT = re.compile(r"\s*(#|;|//(\s|$))")
_TRAILING_COMMENT = re.compile(r"(?<=\S)\s+(#|//\s).*")
_LABELLED = re.compile(r"([^@]*@\S+)\s(.*)")


def decode_lines(text: str) -> Iterator[list[Page]]:
    """The pages of each fumen. A line carries on the one above only if that one is unfinished."""
    first, lines = 0, list[str]()
    for number, line in enumerate(text.splitlines(), 1):
        if _COMMENT.match(line):
            continue
        line = _TRAILING_COMMENT.sub("", line)
        if lines and (not line.strip() or has_prefix(line) or not _goes_on(lines)):
            yield _decoded(first, lines)
            lines = []
        if line.strip():
            first = first if lines else number
            lines.append(line)
    if lines:
        yield _decoded(first, lines)


def _goes_on(lines: list[str]) -> bool:
    # A wrap can fall between two pages, where only the full width of the line shows that more follows.
    last, width = lines[-1].strip(), len(lines[0].strip()) if len(lines) > 1 else LINE_LENGTH
    if last.endswith("?") or len(last) == width:
        return True
    try:
        decode("".join(lines))
    except BadInput as error:
        return error.cause == CUT_SHORT
    return False


def _decoded(first: int, lines: list[str]) -> list[Page]:
    try:
        return _read(first, lines)
    except BadInput:
        if words := _label(lines[0]) * (len(lines) == 1):
            cause = f"{quote(words)} follows a whole fumen; if it is a note, put # before it"
            raise BadInput(cause, place=f"line {first}") from None
        raise


def _label(line: str) -> str:
    """Whatever stands after a whole fumen and a space. Spaces alone do not end one, since chats put them in."""
    if found := _LABELLED.match(line):
        with suppress(BadInput):
            decode(found[1])
            return found[2].strip()
    return ""


def _read(first: int, lines: list[str]) -> list[Page]:
    try:
        return decode("".join(lines))
    except StrayCharacter as error:
        at, index = error.at, 0
        while at >= len(lines[index]):
            at, index = at - len(lines[index]), index + 1
        raise BadInput(error.cause, place=f"line {first + index}, character {at + 1}") from None
    except BadInput as error:
        place = f"lines {first} to {first + len(lines) - 1}" if len(lines) > 1 else f"line {first}"
        raise error.within(place=place) from None
