"""The base of the Panel Pals menus."""

from game.ui.games.swap import progress
from game.ui.games.swap.skin import PalsSkin
from game.ui.games.swap.studio import RELOAD_KEY, Studio, reload_art, studio_of
from game.view import Input, Page, Shell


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

    def heading(self, title: str) -> None:
        super().heading(title)
        self.hints(("ARROWS", "MOVE"), ("ENTER", "CHOOSE"), ("ESC", "BACK"))
