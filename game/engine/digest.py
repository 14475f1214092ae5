"""A checksum of a world's whole state, for tests of determinism. It is never stored."""

import enum
import zlib
from collections import deque
from typing import Any

from game.engine.world import World


def digest(*worlds: World, also: object = None) -> int:
    """Equal for worlds whose entities, generators and live events are all equal, in any process."""
    return zlib.crc32(repr(canonical([[world.state() for world in worlds], also])).encode())


def canonical(value: Any, parents: tuple[int, ...] = ()) -> Any:
    """A value as nested lists that do not depend on addresses or hash order."""
    if value is None or isinstance(value, int | float | str | bytes | enum.Enum):
        return value
    if hasattr(value, "__qualname__"):
        return value.__qualname__
    if id(value) in parents:
        return "cycle"
    parents = (*parents, id(value))
    if isinstance(value, dict):
        return [[canonical(key, parents), canonical(item, parents)] for key, item in value.items()]
    if isinstance(value, set | frozenset):
        return sorted((canonical(item, parents) for item in value), key=repr)
    if isinstance(value, list | tuple | deque | bytearray):
        return [canonical(item, parents) for item in value]
    return [type(value).__qualname__, canonical(attributes(value), parents)]


def attributes(value: object) -> dict[str, Any]:
    """An object's own attributes, whether it keeps them in slots or in a dict."""
    slots = (name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()))
    found = {
        name: getattr(value, name) for name in slots if not name.startswith("__") and hasattr(value, name)
    }
    return found | getattr(value, "__dict__", {})
