"""Practice: play with a paint brush, a queue to set, a coach, perfect clears, a shelf, and fumens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.api import BadInput, Command, tap
from game.components.drop.modern import Hold
from game.components.drop.state import Progress
from game.rules import fumen
from game.rules.drop.field import is_field, read_field
from game.rules.drop.patterns import Pattern
from game.rules.drop.pieces import EMPTY, GARBAGE
from game.solvers.drop.fumen_pages import page_of, scenario_keys
from game.ui.games.drop.coach.hint import Coach
from game.ui.games.drop.modern.book import draw_book
from game.ui.games.drop.modern.brush import Brush
from game.ui.games.drop.modern.queue_dialog import QueueDialog
from game.ui.games.drop.modern.view import ModernView
from game.ui.games.drop.modern.well import CROSS
from game.ui.games.drop.training.dealer import Dealer
from game.ui.games.drop.training.rate import PANEL_HEIGHT, Rate, key_of
from game.ui.games.drop.training.shelf import Kept, ShelfPage
from game.view import (
    Box,
    Canvas,
    Card,
    Dialog,
    Input,
    Item,
    Layer,
    Pointer,
    Session,
    Sidebar,
    shapes,
    theme,
)

TOOL_PITCH, TOOL_GAP = 44, 4
MOST_SWATCHES = 24
SHORT_KEYS = {"LEFTSTICK": "LS", "RIGHTSTICK": "RS"}


@dataclass
class Desk:
    """What practice keeps across a restart."""

    dealer: Dealer
    brush: Brush = field(default_factory=Brush)
    pages: Sequence[fumen.Page] = ()
    page: int = 0
    is_coached: bool = False
    rate: Rate | None = None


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
        self.desk: Desk = self.session.notes.setdefault(
            "practice", Desk(Dealer(self.session.notes, self.world))
        )
        self.coach: Coach | None = None

    def paste(self) -> None:
        """Opens the fumen on the clipboard at its first page, or else a solution-finder field."""
        text = self.shell.paste()
        if is_field(text):
            self.open_page([fumen.Page(tuple(read_field(text).board))], 0)
            self.desk.pages = ()
            return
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
        """Goes on or back through the fumen. With none, a controller's triggers are free for the clears."""
        if not self.desk.pages:
            self.step_clear(step)
        elif 0 <= self.desk.page + step < len(self.desk.pages):
            self.open_page(self.desk.pages, self.desk.page + step)
            self.shell.sound("menu.move")

    def toggle_coach(self) -> None:
        """Shows or hides the best placement."""
        self.desk.is_coached = not self.desk.is_coached
        self.shell.sound("menu.accept" if self.desk.is_coached else "menu.back")

    def toggle_rate(self) -> None:
        """Shows or hides the chance of a perfect clear."""
        self.desk.rate = None if self.desk.rate else Rate()
        self.shell.sound("menu.accept" if self.desk.rate else "menu.back")

    def step_clear(self, step: int) -> None:
        """Shows the next or the previous perfect clear, in the place of the coach's advice."""
        self.desk.rate = self.desk.rate or Rate()
        self.desk.rate.step(step)
        self.desk.is_coached = False
        self.shell.sound("menu.move")

    def mirror(self) -> None:
        """Turns the position round, and any pattern with it."""
        self.desk.dealer.mirror(self.world)
        self._edit(*tap("mirror", "all"))

    def restart(self) -> None:
        """Goes back to the set-up. If its queue came from a pattern, another is picked."""
        self.session.restart()
        world = self.session.world
        if pattern := self.desk.dealer.rest(world) if not world.one(Hold).used else None:
            self._set_queue(pattern, world.one(Hold).kind)

    def menu(self, items: list[Item]) -> list[Item]:
        own = [
            Item("queue", "SET THE QUEUE", self._ask_for_queue),
            Item("tools", "MORE TOOLS", self._list_tools),
            Item("paste", "PASTE A FUMEN", self.paste),
        ]
        items = [item for item in items if item.id != "analyse"]
        at = [item.id for item in items].index("restart")
        return [*items[:at], *own, items[at]._replace(action=self.restart), *items[at + 1 :]]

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
        desk = self.desk
        self.view.shows_advice = not desk.is_coached  # Both write under the well.
        if desk.is_coached and self.coach is None:
            self.coach = Coach(self.shell, self.key_for)
        is_advised = self.coach and desk.is_coached and self.coach.update(self.world)
        return bool((desk.rate and desk.rate.update(self.world, desk.dealer)) or is_advised)

    def on_close(self) -> None:
        if self.coach:
            self.coach.close()

    def on_input(self, event: Input) -> bool:
        if is_chord := event.is_key(event.name) and event.hotkey in ("CTRL+V", "CTRL+C"):
            (self.paste if event.hotkey == "CTRL+V" else self.copy)()
        return is_chord

    def on_shortcut(self, name: str) -> bool:
        tools: dict[str, Callable[[], object]] = {
            "coach": self.toggle_coach,
            "queue": self._ask_for_queue,
            "chance": self.toggle_rate,
            "previous_clear": partial(self.step_clear, -1),
            "next_clear": partial(self.step_clear, 1),
            "reflect": self.mirror,
            "shelf": self._open_shelf,
            "restart": self.restart,
            "previous_page": partial(self.turn_page, -1),
            "next_page": partial(self.turn_page, 1),
        }
        if is_tool := name in tools and name not in self.world.actions:
            tools[name]()
        return is_tool

    def on_pointer(self, pointer: Pointer) -> bool:
        self.send(*self.desk.brush.commands(pointer, self.view.well))
        # A press on the well is no gesture.
        return pointer.kind == "press" and self.desk.brush.hover is not None

    def draw(self, canvas: Canvas) -> None:
        self._draw_tools(canvas)
        desk, well, column = self.desk, self.view.well, self.view.free_left
        if desk.rate:
            # Where mods' panels have taken the room, it lies over them.
            box = column._replace(y=column.bottom - PANEL_HEIGHT, h=PANEL_HEIGHT)
            desk.rate.draw(canvas, self, box, self.step_clear)
            column = column._replace(h=column.h - PANEL_HEIGHT - 8)
        if desk.pages:
            draw_book(canvas, self, well, column, desk.pages, desk.page, self.turn_page)
        if self.coach and desk.is_coached and not self.world.over:
            self.coach.draw(canvas, well)
        elif desk.rate:
            desk.rate.draw_clear(canvas, well)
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
            ("REDO", self.key_for("redo").strip("-") or "CTRL+Y", self.session.redo),
            ("WIPE", self.key_for("wipe"), partial(self._edit, *tap("wipe"))),
            ("MIRROR", key_of(self, "reflect"), self.mirror),
            ("QUEUE", self.key_for("queue"), self._ask_for_queue),
            ("COACH", self.key_for("coach"), self.toggle_coach),
            ("CHANCE", key_of(self, "chance"), self.toggle_rate),
            ("SHELF", key_of(self, "shelf"), self._open_shelf),
            ("PASTE", "CTRL+V", self.paste),
            ("COPY", "CTRL+C", self.copy),
        ]
        pitch = min((bar.bottom - bar.y + TOOL_GAP) // len(tools), TOOL_PITCH)
        for number, (text, key, action) in enumerate(tools):
            box = Box(bar.x, bar.y + number * pitch, bar.width, pitch - TOOL_GAP)
            self.chip(box, SHORT_KEYS.get(key, key), text, action)

    def _list_tools(self) -> None:
        """Those that have no button of a controller."""
        items = [
            Item("shelf", "THE SHELF", self._open_shelf),
            Item("chance", "HIDE THE CHANCE" if self.desk.rate else "PERFECT CLEAR CHANCE", self.toggle_rate),
            Item("mirror", "MIRROR", self.mirror),
            Item("redo", "REDO", self.session.redo),
            Item("wipe", "WIPE THE BOARD", partial(self._edit, *tap("wipe"))),
        ]
        resumed = [item._replace(action=partial(self._resume_with, item.action)) for item in items]
        self.shell.push(Dialog(self.shell, "TOOLS", resumed))

    def _resume_with(self, action: Callable[[], object]) -> None:
        self.session.resume()
        action()

    def _edit(self, *commands: Command) -> None:
        self.session.resume()
        self.session.send(*commands)

    def _ask_for_queue(self) -> None:
        if not self.world.over:
            typed = self.desk.dealer.written(self.world)
            self.shell.push(QueueDialog(self.shell, self.view.well, self._set_queue, typed))

    def _set_queue(self, pattern: Pattern | None, held: str | None) -> None:
        hold = self.session.world.one(Hold)
        is_new = held != hold.kind or (pattern is not None and hold.used)
        self._edit(*tap("keep", held or EMPTY) * is_new)
        if pattern:
            drawn = self.session.world.one(Progress).pieces + bool(held)
            self._edit(*tap("deal", self.desk.dealer.deal(pattern, drawn)))

    def _open_shelf(self) -> None:
        pattern = self.desk.dealer.rest(self.world)
        self.shell.push(ShelfPage(self.shell, self.view.well, Kept.of(self.world, pattern), self._take_down))

    def _take_down(self, kept: Kept | None) -> None:
        """Starts from a position on the shelf. If it cannot be used, `BadInput` says why and nothing changes."""
        if kept is None:
            self.session.resume()
            return
        keys = kept.scenario_keys(self.world)
        if kept.pattern:
            kinds = self.shell.try_out({**keys, "game": "drop", "mode": "practice"}).world.rules.pieces.kinds
            keys["queue"] = self.desk.dealer.deal(Pattern.read(kept.pattern, kinds), bool(kept.hold))
        self.session.restart(**keys, script="")
        self.desk.pages = ()
