"""Which parts of the window differ between two frames."""

import math
from collections.abc import Iterable

from game.ui.kit.canvas import Frame, Quad

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

MOST_REGIONS = 4
# Sorting out more changes than this takes longer than drawing one region round them all.
MOST_BOXES = 250
# Two regions are joined when that adds fewer pixels than this, since each costs a pass over the quads.
PIXELS_PER_PASS = 6_000


def damaged(old: Frame | None, new: Frame) -> list[Edges]:
    """A few regions that cover every pixel which can differ."""
    width, height = new.size
    if old is None or old[:3] != new[:3]:
        return [(0, 0, width, height)]
    if [layer[:2] for layer in old.layers] == [layer[:2] for layer in new.layers]:
        pairs = zip(old.layers, new.layers, strict=True)
        changed = [quad for before, after in pairs for quad in _changed(before.quads, after.quads)]
    else:
        before, after = (
            [(*quad, *each[:2]) for each in frame.layers for quad in each.quads] for frame in (old, new)
        )
        changed = _changed(before, after)  # type: ignore[arg-type]
    boxes = list(map(_bounds, changed))
    if len(boxes) > MOST_BOXES:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        boxes = [(min(lefts), min(tops), max(rights), max(bottoms))]
    inside = (
        (
            max(int(left) - 1, 0),
            max(int(top) - 1, 0),
            min(int(right) + 2, width),
            min(int(bottom) + 2, height),
        )
        for left, top, right, bottom in boxes
    )
    return _gathered(box for box in inside if box[0] < box[2] and box[1] < box[3])


def _changed(old: list[Quad], new: list[Quad]) -> list[Quad]:
    """The quads that came or went, or, if the others no longer stack as they did, all that might have."""
    start, shortest = 0, min(len(old), len(new))
    while start < shortest and old[start] == new[start]:
        start += 1
    end = 0
    while end < shortest - start and old[-1 - end] == new[-1 - end]:
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    kept = set(old).intersection(new)
    if [quad for quad in old if quad in kept] != [quad for quad in new if quad in kept]:
        return old + new
    return [quad for quad in old + new if quad not in kept]


def _bounds(quad: Quad) -> tuple[float, float, float, float]:
    _, x, y, w, h, _, angle = quad[:7]
    if not (angle or w < 0 or h < 0):
        return x, y, x + w, y + h
    reach = math.hypot(w, h) / 2
    return x + w / 2 - reach, y + h / 2 - reach, x + w / 2 + reach, y + h / 2 + reach


def _gathered(boxes: Iterable[Edges]) -> list[Edges]:
    """Joins each box to the region that it adds least to, or starts another while there is room for one."""
    regions: list[Edges] = []
    for box in boxes:
        left, top, right, bottom = box
        if any(r[0] <= left and r[1] <= top and r[2] >= right and r[3] >= bottom for r in regions):
            continue
        while regions:
            waste, nearest = min([(_waste(region, box), region) for region in regions])
            if waste > PIXELS_PER_PASS and len(regions) < MOST_REGIONS:
                break
            regions.remove(nearest)
            box = _union(nearest, box)
        regions.append(box)
    return regions


def _union(a: Edges, b: Edges) -> Edges:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def _waste(a: Edges, b: Edges) -> int:
    return _area(_union(a, b)) - _area(a) - _area(b)


def _area(edges: Edges) -> int:
    return (edges[2] - edges[0]) * (edges[3] - edges[1])
