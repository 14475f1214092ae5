"""What the App needs from the machine that it runs on."""

from collections.abc import Iterable

from game.engine.sound_bank import Recipe
from game.ui.shell.jukebox import Album, Effect, Tune


class Host:
    """A host with no window and no sound, for tests and exports. The real one is in `window`."""

    def __init__(self) -> None:
        self.wants_to_quit = False
        self._clipboard = ""

    def quit(self) -> None:
        """Ends the program after this frame."""
        self.wants_to_quit = True

    def copy(self, text: str) -> None:
        """Puts text on the clipboard."""
        self._clipboard = text

    def paste(self) -> str:
        """The text on the clipboard, or nothing."""
        return self._clipboard

    def repaint(self) -> None:
        """Forgets every painted picture, for when the files behind them have changed."""

    def prepare(self, recipes: Iterable[Recipe]) -> None:
        """Gets effects ready to play."""

    def play(self, effect: Effect, pitch: int, volume: float) -> None:
        """Plays an effect."""

    def keep_playing(self, tune: Tune | Album | None, volume: float, is_tense: bool) -> None:
        """Keeps a tune looping, or none. It is called every frame."""
