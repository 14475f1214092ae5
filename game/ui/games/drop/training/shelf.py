"""The shelf: positions that the player has named and kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from game.api import BadInput, World
from game.components.drop.modern import Hold
from game.components.drop.state import ActivePiece, Queue
from game.rules.drop.patterns import Pattern
from game.rules.drop.pieces import EMPTY
from game.solvers.drop.rows import rows_of
from game.ui.games.drop.board import BoardView
from game.ui.games.drop.training.sketch import draw_pieces, draw_stack
from game.view import NARROW, Box, Canvas, Dialog, Input, Item, MenuPage, Pointer, Shell, theme

NAME = "drop.shelf"
MOST_KEPT, LONGEST_NAME = 500, 40
# A position cannot be shown under other values of these rules. The rest stay as the player has chosen.
SHAPE_RULES = ("width", "height", "pieces")
ROW_PITCH, ROWS_PER_PAGE = 46, 10
FIELD_HEIGHT = 56


@dataclass
class Kept:
    """One position. With a `pattern`, its `queue` is only an example."""

    board: list[str] = field(default_factory=list)
    queue: str = ""
    hold: str = ""
    pattern: str = ""
    rules: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, world: World, pattern: Pattern | None) -> "Kept":
        """The present position, whose coming pieces may be from a pattern."""
        hold, piece = world.one(Hold), world.first(ActivePiece)
        falling = piece.kind if piece else ""
        written = f"{falling}," * hold.used + pattern.spelled(world.rules.pieces.kinds) if pattern else ""
        rules = {name: value for name, value in world.scenario.rules.items() if name in SHAPE_RULES}
        return cls(
            rows_of(world), falling + "".join(world.one(Queue).upcoming), hold.kind or "", written, rules
        )

    def scenario_keys(self, world: World) -> dict[str, Any]:
        """What to restart a world's game with."""
        rules = {name: value for name, value in world.scenario.rules.items() if name not in SHAPE_RULES}
        return {"board": self.board, "queue": self.queue, "hold": self.hold, "rules": rules | self.rules}


@dataclass
class Shelf:
    """What is stored: positions by name."""

    version: int = 1
    positions: dict[str, Kept] = field(default_factory=dict)


