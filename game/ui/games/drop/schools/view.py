"""What Master and Retro share on screen: a well that shows its clears, fewer keys, and a coach in practice."""

from collections.abc import Mapping

from game.api import EntryDelay
from game.toolkit.board import Cell
from game.ui.games.drop.coach.hint import Coach
from game.ui.games.drop.modern.view import ModernView
from game.ui.games.drop.modern.well import ModernWell
from game.ui.games.drop.skins import CLASSIC, BlockSkin
from game.view import Box, Canvas, Layer, Session, Sidebar, View


class SchoolWell(ModernWell):
    """Shows nothing above its frame and gives no warnings. The stack falls only once a clear's delay is over."""

    def choose_skin(self) -> BlockSkin:
        """A school paints blocks of its own."""
        return CLASSIC

    def on_tick(self) -> None:
        """Its clears are drawn from the delay, so that they are the same after a rewind."""

    def draw_danger(self, canvas: Canvas) -> None:
        pass

    def draw_stack(self, canvas: Canvas, places: Mapping[int, Cell]) -> None:
        delay, lifted = self.world.one(EntryDelay), dict(places)
        for gone in sorted({cell.row for cell in delay.cleared}, reverse=True) if delay.clearing else ():
            lifted = {entity: (col, row - (row <= gone)) for entity, (col, row) in lifted.items()}
        super().draw_stack(canvas, lifted)
        self.dress_stack(canvas, {cell for cell in lifted.values() if cell[1] >= 0})

    def dress_stack(self, canvas: Canvas, cells: set[Cell]) -> None:
        """Draws over the locked cells, and draws any that are being cleared."""


class SchoolView(ModernView):
    """The modern columns, with no callouts. A subclass fills them."""

    has_tools = fills_window = False
    frame = 6

    def arrange(self) -> None:
        super().arrange()
        self.well.headroom = 0
        buttons = self.touch.buttons
        if "hard" in buttons and "hard" not in self.world.actions:
            buttons["ccw"], buttons["cw"] = buttons["cw"], buttons.pop("hard")

    def on_tick(self) -> bool:
        super().on_tick()
        return True

    def draw_keys(self, bar: Sidebar) -> None:
        if self.is_tall:
            super().draw_keys(bar)
        else:
            bar.legend(self.legend())

    def draw_news(self, canvas: Canvas) -> None:
        pass

    def draw_watermarks(self, canvas: Canvas) -> None:
        pass

    def draw_pause(self, canvas: Canvas, board: Box, hint: str) -> None:
        View.draw_pause(self, canvas, board, hint)


class Coaching(Layer):
    """The coach, which stays on through a restart."""

    view: SchoolView
    session: Session

    def suits(self) -> bool:
        return self.session is not None and isinstance(self.view, SchoolView)

    def start(self) -> None:
        self.coach = Coach(self.shell, self.key_for)
        self.view.listed_keys = (*self.view.listed_keys, ("undo", "UNDO"), ("coach", "COACH"))

    @property
    def is_on(self) -> bool:
        """Whether the player has asked for it."""
        return bool(self.session.notes.get("coached"))

    def on_shortcut(self, name: str) -> bool:
        if name == "coach":
            self.session.notes["coached"] = not self.is_on
            self.shell.sound("menu.accept" if self.is_on else "menu.back")
        return name == "coach"

    def on_tick(self) -> bool:
        return False

    def update(self, seconds: float) -> bool:
        self.view.shows_advice = not self.is_on  # Both write under the well.
        return self.is_on and self.coach.update(self.world)

    def draw(self, canvas: Canvas) -> None:
        if self.is_on and not self.world.over:
            self.coach.draw(canvas, self.view.well)

    def on_close(self) -> None:
        self.coach.close()
