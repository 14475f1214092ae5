"""What the menu pages share: a frame, tabs, and a list that scrolls."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.session.inputs import Input, Pointer
from game.ui.kit import art, fonts, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import HEIGHT, WIDTH, Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell

MARGIN = 32
BODY = Box(MARGIN, 88, WIDTH - 2 * MARGIN, 540)
NARROWEST_TAB, TAB_HEIGHT = 132, 40
ROW_GAP = 6


class Cell(NamedTuple):
    """The focus key of something in a list."""

    row: int
    column: int = 0


class MenuPage(Page):
    """A titled page on the night sky. It may have one row of tabs, and one list whose spots are `Cell`s."""

    title = ""
    body = BODY
    """The room between the title and the hints."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tab = 0
        self.first_row = 0
        self._tab_count = self._row_count = self._rows_shown = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(art.paint_sky)
        across, down = self.pen.size
        if self.reflows:
            margin = MARGIN if across > down else 20
            self.body = Box(margin, BODY.y, across - 2 * margin, BODY.h + down - HEIGHT)
        self._draw_banner(canvas, *self._emblem())
        self.draw_body(canvas)
        art.draw_ground(canvas, down)
        self.hints(*self.keys(), *[("TAB", "switch")] * (self._tab_count > 1), ("ESC", "back"))

    def draw_body(self, canvas: Canvas) -> None:
        """Draws what is between the title and the hints."""

    def keys(self) -> list[tuple[str, str]]:
        """The keys that matter now, and what they do."""
        return [("ENTER", "choose")]

    def on_tab(self) -> None:
        """`tab` has changed."""

    def draw_tabs(self, canvas: Canvas, names: Sequence[str]) -> Box:
        """Draws the tabs, and returns the room under them. With more than fit, those around the chosen one show."""
        self._tab_count, body = len(names), self.body if self.reflows else BODY
        bar = Box(body.x, body.y - 4, body.w, TAB_HEIGHT)
        shown = min(len(names), int(bar.w // NARROWEST_TAB))
        first = min(max(self.tab - shown // 2, 0), len(names) - shown)
        needs = [min(fonts.measure(name, font=NARROW), 200) for name in names[first : first + shown]]
        x, spare = bar.x, (bar.w - sum(needs)) / shown
        canvas.rect((bar.x, bar.bottom - 2, bar.w, 2), theme.BORDER)
        for index, need in enumerate(needs, first):
            box, is_chosen = Box(round(x), bar.y, round(need + spare), bar.h), index == self.tab
            look = self.click_area(box, partial(self._choose_tab, index))
            if is_chosen:
                canvas.rect(box, self.pen.accent, 0.14)
                canvas.rect((box.x, box.bottom - 4, box.w, 4), self.pen.accent)
            color = theme.TEXT if is_chosen or look.focused else theme.LABEL
            self.pen.text(names[index].upper(), box.cx, box.cy - 1, color, narrow=True, width=box.w - 4)
            x += need + spare
        for hidden, arrow, x in ((first - 1, "◀", 0), (first + shown, "▶", bar.right)):
            if 0 <= hidden < len(names):
                canvas.text(arrow, x + bar.x / 2, bar.cy, theme.LABEL, align="center")
                self.click_area(Box(x, bar.y, bar.x, bar.h), partial(self._choose_tab, hidden))
        return body._replace(y=bar.bottom + 12, h=body.bottom - bar.bottom - 12)

    def split(self, area: Box, share: float, tall_share: float = 0) -> tuple[Box, Box]:
        """Two panes: side by side, or on an upright page one over the other. The first takes that share."""
        if self.pen.size[0] > self.pen.size[1]:
            first = area._replace(w=round(area.w * share / 2) * 2)
            return first, area._replace(x=first.right + 16, w=area.w - first.w - 16)
        first = area._replace(h=round(area.h * (tall_share or share) / 2) * 2)
        return first, area._replace(y=first.bottom + 16, h=area.h - first.h - 16)

    def rows(self, canvas: Canvas, area: Box, count: int, height: int) -> Iterator[tuple[int, Box]]:
        """The rows of a list that are in view, with their boxes. Draws a scroll bar if there are more."""
        self._row_count, self._rows_shown = count, max(int((area.h + ROW_GAP) // (height + ROW_GAP)), 1)
        if isinstance(self.focus, Cell):
            self.focus = self.focus._replace(row=min(self.focus.row, count - 1)) if count else None
        if isinstance(self.focus, Cell):
            self.first_row = min(max(self.first_row, self.focus.row + 1 - self._rows_shown), self.focus.row)
        self._scroll(0)
        if count > self._rows_shown:
            self._draw_scroll_bar(
                canvas, Box(area.right - 8, area.y, 8, self._rows_shown * (height + ROW_GAP) - ROW_GAP)
            )
            area = area._replace(w=area.w - 16)
        for place, row in enumerate(range(self.first_row, min(count, self.first_row + self._rows_shown))):
            yield row, Box(area.x, area.y + place * (height + ROW_GAP), area.w, height)

    def on_input(self, event: Input) -> None:
        self.by_pointer = False
        steps = {
            "UP": -1,
            "DOWN": 1,
            "dpup": -1,
            "dpdown": 1,
            "PAGEUP": -self._rows_shown,
            "PAGEDOWN": self._rows_shown,
        }
        steps |= {"HOME": -self._row_count, "END": self._row_count}
        if self._tab_count and (event.is_key("TAB") or event.is_button("leftshoulder", "rightshoulder")):
            self.shell.sound("menu.move")
            self._choose_tab(
                (self.tab + (-1 if event.shift or event.name == "leftshoulder" else 1)) % self._tab_count
            )
        elif event.pressed and event.name in steps and isinstance(self.focus, Cell) and self._row_count:
            row = min(max(self.focus.row + steps[event.name], 0), self._row_count - 1)
            if row == self.focus.row and event.nav and not event.repeat:
                row = self._row_count - 1 - row
            if row != self.focus.row:
                self.focus = self.focus._replace(row=row)
                self.shell.sound("menu.move")
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        self.by_pointer = True
        if pointer.kind == "scroll":
            self._scroll(pointer.step)
        else:
            super().on_pointer(pointer)

    def _emblem(self) -> tuple[str, str]:
        """The icon beside the title, and the colour of the page."""
        return art.EMBLEMS.get(self.title.lower(), ("", self.pen.accent))

    def _draw_banner(self, canvas: Canvas, icon: str, color: str) -> None:
        """The title, between its icons and two trails of blocks that fade outward."""
        pen, middle = self.pen, self.pen.size[0] // 2
        pen.accent = color
        art.draw_glow(canvas, color)
        self.heading(self.title)
        edge = fonts.measure(self.title, *pen.face(24)) // 2 + 32
        for side in (-1, 1):
            if icon and edge < middle - 150:
                art.draw_icon(canvas, icon, middle + side * edge, 47, color, 3)
            for place, reach in enumerate(range(int(edge) + 34 * bool(icon), int(middle) - 150, 16)[:8]):
                canvas.rect(Box.around(middle + side * reach, 47, 10, 10), color, 0.55 - place * 0.07)

    def _choose_tab(self, tab: int) -> None:
        self.tab, self.first_row, self.focus = tab, 0, None
        self.on_tab()

    def _scroll(self, rows: int) -> None:
        self.first_row = max(min(self.first_row + rows, self._row_count - self._rows_shown), 0)
        if isinstance(self.focus, Cell):
            row = min(max(self.focus.row, self.first_row), self.first_row + self._rows_shown - 1)
            self.focus = self.focus._replace(row=row)

    def _draw_scroll_bar(self, canvas: Canvas, track: Box) -> None:
        length = max(track.h * self._rows_shown // self._row_count, 24)
        top = track.y + (track.h - length) * self.first_row // (self._row_count - self._rows_shown)
        canvas.panel(track, theme.BOARD, None, radius=4)
        canvas.panel((track.x, top, track.w, length), theme.DIM, None, radius=4)
        for start, end, pages in ((track.y, top, -1), (top + length, track.bottom, 1)):
            self.click_area(
                Box(track.x - 6, start, 32, end - start), partial(self._scroll, pages * self._rows_shown)
            )


def draw_selection(canvas: Canvas, row: Box) -> None:
    """Marks the row of a list whose details are on show."""
    canvas.rect((row.x + 5, row.y + 10, 4, row.h - 20), theme.GOLD)


def draw_footnote(canvas: Canvas, area: Box, text: str, color: str = theme.LABEL) -> Box:
    """Writes a sentence along the foot of an area, and returns the room above it."""
    height = 22 * (1 if area.w > 800 else 2) + 10
    note = area._replace(y=area.bottom - height, h=height)
    canvas.panel(note, theme.BOARD, color if color == theme.DANGER else None, alpha=0.85)
    lines = min(len(fonts.wrap(text, note.w - 24)), height // 22)
    canvas.paragraph(text, Box.around(note.cx, note.cy, note.w - 24, 22 * lines), color, align="center")
    return area._replace(h=area.h - height - 8)


def draw_empty(canvas: Canvas, box: Box, icon: str, title: str, advice: str) -> None:
    """What a page shows while it has nothing to list."""
    canvas.panel(box, theme.BOARD)
    art.draw_icon(canvas, icon, box.cx, box.cy - 76, theme.DIM, 8)
    canvas.text(title, box.cx, box.cy, align="center", width=box.w - 32)
    canvas.paragraph(advice, Box(box.x + 40, box.cy + 24, box.w - 80, 132), theme.LABEL, align="center")
