"""Choosing a puzzle."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.swap.panels import COLUMNS, ROWS, cells_of
from game.rules.swap.puzzles import Puzzle, PuzzleSet, split_number
from game.ui.games.swap.art.pixels import INK, WHITE
from game.ui.games.swap.page import Page
from game.ui.games.swap.pen import BUTTON, GOLD, LABEL, Pen
from game.ui.games.swap.shelf import puzzle_folder, puzzle_request, read_shelf
from game.ui.games.swap.stages import CLEARED
from game.ui.games.swap.studio import paint_scenery
from game.ui.kit.dialog import Menu
from game.ui.kit.geometry import Box

if TYPE_CHECKING:
    from game.ui.shell.app import App

GRID = Box(56, 152, 576, 380)
ACROSS, DOWN = 6, 5
PER_PAGE = ACROSS * DOWN
PREVIEW = Box(648, 96, 256, 436)
NOTES = Box(56, 544, 848, 96)
CELL = 24
NOTES_AT_ONCE = 5


class PuzzleSelect(Page):
    """Thirty puzzles to a page, with a look at the one in focus."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.page = 0
        self._looked_at = 0

    def on_show(self) -> None:
        super().on_show()
        self.shelf = read_shelf()
        self.pages = [
            (each, first) for each in self.shelf.sets for first in range(0, len(each.puzzles), PER_PAGE)
        ]
        self.page = min(self.page, len(self.pages) - 1)
        self.focus = self._looked_at = self._first_unsolved()

    def paint(self, pen: Pen) -> None:
        chosen, first = self.pages[self.page]
        pen.canvas.backdrop(paint_scenery, "michael", 1)
        self.heading(pen, "PUZZLE")
        name = f"SET {self.page + 1}/{len(self.pages)}"
        self.stepper(pen, Box(GRID.x, PREVIEW.y, GRID.w, 48), name, chosen.name.upper(), self._turn_page)
        pen.plate(GRID)
        for place, puzzle in enumerate(chosen.puzzles[first : first + PER_PAGE]):
            down, across = divmod(place, ACROSS)
            box = Box(GRID.x + 16 + across * 92, GRID.y + 18 + down * 70, 84, 64)
            look = self.spot(first + place, box, partial(self._play, chosen, first + place))
            stars = self.progress.puzzle_stars(puzzle.board, puzzle.moves)
            pen.key(box, GOLD if look.focused else CLEARED if stars else BUTTON)
            number = split_number(puzzle.name)[1] or first + place + 1
            pen.text(number, box.cx, box.cy - 1 - 11 * bool(stars), INK if look.focused else WHITE)
            pen.stars(stars, box.cx, box.cy + 12, 22)
        if isinstance(self.focus, int):
            self._looked_at = self.focus
        self._draw_preview(pen, chosen.puzzles[self._looked_at])
        self._draw_notes(pen)

    def _draw_preview(self, pen: Pen, puzzle: Puzzle) -> None:
        pen.plate(PREVIEW)
        number = split_number(puzzle.name)[1]
        pen.text(
            f"PUZZLE {number}" if number else puzzle.name, PREVIEW.cx, PREVIEW.y + 22, width=PREVIEW.w - 24
        )
        well = Box.around(PREVIEW.cx, PREVIEW.cy + 2, COLUMNS * CELL, ROWS * CELL)
        pen.canvas.rect(well.inset(-4), LABEL)
        pen.canvas.rect(well.inset(-2), INK)
        for (column, row), letter in cells_of(puzzle.board).items():
            pen.panel(letter, (well.x + column * CELL, well.y + row * CELL, CELL, CELL))
        limit = f"{puzzle.moves} SWAP{'S' * (puzzle.moves > 1)}" if puzzle.moves else "NO LIMIT"
        pen.text("IN ONE CHAIN" * puzzle.one_chain, PREVIEW.cx, PREVIEW.y + 54, LABEL)
        pen.text(limit, PREVIEW.cx, PREVIEW.bottom - 36, GOLD)

    def _draw_notes(self, pen: Pen) -> None:
        pen.plate(NOTES)
        room = NOTES.w - (240 if self.shelf.notes else 40)
        pen.text(
            "For more, put Panel Attack puzzle files in",
            NOTES.x + 20,
            NOTES.y + 22,
            LABEL,
            align="left",
            narrow=True,
        )
        pen.paragraph(str(puzzle_folder()), (NOTES.x + 20, NOTES.y + 40, room, 44), align="left")
        if self.shelf.notes:
            box = Box(NOTES.right - 208, NOTES.y + 24, 188, 48)
            self.button(pen, box, "SKIPPED…", partial(self._show_notes, 0), "#c8503c")

    def _show_notes(self, first: int) -> None:
        notes, rest = self.shelf.notes[first : first + NOTES_AT_ONCE], first + NOTES_AT_ONCE
        more = [("MORE", partial(self._show_notes, rest))] if rest < len(self.shelf.notes) else []
        self.app.push(Menu(self.app, "SKIPPED", [*more, ("OK", lambda: None)], "\n".join(notes)))

    def _first_unsolved(self) -> int:
        chosen, first = self.pages[self.page]
        shown = enumerate(chosen.puzzles[first : first + PER_PAGE], first)
        return next(
            (index for index, each in shown if not self.progress.puzzle_stars(each.board, each.moves)), first
        )

    def _turn_page(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages)
        self._looked_at = self._first_unsolved()
        self.focus = f"SET {self.page + 1}/{len(self.pages)}"

    def _play(self, chosen: PuzzleSet, index: int) -> None:
        self.app.play(puzzle_request(chosen, index))
