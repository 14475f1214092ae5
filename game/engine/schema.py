"""Checks parsed data against a type with msgspec, after forgiving letter case and stray spaces in names."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.engine.errors import BadInput, quote, unknown

T = TypeVar("T")

# Editors and people use keys such as "$schema" and "_comment" for notes.
NOTE_KEY_STARTS = ("$", "_", "//", "#")
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    "`null`": "null",
    " | null`": "`",
}
_PATTERN_WORDS = {r"\w": "letters, digits, _", r"\d": "digits", "0-9": "digits", " ": "spaces", "\\": ""}
_ONE_CLASS = re.compile(r"(?:\^|\\A)\[([^^\]][^\]]*)\](?:\{(\d+),(\d+)\}|[+*])(?:\$|\\Z)")


def fold(name: str) -> str:
    """A name without the differences that people do not mean: case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def pick(kind: str, name: object, known: Iterable[str], place: str = "") -> str:
    """The known name that a person meant, or `BadInput` with a suggestion."""
    names = list(known)
    if name in names:
        return str(name)
    wanted = fold(str(name))
    for each in names:
        if fold(each) == wanted:
            return each
    raise BadInput(unknown(kind, name, names), place=place)


def convert(
    data: Any, shape: type[T], *, source: str = "", place: str = "", ignore_unknown: bool = False
) -> T:
    """`data` as `shape`. A key that the shape lacks is an error unless `ignore_unknown` is set.

    A Struct's `__post_init__` may raise `BadInput` or `ValueError` to add checks of its own.
    """
    try:
        tidy = _tidy(data, _describe(shape), "", ignore_unknown)  # type: ignore[arg-type]
        return msgspec.convert(tidy, shape, strict=False)
    except msgspec.ValidationError as error:
        raise _explain(error, _describe(shape)).within(source, place) from None  # type: ignore[arg-type]
    except BadInput as error:
        raise error.within(source, place) from None
    except (UnicodeError, OverflowError):
        raise BadInput(
            "holds a character or number that cannot be stored", source=source, place=place
        ) from None


@cache
def _describe(shape: Any) -> inspect.Type:
    return inspect.type_info(shape)


def _tidy(data: Any, shape: inspect.Type, path: str, ignore_unknown: bool) -> Any:
    if isinstance(data, str):
        data.encode()  # Half a surrogate pair parses as JSON but can be neither shown nor saved.
    match shape:
        case inspect.Metadata():
            return _tidy(data, shape.type, path, ignore_unknown)
        case inspect.UnionType():
            fitting = [each for each in shape.types if _is_same_kind(data, each)]
            return _tidy(data, fitting[0], path, ignore_unknown) if fitting else data
        case inspect.StructType() | inspect.DataclassType() if isinstance(data, dict):
            return _tidy_fields(data, shape.fields, path, ignore_unknown)
        case inspect.DictType() if isinstance(data, dict):
            return {
                key.strip(): _tidy(value, shape.value_type, f"{path}.{key[:40]}", ignore_unknown)
                for key, value in data.items()
            }
        case inspect.CollectionType() if isinstance(data, list):
            return [
                _tidy(item, shape.item_type, f"{path}[{at}]", ignore_unknown) for at, item in enumerate(data)
            ]
        case inspect.LiteralType() if isinstance(data, str) and all(isinstance(v, str) for v in shape.values):
            return pick("value", data, map(str, shape.values), path.lstrip("."))
        case inspect.IntType() | inspect.FloatType() | inspect.BoolType() if isinstance(data, str):
            return data.strip()
    return data


def _is_same_kind(data: Any, shape: inspect.Type) -> bool:
    if isinstance(shape, inspect.Metadata):
        return _is_same_kind(data, shape.type)
    if isinstance(data, dict):
        return isinstance(shape, inspect.StructType | inspect.DataclassType | inspect.DictType)
    if isinstance(data, list):
        return isinstance(shape, inspect.CollectionType)
    return isinstance(data, str) and isinstance(shape, inspect.LiteralType | inspect.IntType)


