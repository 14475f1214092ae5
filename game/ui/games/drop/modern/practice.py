"""Practice: play with a paint brush, a queue to set, a coach, and fumens to paste, page through and copy."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.api import BadInput, Command, tap
from game.components.drop.modern import Hold
from game.components.drop.state import Progress
from game.rules import fumen
from game.rules.drop.pieces import EMPTY, GARBAGE
from game.rules.fumen.comments import Quiz
from game.solvers.drop.fumen_pages import page_of, scenario_keys
from game.ui.games.drop.board import color_of
from game.ui.games.drop.coach.hint import Coach
from game.ui.games.drop.modern.brush import Brush
from game.ui.games.drop.modern.queue_dialog import QueueDialog
from game.ui.games.drop.modern.view import ModernView
from game.ui.games.drop.modern.well import CROSS
from game.view import (
    NARROW,
    Box,
    Canvas,
    Card,
    Input,
    Item,
    Layer,
    Pointer,
    Session,
    Sidebar,
    fonts,
    shapes,
    theme,
)

TOOL_HEIGHT, TOOL_GAP = 40, 6
MOST_SWATCHES = 24
LONGEST_COMMENT = 400


@dataclass
class Desk:
    """What practice keeps across a restart."""

    brush: Brush = field(default_factory=Brush)
    pages: Sequence[fumen.Page] = ()
    page: int = 0
    is_coached: bool = False


class NoRoom(Card):
    """Practice has no result, only a way back."""

    def draw(self, canvas: Canvas) -> None:
        band = Box.around(self.board.cx, self.board.cy, 280, 40)
        canvas.rect(band, theme.SHADE)
        self.pen.text(self.title, band.cx, band.cy, narrow=True, width=band.w)


class Practice(Layer):
    """Each page of a pasted fumen starts a fresh run, so restart goes back to the page and undo stays within it."""

    view: ModernView
    session: Session

    def suits(self) -> bool:
        """It has nothing to add to a replay, or to a view that a mod has put in the place of ours."""
        return self.session is not None and isinstance(self.view, ModernView)

    def start(self) -> None:
        self.desk: Desk = self.session.notes.setdefault("practice", Desk())
        self.coach: Coach | None = None

    def paste(self) -> None:
        """Opens the fumen on the clipboard at its first page."""
        text = self.shell.paste()
        if not fumen.has_prefix(text):
            raise BadInput("There is no fumen on the clipboard. Copy one that starts with v115@")
        try:
            self.open_page(fumen.decode(text), 0)
        except BadInput as error:
            cause = f"This fumen cannot be used: {error}" if error.place else f"What was pasted {error}"
            raise BadInput(cause) from None

    def copy(self) -> None:
        """Puts the present board, hold and queue on the clipboard as a fumen."""
        self.shell.copy(fumen.encode([page_of(self.world)]))
        self.shell.toast("Copied this board as a fumen", theme.GOOD)

    def open_page(self, pages: Sequence[fumen.Page], number: int) -> None:
        """Starts from a page. If these rules cannot hold it, `BadInput` says why and nothing changes."""
        self.session.restart(**scenario_keys(pages[number]), script="")
        self.desk.pages, self.desk.page = pages, number

    def turn_page(self, step: int) -> None:
        """Goes on or back through the fumen."""
        if 0 <= self.desk.page + step < len(self.desk.pages):
            self.open_page(self.desk.pages, self.desk.page + step)
            self.shell.sound("menu.move")

    def toggle_coach(self) -> None:
        """Shows or hides the best placement."""
        self.desk.is_coached = not self.desk.is_coached
        self.shell.sound("menu.accept" if self.desk.is_coached else "menu.back")

    def menu(self, items: list[Item]) -> list[Item]:
        own = [
            Item("queue", "SET THE QUEUE", self._ask_for_queue),
            Item("paste", "PASTE A FUMEN", self.paste),
        ]
        items = [item for item in items if item.id != "analyse"]
        at = [item.id for item in items].index("restart")
        return [*items[:at], *own, *items[at:]]

    def result(self, choices: Mapping[str, Item]) -> Card:
        return NoRoom(
            self.shell,
            f"NO ROOM. {self.key_for('undo')} TO UNDO" if self.world.ticks else "NO ROOM FOR A PIECE",
            [],
        )

    def let_go(self) -> None:
        self.desk.brush.lift()

    def on_tick(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        self.view.shows_advice = not self.desk.is_coached  # Both write under the well.
        if self.desk.is_coached and self.coach is None:
            self.coach = Coach(self.shell, self.key_for)
        return bool(self.coach and self.desk.is_coached and self.coach.update(self.world))

    def on_close(self) -> None:
        if self.coach:
            self.coach.close()

    def on_input(self, event: Input) -> bool:
        if is_chord := event.ctrl and event.is_key("V", "C"):
            (self.paste if event.name == "V" else self.copy)()
        return is_chord

    def on_shortcut(self, name: str) -> bool:
        tools: dict[str, Callable[[], object]] = {
            "coach": self.toggle_coach,
            "queue": self._ask_for_queue,
            "previous_page": partial(self.turn_page, -1),
            "next_page": partial(self.turn_page, 1),
        }
        if is_tool := name in tools:
            tools[name]()
        return is_tool

    def on_pointer(self, pointer: Pointer) -> bool:
        self.send(*self.desk.brush.commands(pointer, self.view.well))
        # A press on the well is no gesture.
        return pointer.kind == "press" and self.desk.brush.hover is not None

    def draw(self, canvas: Canvas) -> None:
        self._draw_tools(canvas)
        if self.desk.pages:
            self._draw_book(canvas, self.desk.pages[self.desk.page])
        if self.coach and self.desk.is_coached and not self.world.over:
            self.coach.draw(canvas, self.view.well)
        if self.desk.brush.hover and self.session.running:
            canvas.panel(self.view.well.area(self.desk.brush.hover), None, theme.TEXT, radius=2, alpha=0.6)

    def _draw_tools(self, canvas: Canvas) -> None:
        bar, well = Sidebar(self.pen, self.view.far_right), self.view.well
        letters = (GARBAGE, *well.world.rules.pieces.kinds[: MOST_SWATCHES - 2], EMPTY)
        across = 3 if len(letters) <= 9 else 4
        step = (bar.width - 16) // across
        if inside := bar.box("PAINT", 42 + step * -(-len(letters) // across)):
            for number, letter in enumerate(letters):
                box = Box(inside.x + number % across * step, inside.y + number // across * step, step, step)
                if letter == EMPTY:
                    canvas.art(shapes.bitmap, Box.around(box.cx, box.cy, 20, 20), CROSS, tint=theme.LABEL)
                else:
                    well.draw_block(canvas, box.inset(7), letter)
                if letter == self.desk.brush.letter:
                    canvas.panel(box.inset(2), None, theme.TEXT, radius=6)
                self.click_area(box, partial(setattr, self.desk.brush, "letter", letter))
        tools: list[tuple[str, str, Callable[[], object]]] = [
            ("UNDO", self.key_for("undo"), self.session.undo),
            ("WIPE", self.key_for("wipe"), partial(self._edit, *tap("wipe"))),
            ("QUEUE", self.key_for("queue"), self._ask_for_queue),
            ("COACH", self.key_for("coach"), self.toggle_coach),
            ("PASTE", "CTRL+V", self.paste),
            ("COPY", "CTRL+C", self.copy),
        ]
        for number, (text, key, action) in enumerate(tools):
            box = Box(bar.x, bar.y + number * (TOOL_HEIGHT + TOOL_GAP), bar.width, TOOL_HEIGHT)
            self.chip(box, key, text, action)

    def _draw_book(self, canvas: Canvas, page: fumen.Page) -> None:
        """The page's number and comment, and an outline where its piece goes."""
        column, well = self.view.free_left, self.view.well
        comment = page.comment.partition(";")[2] if Quiz.read(page.comment) else page.comment
        lines = len(fonts.wrap(comment[:LONGEST_COMMENT], column.w - 24)) if comment else 0
        if inside := Sidebar(self.pen, column).box("FUMEN", max(min(column.h, 84 + 22 * lines), 76)):
            canvas.text(
                f"{self.desk.page + 1}/{len(self.desk.pages)}",
                inside.cx,
                inside.y + 16,
                font=NARROW,
                align="center",
            )
            for arrow, step, x in (("◀", -1, inside.x), ("▶", 1, inside.right - 36)):
                box, can_turn = (
                    Box(x, inside.y - 2, 36, 36),
                    0 <= self.desk.page + step < len(self.desk.pages),
                )
                canvas.text(arrow, box.cx, box.cy, theme.ACCENT if can_turn else theme.BORDER, align="center")
                self.click_area(box, partial(self.turn_page, step))
            if inside.h >= 64:
                canvas.paragraph(
                    comment, (inside.x + 4, inside.y + 38, inside.w - 8, inside.h - 40), theme.LABEL
                )
        if page.piece and not well.world.one(Progress).pieces:
            color = color_of(page.piece.kind, well.world.rules.pieces, self.settings)
            for x, y in page.piece.cells():
                canvas.panel(
                    Box(*well.area((x, well.world.rules.height - 1 - y))).inset(1), None, color, radius=3
                )

    def _edit(self, *commands: Command) -> None:
        self.session.resume()
        self.send(*commands)

    def _ask_for_queue(self) -> None:
        if not self.world.over:
            self.shell.push(QueueDialog(self.shell, self.view.well, self._set_queue))

    def _set_queue(self, queue: str, held: str | None) -> None:
        is_new = held != self.world.one(Hold).kind
        self._edit(*tap("keep", held or EMPTY) * is_new, *tap("deal", queue) * bool(queue))
