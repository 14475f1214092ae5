"""What the café remembers between visits."""

from datetime import date, timedelta

import msgspec

from game.rules.coffee.scenario import LEVEL_COUNT
from game.view import Shell

NAME = "coffee"
PROGRESS_VERSION = 1
DAY = timedelta(days=1)


class Best(msgspec.Struct, frozen=True):
    """The best finish of one level."""

    stars: int
    moves: int


class Progress(msgspec.Struct):
    """`best` is keyed by level number, or by date for a daily level. `late` are the days first served afterwards.

    The sound button sets the arcade's two volumes to nothing, and `volumes` is what it puts back.
    """

    version: int = PROGRESS_VERSION
    highest: int = 1
    best: dict[str, Best] = msgspec.field(default_factory=dict)
    taught: bool = False
    volumes: tuple[int, int] = (50, 80)
    late: list[str] = msgspec.field(default_factory=list)

    @classmethod
    def load(cls, shell: Shell) -> "Progress":
        """The saved progress, or a fresh start."""
        progress = shell.progress(NAME, cls)
        progress.highest = min(max(progress.highest, 1), LEVEL_COUNT)
        # What was once the last level had none to unlock.
        while progress.highest < LEVEL_COUNT and str(progress.highest) in progress.best:
            progress.highest += 1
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

    def is_on_time(self, day: date) -> bool:
        """Whether a daily level was served on its own day."""
        return str(day) in self.best and str(day) not in self.late

    def streak(self, today: date) -> int:
        """The days in a row that were served on time. Today does not break it until it is over."""
        return self._run_to(today) or self._run_to(today - DAY)

    @property
    def longest_streak(self) -> int:
        """The most that `streak` has been."""
        days = (_day_of(key) for key in self.best)
        return max((self._run_to(day) for day in days if day and not self.is_on_time(day + DAY)), default=0)

    def _run_to(self, day: date) -> int:
        length = 0
        while self.is_on_time(day - length * DAY):
            length += 1
        return length

    def record(self, key: object, finish: Best | None, played_on: date) -> None:
        """Keeps a finish, if one is given and it is the best so far. Finishing a numbered level unlocks the next."""
        if finish and isinstance(key, date) and key != played_on and str(key) not in self.best:
            self.late.append(str(key))
        if finish:
            self.best[str(key)] = min(self.best.get(str(key), finish), finish, key=lambda each: each.moves)
        if isinstance(key, int):
            self.highest = max(self.highest, min(key + 1, LEVEL_COUNT))


def _day_of(key: str) -> date | None:
    try:
        day = date.fromisoformat(key)
    except ValueError:
        return None
    return day if date.min < day < date.max else None


def bars(shell: Shell) -> list[tuple[str, int, int]]:
    """The café's part of the arcade's records."""
    saved = Progress.load(shell)
    served = sum(saved.stars(number) > 0 for number in range(1, LEVEL_COUNT + 1))
    return [("Levels", served, LEVEL_COUNT), ("Stars", saved.total_stars, 3 * LEVEL_COUNT)]
