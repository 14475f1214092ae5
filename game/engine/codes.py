"""Share codes: a scenario, or a list of them, as one word that a chat program leaves alone.

A code is `BDrop`, a version, three digits of length, the squeezed JSON, and six digits of CRC-32. It holds only
data, which is then checked like any scenario file's.
"""

import json
import re
import unicodedata
import zlib
from itertools import accumulate
from typing import Any

from game.engine.errors import BadInput, counted
from game.engine.reader import MEGABYTE, parse_json
from game.engine.scenario import check_version
from game.engine.squeeze import BASE, DIGITS, Garbled, squeezed, unsqueezed

PREFIX, VERSION = "BDrop", 1
LENGTH_DIGITS, CHECK_DIGITS = 3, 6
HEAD = len(PREFIX) + 1 + LENGTH_DIGITS
LONGEST_CODE = 100_000
LONGEST_TEXT = 2 * LONGEST_CODE
MOST_CODES = 500
LARGEST_JSON = MEGABYTE

_START = re.compile(rf"{PREFIX}(\d)", re.IGNORECASE)
_SCENARIO = re.compile(r'"game"\s*:', re.IGNORECASE)
_WORD = re.compile("[0-9A-Za-z]+")
# Markup that has letters in it. All else that is no letter or digit is skipped anyway.
_MARKUP = re.compile(
    r"</?(?:a|b|br|code|div|em|i|p|pre|span|strong|tt|u|wbr)(?:\s[^<>]{0,200})?/?>|&#?\w{1,8};|%(?:20|0A|0D)",
    re.IGNORECASE,
)


def encode(data: object) -> str:
    """The code of parsed JSON. Equal data gives an equal code."""
    try:
        text = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"), sort_keys=True)
    except ValueError:
        raise BadInput("holds a number that is too large to use") from None
    if len(raw := text.encode(errors="surrogatepass")) > LARGEST_JSON:
        raise BadInput(f"is too large for a code: the limit is {LARGEST_JSON // MEGABYTE} MB of JSON")
    return sealed(squeezed(raw))


def sealed(body: str) -> str:
    """Squeezed digits, with all that a code has around them."""
    if (length := HEAD + len(body) + CHECK_DIGITS) > LONGEST_CODE:
        raise BadInput(f"needs a code of {length:,} characters; the limit is {LONGEST_CODE:,}")
    signed = f"{VERSION}{_digits(length, LENGTH_DIGITS)}{body}"
    return PREFIX + signed + _checksum(signed)


def has_code(text: str) -> bool:
    """Whether some text that is not JSON has the start of a code in it."""
    return not _SCENARIO.search(text) and _START.search("".join(_words(text[:LONGEST_TEXT]))) is not None


def decode(text: str) -> list[Any]:
    """What each code in some text holds, not yet checked. Words and markup around and inside them are skipped."""
    bodies, faults = _bodies(text)
    if faults:
        raise faults[0]
    return _opened(bodies)


def salvage(text: str) -> tuple[list[Any], list[str]]:
    """The same for a stretch of chat: each whole code once, however often it is quoted, and what was left out."""
    bodies, faults = _bodies(text)
    return _opened(list(dict.fromkeys(bodies))), [f"Left out {fault}" for fault in faults]


def _bodies(text: str) -> tuple[list[str], list[BadInput]]:
    """Those of the whole codes, of which there must be one, and what is wrong with the others."""
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"is longer than the limit of {LONGEST_TEXT:,} characters for codes")
    words = _words(text)
    letters, breaks = "".join(words), set(accumulate(map(len, words)))
    bodies: list[str] = []
    faults: list[tuple[int, BadInput]] = []
    mentions: list[BadInput] = []
    end = 0
    while start := _START.search(letters, end):
        if len(bodies) + len(faults) + len(mentions) == MOST_CODES:
            raise BadInput(f"holds more than the limit of {MOST_CODES} codes")
        try:
            end = _checked_end(letters, start)
            if end not in breaks and not _START.match(letters, end):
                raise BadInput("the code is damaged: something is stuck to its end")
            bodies.append(letters[start.start() + HEAD : end - CHECK_DIGITS])
        except BadInput as error:
            end = start.end()
            if breaks & {end - 1, end}:  # The mark as a word of its own: "BDrop 2 is out".
                mentions.append(error)
            else:
                faults.append((len(bodies) + len(faults) + 1, error))
    if not bodies:
        nothing = BadInput(f"has no share code in it; one starts with {PREFIX}{VERSION}")
        raise faults[0][1] if faults else next(iter(mentions), nothing)
    return bodies, [error.within(place=f"code {number}") for number, error in faults]


def _words(text: str) -> list[str]:
    return _WORD.findall(_MARKUP.sub(" ", unicodedata.normalize("NFKC", text)))


def _checked_end(letters: str, start: re.Match[str]) -> int:
    """Where the code that begins here ends, if it is whole."""
    check_version("share code", int(start[1]), VERSION)
    first, length = start.start(), 0
    for digit in letters[start.end() : first + HEAD].ljust(LENGTH_DIGITS, "0"):
        length = length * BASE + DIGITS.index(digit)
    if length > LONGEST_CODE:
        raise BadInput(f"the code is damaged, or longer than the limit of {LONGEST_CODE:,} characters")
    if (missing := first + max(length, HEAD + CHECK_DIGITS) - len(letters)) > 0:
        cause = f"it is {counted(missing, 'character')} short"
        raise BadInput(f"the code is cut off or damaged: {cause}; copy all of it")
    end = first + length
    signed, check = letters[first + len(PREFIX) : end - CHECK_DIGITS], letters[end - CHECK_DIGITS : end]
    if length < HEAD + CHECK_DIGITS or int(start[1]) != VERSION or check != _checksum(signed):
        raise BadInput("the code is damaged: its checksum is wrong; copy it again")
    return end


def _opened(bodies: list[str]) -> list[Any]:
    """The limit is on all of them together, so that many small codes cannot keep a window busy."""
    found, room = [], LARGEST_JSON
    for body in bodies:
        try:
            raw = unsqueezed(body, room)
            if (room := room - len(raw)) < 0:
                raise BadInput(f"the code holds more than the limit of {LARGEST_JSON // MEGABYTE} MB")
            text = raw.decode(errors="surrogatepass")
        except (Garbled, UnicodeError):
            raise BadInput("the code is damaged: it holds no scenario") from None
        found.append(parse_json(text))
    return found


def _checksum(signed: str) -> str:
    return _digits(zlib.crc32(signed.encode()), CHECK_DIGITS)


def _digits(number: int, count: int) -> str:
    return "".join(DIGITS[number // BASE**place % BASE] for place in reversed(range(count)))
