"""Joining the changes that two running copies made to the same progress."""

from typing import Any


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
