"""The way back into an unfinished game."""

from collections.abc import Callable
from functools import partial

from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.errors import BadInput
from game.session.continuing import Continuing
from game.storage.journal import Journal
from game.storage.saves import Saves
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, Item
from game.ui.kit.geometry import Box
from game.ui.kit.page import Page
from game.ui.kit.shell import Shell

LOADED_AT_ONCE = 30 * TICKS_PER_SECOND
SECONDS_PER_FRAME = 0.03


class LoadingScreen(Page):
    """Plays a long game again behind a bar. `show` then puts it in this page's place; Esc leaves it as it was."""

    reflows = True

    def __init__(self, shell: Shell, saves: Saves, work: Continuing, show: Callable[[], None]) -> None:
        super().__init__(shell)
        self._saves, self._work, self._show = saves, work, show

    def update(self, seconds: float) -> bool:
        try:
            if self._work.work_for(SECONDS_PER_FRAME):
                self._show()
        except BadInput as error:
            self.shell.push(refusal(self.shell, self._saves, self._work.journal, error), replace=True)
        return True

    def draw(self, canvas: Canvas) -> None:
        work, blueprint, (across, down) = self._work, self._work.timeline.blueprint, self.pen.size
        box = Box.around(across // 2, down // 2, 520, 196)
        canvas.backdrop(art.paint_sky)
        canvas.panel(box, theme.BOARD, radius=12)
        self.pen.text(blueprint.mode.title.upper(), box.cx, box.y + 46, size=24, width=box.w - 48)
        self.pen.meter(Box(box.x + 40, box.y + 92, box.w - 80, 24), work.share, theme.GOLD)
        reached = min(max(work.reached - blueprint.scenario.countdown, 0), work.journal.elapsed)
        times = " of ".join(clock_text(each, hundredths=False) for each in (reached, work.journal.elapsed))
        self.pen.text(f"Catching up: {times}", box.cx, box.y + 148, theme.LABEL, narrow=True)
        art.draw_ground(canvas, down)
        self.hints(("ESC", "not now"))
        self.click_area(Box.around(box.cx, down - 22, 200, 40), self.back)


def refusal(shell: Shell, saves: Saves, journal: Journal, error: BadInput) -> Dialog:
    """Says why a game cannot be continued. It is kept unless the player says otherwise."""
    items = [Item("back", "BACK"), Item("forget", "FORGET IT", partial(saves.unfinished.discard, journal))]
    return Dialog(shell, "CANNOT CONTINUE", items, str(error))
