"""Practice: play with a paint brush, a queue to set, a coach, and fumens to paste, page through and copy."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.components.drop.state import Progress
from game.engine.commands import Action, tap
from game.engine.errors import BadInput
from game.engine.timeline import Timeline
from game.rules import fumen
from game.rules.drop.pieces import EMPTY, GARBAGE
from game.rules.fumen.comments import Quiz
from game.storage.fumen_pages import page_of, scenario_keys
from game.ui import fonts, shapes, theme
from game.ui.canvas import Canvas
from game.ui.drop.board import color_of
from game.ui.fonts import NARROW
from game.ui.geometry import Box
from game.ui.inputs import Input, Pointer
from game.ui.modern import keys
from game.ui.modern.brush import Brush
from game.ui.modern.play import ModernScreen
from game.ui.modern.queue_dialog import QueueDialog
from game.ui.modern.view import sidebar
from game.ui.modern.well import CROSS
from game.ui.play import controls
from game.ui.screen import Screen
from game.ui.viewer.returning import way_back
from game.ui.widgets import Item

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.coach import Coach

TOOL_HEIGHT, TOOL_GAP = 40, 6
MOST_SWATCHES = 24
LONGEST_COMMENT = 400


class PracticeScreen(ModernScreen):
    """Each page of a pasted fumen starts a fresh run, so restart goes back to the page and undo stays within it."""

    has_result = False

    def __init__(self, app: "App", timeline: Timeline) -> None:
        super().__init__(app, timeline)
        self.brush = Brush()
        self.pages: Sequence[fumen.Page] = ()
        self.page = 0
        self.coach: Coach | None = None

    def restart(self) -> None:
        coach, self.coach = self.coach, None
        super().restart()
        if isinstance(fresh := self.app.top, PracticeScreen):
            fresh.brush, fresh.pages, fresh.page, fresh.coach = self.brush, self.pages, self.page, coach

    def paste(self) -> None:
        """Opens the fumen on the clipboard at its first page."""
        text = self.app.host.paste()
        if not fumen.has_prefix(text):
            raise BadInput("There is no fumen on the clipboard. Copy one that starts with v115@")
        try:
            self.open_page(fumen.decode(text), 0)
        except BadInput as error:
            cause = f"This fumen cannot be used: {error}" if error.place else f"What was pasted {error}"
            raise BadInput(cause) from None

    def copy(self) -> None:
        """Puts the present board, hold and queue on the clipboard as a fumen."""
        self.app.host.copy(fumen.encode([page_of(self.timeline.world)]))
        self.app.toast("Copied this board as a fumen", theme.GOOD)

    def open_page(self, pages: Sequence[fumen.Page], number: int) -> None:
        """Starts from a page. If these rules cannot hold it, `BadInput` says why and nothing changes."""
        request = {**self.request, **scenario_keys(pages[number]), "script": ""}
        Timeline(self.app.registry.blueprint(request))
        self.request, self.pages, self.page = request, pages, number
        self.is_stored |= not self.timeline.batches  # A page that was only looked at is no replay.
        self.restart()

    def turn_page(self, step: int) -> None:
        """Goes on or back through the fumen."""
        if 0 <= self.page + step < len(self.pages):
            self.open_page(self.pages, self.page + step)
            self.app.sound("menu.move")

    def toggle_coach(self) -> None:
        """Shows or hides the best placement."""
        from game.ui.coach import Coach  # It brings the whole bot with it.

        self.coach = self.coach or Coach(self.app)
        self.coach.toggle()

    def menu_items(self) -> list[Item]:
        items, at = super().menu_items(), 1 + len(way_back(self))
        return [
            *items[:at],
            ("SET THE QUEUE", self._ask_for_queue),
            ("PASTE A FUMEN", self.paste),
            *items[at:],
        ]

    def pause(self) -> None:
        super().pause()
        self.brush.lift()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self.layout.shows_advice = not (self.coach and self.coach.is_on)  # Both write under the well.
        return (self.coach is not None and self.coach.update(self.timeline)) or changed

    def on_close(self) -> None:
        super().on_close()
        if self.coach:
            self.coach.close()

    def on_input(self, event: Input) -> None:
        shortcuts = {"V": self.paste, "C": self.copy, "Z": self.undo}
        tools: dict[str, Callable[[], object]] = {
            keys.COACH.name: self.toggle_coach,
            keys.QUEUE.name: self._ask_for_queue,
            keys.PREVIOUS_PAGE.name: partial(self.turn_page, -1),
            keys.NEXT_PAGE.name: partial(self.turn_page, 1),
        }
        bound = controls.actions_for(self.app.settings, keys.PRACTICE, keys.PRACTICE_ACTIONS, event)
        if event.ctrl and event.is_key(*shortcuts):
            shortcuts[event.name]()
        elif bound and event.pressed and not event.repeat and not self.commands_for(event):
            tools[bound[0]]()
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.needs_every_frame:
            super().on_pointer(pointer)
            return
        self.send(*self.brush.commands(pointer, self.layout.well))
        is_paint = pointer.kind == "press" and self.brush.hover
        if not is_paint:  # A press on the well is never a gesture.
            self.view.on_pointer(pointer)
        if pointer.kind == "press":
            Screen.on_pointer(self, pointer)

    def draw_overlay(self, canvas: Canvas) -> None:
        well = self.layout.well
        self._draw_tools(canvas)
        if self.pages:
            self._draw_book(canvas, self.pages[self.page])
        if self.over:
            undo = controls.key_label(self.app.settings, controls.ARCADE, controls.UNDO)
            self.draw_notice(
                canvas, f"NO ROOM. {undo} TO UNDO" if self.timeline.now else "NO ROOM FOR A PIECE"
            )
            return
        if self.coach:
            self.coach.draw(canvas, well)
        if self.brush.hover and not self.paused:
            canvas.panel(well.area(self.brush.hover), None, theme.TEXT, radius=2, alpha=0.6)
        super().draw_overlay(canvas)

    def _draw_tools(self, canvas: Canvas) -> None:
        bar, well = sidebar(canvas, self.layout.far_right), self.layout.well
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
                if letter == self.brush.letter:
                    canvas.panel(box.inset(2), None, theme.TEXT, radius=6)
                self.click_area(box, partial(setattr, self.brush, "letter", letter))
        wipe = self.timeline.blueprint.actions["wipe"]
        tools: list[tuple[str, str, Callable[[], object]]] = [
            ("UNDO", self._key(controls.ARCADE, controls.UNDO), self.undo),
            ("WIPE", self._key(self.timeline.blueprint.game.name, wipe), self._wipe),
            ("QUEUE", self._key(keys.PRACTICE, keys.QUEUE), self._ask_for_queue),
            ("COACH", self._key(keys.PRACTICE, keys.COACH), self.toggle_coach),
            ("PASTE", "CTRL+V", self.paste),
            ("COPY", "CTRL+C", self.copy),
        ]
        for number, (text, key, action) in enumerate(tools):
            box = Box(bar.x, bar.y + number * (TOOL_HEIGHT + TOOL_GAP), bar.width, TOOL_HEIGHT)
            canvas.panel(box)
            canvas.text(text, box.x + 12, box.cy, font=NARROW)
            canvas.text(key, box.right - 12, box.cy, theme.DIM, font=NARROW, align="right", width=72)
            self.click_area(box, action)

    def _draw_book(self, canvas: Canvas, page: fumen.Page) -> None:
        """The page's number and comment, and an outline where its piece goes."""
        column, well = self.layout.free_left, self.layout.well
        comment = page.comment.partition(";")[2] if Quiz.read(page.comment) else page.comment
        lines = len(fonts.wrap(comment[:LONGEST_COMMENT], column.w - 24)) if comment else 0
        if inside := sidebar(canvas, column).box("FUMEN", max(min(column.h, 84 + 22 * lines), 76)):
            canvas.text(
                f"{self.page + 1}/{len(self.pages)}", inside.cx, inside.y + 16, font=NARROW, align="center"
            )
            for arrow, step, x in (("◀", -1, inside.x), ("▶", 1, inside.right - 36)):
                box, can_turn = Box(x, inside.y - 2, 36, 36), 0 <= self.page + step < len(self.pages)
                canvas.text(arrow, box.cx, box.cy, theme.ACCENT if can_turn else theme.BORDER, align="center")
                self.click_area(box, partial(self.turn_page, step))
            if inside.h >= 64:
                canvas.paragraph(
                    comment, (inside.x + 4, inside.y + 38, inside.w - 8, inside.h - 40), theme.LABEL
                )
        if page.piece and not well.world.one(Progress).pieces:
            color = color_of(page.piece.kind, well.world.rules.pieces, self.app.settings)
            for x, y in page.piece.cells():
                canvas.panel(
                    Box(*well.area((x, well.world.rules.height - 1 - y))).inset(1), None, color, radius=3
                )

    def _key(self, owner: str, action: Action) -> str:
        return controls.key_label(self.app.settings, owner, action)

    def _wipe(self) -> None:
        self.unpause()
        self.send(*tap("wipe"))

    def _ask_for_queue(self) -> None:
        if not self.over:
            self.app.push(QueueDialog(self.app, self.layout.well, self._set_queue))

    def _set_queue(self, queue: str, held: str | None) -> None:
        self.unpause()
        self.send(*tap("keep", held or EMPTY), *(tap("deal", queue) if queue else ()))
