"""The base of the Panel Pals menus."""

from game.ui.games.swap import progress
from game.ui.games.swap.art.pixels import INK
from game.ui.games.swap.skin import PalsSkin
from game.ui.games.swap.studio import RELOAD_KEY, Studio, reload_art, studio_of
from game.view import Box, Fit, Input, Page, Shell

LONGEST_IN_THE_MIDDLE = 8


class PalsPage(Page):
    """A page in the Panel Pals style. F5 reloads the art on every one."""

    skin = PalsSkin
    pen: PalsSkin
    tune = "swap.tune"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.progress = progress.load(shell)

    @property
    def studio(self) -> Studio:
        """The art and story in force."""
        return studio_of(self.shell)

    @property
    def middle(self) -> float:
        """The x of the page's centre."""
        return self.pen.size[0] / 2

    def fit(self, window: tuple[int, int]) -> Fit:
        """It `reflows` only where that makes it larger, which is in an upright window."""
        self.reflows = True
        self.reflows = super().fit(window).scale > 1.01 * Fit.of(self.skin.size, window, snap=True).scale
        return super().fit(window)

    def placed(self, card: Box, place: int, count: int, step: float) -> Box:
        """One of some cards: in a row about the middle, or upright in two rows."""
        across = -(-count // 2) if self.reflows and count > 3 else count
        row, column = divmod(place, across)
        x = self.middle + (column - (across - 1) / 2) * (step + 24 * self.reflows) - card.w / 2
        return card._replace(x=x, y=card.y + row * (card.h + 84))

    def beside(self, box: Box) -> Box:
        """The place of a button that turns the page: beside a box, or upright in the top corner."""
        return (
            Box(2 * self.middle - 152, 28, 120, 40) if self.reflows else Box(box.right + 12, box.y, 144, 48)
        )

    def on_show(self) -> None:
        self.progress = progress.load(self.shell)
        self.studio.pack.free_backdrops()

    def update(self, seconds: float) -> bool:
        self.studio.report(self.shell)
        return False

    def on_input(self, event: Input) -> None:
        if event.is_key(RELOAD_KEY):
            reload_art(self.shell)
            self.on_show()
        else:
            super().on_input(event)

    def heading(self, title: str, *, has_more: bool = False) -> None:
        """Upright, a long title takes the corner opposite BACK, unless a button that turns the page is there."""
        is_long = self.reflows and not has_more and len(title) > LONGEST_IN_THE_MIDDLE
        super().heading(title * (not is_long))
        if is_long:
            self.pen.text(title, self.middle + 68, 48, size=32, outline=INK, width=2 * self.middle - 200)
        self.hints(("ARROWS", "MOVE"), ("ENTER", "CHOOSE"), ("ESC", "BACK"))
