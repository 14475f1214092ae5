"""Finds text on the screen that is cut short, leaves the window, or lies on other text."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from game.ui.kit import fonts
from game.ui.kit.canvas import SOLID, Canvas
from game.ui.kit.geometry import Box

OPAQUE = 200
SLACK = 2
"""Pixels by which the boxes of two lines may cross before their letters touch."""


class Line(NamedTuple):
    text: str
    box: Box
    is_cut: bool


def misprints(app):
    """What is wrong with the text of the present frame. What a veil, a panel or a clip hides does not count."""
    drawn, draw = [], Canvas.text

    def spy(canvas, text, x, y, color="#ffffff", size=16, font=fonts.PIXEL, **options):
        before = len(quads := canvas._quads())
        draw(canvas, text, x, y, color, size, font, **options)
        is_seen = (added := quads[before:]) and added[-1][5][3]
        if is_seen and (not canvas._clip or min(_crossing(_bounds(added), Box(*canvas._clip))) > 0):
            line, width = str(text), options.get("width")
            is_cut = line.endswith("…") or (width is not None and fonts.measure(line, size, font) > width)
            drawn.append((quads, len(quads), Line(line, _bounds(added), is_cut)))

    with patch.object(Canvas, "text", spy):
        frame = app.compose()
    ends = {(id(quads), end): line for quads, end, line in drawn}
    lines = []
    for layer in frame.layers:
        for count, (picture, x, y, w, h, tint, _) in enumerate(layer.quads, 1):
            if picture == SOLID and tint[3] >= OPAQUE and h > 20:
                lines = [line for line in lines if not Box(x, y, w, h).contains(line.box.cx, line.box.cy)]
            if line := ends.get((id(layer.quads), count)):
                lines.append(line)
    window = Box(0, 0, *frame.size).inset(-1)
    return [
        *(f"'{line.text}' is cut short" for line in lines if line.is_cut),
        *(
            f"'{line.text}' leaves the window"
            for line in lines
            if _crossing(line.box, window) != line.box[2:]
        ),
        *(
            f"'{one.text}' lies on '{other.text}'"
            for one, other in combinations(lines, 2)
            if one.text != other.text and min(_crossing(one.box, other.box)) > SLACK
        ),
    ]


def _bounds(quads):
    left, top = (min(quad[axis] for quad in quads) for axis in (1, 2))
    right, bottom = (max(quad[axis] + quad[axis + 2] for quad in quads) for axis in (1, 2))
    return Box(left, top, right - left, bottom - top)


def _crossing(one, other):
    return min(one.right, other.right) - max(one.x, other.x), min(one.bottom, other.bottom) - max(
        one.y, other.y
    )
