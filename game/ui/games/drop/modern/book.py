"""A pasted fumen in practice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.components.drop.state import Progress
from game.rules import fumen
from game.rules.fumen.comments import Quiz
from game.ui.games.drop.board import BoardView, color_of
from game.view import NARROW, Box, Canvas, Layer, Sidebar, fonts, theme

LONGEST_COMMENT = 400


def draw_book(
    canvas: Canvas,
    layer: Layer,
    well: BoardView,
    column: Box,
    pages: Sequence[fumen.Page],
    number: int,
    turn: Callable[[int], object],
) -> None:
    """The page's number and comment, and an outline where its piece goes."""
    page = pages[number]
    comment = page.comment.partition(";")[2] if Quiz.read(page.comment) else page.comment
    lines = len(fonts.wrap(comment[:LONGEST_COMMENT], column.w - 24)) if comment else 0
    if inside := Sidebar(layer.pen, column).box("FUMEN", max(min(column.h, 84 + 22 * lines), 76)):
        canvas.text(
            f"{number + 1}/{len(pages)}",
            inside.cx,
            inside.y + 16,
            font=NARROW,
            align="center",
        )
        for arrow, step, x in (("◀", -1, inside.x), ("▶", 1, inside.right - 36)):
            box, can_turn = (
                Box(x, inside.y - 2, 36, 36),
                0 <= number + step < len(pages),
            )
            canvas.text(arrow, box.cx, box.cy, theme.ACCENT if can_turn else theme.BORDER, align="center")
            layer.click_area(box, partial(turn, step))
        if inside.h >= 64:
            canvas.paragraph(comment, (inside.x + 4, inside.y + 38, inside.w - 8, inside.h - 40), theme.LABEL)
    if page.piece and not well.world.one(Progress).pieces:
        color = color_of(page.piece.kind, well.world.rules.pieces, layer.settings)
        for x, y in page.piece.cells():
            canvas.panel(
                Box(*well.area((x, well.world.rules.height - 1 - y))).inset(1), None, color, radius=3
            )
