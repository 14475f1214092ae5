"""TOML as people type it: one bad line costs only that line, and an edit keeps every comment."""

import re
import tomllib
from collections.abc import Iterator, MutableMapping, Sequence
from typing import Any, NamedTuple

from game.engine.errors import BadInput, quote
from game.engine.schema import fold

MOST_BAD_LINES = 40
_BRACKET_RUN_LIMIT = 32
_LINE_NUMBER = re.compile(r"\(at line (\d+)")
_HEADING = re.compile(r"\s*\[+\s*([^\W\d][^\]=,#]*)")
_ASSIGNMENT = re.compile(r"\s*(?P<key>\w[\w .-]*?)\s*[=:]\s*(?P<value>.*?)[\s,;]*(?P<note>(?:#|//).*)?")
_PLAIN_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019\xa0\u3000", '"""\'\'  ', "\u200b\ufeff\x1a")
_SWITCH_WORDS = {"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}
LONGEST_MENDED_LINE = 300


class Parsed(NamedTuple):
    """The values, the valid text that gives them, and a message for each line that had to be left out."""

    data: dict[str, Any]
    text: str
    left_out: list[BadInput]


def parse(text: str) -> Parsed:
    """Reads TOML, mending what has a plain meaning and commenting out what does not."""
    if re.search(rf"(?:[\[{{]\s*){{{_BRACKET_RUN_LIMIT}}}|(?:\.[^.\n]*){{200}}", text):
        raise BadInput(f"is nested deeper than the limit of {_BRACKET_RUN_LIMIT}")
    lines = text.split("\n")
    left_out: list[BadInput] = []
    tried: dict[int, str] = {}
    while len(left_out) <= MOST_BAD_LINES and len(tried) <= 5 * MOST_BAD_LINES:
        text = "\n".join(lines)
        try:
            return Parsed(_joined(tomllib.loads(text), {}), text, left_out)
        except tomllib.TOMLDecodeError as error:
            at = _bad_line(lines, error)
            is_repeat = str(error).startswith(("Cannot overwrite", "Cannot declare", "Cannot redefine"))
        except (RecursionError, ValueError):
            break
        if at in tried:
            lines[at] = tried[at]
            dropped = [at, *_beneath(lines, at)]
            more = "and those under it are" if dropped[1:] else "is"
            cause = f"{quote(lines[at].strip())} {_advice(lines[at], is_repeat)} (the line {more} ignored)"
            left_out.append(BadInput(cause, place=f"line {at + 1}"))
            for each in dropped:
                lines[each] = "# " + "".join(filter(str.isprintable, lines[each]))
        else:
            tried[at] = lines[at]
            lines[at] = _mended(lines[at])
    raise BadInput("is not a TOML file")


def edited(text: str, path: Sequence[str], value: object) -> str:
    """The text with one value set, or removed if it is `None`. Keys match in any letter case."""
    result = _edited(text, path, value, inline=False)
    # Beside a dotted key, tomlkit puts a new [table] where it would swallow the plain values after it.
    if _top_keys(text) - _top_keys(result) - {fold(path[0])}:
        return _edited(text, path, value, inline=True)
    return result


def _top_keys(text: str) -> set[str]:
    return set(map(fold, tomllib.loads(text)))


def _edited(text: str, path: Sequence[str], value: object, *, inline: bool) -> str:
    import tomlkit  # Slow to import, and most launches change nothing.

    document = tomlkit.parse(text)
    holders = list(_holders(document, path))
    if holders and value is not None:
        table, key = holders.pop(0)
        table[key] = value
    elif value is not None:
        table = document
        for depth, name in enumerate(path[:-1], 2):
            key = next((key for key in table if fold(key) == fold(name)), name)
            if not isinstance(table.get(key), MutableMapping):
                table.pop(key, None)
                table[key] = (
                    tomlkit.inline_table() if inline else tomlkit.table(is_super_table=depth < len(path))
                )
            table = table[key]
        table[path[-1]] = value
    for table, key in holders:
        del table[key]
    return tomlkit.dumps(document)


def _holders(table: Any, path: Sequence[str]) -> Iterator[tuple[Any, str]]:
    """Each table and key at which a path is given, under any spelling."""
    for key in [key for key in table if fold(key) == fold(path[0])]:
        if len(path) == 1:
            yield table, key
        elif isinstance(table[key], MutableMapping):
            yield from _holders(table[key], path[1:])


def _joined(table: dict[str, Any], into: dict[str, Any]) -> dict[str, Any]:
    """Makes one table of those whose names differ only in spelling, such as `[keys.a]` and `[Keys.b]`."""
    spellings = {fold(key): key for key, value in into.items() if isinstance(value, dict)}
    for key, value in table.items():
        if isinstance(value, dict):
            key = spellings.setdefault(fold(key), key)
            value = _joined(value, into[key] if isinstance(into.get(key), dict) else {})
        into[key] = value
    return into


def _bad_line(lines: list[str], error: tomllib.TOMLDecodeError) -> int:
    """The line to blame. An unclosed list is noticed later than the line that opened it."""
    found = _LINE_NUMBER.search(str(error))
    noticed = int(found.group(1)) - 1 if found else len(lines) - 1
    live = [at for at in range(noticed + 1) if lines[at].strip()[:1] not in ("", "#")]
    earlier = next((at for at in reversed(live) if at < noticed and "=" in lines[at]), None)
    if earlier is not None:
        since = "".join(lines[earlier:noticed])
        if since.count("[") > since.count("]"):
            return earlier
    return noticed if found or not live else live[-1]


def _beneath(lines: list[str], at: int) -> list[int]:
    """The lines under a bad heading, which would otherwise land in the table above it."""
    headings = [place for place, line in enumerate(lines) if _HEADING.match(line)]
    if at not in headings:
        return []
    names = [fold(_HEADING.findall(lines[place])[0]) for place in headings if place <= at]
    if names[-2:-1] == names[-1:]:
        return []
    end = next((place for place in headings if place > at), len(lines))
    return [place for place in range(at + 1, end) if lines[place].strip()[:1] not in ("", "#")]


def _advice(line: str, is_repeat: bool) -> str:
    """What is wrong with a line that has no plain meaning, and what to write."""
    line = line.translate(_PLAIN_QUOTES)
    if heading := _HEADING.match(line):
        if is_repeat:
            return "is given twice; keep one, with all of its lines under it"
        return (
            f"is not a heading; write [{re.sub(r'[ :/]+', '.', heading[1].strip())[:40]}] alone on its line"
        )
    found = _ASSIGNMENT.fullmatch(line) if len(line) <= LONGEST_MENDED_LINE else None
    if found is None:
        return "cannot be read; write name = value, or start a note with #"
    key, value = found["key"], found["value"]
    if is_repeat:
        return "sets what an earlier line has set; keep only one of them"
    if re.fullmatch(r"\d+,\d+", value):
        return f"has a decimal comma; write {key} = {value.replace(',', '.')}"
    if "\\" in value:
        return "has a backslash; write it twice, or put the text in single quotes"
    if re.fullmatch(r"[\d.+-]+", value):
        return f"is not a number; write one such as {key} = 12 or {key} = 0.5"
    words = [word.strip() for word in re.split(r"""[,"']""", value.strip("[]")) if word.strip()]
    quoted = ", ".join(f'"{word}"' for word in words)
    if value.startswith("[") or words[1:]:
        return f"is not a list; write {key} = [{quoted}]"
    return f"needs its text in one pair of quotes; write {key} = {quoted}"


def _mended(line: str) -> str:
    """The likeliest meaning of a line: `Ghost: Off,` is `Ghost = false`, and `// note` is a comment."""
    line = line.translate(_PLAIN_QUOTES)
    if line.lstrip().startswith(("//", ";")):
        return "# " + line.lstrip("/; \t")
    found = _ASSIGNMENT.fullmatch(line) if len(line) <= LONGEST_MENDED_LINE else None
    if found is None:
        return line
    key, value, note = found["key"].replace(" ", "_"), found["value"], found["note"]
    if value.lower() in _SWITCH_WORDS:
        value = _SWITCH_WORDS[value.lower()]
    elif value.isdecimal():
        value = str(int(value))
    elif '"' not in value and "'" not in value and not re.fullmatch(r"[\d.+-]+", value):
        value = re.sub(r"[^\[\],\s]+", r'"\g<0>"', value)
    return f"{key} = {value}" + (f"  # {note.lstrip('#/ ')}" if note else "")
