"""The one reader of data files, as people save them.

It forgives encodings, comments and trailing commas, and refuses oversized or deeply nested files before
parsing them. `game.engine.schema` then checks the values.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import charset_normalizer

from game.engine.errors import BadInput, quote
from game.engine.schema import convert

T = TypeVar("T")

MEGABYTE = 1 << 20
MAX_BYTES = 8 * MEGABYTE
MAX_DEPTH = 32
MAX_VALUES = 500_000
STANDARD_INPUT = "-"

_ARCHIVES = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\xfd7zXZ": "xz", b"BZh9": "bzip2"}
_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_STRING_OR_FILLER = re.compile(
    _STRING + r"|//[^\n]*|#[^\n]*|/\*.*?(?:\*/|\Z)|[\x00\x0c\x1a\xa0\u200b\u202f\u3000\ufeff]", re.DOTALL
)
_STRING_OR_STRUCTURE = re.compile(_STRING + r"|[\[\]{}]|,(?:\s*+(?=[\]}]))?", re.DOTALL)
_BACKSLASH = r'a backslash in text must be doubled; write "C:\\Users\\me" or "C:/Users/me"'
_OUR_WORDS = {
    "Expecting ':'": "a colon is missing after the key",
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting property name": 'a key in double quotes belongs here, such as "game"',
    "Expecting value": 'a value belongs here: a number, true, false, null, or text in double quotes (")',
    "Unterminated string": 'the text that starts here has no closing double quote (")',
    "Invalid \\": _BACKSLASH,
}


def name_of(path: str | Path) -> str:
    """What messages call a file."""
    return "standard input" if path == STANDARD_INPUT else str(path)


def read_bytes(path: str | Path, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes, or standard input's for `-`. Never reads more than one byte past the limit."""
    try:
        if path == STANDARD_INPUT:
            if sys.stdin is None:
                raise OSError("it is closed")
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput(f"cannot be read: {cause.lower()}", source=name_of(path)) from None
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit / 1024:g} KB"
        raise BadInput(f"is larger than the limit of {size}", source=name_of(path))
    return data


def decode(data: bytes, source: str = "") -> str:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    # Judging by one byte leaves the first encoding that fits. Left to weigh the words, it misreads short files.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    found = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=1, threshold=99, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if found is None or (0 in data and not found.encoding.startswith("utf")):
        kind = next((kind for magic, kind in _ARCHIVES.items() if data.startswith(magic)), "")
        raise BadInput(
            f"is a {kind} archive; unpack it first" if kind else "is not a text file", source=source
        )
    return str(found).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | Path, limit: int = MAX_BYTES) -> str:
    """A text file in any common encoding."""
    return decode(read_bytes(path, limit), name_of(path))


def parse_json(text: str, source: str = "") -> Any:
    """JSON that may hold comments, trailing commas, and raw line breaks inside strings.

    Several values one after another, as in JSON Lines, are read as one list.
    """
    try:
        text = _check_structure(_STRING_OR_FILLER.sub(_blank_unless_string, text))
        values = _decode_all(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(_explain(error), source=source, place=place) from None
    except BadInput as error:
        raise error.within(source) from None
    except ValueError:
        raise BadInput("holds a number with too many digits", source=source) from None
    if not values:
        raise BadInput("is empty", source=source)
    return values[0] if len(values) == 1 else values


def read_json(path: str | Path, limit: int = MAX_BYTES) -> Any:
    """The unchecked contents of a JSON file."""
    return parse_json(read_text(path, limit), name_of(path))


def load(path: str | Path, shape: type[T], limit: int = MAX_BYTES) -> T:
    """A JSON file, checked against a msgspec Struct or any other type."""
    return convert(read_json(path, limit), shape, source=name_of(path))


def _blank_unless_string(match: re.Match[str]) -> str:
    # Blanks keep every later line and column where the person sees it.
    found = match.group()
    return found if found[0] == '"' else "\n".join(" " * len(line) for line in found.split("\n"))


def _check_structure(text: str) -> str:
    """Enforces the limits on nesting and on the number of values, and blanks trailing commas."""
    depth = values = 0

    def visit(match: re.Match[str]) -> str:
        nonlocal depth, values
        found = match.group()
        values += found[0] in ",[{"
        depth += (found in "[{") - (found in "]}")
        if depth > MAX_DEPTH:
            raise json.JSONDecodeError(f"nested deeper than the limit of {MAX_DEPTH}", text, match.start())
        if values > MAX_VALUES:
            raise json.JSONDecodeError(f"more values than the limit of {MAX_VALUES:,}", text, match.start())
        is_trailing_comma = found[0] == "," and text[match.end() : match.end() + 1] in ("]", "}")
        return " " + found[1:] if is_trailing_comma else found

    return _STRING_OR_STRUCTURE.sub(visit, text)


def _decode_all(text: str) -> list[Any]:
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_object, parse_constant=_refuse_constant)
    values: list[Any] = []
    position = 0
    visible = re.compile(r"\S")
    while start := visible.search(text, position):
        if values and start.group() not in "{[":
            raise json.JSONDecodeError("unexpected text after the end", text, start.start())
        if len(values) > MAX_VALUES:
            raise json.JSONDecodeError(f"more values than the limit of {MAX_VALUES:,}", text, start.start())
        value, position = decoder.raw_decode(text, start.start())
        values.append(value)
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise BadInput(f"the key {quote(key)} is given twice, with different values")
    return found


def _refuse_constant(name: str) -> NoReturn:
    raise BadInput(f"{name} is not a usable number")


def _explain(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if not found.strip() and error.msg.startswith("Expecting"):
        return "the file ends too early; a bracket or a value is missing"
    if found in "'\u2018\u2019\u201c\u201d\u201e":
        return f'text needs straight double quotes ("), not {found}'
    return next((ours for theirs, ours in _OUR_WORDS.items() if error.msg.startswith(theirs)), error.msg)