def _tidy_fields(
    data: dict[str, Any], fields: tuple[inspect.Field, ...], path: str, ignore_unknown: bool
) -> dict[str, Any]:
    known = {fold(field.encode_name): field for field in fields}
    tidy: dict[str, Any] = {}
    for key, value in data.items():
        field = known.get(fold(key))
        if key.startswith(NOTE_KEY_STARTS) or (field is None and ignore_unknown):
            continue
        if field is None:
            names = (each.encode_name for each in fields)
            raise BadInput(unknown("key", key, names), place=path.lstrip("."))
        if field.encode_name in tidy:
            raise BadInput(f"the key {quote(field.encode_name)} is given twice", place=path.lstrip("."))
        if value is not None or field.required or _allows_null(field.type):
            tidy[field.encode_name] = _tidy(value, field.type, f"{path}.{field.encode_name}", ignore_unknown)
    return tidy


def _allows_null(shape: inspect.Type) -> bool:
    """Where a field cannot be null, null is read as leaving the key out."""
    return isinstance(shape, inspect.UnionType) and shape.includes_none


def _explain(error: msgspec.ValidationError, shape: inspect.Type) -> BadInput:
    cause, _, path = str(error).partition(" - at `$")
    path = path.removesuffix("`")
    if isinstance(error.__cause__, BadInput):
        return error.__cause__.within(place=path.lstrip("."))
    wanted, description = _shape_at(shape, re.findall(r"\[[^\]]*\]|[^.\[]+", path))
    cause = _in_our_words(cause, wanted, description)
    for jargon, words in reversed(_PLAIN_WORDS.items()):
        cause = cause.replace(jargon, words)
    cause = cause.replace("Object missing required field", "missing the key").replace("`", "'")
    return BadInput(cause[:1].lower() + cause[1:200], place=path.lstrip("."))


def _shape_at(shape: inspect.Type, steps: list[str], description: str = "") -> tuple[inspect.Type, str]:
    """The type at the end of a path, as far as that can be followed, and its `Meta(description=...)`."""
    match shape:
        case inspect.Metadata():
            return _shape_at(shape.type, steps, (shape.extra_json_schema or {}).get("description", ""))
        case inspect.UnionType() if len(shape.types) == 2 and shape.includes_none:
            return _shape_at(shape.types[isinstance(shape.types[0], inspect.NoneType)], steps, description)
        case inspect.StructType() | inspect.DataclassType() if steps:
            fields = {field.encode_name: field.type for field in shape.fields}
            return _shape_at(fields.get(steps[0], inspect.AnyType()), steps[1:])
        case inspect.DictType() if steps:
            return _shape_at(shape.value_type, steps[1:])
        case inspect.CollectionType() if steps:
            return _shape_at(shape.item_type, steps[1:])
    return shape, description


def _in_our_words(cause: str, wanted: inspect.Type, description: str) -> str:
    """Says what to write, where msgspec would give a pattern, a length or half of a range."""
    if pattern := re.match(r"Expected `str` matching regex (.*)", cause):
        written = getattr(wanted, "pattern", None) or pattern[1][1:-1].replace("\\\\", "\\")
        return f"expected {description or _pattern_in_words(written)}"
    if length := re.match(r"Expected `(\w+)` of length ([<>]=)? ?(\d+)", cause):
        bound = {"<=": "at most ", ">=": "at least ", None: ""}[length[2]]
        things = ("character", "characters") if length[1] == "str" else ("entry", "entries")
        return f"expected `{length[1]}` of {bound}{int(length[3]):,} {things[length[3] != '1']}"
    if isinstance(wanted, inspect.LiteralType) and cause.startswith("Invalid enum value"):
        return f"expected {' or '.join(map(str, wanted.values))}, not {cause.split(maxsplit=3)[3]}"
    cause = re.sub(r"(?<=\d)\.0$", "", re.sub(r"(`int[^`]*`, got) `float`", r"\1 a fraction", cause))
    if isinstance(wanted, inspect.IntType | inspect.FloatType) and None not in (wanted.ge, wanted.le):
        return f"{cause}; write one from {wanted.ge:.15g} to {wanted.le:.15g}"
    return cause


def _pattern_in_words(pattern: str) -> str:
    found = _ONE_CLASS.fullmatch(pattern)
    if found is None:
        return "text of another form"
    parts = (_PATTERN_WORDS.get(part, part) for part in re.findall(r"\\[wd]|\w-\w|.", found[1]))
    count = f"{found[2]} to {found[3]} characters, " if found[2] else ""
    return f"text of {count}only these: {', '.join(filter(None, parts))}"