class ShelfPage(MenuPage):
    """The first row keeps the `present` position. `leave` gets the one that was chosen, or None."""

    title = "THE SHELF"
    reflows = True

    def __init__(
        self, shell: Shell, well: BoardView, present: Kept, leave: Callable[[Kept | None], None]
    ) -> None:
        super().__init__(shell)
        self._well, self._present, self._leave = well, present, leave
        self.shelf = shell.progress(NAME, Shelf)
        self.row = self._first = 0
        self.typed: str | None = None
        """The name so far, while one is being given to the row."""

    @property
    def names(self) -> list[str]:
        """Those on the shelf, in order, with 9 before 10."""
        return sorted(
            self.shelf.positions,
            key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name.casefold()),
        )

    @property
    def chosen(self) -> str:
        """The name in focus; empty for the present position."""
        return self.names[self.row - 1] if self.row else ""

    def back(self) -> None:
        if self.typed is None:
            self.shell.pop()
            self._leave(None)
        self.typed = None

    def keys(self) -> list[tuple[str, str]]:
        if self.typed is not None or not self.row:
            return [("ENTER", "keep it")]
        return [("ENTER", "play it"), *[("F2", "rename")] * (not self.shell.uses_pad), ("DEL", "delete")]

    def on_text(self, text: str) -> None:
        if self.typed is not None:
            self.typed = (self.typed + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]

    def on_input(self, event: Input) -> None:
        steps = {"up": -1, "down": 1, "PAGEUP": -ROWS_PER_PAGE, "PAGEDOWN": ROWS_PER_PAGE}
        if self.typed is not None:
            self._type(event, self.typed)
        elif event.pressed and (step := steps.get(event.nav or event.name)):
            self._move(step)
        elif event.nav == "accept":
            self._choose(self.row)
        elif self.row and event.is_key("F2"):
            self._rename()
        elif self.row and (event.is_key("DELETE") or event.is_button("x")):
            self._ask_to_delete()
        else:
            super().on_input(event)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll" and pointer.scroll and self.typed is None:
            self._move(-1 if pointer.scroll > 0 else 1)
        else:
            super().on_pointer(pointer)

    def draw_body(self, canvas: Canvas) -> None:
        (column, beside), names = self.split(self.body, 0.49, 0.45), self.names
        self.focus = self.row
        self._draw_row(canvas, column._replace(h=FIELD_HEIGHT), 0, "+ Keep the present position")
        top = column.y + FIELD_HEIGHT + 14
        shown = int(column.bottom - top - 8) // ROW_PITCH
        self._first = max(min(self._first, self.row - 1, len(names) - shown), self.row - shown, 0)
        for place, name in enumerate(names[self._first : self._first + shown]):
            self._draw_row(
                canvas,
                Box(column.x, top + place * ROW_PITCH, column.w, ROW_PITCH - 6),
                self._first + place + 1,
                name,
            )
        if not names:
            words = "Nothing is here yet. A position keeps its board, hold, and queue or pattern."
            canvas.paragraph(words, (column.x + 24, top + 24, column.w - 48, 88), theme.LABEL, align="center")
        if len(names) > shown:
            words = f"{self._first + 1} to {self._first + shown} of {len(names)}"
            canvas.text(words, column.cx, column.bottom - 4, theme.DIM, font=NARROW, align="center")
        self._draw_position(canvas, beside)

    def _draw_row(self, canvas: Canvas, box: Box, row: int, name: str) -> None:
        """A click only picks a kept position, so that it can be seen before it replaces the board."""
        click = self._choose if row in (0, self.row) else partial(setattr, self, "row")
        ink = self.pen.plate(box, self.spot(row, box, partial(click, row) if self.typed is None else None))
        if row == self.row and self.typed is not None:
            name, ink = (
                (f"{self.typed}_", theme.GOLD)
                if self.typed
                else (f"Type a name, or keep it as {self._spare_name()}", theme.LABEL)
            )
        canvas.text(name, box.x + 16, box.cy, ink, font=NARROW, width=box.w - 32)

    def _draw_position(self, canvas: Canvas, box: Box) -> None:
        kept, room = self.shelf.positions.get(self.chosen, self._present), box.inset(18)
        pieces = self._well.world.rules.pieces
        canvas.panel(box, theme.BOARD, radius=10)
        stack = room._replace(h=room.h - 156)
        draw_stack(canvas, stack, kept.board or [EMPTY * self._well.world.rules.width], pieces, self.settings)
        for title, letters, y in (("HOLD", kept.hold, 32), ("QUEUE", kept.pattern or kept.queue, 76)):
            line = Box(room.x + 72, stack.bottom + y - 18, room.w - 72, 36)
            canvas.text(title, room.x, line.cy, theme.LABEL, font=NARROW)
            draw_pieces(canvas, line, letters or "-", self._well)
        actions: list[tuple[str, Callable[[], object]]] = [
            ("PLAY IT", partial(self._choose, self.row)),
            ("RENAME", self._rename),
            ("DELETE", self._ask_to_delete),
        ]
        if self.typed is not None:
            actions = [("KEEP IT", self._keep), ("CANCEL", self.back)]
        step = (room.w + 8) / len(actions)
        for place, (text, action) in enumerate(actions if self.row or self.typed is not None else ()):
            button = Box(room.x + place * step, room.bottom - 40, step - 8, 40)
            self.pen.button(button, text, self.click_area(button, action))

    def _type(self, event: Input, typed: str) -> None:
        if event.pressed and event.name == "BACKSPACE":
            self.typed = typed[:-1]
        elif event.is_key(event.name) and event.hotkey == "CTRL+V":
            self.on_text(self.shell.paste()[: 2 * LONGEST_NAME])
        elif event.is_key("ENTER", "NUM_ENTER") or event.is_button("a"):
            self._keep()
        elif event.is_key("ESCAPE") or event.is_button("b"):
            self.back()

    def _move(self, step: int) -> None:
        self.row = min(max(self.row + step, 0), len(self.shelf.positions))
        self.shell.sound("menu.move")

    def _choose(self, row: int) -> None:
        self.row = row
        if row:
            self._leave(self.shelf.positions[self.chosen])
            self.shell.pop()
        elif len(self.shelf.positions) >= MOST_KEPT:
            raise BadInput(f"The shelf holds {MOST_KEPT} positions. Delete one to make room")
        else:
            self.typed = ""

    def _rename(self) -> None:
        self.typed = self.chosen

    def _spare_name(self) -> str:
        spare = (f"Position {number}" for number in count(1))
        return self.chosen or next(name for name in spare if name not in self.shelf.positions)

    def _keep(self) -> None:
        name, old = (self.typed or "").strip() or self._spare_name(), self.chosen
        if name != old and name in self.shelf.positions:
            items = [
                Item("other", "CHOOSE ANOTHER NAME"),
                Item("replace", "REPLACE IT", partial(self._store, name, old), color=theme.DANGER),
            ]
            self.shell.push(Dialog(self.shell, "NAME TAKEN", items, f"The shelf already has {name}."))
        else:
            self._store(name, old)

    def _store(self, name: str, old: str) -> None:
        self.shelf.positions[name] = self.shelf.positions.pop(old) if old else self._present
        self.shell.save_progress(NAME, self.shelf)
        self.typed, self.row = None, self.names.index(name) + 1
        self.shell.sound("menu.accept")

    def _ask_to_delete(self) -> None:
        items = [Item("keep", "KEEP IT"), Item("delete", "DELETE IT", self._delete, color=theme.DANGER)]
        self.shell.push(Dialog(self.shell, "DELETE?", items, self.chosen))

    def _delete(self) -> None:
        del self.shelf.positions[self.chosen]
        self.shell.save_progress(NAME, self.shelf)
        self.row = min(self.row, len(self.shelf.positions))
