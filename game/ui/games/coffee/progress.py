"""What the café remembers between visits."""

import msgspec

from game.rules.coffee.scenario import LEVEL_COUNT
from game.view import Shell

NAME = "coffee"
PROGRESS_VERSION = 1


class Best(msgspec.Struct, frozen=True):
    """The best finish of one level."""

    stars: int
    moves: int


class Progress(msgspec.Struct):
    """`best` is keyed by level number, or by date for a daily level.

    The sound button sets the arcade's two volumes to nothing, and `volumes` is what it puts back.
    """

    version: int = PROGRESS_VERSION
    highest: int = 1
    best: dict[str, Best] = msgspec.field(default_factory=dict)
    taught: bool = False
    volumes: tuple[int, int] = (50, 80)

    @classmethod
    def load(cls, shell: Shell) -> "Progress":
        """The saved progress, or a fresh start."""
        progress = shell.progress(NAME, cls)
        progress.highest = min(max(progress.highest, 1), LEVEL_COUNT)
        return progress

    def save(self, shell: Shell) -> None:
        """Stores it."""
        shell.save_progress(NAME, self)

    def stars(self, key: object) -> int:
        """The stars of a level or a day; 0 if it has not been served."""
        best = self.best.get(str(key))
        return best.stars if best else 0

    @property
    def total_stars(self) -> int:
        """The stars of the whole campaign."""
        return sum(map(self.stars, range(1, LEVEL_COUNT + 1)))

    def record(self, key: object, finish: Best | None) -> None:
        """Keeps a finish, if one is given and it is the best so far. Finishing a numbered level unlocks the next."""
        if finish:
            self.best[str(key)] = min(self.best.get(str(key), finish), finish, key=lambda each: each.moves)
        if isinstance(key, int):
            self.highest = max(self.highest, min(key + 1, LEVEL_COUNT))


def bars(shell: Shell) -> list[tuple[str, int, int]]:
    """The café's part of the arcade's records."""
    saved = Progress.load(shell)
    served = sum(saved.stars(number) > 0 for number in range(1, LEVEL_COUNT + 1))
    return [("Levels", served, LEVEL_COUNT), ("Stars", saved.total_stars, 3 * LEVEL_COUNT)]
