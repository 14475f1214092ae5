"""Joining two versions of the same progress."""

from typing import Any

import msgspec


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """`theirs`, with the changes that turned `base` into `ours`. Where both changed one value, ours stands."""
    if ours == base:
        return theirs
    if theirs == base:
        return ours
    if isinstance(ours, dict) and isinstance(theirs, dict):
        before = base if isinstance(base, dict) else {}
        joined = {key: value for key, value in theirs.items() if key in ours or key not in before}
        for key, value in ours.items():
            joined[key] = merged(before.get(key), value, theirs[key]) if key in theirs else value
        return joined
    if isinstance(base, list) and isinstance(ours, list) and isinstance(theirs, list):
        if len(base) == len(ours) == len(theirs):
            return [merged(*items) for items in zip(base, ours, theirs, strict=True)]
        return ours + [item for item in theirs if item not in base and item not in ours]
    return ours


def united(ours: Any, theirs: Any) -> Any:
    """All that either holds, where nothing is known of their past. Progress counts up, so the larger number stands."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return theirs | {key: united(value, theirs.get(key, value)) for key, value in ours.items()}
    if isinstance(ours, list) and isinstance(theirs, list):
        if len(ours) == len(theirs):
            return [united(*pair) for pair in zip(ours, theirs, strict=True)]
        return ours + [item for item in theirs if item not in ours]
    if isinstance(ours, int | float) and isinstance(theirs, int | float):
        return max(ours, theirs)
    return ours


def as_object(text: Any) -> dict[str, Any]:
    """The JSON object in a column, or an empty one if it holds anything else."""
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.MsgspecError, TypeError, UnicodeError):
        return {}
