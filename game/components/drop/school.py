"""The state and events of lessons and drills. A board or a piece's cells are a bitboard, as the solvers have them."""

from dataclasses import dataclass

Spot = tuple[str, int, int]
"""A placement: the piece's letter, its cells and its spin."""


@dataclass(slots=True)
class Desk:
    """The stack as the last piece left it, those of its cells that are garbage, and the combo and back-to-back."""

    board: int = 0
    garbage: int = 0
    streak: tuple[int, bool] = (0, False)


@dataclass(slots=True)
class Supply:
    """How many pieces there are in all, counting those already placed. With `None` they never run out."""

    total: int | None = None

    def left_before(self, placed: int) -> int:
        """How many there were before the last of those placed, or 0 if they never run out."""
        return self.total + 1 - placed if self.total else 0


@dataclass(slots=True)
class Targets:
    """The placements that are still asked for."""

    left: tuple[Spot, ...] = ()


@dataclass(slots=True)
class Bookmark:
    """Whether undo has a tick to go back to for the piece in play."""

    is_set: bool = False


@dataclass(slots=True)
class Drill:
    """The run of successes, the longest such run, and the goes so far. `news` says how the last one went wrong."""

    streak: int = 0
    best: int = 0
    successes: int = 0
    goes: int = 0
    news: str = ""

    def count(self, fault: str = "") -> None:
        """Notes a go."""
        self.streak = 0 if fault else self.streak + 1
        self.best, self.news = max(self.best, self.streak), fault
        self.goes, self.successes = self.goes + 1, self.successes + (not fault)


@dataclass(slots=True)
class Owed:
    """The finesse drill's faulty placements, each with the number of the go at which it comes back."""

    spots: list[tuple[int, Spot]]


@dataclass(slots=True)
class Exercise:
    """The perfect-clear drill's present board and pieces, to be set again after a miss."""

    board: int = 0
    queue: str = ""


@dataclass(frozen=True, slots=True)
class Placed:
    """A piece was locked on the board `before`. `garbage` and `streak` are as the `Desk` had them."""

    before: int
    garbage: int
    spot: Spot
    streak: tuple[int, bool]
