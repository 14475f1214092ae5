"""Choosing a puzzle."""

from functools import partial

from game.rules.swap.panels import COLUMNS, GARBAGE, ROWS, TOP, cells_of
from game.rules.swap.puzzles import Puzzle, PuzzleSet, split_number
from game.rules.swap.shelf import puzzle_folder, puzzle_request, read_shelf
from game.ui.games.swap.art.faces import Pose
from game.ui.games.swap.art.garbage import BRICK
from game.ui.games.swap.art.pack import ArtPack
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.page import PalsPage
from game.ui.games.swap.skin import CLEARED, GOLD, LABEL, PalsSkin
from game.ui.games.swap.studio import paint_scenery
from game.view import Box, Canvas, Dialog, Item, Shell

GRID = Box(56, 152, 576, 380)
ACROSS, DOWN = 6, 5
PER_PAGE = ACROSS * DOWN
PREVIEW = Box(648, 96, 256, 436)
NOTES = Box(56, 544, 848, 96)
CELL = 24
NOTES_AT_ONCE = 5


class PuzzleSelect(PalsPage):
    """Thirty puzzles to a page, with a look at the one in focus."""

    name = "puzzles"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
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

    def draw(self, canvas: Canvas) -> None:
        pen, (chosen, first) = self.pen, self.pages[self.page]
        canvas.backdrop(paint_scenery, "michael", 1)
        self.heading("PUZZLE")
        grid, preview, notes = GRID, PREVIEW, NOTES
        if self.reflows:
            grid = GRID._replace(x=self.middle - GRID.w / 2, h=332)
            preview = PREVIEW._replace(x=grid.x, y=grid.bottom + 8)
            notes = Box(
                preview.right + 8, preview.y, grid.right - preview.right - 8, 240 if self.shelf.notes else 156
            )
            if not self.shelf.notes:
                friend = Box(notes.cx - 100, preview.bottom - 276, 200, 280)
                pen.character(2 % len(self.studio.story.rounds), Pose.NEUTRAL, friend)
        which = f"SET {self.page + 1}/{len(self.pages)}"
        self.stepper("set", Box(grid.x, grid.y - 56, grid.w, 48), chosen.name.upper(), which, self._turn_page)
        pen.box(grid)
        for place, puzzle in enumerate(chosen.puzzles[first : first + PER_PAGE]):
            down, across = divmod(place, ACROSS)
            pitch = (grid.h - 30) // DOWN
            box = Box(grid.x + 16 + across * 92, grid.y + 18 + down * pitch, 84, pitch - 6)
            look = self.spot(first + place, box, partial(self._play, chosen, first + place))
            stars = self.progress.puzzle_stars(puzzle.board, puzzle.moves)
            ink = pen.plate(box, look, CLEARED if stars else "")
            number = split_number(puzzle.name)[1] or first + place + 1
            pen.text(number, box.cx, box.cy - 1 - 11 * bool(stars), ink)
            pen.stars(stars, box.cx, box.cy + 12, 22)
        if isinstance(self.focus, int):
            self._looked_at = self.focus
        self._draw_preview(pen, preview, chosen.puzzles[self._looked_at])
        self._draw_notes(pen, notes)

    def _draw_preview(self, pen: PalsSkin, area: Box, puzzle: Puzzle) -> None:
        pen.box(area)
        number = split_number(puzzle.name)[1]
        pen.text(f"PUZZLE {number}" if number else puzzle.name, area.cx, area.y + 22, width=area.w - 24)
        well = Box.around(area.cx, area.cy + 2, COLUMNS * CELL, ROWS * CELL)
        pen.canvas.rect(well.inset(-4), LABEL)
        pen.canvas.rect(well.inset(-2), INK)
        for (column, row), letter in cells_of(puzzle.board).items():
            if letter != GARBAGE:
                pen.panel(letter, (well.x + column * CELL, well.y + row * CELL, CELL, CELL))
        for block in puzzle.blocks:
            top = max(block.row, TOP)
            if (rows := block.row + block.height - top) > 0:
                slab = (well.x + block.column * CELL, well.y + top * CELL, block.width * CELL, rows * CELL)
                pen.canvas.art(ArtPack.slab, slab, pen.pack, block.width, rows, block.shock, BRICK)
        limit = f"{puzzle.moves} SWAP{'S' * (puzzle.moves > 1)}" if puzzle.moves else "NO LIMIT"
        aim = "HIT THE GARBAGE" if puzzle.keys.get("mode") == "clear" else "IN ONE CHAIN" * puzzle.one_chain
        pen.text(aim, area.cx, area.y + 54, LABEL, width=area.w - 32)
        pen.text(limit, area.cx, area.bottom - 36, GOLD)

    def _draw_notes(self, pen: PalsSkin, area: Box) -> None:
        pen.box(area)
        room = area.inset(20, 11)
        room = room._replace(w=room.w - 200 * (bool(self.shelf.notes) and not self.reflows))
        top = pen.paragraph("For more, put Panel Attack puzzle files in", room, LABEL, "left")
        pen.paragraph(
            str(puzzle_folder()),
            room._replace(y=room.y + top + 4, h=88 if self.reflows else 44),
            align="left",
        )
        if self.shelf.notes:
            box = Box(area.right - 208, area.bottom - 72, 188, 48)
            self.button("skipped", box, "SKIPPED…", partial(self._show_notes, 0), "#c8503c")

    def _show_notes(self, first: int) -> None:
        notes, rest = self.shelf.notes[first : first + NOTES_AT_ONCE], first + NOTES_AT_ONCE
        more = [Item("more", "MORE", partial(self._show_notes, rest))] if rest < len(self.shelf.notes) else []
        self.shell.push(
            Dialog(self.shell, "SKIPPED", [*more, Item("ok", "OK")], "\n".join(notes), skin=self.skin)
        )

    def _first_unsolved(self) -> int:
        chosen, first = self.pages[self.page]
        shown = enumerate(chosen.puzzles[first : first + PER_PAGE], first)
        return next(
            (index for index, each in shown if not self.progress.puzzle_stars(each.board, each.moves)), first
        )

    def _turn_page(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages)
        self._looked_at = self._first_unsolved()
        self.focus = "set"

    def _play(self, chosen: PuzzleSet, index: int) -> None:
        self.shell.play(puzzle_request(chosen, index))
